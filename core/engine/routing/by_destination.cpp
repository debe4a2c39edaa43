#include "core/engine/routing/by_destination.h"

#include "core/engine/routing/router.h"
#include "core/model/fabric/name_index.h"

#include <algorithm>
#include <map>

namespace closeup {
namespace {

/// The arcs that begin a shortest live path from a switch to the one from which `last` leaves.
ArcChoices hopsTowards(const Fabric& fabric, const DistanceTable& table, NodeId node, ArcId last) {
    const Distances distances = table.toSwitch(table.indexOf(fabric.from(last)));
    const int hops = distances.from(table.indexOf(node));
    ArcChoices choices;
    for (const SwitchPort& port : table.ports(table.indexOf(node))) {
        if (hops > 0 && distances.isAt(port.target, hops - 1))
            choices.push_back(port.arc);
    }
    return choices;
}

/// The link that a connection keeps to, if that is among the choices. Other connections take turns.
ArcId pinnedOrInTurn(const ArcChoices& choices, ArcId pinned, const Connection& connection) {
    const std::size_t turn = std::size_t{connection.repeat} + connection.destination.value;
    return choices.contains(pinned) ? pinned : choices[static_cast<qsizetype>(turn % choices.size())];
}

} // namespace

DestinationRoutes::DestinationRoutes(const Router& router, const ForwardingTables* tables)
    : router_(router), fabric_(router.fabric()), healthy_(router.state().sharedFabric()), healthyDistances_(healthy_),
      balanced_(fabric_), tableOf_(fabric_.nodeCount()), arcOnPort_(fabric_.nodeCount()),
      columnOf_(fabric_.linkCount(), -1) {
    if (tables != nullptr)
        indexTables(*tables);
}

void DestinationRoutes::indexTables(const ForwardingTables& tables) {
    for (int column = 0; column < std::ssize(tables.destinations); ++column) {
        for (const NodeId node : fabric_.nameIndex().nodes(tables.destinations[column].node)) {
            for (const ArcId arc : fabric_.arcsFrom(node)) {
                if (fabric_.fromPort(arc) == tables.destinations[column].port)
                    columnOf_[linkOf(arc)] = column;
            }
        }
    }
    for (const ForwardingTables::OfSwitch& table : tables.switches) {
        for (const NodeId node : fabric_.nameIndex().nodes(table.node)) {
            tableOf_[node] = &table.ports;
            std::vector<ArcId>& arcs = arcOnPort_[node];
            arcs.resize(ForwardingTables::noPort + 1);
            for (const ArcId arc : fabric_.arcsFrom(node)) {
                if (const int port = fabric_.fromPort(arc).toInt(); port > 0 && port < ForwardingTables::noPort)
                    arcs[port] = arc;
            }
        }
    }
}

int DestinationRoutes::listedPort(NodeId node, ArcId last) const {
    const int column = columnOf_[linkOf(last)];
    return tableOf_[node] == nullptr || column < 0 ? ForwardingTables::unknownPort
                                                   : static_cast<std::uint8_t>(tableOf_[node]->at(column));
}

ArcId DestinationRoutes::entryOf(NodeId node, ArcId last) const {
    if (const int port = listedPort(node, last); port != ForwardingTables::unknownPort)
        return arcOnPort_[node][port];
    if (node == fabric_.from(last))
        return last;
    const ArcChoices choices = hopsTowards(fabric_, healthyDistances_, node, last);
    return choices.isEmpty() ? ArcId() : balanced_.choose(node, last, choices);
}

DestinationRoutes::WalkEnd DestinationRoutes::walk(const FabricState& state, NodeId node, ArcId last,
                                                   std::vector<ArcId>& arcs) const {
    const auto first = std::ssize(arcs);
    for (;;) {
        const ArcId arc = entryOf(node, last);
        if (!arc.valid() || (arc != last && fabric_.isEndpoint(fabric_.to(arc))))
            return WalkEnd::Hole;
        if (!state.isAlive(arc))
            return WalkEnd::Failed;
        if (std::find(arcs.begin() + first, arcs.end(), arc) != arcs.end())
            return WalkEnd::Loop;
        arcs.push_back(arc);
        if (arc == last)
            return WalkEnd::Arrived;
        node = fabric_.to(arc);
    }
}

bool DestinationRoutes::crossSwitches(NodeId node, ArcId last, std::vector<ArcId>& arcs) const {
    // Each turn either ends on a whole path or comes one hop nearer, so there is no loop.
    for (bool hasMoved = false;; hasMoved = true) {
        const std::size_t kept = arcs.size();
        const WalkEnd end = walk(router_.state(), node, last, arcs);
        if (end == WalkEnd::Arrived || (end != WalkEnd::Failed && !hasMoved))
            return end == WalkEnd::Arrived;
        arcs.resize(kept);
        if (node == fabric_.from(last)) {
            arcs.push_back(last);
            return true;
        }
        const ArcChoices choices = hopsTowards(fabric_, router_.distances(), node, last);
        if (choices.isEmpty())
            return false;
        const ArcId entry = entryOf(node, last);
        arcs.push_back(choices.contains(entry) ? entry : balanced_.chooseInTurn(last, choices));
        node = fabric_.to(arcs.back());
    }
}

Access DestinationRoutes::appendPath(const Connection& connection, std::vector<ArcId>& arcs) const {
    const NodeId destination = connection.destination;
    const Access way = router_.access(connection.source, destination, connection.pxn);
    if (way.status != FlowStatus::Ok)
        return way;
    const DistanceTable& table = router_.distances();
    ArcChoices choices;
    const int links = findNextHops(router_.state(), table.to(destination), way.sender, destination, choices);
    const std::size_t start = arcs.size();
    arcs.push_back(pinnedOrInTurn(choices, pinnedArc(fabric_, way.sender, connection), connection));
    if (links == 1)
        return way;

    const NodeId entry = fabric_.to(arcs.back());
    choices.clear();
    for (const ArcId back : fabric_.arcsFrom(destination)) {
        if (router_.state().isAlive(reversed(back)) && !fabric_.isEndpoint(fabric_.to(back)) &&
            table.toSwitch(table.indexOf(fabric_.to(back))).from(table.indexOf(entry)) == links - 2)
            choices.push_back(back);
    }
    if (crossSwitches(entry, reversed(pinnedOrInTurn(choices, pinnedArc(fabric_, destination, connection), connection)),
                      arcs))
        return way;
    arcs.resize(start);
    return {};
}

TableFaults DestinationRoutes::findFaults() const {
    std::vector<ArcId> lasts;
    std::map<NodeId, double> portsUnder;
    for (const NodeId endpoint : fabric_.endpoints()) {
        for (const ArcId up : fabric_.arcsFrom(endpoint)) {
            if (!fabric_.isEndpoint(fabric_.to(up))) {
                lasts.push_back(reversed(up));
                ++portsUnder[fabric_.to(up)];
            }
        }
    }
    TableFaults faults;
    std::vector<ArcId> arcs;
    for (const ArcId last : lasts) {
        const Distances distances = healthyDistances_.toSwitch(healthyDistances_.indexOf(fabric_.from(last)));
        for (const auto& [tor, ports] : portsUnder) {
            const double pairs = ports - (tor == fabric_.from(last) ? 1 : 0);
            if (pairs == 0 || distances.from(healthyDistances_.indexOf(tor)) == Distances::unreachable)
                continue;
            arcs.clear();
            const WalkEnd end = walk(healthy_, tor, last, arcs);
            const auto gap = std::ranges::find_if(
                arcs, [&](ArcId arc) { return listedPort(fabric_.from(arc), last) == ForwardingTables::unknownPort; });
            if (end == WalkEnd::Arrived && gap == arcs.end())
                continue;
            TableFaults::Kind& kind = end == WalkEnd::Arrived ? faults.gaps
                                      : end == WalkEnd::Loop  ? faults.loops
                                                              : faults.holes;
            const NodeId at = end == WalkEnd::Arrived ? fabric_.from(*gap)
                              : arcs.empty()          ? tor
                                                      : fabric_.to(arcs.back());
            kind = {kind.pairs + pairs, at, fabric_.to(last)};
        }
    }
    return faults;
}

} // namespace closeup
