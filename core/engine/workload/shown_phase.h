#pragma once

#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"

namespace closeup {

/// Flows that are ready to be solved.
struct RoutedFlows {
    RoutesPtr routes;
    /// Their rate limits and capacities; the instant is left open.
    SolveOptions limits{};
};

/// What the heatmaps show and the simulation runs on: the scenario's own traffic, then the jobs' flows.
///
/// In one phase, the flows are those of that phase and of all that goes on always. They have no demand, and the hops of
/// a ring are shown at the ring's rate. In the step's average every flow is there, and asks for its bytes over the
/// step time. The flows of a stopped job ask for nothing.
RoutedFlows flowsOfShownPhase(const JobsResult& jobs, ShownPhase phase, const std::stop_token& stop = {});

Solution solveShownPhase(const JobsResult& jobs, ShownPhase phase, std::optional<double> instantUs,
                         const std::stop_token& stop = {});

} // namespace closeup
