// Both figures are maximum flows with a capacity of 1 for each link, or for each switch. ToRs with the same
// neighbours are twins: exchanging them changes nothing, so one stands for all, and two of them have as many disjoint
// paths as each has links or neighbours.

#include "core/analysis/measures/tor_connectivity.h"

#include "core/engine/bisection/flow_network.h"
#include "core/engine/evaluate/reach.h"
#include "core/model/base/cancel.h"
#include "core/model/base/disjoint_sets.h"
#include "core/model/base/parallel.h"

#include <algorithm>

namespace closeup {
namespace {

/// Switches are numbered from 0 here.
struct TorTwins {
    std::uint32_t sample = 0;
    double size = 0;
    /// Sorted, once for each live link.
    std::vector<std::uint32_t> neighbours{};
    NodeId network{};

    double distinctNeighbours() const {
        std::vector<std::uint32_t> copy = neighbours;
        return static_cast<double>(std::unique(copy.begin(), copy.end()) - copy.begin());
    }
};

class TorGraph {
public:
    TorGraph(const FabricState& state, std::stop_token stop)
        : switchCount_(state.fabric().switchCount()), stop_(std::move(stop)) {
        const Fabric& fabric = state.fabric();
        const IdVector<NodeId, NodeId> networks = networksOf(fabric);
        const auto indexOf = [&](NodeId node) {
            return static_cast<std::uint32_t>(node.value - fabric.endpointCount());
        };
        std::map<std::pair<NodeId, std::vector<std::uint32_t>>, std::size_t> places;
        for (const NodeId node : fabric.switches()) {
            TorTwins tor{.sample = indexOf(node), .network = networks[node]};
            bool servesEndpoint = false;
            for (const ArcId arc : fabric.arcsFrom(node)) {
                if (state.stateOf(linkOf(arc)) == LinkState::Down)
                    continue;
                if (fabric.isEndpoint(fabric.to(arc)))
                    servesEndpoint = true;
                else
                    tor.neighbours.push_back(indexOf(fabric.to(arc)));
            }
            std::ranges::sort(tor.neighbours);
            addEdges(tor.sample, tor.neighbours);
            if (!servesEndpoint || fabric.node(node).tier != torTier)
                continue;
            maxLinks_ = std::max<cuts::Kbps>(maxLinks_, std::ssize(tor.neighbours));
            const auto [place, isNew] = places.try_emplace({tor.network, tor.neighbours}, twins_.size());
            if (isNew)
                twins_.push_back(std::move(tor));
            ++twins_[place->second].size;
        }
    }

    /// Gusfield's equivalent flow tree gives all pairs from one flow for each class. Joining its edges from the
    /// heaviest down then meets each pair at the lightest edge between the two.
    Distribution linkDisjointPaths() const {
        Distribution paths;
        std::vector<std::size_t> parent(twins_.size());
        std::map<NodeId, std::size_t> rootOfNetwork;
        for (std::size_t index = 0; index < twins_.size(); ++index) {
            const TorTwins& tors = twins_[index];
            paths.add(static_cast<double>(tors.neighbours.size()), tors.size * (tors.size - 1) / 2);
            parent[index] = rootOfNetwork.try_emplace(tors.network, index).first->second;
        }
        cuts::FlowNetwork network(switchCount_, edges_);
        std::vector<std::pair<double, std::size_t>> tree;
        for (std::size_t index = 0; index < twins_.size(); ++index) {
            if (parent[index] == index)
                continue;
            tree.emplace_back(flow(network, switchCount_, twins_[index].sample, twins_[parent[index]].sample), index);
            const cuts::Sides sides = network.minCut(cuts::Sides(switchCount_, Half::B));
            for (std::size_t later = index + 1; later < twins_.size(); ++later) {
                if (parent[later] == parent[index] && sides[twins_[later].sample] == Half::A)
                    parent[later] = index;
            }
        }
        std::ranges::sort(tree, std::greater());
        DisjointSets joined(twins_.size());
        std::vector<double> size(twins_.size());
        std::ranges::transform(twins_, size.begin(), &TorTwins::size);
        for (const auto& [count, index] : tree) {
            const double ownSize = size[joined.find(index)];
            const double otherSize = size[joined.find(parent[index])];
            paths.add(count, ownSize * otherSize);
            joined.join(index, parent[index]);
            size[joined.find(index)] = ownSize + otherSize;
        }
        return paths;
    }

