#pragma once

#include "core/engine/routing/routing.h"
#include "core/model/fabric/state.h"

namespace closeup {

class DestinationRoutes;
class DistanceTable;

/// Shortest live paths on one state of a fabric. Cheap to make: distances are found when first needed, for 64 ToRs
/// at a time. Safe to share between threads.
class Router {
public:
    /// Throws InputError for settings out of range.
    Router(FabricState state, const RoutingSettings& settings, std::uint64_t seed);
    ~Router();

    const FabricState& state() const { return state_; }
    const Fabric& fabric() const { return state_.fabric(); }
    const RoutingSettings& settings() const { return settings_; }
    const Routing& routing() const { return routing_; }
    std::uint64_t seed() const { return seed_; }
    const DistanceTable& distances() const { return *distances_; }
    /// Made when first asked for.
    const DestinationRoutes& destinationRoutes() const;

    Access access(NodeId source, NodeId destination, bool pxn = false) const;
    /// See Routing::appendPath.
    Access appendPath(const Connection& connection, std::vector<ArcId>& arcs) const {
        return routing_.appendPath(*this, connection, arcs);
    }

    /// The length in links of the shortest live path between two endpoints, NVLink left out; 0 if there is none.
    int distanceLinks(NodeId source, NodeId destination) const;
    /// The arcs from a switch or an endpoint that begin a shortest live path to an endpoint.
    std::vector<ArcId> nextHops(NodeId node, NodeId destination) const;
    /// The number of shortest live paths between two endpoints, NVLink left out.
    double pathCount(NodeId source, NodeId destination) const;
    /// Whether some flows may leave by a neighbour's link even without PXN, as in a rail-only fabric.
    bool isPartedByDesign() const;

private:
    struct Islands;

    const Islands& islands() const;
    bool isJoinedByDesign(NodeId source, NodeId destination) const;
    NodeId neighbourOnRail(NodeId source, NodeId destination) const;
    NodeId nearestNeighbour(NodeId source, NodeId destination) const;

    FabricState state_;
    RoutingSettings settings_;
    Routing routing_;
    std::uint64_t seed_;
    std::unique_ptr<DistanceTable> distances_;
    mutable std::once_flag islandsFound_;
    mutable std::unique_ptr<Islands> islands_;
    mutable std::once_flag destinationRoutesMade_;
    mutable std::unique_ptr<DestinationRoutes> destinationRoutes_;
};

using RouterPtr = std::shared_ptr<const Router>;

} // namespace closeup
