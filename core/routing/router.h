#pragma once

#include "core/fabric/state.h"
#include "core/routing/settings.h"
#include "core/traffic/flow.h"

namespace closeup {

class DistanceTable;

/// What the switches hash: one queue pair of one flow.
struct Connection {
    NodeId source;
    NodeId destination;
    /// How many earlier flows join the same two endpoints. Unlike an index, it survives edits to other flows.
    std::uint32_t repeat = 0;
    std::uint32_t queuePair = 0;
    bool pxn = false;
    std::uint8_t firstLink = anyLink;
};

/// How a flow enters the fabric, if it does.
struct Access {
    FlowStatus status = FlowStatus::Unroutable;
    /// With status Ok, the endpoint whose link it leaves by: the source, or a neighbour reached over NVLink.
    NodeId sender{};
};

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
    std::uint64_t seed() const { return seed_; }
    const DistanceTable& distances() const { return *distances_; }

    Access access(NodeId source, NodeId destination, bool pxn = false) const;
    /// Appends the arcs that ECMP gives a connection, whatever the mode; none unless the status is Ok.
    Access appendHashedPath(const Connection& connection, std::vector<ArcId>& arcs) const;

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

    Access appendAnyHashedPath(const Connection& connection, std::uint64_t hash, std::vector<ArcId>& arcs) const;
    const Islands& islands() const;
    bool isJoinedByDesign(NodeId source, NodeId destination) const;
    NodeId neighbourOnRail(NodeId source, NodeId destination) const;
    NodeId nearestNeighbour(NodeId source, NodeId destination) const;

    FabricState state_;
    RoutingSettings settings_;
    std::uint64_t seed_;
    std::unique_ptr<DistanceTable> distances_;
    mutable std::once_flag islandsFound_;
    mutable std::unique_ptr<Islands> islands_;
};

using RouterPtr = std::shared_ptr<const Router>;

} // namespace closeup
