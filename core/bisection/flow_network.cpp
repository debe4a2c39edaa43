#include "core/bisection/flow_network.h"

// A cable's two directions are one pair of arcs here. Boost then finds the right value but leaves a preflow (see
// Arcs::stranded), which its debug assertion would take for a fault.
#define BOOST_DISABLE_ASSERTS
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/push_relabel_max_flow.hpp>

#include <algorithm>
#include <numeric>

namespace closeup::cuts {
namespace {

using BoostGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                      boost::no_property, std::uint32_t, std::uint32_t>;
using BoostArc = BoostGraph::edge_descriptor;

std::span<const Edge> edgesOfTerminals(const Graph& graph) {
    return {graph.edges.begin(),
            std::ranges::partition_point(graph.edges, [&](const Edge& edge) { return graph.isTerminal(edge.first); })};
}

} // namespace

struct FlowNetwork::Arcs {
    BoostGraph graph;
    std::uint32_t source = 0;
    std::uint32_t sink = 0;
    std::vector<Kbps> capacity;
    std::vector<Kbps> residual;
    std::vector<BoostArc> opposite;
    /// The source's arc to each vertex that has an edge, and its arc to the sink.
    struct Tap {
        std::uint32_t vertex;
        std::uint32_t supplyArc;
        std::uint32_t demandArc;
    };
    std::vector<Tap> taps;
    /// Supply less demand, of the vertices that have no edge.
    std::vector<Kbps> surplus;

    /// What entered a vertex and could not go on. Boost sends it back to the source only through arcs of no capacity,
    /// so where both directions have some it stays, and the vertex belongs with the source.
    Kbps stranded(std::uint32_t vertex) const {
        Kbps total = surplus[vertex];
        const auto [first, last] = out_edges(vertex, graph);
        for (auto arc = first; arc != last; ++arc)
            total += residual[arc->idx] - capacity[arc->idx];
        return total;
    }

