#pragma once

class QAction;
class QWidget;

/// The pieces that installOverview takes from other files.
namespace closeup {

class Shell;
class Workspace;

QWidget* makeFailureList(Workspace& workspace, QAction& restoreAll);
QWidget* makeInspector(Workspace& workspace);
QWidget* makeLoadMatrixChart(Workspace& workspace);
QWidget* makeHistogramChart(Workspace& workspace);
/// What the lens shows, and for a rail or a plane the table of them all.
QWidget* makeLensPanel(Shell& shell);
QWidget* makeTrafficMatrixChart(Workspace& workspace);
QWidget* makeDemandChart(Workspace& workspace);
/// Those two, and the matrix of bisection, side by side.
QWidget* makeChartsPage(Workspace& workspace);

} // namespace closeup
