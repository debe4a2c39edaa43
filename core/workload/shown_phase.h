#pragma once

#include "core/solver/solution.h"
#include "core/workload/timing.h"

namespace closeup {

/// What the heatmaps show and the simulation runs on: the scenario's own traffic, then the jobs' flows.
///
/// In one phase, the flows are those of that phase and of all that goes on always. They have no demand, and the hops of
/// a ring are shown at the ring's rate. In the step's average every flow is there, and asks for its bytes over the
/// step time. The flows of a stopped job ask for nothing.
Solution solveShownPhase(const JobsResult& jobs, ShownPhase phase, std::optional<double> instantUs,
                         const std::stop_token& stop = {});

} // namespace closeup
