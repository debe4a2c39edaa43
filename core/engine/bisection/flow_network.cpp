#include "core/engine/bisection/flow_network.h"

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

/// After a whole solve, no vertex with an excess reaches one with a lack through spare capacity. Then the least cuts
/// are the sets that hold every excess and no lack, and that no spare capacity leaves.
struct FlowNetwork::Arcs {
    static constexpr std::uint32_t unreached = UINT32_MAX;

    /// The last two vertices are Boost's source and sink. Their arcs have capacity only while it runs.
    std::uint32_t source = 0;
    std::uint32_t sink = 0;
    std::vector<std::uint32_t> firstArc;
    std::vector<std::uint32_t> targets;
    std::vector<std::uint32_t> opposite;
    std::vector<Kbps> residual;
    /// The source's arc to each vertex that has an edge, and its arc to the sink.
    struct Tap {
        std::uint32_t vertex;
        std::uint32_t supplyArc;
        std::uint32_t demandArc;
    };
    std::vector<Tap> taps;
    /// Supply less demand; empty before the first solve.
    std::vector<Kbps> surplus;
    /// The surplus less what flows out. Below 0 it is a lack.
    std::vector<Kbps> excess;

    /// Boost wants the reverse of each arc to have no capacity, while a cable has some each way. So one direction is
    /// filled first, and the other may then undo that flow as well as carry its own. Filling towards lower
    /// numbers, which is mostly downwards, measured faster than the other way.
    void pushAndRelabel() {
        std::vector<std::pair<std::uint32_t, std::uint32_t>> ends(targets.size());
        std::vector<BoostArc> reverse(targets.size());
        for (std::size_t arc = 0; arc < targets.size(); ++arc) {
            const std::uint32_t from = targets[opposite[arc]];
            ends[arc] = {from, targets[arc]};
            reverse[arc] = BoostArc(targets[arc], opposite[arc]);
            if (from > targets[arc] && residual[arc] > 0 && residual[opposite[arc]] > 0) {
                excess[from] -= residual[arc];
                excess[targets[arc]] += residual[arc];
                residual[opposite[arc]] += residual[arc];
                residual[arc] = 0;
            }
        }
        std::vector<Kbps> capacity = residual;
        for (const Tap& tap : taps) {
            capacity[tap.supplyArc] = std::max<Kbps>(excess[tap.vertex], 0);
            capacity[tap.demandArc] = std::max<Kbps>(-excess[tap.vertex], 0);
        }
        BoostGraph graph(boost::edges_are_sorted, ends.begin(), ends.end(), sink + 1, ends.size());
        const auto byArc = [&](auto& values) {
            return boost::make_iterator_property_map(values.begin(), get(boost::edge_index, graph));
        };
        boost::push_relabel_max_flow(graph, source, sink, byArc(capacity), byArc(residual), byArc(reverse),
                                     get(boost::vertex_index, graph));
        for (const Tap& tap : taps) {
            excess[tap.vertex] = residual[tap.supplyArc] - residual[tap.demandArc];
            for (const std::uint32_t arc : {tap.supplyArc, tap.demandArc}) {
                residual[arc] = 0;
                residual[opposite[arc]] = 0;
            }
        }
    }

    /// The fewest arcs with spare capacity from the starts to each vertex or, backwards, from each vertex to them.
    /// If some vertices are `sought`, it stops once it has reached them all.
    template <class IsStart>
    std::vector<std::uint32_t> distances(bool backwards, const IsStart& isStart,
                                         std::span<const std::uint32_t> sought = {}) const {
        std::vector<std::uint32_t> distance(sink + 1, unreached);
        std::vector<std::uint32_t> queue;
        queue.reserve(source);
        for (std::uint32_t vertex = 0; vertex < source; ++vertex) {
            if (isStart(vertex)) {
                distance[vertex] = 0;
                queue.push_back(vertex);
            }
        }
        std::size_t found = 0;
        for (std::size_t next = 0; next < queue.size() && queue.size() < source; ++next) {
            while (found < sought.size() && distance[sought[found]] != unreached)
                ++found;
            if (found == sought.size() && found > 0)
                break;
            const std::uint32_t vertex = queue[next];
            for (std::uint32_t arc = firstArc[vertex], end = firstArc[vertex + 1]; arc < end; ++arc) {
                const std::uint32_t other = targets[arc];
                if (distance[other] == unreached && residual[backwards ? opposite[arc] : arc] > 0) {
                    distance[other] = distance[vertex] + 1;
                    queue.push_back(other);
                }
            }
        }
        return distance;
    }

