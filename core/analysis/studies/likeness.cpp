#include "core/analysis/studies/likeness.h"

#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/random.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace closeup {
namespace {

using NodeColors = IdVector<NodeId, std::uint64_t>;

/// Twice across a fabric of three tiers. What lies further off has no weight beside the noise.
constexpr int refinementRounds = 12;

/// Something by which one node bears on another.
struct Tie {
    NodeId from;
    NodeId to;
    std::uint64_t label = 0;
};

std::uint64_t hashOfNumbers(std::initializer_list<double> numbers) {
    std::uint64_t hash = 0;
    for (const double number : numbers)
        hash = combineHash(hash, std::bit_cast<std::uint64_t>(number));
    return hash;
}

std::uint64_t capacityLabel(const FabricState& state, ArcId arc) {
    return hashOfNumbers({state.capacityGbps(arc), state.capacityGbps(reversed(arc))});
}

std::vector<Tie> wiringTies(const FabricState& state) {
    const Fabric& fabric = state.fabric();
    std::vector<Tie> ties;
    for (const LinkId link : fabric.links()) {
        const ArcId arc = upArc(link);
        ties.push_back({fabric.from(arc), fabric.to(arc), capacityLabel(state, arc)});
    }
    return ties;
}

const Routes& routesOfAllFlows(const Result& result) {
    return result.jobs ? *result.jobs->routes : *result.solution->routes;
}

std::vector<std::uint64_t> flowLabels(const Result& result) {
    std::vector<std::uint64_t> labels;
    for (const Flow& flow : routesOfAllFlows(result).traffic->flows)
        labels.push_back(hashOfNumbers({flow.demandGbps, flow.bytes, flow.startUs}));
    if (!result.jobs)
        return labels;
    for (const Transfer& transfer : result.jobs->layout->transfers) {
        const std::uint64_t role = combineHash(transfer.job, indexOf(transfer.phase));
        for (std::uint32_t flow = transfer.firstFlow; flow < transfer.lastFlow; ++flow)
            labels[flow] = combineHash(role, hashOfNumbers({transfer.bytes}));
    }
    return labels;
}

void addFlowTies(const Result& result, std::vector<Tie>& ties) {
    const Routes& routes = routesOfAllFlows(result);
    const Fabric& fabric = routes.fabric();
    const std::vector<std::uint64_t> labels = flowLabels(result);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const Flow& flow = routes.traffic->flows[index];
        const std::vector<ArcId> path = routes.path(index * routes.queuePairs);
        const std::uint64_t label = combineHash(labels[index], path.size());
        ties.push_back({flow.source, flow.destination, label});
        if (path.empty())
            continue;
        // It may leave by a neighbour's NIC, or by one link of several, whatever the draw.
        const NodeId entry = flow.firstLink == anyLink ? fabric.from(path.front()) : fabric.to(path.front());
        if (entry != flow.source)
            ties.push_back({entry, flow.destination, ~label});
    }
}

NodeColors refine(const FabricState& state, const std::vector<Tie>& ties, bool namesEndpoints) {
    const Fabric& fabric = state.fabric();
    NodeColors colors;
    for (const NodeId node : fabric.nodes()) {
        const std::uint64_t name = namesEndpoints && fabric.isEndpoint(node) ? node.value + 1 : 0;
        colors.add(combineHash(combineHash(fabric.node(node).tier, name), state.isAlive(node) ? 1 : 0));
    }
    for (int round = 0; round < refinementRounds; ++round) {
        // Sums, so that the order of the ties does not matter.
        NodeColors next = colors;
        for (const Tie& tie : ties) {
            next[tie.from] += combineHash(tie.label, colors[tie.to]);
            next[tie.to] += combineHash(tie.label + 1, colors[tie.from]);
        }
        for (const NodeId node : fabric.nodes())
            colors[node] = mixBits(next[node]);
    }
    return colors;
}

} // namespace

Likeness::Likeness(const Result& present) : state_(present.state), jobs_(present.jobs) {
    std::vector<Tie> ties = wiringTies(*state_);
    byWiring_ = refine(*state_, ties, true);
    addFlowTies(present, ties);
    // Flows that are not listed, or that wait for one another, could tell any two endpoints apart.
    const Traffic& traffic = *routesOfAllFlows(present).traffic;
    byTraffic_ = refine(*state_, ties, !traffic.dense.empty() || !traffic.triggers.empty());
}

std::uint64_t Likeness::roleOf(const Elements& failed) const {
    const Fabric& fabric = state_->fabric();
    const auto* tor = failed.size() == 1 ? std::get_if<NodeId>(&failed.front()) : nullptr;
    if (tor == nullptr || fabric.node(*tor).tier != torTier)
        return keyOf(failed);
    std::uint64_t role = 0;
    std::set<int> jobs;
    for (const ArcId arc : fabric.arcsFrom(*tor)) {
        const NodeId other = fabric.to(arc);
        if (fabric.isEndpoint(other) && fabric.arcsFrom(other).size() > 1)
            return keyOf(failed);
        if (fabric.isEndpoint(other) && jobs_)
            jobs.insert(jobs_->layout->jobOf[other]);
        role += combineHash(capacityLabel(*state_, arc), fabric.isEndpoint(other) ? 0 : byTraffic_[other]);
    }
    jobs.erase(-1);
    for (const int job : jobs)
        role = combineHash(role, job);
    return role;
}

std::uint64_t Likeness::keyOf(const Elements& failed) const {
    const Fabric& fabric = state_->fabric();
    const Colors& colors = failed.size() == 1 ? byTraffic_ : byWiring_;
    // What each node loses tells two uplinks of one switch from those of two like switches.
    std::map<NodeId, std::uint64_t> losses;
    const auto lose = [&](ArcId arc) {
        for (const ArcId each : {arc, reversed(arc)})
            losses[fabric.from(each)] += combineHash(capacityLabel(*state_, each), colors[fabric.to(each)]);
    };
    for (const Element& element : failed) {
        if (const auto* link = std::get_if<LinkId>(&element))
            lose(upArc(*link));
        for (const NodeId node : nodesOf(fabric, element))
            std::ranges::for_each(fabric.arcsFrom(node), lose);
    }
    std::uint64_t key = 0;
    for (const auto& [node, loss] : losses)
        key += combineHash(colors[node], loss);
    return key;
}

} // namespace closeup
