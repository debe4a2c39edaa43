#include "core/engine/bisection/bisection.h"

#include "core/engine/bisection/lower_bound.h"
#include "core/engine/bisection/search.h"
#include "core/model/base/parallel.h"

#include <algorithm>

namespace closeup {
namespace {

/// Puts each switch with the half that most of the cables below it lead to. Many cuts tie in a non-blocking fabric;
/// this picks the one that people would draw, as high up as it can be.
void leanSwitches(const Fabric& fabric, IdVector<NodeId, Half>& half) {
    std::vector<NodeId> upwards;
    for (const NodeId node : fabric.switches())
        upwards.push_back(node);
    std::ranges::stable_sort(upwards, {}, [&](NodeId node) { return fabric.node(node).tier; });
    for (const NodeId node : upwards) {
        std::int64_t leadOfA = 0;
        for (const ArcId arc : fabric.arcsFrom(node)) {
            const NodeId other = fabric.to(arc);
            if (!isUpArc(arc) && (fabric.isEndpoint(other) || fabric.node(other).tier < fabric.node(node).tier))
                leadOfA += half[other] == Half::A ? 1 : -1;
        }
        half[node] = leadOfA > 0 ? Half::A : Half::B;
    }
}

void placeSwitches(const FabricState& state, const cuts::Reduction& reduction, cuts::TerminalFlows& flows,
                   const cuts::Split& split, IdVector<NodeId, Half>& half) {
    const Fabric& fabric = state.fabric();
    leanSwitches(fabric, half);
    cuts::Sides wished(reduction.graph.vertices.size(), Half::B);
    for (const NodeId node : fabric.switches()) {
        if (half[node] == Half::A)
            wished[reduction.vertexOf[node]] = Half::A;
    }

    flows.across(split);
    const cuts::Sides sides = flows.minCut(wished);
    for (const NodeId node : fabric.switches())
        half[node] = sides[reduction.vertexOf[node]];
}

IdVector<UnitId, UplinkCapacity> uplinkCapacities(const FabricState& state) {
    const Fabric& fabric = state.fabric();
    IdVector<UnitId, UplinkCapacity> uplinks(fabric.unitCount());
    const auto add = [&](UnitId unit, ArcId arc) {
        uplinks[unit].remainingGbps += state.capacityGbps(arc);
        uplinks[unit].healthyGbps += fabric.link(linkOf(arc)).gbps;
    };
    // A parent's id is below its children's, so the higher of two ids is never around the other.
    const auto depthKey = [](UnitId unit) { return unit.valid() ? std::int64_t{unit.value} : -1; };
    for (const LinkId id : fabric.links()) {
        UnitId lower = fabric.node(fabric.link(id).lower).unit;
        UnitId upper = fabric.node(fabric.link(id).upper).unit;
        while (lower != upper) {
            const bool leavesLower = depthKey(lower) > depthKey(upper);
            UnitId& left = leavesLower ? lower : upper;
            add(left, leavesLower ? upArc(id) : downArc(id));
            left = fabric.unit(left).parent;
        }
    }
    for (const UnitId plane : fabric.unitsOfKind(UnitKind::Plane)) {
        for (const NodeId member : fabric.members(plane)) {
            for (const ArcId arc : fabric.arcsFrom(member)) {
                if (!std::ranges::binary_search(fabric.members(plane), fabric.to(arc)))
                    add(plane, arc);
            }
        }
    }
    return uplinks;
}

/// The search on one state, and what it was run on.
struct Searched {
    Searched(const FabricState& state, const Bisection* healthy, const std::stop_token& stop)
        : terminals(cuts::serverTerminals(state.fabric())), reduction(cuts::reduce(state, terminals)),
          flows(reduction.graph), lowest(cuts::searchSplits(flows, state.fabric(), stop)) {
        if (lowest.exact || state.isHealthy())
            return;
        // The search is a heuristic, and damage may lead it astray. But the healthy halves cannot have gained.
        const Bisection own = healthy == nullptr ? findBisection(FabricState(state.sharedFabric()), stop) : Bisection();
        const Bisection& before = healthy == nullptr ? own : *healthy;
        if (cuts::toGbps(lowest.flow) > before.gbps)
            lowest = cuts::improveSplit(flows, splitOf(state.fabric(), before), stop);
    }

    cuts::Split splitOf(const Fabric& fabric, const Bisection& halves) const {
        cuts::Split split(reduction.graph.terminalCount);
        for (const NodeId endpoint : fabric.endpoints())
            split[reduction.vertexOf[endpoint]] += halves.half[endpoint] == Half::A ? 1 : 0;
        for (std::size_t terminal = 0; terminal < split.size(); ++terminal)
            split[terminal] /= reduction.graph.vertices[terminal].size;
        return split;
    }

    cuts::Terminals terminals;
    cuts::Reduction reduction;
    cuts::TerminalFlows flows;
    cuts::LowestSplit lowest;
};

Bisection halvesAndCut(const FabricState& state, const Bisection* healthy, const std::stop_token& stop) {
    const Fabric& fabric = state.fabric();
    Searched searched(state, healthy, stop);
    const cuts::Reduction& reduction = searched.reduction;
    Bisection bisection;
    bisection.gbps = cuts::toGbps(searched.lowest.flow);

    bisection.half.assign(fabric.nodeCount(), Half::B);
    for (const NodeId endpoint : fabric.endpoints()) {
        const std::int64_t place = reduction.placeInVertex[searched.terminals.ofEndpoint[endpoint.value]];
        if (place < searched.lowest.split[reduction.vertexOf[endpoint]]) {
            bisection.half[endpoint] = Half::A;
            ++bisection.endpointsInA;
        }
    }
    constexpr std::size_t edgesForProof = 20'000'000;
    const auto smallerHalf =
        static_cast<std::int64_t>(std::min(bisection.endpointsInA, fabric.endpointCount() - bisection.endpointsInA));
    const double provenKbps = searched.lowest.exact ? 0
                                                    : cuts::provenFlowKbps(reduction.graph, smallerHalf, edgesForProof,
                                                                           searched.lowest.flow, stop);
    bisection.exact = searched.lowest.exact || cuts::meetsBound(searched.lowest.flow, provenKbps);
    bisection.atLeastGbps = bisection.exact ? bisection.gbps : cuts::toGbps(static_cast<cuts::Kbps>(provenKbps));
    placeSwitches(state, reduction, searched.flows, searched.lowest.split, bisection.half);
    for (const ArcId arc : fabric.arcs()) {
        if (bisection.half[fabric.from(arc)] == Half::A && bisection.half[fabric.to(arc)] == Half::B &&
            state.isAlive(arc))
            bisection.cut.push_back(arc);
    }
    return bisection;
}

} // namespace

Bisection findBisection(const FabricState& state, std::stop_token stop, const Bisection* healthy) {
    Bisection bisection;
    IdVector<UnitId, UplinkCapacity> uplinks;
    parallelFor(2, [&](std::size_t task) {
        if (task == 0)
            bisection = halvesAndCut(state, healthy, stop);
        else
            uplinks = uplinkCapacities(state);
    });
    bisection.uplinks = std::move(uplinks);
    return bisection;
}

double bisectionGbps(const FabricState& state, std::stop_token stop, const Bisection* healthy) {
    return cuts::toGbps(Searched(state, healthy, stop).lowest.flow);
}

} // namespace closeup