    /// Moves as much along a path as its start has, its arcs take and its end lacks. Cuts it back to before the first
    /// arc that is then full.
    void augment(std::uint32_t start, std::vector<std::uint32_t>& path) {
        Kbps& lacking = excess[targets[path.back()]];
        Kbps moved = std::min(excess[start], -lacking);
        for (const std::uint32_t arc : path)
            moved = std::min(moved, residual[arc]);
        for (const std::uint32_t arc : path) {
            residual[arc] -= moved;
            residual[opposite[arc]] += moved;
        }
        excess[start] -= moved;
        lacking += moved;
        path.erase(std::ranges::find_if(path, [&](std::uint32_t arc) { return residual[arc] == 0; }), path.end());
    }

    /// Sends a vertex's excess down falling distances. A vertex that leads nowhere is struck out.
    void drain(std::uint32_t start, std::vector<std::uint32_t>& distance, std::vector<std::uint32_t>& nextArc,
               std::vector<std::uint32_t>& path) {
        path.clear();
        while (excess[start] > 0 && distance[start] != unreached) {
            const std::uint32_t vertex = path.empty() ? start : targets[path.back()];
            if (excess[vertex] < 0) {
                augment(start, path);
                continue;
            }
            const std::uint32_t end = firstArc[vertex + 1];
            std::uint32_t arc = distance[vertex] > 0 ? nextArc[vertex] : end;
            for (const std::uint32_t nearer = distance[vertex] - 1; arc < end; ++arc) {
                if (distance[targets[arc]] == nearer && residual[arc] > 0)
                    break;
            }
            nextArc[vertex] = arc;
            if (arc < end) {
                path.push_back(arc);
                continue;
            }
            distance[vertex] = unreached;
            if (!path.empty())
                path.pop_back();
        }
    }

