#include "core/engine/workload/placement.h"

#include "core/engine/workload/site_placement.h"
#include "core/model/base/random.h"
#include "core/model/scenario/faults.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace closeup {
namespace {

/// The run of consecutive ranks that holds a TP, a CP or an EP group.
std::size_t groupSpan(const Job& job, JobPhase phase) {
    const auto tensor = static_cast<std::size_t>(job.tensorParallel);
    if (phase == JobPhase::Tensor)
        return tensor;
    const std::size_t context = tensor * job.contextParallel;
    if (phase == JobPhase::Context)
        return context;
    return job.expertParallel > 1 ? context * job.expertParallel : 1;
}

/// `users` has the job that holds each host, or null.
std::vector<NodeId> placeJob(const Fabric& fabric, const Hosts& hosts, const Job& job, std::uint64_t seed,
                             std::vector<const Job*>& users) {
    std::vector<std::size_t> offered;
    if (job.placement == Placement::Listed) {
        for (const Element& server : job.servers)
            std::ranges::copy(hosts.holding(endpointsOf(fabric, {server})), std::back_inserter(offered));
    } else {
        for (std::size_t host = 0; host < hosts.size(); ++host) {
            if (users[host] == nullptr)
                offered.push_back(host);
        }
    }
    std::erase_if(offered, [&](std::size_t host) { return hosts[host].gpus.empty(); });
    const auto gpus = static_cast<std::size_t>(job.gpus);
    if (const std::size_t available = hosts.gpuCount(offered); available < gpus)
        throw faults::jobDoesNotFit(fabric, job, available);
    if (job.placement != Placement::Listed)
        offered = hosts.alike(offered, gpus);
    if (job.placement == Placement::Packed) {
        const std::vector<std::size_t> across =
            fabric.hasSites() ? packAcrossSites(hosts, offered, job) : std::vector<std::size_t>();
        offered = across.empty() ? hosts.pack(offered, gpus, job) : across;
    }
    if (job.placement == Placement::Scattered)
        offered = hosts.scatter(offered, job, seed);
    std::vector<NodeId> ranks;
    for (std::size_t next = 0; ranks.size() < gpus; ++next) {
        const Host& host = hosts[offered[next]];
        const Job*& user = users[offered[next]];
        if (user != nullptr)
            throw faults::serverTakenTwice(fabric, *user, job, host.element);
        user = &job;
        ranks.insert(ranks.end(), host.gpus.begin(), host.gpus.end());
    }
    ranks.resize(gpus);
    return ranks;
}

} // namespace

int Host::nearness(const Host& other) const {
    if (domain.valid() && domain == other.domain)
        return static_cast<int>(place.size()) + 1;
    return static_cast<int>(std::ranges::mismatch(place, other.place).in1 - place.begin());
}

Hosts::Hosts(const Fabric& fabric)
    : usualEndpoints_(fabric.gpus().endpointsPerServer()), indexOf_(fabric.endpointCount()) {
    for (const NodeId endpoint : fabric.endpoints()) {
        const UnitId server = fabric.serverOf(endpoint);
        const NodeId first = server.valid() ? fabric.members(server).front() : endpoint;
        if (first == endpoint) {
            hosts_.push_back(
                {hostElement(fabric, endpoint),
                 {},
                 {},
                 {fabric.enclosing(endpoint, UnitKind::Pod).value, fabric.enclosing(endpoint, UnitKind::Block).value,
                  fabric.enclosing(endpoint, UnitKind::Group).value, NodeId::none}});
        }
        indexOf_[endpoint] = first == endpoint ? static_cast<std::uint32_t>(hosts_.size() - 1) : indexOf_[first];
        Host& host = hosts_[indexOf_[endpoint]];
        host.endpoints.push_back(endpoint);
        host.isCompute = fabric.node(endpoint).hostClass == HostClass::Compute;
        host.gpus.insert(host.gpus.end(), fabric.gpus().countAt(endpoint), endpoint);
        if (fabric.gpus().perDomain() > fabric.gpus().perServer())
            host.domain = fabric.gpus().domainOf(endpoint);
        for (const ArcId arc : fabric.arcsFrom(endpoint)) {
            host.place.back() = std::min(host.place.back(), fabric.to(arc).value);
            host.cabledGbps += fabric.link(linkOf(arc)).gbpsAsFound();
        }
    }
}

std::size_t Hosts::gpuCount(const std::vector<std::size_t>& hosts) const {
    std::size_t gpus = 0;
    for (const std::size_t host : hosts)
        gpus += hosts_[host].gpus.size();
    return gpus;
}

std::vector<std::size_t> Hosts::holding(const std::vector<NodeId>& ranks) const {
    std::vector<std::size_t> hosts;
    for (const NodeId rank : ranks) {
        if (hosts.empty() || hosts.back() != indexOf(rank))
            hosts.push_back(indexOf(rank));
    }
    return hosts;
}

