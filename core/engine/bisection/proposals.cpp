#include "core/engine/bisection/proposals.h"

#include "core/engine/bisection/balance.h"
#include "core/model/base/cancel.h"
#include "core/model/base/disjoint_sets.h"
#include "core/model/base/parallel.h"
#include "core/model/base/random.h"

#include <queue>

#include <array>
#include <map>
#include <numeric>

namespace closeup::cuts {
namespace {

/// The edges at each vertex, with the capacity of both directions added up.
class Neighbours {
public:
    struct Entry {
        std::uint32_t vertex;
        Kbps capacity;
    };

    Neighbours(std::size_t vertexCount, const std::vector<Edge>& edges)
        : first_(vertexCount + 1), entries_(2 * edges.size()) {
        for (const Edge& edge : edges) {
            ++first_[edge.first];
            ++first_[edge.second];
        }
        std::partial_sum(first_.begin(), first_.end(), first_.begin());
        for (std::size_t index = edges.size(); index-- > 0;) {
            const Edge& edge = edges[index];
            entries_[--first_[edge.first]] = {edge.second, edge.forward + edge.backward};
            entries_[--first_[edge.second]] = {edge.first, edge.forward + edge.backward};
        }
    }

    std::span<const Entry> of(std::uint32_t vertex) const {
        return {entries_.data() + first_[vertex], entries_.data() + first_[vertex + 1]};
    }

private:
    std::vector<std::size_t> first_;
    std::vector<Entry> entries_;
};

/// The connected components, each in breadth-first order, beginning with that of `start`.
std::vector<std::vector<std::uint32_t>> componentsFrom(const Graph& graph, std::uint32_t start) {
    const Neighbours neighbours(graph.vertices.size(), graph.edges);
    std::vector<bool> met(graph.vertices.size());
    std::vector<std::vector<std::uint32_t>> components;
    for (std::size_t offset = 0; offset < graph.terminalCount; ++offset) {
        const std::uint32_t root = (start + offset) % graph.terminalCount;
        if (met[root])
            continue;
        met[root] = true;
        std::vector<std::uint32_t> component{root};
        for (std::size_t next = 0; next < component.size(); ++next) {
            for (const Neighbours::Entry& entry : neighbours.of(component[next])) {
                if (!met[entry.vertex])
                    component.push_back(entry.vertex);
                met[entry.vertex] = true;
            }
        }
        components.push_back(std::move(component));
    }
    return components;
}

std::int64_t endpointsOnSideA(const std::vector<Vertex>& vertices, const Sides& sides) {
    std::int64_t total = 0;
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex)
        total += sides[vertex] == Half::A ? vertices[vertex].endpoints() : 0;
    return total;
}

/// One pass moves every vertex once, best gain first and from the heavier side, then keeps the best prefix.
class SwitchMover {
public:
    SwitchMover(const Graph& glued, std::int64_t target, double kbpsPerEndpoint)
        : graph_(glued), neighbours_(glued.vertices.size(), glued.edges), target_(target),
          kbpsPerEndpoint_(kbpsPerEndpoint) {}

    bool improve(Sides& sides) {
        begin(sides);
        std::int64_t excess = endpointsOnSideA(graph_.vertices, sides) - target_;
        // Unequal halves are made equal afterwards, at the price of cutting host links.
        const auto imbalanceCost = [&] { return kbpsPerEndpoint_ * static_cast<double>(std::abs(excess)); };
        double best = imbalanceCost();
        Kbps gained = 0;
        std::vector<std::uint32_t> moves;
        std::size_t kept = 0;
        while (const std::optional<std::uint32_t> vertex = takeNext(excess)) {
            excess += (sides[*vertex] == Half::A ? -1 : 1) * graph_.vertices[*vertex].endpoints();
            gained += gain_[*vertex];
            move(*vertex, sides);
            moves.push_back(*vertex);
            if (const double cost = imbalanceCost() - static_cast<double>(gained); cost < best) {
                best = cost;
                kept = moves.size();
            }
        }
        for (const std::uint32_t vertex : std::span(moves).subspan(kept))
            sides[vertex] = opposite(sides[vertex]);
        return kept > 0;
    }

private:
    using Queue = std::priority_queue<std::pair<Kbps, std::uint32_t>>;
    enum QueueIndex { OnSideA, OnSideB, Weightless, QueueCount };

    void enqueue(std::uint32_t vertex, const Sides& sides) {
        queuedGain_[vertex] = gain_[vertex];
        const QueueIndex bySide = sides[vertex] == Half::A ? OnSideA : OnSideB;
        queues_[graph_.vertices[vertex].endpoints() == 0 ? Weightless : bySide].emplace(gain_[vertex], vertex);
    }