    /// A separator smaller than the best so far misses one of any that many ToRs of its network, and so parts that one
    /// from some other (Even's argument). Only so many need to be tried as the first of a pair.
    void findFewestSwitches(TorConnectivity& found) const {
        const auto lower = [&](double count) {
            found.fewestSwitches = std::min(found.fewestSwitches.value_or(count), count);
        };
        for (const TorTwins& tors : twins_) {
            if (tors.size > 1)
                lower(tors.distinctNeighbours());
        }
        constexpr double maxEdgeVisits = 1e7;
        double visits = 0;
        std::map<NodeId, double> tried;
        for (std::size_t first = 0; first < twins_.size(); ++first) {
            double& triedHere = tried[twins_[first].network];
            if (found.fewestSwitches && triedHere >= *found.fewestSwitches)
                continue;
            if (triedHere > 0 && visits > maxEdgeVisits) {
                found.isExact = false;
                continue;
            }
            for (const double count : switchDisjointPathsFrom(first)) {
                lower(count);
                visits += static_cast<double>(edges_.size());
            }
            triedHere += twins_[first].size;
        }
    }

private:
    void addEdges(std::uint32_t from, const std::vector<std::uint32_t>& neighbours) {
        for (const std::uint32_t to : neighbours) {
            if (to < from)
                continue;
            if (edges_.empty() || edges_.back().first != from || edges_.back().second != to)
                edges_.push_back({from, to});
            edges_.back().backward = ++edges_.back().forward;
        }
    }

    double flow(cuts::FlowNetwork& network, std::size_t vertices, std::uint32_t from, std::uint32_t to) const {
        throwIfCancelled(stop_);
        std::vector<cuts::Kbps> supply(vertices);
        std::vector<cuts::Kbps> demand(vertices);
        // More than any cut, and little enough that push-relabel has not much to send back.
        supply[from] = demand[to] = 1 + maxLinks_;
        return static_cast<double>(network.maximumFlow(supply, demand));
    }

    /// To each later class of its network that it is not cabled to. Switch s becomes an entry 2s and an exit 2s + 1.
    std::vector<double> switchDisjointPathsFrom(std::size_t first) const {
        const TorTwins& from = twins_[first];
        std::vector<std::uint32_t> targets;
        for (const TorTwins& to : std::span(twins_).subspan(first + 1)) {
            if (to.network == from.network && !std::ranges::binary_search(from.neighbours, to.sample))
                targets.push_back(to.sample);
        }
        std::vector<cuts::Edge> split;
        split.reserve(switchCount_ + 2 * edges_.size());
        for (std::uint32_t node = 0; node < switchCount_; ++node)
            split.push_back({2 * node, 2 * node + 1, 1, 0});
        for (const cuts::Edge& edge : edges_) {
            split.push_back({2 * edge.first + 1, 2 * edge.second, 1, 0});
            split.push_back({2 * edge.second + 1, 2 * edge.first, 1, 0});
        }
        std::vector<double> counts(targets.size());
        constexpr std::size_t flowsPerNetwork = 16;
        parallelChunks(targets.size(), flowsPerNetwork, [&](std::size_t begin, std::size_t end) {
            cuts::FlowNetwork network(2 * switchCount_, split);
            for (std::size_t index = begin; index < end; ++index)
                counts[index] = flow(network, 2 * switchCount_, 2 * from.sample + 1, 2 * targets[index]);
        });
        return counts;
    }

    std::size_t switchCount_;
    std::stop_token stop_;
    cuts::Kbps maxLinks_ = 0;
    std::vector<cuts::Edge> edges_;
    std::vector<TorTwins> twins_;
};

} // namespace

TorConnectivity findTorConnectivity(const FabricState& state, const std::stop_token& stop) {
    const TorGraph graph(state, stop);
    TorConnectivity found;
    found.linkDisjointPaths = graph.linkDisjointPaths();
    graph.findFewestSwitches(found);
    return found;
}

} // namespace closeup
