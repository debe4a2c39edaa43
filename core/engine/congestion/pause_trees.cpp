#include "core/engine/congestion/pause_trees.h"

#include "core/engine/congestion/history.h"
#include "core/engine/congestion/input.h"
#include "core/engine/solver/max_min.h"
#include "core/model/base/cancel.h"

#include <algorithm>
#include <map>

namespace closeup {
namespace {

/// A port that is paused for less of the time than this is a bottleneck in its own right, not a link in a chain.
constexpr double minRelayedPause = 0.05;
/// A flow whose path was paused for less of its life than this owes its slowness to something else.
constexpr double minHarmfulPause = 0.01;
constexpr std::uint32_t noTree = UINT32_MAX;

std::vector<double> fairRatesGbps(const SimulationInput& input, std::size_t phase, const std::stop_token& stop) {
    Usage usage{.resourceCount = input.fabric().arcCount()};
    std::vector<double> demands;
    for (const Sender& sender : input.senders) {
        for (const SenderPath& path : sender.paths) {
            for (const ArcId arc : path.isUsedIn(phase) ? std::span(path.arcs) : std::span<const ArcId>())
                usage.streams.add(arc.value, path.share * sender.standsFor);
        }
        usage.streams.endRow();
        demands.push_back(sender.flow.demandGbps / sender.standsFor);
    }
    std::vector<double> capacities;
    for (const ArcId arc : input.fabric().arcs())
        capacities.push_back(input.phases[phase].capacityGbps(arc));
    return maxMinRates(usage, std::move(capacities), demands, stop);
}

class TreeFinder {
public:
    TreeFinder(const CongestionResult& result, std::stop_token stop)
        : result_(result), input_(*result.input), stop_(std::move(stop)),
          treeOfRoot_(input_.fabric().arcCount(), noTree), blames_(treeOfRoot_.size()), relayedTo_(treeOfRoot_.size()),
          pausedUs_(treeOfRoot_.size()), fairGbps_(input_.phases.size()) {}

    std::vector<PauseTree> find() {
        for (std::uint32_t frame = 0; frame < result_.frames.size(); ++frame)
            traceFrame(frame);
        for (const ArcId arc : blames_.ids()) {
            for (const Blame& blame : blames_[arc])
                trees_[blame.tree].branches.push_back({arc, blame.cause, 0, blame.pausedUs});
        }
        for (std::size_t flow = 0; flow < input_.senders.size() && !trees_.empty(); ++flow)
            judgeFlow(flow);
        for (PauseTree& tree : trees_) {
            orderBranches(tree);
            std::ranges::stable_sort(tree.culprits, std::greater(), &TreeFlow::simulatedGbps);
            std::ranges::stable_sort(tree.victims, std::greater(), &TreeFlow::lostGbps);
        }
        std::ranges::stable_sort(trees_, std::greater(),
                                 [](const PauseTree& tree) { return std::pair(tree.lostGbps, tree.pausedUs); });
        return std::move(trees_);
    }

private:
    /// One tree's part in one arc's pauses. The cause is that of the frame in which it was greatest.
    struct Blame {
        std::uint32_t tree = 0;
        ArcId cause{};
        double pausedUs = 0;
        double maxInFrameUs = 0;
    };

    void traceFrame(std::uint32_t index) {
        throwIfCancelled(stop_);
        const CongestionFrame& frame = *result_.frames[index];
        const double lengthUs = frame.toUs - frame.fromUs;
        std::size_t sample = 0;
        for (const CongestionFrame::Pause pause : frame.pauses) {
            while ((*frame.arcs)[sample] != pause.arc)
                ++sample;
            const double fraction = frame.arcSamples[sample].pausedFraction.value();
            pausedUs_[pause.arc] = fraction * lengthUs;
            relayedTo_[pause.arc] = fraction >= minRelayedPause ? pause.cause : ArcId();
        }
        for (const CongestionFrame::Pause pause : frame.pauses) {
            const std::uint32_t tree = treeBehind(pause.cause.valid() ? pause.cause : pause.arc, frame.fromUs);
            if (!pause.cause.valid())
                trees_[tree].origin = PauseTree::Origin::Storm;
            if (activeFrames_[tree].empty() || activeFrames_[tree].back() != index)
                activeFrames_[tree].push_back(index);
            addBlame(pause, tree);
        }
        for (const CongestionFrame::Pause pause : frame.pauses)
            relayedTo_[pause.arc] = {};
    }

    /// Follows the chain of causes from an egress to its end, or once round a ring.
    std::uint32_t treeBehind(ArcId arc, double nowUs) {
        trail_.clear();
        for (; relayedTo_[arc].valid() && std::ranges::find(trail_, arc) == trail_.end(); arc = relayedTo_[arc])
            trail_.push_back(arc);
        const bool isRing = relayedTo_[arc].valid();
        const ArcId root = isRing ? *std::min_element(std::ranges::find(trail_, arc), trail_.end()) : arc;
        if (treeOfRoot_[root] == noTree) {
            treeOfRoot_[root] = trees_.size();
            trees_.push_back({.root = root, .firstPauseUs = nowUs});
            activeFrames_.emplace_back();
        }
        if (isRing)
            trees_[treeOfRoot_[root]].origin = PauseTree::Origin::Cycle;
        return treeOfRoot_[root];
    }

    void addBlame(CongestionFrame::Pause pause, std::uint32_t tree) {
        std::vector<Blame>& blames = blames_[pause.arc];
        const auto known = std::ranges::find(blames, tree, &Blame::tree);
        Blame& blame = known != blames.end() ? *known : blames.emplace_back(Blame{tree});
        const double pausedUs = pausedUs_[pause.arc];
        blame.pausedUs += pausedUs;
        trees_[tree].pausedUs += pausedUs;
        if (pausedUs > blame.maxInFrameUs) {
            blame.maxInFrameUs = pausedUs;
            blame.cause = pause.cause;
        }
    }

