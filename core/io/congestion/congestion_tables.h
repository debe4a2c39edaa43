#pragma once

#include "core/congestion/comparison.h"
#include "core/congestion/pause_trees.h"
#include "core/io/congestion/figure_table.h"
#include "core/studies/ecmp_spread.h"

/// The tables that the window shows, the command line prints, and both save.
namespace closeup {

/// These need a complete result.
FigureTable pauseRootsTable(const CongestionResult& result);
FigureTable pausedLinksTable(const CongestionResult& result, const PauseTree& tree);
FigureTable treeFlowsTable(const Result& result, const std::vector<TreeFlow>& flows);

FigureTable controlsTable(const std::vector<ControlOutcome>& outcomes);
/// What any comparison of the controls must be read with, and then the outcomes' own notes.
QStringList controlsCaveats(const std::vector<ControlOutcome>& outcomes);

FigureTable collisionsTable(const Result& result, const std::vector<Collision>& collisions);
/// With a column for each of the traffic's parts, if there are several, and for each job's step time.
FigureTable routingSpreadTable(const std::vector<RoutingSpread>& spreads, const Scenario& scenario);

/// Stall against flap length, under the given settings and the recommended ones.
FigureTable flapCurveTable(const FlapSettings& settings);
FigureTable flowsHitTable(const Solution& solution, const std::vector<std::size_t>& flows);

} // namespace closeup
