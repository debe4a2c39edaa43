#include "core/engine/workload/fitted_nics.h"

#include "core/model/jobs/servers.h"

#include <algorithm>
#include <set>
#include <utility>

namespace closeup {
namespace {

/// Endpoints, links and units keep their ids, since what is new comes after them.
FabricPtr withNicsFitted(const Fabric& fabric, const std::set<Element>& hosts) {
    FabricDraft draft = fabric.draft();
    for (const MissingNic& nic : std::exchange(draft.missingNics, {})) {
        if (nic.isAccepted || !hosts.contains(hostElement(fabric, nic.beside))) {
            draft.missingNics.push_back(nic);
            draft.missingNics.back().isAccepted = true;
            continue;
        }
        const std::span<const ArcId> others = fabric.arcsFrom(nic.beside);
        const double delayUs = others.empty() ? Link().delayUs : fabric.link(linkOf(others.front())).delayUs;
        NodeId endpoint = nic.beside;
        if (!nic.isPort) {
            Node node = fabric.node(nic.beside);
            // No file gives a node an id with a line break in it.
            node.id = '\n' + QString::number(draft.nodes.size());
            node.rail = nic.rail;
            endpoint = draft.nodes.add(node);
        }
        for (const NodeId upper : nic.switches)
            draft.links.add({endpoint, upper, nic.gbps, delayUs});
    }
    return std::make_shared<Fabric>(std::move(draft));
}

FabricState sameStateOn(const FabricPtr& fitted, const FabricState& state) {
    const Fabric& fabric = state.fabric();
    const std::size_t added = fitted->endpointCount() - fabric.endpointCount();
    FabricState same(fitted);
    for (const ArcId arc : fabric.arcs())
        same.limit(arc, state.capacityGbps(arc));
    for (const NodeId node : fabric.nodes()) {
        if (!state.isAlive(node))
            same.fail(fabric.isEndpoint(node) ? node : NodeId(node.value + added));
    }
    return same;
}

/// As many ranks in each server as before, but spread over all its NICs in the order of their rails.
std::vector<NodeId> ranksOn(const Fabric& fitted, const std::set<Element>& hosts, std::vector<NodeId> ranks) {
    for (auto first = ranks.begin(); first != ranks.end();) {
        const Element host = hostElement(fitted, *first);
        const auto last =
            std::find_if(first, ranks.end(), [&](NodeId rank) { return hostElement(fitted, rank) != host; });
        if (hosts.contains(host)) {
            std::vector<NodeId> gpus;
            for (const NodeId endpoint : nodesOf(fitted, host))
                gpus.insert(gpus.end(), fitted.gpus().countAt(endpoint), endpoint);
            std::ranges::stable_sort(gpus, {}, [&](NodeId gpu) { return fitted.node(gpu).rail; });
            std::copy_n(gpus.begin(), std::min(last - first, std::ssize(gpus)), first);
        }
        first = last;
    }
    return ranks;
}

} // namespace

std::vector<std::optional<JobReport>> timeWithFittedNics(const JobLayout& layout, const Router& router,
                                                         const JobTimingOptions& options) {
    const Fabric& fabric = router.fabric();
    std::set<Element> hosts;
    std::set<int> jobs;
    for (const MissingNic& nic : fabric.draft().missingNics) {
        if (nic.isAccepted || router.state().lacksNics(nic.beside))
            continue;
        const Element host = hostElement(fabric, nic.beside);
        for (const NodeId endpoint : nodesOf(fabric, host)) {
            if (layout.jobOf[endpoint] >= 0) {
                hosts.insert(host);
                jobs.insert(layout.jobOf[endpoint]);
            }
        }
    }
    std::vector<std::optional<JobReport>> reports(layout.jobs.size());
    if (jobs.empty())
        return reports;
    const FabricPtr fitted = withNicsFitted(fabric, hosts);
    std::vector<std::vector<NodeId>> ranks = layout.ranks;
    for (const int job : jobs)
        ranks[job] = ranksOn(*fitted, hosts, std::move(ranks[job]));
    const JobsResultPtr timed =
        timeJobs(layOutRanks(*fitted, layout.jobs, std::move(ranks), layout.background, layout.seed, layout.portUse),
                 std::make_shared<Router>(sameStateOn(fitted, router.state()), router.settings(), router.seed()),
                 {.explain = options.explain, .compareWithHealthy = false, .stop = options.stop});
    // A job does without a NIC whose switch is down, as it did while the NIC was missing.
    for (const int job : jobs) {
        if (timed->reports[job].status != JobStatus::Stopped)
            reports[job] = timed->reports[job];
    }
    return reports;
}

} // namespace closeup