    void judgeFlow(std::size_t flow) {
        throwIfCancelled(stop_);
        std::map<std::uint32_t, double> pausedUsByTree;
        std::vector<std::uint32_t> rootsCrossed;
        for (const SenderPath& path : input_.senders[flow].paths) {
            for (const ArcId arc : path.arcs) {
                for (const Blame& blame : blames_[arc])
                    pausedUsByTree[blame.tree] += blame.pausedUs * path.share;
                if (treeOfRoot_[arc] != noTree && std::ranges::count(rootsCrossed, treeOfRoot_[arc]) == 0)
                    rootsCrossed.push_back(treeOfRoot_[arc]);
            }
        }
        for (const std::uint32_t tree : rootsCrossed) {
            if (const std::optional<TreeFlow> culprit = flowDuring(tree, flow))
                trees_[tree].culprits.push_back(*culprit);
        }
        const auto worst = std::ranges::max_element(pausedUsByTree, {}, [](const auto& entry) { return entry.second; });
        if (worst == pausedUsByTree.end() || std::ranges::count(rootsCrossed, worst->first) > 0)
            return;
        const double lifeUs =
            result_.flows[flow].completionUs.value_or(result_.simulatedUs - input_.senders[flow].flow.startUs);
        if (worst->second < minHarmfulPause * lifeUs)
            return;
        const std::optional<TreeFlow> victim = flowDuring(worst->first, flow);
        if (victim && victim->simulatedGbps < victimShare * victim->fairGbps) {
            trees_[worst->first].victims.push_back(*victim);
            trees_[worst->first].lostGbps += victim->lostGbps() * input_.senders[flow].standsFor;
        }
    }

    /// Nothing if the flow did not run while the tree paused anything.
    std::optional<TreeFlow> flowDuring(std::uint32_t tree, std::size_t flow) {
        const double startUs = input_.senders[flow].flow.startUs;
        const double endUs = startUs + result_.flows[flow].completionUs.value_or(unlimited);
        TreeFlow sums{flow};
        double runningUs = 0;
        for (const std::uint32_t index : activeFrames_[tree]) {
            const CongestionFrame& frame = *result_.frames[index];
            const double overlapUs = std::min(frame.toUs, endUs) - std::max(frame.fromUs, startUs);
            if (overlapUs <= 0)
                continue;
            if (fairGbps_[frame.phase].empty())
                fairGbps_[frame.phase] = fairRatesGbps(input_, frame.phase, stop_);
            runningUs += overlapUs;
            sums.simulatedGbps += frame.flowSamples[flow].gbps.value() * (frame.toUs - frame.fromUs);
            sums.fairGbps += fairGbps_[frame.phase][flow] * overlapUs;
        }
        if (runningUs == 0)
            return std::nullopt;
        return TreeFlow{flow, sums.simulatedGbps / runningUs, sums.fairGbps / runningUs};
    }

    static void orderBranches(PauseTree& tree) {
        // The stack below reverses this order.
        std::ranges::stable_sort(tree.branches, {}, [](const PauseBranch& branch) {
            return std::pair(branch.pausedUs, UINT32_MAX - branch.arc.value);
        });
        std::map<ArcId, std::vector<PauseBranch>> byCause;
        std::vector<PauseBranch> ordered;
        for (const PauseBranch& branch : tree.branches)
            (branch.arc == tree.root ? ordered : byCause[branch.cause]).push_back(branch);
        std::vector<PauseBranch> stack;
        const auto pushChildren = [&](ArcId cause, int depth) {
            for (PauseBranch child : std::exchange(byCause[cause], {})) {
                child.depth = depth;
                stack.push_back(child);
            }
            byCause.erase(cause);
        };
        // Causes from different frames can make a ring that hangs from nothing; it is shown under the root.
        for (pushChildren(tree.root, 1); !stack.empty() || !byCause.empty();) {
            if (stack.empty())
                pushChildren(byCause.begin()->first, 1);
            ordered.push_back(stack.back());
            stack.pop_back();
            pushChildren(ordered.back().arc, ordered.back().depth + 1);
        }
        tree.branches = std::move(ordered);
    }

    const CongestionResult& result_;
    const SimulationInput& input_;
    std::stop_token stop_;
    std::vector<PauseTree> trees_;
    std::vector<std::vector<std::uint32_t>> activeFrames_;
    IdVector<ArcId, std::uint32_t> treeOfRoot_;
    IdVector<ArcId, std::vector<Blame>> blames_;
    /// Of the frame being traced.
    IdVector<ArcId, ArcId> relayedTo_;
    IdVector<ArcId, double> pausedUs_;
    std::vector<ArcId> trail_;
    /// By phase, once needed.
    std::vector<std::vector<double>> fairGbps_;
};

} // namespace

std::vector<PauseTree> findPauseTrees(const CongestionResult& result, const std::stop_token& stop) {
    return result.pausedLinks == 0 ? std::vector<PauseTree>() : TreeFinder(result, stop).find();
}

std::optional<std::size_t> treeOfLink(const CongestionResult& result, LinkId link) {
    const std::vector<PauseTree>& trees = *result.pauseTrees;
    std::optional<std::size_t> found;
    double longestUs = 0;
    for (std::size_t index = 0; index < trees.size(); ++index) {
        if (!found && linkOf(trees[index].root) == link)
            found = index;
        for (const PauseBranch& branch : trees[index].branches) {
            if (linkOf(branch.arc) == link && branch.pausedUs > longestUs) {
                longestUs = branch.pausedUs;
                found = index;
            }
        }
    }
    return found;
}

} // namespace closeup