    void begin(const Sides& sides) {
        queues_ = {};
        gain_.assign(sides.size(), 0);
        queuedGain_.resize(sides.size());
        moved_.assign(sides.size(), 0);
        for (std::uint32_t vertex = 0; vertex < sides.size(); ++vertex) {
            for (const Neighbours::Entry& entry : neighbours_.of(vertex))
                gain_[vertex] += sides[entry.vertex] == sides[vertex] ? -entry.capacity : entry.capacity;
            if (!neighbours_.of(vertex).empty() || graph_.vertices[vertex].endpoints() > 0)
                enqueue(vertex, sides);
        }
    }

    /// A vertex is queued anew when its gain rises, but when its gain falls, only once it has come to the top.
    void dropOutdated(Queue& queue) {
        while (!queue.empty()) {
            const auto [gain, vertex] = queue.top();
            if (moved_[vertex] == 0 && gain == gain_[vertex])
                return;
            queue.pop();
            if (moved_[vertex] == 0 && gain == queuedGain_[vertex]) {
                queuedGain_[vertex] = gain_[vertex];
                queue.emplace(gain_[vertex], vertex);
            }
        }
    }

    std::optional<std::uint32_t> takeNext(std::int64_t excess) {
        Queue* best = nullptr;
        for (const QueueIndex index : {Weightless, OnSideA, OnSideB}) {
            Queue& queue = queues_[index];
            dropOutdated(queue);
            const bool allowed = index == Weightless || (index == OnSideA ? excess >= 0 : excess <= 0);
            if (allowed && !queue.empty() && (best == nullptr || queue.top().first > best->top().first))
                best = &queue;
        }
        return best == nullptr ? std::nullopt : std::optional(best->top().second);
    }

    void move(std::uint32_t vertex, Sides& sides) {
        sides[vertex] = opposite(sides[vertex]);
        moved_[vertex] = 1;
        for (const Neighbours::Entry& entry : neighbours_.of(vertex)) {
            if (moved_[entry.vertex] != 0)
                continue;
            gain_[entry.vertex] += (sides[entry.vertex] == sides[vertex] ? -2 : 2) * entry.capacity;
            if (gain_[entry.vertex] > queuedGain_[entry.vertex])
                enqueue(entry.vertex, sides);
        }
    }

    const Graph& graph_;
    Neighbours neighbours_;
    std::int64_t target_;
    double kbpsPerEndpoint_;
    std::array<Queue, QueueCount> queues_;
    std::vector<Kbps> gain_;
    std::vector<Kbps> queuedGain_;
    std::vector<std::uint8_t> moved_;
};

/// The graph in which each terminal is a part of its home switch.
struct GluedGraph {
    explicit GluedGraph(const Graph& whole) : home(homeSwitches(whole)), terminalCount(whole.terminalCount) {
        const auto carrier = [&](std::uint32_t vertex) { return whole.isTerminal(vertex) ? home[vertex] : vertex; };
        graph.vertices.resize(whole.vertices.size());
        std::int64_t endpoints = 0;
        for (std::size_t terminal = 0; terminal < terminalCount; ++terminal) {
            graph.vertices[home[terminal]].size += whole.vertices[terminal].endpoints();
            endpoints += whole.vertices[terminal].endpoints();
        }
        Kbps hostCapacity = 0;
        graph.edges.reserve(whole.edges.size());
        for (const Edge& edge : whole.edges) {
            hostCapacity += whole.isTerminal(edge.first) ? edge.forward + edge.backward : 0;
            if (carrier(edge.first) != carrier(edge.second))
                graph.edges.push_back({carrier(edge.first), carrier(edge.second), edge.forward, edge.backward});
        }
        kbpsPerEndpoint = static_cast<double>(hostCapacity) / static_cast<double>(endpoints);
    }

    /// Improves the switches' sides, and gives each terminal that of its switch.
    Sides settled(Sides sides, std::int64_t target) const {
        constexpr int maxPasses = 8;
        SwitchMover mover(graph, target, kbpsPerEndpoint);
        for (int pass = 0; pass < maxPasses; ++pass) {
            if (!mover.improve(sides))
                break;
        }
        for (std::size_t terminal = 0; terminal < terminalCount; ++terminal)
            sides[terminal] = sides[home[terminal]];
        return sides;
    }

