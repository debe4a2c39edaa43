#include "core/engine/routing/sprayer.h"

#include "core/engine/routing/distances.h"
#include "core/model/scenario/faults.h"

#include <QHash>

#include <algorithm>
#include <deque>
#include <numeric>
#include <string_view>
#include <unordered_map>

namespace closeup {
namespace {

using NodeSetId = Id<struct NodeSetTag>;
/// A number for each node of a set, in the set's order.
using ValuesId = Id<struct ValuesTag>;
using LayerId = Id<struct LayerTag>;
using SplitId = Id<struct SplitTag>;
using StageId = Id<struct StageTag>;

/// Arcs whose load per capacity differs by less than this factor stay in one lane.
constexpr double laneStep = 1.1;
constexpr std::size_t maxLanesPerHop = 3;
constexpr std::size_t maxLanes = 32;
constexpr std::size_t maxStageArcs = 100'000'000;

/// Gives equal lists the same id.
template <class IdType, class Value>
class Interned {
public:
    IdType add(std::vector<Value> list) {
        if (const auto known = ids_.find(bytesOf(list)); known != ids_.end())
            return known->second;
        lists_.push_back(std::move(list));
        const IdType id(lists_.size() - 1);
        ids_[bytesOf(lists_.back())] = id;
        return id;
    }
    const std::vector<Value>& operator[](IdType id) const { return lists_[id.value]; }

private:
    static std::string_view bytesOf(const std::vector<Value>& list) {
        return {reinterpret_cast<const char*>(list.data()), list.size() * sizeof(Value)};
    }

    std::deque<std::vector<Value>> lists_;
    std::unordered_map<std::string_view, IdType> ids_;
};

/// Remembers a function of two ids.
template <class Result>
class Memo {
public:
    template <class Make>
    Result operator()(std::uint32_t first, std::uint32_t second, const Make& make) {
        const quint64 key = (quint64{first} << 32U) | second;
        const auto known = results_.constFind(key);
        return known != results_.cend() ? *known : *results_.insert(key, make());
    }

private:
    QHash<quint64, Result> results_;
};

/// The arcs of one hop, with their ends as places in the sets of nodes before and after it.
struct Layer {
    struct Step {
        ArcId arc;
        std::uint32_t from = 0;
        std::uint32_t to = 0;
    };
    std::vector<Step> steps;
    std::size_t sourceCount = 0;
    std::size_t targetCount = 0;
    NodeSetId targets;
};

/// How each node before a layer divides what it has among its steps.
struct Split {
    LayerId layer;
    std::vector<double> fractions;
    /// C(u) of those nodes.
    ValuesId capacities;
};

/// The share of a flow on each step of a layer.
struct Stage {
    SplitId split;
    std::vector<double> shares;
    ValuesId before;
    ValuesId after;
    double total = 0;
    Resource bundle = 0;
    /// The split once for each class of equally tight steps, with the other steps closed; empty until needed.
    std::vector<SplitId> lanes{};
};

} // namespace

class Sprayer::Layers {
public:
    Layers(const Router& router, Usage& usage)
        : router_(router), state_(router.state()), fabric_(router.fabric()), table_(router.distances()), usage_(usage),
          followsCapacity_(router.routing().followsCapacity), whole_(values_.add({1})), aloneSet_(fabric_.nodeCount()) {
    }

    const SprayedPaths& spread(NodeId sender, NodeId destination) {
        findStages(sender, destination);
        describe(route_, spread_);
        return spread_;
    }

    std::span<const SprayedPaths> lanes(NodeId sender, NodeId destination) {
        findStages(sender, destination);
        std::size_t count = 0;
        branch_.resize(route_.size());
        branchOut(0, whole_, maxLanes, count);
        return {lanes_.data(), count};
    }

private:
    /// Layers that leave one set of switches, each with the destinations of a batch that it is right for.
    using KnownLayers = std::vector<std::pair<std::uint64_t, LayerId>>;

    NodeSetId setOf(NodeId node) {
        if (!aloneSet_[node].valid())
            aloneSet_[node] = sets_.add({node});
        return aloneSet_[node];
    }

