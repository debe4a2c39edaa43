// A switch's tier is one more than its distance from the nearest ToR. ToRs are the switches with hosts, less spines
// that carry a management host or two, plus leaves that have no host yet.

#include "core/base/limits.h"
#include "core/fabric/inference/clusters.h"
#include "core/fabric/inference/name_hints.h"
#include "core/fabric/inference/survey.h"

#include <deque>

namespace closeup {
namespace {

constexpr int undecidedTier = -1;

class TierFinder {
public:
    explicit TierFinder(Survey& survey) : survey_(survey), hostCables_(survey.draft.nodes.size()) {
        for (const NodeId node : survey.draft.nodes.ids()) {
            NodeHints& hints = survey.hints[node];
            setTier(node, hints.role == NodeRole::Endpoint ? endpointTier
                          : hints.tier > 0                 ? hints.tier
                                                           : undecidedTier);
            if (hints.role == NodeRole::Endpoint)
                continue;
            switches_.push_back(node);
            if (hints.rank == SwitchRank::Unknown)
                hints.rank = readName(survey.name(node)).rank;
            for (const Survey::Neighbour& next : survey.neighbours[node])
                hostCables_[node] += survey.hints[next.node].role == NodeRole::Endpoint ? 1 : 0;
        }
    }

    void run() {
        chooseTors();
        spreadUpwards(switches_);
        for (const NodeId node : survey_.nodesOfTier(coreTier)) {
            if (survey_.hints[node].tier == 0 && rank(node) < SwitchRank::Aggregation && isWiredLikeTor(node))
                setTier(node, torTier);
        }
        layerHostlessParts();
        closeGaps();
    }

private:
    void setTier(NodeId node, int tier) { survey_.draft.nodes[node].tier = std::min(tier, limits::nestingDepth); }
    SwitchRank rank(NodeId node) const { return survey_.hints[node].rank; }

    bool outranksNeighbour(NodeId node) const {
        return std::ranges::any_of(survey_.neighbours[node], [&](const Survey::Neighbour& next) {
            return rank(next.node) != SwitchRank::Unknown && rank(next.node) < rank(node);
        });
    }

    /// Whether most of a switch's peers are ToRs with far more hosts than it has.
    bool standsAboveTors(NodeId node) const {
        std::vector<NodeId> peers;
        for (const Survey::Neighbour& next : survey_.neighbours[node]) {
            if (survey_.tier(next.node) != endpointTier)
                peers.push_back(next.node);
        }
        sortUnique(peers);
        const auto below = std::ranges::count_if(peers, [&](NodeId peer) {
            return survey_.tier(peer) == torTier && hostCables_[peer] >= 2 * hostCables_[node];
        });
        return below >= 2 && below * 2 > std::ssize(peers);
    }

    void chooseTors() {
        std::vector<NodeId> byHosts = switches_;
        std::ranges::stable_sort(byHosts, std::greater(), [&](NodeId node) { return hostCables_[node]; });
        for (const NodeId node : byHosts) {
            if (survey_.tier(node) != undecidedTier)
                continue;
            const bool namedLow = rank(node) == SwitchRank::Tor || rank(node) == SwitchRank::Leaf;
            const bool hasHosts = hostCables_[node] > 0;
            if (namedLow ? hasHosts || !outranksNeighbour(node)
                         : hasHosts && !outranksNeighbour(node) && !standsAboveTors(node))
                setTier(node, torTier);
        }
    }

    void spreadUpwards(std::vector<NodeId> from) {
        std::erase_if(from, [&](NodeId node) { return survey_.tier(node) == undecidedTier; });
        std::vector<std::vector<NodeId>> byTier(limits::nestingDepth + 1);
        for (const NodeId node : from)
            byTier[survey_.tier(node)].push_back(node);
        for (std::vector<NodeId>& row : byTier) {
            while (!row.empty()) {
                const NodeId node = row.back();
                row.pop_back();
                for (const Survey::Neighbour& next : survey_.neighbours[node]) {
                    if (survey_.tier(next.node) != undecidedTier)
                        continue;
                    setTier(next.node, survey_.tier(node) + 1);
                    byTier[survey_.tier(next.node)].push_back(next.node);
                }
            }
        }
    }

    /// A leaf with no hosts is as far from the other leaves as a core is, but has the same spines as they have.
    bool isWiredLikeTor(NodeId node) const {
        const std::vector<NodeId> spines = survey_.neighboursOfTier(node, spineTier);
        if (spines.size() < 2 || !survey_.neighboursOfTier(node, coreTier + 1).empty())
            return false;
        return std::ranges::any_of(survey_.neighboursOfTier(spines.front(), torTier), [&](NodeId tor) {
            const std::vector<NodeId> others = survey_.neighboursOfTier(tor, spineTier);
            return spines.size() * 2 > others.size() && std::ranges::includes(others, spines);
        });
    }

    /// Switches that reach no ToR take two rows, alternately from the one with the fewest cables.
    void layerHostlessParts() {
        std::vector<NodeId> starts = survey_.nodesOfTier(undecidedTier);
        std::ranges::stable_sort(starts, {}, [&](NodeId node) { return survey_.neighbours[node].size(); });
        for (const NodeId start : starts) {
            if (survey_.tier(start) != undecidedTier)
                continue;
            setTier(start, torTier);
            for (std::deque<NodeId> queue{start}; !queue.empty(); queue.pop_front()) {
                for (const Survey::Neighbour& next : survey_.neighbours[queue.front()]) {
                    if (survey_.tier(next.node) != undecidedTier)
                        continue;
                    setTier(next.node, survey_.tier(queue.front()) == torTier ? spineTier : torTier);
                    queue.push_back(next.node);
                }
            }
        }
    }

    /// A file may call the switches above its ToRs "core": no row stays empty.
    void closeGaps() {
        std::vector<int> used;
        used.reserve(switches_.size());
        for (const NodeId node : switches_)
            used.push_back(survey_.tier(node));
        sortUnique(used);
        for (const NodeId node : switches_)
            setTier(node,
                    torTier + static_cast<int>(std::ranges::lower_bound(used, survey_.tier(node)) - used.begin()));
    }

    Survey& survey_;
    std::vector<NodeId> switches_;
    IdVector<NodeId, int> hostCables_;
};

} // namespace

void inferTiers(Survey& survey) {
    TierFinder(survey).run();
}

} // namespace closeup