    std::vector<std::uint32_t> home;
    std::size_t terminalCount;
    Graph graph;
    double kbpsPerEndpoint = 0;
};

/// By vertex, the slice of the top tier that it is in: its piece of the two highest tiers. -1 for a lower vertex.
std::vector<int> topSlices(const Graph& graph) {
    const int topTier = std::ranges::max(graph.vertices, {}, &Vertex::tier).tier;
    DisjointSets pieces(graph.vertices.size());
    for (const Edge& edge : graph.edges) {
        if (std::min(graph.vertices[edge.first].tier, graph.vertices[edge.second].tier) >= topTier - 1)
            pieces.join(edge.first, edge.second);
    }
    std::map<std::size_t, int> numbers;
    std::vector<int> slices(graph.vertices.size(), -1);
    for (std::size_t vertex = 0; topTier >= coreTier && vertex < slices.size(); ++vertex) {
        if (graph.vertices[vertex].tier == topTier)
            slices[vertex] = numbers.try_emplace(pieces.find(vertex), numbers.size()).first->second;
    }
    return slices;
}

/// `held` has the side of each vertex that may not move.
WorstServed worstServedAround(const Graph& graph, const std::vector<std::optional<Half>>& held, std::int64_t target,
                              const std::stop_token& stop) {
    constexpr int maxRounds = 10;
    const std::size_t count = graph.vertices.size();
    std::vector<Kbps> unlimited(count, 1);
    for (const Edge& edge : graph.edges) {
        unlimited[edge.first] += edge.forward + edge.backward;
        unlimited[edge.second] += edge.forward + edge.backward;
    }
    std::vector<Kbps> supply(count);
    std::vector<Kbps> demand(count);
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        supply[vertex] = held[vertex] == Half::A ? unlimited[vertex] : 0;
        demand[vertex] = held[vertex] == Half::B ? unlimited[vertex] : 0;
    }
    struct Corner {
        Sides sides;
        std::int64_t endpoints = 0;
        Kbps capacity = 0;
    };
    FlowNetwork network(count, graph.edges);
    const Sides noWish(count, Half::B);
    Corner low{noWish};
    if (std::ranges::count(held, Half::A) > 0) {
        low.capacity = network.maximumFlow(supply, demand);
        low.sides = network.minCut(noWish);
        low.endpoints = endpointsOnSideA(graph.vertices, low.sides);
    }
    std::copy_n(unlimited.begin(), graph.terminalCount, supply.begin());
    Corner high{.sides = {}, .capacity = network.maximumFlow(supply, demand)};
    high.sides = network.minCut(noWish);
    high.endpoints = endpointsOnSideA(graph.vertices, high.sides);
    const std::int64_t allEndpoints = high.endpoints;
    for (int round = 0; round < maxRounds && low.endpoints < std::min(target, high.endpoints); ++round) {
        throwIfCancelled(stop);
        const Kbps rate = (high.capacity - low.capacity) / (high.endpoints - low.endpoints);
        for (std::size_t terminal = 0; terminal < graph.terminalCount; ++terminal)
            supply[terminal] = rate * graph.vertices[terminal].endpoints();
        const Kbps flow = network.maximumFlow(supply, demand);
        Corner corner{network.minCut(noWish)};
        corner.endpoints = endpointsOnSideA(graph.vertices, corner.sides);
        corner.capacity = flow - rate * (allEndpoints - corner.endpoints);
        if (corner.endpoints <= low.endpoints || corner.endpoints >= high.endpoints)
            break;
        Corner& replaced = corner.endpoints <= target ? low : high;
        replaced = std::move(corner);
    }
    return {std::move(low.sides), std::move(high.sides), high.endpoints == allEndpoints};
}

} // namespace

Ranking rankByComponents(const Graph& graph, std::int64_t target) {
    const auto components = componentsFrom(graph, 0);
    if (components.size() < 2)
        return {};
    // Terminals with no live link are components one by one, and cost nothing in either half.
    std::map<std::int64_t, std::vector<std::size_t>> wholeOfSize;
    std::map<std::int64_t, std::int64_t> countOfSize;
    for (std::size_t index = 0; index < components.size(); ++index) {
        if (components[index].size() == 1) {
            const Vertex& loose = graph.vertices[components[index].front()];
            countOfSize[loose.size] += loose.count;
            continue;
        }
        std::int64_t size = 0;
        for (const std::uint32_t vertex : components[index])
            size += graph.vertices[vertex].endpoints();
        wholeOfSize[size].push_back(index);
        ++countOfSize[size];
    }
    std::vector<Stock> stocks;
    stocks.reserve(countOfSize.size());
    for (const auto& [size, count] : countOfSize)
        stocks.push_back({size, count});
    std::vector<std::int64_t> taken = fillUpTo(stocks, target);
    Ranking ranking(graph.vertices.size());
    for (std::size_t stock = 0; stock < stocks.size(); ++stock) {
        for (const std::size_t index : wholeOfSize[stocks[stock].size]) {
            const double cost = taken[stock] > 0 ? -1 : 1;
            --taken[stock];
            for (const std::uint32_t vertex : components[index])
                ranking[vertex] = cost;
        }
    }
    ranking.resize(graph.terminalCount);
    return ranking;
}

