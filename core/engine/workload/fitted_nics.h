#pragma once

#include "core/engine/workload/timing.h"

namespace closeup {

/// For each job, its times with the missing NICs that the router's state has restored to its servers; nothing for a
/// job that has none of those. Such a NIC is no node of the fabric, so the jobs are timed on a copy that has it.
std::vector<std::optional<JobReport>> timeWithFittedNics(const JobLayout& layout, const Router& router,
                                                         const JobTimingOptions& options);

} // namespace closeup
