#include "core/engine/routing/hashing.h"

#include "core/engine/routing/distances.h"
#include "core/engine/routing/router.h"
#include "core/model/base/random.h"

#include <algorithm>
#include <functional>

namespace closeup {
namespace {

/// Resilient hashing gives each connection a fixed random order of preference over a node's ports, and takes the
/// first that lies on a shortest live path. So it is uniform, and a path changes only if it broke. The order begins
/// with a few random probes, which find an uplink quickly, and goes on by highest random weight.
constexpr int probes = 4;
constexpr std::uint64_t goldenRatioBits = 0x9e3779b97f4a7c15ULL;

/// Each node's own salt keeps its choice independent of those before it.
std::uint64_t saltedHash(std::uint64_t connectionHash, NodeId node) {
    return mixBits(connectionHash + node.value * goldenRatioBits);
}

/// `arcOf` gives the arc of a choice.
template <class Choices, class ArcOf = std::identity>
auto chooseArc(const Choices& choices, std::uint64_t hash, Hashing hashing, const ArcOf& arcOf = {}) {
    if (choices.size() == 1)
        return choices.front();
    if (hashing == Hashing::Modulo)
        return choices.begin()[hash % choices.size()];
    auto best = choices.front();
    std::uint64_t bestWeight = 0;
    for (const auto choice : choices) {
        const std::uint64_t weight = mixBits(hash ^ (std::invoke(arcOf, choice).value * goldenRatioBits));
        best = weight >= bestWeight ? choice : best;
        bestWeight = std::max(weight, bestWeight);
    }
    return best;
}

const SwitchPort* choosePort(std::span<const SwitchPort> ports, const std::uint64_t* nearer, std::uint64_t bit,
                             std::uint64_t hash, Hashing hashing) {
    if (hashing == Hashing::Resilient) {
        for (int probe = 1; probe <= probes; ++probe) {
            const SwitchPort& port = ports[((mixBits(hash + probe) >> 32U) * ports.size()) >> 32U];
            if ((nearer[port.target] & bit) != 0)
                return &port;
        }
    }
    QVarLengthArray<const SwitchPort*, usualPortCount> choices(std::ssize(ports));
    const SwitchPort** next = choices.data();
    // With no branch, since which ports qualify cannot be foreseen.
#pragma GCC unroll 4
    for (const SwitchPort& port : ports) {
        *next = &port;
        next += (nearer[port.target] & bit) != 0 ? 1 : 0;
    }
    return chooseArc(std::span(choices.data(), next), hash, hashing, &SwitchPort::arc);
}

/// Appends the arcs from a switch that is some hops from a destination's own switches to one of those.
void crossSwitches(const DistanceTable& table, const Distances& distances, SwitchIndex node, int hops,
                   std::uint64_t hash, Hashing hashing, std::vector<ArcId>& arcs) {
    for (; hops > 0; --hops) {
        const SwitchPort* port = choosePort(table.ports(node), distances.level(hops - 1), distances.bit,
                                            saltedHash(hash, table.nodeOf(node)), hashing);
        arcs.push_back(port->arc);
        node = port->target;
    }
}

[[gnu::noinline]] Access appendAnyHashedPath(const Router& router, const Connection& connection, std::uint64_t hash,
                                             std::vector<ArcId>& arcs) {
    const Fabric& fabric = router.fabric();
    const DistanceTable& table = router.distances();
    const Hashing hashing = router.settings().hashing;
    const NodeId destination = connection.destination;
    const Access way = router.access(connection.source, destination, connection.pxn);
    if (way.status != FlowStatus::Ok)
        return way;
    const Distances distances = table.to(destination);
    ArcChoices choices;
    const int links = findNextHops(router.state(), distances, way.sender, destination, choices);
    const ArcId first = pinnedArc(fabric, way.sender, connection);
    arcs.push_back(choices.contains(first) ? first : chooseArc(choices, saltedHash(hash, way.sender), hashing));
    if (links == 1)
        return way;
    const SwitchIndex entry = table.indexOf(fabric.to(arcs.back()));
    if (const ArcId back = pinnedArc(fabric, destination, connection);
        back.valid() && router.state().isAlive(reversed(back)) && !fabric.isEndpoint(fabric.to(back))) {
        if (const Distances toLast = table.toSwitch(table.indexOf(fabric.to(back))); toLast.from(entry) == links - 2) {
            crossSwitches(table, toLast, entry, links - 2, hash, hashing, arcs);
            arcs.push_back(reversed(back));
            return way;
        }
    }
    crossSwitches(table, distances, entry, links - 2, hash, hashing, arcs);
    const NodeId node = fabric.to(arcs.back());
    choices.clear();
    for (const ArcId back : fabric.arcsFrom(destination)) {
        if (fabric.to(back) == node && router.state().isAlive(reversed(back)))
            choices.push_back(reversed(back));
    }
    arcs.push_back(chooseArc(choices, saltedHash(hash, node), hashing));
    return way;
}

} // namespace

[[gnu::flatten]] Access appendHashedPath(const Router& router, const Connection& connection, std::vector<ArcId>& arcs) {
    const DistanceTable& table = router.distances();
    const Hashing hashing = router.settings().hashing;
    const NodeId destination = connection.destination;
    const std::uint64_t hash =
        combineHash(combineHash(router.seed(), (std::uint64_t{connection.source.value} << 32U) | destination.value),
                    (std::uint64_t{connection.repeat} << 32U) | connection.queuePair);
    // Most flows join endpoints that share no NVLink, have one link each, and so have no choice at either end.
    const Attachment& from = table.attachmentOf(connection.source);
    const Attachment& to = table.attachmentOf(destination);
    const bool areApart = from.domain != to.domain || (!from.domain.valid() && connection.source != destination);
    if (from.up.valid() && to.up.valid() && areApart && !connection.pxn && !router.settings().pxn) {
        const Distances distances = table.toDestination(to.destination);
        if (const int hops = distances.from(from.above); hops != Distances::unreachable) {
            arcs.push_back(from.up);
            crossSwitches(table, distances, from.above, hops, hash, hashing, arcs);
            arcs.push_back(reversed(to.up));
            return {FlowStatus::Ok, connection.source};
        }
    }
    return appendAnyHashedPath(router, connection, hash, arcs);
}

} // namespace closeup