    LayerId layerOf(std::vector<ArcId> arcs) {
        const LayerId id = layerArcs_.add(std::move(arcs));
        if (id.value < layers_.size())
            return id;
        const auto ends = [&](auto end) {
            std::vector<NodeId> nodes;
            for (const ArcId arc : layerArcs_[id])
                nodes.push_back((fabric_.*end)(arc));
            std::ranges::sort(nodes);
            nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
            return nodes;
        };
        const auto place = [](const std::vector<NodeId>& nodes, NodeId node) {
            return static_cast<std::uint32_t>(std::ranges::lower_bound(nodes, node) - nodes.begin());
        };
        const std::vector<NodeId> sources = ends(&Fabric::from);
        const std::vector<NodeId> targets = ends(&Fabric::to);
        Layer layer{{}, sources.size(), targets.size(), sets_.add(targets)};
        for (const ArcId arc : layerArcs_[id])
            layer.steps.push_back({arc, place(sources, fabric_.from(arc)), place(targets, fabric_.to(arc))});
        return layers_.add(std::move(layer));
    }

    /// The scan that finds a layer also finds every other destination of the batch that has the same one.
    LayerId layerBetweenSwitches(NodeSetId from, const Distances& distances, int hops) {
        KnownLayers& known = knownLayers_[(quint64{from.value} << 32U) | distances.batch];
        for (const auto& [destinations, layer] : known) {
            if ((destinations & distances.bit) != 0)
                return layer;
        }
        std::uint64_t alike = UINT64_MAX;
        std::vector<ArcId> arcs;
        for (const NodeId node : sets_[from]) {
            alike &= distances.level(hops)[table_.indexOf(node)];
            for (const SwitchPort& port : table_.ports(table_.indexOf(node))) {
                const std::uint64_t nearer = distances.level(hops - 1)[port.target];
                const bool isNext = (nearer & distances.bit) != 0;
                alike &= isNext ? nearer : ~nearer;
                if (isNext)
                    arcs.push_back(port.arc);
            }
        }
        return known.emplace_back(alike, layerOf(std::move(arcs))).second;
    }

    /// An endpoint's only link needs no layer, which spares most fabrics one for each endpoint.
    void findLayers(NodeId sender, NodeId destination) {
        const Distances distances = table_.to(destination);
        const std::span<const ArcId> out = fabric_.arcsFrom(sender);
        const std::span<const ArcId> back = fabric_.arcsFrom(destination);
        path_.clear();
        onlyEntry_ = out.size() == 1 ? out.front() : ArcId();
        if (!onlyEntry_.valid())
            path_.push_back(layerOf(router_.nextHops(sender, destination)));
        NodeSetId reached = path_.empty() ? setOf(fabric_.to(onlyEntry_)) : layers_[path_.back()].targets;
        isDirect_ = sets_[reached].front() == destination;
        onlyExit_ = back.size() == 1 && !isDirect_ ? reversed(back.front()) : ArcId();
        if (isDirect_)
            return;
        for (int hops = distances.from(table_.indexOf(sets_[reached].front())); hops > 0; --hops) {
            path_.push_back(layerBetweenSwitches(reached, distances, hops));
            reached = layers_[path_.back()].targets;
        }
        if (onlyExit_.valid())
            return;
        path_.push_back(exitLayers_(reached.value, destination.value, [&] {
            std::vector<ArcId> arcs;
            for (const ArcId arc : back) {
                if (state_.isAlive(reversed(arc)) && std::ranges::binary_search(sets_[reached], fabric_.to(arc)))
                    arcs.push_back(reversed(arc));
            }
            return layerOf(std::move(arcs));
        }));
    }

    std::vector<double> capacitiesInto(const Layer& layer) const {
        std::vector<double> capacities(layer.targetCount);
        for (const Layer::Step& step : layer.steps)
            capacities[step.to] += state_.capacityGbps(step.arc);
        return capacities;
    }

    /// `onward` is C(v) after the layer; none if nothing after it counts.
    SplitId splitOf(LayerId id, ValuesId onward) {
        return splitsKnown_(id.value, onward.value, [&] {
            const Layer& layer = layers_[id];
            const std::vector<double> into = capacitiesInto(layer);
            std::vector<double> weights;
            std::vector<double> sums(layer.sourceCount);
            for (const Layer::Step& step : layer.steps) {
                const double passed = onward.valid() ? std::min(1.0, values_[onward][step.to] / into[step.to]) : 1;
                weights.push_back(followsCapacity_ ? state_.capacityGbps(step.arc) * passed : 1);
                sums[step.from] += weights.back();
            }
            for (std::size_t index = 0; index < weights.size(); ++index)
                weights[index] /= sums[layer.steps[index].from];
            return splits_.add({id, std::move(weights), followsCapacity_ ? values_.add(std::move(sums)) : ValuesId()});
        });
    }

