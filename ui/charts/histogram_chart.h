#pragma once

#include "core/scenario/charts.h"
#include "ui/charts/chart.h"

namespace closeup {

/// Links by utilisation, a histogram for each tier side by side. A bar selects its links, and is outlined when one of
/// them is selected.
class HistogramChart : public Chart {
    Q_OBJECT
public:
    explicit HistogramChart(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void labelForExport(bool isExported) const override;
    QString readOutAt(QPointF coordinates) const override;
    void pickAt(QPointF coordinates, bool extendsSelection) override;

private:
    /// The tier and the bin at a place along the axis.
    std::optional<std::pair<std::size_t, int>> barAt(double position) const;

    std::vector<UtilizationHistogram> histograms_;
};

} // namespace closeup
