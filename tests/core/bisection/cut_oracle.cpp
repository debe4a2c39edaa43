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

} // namespace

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
    std::pair<std::size_t, double> least{SIZE_MAX, 0};
    for (std::uint32_t inA = 0; inA < 1U << servers.size(); ++inA) {
        std::vector<NodeId> senders;
        std::vector<NodeId> receivers;
        for (std::size_t server = 0; server < servers.size(); ++server) {
            std::vector<NodeId>& half = (inA >> server & 1U) != 0 ? senders : receivers;
            half.insert(half.end(), servers[server].begin(), servers[server].end());
        }
        const std::size_t gap = std::max(senders.size(), receivers.size()) - std::min(senders.size(), receivers.size());
        if (gap <= least.first && (gap <= 1 || servers.size() < state.fabric().endpointCount()))
            least = std::min(least, {gap, plainMaxFlowGbps(state, senders, receivers)});
    }
    return least.second;
}

double bisectionByEveryCutGbps(const FabricState& state) {
    const Fabric& fabric = state.fabric();
    const auto servers = wholeServers(fabric);
    double least = std::numeric_limits<double>::infinity();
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
            least = std::min(least, std::accumulate(extraInA.data(), extraInA.data() + count, total));
    }
    return least;
}

} // namespace closeup::test
