#include "core/workload/placement.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/fabric/names.h"

#include <algorithm>
#include <map>
#include <set>

namespace closeup {
namespace {

Element hostElement(const Fabric& fabric, NodeId endpoint) {
    return fabric.serverOf(endpoint).valid() ? Element(fabric.serverOf(endpoint)) : Element(endpoint);
}

class Scheduler {
public:
    Scheduler(const Fabric& fabric, std::uint64_t seed)
        : fabric_(fabric), hosts_(fabric), seed_(seed), users_(hosts_.size()) {}

    std::vector<NodeId> place(const Job& job) {
        const bool isListed = job.placement == Placement::Listed;
        std::vector<std::size_t> offered = isListed ? listedHosts(job) : freeHosts();
        const std::size_t available = hosts_.gpuCount(offered);
        const auto gpus = static_cast<std::size_t>(job.gpus);
        if (available < gpus) {
            const QString form = isListed ? Text::tr("job \"%1\" needs %2, and the servers listed for it have %3")
                                          : Text::tr("job \"%1\" needs %2, and the fabric has %3 free");
            throw InputError(form.arg(job.name, formatEndpointCount(fabric_, job.gpus),
                                      formatNumber(static_cast<double>(available))));
        }
        if (job.placement == Placement::Packed)
            offered = hosts_.pack(offered, gpus);
        if (job.placement == Placement::Scattered)
            Random(seed_).shuffle(offered);
        std::vector<NodeId> ranks;
        for (std::size_t next = 0; ranks.size() < gpus; ++next) {
            const Host& host = hosts_[offered[next]];
            if (const Job* user = std::exchange(users_[offered[next]], &job))
                throw InputError(Text::tr("jobs \"%1\" and \"%2\" both ask for %3")
                                     .arg(user->name, job.name, nameOf(fabric_, host.element)));
            ranks.insert(ranks.end(), host.endpoints.begin(), host.endpoints.end());
        }
        ranks.resize(gpus);
        return ranks;
    }

private:
    std::vector<std::size_t> listedHosts(const Job& job) const {
        std::vector<std::size_t> listed;
        for (const Element& server : job.servers)
            std::ranges::copy(hosts_.holding(endpointsOf(fabric_, {server})), std::back_inserter(listed));
        return listed;
    }

    std::vector<std::size_t> freeHosts() const {
        std::vector<std::size_t> free;
        for (std::size_t host = 0; host < hosts_.size(); ++host) {
            if (users_[host] == nullptr)
                free.push_back(host);
        }
        return free;
    }

    const Fabric& fabric_;
    Hosts hosts_;
    std::uint64_t seed_;
    std::vector<const Job*> users_;
};

} // namespace

int Host::nearness(const Host& other) const {
    return static_cast<int>(std::ranges::mismatch(place, other.place).in1 - place.begin());
}

Hosts::Hosts(const Fabric& fabric) : indexOf_(fabric.endpointCount()) {
    for (const NodeId endpoint : fabric.endpoints()) {
        const UnitId server = fabric.serverOf(endpoint);
        const NodeId first = server.valid() ? fabric.members(server).front() : endpoint;
        if (first == endpoint) {
            hosts_.push_back(
                {hostElement(fabric, endpoint),
                 {},
                 {fabric.enclosing(endpoint, UnitKind::Pod).value, fabric.enclosing(endpoint, UnitKind::Block).value,
                  fabric.enclosing(endpoint, UnitKind::Group).value, NodeId::none}});
        }
        indexOf_[endpoint] = first == endpoint ? static_cast<std::uint32_t>(hosts_.size() - 1) : indexOf_[first];
        Host& host = hosts_[indexOf_[endpoint]];
        host.endpoints.push_back(endpoint);
        for (const ArcId arc : fabric.arcsFrom(endpoint))
            host.place.back() = std::min(host.place.back(), fabric.to(arc).value);
    }
}

std::size_t Hosts::gpuCount(const std::vector<std::size_t>& hosts) const {
    std::size_t gpus = 0;
    for (const std::size_t host : hosts)
        gpus += hosts_[host].endpoints.size();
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

std::vector<std::size_t> Hosts::pack(const std::vector<std::size_t>& free, std::size_t gpus) const {
    std::vector<std::size_t> taken;
    packInto(free, 0, gpus, taken);
    return taken;
}

void Hosts::packInto(const std::vector<std::size_t>& free, std::size_t level, std::size_t gpus,
                     std::vector<std::size_t>& taken) const {
    if (level == Host().place.size()) {
        for (std::size_t next = 0, found = 0; found < gpus; found += hosts_[free[next++]].endpoints.size())
            taken.push_back(free[next]);
        return;
    }
    std::map<std::uint32_t, std::vector<std::size_t>> containers;
    for (const std::size_t host : free)
        containers[hosts_[host].place[level]].push_back(host);
    std::multimap<std::size_t, const std::vector<std::size_t>*> byRoom;
    for (const auto& [container, hosts] : containers)
        byRoom.emplace(gpuCount(hosts), &hosts);
    while (gpus > 0) {
        const auto chosen = byRoom.lower_bound(std::min(gpus, byRoom.rbegin()->first));
        const std::size_t share = std::min(gpus, chosen->first);
        packInto(*chosen->second, level + 1, share, taken);
        gpus -= share;
        byRoom.erase(chosen);
    }
}

Elements serversOf(const Fabric& fabric, const Elements& elements) {
    return serversOfRanks(fabric, endpointsOf(fabric, elements));
}

Elements serversOfRanks(const Fabric& fabric, const std::vector<NodeId>& ranks) {
    Elements servers;
    std::set<Element> seen;
    for (const NodeId endpoint : ranks) {
        if (seen.insert(hostElement(fabric, endpoint)).second)
            servers.push_back(hostElement(fabric, endpoint));
    }
    return servers;
}

std::vector<std::vector<NodeId>> placeJobs(const Fabric& fabric, const std::vector<Job>& jobs, std::uint64_t seed) {
    Scheduler scheduler(fabric, seed);
    std::vector<std::vector<NodeId>> ranks(jobs.size());
    for (const bool listed : {true, false}) {
        for (std::size_t job = 0; job < jobs.size(); ++job) {
            if ((jobs[job].placement == Placement::Listed) == listed)
                ranks[job] = scheduler.place(jobs[job]);
        }
    }
    return ranks;
}

} // namespace closeup
