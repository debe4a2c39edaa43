// A switch's tier is one more than its distance from the nearest ToR. ToRs are the switches with hosts, less spines
// that carry a management host or two, plus leaves that have no host yet. A switch with no hosts below it is as
// far from the ToRs as one two tiers up, and is folded down beside those that it is wired like.

#include "core/model/base/limits.h"
#include "core/model/fabric/inference/clusters.h"
#include "core/model/fabric/inference/name_hints.h"
#include "core/model/fabric/inference/survey.h"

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
        layerHostlessParts();
        for (int tier = coreTier; tier <= limits::nestingDepth; ++tier)
            foldDown(tier);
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

    /// Whether a switch joins only switches that one two tiers down already joins. A core over one block may do that
    /// too, but takes few of the spines, where a leaf takes most.
    bool isWiredLikeLower(NodeId node, std::map<NodeId, std::vector<NodeId>>& uplinksOf) const {
        // Comparing with so many at most keeps the work linear.
        constexpr int maxCompared = 64;
        const int tier = survey_.tier(node);
        const std::vector<NodeId> peers = survey_.neighboursOfTier(node, tier - 1);
        if (peers.empty())
            return false;
        int compared = 0;
        for (const Survey::Neighbour& next : survey_.neighbours[peers.front()]) {
            if (survey_.tier(next.node) != tier - 2)
                continue;
            const auto [entry, isNew] = uplinksOf.try_emplace(next.node);
            if (isNew)
                entry->second = survey_.neighboursOfTier(next.node, tier - 1);
            if ((tier > coreTier || peers.size() * 2 > entry->second.size()) &&
                std::ranges::includes(entry->second, peers))
                return true;
            if (++compared == maxCompared)
                break;
        }
        return false;
    }

    bool belongsLower(NodeId node, std::map<NodeId, std::vector<NodeId>>& uplinksOf) const {
        const int tier = survey_.tier(node);
        if (survey_.hints[node].tier > 0)
            return false;
        const std::vector<NodeId> peers = survey_.neighboursOfTier(node, tier - 1);
        const auto isNamedLower = [&](NodeId peer) {
            return rank(peer) != SwitchRank::Unknown && rank(peer) < rank(node);
        };
        const auto isNamedHigher = [&](NodeId peer) {
            return rank(node) != SwitchRank::Unknown && rank(peer) > rank(node);
        };
        if (tier == coreTier)
            return rank(node) < SwitchRank::Aggregation && survey_.neighboursOfTier(node, tier + 1).empty() &&
                   isWiredLikeLower(node, uplinksOf);
        return !peers.empty() && std::ranges::none_of(peers, isNamedLower) &&
               (std::ranges::all_of(peers, isNamedHigher) || isWiredLikeLower(node, uplinksOf));
    }

    /// What was reached only through a folded switch hangs below it.
    void foldDown(int tier) {
        std::map<NodeId, std::vector<NodeId>> uplinksOf;
        std::vector<NodeId> folded = switches_;
        std::erase_if(folded,
                      [&](NodeId node) { return survey_.tier(node) != tier || !belongsLower(node, uplinksOf); });
        for (int from = tier; !folded.empty(); ++from) {
            std::vector<NodeId> beyond;
            for (const NodeId node : folded) {
                setTier(node, std::max(torTier, 2 * (tier - 1) - from));
                std::ranges::copy(survey_.neighboursOfTier(node, from + 1), std::back_inserter(beyond));
            }
            sortUnique(beyond);
            std::erase_if(beyond, [&](NodeId node) {
                return survey_.hints[node].tier > 0 || !survey_.neighboursOfTier(node, from).empty();
            });
            folded = std::move(beyond);
        }
    }

    /// Where switches reach no ToR, every second one from that with the fewest cables is a ToR or a core. The ToRs are
    /// the more numerous, and have fewer cables, since their host ports are empty.
    void layerHostlessParts() {
        const auto cables = [&](NodeId node) { return survey_.neighbours[node].size(); };
        const auto isNamedHigh = [&](NodeId node) { return rank(node) >= SwitchRank::Aggregation; };
        std::vector<NodeId> starts = survey_.nodesOfTier(undecidedTier);
        std::ranges::stable_sort(starts, {}, [&](NodeId node) { return std::pair(isNamedHigh(node), cables(node)); });
        IdVector<NodeId, int> steps(survey_.draft.nodes.size(), -1);
        std::vector<NodeId> tors;
        for (const NodeId start : starts) {
            if (steps[start] >= 0)
                continue;
            steps[start] = 0;
            std::vector<NodeId> side;
            for (std::deque<NodeId> queue{start}; !queue.empty(); queue.pop_front()) {
                if (steps[queue.front()] % 2 == 0 && isNamedHigh(queue.front()) == isNamedHigh(start))
                    side.push_back(queue.front());
                for (const Survey::Neighbour& next : survey_.neighbours[queue.front()]) {
                    if (survey_.tier(next.node) != undecidedTier || steps[next.node] >= 0)
                        continue;
                    steps[next.node] = steps[queue.front()] + 1;
                    queue.push_back(next.node);
                }
            }
            std::ranges::sort(side, {}, cables);
            const std::size_t usual = cables(side[(side.size() - 1) / 2]);
            std::ranges::copy_if(side, std::back_inserter(tors),
                                 [&](NodeId node) { return cables(node) * 2 <= usual * 3; });
        }
        for (const NodeId node : tors)
            setTier(node, torTier);
        spreadUpwards(tors);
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