    /// A host link is far slower than all the links into its ToR together. Taken at face value it would hide every
    /// difference between them, so between switches the destination's links count only relative to each other.
    ValuesId relativeExit(LayerId before, ValuesId exitCapacities) {
        return relativeExits_(before.value, exitCapacities.value, [&] {
            std::vector<double> capacities = values_[exitCapacities];
            const double factor = std::ranges::max(capacitiesInto(layers_[before])) / std::ranges::max(capacities);
            for (double& capacity : capacities)
                capacity *= std::max(1.0, factor);
            return values_.add(std::move(capacities));
        });
    }

    void findSplits() {
        routeSplits_.resize(path_.size());
        const bool hasExitLayer = !onlyExit_.valid() && !isDirect_;
        ValuesId onward;
        ValuesId trueOnward;
        for (std::size_t hop = path_.size(); hop-- > 0;) {
            const bool isEntry = hop == 0 && !onlyEntry_.valid();
            routeSplits_[hop] = splitOf(path_[hop], isEntry ? trueOnward : onward);
            trueOnward = splits_[trueOnward == onward ? routeSplits_[hop] : splitOf(path_[hop], trueOnward)].capacities;
            onward = splits_[routeSplits_[hop]].capacities;
            if (followsCapacity_ && hasExitLayer && hop > 0 && hop + 1 == path_.size())
                onward = relativeExit(path_[hop - 1], onward);
        }
    }

    StageId addStage(SplitId split, std::vector<double> shares) {
        const Layer& layer = layers_[splits_[split].layer];
        stageArcs_ += shares.size();
        if (stageArcs_ > maxStageArcs)
            throw faults::tooManyLinkShares(maxStageArcs);
        std::vector<double> before(layer.sourceCount);
        std::vector<double> after(layer.targetCount);
        for (std::size_t index = 0; index < shares.size(); ++index) {
            before[layer.steps[index].from] += shares[index];
            after[layer.steps[index].to] += shares[index];
        }
        const double total = std::accumulate(after.begin(), after.end(), 0.0);
        // All of a flow is exactly 1, whatever the rounding on the way, so that what follows is shared.
        constexpr double rounding = 1e-12;
        if (after.size() == 1 && std::abs(total - 1) < rounding)
            after.front() = 1;
        return stages_.add(
            {split, std::move(shares), values_.add(std::move(before)), values_.add(std::move(after)), total});
    }

    StageId stageOf(SplitId id, ValuesId before) {
        return stagesKnown_(id.value, before.value, [&] {
            const Split& split = splits_[id];
            std::vector<double> shares = split.fractions;
            for (std::size_t index = 0; index < shares.size(); ++index)
                shares[index] *= values_[before][layers_[split.layer].steps[index].from];
            return addStage(id, std::move(shares));
        });
    }

    void findStages(NodeId sender, NodeId destination) {
        findLayers(sender, destination);
        findSplits();
        route_.clear();
        for (const SplitId split : routeSplits_)
            route_.push_back(stageOf(split, route_.empty() ? whole_ : stages_[route_.back()].after));
    }

    const std::vector<Layer::Step>& stepsOf(const Stage& stage) const {
        return layers_[splits_[stage.split].layer].steps;
    }

    template <class Visit>
    void forEachShare(const Stage& stage, const Visit& visit) const {
        for (std::size_t index = 0; index < stage.shares.size(); ++index) {
            if (stage.shares[index] > 0)
                visit(stepsOf(stage)[index].arc, stage.shares[index]);
        }
    }

    Resource bundleOf(Stage& stage) {
        if (stage.bundle == 0) {
            stage.bundle = static_cast<Resource>(usage_.itemCount());
            forEachShare(stage, [&](ArcId arc, double share) { usage_.bundles.add(arc.value, share); });
            usage_.bundles.endRow();
        }
        return stage.bundle;
    }

    void describe(const std::vector<StageId>& route, SprayedPaths& spread) {
        spread.share = route.empty() || route == route_ ? 1 : stages_[route.back()].total;
        spread.entry.clear();
        spread.hops.clear();
        spread.exit.clear();
        if (onlyEntry_.valid())
            spread.entry.push_back({onlyEntry_, spread.share});
        if (onlyExit_.valid())
            spread.exit.push_back({onlyExit_, spread.share});
        for (std::size_t hop = 0; hop < route.size(); ++hop) {
            Stage& stage = stages_[route[hop]];
            if (hop == 0 && !onlyEntry_.valid())
                forEachShare(stage, [&](ArcId arc, double share) { spread.entry.push_back({arc, share}); });
            else if (hop + 1 == route.size() && !onlyExit_.valid())
                forEachShare(stage, [&](ArcId arc, double share) { spread.exit.push_back({arc, share}); });
            else
                spread.hops.push_back(bundleOf(stage));
        }
    }

