#include "core/engine/evaluate/reach.h"

#include <algorithm>
#include <functional>

namespace closeup {
namespace {

/// For each switch, the first switch of the piece that the chosen arcs between switches join it to.
template <class Joins>
IdVector<NodeId, NodeId> piecesOf(const Fabric& fabric, const Joins& joins) {
    IdVector<NodeId, NodeId> piece(fabric.nodeCount());
    std::vector<NodeId> pending;
    for (const NodeId first : fabric.switches()) {
        if (piece[first].valid())
            continue;
        piece[first] = first;
        pending = {first};
        while (!pending.empty()) {
            const NodeId node = pending.back();
            pending.pop_back();
            for (const ArcId arc : fabric.arcsFrom(node)) {
                const NodeId next = fabric.to(arc);
                if (!fabric.isEndpoint(next) && !piece[next].valid() && joins(arc)) {
                    piece[next] = first;
                    pending.push_back(next);
                }
            }
        }
    }
    return piece;
}

} // namespace

std::vector<NodeId> Reach::cutOff() const {
    std::vector<NodeId> all(cutOffCount());
    std::ranges::merge(withoutLink, stranded, all.begin());
    return all;
}

IdVector<NodeId, NodeId> networksOf(const Fabric& fabric) {
    return piecesOf(fabric, [](ArcId) { return true; });
}

Reach findReach(const FabricState& state) {
    const Fabric& fabric = state.fabric();
    const auto isUp = [&](ArcId arc) { return state.isAlive(arc) && state.isAlive(reversed(arc)); };
    const auto network = networksOf(fabric);
    const auto piece = state.isHealthy() ? network : piecesOf(fabric, isUp);

    IdVector<NodeId, std::uint32_t> endpointsOfPiece(fabric.nodeCount());
    IdVector<NodeId, NodeId> lastCounted(fabric.nodeCount());
    for (const NodeId endpoint : fabric.endpoints()) {
        for (const ArcId arc : fabric.arcsFrom(endpoint)) {
            const NodeId reached = piece[fabric.to(arc)];
            if (reached.valid() && isUp(arc) && lastCounted[reached] != endpoint) {
                lastCounted[reached] = endpoint;
                ++endpointsOfPiece[reached];
            }
        }
    }
    IdVector<NodeId, NodeId> mainPiece(fabric.nodeCount());
    for (const NodeId node : fabric.switches()) {
        NodeId& largest = mainPiece[network[node]];
        if (!largest.valid() || endpointsOfPiece[piece[node]] > endpointsOfPiece[largest])
            largest = piece[node];
    }

    Reach reach;
    const auto leadsToMain = [&](ArcId arc) {
        const NodeId next = fabric.to(arc);
        return isUp(arc) && (fabric.isEndpoint(next) || piece[next] == mainPiece[network[next]]);
    };
    for (const NodeId endpoint : fabric.endpoints()) {
        const auto arcs = fabric.arcsFrom(endpoint);
        if (std::ranges::none_of(arcs, leadsToMain))
            (std::ranges::any_of(arcs, isUp) ? reach.stranded : reach.withoutLink).push_back(endpoint);
    }
    return reach;
}

} // namespace closeup
