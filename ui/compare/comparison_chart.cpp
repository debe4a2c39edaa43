#include "ui/compare/comparison_chart.h"

#include "ui/compare/comparison_tree.h"
#include "ui/document/workspace.h"
#include "ui/theme/theme.h"

#include <qcustomplot.h>

#include <cmath>

namespace closeup {
namespace {

class QuantityTicker : public QCPAxisTicker {
public:
    QuantityTicker(Quantity quantity, bool isSideways) : quantity_(quantity), isSideways_(isSideways) {
        setTickCount(3);
    }

protected:
    /// Labels with units stand side by side in a narrow chart, so there are three at most.
    double getTickStep(const QCPRange& range) override {
        if (!isSideways_)
            return QCPAxisTicker::getTickStep(range);
        const double decade = std::pow(10, std::floor(std::log10(range.size() / 3)));
        for (const double multiple : {2.0, 5.0}) {
            if (3 * multiple * decade > range.size())
                return multiple * decade;
        }
        return 10 * decade;
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return formatQuantity(quantity_ == Quantity::Ratio ? Quantity::Count : quantity_, tick).replace(".0 ", " ");
    }

private:
    Quantity quantity_;
    bool isSideways_;
};

} // namespace

ComparisonChartView::ComparisonChartView(Workspace& workspace) : Chart(workspace) {
    // Under the plot, where it covers no bar.
    constexpr int namesInARow = 3;
    QCPLegend* legend = plot().legend;
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setWrap(namesInARow);
    legend->setMargins({0, 0, 0, 0});
    legend->setIconSize(12, 10);
    plot().plotLayout()->addElement(1, 0, legend);
    plot().plotLayout()->setRowStretchFactor(1, 0.001);
    plot().plotLayout()->setRowSpacing(0);
}

void ComparisonChartView::setChart(ComparisonChart chart, QStringList names) {
    chart_ = std::move(chart);
    names_ = std::move(names);

    scheduleRefresh();
}

void ComparisonChartView::addSeries(std::size_t column, QCPAxis* keys, QCPAxis* values, double tallest) {
    const auto& series = chart_.series[column];
    const QColor color = withAlpha(columnColor(workspace().theme(), column), isStale() ? 0.3 : 1);
    if (chart_.axes.isCurve) {
        QCPGraph* line = plot().addGraph(keys, values);
        for (std::size_t index = 0; index < series.size(); ++index) {
            if (series[index])
                line->addData(static_cast<double>(index), *series[index]);
        }
        // Dashes let an equal curve underneath show through.
        line->setPen(QPen(color, 2, column == 0 ? Qt::SolidLine : Qt::DashLine));
        line->setScatterStyle({QCPScatterStyle::ssDisc, column == 0 ? 7.0 : 4.0});
        return;
    }
    constexpr double groupWidth = 0.8;
    const double width = groupWidth / static_cast<double>(chart_.series.size());
    auto* bars = new QCPBars(keys, values);
    for (std::size_t index = 0; index < series.size(); ++index) {
        // A few pairs among millions must still make a bar that can be seen.
        if (series[index].value_or(0) > 0)
            bars->addData(static_cast<double>(index) - groupWidth / 2 + (static_cast<double>(column) + 0.5) * width,
                          std::max(*series[index], tallest * 0.015));
    }
    bars->setWidth(width * 0.92);
    bars->setBrush(color);
    bars->setPen(Qt::NoPen);
}

void ComparisonChartView::setUpAxes(QCPAxis* keys, QCPAxis* values, double tallest) {
    const QStringList& categories = chart_.axes.categories;
    constexpr int mostLetters = 44;
    const qsizetype every = isSideways() ? 1 : 1 + categories.join(' ').size() / mostLetters;
    const auto labels = QSharedPointer<QCPAxisTickerText>::create();
    for (qsizetype index = categories.size() - 1; index >= 0; index -= every)
        labels->addTick(static_cast<double>(index), categories[index]);
    keys->setTicker(labels);
    keys->setLabel(chart_.axes.categoryTitle);
    // A lone bar would otherwise fill the plot.
    const double margin = categories.size() == 1 ? 1.5 : 0.6;
    keys->setRange(-margin, static_cast<double>(categories.size()) - 1 + margin);
    keys->setRangeReversed(isSideways());
    keys->grid()->setVisible(false);
    values->setTicker(QSharedPointer<QuantityTicker>::create(chart_.axes.quantity, isSideways()));
    values->setLabel({});
    values->setRange(0, tallest > 0 ? tallest * 1.08 : 1);
    values->setRangeReversed(false);
    values->grid()->setVisible(true);
}

void ComparisonChartView::refresh() {
    plot().clearPlottables();
    double tallest = 0;
    for (const auto& series : chart_.series) {
        for (const std::optional<double>& value : series)
            tallest = std::max(tallest, value.value_or(0));
    }
    QCPAxis* keys = isSideways() ? plot().yAxis : plot().xAxis;
    QCPAxis* values = isSideways() ? plot().xAxis : plot().yAxis;
    for (std::size_t column = 0; column < chart_.series.size(); ++column)
        addSeries(column, keys, values, tallest);
    setUpAxes(keys, values, tallest);
    plot().legend->setVisible(true);
    for (int column = 0; column < plot().plottableCount(); ++column) {
        plot().plottable(column)->setName(names_.value(column));
        plot().plottable(column)->addToLegend();
    }
    showPlot(chart_.axes.title);
}

/// Counts and ratios have no unit in their numbers.
void ComparisonChartView::labelForExport(bool isExported) const {
    const bool isBare = chart_.axes.quantity == Quantity::Count || chart_.axes.quantity == Quantity::Ratio;
    (isSideways() ? plot().xAxis : plot().yAxis)->setLabel(isExported && isBare ? chart_.axes.title : QString());
}

QString ComparisonChartView::readOutAt(QPointF coordinates) const {
    const long index = std::lround(isSideways() ? coordinates.y() : coordinates.x());
    if (index < 0 || index >= chart_.axes.categories.size())
        return {};
    QStringList lines{(chart_.axes.categoryTitle + (isSideways() ? "" : ": ") + chart_.axes.categories[index])};
    for (qsizetype column = 0; column < names_.size(); ++column) {
        if (const std::optional<double> value = chart_.series[column][index])
            lines << names_[column] + ": " + formatQuantity(chart_.axes.quantity, *value);
    }
    return lines.join('\n');
}

} // namespace closeup
