#pragma once

#include "core/studies/compare/comparison.h"
#include "ui/charts/chart.h"

class QCPAxis;

namespace closeup {

/// One chart of a measure, with a colour for each scenario.
class ComparisonChartView : public Chart {
    Q_OBJECT
public:
    explicit ComparisonChartView(Workspace& workspace);

    void setChart(ComparisonChart chart, QStringList names);

protected:
    void refresh() override;
    void labelForExport(bool isExported) const override;
    QString readOutAt(QPointF coordinates) const override;

private:
    /// Categories that are words rather than a scale stand down the left side, where they have room.
    bool isSideways() const { return chart_.axes.categoryTitle.isEmpty(); }
    void addSeries(std::size_t column, QCPAxis* keys, QCPAxis* values, double tallest);
    void setUpAxes(QCPAxis* keys, QCPAxis* values, double tallest);

    ComparisonChart chart_;
    QStringList names_;
};

} // namespace closeup
