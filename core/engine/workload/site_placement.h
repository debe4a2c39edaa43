#pragma once

#include "core/engine/workload/placement.h"

namespace closeup {

/// The hosts, in the order of its ranks, of a job that no one site has room for. The job is cut between pipeline stages
/// or between data-parallel replicas, whichever sends fewer bytes across, and never inside a TP, CP or EP group.
/// Empty if one site has room, or if there is no such cut.
std::vector<std::size_t> packAcrossSites(const Hosts& hosts, const std::vector<std::size_t>& free, const Job& job);

} // namespace closeup
