#pragma once

#include "core/engine/workload/timing.h"

namespace closeup::test {

/// Times jobs given as for --job.
JobsResultPtr timedJobs(const FabricState& state, const QStringList& specs, const RoutingSettings& routing = {},
                        TrafficPtr background = {});
/// The report of a job that has the fabric to itself.
JobReport reportOf(const FabricState& state, const QString& spec, const RoutingSettings& routing = {});
/// By hand: the step of a ring of A100s whose slowest hop sends so many GB at this wire rate, over so many cables.
double ringStepS(double gigabytes, double gbps, int cables);

} // namespace closeup::test
