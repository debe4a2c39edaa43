#pragma once

#include "core/engine/workload/timing.h"

namespace closeup {

/// A link between switches that holds a job back because the routing gave it far more flows than its neighbours.
struct JobCollision {
    JobPhase phase = JobPhase::Collective;
    ArcId arc;
    /// Of all the traffic that runs in the phase, counting each queue pair.
    double flows = 0;
    /// The mean over the live uplinks of the link's lower switch, in the same direction.
    double usualFlows = 0;
};

/// That of the phase which adds most to the step. Nothing if no phase that matters waits for one.
std::optional<JobCollision> collisionOfJob(const JobsResult& jobs, std::size_t job);

} // namespace closeup
