#pragma once

#include "core/workload/timing.h"

namespace closeup::test {

/// Times jobs given as for --job.
JobsResultPtr timedJobs(const FabricState& state, const QStringList& specs, const RoutingSettings& routing = {},
                        TrafficPtr background = {});
/// The report of a job that has the fabric to itself.
JobReport reportOf(const FabricState& state, const QString& spec, const RoutingSettings& routing = {});

} // namespace closeup::test