Elements Hosts::elements(const std::vector<std::size_t>& hosts) const {
    Elements servers;
    for (const std::size_t host : hosts)
        servers.push_back(hosts_[host].element);
    return servers;
}

std::vector<std::size_t> Hosts::alike(std::vector<std::size_t> free, std::size_t gpus) const {
    std::vector<std::size_t> compute = free;
    std::erase_if(compute, [this](std::size_t host) { return !hosts_[host].isCompute; });
    if (gpuCount(compute) >= gpus)
        free = std::move(compute);
    // Plenty of servers without GPUs have two adapters; few have four.
    constexpr std::size_t fewestOfGpuServer = 4;
    std::map<double, std::size_t, std::greater<>> hostsBySpeed;
    for (const Host& host : hosts_)
        hostsBySpeed[host.cabledGbps] += host.isCompute && host.endpoints.size() == usualEndpoints_ ? 1 : 0;
    const auto usualSpeed = std::ranges::max_element(hostsBySpeed, {}, [](const auto& entry) { return entry.second; });
    std::vector<std::size_t> atUsualSpeed;
    std::map<std::size_t, std::vector<std::size_t>, std::greater<>> bySize;
    for (const std::size_t host : free) {
        const std::size_t size = hosts_[host].endpoints.size();
        if (size >= std::min(usualEndpoints_, fewestOfGpuServer))
            bySize[size].push_back(host);
        if (size == usualEndpoints_ && hosts_[host].cabledGbps == usualSpeed->first)
            atUsualSpeed.push_back(host);
    }
    std::vector<std::vector<std::size_t>> kinds{atUsualSpeed, bySize[usualEndpoints_]};
    for (const auto& [size, hosts] : bySize)
        kinds.push_back(hosts);
    const auto roomy = std::ranges::find_if(kinds, [&](const auto& kind) { return gpuCount(kind) >= gpus; });
    return roomy != kinds.end() ? *roomy : largest(free, gpus);
}

std::vector<std::size_t> Hosts::largest(std::vector<std::size_t> free, std::size_t gpus) const {
    std::ranges::stable_sort(free, std::greater<>(), [&](std::size_t host) {
        return std::pair(hosts_[host].isCompute, hosts_[host].endpoints.size());
    });
    std::size_t taken = 0;
    for (std::size_t found = 0; found < gpus && taken < free.size(); ++taken)
        found += hosts_[free[taken]].gpus.size();
    free.resize(taken);
    std::ranges::sort(free);
    return free;
}

std::vector<std::size_t> Hosts::pack(const std::vector<std::size_t>& free, std::size_t gpus, const Job& job) const {
    std::vector<Bundle> bundles = byDomain(free, hostsPerGroup(free, gpus, job));
    const auto room = [this](const Bundle& bundle) { return gpuCount(bundle); };
    if (!free.empty() && hosts_[free.front()].domain.valid()) {
        // The fullest domains, down to the size of the last that is needed; or the tightest that holds it all.
        std::ranges::stable_sort(bundles, std::greater<>(), room);
        std::size_t leastRoom = 0;
        for (std::size_t next = 0, found = 0; found < gpus; ++next) {
            leastRoom = room(bundles[next]);
            found += leastRoom;
        }
        std::erase_if(bundles, [&](const Bundle& bundle) { return room(bundle) < std::min(leastRoom, gpus); });
        const std::size_t tightest = bundles.empty() ? 0 : room(bundles.back());
        if (tightest >= gpus)
            std::erase_if(bundles, [&](const Bundle& bundle) { return room(bundle) > tightest; });
    }
    std::vector<std::size_t> taken;
    packInto(bundles, 0, gpus, taken);
    return taken;
}

std::vector<std::size_t> Hosts::scatter(const std::vector<std::size_t>& free, const Job& job,
                                        std::uint64_t seed) const {
    const std::size_t together = hostsPerGroup(free, job.gpus, job);
    std::vector<Bundle> groups;
    for (const Bundle& domain : byDomain(free, together)) {
        for (std::size_t next = 0; next < domain.size(); ++next) {
            if (next % together == 0)
                groups.emplace_back();
            groups.back().push_back(domain[next]);
        }
    }
    Random(seed).shuffle(groups);
    std::vector<std::size_t> scattered;
    for (const Bundle& group : groups)
        scattered.insert(scattered.end(), group.begin(), group.end());
    return scattered;
}

std::size_t Hosts::gpuCount(const std::vector<Bundle>& bundles) const {
    std::size_t gpus = 0;
    for (const Bundle& bundle : bundles)
        gpus += gpuCount(bundle);
    return gpus;
}

