#pragma once

#include "core/workload/job.h"

#include <array>

namespace closeup {

/// What a job is given whole: a server, or an endpoint that is in none.
struct Host {
    Element element;
    std::vector<NodeId> endpoints;
    /// Its pod, block, group and first ToR. The longer the start that two share, the nearer they are.
    std::array<std::uint32_t, 4> place{};

    int nearness(const Host& other) const;
};

/// The hosts of a fabric, in the order of their first endpoints.
class Hosts {
public:
    explicit Hosts(const Fabric& fabric);

    std::size_t size() const { return hosts_.size(); }
    const Host& operator[](std::size_t index) const { return hosts_[index]; }
    std::size_t indexOf(NodeId endpoint) const { return indexOf_[endpoint]; }
    std::size_t gpuCount(const std::vector<std::size_t>& hosts) const;
    /// The hosts of some ranks, in order.
    std::vector<std::size_t> holding(const std::vector<NodeId>& ranks) const;
    Elements elements(const std::vector<std::size_t>& hosts) const;

    /// Enough of `free`, which must be enough, from the smallest container that has room: whole groups first, so that
    /// neighbouring ranks share their ToRs.
    std::vector<std::size_t> pack(const std::vector<std::size_t>& free, std::size_t gpus) const;

private:
    void packInto(const std::vector<std::size_t>& free, std::size_t level, std::size_t gpus,
                  std::vector<std::size_t>& taken) const;

    std::vector<Host> hosts_;
    IdVector<NodeId, std::uint32_t> indexOf_;
};

/// The hosts in or under some elements, in the order of their endpoints.
Elements serversOf(const Fabric& fabric, const Elements& elements);

/// The hosts of some ranks, in their order.
Elements serversOfRanks(const Fabric& fabric, const std::vector<NodeId>& ranks);

/// The endpoint of each rank of each job. Jobs with a list of servers come first, and the rest take what is left, in
/// order. Failures play no part. Throws InputError.
std::vector<std::vector<NodeId>> placeJobs(const Fabric& fabric, const std::vector<Job>& jobs, std::uint64_t seed);

} // namespace closeup
