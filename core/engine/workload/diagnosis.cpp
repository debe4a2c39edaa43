#include "core/engine/workload/diagnosis.h"

#include <algorithm>
#include <map>
#include <set>

namespace closeup {
namespace {

bool isDamaged(const FabricState& state, ArcId arc) {
    return state.stateOf(arc) != LinkState::Up;
}

/// Labels each endpoint with the part of the live fabric that it hangs from.
IdVector<NodeId, NodeId> liveIslands(const FabricState& state) {
    const Fabric& fabric = state.fabric();
    IdVector<NodeId, NodeId> island(fabric.nodeCount());
    for (const NodeId start : fabric.switches()) {
        std::vector<NodeId> pending(island[start].valid() ? 0 : 1, start);
        while (!pending.empty()) {
            const NodeId node = pending.back();
            pending.pop_back();
            for (const ArcId arc : fabric.arcsFrom(node)) {
                const NodeId next = fabric.to(arc);
                if (!state.isAlive(arc) || island[next].valid())
                    continue;
                island[next] = start;
                if (!fabric.isEndpoint(next))
                    pending.push_back(next);
            }
        }
    }
    return island;
}

/// Finds the links of some wanted arcs among those that streams use, without unpacking a bundle for each stream.
class ArcFinder {
public:
    template <class Predicate>
    ArcFinder(const Usage& usage, const Fabric& fabric, const Predicate& isWanted)
        : usage_(usage), found_(usage.itemCount()) {
        for (const ArcId arc : fabric.arcs())
            found_[arc.value] = isWanted(arc) ? linkOf(arc) : LinkId();
        for (std::size_t bundle = 0; bundle < usage.bundles.size(); ++bundle)
            found_[usage.resourceCount + bundle] = among(usage.bundles.itemsOf(bundle));
    }

    LinkId onStreams(std::size_t first, std::size_t last) const {
        const WeightedRows& rows = usage_.streams;
        return among(std::span(rows.items).subspan(rows.starts[first], rows.starts[last] - rows.starts[first]));
    }

private:
    LinkId among(std::span<const std::uint32_t> items) const {
        const auto item = std::ranges::find_if(items, [&](std::uint32_t index) { return found_[index].valid(); });
        return item == items.end() ? LinkId() : found_[*item];
    }

    const Usage& usage_;
    std::vector<LinkId> found_;
};

class Diagnosis {
public:
    explicit Diagnosis(const JobsResult& result)
        : result_(result), layout_(*result.layout), routes_(*result.routes), state_(routes_.router->state()),
          fabric_(routes_.fabric()), hosts_(fabric_), spares_(spareHosts(hosts_, layout_, state_)) {
        if (result.healthy)
            damage_.emplace(result.healthy->routes->usage, fabric_, [&](ArcId arc) { return isDamaged(state_, arc); });
    }

    void explainStop(std::uint32_t job, JobReport& report) {
        std::vector<NodeId> culprits;
        std::ranges::copy_if(layout_.ranks[job], std::back_inserter(culprits),
                             [&](NodeId rank) { return isLost(state_, layout_.jobs[job], rank); });
        if (!culprits.empty())
            report.cause = damagedLinkOf(state_, culprits.front());
        blameBrokenPaths(job, report, culprits);
        report.cause = report.cause.valid() ? report.cause : damageOfJob(job);
        std::set<std::size_t> replaced;
        for (const NodeId culprit : culprits)
            replaced.insert(hosts_.indexOf(culprit));
        report.replacements =
            findSpares(hosts_, *routes_.router, layout_.ranks[job], {replaced.begin(), replaced.end()}, spares_);
    }

