#pragma once

#include "core/engine/workload/placement.h"
#include "core/engine/workload/timing.h"

namespace closeup {

/// Whether a job's rank is down, or has lost the last link that it had; or any link, if its ports do not fail over.
bool isLost(const FabricState& state, const Job& job, NodeId endpoint);
/// A link of an endpoint that is down or degraded, if there is one.
LinkId damagedLinkOf(const FabricState& state, NodeId endpoint);
/// The hosts that no job uses and whose endpoints and links are all healthy.
std::vector<std::size_t> spareHosts(const Hosts& hosts, const JobLayout& layout, const FabricState& state);

/// Gives each of some hosts of a job the nearest spare that the rest of the job can reach, and takes that spare out of
/// `spares`. `replaced` is sorted.
std::vector<Replacement> findSpares(const Hosts& hosts, const Router& router, const std::vector<NodeId>& ranks,
                                    const std::vector<std::size_t>& replaced, std::vector<std::size_t>& spares);

/// Fills in the cause of every job that is slowed or stopped, and the servers to replace. `slowestTransfers` has, for
/// each job and phase, the one that ends last.
void diagnoseJobs(JobsResult& result, const std::vector<std::array<const Transfer*, phaseCount>>& slowestTransfers);

} // namespace closeup