Ranking rankByDistance(const Graph& graph, std::uint32_t start) {
    Ranking ranking(graph.terminalCount);
    double place = 0;
    for (const std::vector<std::uint32_t>& component : componentsFrom(graph, start)) {
        for (const std::uint32_t vertex : component) {
            if (graph.isTerminal(vertex))
                ranking[vertex] = place++;
        }
    }
    return ranking;
}

Ranking rankByCut(const Graph& graph, const Sides& sides) {
    Ranking ranking(graph.terminalCount);
    for (const Edge& edge : graph.edges) {
        if (graph.isTerminal(edge.first))
            ranking[edge.first] += static_cast<double>(sides[edge.second] == Half::B ? edge.forward : -edge.backward);
        if (graph.isTerminal(edge.second))
            ranking[edge.second] += static_cast<double>(sides[edge.first] == Half::B ? edge.backward : -edge.forward);
    }
    for (std::size_t terminal = 0; terminal < ranking.size(); ++terminal)
        ranking[terminal] /= static_cast<double>(graph.vertices[terminal].endpoints());
    return ranking;
}

// If every endpoint offers the same rate, a least cut encloses just those that the fabric cannot carry at that rate.
// The sets grow with the rate, and are the corners of the lower convex hull of cut capacity against size. The chord
// between two corners gives the rate at which to look for one between them.
WorstServed findWorstServed(const Graph& graph, int sinkTier, std::int64_t target, const std::stop_token& stop) {
    std::vector<std::optional<Half>> held(graph.vertices.size());
    for (std::size_t vertex = 0; vertex < held.size(); ++vertex) {
        if (graph.vertices[vertex].tier >= sinkTier)
            held[vertex] = Half::B;
    }
    return worstServedAround(graph, held, target, stop);
}

std::vector<Sides> cutsBetweenSlices(const Graph& graph, std::int64_t target, std::size_t maxWays,
                                     const std::stop_token& stop) {
    const std::vector<int> slices = topSlices(graph);
    const int count = std::ranges::max(slices) + 1;
    if (count == 0)
        return {};
    const bool triesAll = count < 32 && (std::size_t{1} << static_cast<unsigned>(count)) <= maxWays + 2;
    const std::size_t ways = triesAll ? (std::size_t{1} << static_cast<unsigned>(count)) - 2 : maxWays;
    std::vector<Sides> found(2 * ways);
    parallelFor(ways, [&](std::size_t way) {
        const std::uint64_t onSideA = triesAll ? way + 1 : mixBits(way + 1);
        std::vector<std::optional<Half>> held(slices.size());
        for (std::size_t vertex = 0; vertex < held.size(); ++vertex) {
            if (slices[vertex] >= 0)
                held[vertex] = (onSideA >> (slices[vertex] % 64U) & 1U) != 0 ? Half::A : Half::B;
        }
        const WorstServed worst = worstServedAround(graph, held, target, stop);
        parallelFor(2, [&](std::size_t side) {
            found[2 * way + side] = moveSwitches(graph, side == 0 ? worst.smaller : worst.larger, target);
        });
    });
    return found;
}

std::vector<std::uint32_t> homeSwitches(const Graph& graph) {
    std::vector<std::uint32_t> home(graph.terminalCount);
    std::iota(home.begin(), home.end(), 0);
    std::vector<Kbps> max(graph.terminalCount);
    for (const Edge& edge : graph.edges) {
        if (graph.isTerminal(edge.first) && !graph.isTerminal(edge.second) && edge.forward > max[edge.first]) {
            max[edge.first] = edge.forward;
            home[edge.first] = edge.second;
        }
    }
    return home;
}

Sides moveSwitches(const Graph& graph, const Sides& sides, std::int64_t target) {
    const GluedGraph glued(graph);
    std::vector<std::int64_t> leadOfA(graph.vertices.size());
    for (std::size_t terminal = 0; terminal < graph.terminalCount; ++terminal)
        leadOfA[glued.home[terminal]] += (sides[terminal] == Half::A ? 1 : -1) * graph.vertices[terminal].endpoints();
    Sides moved = sides;
    for (std::size_t vertex = 0; vertex < moved.size(); ++vertex) {
        if (leadOfA[vertex] != 0)
            moved[vertex] = leadOfA[vertex] > 0 ? Half::A : Half::B;
    }
    return glued.settled(std::move(moved), target);
}

} // namespace closeup::cuts
