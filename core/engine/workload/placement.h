#pragma once

#include "core/model/jobs/job.h"
#include "core/model/jobs/servers.h"

#include <array>

namespace closeup {

/// What a job is given whole: a server, or an endpoint that is in none.
struct Host {
    Element element;
    std::vector<NodeId> endpoints;
    /// The endpoint of each of its GPUs.
    std::vector<NodeId> gpus;
    /// Its pod, block, group and first ToR. The longer the start that two share, the nearer they are.
    std::array<std::uint32_t, 4> place{};
    /// Valid only where a domain spans servers.
    NvlinkDomainId domain{};
    /// Of all its links together.
    double cabledGbps = 0;
    bool isCompute = true;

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

    /// Those of `free` that may share a job of this size: servers of the fabric's usual kind at the usual speed, or
    /// else at any speed, or else GPU servers of one other kind. If no kind has room, the largest of any kind.
    /// Hosts of another class than compute are taken only if the job does not fit without them.
    std::vector<std::size_t> alike(std::vector<std::size_t> free, std::size_t gpus) const;

    /// Enough of `free`, which must be enough, from the smallest container that has room: whole groups first, so that
    /// neighbouring ranks share their ToRs. Where NVLink domains span servers it takes the fewest domains, and keeps
    /// the job's EP groups, or failing that its TP groups, inside them.
    std::vector<std::size_t> pack(const std::vector<std::size_t>& free, std::size_t gpus, const Job& job = {}) const;
    /// All of `free` in a random order, except that the hosts of such a group stay together.
    std::vector<std::size_t> scatter(const std::vector<std::size_t>& free, const Job& job, std::uint64_t seed) const;

private:
    /// Hosts that are taken together, and in this order.
    using Bundle = std::vector<std::size_t>;

    /// Just enough of `free`, compute hosts and those with the most NICs first.
    std::vector<std::size_t> largest(std::vector<std::size_t> free, std::size_t gpus) const;
    std::size_t gpuCount(const std::vector<Bundle>& bundles) const;
    /// The free hosts of each domain, cut down to a multiple of `hostsPerGroup`.
    std::vector<Bundle> byDomain(const std::vector<std::size_t>& free, std::size_t hostsPerGroup) const;
    /// The hosts that the job's widest group takes, of those groups for which the domains have room; else 1.
    std::size_t hostsPerGroup(const std::vector<std::size_t>& free, std::size_t gpus, const Job& job) const;
    void packInto(const std::vector<Bundle>& free, std::size_t level, std::size_t gpus,
                  std::vector<std::size_t>& taken) const;

    std::size_t usualEndpoints_;
    std::vector<Host> hosts_;
    IdVector<NodeId, std::uint32_t> indexOf_;
};

/// The endpoint of each rank of each job. Jobs with a list of servers come first, and the rest take what is left, in
/// order, of whole and like servers. GPUs that share a NIC repeat its endpoint. Failures play no part. Throws
/// InputError.
std::vector<std::vector<NodeId>> placeJobs(const Fabric& fabric, const std::vector<Job>& jobs, std::uint64_t seed);

/// Whether the hosts of some ranks differ in their number of NICs.
bool mixesServerKinds(const Fabric& fabric, const std::vector<NodeId>& ranks);

/// The GPUs, in whole racks of this size, that a job needs for its widest group to lie inside one rack each time.
double gpusForWholeGroups(const Job& job, int rackGpus);

/// How many of a job's TP or EP groups lie in more than one NVLink domain.
int groupsAcrossDomains(const Fabric& fabric, const Job& job, const std::vector<NodeId>& ranks, JobPhase phase);

} // namespace closeup