    /// A damaged link itself if it is the bottleneck; else one that drove the slowest transfer, or one of those beside
    /// it, onto the bottleneck; else any that the job used.
    LinkId causeOfSlowdown(std::uint32_t job, const JobReport& report, const Transfer* slowest) const {
        const ArcId bottleneck = report.bottlenecks[indexOf(report.worstPhase)];
        if (bottleneck.valid() && isDamaged(state_, bottleneck))
            return linkOf(bottleneck);
        LinkId cause = slowest != nullptr ? damageOnHealthyPaths(slowest->firstFlow, slowest->lastFlow) : LinkId();
        const ArcFinder crowd(routes_.usage, fabric_, [&](ArcId arc) { return arc == bottleneck; });
        for (std::size_t flow = 0; !cause.valid() && flow < routes_.traffic->flows.size(); ++flow) {
            if (crowd.onStreams(flow * routes_.queuePairs, (flow + 1) * routes_.queuePairs).valid())
                cause = damageOnHealthyPaths(flow, flow + 1);
        }
        for (const NodeId rank : layout_.ranks[job])
            cause = cause.valid() ? cause : damagedLinkOf(state_, rank);
        cause = cause.valid() ? cause : damageOfJob(job);
        return cause.valid() || !bottleneck.valid() ? cause : linkOf(bottleneck);
    }

private:
    LinkId damageOnHealthyPaths(std::size_t firstFlow, std::size_t lastFlow) const {
        return damage_ ? damage_->onStreams(firstFlow * routes_.queuePairs, lastFlow * routes_.queuePairs) : LinkId();
    }

    /// The first damaged link that any of a job's traffic used on the healthy fabric.
    LinkId damageOfJob(std::uint32_t job) const {
        LinkId found;
        for (const Transfer& transfer : layout_.transfers) {
            if (!found.valid() && transfer.job == job)
                found = damageOnHealthyPaths(transfer.firstFlow, transfer.lastFlow);
        }
        const std::size_t backgroundParts = layout_.background->dense.size();
        for (std::size_t index = 0; damage_ && !found.valid() && index < result_.healthy->routes->aggregates.size();
             ++index) {
            const Aggregate& aggregate = result_.healthy->routes->aggregates[index];
            if (aggregate.part >= backgroundParts &&
                layout_.denseTransfers[aggregate.part - backgroundParts].job == job)
                found = damage_->onStreams(aggregate.firstStream, aggregate.lastStream);
        }
        return found;
    }

    /// Of two live ranks with no path between them, the one on the island with fewer of the job's ranks is to blame,
    /// and with it all the others there.
    void blameBrokenPaths(std::uint32_t job, JobReport& report, std::vector<NodeId>& culprits) {
        if (islands_.empty())
            islands_ = liveIslands(state_);
        std::map<NodeId, int> ranksOn;
        for (const NodeId rank : layout_.ranks[job])
            ++ranksOn[islands_[rank]];
        std::set<NodeId> abandoned;
        const auto blame = [&](NodeId from, NodeId to) {
            if (isLost(state_, layout_.jobs[job], from) || isLost(state_, layout_.jobs[job], to))
                return;
            const auto weight = [&](NodeId rank) { return std::pair(-ranksOn[islands_[rank]], islands_[rank]); };
            if (islands_[from] == islands_[to])
                culprits.push_back(to);
            else
                abandoned.insert(islands_[std::max(
                    from, to, [&](NodeId left, NodeId right) { return weight(left) < weight(right); })]);
        };
        for (const Transfer& transfer : layout_.transfers) {
            for (std::size_t flow = transfer.firstFlow; transfer.job == job && flow < transfer.lastFlow; ++flow) {
                if (routes_.flowStatus(flow) != FlowStatus::Unroutable)
                    continue;
                blame(routes_.traffic->flows[flow].source, routes_.traffic->flows[flow].destination);
                report.cause = report.cause.valid() ? report.cause : damageOnHealthyPaths(flow, flow + 1);
            }
        }
        if (std::ranges::find(layout_.denseTransfers, job, &Transfer::job) != layout_.denseTransfers.end()) {
            const NodeId hub =
                std::ranges::max(layout_.ranks[job], {}, [&](NodeId rank) { return ranksOn[islands_[rank]]; });
            for (const NodeId rank : layout_.ranks[job]) {
                if (rank != hub &&
                    routes_.router->access(hub, rank, layout_.jobs[job].pxn).status == FlowStatus::Unroutable)
                    blame(hub, rank);
            }
        }
        std::ranges::copy_if(layout_.ranks[job], std::back_inserter(culprits),
                             [&](NodeId rank) { return abandoned.contains(islands_[rank]); });
    }

