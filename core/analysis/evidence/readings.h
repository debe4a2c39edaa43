#pragma once

#include "core/analysis/report/table.h"
#include "core/engine/evaluate/result.h"
#include "core/engine/evidence/measured_pauses.h"
#include "core/model/traffic/plan.h"

#include <stop_token>

namespace closeup {

/// "Measured: counters.csv, at 2025-03-31 23:43:18 UTC."
QString describeReadings(const PortReadings& readings);

/// The sum of |measured - modelled| over the links that have a measured load, divided by the sum of those loads.
/// Missing if there is none.
std::optional<double> unexplainedShare(const Result& result);

/// The traffic that best explains the scenario's measured loads. A failure on which the counters show traffic is taken
/// for a what-if, and left out of the fit. Throws InputError if no load was measured.
TrafficPart measuredTraffic(const Scenario& scenario, const std::stop_token& stop = {});

/// "12 links are paused behind node7--leaf1, a full link."
QString describeMeasuredPauseTree(const Fabric& fabric, const PortReadings& readings, const MeasuredPauseTree& tree);
/// A row for each root, the heaviest first.
Table measuredPauseRootsTable(const Fabric& fabric, const PortReadings& readings);

} // namespace closeup
