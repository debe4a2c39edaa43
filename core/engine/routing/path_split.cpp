#include "core/engine/routing/path_split.h"

#include "core/model/base/cancel.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

namespace closeup {
namespace {

/// Arcs whose load per capacity differs by less than this factor can stand for each other.
constexpr double alikeFactor = 1.03;
/// Beyond these, a stream's remaining paths make one last lane.
constexpr int maxNarrowLanes = 16;
/// On one path, a stream would crowd a single way into a slow link, and its pauses would differ from its neighbours'.
/// So the lanes through slow arcs share this many paths, and each gets up to the second number.
constexpr double slowLanePathBudget = 32'768;
constexpr double maxSlowLanePaths = 32;
/// Up to this many equally slow arcs of one hop get a lane each. More than that share one.
constexpr std::size_t maxArcsApart = 8;

/// The arcs that carry more for their capacity than another that some stream could take at the same hop.
std::vector<ArcId> slowArcsOf(const Routes& routes, const IdVector<ArcId, double>& tightness) {
    const Fabric& fabric = routes.fabric();
    IdVector<ArcId, bool> isSlow(fabric.arcCount());
    std::vector<ArcId> hop;
    const auto judgeHop = [&] {
        double loosest = unlimited;
        for (const ArcId arc : hop)
            loosest = tightness[arc] > 0 ? std::min(loosest, tightness[arc]) : loosest;
        for (const ArcId arc : hop)
            isSlow[arc] = isSlow[arc] || tightness[arc] > loosest * alikeFactor;
    };
    for (std::size_t bundle = 0; bundle < routes.usage.bundles.size(); ++bundle) {
        hop.clear();
        for (const Resource resource : routes.usage.bundles.itemsOf(bundle))
            hop.emplace_back(resource);
        judgeHop();
    }
    for (const NodeId endpoint : fabric.endpoints()) {
        hop.assign(fabric.arcsFrom(endpoint).begin(), fabric.arcsFrom(endpoint).end());
        judgeHop();
        for (ArcId& arc : hop)
            arc = reversed(arc);
        judgeHop();
    }
    std::vector<ArcId> slow;
    for (const ArcId arc : fabric.arcs()) {
        if (isSlow[arc])
            slow.push_back(arc);
    }
    return slow;
}

/// How many links a pause has to cross, from a queue at one of these arcs, to reach each switch.
IdVector<NodeId, int> pauseDistances(const FabricState& state, const std::vector<ArcId>& arcs) {
    const Fabric& fabric = state.fabric();
    const auto unreached = static_cast<int>(fabric.nodeCount());
    IdVector<NodeId, int> distances(fabric.nodeCount(), unreached);
    std::vector<NodeId> queue;
    const auto reach = [&](NodeId node, int distance) {
        if (!fabric.isEndpoint(node) && distances[node] == unreached) {
            distances[node] = distance;
            queue.push_back(node);
        }
    };
    for (const ArcId arc : arcs)
        reach(fabric.from(arc), 0);
    std::size_t next = 0;
    while (next < queue.size()) {
        const NodeId node = queue[next++];
        for (const ArcId arc : fabric.arcsFrom(node)) {
            if (state.isAlive(arc))
                reach(fabric.to(arc), distances[node] + 1);
        }
    }
    return distances;
}

/// Sorts arcs by how much they can hold a stream back: the slow ones, tightest first, and then the others, by how soon
/// the pauses from a slow one reach them. Arcs of one rank can stand for each other.
struct ArcRanks {
    IdVector<ArcId, int> ofArc;
    /// The ranks below this are those of slow arcs.
    int slowCount = 0;
    std::size_t slowArcCount = 0;
};

ArcRanks rankArcs(const Routes& routes, const std::vector<double>& loads) {
    const FabricState& state = routes.router->state();
    const Fabric& fabric = routes.fabric();
    IdVector<ArcId, double> tightness(fabric.arcCount());
    for (const ArcId arc : fabric.arcs())
        tightness[arc] = state.isAlive(arc) ? loads[arc.value] / state.capacityGbps(arc) : 0;
    std::vector<ArcId> slow = slowArcsOf(routes, tightness);
    std::ranges::stable_sort(slow, std::greater(), [&](ArcId arc) { return tightness[arc]; });

    constexpr int unranked = -1;
    ArcRanks ranks{IdVector<ArcId, int>(fabric.arcCount(), unranked)};
    ranks.slowArcCount = slow.size();
    double tightestOfRank = unlimited;
    for (const ArcId arc : slow) {
        if (tightness[arc] * alikeFactor < tightestOfRank) {
            tightestOfRank = tightness[arc];
            ++ranks.slowCount;
        }
        ranks.ofArc[arc] = ranks.slowCount - 1;
    }
    const IdVector<NodeId, int> distances = pauseDistances(state, slow);
    for (const ArcId arc : fabric.arcs()) {
        if (ranks.ofArc[arc] == unranked)
            ranks.ofArc[arc] = ranks.slowCount + distances[fabric.to(arc)];
    }
    return ranks;
}

/// Cuts a stream's paths into lanes: those through its arcs of the first rank, those of the remaining paths that go
/// through the next rank, and so on. Each lane gets exactly its share of the stream, on one path at least.
///
/// Within a lane, each new path goes to the arcs that are furthest behind their due. A path is weighed to its end,
/// since the choice of an uplink may fix the downlink too.
class PathSplitter {
public:
    PathSplitter(const Routes& routes, int pathsPerStream, SplitPaths& split)
        : routes_(routes), fabric_(routes.fabric()), pathsPerStream_(pathsPerStream), split_(split),
          arcs_(fabric_.arcCount()), nodes_(fabric_.nodeCount()) {
        std::vector<double> paths(routes.streamCount());
        std::fill_n(paths.begin(), routes.listedStreamCount(), pathsPerStream);
        const std::vector<double> due = routes.usage.loads(paths);
        for (const ArcId arc : fabric_.arcs()) {
            arcs_[arc].costPerPath = due[arc.value] > 0 ? 1 / due[arc.value] : 0;
            arcs_[arc].cost = arcs_[arc].costPerPath / 2;
        }
        ranks_ = rankArcs(routes, due);
    }