std::vector<Hosts::Bundle> Hosts::byDomain(const std::vector<std::size_t>& free, std::size_t hostsPerGroup) const {
    std::vector<Bundle> bundles;
    std::map<NvlinkDomainId, std::size_t> bundleOf;
    for (const std::size_t host : free) {
        const NvlinkDomainId domain = hosts_[host].domain;
        const std::size_t index =
            domain.valid() ? bundleOf.try_emplace(domain, bundles.size()).first->second : bundles.size();
        bundles.resize(std::max(bundles.size(), index + 1));
        bundles[index].push_back(host);
    }
    for (Bundle& bundle : bundles)
        bundle.resize(bundle.size() - bundle.size() % hostsPerGroup);
    std::erase(bundles, Bundle());
    return bundles;
}

std::size_t Hosts::hostsPerGroup(const std::vector<std::size_t>& free, std::size_t gpus, const Job& job) const {
    if (free.empty() || !hosts_[free.front()].domain.valid())
        return 1;
    const std::size_t perHost = hosts_[free.front()].gpus.size();
    for (const JobPhase phase : {JobPhase::Expert, JobPhase::Context, JobPhase::Tensor}) {
        const std::size_t hosts = std::lcm(groupSpan(job, phase), perHost) / perHost;
        if (hosts > 1 && gpuCount(byDomain(free, hosts)) >= gpus)
            return hosts;
    }
    return 1;
}

void Hosts::packInto(const std::vector<Bundle>& free, std::size_t level, std::size_t gpus,
                     std::vector<std::size_t>& taken) const {
    if (level == Host().place.size()) {
        std::size_t found = 0;
        for (const Bundle& bundle : free) {
            for (std::size_t next = 0; next < bundle.size() && found < gpus; ++next) {
                taken.push_back(bundle[next]);
                found += hosts_[bundle[next]].gpus.size();
            }
        }
        return;
    }
    std::map<std::uint32_t, std::vector<Bundle>> containers;
    for (const Bundle& bundle : free)
        containers[hosts_[bundle.front()].place[level]].push_back(bundle);
    std::multimap<std::size_t, const std::vector<Bundle>*> byRoom;
    for (const auto& [container, bundles] : containers)
        byRoom.emplace(gpuCount(bundles), &bundles);
    while (gpus > 0) {
        const auto chosen = byRoom.lower_bound(std::min(gpus, byRoom.rbegin()->first));
        const std::size_t share = std::min(gpus, chosen->first);
        packInto(*chosen->second, level + 1, share, taken);
        gpus -= share;
        byRoom.erase(chosen);
    }
}

std::vector<std::vector<NodeId>> placeJobs(const Fabric& fabric, const std::vector<Job>& jobs, std::uint64_t seed) {
    const Hosts hosts(fabric);
    std::vector<const Job*> users(hosts.size());
    std::vector<std::vector<NodeId>> ranks(jobs.size());
    for (const bool listed : {true, false}) {
        for (std::size_t job = 0; job < jobs.size(); ++job) {
            if ((jobs[job].placement == Placement::Listed) == listed)
                ranks[job] = placeJob(fabric, hosts, jobs[job], seed, users);
        }
    }
    return ranks;
}

bool mixesServerKinds(const Fabric& fabric, const std::vector<NodeId>& ranks) {
    const auto endpointsBeside = [&](NodeId rank) {
        return fabric.serverOf(rank).valid() ? fabric.members(fabric.serverOf(rank)).size() : std::size_t{1};
    };
    return std::ranges::adjacent_find(ranks, std::not_equal_to(), endpointsBeside) != ranks.end();
}

double gpusForWholeGroups(const Job& job, int rackGpus) {
    const auto span = static_cast<int>(std::max(groupSpan(job, JobPhase::Expert), groupSpan(job, JobPhase::Context)));
    const int usableGpus = span <= rackGpus ? rackGpus - rackGpus % span : rackGpus;
    return std::ceil(1.0 * job.gpus / usableGpus) * rackGpus;
}

int groupsAcrossDomains(const Fabric& fabric, const Job& job, const std::vector<NodeId>& ranks, JobPhase phase) {
    const std::size_t span = groupSpan(job, phase);
    const std::size_t stride = phase == JobPhase::Tensor ? 1 : span / job.expertParallel;
    int groups = 0;
    for (std::size_t start = 0; span > 1 && start + span <= ranks.size(); start += span) {
        for (std::size_t first = start; first < start + stride; ++first) {
            bool isAcross = false;
            for (std::size_t rank = first + stride; rank < start + span; rank += stride)
                isAcross = isAcross || !sharesNvlink(fabric, ranks[first], ranks[rank]);
            groups += isAcross ? 1 : 0;
        }
    }
    return groups;
}

} // namespace closeup