    /// Dinic's method, from every excess to every lack at once, until no more than `bearableExcess` is left or can
    /// move.
    void repair(Kbps bearableExcess) {
        std::vector<std::uint32_t> senders;
        Kbps excessLeft = 0;
        for (std::uint32_t vertex = 0; vertex < source; ++vertex) {
            if (excess[vertex] > 0) {
                senders.push_back(vertex);
                excessLeft += excess[vertex];
            }
        }
        std::vector<std::uint32_t> path;
        while (!senders.empty() && excessLeft > bearableExcess) {
            std::vector<std::uint32_t> distance =
                distances(true, [&](std::uint32_t vertex) { return excess[vertex] < 0; }, senders);
            // One that reaches no lack now never will.
            std::erase_if(senders, [&](std::uint32_t vertex) { return distance[vertex] == unreached; });
            std::vector<std::uint32_t> nextArc = firstArc;
            for (const std::uint32_t vertex : senders) {
                excessLeft -= excess[vertex];
                drain(vertex, distance, nextArc, path);
                excessLeft += excess[vertex];
            }
            std::erase_if(senders, [&](std::uint32_t vertex) { return excess[vertex] == 0; });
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
    degree[arcs.source] = arcs.taps.size();
    degree[arcs.sink] = arcs.taps.size();
    arcs.firstArc.resize(degree.size() + 1);
    std::partial_sum(degree.begin(), degree.end(), arcs.firstArc.begin() + 1);
    std::vector<std::uint32_t> next = arcs.firstArc;
    arcs.targets.resize(next.back());
    arcs.opposite.resize(next.back());
    arcs.residual.resize(next.back());
    const auto place = [&](const Edge& edge) {
        const std::uint32_t out = next[edge.first]++;
        const std::uint32_t back = next[edge.second]++;
        arcs.targets[out] = edge.second;
        arcs.targets[back] = edge.first;
        arcs.residual[out] = edge.forward;
        arcs.residual[back] = edge.backward;
        arcs.opposite[out] = back;
        arcs.opposite[back] = out;
        return out;
    };
    for (Arcs::Tap& tap : arcs.taps)
        tap.demandArc = place({tap.vertex, arcs.sink});
    for (const Edge& edge : edges)
        place(edge);
    for (Arcs::Tap& tap : arcs.taps)
        tap.supplyArc = place({arcs.source, tap.vertex});
}

FlowNetwork::~FlowNetwork() = default;

Kbps FlowNetwork::maximumFlow(const std::vector<Kbps>& supply, const std::vector<Kbps>& demand, Kbps enough) {
    Arcs& arcs = *arcs_;
    const bool isFirst = arcs.surplus.empty();
    arcs.surplus.resize(arcs.source);
    arcs.excess.resize(arcs.source);
    for (std::size_t vertex = 0; vertex < arcs.source; ++vertex) {
        const Kbps surplus = supply[vertex] - demand[vertex];
        arcs.excess[vertex] += surplus - arcs.surplus[vertex];
        arcs.surplus[vertex] = surplus;
    }
    if (isFirst)
        arcs.pushAndRelabel();
    else
        arcs.repair(std::reduce(supply.begin(), supply.end()) - enough);
    Kbps flow = 0;
    for (std::size_t vertex = 0; vertex < arcs.source; ++vertex)
        flow += supply[vertex] - std::max<Kbps>(arcs.excess[vertex], 0);
    return flow;
}

Sides FlowNetwork::minCut(const Sides& wished) const {
    const Arcs& arcs = *arcs_;
    std::vector<std::uint32_t> toLack;
    if (std::ranges::count(wished, Half::A) > 0)
        toLack = arcs.distances(true, [&](std::uint32_t vertex) { return arcs.excess[vertex] < 0; });
    const std::vector<std::uint32_t> fromA = arcs.distances(false, [&](std::uint32_t vertex) {
        return arcs.excess[vertex] > 0 || (wished[vertex] == Half::A && toLack[vertex] == Arcs::unreached);
    });
    Sides sides(wished.size());
    for (std::size_t vertex = 0; vertex < sides.size(); ++vertex)
        sides[vertex] = fromA[vertex] != Arcs::unreached ? Half::A : Half::B;
    return sides;
}

TerminalFlows::TerminalFlows(const Graph& graph)
    : graph_(graph), terminalEdges_(edgesOfTerminals(graph)),
      network_(graph.vertices.size(), std::span(graph.edges).subspan(terminalEdges_.size())) {}

Kbps TerminalFlows::between(const Split& senders, const Split& receivers, Kbps enough) {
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
    return direct + network_.maximumFlow(supply_, demand_, enough - direct);
}

Kbps TerminalFlows::across(const Split& split, Kbps enough) {
    return between(split, otherHalf(graph_, split), enough);
}

Sides TerminalFlows::lastCut(const Split& split, Half wish) const {
    Sides sides = minCut(Sides(graph_.vertices.size(), wish));
    for (std::uint32_t terminal = 0; terminal < graph_.terminalCount; ++terminal)
        sides[terminal] = 2 * split[terminal] > graph_.vertices[terminal].count ? Half::A : Half::B;
    return sides;
}

Split otherHalf(const Graph& graph, const Split& split) {
    Split rest(split.size());
    for (std::size_t terminal = 0; terminal < split.size(); ++terminal)
        rest[terminal] = graph.vertices[terminal].count - split[terminal];
    return rest;
}

} // namespace closeup::cuts
