#pragma once

#include "core/analysis/report/figure.h"
#include "core/engine/evaluate/result.h"
#include "core/engine/workload/timing.h"

namespace closeup {

/// A job over the hash draws of a result, or in its one draw if it has no others.
struct JobSpread {
    /// Slowed if it is so in any draw.
    JobStatus status = JobStatus::Ok;
    Spread stepS{};
    Spread healthyStepS{};
    /// The means of these two come from the two means above, so that good and bad luck cancel.
    Spread slowdown{};
    Spread gpuHoursLostPerDay{};
    /// What the failures add to its step in each draw; negative in a lucky one.
    std::vector<double> addedS{};
    /// The failures change its step in some draws, but by no more on average than luck could explain.
    bool isNoise = false;
    /// Of a job of unknown shape: the low end of its slowdown, of which `slowdown` is the high end.
    std::optional<double> leastSlowdown{};

    /// "+0.4 %", "within noise" or "stopped". Never a gain.
    QString slowdownText() const;
};

/// In the order of the jobs; empty if there are none.
std::vector<JobSpread> jobSpreadsOf(const Result& result);

} // namespace closeup