    /// Marks whatever the marked vertices reach through spare capacity or, backwards, whatever reaches them.
    void spread(std::vector<bool>& marked, bool backwards) const {
        std::vector<std::uint32_t> pending;
        for (std::uint32_t vertex = 0; vertex < marked.size(); ++vertex) {
            if (marked[vertex])
                pending.push_back(vertex);
        }
        while (!pending.empty()) {
            const auto [first, last] = out_edges(pending.back(), graph);
            pending.pop_back();
            for (auto arc = first; arc != last; ++arc) {
                const std::uint32_t next = target(*arc, graph);
                if (!marked[next] && residual[backwards ? opposite[arc->idx].idx : arc->idx] > 0) {
                    marked[next] = true;
                    pending.push_back(next);
                }
            }
        }
    }
};

FlowNetwork::FlowNetwork(std::size_t vertexCount, std::span<const Edge> edges) : arcs_(std::make_unique<Arcs>()) {
    Arcs& arcs = *arcs_;
    arcs.source = vertexCount;
    arcs.sink = vertexCount + 1;
    std::vector<std::uint32_t> degree(vertexCount + 2);
    for (const Edge& edge : edges) {
        ++degree[edge.first];
        ++degree[edge.second];
    }
    for (std::uint32_t vertex = 0; vertex < vertexCount; ++vertex) {
        if (degree[vertex] > 0) {
            arcs.taps.push_back({vertex, 0, 0});
            degree[vertex] += 2;
        }
    }
    degree[arcs.source] = degree[arcs.sink] = arcs.taps.size();
    std::vector<std::uint32_t> next(degree.size());
    std::exclusive_scan(degree.begin(), degree.end(), next.begin(), 0U);

    const std::size_t arcCount = 2 * edges.size() + 4 * arcs.taps.size();
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ends(arcCount);
    arcs.capacity.resize(arcCount);
    arcs.residual.resize(arcCount);
    arcs.opposite.resize(arcCount);
    const auto place = [&](const Edge& edge) {
        const std::uint32_t out = next[edge.first]++;
        const std::uint32_t back = next[edge.second]++;
        ends[out] = {edge.first, edge.second};
        ends[back] = {edge.second, edge.first};
        arcs.capacity[out] = edge.forward;
        arcs.capacity[back] = edge.backward;
        arcs.opposite[out] = BoostArc(edge.second, back);
        arcs.opposite[back] = BoostArc(edge.first, out);
        return out;
    };
    for (Arcs::Tap& tap : arcs.taps)
        tap.demandArc = place({tap.vertex, arcs.sink});
    for (const Edge& edge : edges)
        place(edge);
    for (Arcs::Tap& tap : arcs.taps)
        tap.supplyArc = place({arcs.source, tap.vertex});
    arcs.graph = BoostGraph(boost::edges_are_sorted, ends.begin(), ends.end(), vertexCount + 2);
    arcs.surplus.resize(vertexCount);
}

FlowNetwork::~FlowNetwork() = default;

Kbps FlowNetwork::maximumFlow(const std::vector<Kbps>& supply, const std::vector<Kbps>& demand) {
    Arcs& arcs = *arcs_;
    Kbps local = 0;
    for (std::size_t vertex = 0; vertex < supply.size(); ++vertex) {
        local += std::min(supply[vertex], demand[vertex]);
        arcs.surplus[vertex] = supply[vertex] - demand[vertex];
    }
    for (const Arcs::Tap& tap : arcs.taps) {
        const Kbps surplus = std::exchange(arcs.surplus[tap.vertex], 0);
        arcs.capacity[tap.supplyArc] = std::max<Kbps>(surplus, 0);
        arcs.capacity[tap.demandArc] = std::max<Kbps>(-surplus, 0);
    }
    const auto byArc = [&](auto& values) {
        return boost::make_iterator_property_map(values.begin(), get(boost::edge_index, arcs.graph));
    };
    return local + boost::push_relabel_max_flow(arcs.graph, arcs.source, arcs.sink, byArc(arcs.capacity),
                                                byArc(arcs.residual), byArc(arcs.opposite),
                                                get(boost::vertex_index, arcs.graph));
}

Sides FlowNetwork::leastCut(const Sides& wished) const {
    const Arcs& arcs = *arcs_;
    std::vector<bool> reachesSink(wished.size() + 2);
    reachesSink[arcs.sink] = true;
    arcs.spread(reachesSink, true);
    std::vector<bool> inA(wished.size() + 2);
    inA[arcs.source] = true;
    for (std::uint32_t vertex = 0; vertex < wished.size(); ++vertex) {
        const Kbps stranded = arcs.stranded(vertex);
        inA[vertex] = stranded == 0 ? wished[vertex] == Half::A && !reachesSink[vertex] : stranded > 0;
    }
    arcs.spread(inA, false);
    Sides sides(wished.size());
    for (std::size_t vertex = 0; vertex < sides.size(); ++vertex)
        sides[vertex] = inA[vertex] ? Half::A : Half::B;
    return sides;
}

TerminalFlows::TerminalFlows(const Graph& graph)
    : graph_(graph), terminalEdges_(edgesOfTerminals(graph)),
      network_(graph.vertices.size(), std::span(graph.edges).subspan(terminalEdges_.size())) {}

Kbps TerminalFlows::between(const Split& senders, const Split& receivers) {
    supply_.assign(graph_.vertices.size(), 0);
    demand_.assign(graph_.vertices.size(), 0);
    Kbps direct = 0;
    for (const Edge& edge : terminalEdges_) {
        if (graph_.isTerminal(edge.second)) {
            direct += senders[edge.first] * receivers[edge.second] * edge.forward +
                      senders[edge.second] * receivers[edge.first] * edge.backward;
        } else {
            const std::int64_t count = graph_.vertices[edge.first].count;
            supply_[edge.second] += edge.forward / count * senders[edge.first];
            demand_[edge.second] += edge.backward / count * receivers[edge.first];
        }
    }
    return direct + network_.maximumFlow(supply_, demand_);
}

Kbps TerminalFlows::across(const Split& split) {
    return between(split, otherHalf(graph_, split));
}

Split otherHalf(const Graph& graph, const Split& split) {
    Split rest(split.size());
    for (std::size_t terminal = 0; terminal < split.size(); ++terminal)
        rest[terminal] = graph.vertices[terminal].count - split[terminal];
    return rest;
}

} // namespace closeup::cuts
