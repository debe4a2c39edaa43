#include "ui/kit/charts/chart_view.h"

#include "core/model/base/cancel.h"
#include "core/model/base/text.h"

#include <qcustomplot.h>

#include <cmath>
#include <future>
#include <set>

namespace closeup {
namespace {

QString formatOn(const ChartAxis& axis, double value) {
    return axis.quantity && axis.quantity != Quantity::Ratio ? formatQuantity(*axis.quantity, value)
                                                             : formatTrimmed(value, 3);
}

template <class Ticker>
class QuantityTicker : public Ticker {
public:
    QuantityTicker(ChartAxis axis, bool isHorizontal) : axis_(std::move(axis)), isHorizontal_(isHorizontal) {
        this->setTickCount(axis_.isLogarithmic ? 8 : 3);
    }

protected:
    /// Labels with units stand side by side in a narrow chart, so there are three at most.
    double getTickStep(const QCPRange& range) override {
        if (!isHorizontal_ || !axis_.quantity)
            return Ticker::getTickStep(range);
        const double decade = std::pow(10, std::floor(std::log10(range.size() / 3)));
        for (const double multiple : {2.0, 5.0}) {
            if (3 * multiple * decade > range.size())
                return multiple * decade;
        }
        return 10 * decade;
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return tick == 0 ? QStringLiteral("0") : formatOn(axis_, tick).replace(".0 ", " ");
    }

private:
    ChartAxis axis_;
    bool isHorizontal_;
};

/// From 0, unless the axis says otherwise, with room above the data.
QCPRange rangeOfValues(const Chart& chart) {
    QCPRange range(chart.y.min.value_or(0), chart.y.max.value_or(chart.y.min.value_or(0)));
    for (const Series& series : chart.series) {
        for (const Series::Point& point : series.points) {
            if (std::isfinite(point.y) && (point.y > 0 || !chart.y.isLogarithmic))
                range.expand(point.y);
            if (point.low < point.high)
                range.expand(point.high);
        }
    }
    range.upper += range.size() == 0 ? 1 : range.size() * (chart.y.isLogarithmic ? 1 : 0.05);
    return range;
}

/// Only the plot knows how wide its bars are.
QCPRange rangeOfKeys(QCPAxis& drawn, const ChartAxis& axis) {
    // This size is kept if there is only one point.
    drawn.setRange(1, 3);
    drawn.rescale();
    return drawn.range()
        .expanded(axis.min.value_or(drawn.range().lower))
        .expanded(axis.max.value_or(drawn.range().upper));
}

void setUpScale(QCPAxis& drawn, const ChartAxis& axis, const QCPRange& range) {
    drawn.setScaleType(axis.isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    drawn.setRange(range);
    drawn.setRangeReversed(false);
    drawn.grid()->setVisible(true);
    const bool isHorizontal = drawn.orientation() == Qt::Horizontal;
    if (axis.isLogarithmic)
        drawn.setTicker(QSharedPointer<QuantityTicker<QCPAxisTickerLog>>::create(axis, isHorizontal));
    else
        drawn.setTicker(QSharedPointer<QuantityTicker<QCPAxisTicker>>::create(axis, isHorizontal));
}

QStringList categoriesOf(const Chart& chart) {
    std::set<std::pair<double, QString>> ordered;
    for (const Series& series : chart.series) {
        for (const Series::Point& point : series.points) {
            if (!point.category.isEmpty())
                ordered.emplace(point.x, point.category);
        }
    }
    QStringList categories;
    for (const auto& [position, category] : ordered)
        categories << category;
    categories.removeDuplicates();
    return categories;
}

QColor colorOf(const Theme& theme, const Series& series, std::size_t index) {
    if (series.tone == Tone::Better || series.tone == Tone::Worse)
        return series.tone == Tone::Better ? theme.good : theme.failure;
    return index == 0 ? theme.accent : index == 1 ? theme.warning : categoryColor(static_cast<int>(index));
}

} // namespace

ChartView::ChartView(QWidget* parent) : ChartFrame(parent), cursor_(new QCPItemStraightLine(&plot())) {
    cursor_->setVisible(false);
    // Under the axes, the legend hides no data.
    constexpr int namesInARow = 3;
    QCPLegend* legend = plot().legend;
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setWrap(namesInARow);
    legend->setMargins({4, 0, 0, 0});
    legend->setIconSize(14, 10);
    auto* under = new QCPLayoutGrid;
    plot().plotLayout()->addElement(1, 0, under);
    under->addElement(0, 0, legend);
    // An empty legend may be only so wide, and would hold the plot above it to that.
    under->addElement(0, 1, new QCPLayoutElement(&plot()));
    under->setColumnStretchFactor(0, 1e-3);
    plot().plotLayout()->setRowStretchFactor(1, 1e-3);
    plot().plotLayout()->setRowSpacing(0);

    readOutAt = [this](QPointF coordinates) { return describe(coordinates); };
    connect(this, &ChartFrame::pickedAt, this, [this](QPointF coordinates, bool extendsSelection) {
        if (const Series::Point* point = pointNear(coordinates))
            Q_EMIT rowPicked(*point->row, extendsSelection);
    });
    // Counts and ratios have no unit in their numbers.
    labelForExport = [this](bool isExported) {
        if (chart_.y.label.isEmpty() && (chart_.y.quantity == Quantity::Count || chart_.y.quantity == Quantity::Ratio))
            valueAxis()->setLabel(isExported ? chart_.title : QString());
    };
}

void ChartView::setChart(Chart chart) {
    chart_ = std::move(chart);
    categories_ = categoriesOf(chart_);
    redraw();
}

void ChartView::setCursorAt(std::optional<double> x) {
    cursor_->setVisible(x.has_value());
    cursor_->point1->setCoords(x.value_or(1), 1);
    cursor_->point2->setCoords(x.value_or(1), 2);
    if (isVisible())
        plot().replot(QCustomPlot::rpQueuedReplot);
}

QCPAxis* ChartView::keyAxis() const {
    return isSideways() ? plot().yAxis : plot().xAxis;
}

QCPAxis* ChartView::valueAxis() const {
    return isSideways() ? plot().xAxis : plot().yAxis;
}

double ChartView::placeOf(const Series::Point& point) const {
    return categories_.isEmpty() ? point.x : static_cast<double>(categories_.indexOf(point.category));
}

void ChartView::addBars(std::size_t index, const QColor& color) {
    constexpr double filledShare = 0.84;
    // The rare outcomes are the ones that matter, so none is too low to see.
    constexpr double lowestShare = 0.02;
    double tallest = 0;
    for (const Series& series : chart_.series) {
        for (const Series::Point& point : series.points)
            tallest = std::max(tallest, point.y);
    }
    const std::vector<Series::Point>& points = chart_.series[index].points;
    const bool isLone = categories_.isEmpty() && points.size() == 1;
    const double pitch = categories_.isEmpty() && !isLone ? points[1].x - points[0].x : 1;
    const auto seriesCount = static_cast<double>(chart_.series.size());
    const double width = filledShare * pitch / seriesCount;

    auto* bars = new QCPBars(keyAxis(), valueAxis());
    for (const Series::Point& point : points) {
        if (point.y > 0)
            bars->addData(placeOf(point) + (static_cast<double>(index) - (seriesCount - 1) / 2) * width,
                          std::max(point.y, tallest * lowestShare));
    }
    bars->setWidthType(isLone ? QCPBars::wtAbsolute : QCPBars::wtPlotCoords);
    bars->setWidth(isLone ? 16 : width * 0.94);
    bars->setBrush(color);
    bars->setPen(Qt::NoPen);
}

void ChartView::addLine(const Series& series, const QColor& color) {
    using enum Series::Mark;
    const auto hasBand = [](const Series::Point& point) { return point.low < point.high; };
    if (std::ranges::any_of(series.points, hasBand)) {
        QCPGraph* low = plot().addGraph(keyAxis(), valueAxis());
        QCPGraph* high = plot().addGraph(keyAxis(), valueAxis());
        for (const Series::Point& point : series.points) {
            low->addData(placeOf(point), hasBand(point) ? point.low : point.y);
            high->addData(placeOf(point), hasBand(point) ? point.high : point.y);
        }
        low->setPen(Qt::NoPen);
        high->setPen(Qt::NoPen);
        high->setBrush(withAlpha(color, 0.25));
        high->setChannelFillGraph(low);
    }
    QCPGraph* line = plot().addGraph(keyAxis(), valueAxis());
    for (std::size_t index = 0; index < series.points.size(); ++index) {
        // Dots of one category lie side by side in a fixed scatter, so that equal values do not hide each other.
        const double scatter =
            series.mark == Dots && !categories_.isEmpty() ? (static_cast<double>((index * 7 + 5) % 11) - 5) * 0.05 : 0;
        line->addData(placeOf(series.points[index]) + scatter, series.points[index].y);
    }
    line->setPen(QPen(color, 1.8, series.mark == Dashes ? Qt::DashLine : Qt::SolidLine));
    if (series.mark == Dots || series.mark == Diamonds || series.mark == Discs) {
        line->setLineStyle(QCPGraph::lsNone);
        line->setAdaptiveSampling(false);
        line->setScatterStyle(series.mark != Diamonds ? QCPScatterStyle(QCPScatterStyle::ssDisc, withAlpha(color, 0.6),
                                                                        series.mark == Dots ? 3 : 7)
                                                      : QCPScatterStyle(QCPScatterStyle::ssDiamond, color, color, 10));
    } else if (series.mark == Steps) {
        line->setLineStyle(QCPGraph::lsStepLeft);
        line->setBrush(withAlpha(color, 0.2));
    } else if (!categories_.isEmpty()) {
        line->setScatterStyle({QCPScatterStyle::ssDisc, series.mark == Line ? 7.0 : 4.0});
    }
}

void ChartView::setUpCategories() {
    constexpr int maxLetters = 44;
    const qsizetype every = isSideways() ? 1 : 1 + categories_.join(' ').size() / maxLetters;
    const auto labels = QSharedPointer<QCPAxisTickerText>::create();
    for (qsizetype index = categories_.size() - 1; index >= 0; index -= every)
        labels->addTick(static_cast<double>(index), categories_[index]);
    QCPAxis* keys = keyAxis();
    keys->setScaleType(QCPAxis::stLinear);
    keys->setTicker(labels);
    // A lone bar would otherwise fill the plot.
    const double margin = categories_.size() == 1 ? 1.5 : 0.6;
    keys->setRange(-margin, static_cast<double>(categories_.size()) - 1 + margin);
    keys->setRangeReversed(isSideways());
    keys->grid()->setVisible(false);
}

void ChartView::redraw() {
    plot().clearPlottables();
    if (!chart_.whyEmpty.isEmpty() || chart_.series.empty()) {
        showNothing(chart_.title, chart_.whyEmpty);
        return;
    }
    for (std::size_t index = 0; index < chart_.series.size(); ++index) {
        const Series& series = chart_.series[index];
        if (series.points.empty())
            continue;
        const QColor color = withAlpha(colorOf(theme(), series, index), isStale() ? 0.3 : 1);
        series.mark == Series::Mark::Bars ? addBars(index, color) : addLine(series, color);
        plot().plottable()->setName(series.name);
        if (!series.name.isEmpty())
            plot().plottable()->addToLegend();
    }
    plot().legend->setVisible(plot().legend->itemCount() > 0);
    categories_.isEmpty() ? setUpScale(*keyAxis(), chart_.x, rangeOfKeys(*keyAxis(), chart_.x)) : setUpCategories();
    setUpScale(*valueAxis(), chart_.y, rangeOfValues(chart_));
    keyAxis()->setLabel(chart_.x.label);
    valueAxis()->setLabel(chart_.y.label);
    cursor_->setPen(QPen(theme().text, 1));
    showPlot(chart_.title);
}

const Series::Point* ChartView::pointNear(QPointF coordinates) const {
    const auto pixelOf = [this](double x, double y) {
        return QPointF(keyAxis()->coordToPixel(x), valueAxis()->coordToPixel(y));
    };
    const Series::Point* nearest = nullptr;
    double leastPixels = 12;
    for (const Series& series : chart_.series) {
        for (const Series::Point& point : series.points) {
            const double pixels = QLineF(pixelOf(point.x, point.y), pixelOf(coordinates.x(), coordinates.y())).length();
            if (point.row && pixels <= leastPixels) {
                nearest = &point;
                leastPixels = pixels;
            }
        }
    }
    return nearest;
}

QString ChartView::describe(QPointF coordinates) const {
    if (const Series::Point* point = pointNear(coordinates))
        return point->name + '\n' + formatOn(chart_.x, point->x) + ", " + formatOn(chart_.y, point->y);
    const double key = isSideways() ? coordinates.y() : coordinates.x();
    const auto distance = [&](const Series::Point& point) {
        return std::abs(chart_.x.isLogarithmic ? std::log(point.x / key) : placeOf(point) - key);
    };
    QStringList lines;
    for (const Series& series : chart_.series) {
        if (series.points.empty() || series.mark == Series::Mark::Dots || series.points.front().row)
            continue;
        const Series::Point& nearest = *std::ranges::min_element(series.points, {}, distance);
        if (!categories_.isEmpty() && distance(nearest) > 0.5)
            continue;
        if (lines.isEmpty())
            lines << (chart_.x.label.isEmpty() ? QString() : chart_.x.label + ": ") +
                         (categories_.isEmpty() ? formatOn(chart_.x, nearest.x) : nearest.category);
        const QString& name = !series.name.isEmpty()      ? series.name
                              : !chart_.y.label.isEmpty() ? chart_.y.label
                                                          : chart_.title;
        if (std::isfinite(nearest.y))
            lines << name + ": " + formatOn(chart_.y, nearest.y);
    }
    return lines.join('\n');
}

void addChartPictures(Report& report, const std::stop_token& stop) {
    using namespace std::chrono_literals;
    if (report.charts.empty())
        return;
    const auto draw = std::make_shared<std::packaged_task<std::vector<ReportPicture>()>>([charts = report.charts] {
        // As wide as the map's pictures, and low enough that several fit a page.
        constexpr QSize pixels(2240, 800);
        std::vector<ReportPicture> pictures;
        for (const Chart& chart : charts) {
            ChartView view;
            view.setChart(chart);
            pictures.push_back({chart.title, picturePng(view.picture(pixels, false)), pixels});
        }
        return pictures;
    });
    auto drawn = draw->get_future();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [draw] { (*draw)(); });
    while (drawn.wait_for(20ms) != std::future_status::ready)
        throwIfCancelled(stop);
    std::ranges::move(drawn.get(), std::back_inserter(report.pictures));
}

} // namespace closeup