    std::vector<SplitId> splitByTightness(const Stage& stage) {
        std::vector<double> tightness;
        tightness.reserve(stage.shares.size());
        for (std::size_t index = 0; index < stage.shares.size(); ++index)
            tightness.push_back(stage.shares[index] / state_.capacityGbps(stepsOf(stage)[index].arc));
        std::vector<SplitId> lanes;
        for (double tightest = std::ranges::max(tightness); tightest > 0; tightest = std::ranges::max(tightness)) {
            const double loosest = lanes.size() + 1 == maxLanesPerHop ? 0 : tightest / laneStep;
            if (lanes.empty() && std::ranges::min(tightness) > loosest)
                return {stage.split};
            Split lane = splits_[stage.split];
            for (std::size_t index = 0; index < tightness.size(); ++index)
                (tightness[index] > loosest ? tightness[index] : lane.fractions[index]) = 0;
            lanes.push_back(splits_.add(std::move(lane)));
        }
        return lanes;
    }

    /// The part of a stage that goes on to make up `after`.
    StageId narrowed(StageId id, ValuesId after) {
        return narrowedStages_(id.value, after.value, [&] {
            const Stage& stage = stages_[id];
            std::vector<double> shares = stage.shares;
            for (std::size_t index = 0; index < shares.size(); ++index) {
                const std::uint32_t to = stepsOf(stage)[index].to;
                if (shares[index] > 0)
                    shares[index] *= values_[after][to] / values_[stage.after][to];
            }
            return addStage(stage.split, std::move(shares));
        });
    }

    void branchOut(std::size_t firstHop, ValuesId before, std::size_t room, std::size_t& count) {
        for (std::size_t hop = firstHop; hop < route_.size(); ++hop) {
            if (stages_[route_[hop]].lanes.empty())
                stages_[route_[hop]].lanes = splitByTightness(stages_[route_[hop]]);
            const std::size_t ways = stages_[route_[hop]].lanes.size();
            if (ways == 1 || ways > room) {
                branch_[hop] = stageOf(routeSplits_[hop], before);
                before = stages_[branch_[hop]].after;
                continue;
            }
            for (std::size_t way = 0; way < ways; ++way) {
                branch_[hop] = stageOf(stages_[route_[hop]].lanes[way], before);
                if (stages_[branch_[hop]].total > 0)
                    branchOut(hop + 1, stages_[branch_[hop]].after, room / ways, count);
            }
            return;
        }
        lane_ = branch_;
        for (std::size_t hop = branch_ == route_ ? 0 : lane_.size(); hop > 1; --hop)
            lane_[hop - 2] = narrowed(lane_[hop - 2], stages_[lane_[hop - 1]].before);
        lanes_.resize(std::max(lanes_.size(), count + 1));
        describe(lane_, lanes_[count]);
        ++count;
    }

    const Router& router_;
    const FabricState& state_;
    const Fabric& fabric_;
    const DistanceTable& table_;
    Usage& usage_;
    bool followsCapacity_;

    Interned<NodeSetId, NodeId> sets_;
    Interned<ValuesId, double> values_;
    Interned<LayerId, ArcId> layerArcs_;
    ValuesId whole_;
    IdVector<NodeId, NodeSetId> aloneSet_;
    IdVector<LayerId, Layer> layers_;
    IdVector<SplitId, Split> splits_;
    IdVector<StageId, Stage> stages_;
    std::size_t stageArcs_ = 0;
    QHash<quint64, KnownLayers> knownLayers_;
    Memo<LayerId> exitLayers_;
    Memo<SplitId> splitsKnown_;
    Memo<ValuesId> relativeExits_;
    Memo<StageId> stagesKnown_;
    Memo<StageId> narrowedStages_;

    // The flow in hand.
    ArcId onlyEntry_;
    ArcId onlyExit_;
    bool isDirect_ = false;
    std::vector<LayerId> path_;
    std::vector<SplitId> routeSplits_;
    std::vector<StageId> route_;
    std::vector<StageId> branch_;
    std::vector<StageId> lane_;
    SprayedPaths spread_;
    std::vector<SprayedPaths> lanes_;
};

Sprayer::Sprayer(const Router& router, Usage& usage) : layers_(std::make_unique<Layers>(router, usage)) {}

Sprayer::~Sprayer() = default;

const SprayedPaths& Sprayer::spread(NodeId sender, NodeId destination) {
    return layers_->spread(sender, destination);
}

std::span<const SprayedPaths> Sprayer::lanes(NodeId sender, NodeId destination) {
    return layers_->lanes(sender, destination);
}

} // namespace closeup
