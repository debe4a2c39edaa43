#pragma once

#include "core/engine/routing/router.h"
#include "core/model/scenario/scenario.h"

#include <stop_token>

namespace closeup {

/// The endpoint of each rank of a run, host by host, taking each host's first GPUs. None if the fabric lacks one of
/// its hosts, or a host has too few GPUs.
std::vector<NodeId> ranksOfRun(const Fabric& fabric, const CollectiveRun& run);

/// What the model expects of runs of nccl-tests, each alone on the healthy fabric. Under ECMP it is the mean of some
/// hash draws.
class RunModel {
public:
    RunModel(const Scenario& scenario, std::stop_token stop);

    /// The run's own ranks; failing those, like ones on the fabric's first servers; none if they do not fit.
    std::vector<NodeId> ranksFor(const CollectiveRun& run) const;
    /// NaN if the ranks cannot reach each other.
    double busGBps(const CollectiveRun& run, const std::vector<NodeId>& ranks, double bytes) const;

private:
    FabricPtr fabric_;
    std::stop_token stop_;
    std::vector<RouterPtr> routers_;
};

/// "all_reduce", as nccl-tests calls it.
QString collectiveKey(JobKind kind);
/// In the order of the kinds, from AllReduce on.
QStringList collectiveKeys();

} // namespace closeup
