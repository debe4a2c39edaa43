// Two reductions, both exact for maximum flow.
//
// Twins: vertices with the same capacity to and from every other vertex. Some least cut has all twin switches on one
// side, and of twin terminals it matters only how many are on each side.
//
// Equitable classes: switches that have the same capacity to and from every class, where each class of terminals
// stands alone. Averaging a flow over such classes keeps it feasible, so nothing is lost by merging them. Colour
// refinement finds the coarsest such classes.
//
// Both compare 64-bit hashes rather than lists of neighbours.
#include "core/engine/bisection/reduced_graph.h"

#include "core/model/base/random.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <unordered_map>

namespace closeup::cuts {
namespace {

/// Refinement takes about as many rounds as the graph's diameter, and a long chain has nothing to merge.
constexpr int maxRefinementRounds = 32;

/// Classes are numbered in the order of their first members.
struct Partition {
    std::vector<std::uint32_t> classOf;
    std::size_t classCount = 0;
};

Partition partitionBy(const std::vector<std::uint64_t>& colours) {
    Partition partition;
    partition.classOf.reserve(colours.size());
    std::unordered_map<std::uint64_t, std::uint32_t> classOfColour;
    for (std::size_t vertex = 0; vertex < colours.size(); ++vertex) {
        const bool repeats = vertex > 0 && colours[vertex] == colours[vertex - 1];
        partition.classOf.push_back(
            repeats ? partition.classOf.back()
                    : classOfColour.try_emplace(colours[vertex], classOfColour.size()).first->second);
    }
    partition.classCount = classOfColour.size();
    return partition;
}

Kbps toKbps(double gbps) {
    // A link that is alive, however slow, must not round to a dead one.
    return gbps > 0 ? std::max<Kbps>(1, static_cast<Kbps>((2 * gbps * kbpsPerGbps + 1) / 2)) : 0;
}

/// A vertex for each terminal and switch and an edge for each live link, parallel ones not yet joined.
Reduction unreduced(const FabricState& state, const Terminals& terminals) {
    const Fabric& fabric = state.fabric();
    Reduction whole;
    Graph& graph = whole.graph;
    graph.vertices = terminals.vertices;
    graph.terminalCount = graph.vertices.size();
    whole.vertexOf.assign(terminals.ofEndpoint.begin(), terminals.ofEndpoint.end());
    for (const NodeId id : fabric.switches()) {
        whole.vertexOf.add(graph.vertices.size());
        graph.vertices.push_back({.tier = fabric.node(id).tier, .container = fabric.node(id).unit});
    }
    graph.edges.reserve(fabric.linkCount());
    for (const LinkId link : fabric.links()) {
        const ArcId up = upArc(link);
        const Edge edge{whole.vertexOf[fabric.from(up)], whole.vertexOf[fabric.to(up)], toKbps(state.capacityGbps(up)),
                        toKbps(state.capacityGbps(reversed(up)))};
        if (edge.first != edge.second && edge.forward + edge.backward > 0)
            graph.edges.push_back(edge);
    }
    return whole;
}

std::uint64_t labelColour(const Vertex& vertex) {
    return combineHash(combineHash(vertex.size, vertex.tier), vertex.container.value);
}

Partition twins(const Graph& graph, bool terminalsInterchangeable) {
    std::vector<std::uint64_t> identities(graph.vertices.size());
    for (std::size_t vertex = 0; vertex < identities.size(); ++vertex)
        identities[vertex] = mixBits(vertex + 1);
    std::vector<std::uint64_t> colours = surroundings(graph, identities);
    for (std::size_t vertex = 0; vertex < colours.size(); ++vertex) {
        const bool alone = graph.isTerminal(vertex) && !terminalsInterchangeable;
        colours[vertex] = alone ? identities[vertex] : colours[vertex] + labelColour(graph.vertices[vertex]);
    }
    // What crosses a cable between two terminals depends on which of their twins are in each half, not on how many.
    for (const Edge& edge : graph.edges) {
        if (graph.isTerminal(edge.first) && graph.isTerminal(edge.second)) {
            colours[edge.first] = identities[edge.first];
            colours[edge.second] = identities[edge.second];
        }
    }
    return partitionBy(colours);
}

Partition equitableClasses(const Graph& graph) {
    std::vector<std::uint64_t> colours(graph.vertices.size());
    for (std::size_t vertex = 0; vertex < colours.size(); ++vertex)
        colours[vertex] = graph.isTerminal(vertex) ? mixBits(vertex + 1) : labelColour(graph.vertices[vertex]);
    std::size_t classCount = 0;
    for (int round = 0; round < maxRefinementRounds; ++round) {
        Partition partition = partitionBy(colours);
        if (partition.classCount == classCount || partition.classCount == colours.size())
            return partition;
        classCount = partition.classCount;
        const std::vector<std::uint64_t> around = surroundings(graph, colours);
        for (std::size_t vertex = 0; vertex < colours.size(); ++vertex)
            colours[vertex] = combineHash(colours[vertex], around[vertex]);
    }
    std::iota(colours.begin(), colours.end(), 0);
    return partitionBy(colours);
}

/// By counting, which keeps the order of equals.
std::vector<Edge> sortedByEnd(const std::vector<Edge>& edges, std::uint32_t Edge::* end, std::size_t vertexCount) {
    std::vector<std::uint32_t> next(vertexCount + 1);
    for (const Edge& edge : edges)
        ++next[edge.*end + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<Edge> sorted(edges.size());
    for (const Edge& edge : edges)
        sorted[next[edge.*end]++] = edge;
    return sorted;
}

void joinParallel(std::vector<Edge>& edges, std::size_t vertexCount) {
    const auto ends = [](const Edge& edge) { return std::pair(edge.first, edge.second); };
    if (!std::ranges::is_sorted(edges, {}, ends))
        edges = sortedByEnd(sortedByEnd(edges, &Edge::second, vertexCount), &Edge::first, vertexCount);
    std::size_t kept = 0;
    for (const Edge& edge : edges) {
        if (kept > 0 && edges[kept - 1].first == edge.first && edges[kept - 1].second == edge.second) {
            edges[kept - 1].forward += edge.forward;
            edges[kept - 1].backward += edge.backward;
        } else {
            edges[kept++] = edge;
        }
    }
    edges.resize(kept);
}

/// Members of a class have equal capacities to each other class, so the edges of the first stand for them all.
Graph merged(const Graph& graph, const Partition& partition) {
    Graph result;
    result.edges.reserve(graph.edges.size());
    std::vector<std::uint32_t> firstMember;
    std::vector<std::int64_t> members(partition.classCount);
    for (std::size_t vertex = 0; vertex < graph.vertices.size(); ++vertex) {
        const std::uint32_t into = partition.classOf[vertex];
        ++members[into];
        if (members[into] > 1) {
            result.vertices[into].count += graph.vertices[vertex].count;
            continue;
        }
        firstMember.push_back(vertex);
        result.vertices.push_back(graph.vertices[vertex]);
        result.terminalCount += graph.isTerminal(vertex) ? 1 : 0;
    }
    for (const Edge& edge : graph.edges) {
        const std::uint32_t near = partition.classOf[edge.first];
        const std::uint32_t far = partition.classOf[edge.second];
        if (near < far && firstMember[near] == edge.first)
            result.edges.push_back({near, far, members[near] * edge.forward, members[near] * edge.backward});
        else if (far < near && firstMember[far] == edge.second)
            result.edges.push_back({far, near, members[far] * edge.backward, members[far] * edge.forward});
    }
    joinParallel(result.edges, result.vertices.size());
    return result;
}

void rankDepthFirst(const Fabric& fabric, UnitId unit, IdVector<UnitId, std::uint32_t>& rank, std::uint32_t& next) {
    for (const UnitId child : fabric.children(unit)) {
        rank[child] = next++;
        rankDepthFirst(fabric, child, rank, next);
    }
}

} // namespace

bool Graph::isSymmetric() const {
    return std::ranges::all_of(edges, [](const Edge& edge) { return edge.forward == edge.backward; });
}

std::vector<std::uint64_t> surroundings(const Graph& graph, const std::vector<std::uint64_t>& colours) {
    constexpr int halfOfTheBits = 32;
    // Linear in the capacities, so that two cables of 100 look like one of 200.
    const auto term = [&](std::uint32_t neighbour, Kbps out, Kbps in) {
        return colours[neighbour] * static_cast<std::uint64_t>(out) +
               std::rotl(colours[neighbour], halfOfTheBits) * static_cast<std::uint64_t>(in);
    };
    std::vector<std::uint64_t> sums(colours.size());
    for (const Edge& edge : graph.edges) {
        sums[edge.first] += term(edge.second, edge.forward, edge.backward);
        sums[edge.second] += term(edge.first, edge.backward, edge.forward);
    }
    return sums;
}

Terminals serverTerminals(const Fabric& fabric) {
    constexpr std::uint32_t unseen = UINT32_MAX;
    std::vector<Vertex> found;
    Terminals terminals;
    IdVector<UnitId, std::uint32_t> terminalOfServer(fabric.unitCount(), unseen);
    for (const NodeId endpoint : fabric.endpoints()) {
        const UnitId server = fabric.serverOf(endpoint);
        std::uint32_t lone = unseen;
        std::uint32_t& terminal = server.valid() ? terminalOfServer[server] : lone;
        if (terminal == unseen) {
            terminal = found.size();
            found.push_back({.container = server.valid() ? fabric.unit(server).parent : fabric.node(endpoint).unit});
        }
        ++found[terminal].size;
        terminals.ofEndpoint.push_back(terminal);
    }

    IdVector<UnitId, std::uint32_t> rank(fabric.unitCount());
    std::uint32_t nextRank = 0;
    rankDepthFirst(fabric, {}, rank, nextRank);
    const auto rankOf = [&](std::uint32_t terminal) {
        return found[terminal].container.valid() ? rank[found[terminal].container] : nextRank;
    };
    std::vector<std::uint32_t> order(found.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, rankOf);
    std::vector<std::uint32_t> place(found.size());
    for (const std::uint32_t terminal : order) {
        place[terminal] = terminals.vertices.size();
        terminals.vertices.push_back(found[terminal]);
    }
    for (std::uint32_t& terminal : terminals.ofEndpoint)
        terminal = place[terminal];
    return terminals;
}

Reduction reduce(const FabricState& state, const Terminals& terminals) {
    Reduction reduction = unreduced(state, terminals);
    const Partition twinClasses = twins(reduction.graph, terminals.interchangeable);
    const Graph withoutTwins = merged(reduction.graph, twinClasses);
    const Partition equitable = equitableClasses(withoutTwins);
    reduction.graph = merged(withoutTwins, equitable);
    for (std::uint32_t& vertex : reduction.vertexOf)
        vertex = equitable.classOf[twinClasses.classOf[vertex]];
    std::vector<std::int64_t> met(reduction.graph.terminalCount);
    for (std::size_t terminal = 0; terminal < terminals.vertices.size(); ++terminal) {
        std::int64_t& place = met[twinClasses.classOf[terminal]];
        reduction.placeInVertex.push_back(place);
        ++place;
    }
    return reduction;
}

IdVector<NodeId, std::uint32_t> exchangeLabels(const FabricState& state) {
    Reduction whole = unreduced(state, serverTerminals(state.fabric()));
    const std::vector<std::uint32_t> classOf = twins(whole.graph, true).classOf;
    // In an unbroken run of twins, the first may give its class its place in the order. The others are alike.
    std::vector<std::uint32_t> labels(classOf.size());
    for (std::size_t vertex = 0; vertex < labels.size(); ++vertex) {
        const bool deepInRun =
            vertex >= 2 && classOf[vertex] == classOf[vertex - 1] && classOf[vertex] == classOf[vertex - 2];
        labels[vertex] = deepInRun ? labels[vertex - 1] : vertex;
    }
    for (std::uint32_t& vertex : whole.vertexOf)
        vertex = labels[vertex];
    return std::move(whole.vertexOf);
}

} // namespace closeup::cuts
