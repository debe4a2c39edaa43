// Two flows that fit whatever the halves are. Both take each edge at its slower direction.
//
// Through hubs. Every endpoint sends upwards at once, and f(e, h) of it ends at a switch h from which nothing leads
// higher. Half A can send its part of that up, and half B can take its part down the same edges in the other direction.
// So h passes at least the lesser of their two sums, which is no less than the sum of the lowest f(e, h) of one half.
// This is tight for a Clos fabric with light damage.
//
// Between all pairs (Leighton's argument). If every endpoint can send r to every other at once, the pairs from A to B
// carry r |A| |B|. This is tight for a torus, and for sites with little between them.

#include "core/engine/bisection/lower_bound.h"

#include "core/model/base/cancel.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <ranges>
#include <span>

namespace closeup::cuts {
namespace {

struct Way {
    std::uint32_t to = 0;
    /// Twice the edge's index, plus 1 against its direction.
    std::uint32_t arc = 0;
    double kbps = 0;
};

using Ways = std::vector<std::vector<Way>>;

template <class Keeps>
Ways waysOf(const Graph& graph, const Keeps& keeps) {
    Ways ways(graph.vertices.size());
    for (std::uint32_t index = 0; index < graph.edges.size(); ++index) {
        const Edge& edge = graph.edges[index];
        const auto kbps = static_cast<double>(std::min(edge.forward, edge.backward));
        if (kbps > 0 && keeps(edge.first, edge.second))
            ways[edge.first].push_back({edge.second, 2 * index, kbps});
        if (kbps > 0 && keeps(edge.second, edge.first))
            ways[edge.second].push_back({edge.first, 2 * index + 1, kbps});
    }
    return ways;
}

double totalKbps(const std::vector<Way>& ways) {
    return std::accumulate(ways.begin(), ways.end(), 0.0, [](double sum, const Way& way) { return sum + way.kbps; });
}

/// `kbps` is that of each class of terminals as a whole.
double lowestHalfKbps(const Graph& graph, const std::vector<double>& kbps, std::int64_t half) {
    std::vector<std::pair<double, std::int64_t>> classes;
    classes.reserve(graph.terminalCount);
    for (std::uint32_t terminal = 0; terminal < graph.terminalCount; ++terminal) {
        const std::int64_t endpoints = graph.vertices[terminal].endpoints();
        classes.emplace_back(kbps[terminal] / static_cast<double>(endpoints), endpoints);
    }
    std::ranges::sort(classes);
    double sum = 0;
    for (const auto& [each, endpoints] : classes) {
        const std::int64_t taken = std::min(endpoints, half);
        sum += each * static_cast<double>(taken);
        half -= taken;
    }
    return sum;
}

double throughHubsKbps(const Graph& graph, std::int64_t half, std::size_t maxEdges, const std::stop_token& stop) {
    const auto tierOf = [&](std::uint32_t vertex) { return graph.vertices[vertex].tier; };
    const Ways up = waysOf(graph, [&](std::uint32_t from, std::uint32_t to) { return tierOf(from) < tierOf(to); });
    std::vector<std::uint32_t> upwards(graph.vertices.size());
    std::iota(upwards.begin(), upwards.end(), 0);
    std::ranges::stable_sort(upwards, {}, tierOf);

    // A way takes `scale` times its capacity of each unit that its vertex receives; a terminal fills its ways.
    std::vector<double> receivedKbps(upwards.size());
    std::vector<double> scale(upwards.size(), 1);
    std::vector<std::uint32_t> hubs;
    for (const std::uint32_t vertex : upwards) {
        const bool isSwitch = !graph.isTerminal(vertex);
        if (isSwitch && up[vertex].empty())
            hubs.push_back(vertex);
        else if (isSwitch)
            scale[vertex] = 1 / std::max(receivedKbps[vertex], totalKbps(up[vertex]));
        for (const Way& way : up[vertex])
            receivedKbps[way.to] += way.kbps * (isSwitch ? scale[vertex] * receivedKbps[vertex] : 1);
    }
    if (hubs.size() * (graph.edges.size() + upwards.size()) > maxEdges)
        return 0;
    double sum = 0;
    std::vector<double> reaching(upwards.size());
    for (const std::uint32_t hub : hubs) {
        throwIfCancelled(stop);
        for (const std::uint32_t vertex : upwards | std::views::reverse) {
            double share = 0;
            for (const Way& way : up[vertex])
                share += way.kbps * reaching[way.to];
            reaching[vertex] = vertex == hub ? 1 : share * scale[vertex];
        }
        sum += lowestHalfKbps(graph, reaching, half);
    }
    return sum;
}

/// Adds the load of one unit from every endpoint to each of one class, over the shortest paths and by their capacity.
/// Returns whether all can reach it.
bool loadTowards(const Graph& graph, const Ways& ways, std::uint32_t target, std::vector<double>& loads) {
    constexpr int unseen = -1;
    const auto relays = [&](std::uint32_t vertex) { return vertex == target || !graph.isTerminal(vertex); };
    std::vector<int> hops(ways.size(), unseen);
    std::vector<std::uint32_t> met{target};
    hops[target] = 0;
    for (std::size_t next = 0; next < met.size(); ++next) {
        for (const Way& way : ways[met[next]]) {
            if (relays(met[next]) && hops[way.to] == unseen) {
                hops[way.to] = hops[met[next]] + 1;
                met.push_back(way.to);
            }
        }
    }
    if (std::ranges::count(std::span(hops).first(graph.terminalCount), unseen) > 0)
        return false;
    const Vertex& own = graph.vertices[target];
    const auto receivers = static_cast<double>(own.endpoints());
    std::vector<double> carried(ways.size());
    for (auto vertex = met.rbegin(); *vertex != target; ++vertex) {
        const auto isNearer = [&](const Way& way) { return relays(way.to) && hops[way.to] == hops[*vertex] - 1; };
        double nearerKbps = 0;
        for (const Way& way : ways[*vertex])
            nearerKbps += isNearer(way) ? way.kbps : 0;
        const double sent = carried[*vertex] + receivers * static_cast<double>(graph.vertices[*vertex].endpoints());
        for (const Way& way : ways[*vertex]) {
            const double part = isNearer(way) ? sent * way.kbps / nearerKbps : 0;
            loads[way.arc] += part;
            carried[way.to] += part;
        }
    }
    // The terminals of the class reach each other through their switches.
    const double ownKbps = totalKbps(ways[target]);
    for (const Way& way : ways[target]) {
        const double part = own.count > 1 ? receivers * receivers * way.kbps / ownKbps : 0;
        loads[way.arc] += part;
        loads[way.arc ^ 1U] += part;
    }
    return true;
}

double betweenAllPairsKbps(const Graph& graph, std::int64_t half, std::size_t maxEdges, const std::stop_token& stop) {
    constexpr std::size_t visitsOfEdge = 6;
    if (graph.terminalCount * (visitsOfEdge * graph.edges.size() + graph.vertices.size()) > maxEdges)
        return 0;
    const Ways ways = waysOf(graph, [](std::uint32_t, std::uint32_t) { return true; });
    std::vector<double> loads(2 * graph.edges.size());
    std::int64_t endpoints = 0;
    for (std::uint32_t target = 0; target < graph.terminalCount; ++target) {
        throwIfCancelled(stop);
        endpoints += graph.vertices[target].endpoints();
        if (!loadTowards(graph, ways, target, loads))
            return 0;
    }
    double highestLoad = 0;
    for (const std::vector<Way>& own : ways) {
        for (const Way& way : own)
            highestLoad = std::max(highestLoad, loads[way.arc] / way.kbps);
    }
    return highestLoad > 0 ? static_cast<double>(half * (endpoints - half)) / highestLoad : 0;
}

/// What betweenAllPairsKbps cannot pass, since each endpoint's own links carry its flows to all other terminals.
double allPairsCeilingKbps(const Graph& graph, std::int64_t half) {
    std::vector<double> ownKbps(graph.vertices.size());
    for (const Edge& edge : graph.edges) {
        for (const std::uint32_t end : {edge.first, edge.second})
            ownKbps[end] += static_cast<double>(std::min(edge.forward, edge.backward));
    }
    const auto terminals = std::span(graph.vertices).first(graph.terminalCount);
    std::int64_t endpoints = 0;
    for (const Vertex& terminal : terminals)
        endpoints += terminal.endpoints();
    double pairKbps = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < terminals.size(); ++index) {
        const std::int64_t pairs = terminals[index].endpoints() * (endpoints - terminals[index].size);
        pairKbps = std::min(pairKbps, ownKbps[index] / static_cast<double>(std::max<std::int64_t>(pairs, 1)));
    }
    return pairKbps * static_cast<double>(half * (endpoints - half));
}

} // namespace

double provenFlowKbps(const Graph& graph, std::int64_t smallerHalf, std::size_t maxEdges, Kbps enough,
                      const std::stop_token& stop) {
    const double throughHubs = throughHubsKbps(graph, smallerHalf, maxEdges, stop);
    return meetsBound(enough, throughHubs) || throughHubs >= allPairsCeilingKbps(graph, smallerHalf)
               ? throughHubs
               : std::max(throughHubs, betweenAllPairsKbps(graph, smallerHalf, maxEdges, stop));
}

} // namespace closeup::cuts
