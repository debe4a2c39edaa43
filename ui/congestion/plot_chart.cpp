#include "ui/congestion/plot_chart.h"

#include "ui/document/workspace.h"
#include "ui/theme/theme.h"

#include <qcustomplot.h>

namespace closeup {
namespace {

template <class Ticker>
class FormattedTicker : public Ticker {
public:
    explicit FormattedTicker(std::function<QString(double)> format) : format_(std::move(format)) {}

protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*formatChar*/, int /*precision*/) override {
        return tick == 0 ? QStringLiteral("0") : format_(tick);
    }

private:
    std::function<QString(double)> format_;
};

void setUpAxis(QCPAxis& axis, const Plot::Axis& wanted, const std::vector<Plot::Trace>& traces) {
    const bool isVertical = axis.orientation() == Qt::Vertical;
    QCPRange range(wanted.least, wanted.most);
    for (const Plot::Trace& trace : traces) {
        for (const double value : isVertical ? trace.y : trace.x) {
            if (std::isfinite(value) && (value > 0 || !wanted.isLogarithmic))
                range.expand(value);
        }
    }
    if (isVertical)
        range.upper += range.size() * (wanted.isLogarithmic ? 1 : 0.05);
    axis.setLabel(wanted.label);
    axis.setScaleType(wanted.isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setRange(range);
    if (!wanted.categories.isEmpty()) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (qsizetype index = 0; index < wanted.categories.size(); ++index)
            ticker->addTick(static_cast<double>(index), wanted.categories[index]);
        axis.setTicker(ticker);
    } else if (wanted.isLogarithmic) {
        axis.setTicker(QSharedPointer<FormattedTicker<QCPAxisTickerLog>>::create(wanted.format));
        axis.ticker()->setTickCount(8);
    } else {
        axis.setTicker(QSharedPointer<FormattedTicker<QCPAxisTicker>>::create(wanted.format));
        axis.ticker()->setTickCount(isVertical ? 4 : 3);
    }
}

void addTrace(QCustomPlot& plot, const Plot::Trace& trace) {
    QCPGraph* graph = plot.addGraph();
    graph->setData({trace.x.begin(), trace.x.end()}, {trace.y.begin(), trace.y.end()});
    graph->setPen(QPen(trace.color, 1.6, trace.mark == Plot::Mark::Dashes ? Qt::DashLine : Qt::SolidLine));
    if (trace.mark == Plot::Mark::Dots || trace.mark == Plot::Mark::Diamonds) {
        const bool isDots = trace.mark == Plot::Mark::Dots;
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setAdaptiveSampling(false);
        graph->setScatterStyle({isDots ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssDiamond, trace.color, trace.color,
                                isDots ? 3.0 : 10.0});
    }
    graph->setName(trace.title);
    if (!trace.title.isEmpty())
        graph->addToLegend();
}

} // namespace

void PlotChart::setPlot(Plot plot) {
    shown_ = std::move(plot);
    refresh();
}

void PlotChart::setCursorAt(std::optional<double> x) {
    cursorX_ = x;
    if (cursor_ == nullptr)
        return;
    cursor_->setVisible(x.has_value());
    cursor_->point1->setCoords(x.value_or(1), 1);
    cursor_->point2->setCoords(x.value_or(1), 2);
    if (isVisible())
        plot().replot(QCustomPlot::rpQueuedReplot);
}

void PlotChart::refresh() {
    if (!shown_.whyEmpty.isEmpty() || shown_.traces.empty()) {
        showNothing(shown_.title, shown_.whyEmpty);
        return;
    }
    if (cursor_ == nullptr) {
        cursor_ = new QCPItemStraightLine(&plot());
        // Under the axes, the legend hides no data.
        auto* under = new QCPLayoutGrid;
        plot().plotLayout()->addElement(1, 0, under);
        plot().plotLayout()->setRowStretchFactor(1, 1e-3);
        plot().plotLayout()->setRowSpacing(0);
        under->addElement(0, 0, plot().legend);
        plot().legend->setFillOrder(QCPLegend::foColumnsFirst);
        plot().legend->setMargins({4, 0, 0, 0});
        plot().legend->setIconSize(16, 10);
        plot().legend->setVisible(true);
    }
    plot().clearPlottables();
    for (const Plot::Trace& trace : shown_.traces)
        addTrace(plot(), trace);
    setUpAxis(*plot().xAxis, shown_.x, shown_.traces);
    setUpAxis(*plot().yAxis, shown_.y, shown_.traces);
    cursor_->setPen(QPen(workspace().theme().text, 1));
    setCursorAt(cursorX_);
    showPlot(shown_.title);
}

QString PlotChart::readOutAt(QPointF coordinates) const {
    const auto distance = [&](double x) {
        return std::abs(shown_.x.isLogarithmic ? std::log(x / coordinates.x()) : x - coordinates.x());
    };
    QStringList lines;
    for (const Plot::Trace& trace : shown_.traces) {
        if (trace.x.empty() || trace.title.isEmpty() || trace.mark == Plot::Mark::Dots)
            continue;
        const auto nearest = std::ranges::min_element(trace.x, {}, distance);
        if (lines.isEmpty())
            lines << (shown_.x.format ? shown_.x.format(*nearest) : shown_.x.categories.value(std::lround(*nearest)));
        if (const double y = trace.y[nearest - trace.x.begin()]; std::isfinite(y))
            lines << trace.title + ": " + shown_.y.format(y);
    }
    return lines.join('\n');
}

void PlotChart::pickAt(QPointF coordinates, bool /*extendsSelection*/) {
    Q_EMIT pickedAt(coordinates.x());
}

} // namespace closeup
