#include "core/routing/trace.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/traffic/flow.h"

#include <algorithm>
#include <set>

namespace closeup {
namespace {

QString obstacleBetween(const FabricState& state, NodeId source, NodeId destination) {
    const Fabric& fabric = state.fabric();
    for (const NodeId end : {source, destination}) {
        if (!state.isAlive(end))
            return Text::tr("%1 is down.").arg(uniqueName(fabric, end));
        if (state.outCapacityGbps(end) == 0)
            return Text::tr("%1 has no live link.").arg(uniqueName(fabric, end));
    }
    return Text::tr("No live path joins %1 to %2.").arg(uniqueName(fabric, source), uniqueName(fabric, destination));
}

} // namespace

Trace tracePath(const Router& router, const Connection& connection) {
    const Fabric& fabric = router.fabric();
    for (const NodeId end : {connection.source, connection.destination}) {
        if (!fabric.isEndpoint(end))
            throw InputError(Text::tr("a path can be traced only between two endpoints"));
    }
    if (connection.source == connection.destination)
        throw InputError(Text::tr("%1 is both ends of the path").arg(uniqueName(fabric, connection.source)));
    std::vector<ArcId> arcs;
    const Access access = router.appendHashedPath(connection, arcs);
    Trace trace;
    trace.status = access.status;
    if (access.status == FlowStatus::Unroutable) {
        trace.obstacle = obstacleBetween(router.state(), connection.source, connection.destination);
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
