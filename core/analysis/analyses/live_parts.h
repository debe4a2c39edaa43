#pragma once

#include "core/analysis/report/chart.h"
#include "core/analysis/report/table.h"
#include "core/analysis/studies/ecmp_spread.h"
#include "core/engine/congestion/flap.h"
#include "core/engine/evaluate/result.h"
#include "core/engine/routing/trace.h"

namespace closeup {

// The parts of analyses that a page also shows live, from the result at hand.

/// The ports where pauses start, worst first. The simulation must have finished.
Table pauseRootsTable(const Result& result);

/// A row for each collision, which is about its link.
Table collisionsTable(const ResultPtr& result, std::vector<Collision> collisions);

/// Stall against flap length, under the given settings and the recommended ones.
Chart stallChart(const Flap& flap);
/// The listed flows among those that a flap hits.
Table flowsHitTable(const ResultPtr& result, const FlowsHit& hit);

/// A row for each hop, which is about its link.
Table hopsTable(const Result& result, const Trace& trace);

} // namespace closeup