    void split(std::size_t stream) {
        readSteps(stream);
        openLane({});
        if (ranks_.slowCount > 0 && nodes_[source_].pathCount > pathsPerStream_) {
            addNarrowLanes();
            openLane({});
        }
        fillLane(1);
    }

private:
    struct Step {
        ArcId arc;
        NodeId from;
        NodeId to;
        int hop = 0;
    };
    /// A stream's arcs of one rank at one hop, or a single one of them.
    struct Gate {
        int rank = 0;
        int hop = 0;
        ArcId only{};
    };
    struct ArcState {
        /// The last lane that could use it.
        std::size_t lane = 0;
        /// What it takes of the stream's bytes that reach its start.
        double fraction = 0;
        /// The part of its due that has been given out, and what one more path adds.
        double cost = 0;
        double costPerPath = 0;
    };
    struct NodeState {
        /// The last stream that reached it, with how much, and after how many hops.
        std::size_t stream = SIZE_MAX;
        double inflow = 0;
        int hop = 0;
        /// The last lane that led on from it, and of that lane's paths from here: the least cost, their share of the
        /// bytes that are here, and their number.
        std::size_t lane = 0;
        double toGo = 0;
        double share = 0;
        double pathCount = 0;
    };

    void readSteps(std::size_t stream) {
        steps_.clear();
        routes_.usage.forEachResource(stream, [&](Resource resource, double share) {
            if (resource >= fabric_.arcCount())
                return;
            const ArcId arc(resource);
            NodeState& from = nodes_[fabric_.from(arc)];
            NodeState& to = nodes_[fabric_.to(arc)];
            if (steps_.empty())
                from = {.stream = stream, .inflow = 1};
            if (to.stream != stream)
                to = {.stream = stream, .hop = from.hop + 1};
            to.inflow += share;
            arcs_[arc].fraction = share / from.inflow;
            steps_.push_back({arc, fabric_.from(arc), fabric_.to(arc), from.hop});
        });
        source_ = steps_.front().from;
        destination_ = steps_.back().to;
    }

    bool isIn(const Gate& gate, const Step& step) const {
        return gate.only.valid() ? step.arc == gate.only : step.hop == gate.hop && ranks_.ofArc[step.arc] == gate.rank;
    }

    /// By rank. The last rank of each hop is left out, since the last lane passes it.
    std::vector<Gate> narrowGates() const {
        std::vector<int> lastRanks(steps_.back().hop + 1);
        for (const Step& step : steps_)
            lastRanks[step.hop] = std::max(lastRanks[step.hop], ranks_.ofArc[step.arc]);
        std::map<std::pair<int, int>, std::vector<ArcId>> arcsByRankAndHop;
        for (const Step& step : steps_) {
            if (const int rank = ranks_.ofArc[step.arc]; rank < lastRanks[step.hop])
                arcsByRankAndHop[{rank, step.hop}].push_back(step.arc);
        }
        std::vector<Gate> gates;
        for (const auto& [rankAndHop, arcs] : arcsByRankAndHop) {
            const auto [rank, hop] = rankAndHop;
            if (rank >= ranks_.slowCount || arcs.size() > maxArcsApart) {
                gates.push_back({rank, hop});
                continue;
            }
            for (const ArcId arc : arcs)
                gates.push_back({rank, hop, arc});
        }
        return gates;
    }

    /// Gives out the paths through each narrow gate, and takes that gate's steps away.
    void addNarrowLanes() {
        int laneCount = 0;
        for (const Gate& gate : narrowGates()) {
            openLane(gate);
            if (hasPaths()) {
                fillLane(gate.only.valid() ? pathsThrough(gate.only) : 1);
                ++laneCount;
            }
            std::erase_if(steps_, [&](const Step& step) { return isIn(gate, step); });
            if (laneCount == maxNarrowLanes)
                return;
        }
    }

