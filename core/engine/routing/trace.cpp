#include "core/engine/routing/trace.h"

#include "core/model/scenario/validation.h"
#include "core/model/traffic/flow.h"

#include <algorithm>
#include <set>

namespace closeup {
namespace {

Obstacle obstacleBetween(const FabricState& state, NodeId source, NodeId destination) {
    for (const NodeId end : {source, destination}) {
        if (!state.isAlive(end))
            return {Obstacle::Code::EndIsDown, end};
        if (state.outCapacityGbps(end) == 0)
            return {Obstacle::Code::EndHasNoLink, end};
    }
    return {Obstacle::Code::NoPath, source, destination};
}

} // namespace

Trace tracePath(const Router& router, const Connection& connection) {
    const Fabric& fabric = router.fabric();
    validatePathEnds(fabric, connection.source, connection.destination);
    std::vector<ArcId> arcs;
    const Access access = router.appendPath(connection, arcs);
    Trace trace;
    trace.status = access.status;
    if (access.status == FlowStatus::Unroutable) {
        trace.obstacle = obstacleBetween(router.state(), connection.source, connection.destination);
        if (router.access(connection.source, connection.destination, connection.pxn).status == FlowStatus::Ok)
            trace.obstacle.code = Obstacle::Code::LostByTables;
        return trace;
    }
    const bool isLocal = access.status == FlowStatus::Nvlink;
    trace.equalCostPaths = isLocal ? 1 : router.pathCount(access.sender, connection.destination);
    trace.bottleneckGbps = unlimited;
    if (access.sender != connection.source) {
        trace.hops.push_back({connection.source, isLocal ? connection.destination : access.sender, {}});
        trace.bottleneckGbps = fabric.traits().nvlinkGbps;
    }
    for (const ArcId arc : arcs) {
        const auto choices = static_cast<int>(router.nextHops(fabric.from(arc), connection.destination).size());
        trace.hops.push_back({fabric.from(arc), fabric.to(arc), arc, choices});
        trace.bottleneckGbps = std::min(trace.bottleneckGbps, router.state().capacityGbps(arc));
        trace.delayUs += fabric.link(linkOf(arc)).delayUs;
    }
    return trace;
}

std::vector<ArcId> equalCostArcs(const Router& router, const Connection& connection) {
    const Access access = router.access(connection.source, connection.destination, connection.pxn);
    if (access.status != FlowStatus::Ok)
        return {};
    std::vector<ArcId> arcs = router.nextHops(access.sender, connection.destination);
    std::set<NodeId> reached;
    for (std::size_t index = 0; index < arcs.size(); ++index) {
        const NodeId node = router.fabric().to(arcs[index]);
        if (reached.insert(node).second)
            std::ranges::copy(router.nextHops(node, connection.destination), std::back_inserter(arcs));
    }
    return arcs;
}

} // namespace closeup
