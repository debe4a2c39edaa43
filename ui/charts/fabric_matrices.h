#pragma once

#include "core/scenario/result.h"
#include "ui/charts/matrix_chart.h"
#include "ui/document/background_job.h"

namespace closeup {

/// ToR × spine load, in the block that the selection was last in.
class LoadMatrixChart : public MatrixChart {
    Q_OBJECT
public:
    explicit LoadMatrixChart(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    UnitId block_;
};

/// Who sends how much to whom: inside the selected pod, block or group, or else in the whole fabric.
class TrafficMatrixChart : public MatrixChart {
    Q_OBJECT
public:
    explicit TrafficMatrixChart(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    BackgroundJob job_{this};
    UnitId container_;
    std::weak_ptr<const Solution> shown_;
};

/// The maximum flow between each two blocks.
class BisectionMatrixChart : public MatrixChart {
    Q_OBJECT
public:
    explicit BisectionMatrixChart(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    BackgroundJob job_{this};
    std::weak_ptr<const FabricState> shown_;
};

} // namespace closeup
