#pragma once

#include "core/model/fabric/fabric.h"
#include "core/model/scenario/routing_settings.h"
#include "core/model/traffic/flow.h"

namespace closeup {

class Router;

/// What is routed: one queue pair of one flow.
struct Connection {
    NodeId source;
    NodeId destination;
    /// How many earlier flows join the same two endpoints. Unlike an index, it survives edits to other flows.
    std::uint32_t repeat = 0;
    std::uint32_t queuePair = 0;
    bool pxn = false;
    std::uint8_t firstLink = anyLink;
};

/// The arc out of an endpoint along the link that a connection keeps to, if it keeps to one.
inline ArcId pinnedArc(const Fabric& fabric, NodeId endpoint, const Connection& connection) {
    const std::span<const ArcId> own = fabric.arcsFrom(endpoint);
    return connection.firstLink == anyLink ? ArcId() : own[connection.firstLink % own.size()];
}

/// How a flow enters the fabric, if it does.
struct Access {
    FlowStatus status = FlowStatus::Unroutable;
    /// With status Ok, the endpoint whose link it leaves by: the source, or a neighbour reached over NVLink.
    NodeId sender{};
};

/// A kind of routing. Other code asks what it can do, and never which one it is.
struct Routing {
    /// A stream takes one path. Otherwise it is sprayed over all the shortest ones; see sprayer.h.
    bool keepsOnePath = false;
    /// Another seed gives other paths, so streams may collide by chance.
    bool dependsOnSeed = false;
    /// The queue pairs of a flow are routed apart, and so each is a stream.
    bool usesQueuePairs = false;
    /// A stream keeps its one path through any failure that leaves that path whole.
    bool movesOnlyBrokenPaths = false;
    /// Spraying gives each next hop a share by the capacity beyond it, and not an equal one.
    bool followsCapacity = false;
    /// It follows the settings' forwarding tables.
    bool readsTables = false;

    /// The path of a real flow can be told in advance.
    bool hasKnownPaths() const { return keepsOnePath && !dependsOnSeed; }
    /// Appends the arcs of a connection's path, or of one that it is sprayed over; none unless the status is Ok.
    /// Called from several threads.
    Access (*appendPath)(const Router& router, const Connection& connection, std::vector<ArcId>& arcs) = nullptr;
};

Routing routingOf(const RoutingSettings& settings);

/// How many streams each listed flow becomes.
int streamsPerFlow(const RoutingSettings& settings);

} // namespace closeup
