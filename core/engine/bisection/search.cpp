// Minimises maxflow(A, B) over balanced splits (A, B) of the terminals, which is NP-hard. Every figure is the true
// maximum flow of a real split, so the lowest is an upper bound. It is exact where every split can be tried.
//
// The order of the steps matters only for ties, where the first split stands: the tidy ones come first.
#include "core/engine/bisection/search.h"

#include "core/engine/bisection/balance.h"
#include "core/engine/bisection/lower_bound.h"
#include "core/engine/bisection/proposals.h"
#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"
#include "core/model/base/random.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace closeup::cuts {
namespace {

/// Effort is counted in edges of the graphs solved, never in time, so that the result is the same on every machine.
constexpr std::size_t edgesForEverySplit = 400'000;
constexpr std::size_t edgesForExchanges = 120'000;
constexpr std::size_t edgesForFlips = 100'000;
constexpr std::size_t edgesForSlices = 16'000;
constexpr std::size_t fewestExchanges = 4;
/// Up to this many endpoints every split is tried, whatever it costs.
constexpr std::int64_t endpointsAlwaysExact = 12;
constexpr std::size_t maxSplitsListed = std::size_t{1} << endpointsAlwaysExact;
/// Capacities are whole numbers, so a smaller gain is rounding.
constexpr double minGainKbps = 0.5;

/// Classes of terminals that change sides together.
using Cluster = std::vector<std::uint32_t>;
using Level = std::vector<Cluster>;

/// A half grown outwards from one terminal, and what becomes of it when switches are moved across its cut.
struct GrownHalf {
    Ranking byDistance;
    Split split;
    Kbps flow = 0;
    Split afterMoves;
};

/// From a few starts, the more the smaller the graph. It has a flow network of its own, so it may run beside a search.
std::vector<GrownHalf> growHalves(const Graph& graph, const Balance& balance, std::int64_t target,
                                  const std::stop_token& stop) {
    constexpr std::size_t edgesForStarts = 8'000;
    constexpr std::size_t maxStarts = 12;
    const std::size_t starts =
        std::clamp<std::size_t>(edgesForStarts / (graph.edges.size() + 1), 1, std::min(maxStarts, graph.terminalCount));
    TerminalFlows flows(graph);
    std::vector<GrownHalf> halves;
    for (std::size_t start = 0; start < starts; ++start) {
        throwIfCancelled(stop);
        const Ranking byDistance = rankByDistance(graph, start * graph.terminalCount / starts);
        const Split split = balance.cheapest(byDistance, target);
        if (std::ranges::find(halves, split, &GrownHalf::split) != halves.end())
            continue;
        const Kbps flow = flows.across(split);
        const Sides moved = moveSwitches(graph, flows.lastCut(split, Half::B), target);
        halves.push_back({byDistance, split, flow, balance.cheapest(rankByCut(graph, moved), target)});
    }
    return halves;
}

std::vector<Level> clusterLevels(const Graph& graph, const Fabric& fabric) {
    std::vector<Level> levels;
    const auto addLevel = [&](const auto& clusterOf) {
        std::map<std::uint32_t, Cluster> clusters;
        for (std::uint32_t terminal = 0; terminal < graph.terminalCount; ++terminal)
            clusters[clusterOf(terminal)].push_back(terminal);
        Level level;
        for (auto& [key, cluster] : clusters)
            level.push_back(std::move(cluster));
        if (level.size() > 1 && (levels.empty() || level != levels.back()))
            levels.push_back(std::move(level));
    };
    for (const UnitKind kind : {UnitKind::Pod, UnitKind::Block, UnitKind::Group}) {
        addLevel(
            [&](std::uint32_t terminal) { return fabric.enclosing(graph.vertices[terminal].container, kind).value; });
    }
    const std::vector<std::uint32_t> home = homeSwitches(graph);
    addLevel([&](std::uint32_t terminal) { return home[terminal]; });
    return levels;
}

/// The search for one size of half A.
class Search {
public:
    Search(const Graph& graph, TerminalFlows& flows, const Balance& balance, const std::vector<Level>& levels,
           std::int64_t target, const std::stop_token& stop)
        : graph_(graph), balance_(balance), levels_(levels), target_(target), stop_(stop), flows_(flows),
          order_(graph.terminalCount),
          exchangesLeft_(std::max(fewestExchanges, edgesForExchanges / (graph.edges.size() + 1))) {
        std::iota(order_.begin(), order_.end(), 0);
    }

