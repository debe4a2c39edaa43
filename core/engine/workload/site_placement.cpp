#include "core/engine/workload/site_placement.h"

#include "core/engine/workload/step_time.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace closeup {
namespace {

using HostList = std::vector<std::size_t>;

/// The ranks fall into `rounds` equal runs, and each site takes the same number of pieces from every run.
struct SiteCut {
    std::size_t pieceGpus = 0;
    std::size_t rounds = 1;
};

/// The better ones first.
std::vector<SiteCut> siteCutsOf(const Job& job, std::size_t hostGpus) {
    const std::size_t together =
        std::lcm(static_cast<std::size_t>(job.tensorParallel) * job.contextParallel * job.expertParallel, hostGpus);
    if (job.kind != JobKind::Training)
        return {{together}};
    const auto stageGpus = static_cast<std::size_t>(job.gpus / job.pipelineParallel);
    std::vector<SiteCut> cuts{{std::lcm(stageGpus, hostGpus)}, {together}};
    if (stageGpus % together != 0)
        return cuts;
    // In one direction. Every GPU of a stage passes activations on, while a ring crosses only once.
    const StepVolumes volumes = stepVolumes(job);
    const double betweenStagesBytes =
        static_cast<double>(stageGpus) * volumes.microBatches * (2 * job.interleave - 1) * volumes.pipelineMessageBytes;
    const double betweenReplicasBytes = 1.0 * job.tensorParallel * job.pipelineParallel *
                                        (volumes.dataBytes + job.expertParallel * volumes.expertDataBytes);
    cuts.insert(cuts.begin() + (betweenReplicasBytes < betweenStagesBytes ? 0 : 1),
                {together, static_cast<std::size_t>(job.pipelineParallel)});
    return cuts;
}

HostList packWithCut(const Hosts& hosts, const std::vector<HostList>& sites, const Job& job, const SiteCut& cut) {
    const std::size_t columnGpus = cut.pieceGpus * cut.rounds;
    std::vector<HostList> taken;
    auto wantedGpus = static_cast<std::size_t>(job.gpus);
    for (const HostList& site : sites) {
        const std::size_t roomGpus = hosts.gpuCount(site);
        const std::size_t gpus = roomGpus >= wantedGpus ? wantedGpus : roomGpus - roomGpus % columnGpus;
        if (gpus > 0)
            taken.push_back(hosts.pack(site, gpus, job));
        wantedGpus -= gpus;
    }
    HostList ordered;
    for (std::size_t round = 0; wantedGpus == 0 && round < cut.rounds; ++round) {
        for (const HostList& site : taken) {
            const std::size_t length = site.size() / cut.rounds;
            std::ranges::copy(std::span(site).subspan(round * length, length), std::back_inserter(ordered));
        }
    }
    return ordered;
}

} // namespace

std::vector<std::size_t> packAcrossSites(const Hosts& hosts, const std::vector<std::size_t>& free, const Job& job) {
    const std::size_t hostGpus = hosts[free.front()].gpus.size();
    std::map<std::uint32_t, HostList> bySite;
    for (const std::size_t host : free) {
        if (hosts[host].gpus.size() != hostGpus)
            return {};
        bySite[hosts[host].place.front()].push_back(host);
    }
    std::vector<HostList> sites;
    sites.reserve(bySite.size());
    for (auto& [site, members] : bySite)
        sites.push_back(std::move(members));
    std::ranges::stable_sort(sites, std::greater<>(), &HostList::size);
    if (std::cmp_greater_equal(hosts.gpuCount(sites.front()), job.gpus))
        return {};
    for (const SiteCut& cut : siteCutsOf(job, hostGpus)) {
        if (HostList ordered = packWithCut(hosts, sites, job, cut); !ordered.empty())
            return ordered;
    }
    return {};
}

} // namespace closeup
