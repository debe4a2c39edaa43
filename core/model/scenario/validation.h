#pragma once

#include "core/model/jobs/job.h"
#include "core/model/scenario/routing_settings.h"
#include "core/model/traffic/plan.h"

namespace closeup {

// What the engines require of their input. Each throws InputError.

/// They must be two different endpoints.
void validatePathEnds(const Fabric& fabric, NodeId source, NodeId destination);

/// The values must be in range, and routing by tables must have some.
void validateRouting(const RoutingSettings& routing);
void validateFlowList(const Fabric& fabric, const FlowList& list);
/// Whether a valid pattern can be laid on the `memberCount` endpoints of its scope.
void validatePatternFit(const Fabric& fabric, const Pattern& pattern, std::size_t memberCount);
/// There must be no more than limits::listedFlows.
void requireListable(double flowCount);

/// Each must be valid, and have a name of its own.
void validateJobList(const std::vector<Job>& jobs);
/// Throws InputError for a job that asks for NVLS where the hardware has none.
void validateAlgorithms(const Fabric& fabric, const std::vector<Job>& jobs);

} // namespace closeup