    const LowestSplit& best() const { return best_; }

    void followHierarchy() {
        measure(balance_.cheapest(order_, target_));
        exchangeClusters();
    }

    void tryEvery(const std::vector<Split>& splits) {
        for (const Split& split : splits)
            lowersBest(split);
    }

    void explore() {
        Kbps alongHierarchy = 0;
        std::vector<GrownHalf> grown;
        std::vector<WorstServed> damage;
        parallelFor(3, [&](std::size_t task) {
            if (task == 0) {
                followHierarchy();
                alongHierarchy = best_.flow;
                descend(best_.split);
                if (const Ranking components = rankByComponents(graph_, target_); !components.empty())
                    descend(balance_.cheapest(components, target_));
            } else if (task == 1) {
                grown = growHalves(graph_, balance_, target_, stop_);
            } else {
                damage = findDamage();
            }
        });
        for (const GrownHalf& half : grown)
            adopt(half);
        for (const WorstServed& worst : damage)
            gather(worst);
        if (best_.flow < alongHierarchy) {
            const Kbps before = best_.flow;
            exchangeClusters();
            if (best_.flow < before)
                descend(best_.split);
        }
        flipSwitches();
        divideSlices();
    }

    void improve(const Split& split) { descend(split); }

private:
    /// Most of a flow's time goes on its last drops, which do not matter once it is known to be no lower.
    bool lowersBest(const Split& split) {
        const Kbps before = best_.flow;
        return measure(split, before) < before;
    }

    Kbps measure(const Split& split, Kbps enough = neverEnough) {
        throwIfCancelled(stop_);
        const Kbps flow = flows_.across(split, enough);
        if (flow < best_.flow)
            best_ = {split, flow};
        return flow;
    }

    /// Alternates the best cut for the halves with the best halves for the cut, for as long as the flow falls.
    void descend(Split split) {
        if (best_.flow == 0 || descended_.contains(split))
            return;
        descended_.insert(split);
        const Kbps flow = measure(split);
        Split next;
        double maxSaved = minGainKbps;
        for (const Half wish : {Half::B, Half::A}) {
            const Ranking cost = rankByCut(graph_, flows_.lastCut(split, wish));
            Split candidate = balance_.cheapest(cost, target_);
            double saved = 0;
            for (std::size_t terminal = 0; terminal < split.size(); ++terminal)
                saved += cost[terminal] *
                         static_cast<double>((split[terminal] - candidate[terminal]) * graph_.vertices[terminal].size);
            if (saved > maxSaved) {
                maxSaved = saved;
                next = std::move(candidate);
            }
        }
        if (!next.empty() && flow > 0 && descended_.size() < maxDescents)
            descend(std::move(next));
    }

    void adopt(const GrownHalf& grown) {
        if (grown.flow < best_.flow) {
            best_ = {grown.split, grown.flow};
            order_ = grown.byDistance;
        }
        descend(grown.afterMoves);
    }

    /// From the top tier down, for as long as a tier tells few endpoints apart. It reads nothing that other steps
    /// change.
    std::vector<WorstServed> findDamage() const {
        std::vector<WorstServed> damage;
        int tier = std::ranges::max(graph_.vertices, {}, &Vertex::tier).tier;
        for (; tier > endpointTier && (damage.empty() || damage.back().largerIsAll); --tier)
            damage.push_back(findWorstServed(graph_, tier, target_, stop_));
        return damage;
    }

    void gather(const WorstServed& worst) {
        Ranking ranking = order_;
        for (std::size_t terminal = 0; terminal < ranking.size(); ++terminal) {
            const int outside = (worst.smaller[terminal] == Half::B) + (worst.larger[terminal] == Half::B);
            ranking[terminal] += static_cast<double>(outside * ranking.size());
        }
        descend(balance_.cheapest(ranking, target_));
        descend(balance_.cheapest(rankByCut(graph_, worst.larger), target_));
    }

    /// The capacity of the cut that has the switches on these sides, and the halves that suit them best.
    double capacityWithBestHalves(const Sides& sides) const {
        const Ranking cost = rankByCut(graph_, sides);
        const Split split = balance_.cheapest(cost, target_);
        double total = 0;
        for (std::size_t terminal = 0; terminal < split.size(); ++terminal)
            total += cost[terminal] * static_cast<double>(split[terminal] * graph_.vertices[terminal].size);
        const auto inA = [&](std::uint32_t vertex) { return !graph_.isTerminal(vertex) && sides[vertex] == Half::A; };
        for (const Edge& edge : graph_.edges) {
            if (inA(edge.first) != inA(edge.second))
                total += static_cast<double>(inA(edge.first) ? edge.forward : edge.backward);
        }
        return total;
    }

