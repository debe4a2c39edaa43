#include "core/engine/routing/router.h"

#include "core/engine/evaluate/reach.h"
#include "core/engine/routing/by_destination.h"
#include "core/engine/routing/distances.h"
#include "core/model/scenario/validation.h"

#include <algorithm>
#include <map>

namespace closeup {

/// The connected parts of the healthy fabric's switches.
struct Router::Islands {
    IdVector<NodeId, NodeId> root;
    bool parted = false;
};

Router::Router(FabricState state, const RoutingSettings& settings, std::uint64_t seed)
    : state_(std::move(state)), settings_(settings), routing_(routingOf(settings)), seed_(seed),
      distances_(std::make_unique<DistanceTable>(state_)) {
    validateRouting(settings);
}

Router::~Router() = default;

const DestinationRoutes& Router::destinationRoutes() const {
    std::call_once(destinationRoutesMade_, [&] {
        destinationRoutes_ =
            std::make_unique<DestinationRoutes>(*this, routing_.readsTables ? &*settings_.tables : nullptr);
    });
    return *destinationRoutes_;
}

const Router::Islands& Router::islands() const {
    std::call_once(islandsFound_, [&] {
        islands_ = std::make_unique<Islands>(Islands{networksOf(fabric())});
        const auto leadsToSwitch = [&](ArcId arc) { return !fabric().isEndpoint(fabric().to(arc)); };
        for (const NodeId endpoint : fabric().endpoints())
            islands_->parted |= std::ranges::none_of(fabric().arcsFrom(endpoint), leadsToSwitch);
        for (const NodeId node : fabric().switches())
            islands_->parted |= islands_->root[node] != NodeId(fabric().endpointCount());
    });
    return *islands_;
}

bool Router::isPartedByDesign() const {
    return fabric().traits().nvlinkGbps > 0 && islands().parted;
}

bool Router::isJoinedByDesign(NodeId source, NodeId destination) const {
    const auto& root = islands().root;
    for (const ArcId out : fabric().arcsFrom(source)) {
        const NodeId first = fabric().to(out);
        if (first == destination)
            return true;
        for (const ArcId back : fabric().arcsFrom(destination)) {
            const NodeId last = fabric().to(back);
            if (!fabric().isEndpoint(first) && !fabric().isEndpoint(last) && root[first] == root[last])
                return true;
        }
    }
    return false;
}

NodeId Router::neighbourOnRail(NodeId source, NodeId destination) const {
    const int rail = fabric().node(destination).rail;
    if (rail == noRail || rail == fabric().node(source).rail)
        return {};
    for (const NodeId neighbour : fabric().gpus().relaysOf(source)) {
        if (fabric().node(neighbour).rail == rail)
            return distanceLinks(neighbour, destination) > 0 ? neighbour : NodeId();
    }
    return {};
}

NodeId Router::nearestNeighbour(NodeId source, NodeId destination) const {
    NodeId nearest;
    int shortest = 0;
    for (const NodeId neighbour : fabric().gpus().relaysOf(source)) {
        const int links = distanceLinks(neighbour, destination);
        if (links > 0 && (shortest == 0 || links < shortest)) {
            nearest = neighbour;
            shortest = links;
        }
    }
    return nearest;
}

Access Router::access(NodeId source, NodeId destination, bool pxn) const {
    if (source == destination || !state_.isAlive(source) || !state_.isAlive(destination))
        return {};
    const NvlinkDomainId domain = fabric().gpus().domainOf(source);
    const bool hasNvlink = domain.valid();
    if (hasNvlink && domain == fabric().gpus().domainOf(destination))
        return {FlowStatus::Nvlink};
    if (hasNvlink && (pxn || settings_.pxn)) {
        if (const NodeId neighbour = neighbourOnRail(source, destination); neighbour.valid())
            return {FlowStatus::Ok, neighbour};
    }
    if (distanceLinks(source, destination) > 0)
        return {FlowStatus::Ok, source};
    if (!hasNvlink || isJoinedByDesign(source, destination))
        return {};
    NodeId neighbour = neighbourOnRail(source, destination);
    if (!neighbour.valid())
        neighbour = nearestNeighbour(source, destination);
    return neighbour.valid() ? Access{FlowStatus::Ok, neighbour} : Access{};
}

int Router::distanceLinks(NodeId source, NodeId destination) const {
    ArcChoices choices;
    return source == destination ? 0 : findNextHops(state_, distances_->to(destination), source, destination, choices);
}

std::vector<ArcId> Router::nextHops(NodeId node, NodeId destination) const {
    ArcChoices choices;
    if (node != destination)
        findNextHops(state_, distances_->to(destination), node, destination, choices);
    return {choices.begin(), choices.end()};
}

double Router::pathCount(NodeId source, NodeId destination) const {
    std::map<NodeId, double> reached{{source, 1}};
    while (source != destination && !reached.empty()) {
        std::map<NodeId, double> next;
        for (const auto& [node, paths] : reached) {
            for (const ArcId arc : nextHops(node, destination))
                next[fabric().to(arc)] += paths;
        }
        if (next.contains(destination))
            return next[destination];
        reached = std::move(next);
    }
    return 0;
}

} // namespace closeup