    /// The open lane's part of the budget: each slow arc has the same, and its streams divide that as they do its load.
    int pathsThrough(ArcId slowArc) const {
        const double partOfLoad = nodes_[source_].share * pathsPerStream_ * arcs_[slowArc].costPerPath;
        const double paths = partOfLoad * slowLanePathBudget / static_cast<double>(ranks_.slowArcCount);
        return static_cast<int>(std::clamp(paths, 1.0, maxSlowLanePaths));
    }

    bool hasPaths() const { return nodes_[source_].lane == lane_; }

    /// Finds the paths that are left, or those of them that pass a gate.
    void openLane(std::optional<Gate> gate) {
        ++lane_;
        nodes_[destination_] = {.lane = lane_, .share = 1, .pathCount = 1};
        for (std::size_t left = steps_.size(); left > 0; --left) {
            const Step& step = steps_[left - 1];
            const NodeState& to = nodes_[step.to];
            if (to.lane != lane_ || (gate && step.hop == gate->hop && !isIn(*gate, step)))
                continue;
            ArcState& arc = arcs_[step.arc];
            NodeState& from = nodes_[step.from];
            arc.lane = lane_;
            if (from.lane != lane_)
                from = {.lane = lane_, .toGo = unlimited};
            from.toGo = std::min(from.toGo, arc.cost + to.toGo);
            from.share += arc.fraction * to.share;
            from.pathCount += to.pathCount;
        }
    }

    void fillLane(int minPaths) {
        if (!hasPaths())
            return;
        const NodeState lane = nodes_[source_];
        const int count = std::max(minPaths, static_cast<int>(std::lround(lane.share * pathsPerStream_)));
        if (lane.pathCount <= count) {
            addEveryPath(source_, 1);
            return;
        }
        for (int path = 0; path < count; ++path)
            addCheapestPath(lane.share / count);
    }

    void addEveryPath(NodeId node, double share) {
        if (node == destination_) {
            addPath(share);
            return;
        }
        for (const ArcId arc : fabric_.arcsFrom(node)) {
            if (arcs_[arc].lane != lane_)
                continue;
            path_.push_back(arc);
            addEveryPath(fabric_.to(arc), share * arcs_[arc].fraction);
            path_.pop_back();
        }
    }

    void addCheapestPath(double share) {
        for (NodeId node = source_; node != destination_; node = fabric_.to(path_.back()))
            path_.push_back(cheapestFrom(node));
        addPath(share);
        for (; !path_.empty(); path_.pop_back()) {
            const NodeId node = fabric_.from(path_.back());
            nodes_[node].toGo = costVia(cheapestFrom(node));
        }
    }

    void addPath(double share) {
        split_.add(path_, share);
        for (const ArcId arc : path_)
            arcs_[arc].cost += arcs_[arc].costPerPath * share * pathsPerStream_;
    }

    double costVia(ArcId arc) const { return arcs_[arc].cost + nodes_[fabric_.to(arc)].toGo; }

    ArcId cheapestFrom(NodeId node) const {
        ArcId cheapest;
        double min = 0;
        for (const ArcId arc : fabric_.arcsFrom(node)) {
            if (arcs_[arc].lane == lane_ && (!cheapest.valid() || costVia(arc) < min)) {
                cheapest = arc;
                min = costVia(arc);
            }
        }
        return cheapest;
    }

    const Routes& routes_;
    const Fabric& fabric_;
    int pathsPerStream_;
    SplitPaths& split_;
    ArcRanks ranks_;
    IdVector<ArcId, ArcState> arcs_;
    IdVector<NodeId, NodeState> nodes_;

    // The stream in hand.
    NodeId source_;
    NodeId destination_;
    std::vector<Step> steps_;
    std::size_t lane_ = 0;
    std::vector<ArcId> path_;
};

} // namespace

void SplitPaths::add(std::span<const ArcId> pathArcs, double share) {
    arcs.insert(arcs.end(), pathArcs.begin(), pathArcs.end());
    firstArc.push_back(arcs.size());
    shares.push_back(share);
}

SplitPaths splitAcrossPaths(const Routes& routes, int pathsPerStream, const std::stop_token& stop) {
    SplitPaths split;
    std::optional<PathSplitter> splitter;
    if (!routes.router->routing().keepsOnePath)
        splitter.emplace(routes, pathsPerStream, split);
    for (std::size_t stream = 0; stream < routes.listedStreamCount(); ++stream) {
        throwIfCancelled(stop);
        if (routes.status[stream] == FlowStatus::Ok && splitter)
            splitter->split(stream);
        else if (routes.status[stream] == FlowStatus::Ok)
            split.add(routes.path(stream), 1);
        split.firstPath.push_back(split.shares.size());
    }
    return split;
}

} // namespace closeup