    /// Walks from a cut by always flipping the switch that costs least, uphill too, and never the same one twice.
    void walkFrom(Sides sides, std::size_t steps) {
        std::vector<bool> flipped(sides.size());
        for (; steps > 0 && best_.flow > 0; --steps) {
            throwIfCancelled(stop_);
            std::pair<double, std::size_t> min{std::numeric_limits<double>::infinity(), 0};
            for (std::size_t vertex = graph_.terminalCount; vertex < sides.size(); ++vertex) {
                if (flipped[vertex])
                    continue;
                sides[vertex] = opposite(sides[vertex]);
                min = std::min(min, {capacityWithBestHalves(sides), vertex});
                sides[vertex] = opposite(sides[vertex]);
            }
            flipped[min.second] = true;
            sides[min.second] = opposite(sides[min.second]);
            if (min.first < static_cast<double>(best_.flow) - minGainKbps)
                descend(balance_.cheapest(rankByCut(graph_, sides), target_));
        }
    }

    /// Thorough where there are few switches, and left out where there are many.
    void flipSwitches() {
        const std::size_t switches = graph_.vertices.size() - graph_.terminalCount;
        constexpr std::size_t walks = 3;
        const std::size_t steps = std::min(switches, edgesForFlips / (walks * switches * graph_.edges.size() + 1));
        if (steps == 0)
            return;
        walkFrom(Sides(graph_.vertices.size(), Half::B), steps);
        for (const Half wish : {Half::B, Half::A}) {
            const Split split = best_.split;
            measure(split);
            walkFrom(flows_.lastCut(split, wish), steps);
        }
    }

    /// Under heavy damage the lowest cut tends to have whole slices of the core on one side, which no single move
    /// reaches. This is left out on a large graph, and where the proven bound shows that there is next to nothing to
    /// win.
    void divideSlices() {
        constexpr std::size_t maxWays = 30;
        constexpr std::size_t edgesForBound = 200'000;
        constexpr double nearly = 0.99;
        const std::size_t ways = std::min(maxWays, edgesForSlices / (graph_.edges.size() + 1));
        const auto nearlyBest = static_cast<Kbps>(nearly * static_cast<double>(best_.flow));
        if (ways == 0 || meetsBound(nearlyBest, provenFlowKbps(graph_, balance_.targets().front(), edgesForBound,
                                                               nearlyBest, stop_)))
            return;
        for (const Sides& sides : cutsBetweenSlices(graph_, target_, ways, stop_)) {
            if (const Split split = balance_.cheapest(rankByCut(graph_, sides), target_); lowersBest(split))
                descend(split);
        }
    }

    /// Colours that are equal for terminals which look alike from where they stand in the best split.
    std::vector<std::uint64_t> appearances() const {
        constexpr int radius = 6;
        std::vector<std::uint64_t> colours;
        colours.reserve(graph_.vertices.size());
        for (std::uint32_t vertex = 0; vertex < graph_.vertices.size(); ++vertex)
            colours.push_back(
                combineHash(graph_.vertices[vertex].endpoints(), graph_.isTerminal(vertex) ? best_.split[vertex] : 0));
        for (int round = 0; round < radius; ++round) {
            const std::vector<std::uint64_t> around = surroundings(graph_, colours);
            for (std::size_t vertex = 0; vertex < colours.size(); ++vertex)
                colours[vertex] = combineHash(colours[vertex], around[vertex]);
        }
        return colours;
    }

    Split exchanged(const Split& split, const Cluster& leaving, const Cluster& joining) const {
        // The others rank from -1, if wholly in half A, to 0.
        constexpr double rankedFirst = -2;
        constexpr double rankedLast = 1;
        Ranking ranking(split.size());
        for (std::size_t terminal = 0; terminal < split.size(); ++terminal)
            ranking[terminal] =
                -static_cast<double>(split[terminal]) / static_cast<double>(graph_.vertices[terminal].count);
        for (const std::uint32_t terminal : leaving)
            ranking[terminal] = rankedLast;
        for (const std::uint32_t terminal : joining)
            ranking[terminal] = rankedFirst;
        return balance_.cheapest(ranking, target_);
    }

