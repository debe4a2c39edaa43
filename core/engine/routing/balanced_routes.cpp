#include "core/engine/routing/balanced_routes.h"

#include <algorithm>

namespace closeup {

BalancedRoutes::BalancedRoutes(const Fabric& fabric)
    : fabric_(fabric), uplinks_(fabric.nodeCount()), above_(fabric.nodeCount()), ports_(fabric.linkCount()) {
    orderUplinks();
    std::vector<NodeId> switches;
    for (const NodeId node : fabric.switches())
        switches.push_back(node);
    // ToRs under the same switches count on from each other.
    std::ranges::stable_sort(switches, {},
                             [&](NodeId node) { return above_[node].empty() ? NodeId() : above_[node].front(); });
    IdVector<NodeId, std::uint32_t> turns(fabric.nodeCount());
    for (const NodeId node : switches) {
        std::vector<ArcId> downs;
        std::ranges::copy_if(fabric.arcsFrom(node), std::back_inserter(downs),
                             [&](ArcId arc) { return fabric.isEndpoint(fabric.to(arc)); });
        std::ranges::stable_sort(downs, {}, [&](ArcId arc) { return fabric.to(arc); });
        for (const ArcId down : downs)
            addPort(down, turns);
    }
}

void BalancedRoutes::orderUplinks() {
    // Spines of different pods match if the same first top switch is above them.
    IdVector<NodeId, NodeId> firstTop(fabric_.nodeCount());
    for (int tier = fabric_.topTier(); tier >= torTier; --tier) {
        for (const NodeId node : fabric_.switches()) {
            if (fabric_.node(node).tier != tier)
                continue;
            std::vector<ArcId>& uplinks = uplinks_[node];
            std::ranges::copy_if(fabric_.arcsFrom(node), std::back_inserter(uplinks),
                                 [&](ArcId arc) { return fabric_.node(fabric_.to(arc)).tier > tier; });
            std::ranges::stable_sort(uplinks, {},
                                     [&](ArcId arc) { return std::pair(firstTop[fabric_.to(arc)], fabric_.to(arc)); });
            firstTop[node] = uplinks.empty() ? node : firstTop[fabric_.to(uplinks.front())];
            for (const ArcId arc : uplinks)
                above_[node].push_back(fabric_.to(arc));
            std::ranges::sort(above_[node]);
        }
    }
}

void BalancedRoutes::addPort(ArcId down, IdVector<NodeId, std::uint32_t>& turns) {
    Port& port = ports_[linkOf(down)];
    port = {portCount_, static_cast<std::uint32_t>(climbs_.size())};
    ++portCount_;
    for (NodeId node = fabric_.from(down); !uplinks_[node].empty(); node = fabric_.to(climbs_.back().arc)) {
        const std::uint32_t turn = port.climbCount == 0 ? port.number : turns[node]++;
        climbs_.push_back({uplinks_[node][turn % uplinks_[node].size()]});
        ++port.climbCount;
    }
    for (Climb& climb : std::span(climbs_).last(port.climbCount)) {
        const std::vector<ArcId>& uplinks = uplinks_[fabric_.from(climb.arc)];
        climb.place = static_cast<std::uint32_t>(
            std::count_if(uplinks.begin(), std::ranges::find(uplinks, climb.arc),
                          [&](ArcId arc) { return leadsUpTo(fabric_.to(arc), fabric_.to(climbs_.back().arc)); }));
    }
}

bool BalancedRoutes::leadsUpTo(NodeId node, NodeId top) const {
    // Searching further would cost the radix again for each tier, and no fat tree is deeper.
    constexpr int mostTiers = 2;
    const int tiers = fabric_.node(top).tier - fabric_.node(node).tier;
    const auto isJustBelow = [&](NodeId lower) { return std::ranges::binary_search(above_[lower], top); };
    return node == top || isJustBelow(node) || (tiers >= mostTiers && std::ranges::any_of(above_[node], isJustBelow));
}

ArcId BalancedRoutes::choose(NodeId node, ArcId last, const ArcChoices& choices) const {
    const Port& port = ports_[linkOf(last)];
    if (choices.size() == 1 || port.climbCount == 0)
        return chooseInTurn(last, choices);
    const std::span<const Climb> climbs = std::span(climbs_).subspan(port.firstClimb, port.climbCount);
    std::uint32_t place = port.number;
    for (const Climb& climb : climbs) {
        if (fabric_.to(climb.arc) == node && choices.contains(reversed(climb.arc)))
            return reversed(climb.arc);
        if (fabric_.node(fabric_.from(climb.arc)).tier == fabric_.node(node).tier)
            place = climb.place;
    }
    // Going up, a switch does as the one of its tier on the destination's own path does.
    ArcChoices towardsTop;
    for (const ArcId arc : uplinks_[node]) {
        if (leadsUpTo(fabric_.to(arc), fabric_.to(climbs.back().arc)) && choices.contains(arc))
            towardsTop.push_back(arc);
    }
    return towardsTop.isEmpty() ? chooseInTurn(last, choices) : towardsTop[place % towardsTop.size()];
}

} // namespace closeup
