#pragma once

class QAction;
class QWidget;

/// The pieces that installOverview takes from other files.
namespace closeup {

class Workspace;

QWidget* makeFailureList(Workspace& workspace, QAction& restoreAll);
QWidget* makeInspector(Workspace& workspace);
QWidget* makeLoadMatrixChart(Workspace& workspace);
QWidget* makeHistogramChart(Workspace& workspace);
/// Those two charts with the matrices of traffic and bisection, side by side.
QWidget* makeChartsPage(Workspace& workspace);

} // namespace closeup