    /// Tries a cluster of half A against one of half B, once for each two appearances, until one lowers the flow.
    bool exchangeAt(const Level& level) {
        const std::vector<std::uint64_t> colours = appearances();
        std::set<std::uint64_t> seen;
        std::vector<const Cluster*> inA;
        std::vector<const Cluster*> inB;
        for (const Cluster& cluster : level) {
            std::uint64_t colour = 0;
            std::int64_t leadOfA = 0;
            for (const std::uint32_t terminal : cluster) {
                const Vertex& vertex = graph_.vertices[terminal];
                colour += colours[terminal];
                leadOfA += (2 * best_.split[terminal] - vertex.count) * vertex.size;
            }
            if (seen.insert(colour).second)
                (leadOfA > 0 ? inA : inB).push_back(&cluster);
        }
        const LowestSplit start = best_;
        for (const Cluster* joining : inB) {
            for (const Cluster* leaving : inA) {
                if (exchangesLeft_ == 0)
                    return false;
                --exchangesLeft_;
                if (lowersBest(exchanged(start.split, *leaving, *joining)))
                    return true;
            }
        }
        return false;
    }

    void exchangeClusters() {
        // Half the effort is kept for the split that the other steps end with.
        const std::size_t reserve = descended_.empty() ? exchangesLeft_ / 2 : 0;
        exchangesLeft_ -= reserve;
        for (const Level& level : levels_) {
            while (best_.flow > 0 && exchangesLeft_ > 0 && exchangeAt(level)) {
            }
        }
        exchangesLeft_ += reserve;
    }

    static constexpr std::size_t maxDescents = 64;

    const Graph& graph_;
    const Balance& balance_;
    const std::vector<Level>& levels_;
    std::int64_t target_;
    const std::stop_token& stop_;
    TerminalFlows& flows_;
    /// An order that keeps neighbours together: the hierarchy's, unless the cables show a better one.
    Ranking order_;
    std::size_t exchangesLeft_;
    std::set<Split> descended_;
    LowestSplit best_;
};

LowestSplit searchOneWay(TerminalFlows& flows, const Fabric& fabric, const std::stop_token& stop) {
    const Graph& graph = flows.graph();
    const Balance balance(graph);
    const bool tiny = balance.targets().front() + balance.targets().back() <= endpointsAlwaysExact;
    const std::size_t affordable = std::min(edgesForEverySplit / (graph.edges.size() + 1), maxSplitsListed);
    const auto every = balance.everySplit(tiny ? maxSplitsListed : affordable);
    const std::vector<Level> levels = clusterLevels(graph, fabric);
    LowestSplit lowest;
    for (const std::int64_t target : balance.targets()) {
        Search search(graph, flows, balance, levels, target, stop);
        if (every)
            search.followHierarchy();
        else
            search.explore();
        if (every && target == balance.targets().back())
            search.tryEvery(*every);
        if (search.best().flow < lowest.flow)
            lowest = search.best();
    }
    lowest.exact = every.has_value() || lowest.flow == 0;
    return lowest;
}

} // namespace

LowestSplit searchSplits(TerminalFlows& flows, const Fabric& fabric, const std::stop_token& stop) {
    const Graph& graph = flows.graph();
    if (graph.terminalCount == 0)
        return {{}, 0, true};
    LowestSplit lowest = searchOneWay(flows, fabric, stop);
    if (lowest.exact || graph.isSymmetric())
        return lowest;
    // The search gathers damage among the senders. Reversing the graph gathers it among the receivers.
    Graph reversedGraph = graph;
    for (Edge& edge : reversedGraph.edges)
        std::swap(edge.forward, edge.backward);
    TerminalFlows reversedFlows(reversedGraph);
    const LowestSplit reverse = searchOneWay(reversedFlows, fabric, stop);
    return reverse.flow < lowest.flow ? LowestSplit{otherHalf(graph, reverse.split), reverse.flow, reverse.exact}
                                      : lowest;
}

LowestSplit improveSplit(TerminalFlows& flows, const Split& split, const std::stop_token& stop) {
    const Graph& graph = flows.graph();
    std::int64_t target = 0;
    for (std::size_t terminal = 0; terminal < split.size(); ++terminal)
        target += split[terminal] * graph.vertices[terminal].size;
    const Balance balance(graph);
    const std::vector<Level> noLevels;
    Search search(graph, flows, balance, noLevels, target, stop);
    search.improve(split);
    return {search.best().split, search.best().flow, search.best().flow == 0};
}

} // namespace closeup::cuts