    const JobsResult& result_;
    const JobLayout& layout_;
    const Routes& routes_;
    const FabricState& state_;
    const Fabric& fabric_;
    Hosts hosts_;
    std::vector<std::size_t> spares_;
    IdVector<NodeId, NodeId> islands_;
    /// On the healthy fabric's routes.
    std::optional<ArcFinder> damage_;
};

} // namespace

bool isLost(const FabricState& state, const Job& job, NodeId endpoint) {
    const std::span<const ArcId> arcs = state.fabric().arcsFrom(endpoint);
    const auto linksDown = std::ranges::count_if(arcs, [&](ArcId arc) { return !state.isAlive(arc); });
    return !state.isAlive(endpoint) || (linksDown > 0 && (linksDown == std::ssize(arcs) || !job.portFailover));
}

LinkId damagedLinkOf(const FabricState& state, NodeId endpoint) {
    for (const ArcId arc : state.fabric().arcsFrom(endpoint)) {
        if (state.stateOf(linkOf(arc)) != LinkState::Up)
            return linkOf(arc);
    }
    return {};
}

std::vector<std::size_t> spareHosts(const Hosts& hosts, const JobLayout& layout, const FabricState& state) {
    const auto isSpare = [&](NodeId endpoint) {
        return layout.jobOf[endpoint] < 0 && state.isAlive(endpoint) && !state.lacksNics(endpoint) &&
               !damagedLinkOf(state, endpoint).valid();
    };
    std::vector<std::size_t> spares;
    for (std::size_t host = 0; host < hosts.size(); ++host) {
        if (std::ranges::all_of(hosts[host].endpoints, isSpare))
            spares.push_back(host);
    }
    return spares;
}

std::vector<Replacement> findSpares(const Hosts& hosts, const Router& router, const std::vector<NodeId>& ranks,
                                    const std::vector<std::size_t>& replaced, std::vector<std::size_t>& spares) {
    const auto survivor = std::ranges::find_if(
        ranks, [&](NodeId rank) { return !std::ranges::binary_search(replaced, hosts.indexOf(rank)); });
    const auto isReachable = [&](std::size_t spare) {
        const std::vector<NodeId>& from = hosts[hosts.indexOf(*survivor)].endpoints;
        const std::vector<NodeId>& to = hosts[spare].endpoints;
        for (std::size_t gpu = 0; gpu < to.size(); ++gpu) {
            if (router.access(from[gpu % from.size()], to[gpu]).status == FlowStatus::Unroutable)
                return false;
        }
        return true;
    };
    std::vector<std::size_t> usable;
    std::ranges::copy_if(spares, std::back_inserter(usable),
                         [&](std::size_t spare) { return survivor == ranks.end() || isReachable(spare); });
    std::map<NvlinkDomainId, std::size_t> sparesOf;
    for (const std::size_t spare : usable)
        ++sparesOf[hosts[spare].domain];
    std::vector<Replacement> replacements;
    for (const std::size_t host : replaced) {
        // Failing the host's own rack, the spares of a lost rack keep together.
        const auto fitness = [&](std::size_t spare) {
            const NvlinkDomainId domain = hosts[spare].domain;
            const std::size_t room =
                domain == hosts[host].domain ? replaced.size() : std::min(sparesOf[domain], replaced.size());
            return std::pair(hosts[spare].endpoints.size() < hosts[host].endpoints.size() ? -1 : static_cast<int>(room),
                             hosts[spare].nearness(hosts[host]));
        };
        const auto best = std::ranges::max_element(usable, {}, fitness);
        replacements.push_back({hosts[host].element, {}});
        if (best == usable.end() || fitness(*best).first < 0)
            continue;
        replacements.back().spare = hosts[*best].element;
        std::erase(spares, *best);
        usable.erase(best);
    }
    return replacements;
}

void diagnoseJobs(JobsResult& result, const std::vector<std::array<const Transfer*, phaseCount>>& slowestTransfers) {
    if (std::ranges::all_of(result.reports, [](const JobReport& report) { return report.status == JobStatus::Ok; }))
        return;
    Diagnosis diagnosis(result);
    for (std::uint32_t job = 0; job < result.reports.size(); ++job) {
        JobReport& report = result.reports[job];
        if (report.status == JobStatus::Stopped)
            diagnosis.explainStop(job, report);
        else if (report.status == JobStatus::Slowed)
            report.cause = diagnosis.causeOfSlowdown(job, report, slowestTransfers[job][indexOf(report.worstPhase)]);
    }
}

} // namespace closeup
