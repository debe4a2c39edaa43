#include "core/routing/router.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/routing/distances.h"
#include "core/traffic/spec.h"

#include <QVarLengthArray>

#include <algorithm>
#include <functional>
#include <map>

namespace closeup {
namespace {

using ArcChoices = QVarLengthArray<ArcId, 128>;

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
    QVarLengthArray<const SwitchPort*, 128> choices(std::ssize(ports));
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

/// The arcs from a node that begin a shortest path, and the length of that path; 0 if there is none.
int findNextHops(const FabricState& state, const Distances& distances, NodeId node, NodeId destination,
                 ArcChoices& choices) {
    int shortest = 0;
    for (const ArcId arc : state.fabric().arcsFrom(node)) {
        const int links = linksVia(state, distances, arc, destination);
        if (links == 0 || (shortest > 0 && links > shortest))
            continue;
        if (links < shortest)
            choices.clear();
        shortest = links;
        choices.push_back(arc);
    }
    return shortest;
}

} // namespace

/// The connected parts of the healthy fabric's switches.
struct Router::Islands {
    IdVector<NodeId, NodeId> root;
    bool parted = false;
};

Router::Router(FabricState state, const RoutingSettings& settings, std::uint64_t seed)
    : state_(std::move(state)), settings_(settings), seed_(seed), distances_(std::make_unique<DistanceTable>(state_)) {
    requireInRange(Text::tr("the number of queue pairs"), settings.queuePairs, 1, mostQueuePairs, true);
}

Router::~Router() = default;

const Router::Islands& Router::islands() const {
    std::call_once(islandsFound_, [&] {
        islands_ = std::make_unique<Islands>();
        IdVector<NodeId, NodeId>& root = islands_->root;
        root.resize(fabric().nodeCount());
        int count = 0;
        for (const NodeId start : fabric().switches()) {
            if (root[start].valid())
                continue;
            ++count;
            root[start] = start;
            for (std::vector<NodeId> pending{start}; !pending.empty();) {
                const NodeId node = pending.back();
                pending.pop_back();
                for (const ArcId arc : fabric().arcsFrom(node)) {
                    const NodeId next = fabric().to(arc);
                    if (!root[next].valid() && !fabric().isEndpoint(next))
                        pending.push_back(next);
                    root[next] = start;
                }
            }
        }
        islands_->parted = count > 1 || std::ranges::any_of(root, [](NodeId id) { return !id.valid(); });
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
    for (const NodeId neighbour : fabric().members(fabric().serverOf(source))) {
        if (fabric().isEndpoint(neighbour) && fabric().node(neighbour).rail == rail)
            return distanceLinks(neighbour, destination) > 0 ? neighbour : NodeId();
    }
    return {};
}

NodeId Router::nearestNeighbour(NodeId source, NodeId destination) const {
    NodeId nearest;
    int shortest = 0;
    for (const NodeId neighbour : fabric().members(fabric().serverOf(source))) {
        const int links = fabric().isEndpoint(neighbour) ? distanceLinks(neighbour, destination) : 0;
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
    const UnitId server = fabric().serverOf(source);
    const bool hasNvlink = server.valid() && fabric().traits().nvlinkGbps > 0;
    if (hasNvlink && server == fabric().serverOf(destination))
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

[[gnu::flatten]] Access Router::appendHashedPath(const Connection& connection, std::vector<ArcId>& arcs) const {
    const NodeId destination = connection.destination;
    const std::uint64_t hash =
        combineHash(combineHash(seed_, (std::uint64_t{connection.source.value} << 32U) | destination.value),
                    (std::uint64_t{connection.repeat} << 32U) | connection.queuePair);
    // Most flows join endpoints of different servers with one link each, and have no choice at either end.
    const Attachment& from = distances_->attachmentOf(connection.source);
    const Attachment& to = distances_->attachmentOf(destination);
    const bool areApart = from.server != to.server || (!from.server.valid() && connection.source != destination);
    if (from.up.valid() && to.up.valid() && areApart && !connection.pxn && !settings_.pxn) {
        const Distances distances = distances_->toDestination(to.destination);
        if (const int hops = distances.from(from.above); hops != Distances::unreachable) {
            arcs.push_back(from.up);
            crossSwitches(*distances_, distances, from.above, hops, hash, settings_.hashing, arcs);
            arcs.push_back(reversed(to.up));
            return {FlowStatus::Ok, connection.source};
        }
    }
    return appendAnyHashedPath(connection, hash, arcs);
}

[[gnu::noinline]] Access Router::appendAnyHashedPath(const Connection& connection, std::uint64_t hash,
                                                     std::vector<ArcId>& arcs) const {
    const NodeId destination = connection.destination;
    const Access way = access(connection.source, destination, connection.pxn);
    if (way.status != FlowStatus::Ok)
        return way;
    const Distances distances = distances_->to(destination);
    ArcChoices choices;
    const int links = findNextHops(state_, distances, way.sender, destination, choices);
    const std::span<const ArcId> own = fabric().arcsFrom(way.sender);
    const bool isPinned = connection.firstLink != anyLink && connection.firstLink < own.size() &&
                          choices.contains(own[connection.firstLink]);
    arcs.push_back(isPinned ? own[connection.firstLink]
                            : chooseArc(choices, saltedHash(hash, way.sender), settings_.hashing));
    if (links == 1)
        return way;
    crossSwitches(*distances_, distances, distances_->indexOf(fabric().to(arcs.back())), links - 2, hash,
                  settings_.hashing, arcs);
    const NodeId node = fabric().to(arcs.back());
    choices.clear();
    for (const ArcId back : fabric().arcsFrom(destination)) {
        if (fabric().to(back) == node && state_.isAlive(reversed(back)))
            choices.push_back(reversed(back));
    }
    arcs.push_back(chooseArc(choices, saltedHash(hash, node), settings_.hashing));
    return way;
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
