#pragma once

#include "core/congestion/comparison.h"
#include "core/congestion/ecmp_spread.h"
#include "core/congestion/pause_trees.h"
#include "core/io/congestion/figure_table.h"

/// The tables that the window shows, the command line prints, and both save.
namespace closeup {

/// "tor3 → spine07".
QString arcTitle(const Fabric& fabric, ArcId arc);
QString flowTitle(const Fabric& fabric, const Flow& flow);

/// These need a complete result.
FigureTable pauseRootsTable(const CongestionResult& result);
FigureTable pausedLinksTable(const CongestionResult& result, const PauseTree& tree);
FigureTable treeFlowsTable(const CongestionResult& result, const std::vector<TreeFlow>& flows);
/// Where a tree's pauses start and whom they hurt, in a few sentences.
QString describePauseTree(const CongestionResult& result, const PauseTree& tree);

FigureTable controlsTable(const std::vector<ControlOutcome>& outcomes);
/// What any comparison of the controls must be read with, and then the outcomes' own notes.
QStringList controlsCaveats(const std::vector<ControlOutcome>& outcomes);

FigureTable collisionsTable(const Fabric& fabric, const std::vector<Collision>& collisions);
/// With a column for each of the traffic's parts, if there are several.
FigureTable routingSpreadTable(const std::vector<RoutingSpread>& spreads, const Fabric& fabric,
                               const TrafficPlan& plan);

/// Stall against flap length, under the given settings and the recommended ones.
FigureTable flapCurveTable(const FlapSettings& settings);
FigureTable flowsHitTable(const Solution& solution, const std::vector<std::size_t>& flows);

} // namespace closeup
