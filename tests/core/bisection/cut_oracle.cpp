#include "tests/core/bisection/cut_oracle.h"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

namespace closeup::test {
namespace {

std::vector<std::vector<NodeId>> wholeServers(const Fabric& fabric) {
    std::map<Element, std::vector<NodeId>> byServer;
    for (const NodeId endpoint : fabric.endpoints()) {
        const UnitId server = fabric.serverOf(endpoint);
        byServer[server.valid() ? Element(server) : Element(endpoint)].push_back(endpoint);
    }
    std::vector<std::vector<NodeId>> servers;
    servers.reserve(byServer.size());
    for (const auto& [server, endpoints] : byServer)
        servers.push_back(endpoints);
    return servers;
}

using SpareMatrix = std::vector<std::vector<cuts::Kbps>>;

/// Marks all that spare capacity reaches from a vertex. If that is the last vertex, it moves one unit there.
bool sendOneUnit(SpareMatrix& spare, std::size_t from, std::vector<bool>& reached) {
    reached[from] = true;
    for (std::size_t to = 0; to < spare.size(); ++to) {
        if (spare[from][to] > 0 && !reached[to] && (to + 1 == spare.size() || sendOneUnit(spare, to, reached))) {
            --spare[from][to];
            ++spare[to][from];
            return true;
        }
    }
    return false;
}

} // namespace

PlainFlow plainFlow(const std::vector<cuts::Edge>& edges, const std::vector<cuts::Kbps>& supply,
                    const std::vector<cuts::Kbps>& demand, const cuts::Sides& wished) {
    const std::size_t source = supply.size();
    const std::size_t sink = source + 1;
    SpareMatrix spare(sink + 1, std::vector<cuts::Kbps>(sink + 1));
    for (const cuts::Edge& edge : edges) {
        spare[edge.first][edge.second] += edge.forward;
        spare[edge.second][edge.first] += edge.backward;
    }
    for (std::size_t vertex = 0; vertex < source; ++vertex) {
        spare[source][vertex] = supply[vertex];
        spare[vertex][sink] = demand[vertex];
    }
    PlainFlow flow;
    std::vector<bool> inA(spare.size());
    for (; sendOneUnit(spare, source, inA); ++flow.value)
        inA.assign(spare.size(), false);
    // A wish is granted, with all that the vertex reaches, unless that is the sink.
    for (std::size_t vertex = 0; vertex < source; ++vertex) {
        SpareMatrix trial = spare;
        std::vector<bool> widened = inA;
        if (wished[vertex] == Half::A && !sendOneUnit(trial, vertex, widened))
            inA = widened;
    }
    for (std::size_t vertex = 0; vertex < source; ++vertex)
        flow.sides.push_back(inA[vertex] ? Half::A : Half::B);
    return flow;
}

double plainMaxFlowGbps(const FabricState& state, const std::vector<NodeId>& senders,
                        const std::vector<NodeId>& receivers) {
    const Fabric& fabric = state.fabric();
    IdVector<ArcId, double> spare = state.capacitiesGbps();
    IdVector<NodeId, bool> receives(fabric.nodeCount());
    for (const NodeId receiver : receivers)
        receives[receiver] = true;
    for (double total = 0;;) {
        IdVector<NodeId, ArcId> cameBy(fabric.nodeCount());
        std::vector<NodeId> queue = senders;
        NodeId reached;
        for (std::size_t next = 0; next < queue.size() && !reached.valid(); ++next) {
            for (const ArcId arc : fabric.arcsFrom(queue[next])) {
                const NodeId to = fabric.to(arc);
                if (spare[arc] <= 0 || cameBy[to].valid() || (fabric.isEndpoint(to) && !receives[to]))
                    continue;
                cameBy[to] = arc;
                queue.push_back(to);
                reached = receives[to] ? to : reached;
            }
        }
        if (!reached.valid())
            return total;
        double pushed = std::numeric_limits<double>::infinity();
        for (ArcId arc = cameBy[reached]; arc.valid(); arc = cameBy[fabric.from(arc)])
            pushed = std::min(pushed, spare[arc]);
        for (ArcId arc = cameBy[reached]; arc.valid(); arc = cameBy[fabric.from(arc)]) {
            spare[arc] -= pushed;
            spare[reversed(arc)] += pushed;
        }
        total += pushed;
    }
}

double bisectionByEverySplitGbps(const FabricState& state) {
    const auto servers = wholeServers(state.fabric());
    std::pair<std::size_t, double> min{SIZE_MAX, 0};
    for (std::uint32_t inA = 0; inA < 1U << servers.size(); ++inA) {
        std::vector<NodeId> senders;
        std::vector<NodeId> receivers;
        for (std::size_t server = 0; server < servers.size(); ++server) {
            std::vector<NodeId>& half = (inA >> server & 1U) != 0 ? senders : receivers;
            half.insert(half.end(), servers[server].begin(), servers[server].end());
        }
        const std::size_t gap = std::max(senders.size(), receivers.size()) - std::min(senders.size(), receivers.size());
        if (gap <= min.first && (gap <= 1 || servers.size() < state.fabric().endpointCount()))
            min = std::min(min, {gap, plainMaxFlowGbps(state, senders, receivers)});
    }
    return min.second;
}

double bisectionByEveryCutGbps(const FabricState& state) {
    const Fabric& fabric = state.fabric();
    const auto servers = wholeServers(fabric);
    double min = std::numeric_limits<double>::infinity();
    std::vector<double> extraInA(servers.size());
    for (std::uint32_t sides = 0; sides < 1U << fabric.switchCount(); ++sides) {
        const auto inA = [&](NodeId node) { return (sides >> (node.value - fabric.endpointCount()) & 1U) != 0; };
        double total = 0;
        for (const NodeId node : fabric.switches()) {
            for (const ArcId arc : inA(node) ? fabric.arcsFrom(node) : std::span<const ArcId>())
                total += fabric.isEndpoint(fabric.to(arc)) || !inA(fabric.to(arc)) ? state.capacityGbps(arc) : 0;
        }
        for (std::size_t server = 0; server < servers.size(); ++server) {
            extraInA[server] = 0;
            for (const NodeId endpoint : servers[server]) {
                for (const ArcId arc : fabric.arcsFrom(endpoint))
                    extraInA[server] +=
                        inA(fabric.to(arc)) ? -state.capacityGbps(reversed(arc)) : state.capacityGbps(arc);
            }
        }
        std::ranges::sort(extraInA);
        for (const std::size_t count : {servers.size() / 2, (servers.size() + 1) / 2})
            min = std::min(min, std::accumulate(extraInA.data(), extraInA.data() + count, total));
    }
    return min;
}

} // namespace closeup::test
