#pragma once

#include "core/analysis/report/report.h"
#include "ui/kit/charts/chart_frame.h"

#include <stop_token>

class QCPAxis;
class QCPItemStraightLine;

namespace closeup {

/// Draws any Chart.
class ChartView : public ChartFrame {
    Q_OBJECT
public:
    explicit ChartView(QWidget* parent = nullptr);

    void setChart(Chart chart);
    const Chart& chart() const { return chart_; }
    /// A vertical line.
    void setCursorAt(std::optional<double> x);

Q_SIGNALS:
    void rowPicked(std::size_t row, bool extendsSelection);

private:
    void redraw() override;
    /// Of the points that stand for rows; null if none is near.
    const Series::Point* pointNear(QPointF coordinates) const;
    bool isSideways() const { return !categories_.isEmpty() && chart_.x.label.isEmpty(); }
    QCPAxis* keyAxis() const;
    QCPAxis* valueAxis() const;
    double placeOf(const Series::Point& point) const;
    void addBars(std::size_t index, const QColor& color);
    void addLine(const Series& series, const QColor& color);
    void setUpCategories();
    QString describe(QPointF coordinates) const;

    Chart chart_;
    /// In their order along the axis.
    QStringList categories_;
    QCPItemStraightLine* cursor_;
};

/// Adds a picture of each of a report's charts, for HTML and PDF. Any thread may call it: only the GUI thread can draw,
/// so another waits for that one. Throws Cancelled.
void addChartPictures(Report& report, const std::stop_token& stop = {});

} // namespace closeup
