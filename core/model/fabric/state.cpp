#include "core/model/fabric/state.h"

#include <algorithm>

namespace closeup {

QString linkStateKey(LinkState state) {
    static const QStringList keys{"up", "degraded", "down"};
    return keys[static_cast<int>(state)];
}

FabricState::FabricState(FabricPtr fabric)
    : fabric_(std::move(fabric)), capacityGbps_(fabric_->arcCount()), nodeDown_(fabric_->nodeCount()),
      lacksNics_(fabric_->endpointCount()) {
    for (const ArcId arc : fabric_->arcs())
        capacityGbps_[arc] = fabric_->link(linkOf(arc)).gbps;
}

void FabricState::fail(const Element& element) {
    if (const auto* link = std::get_if<LinkId>(&element))
        limit(*link, 0);
    for (const NodeId node : nodesOf(*fabric_, element)) {
        nodeDown_[node] = 1;
        healthy_ = false;
        for (const ArcId arc : fabric_->arcsFrom(node))
            limit(linkOf(arc), 0);
    }
}

void FabricState::limit(ArcId arc, double gbps) {
    if (gbps < capacityGbps_[arc]) {
        capacityGbps_[arc] = gbps;
        healthy_ = false;
    }
}

void FabricState::limit(LinkId link, double gbps) {
    limit(upArc(link), gbps);
    limit(downArc(link), gbps);
}

void FabricState::removeMissingNics(const Element& host) {
    for (const NodeId endpoint : nodesOf(*fabric_, host))
        lacksNics_[endpoint] = 1;
    healthy_ = false;
}

LinkState FabricState::stateOf(ArcId arc) const {
    if (!isAlive(arc))
        return LinkState::Down;
    return capacityGbps_[arc] < fabric_->link(linkOf(arc)).gbps ? LinkState::Degraded : LinkState::Up;
}

LinkState FabricState::stateOf(LinkId link) const {
    return std::max(stateOf(upArc(link)), stateOf(downArc(link)));
}

double FabricState::outCapacityGbps(NodeId node) const {
    double total = 0;
    for (const ArcId arc : fabric_->arcsFrom(node))
        total += capacityGbps_[arc];
    return total;
}

} // namespace closeup
