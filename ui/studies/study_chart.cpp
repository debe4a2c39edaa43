#include "ui/studies/study_chart.h"

#include "core/base/text.h"
#include "ui/document/workspace.h"
#include "ui/theme/theme.h"

#include <qcustomplot.h>

namespace closeup {

void StudyChartView::setChart(StudyChart chart) {
    chart_ = std::move(chart);
    scheduleRefresh();
}

void StudyChartView::addBars(const StudySeries& series, const QColor& color) {
    auto* bars = new QCPBars(plot().xAxis, plot().yAxis);
    const double tallest = std::ranges::max(series.points, {}, &StudySeries::Point::y).y;
    for (const StudySeries::Point& point : series.points) {
        // The rare outcomes are the ones that matter, so none is too low to see.
        if (point.y > 0)
            bars->addData(point.x, std::max(point.y, tallest * 0.02));
    }
    const bool isSingle = series.points.size() == 1;
    bars->setWidthType(isSingle ? QCPBars::wtAbsolute : QCPBars::wtPlotCoords);
    bars->setWidth(isSingle ? 16 : 0.86 * (series.points[1].x - series.points[0].x));
    bars->setBrush(color);
    bars->setPen(Qt::NoPen);
}

void StudyChartView::addLine(const StudySeries& series, const QColor& color) {
    QCPGraph* low = plot().addGraph();
    QCPGraph* high = plot().addGraph();
    QCPGraph* line = plot().addGraph();
    for (const StudySeries::Point& point : series.points) {
        line->addData(point.x, point.y);
        low->addData(point.x, point.low < point.high ? point.low : point.y);
        high->addData(point.x, point.low < point.high ? point.high : point.y);
    }
    low->setPen(Qt::NoPen);
    high->setPen(Qt::NoPen);
    high->setBrush(withAlpha(color, 0.25));
    high->setChannelFillGraph(low);
    line->setPen(QPen(color, 2));
    line->setName(series.name);
    line->addToLegend();
    if (chart_.shape == StudyChart::Shape::Steps) {
        line->setLineStyle(QCPGraph::lsStepLeft);
        line->setBrush(withAlpha(color, 0.2));
    }
}

void StudyChartView::refresh() {
    plot().clearPlottables();
    if (chart_.series.empty()) {
        showNothing(chart_.title, tr("There is nothing to draw."));
        return;
    }
    const Theme& theme = workspace().theme();
    for (std::size_t index = 0; index < chart_.series.size(); ++index) {
        const QColor own = index == 0 ? theme.accent : theme.warning;
        const QColor color = isStale() ? theme.mutedText : own;
        if (chart_.shape == StudyChart::Shape::Bars)
            addBars(chart_.series[index], color);
        else
            addLine(chart_.series[index], color);
    }
    plot().legend->setVisible(chart_.series.size() > 1);
    plot().axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
    plot().xAxis->setLabel(chart_.xTitle);
    plot().yAxis->setLabel(chart_.yTitle);
    plot().xAxis->ticker()->setTickCount(4);
    plot().yAxis->ticker()->setTickCount(3);
    plot().xAxis->setRange(-1, 1);
    plot().yAxis->setRange(-1, 1);
    plot().rescaleAxes();
    const QCPRange values = plot().yAxis->range();
    plot().yAxis->setRange(std::min(0.0, chart_.shape == StudyChart::Shape::Line ? values.lower : 0),
                           values.upper * 1.05);
    showPlot(chart_.title);
}

QString StudyChartView::readOutAt(QPointF coordinates) const {
    QStringList lines;
    for (const StudySeries& series : chart_.series) {
        const StudySeries::Point nearest = std::ranges::min(
            series.points, {}, [&](const StudySeries::Point& point) { return std::abs(point.x - coordinates.x()); });
        if (lines.isEmpty())
            lines << chart_.xTitle + ": " + formatTrimmed(nearest.x, 3);
        lines << (chart_.series.size() > 1 ? series.name : chart_.yTitle) + ": " + formatTrimmed(nearest.y, 3);
    }
    return lines.join('\n');
}

} // namespace closeup
