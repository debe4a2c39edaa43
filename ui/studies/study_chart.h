#pragma once

#include "core/studies/study_report.h"
#include "ui/charts/chart.h"

namespace closeup {

class StudyChartView : public Chart {
    Q_OBJECT
public:
    using Chart::Chart;

    void setChart(StudyChart chart);

protected:
    void refresh() override;
    QString readOutAt(QPointF coordinates) const override;

private:
    void addBars(const StudySeries& series, const QColor& color);
    void addLine(const StudySeries& series, const QColor& color);

    StudyChart chart_;
};

} // namespace closeup
