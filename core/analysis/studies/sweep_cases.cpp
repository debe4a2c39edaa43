#include "core/analysis/studies/sweep_cases.h"

#include "core/model/base/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace closeup {
namespace {

RiskGroups everyOfKind(const Fabric& fabric, SweepKind kind) {
    RiskGroups found;
    const auto takeIf = [&](auto ids, const auto& wanted) {
        for (const auto id : ids) {
            if (wanted(id))
                found.push_back({{}, {id}});
        }
    };
    const auto takeUnits = [&](UnitKind unitKind) {
        takeIf(fabric.units(), [&](UnitId unit) { return fabric.unit(unit).kind == unitKind; });
    };
    if (kind == SweepKind::Link) {
        takeIf(fabric.links(), [](LinkId) { return true; });
    } else if (kind == SweepKind::Server) {
        takeUnits(UnitKind::Server);
        takeIf(fabric.endpoints(), [&](NodeId node) { return !fabric.serverOf(node).valid(); });
    } else if (kind == SweepKind::Plane || kind == SweepKind::Rack) {
        takeUnits(kind == SweepKind::Plane ? UnitKind::Plane : UnitKind::Rack);
    } else if (kind == SweepKind::Breakout) {
        std::map<int, Elements> legs;
        for (const LinkId link : fabric.links()) {
            if (fabric.link(link).breakout != noBreakout)
                legs[fabric.link(link).breakout].emplace_back(link);
        }
        for (auto& [cable, links] : legs)
            found.push_back({{}, std::move(links)});
    } else {
        takeIf(fabric.switches(), [&](NodeId node) {
            const int tier = fabric.node(node).tier;
            return kind == SweepKind::Switch || (kind == SweepKind::Tor && tier == torTier) ||
                   (kind == SweepKind::Spine && tier == spineTier) || (kind == SweepKind::Core && tier >= coreTier);
        });
    }
    return found;
}

bool isStillUp(const FabricState& state, const Element& element) {
    if (const auto* link = std::get_if<LinkId>(&element))
        return state.stateOf(*link) != LinkState::Down;
    return std::ranges::any_of(nodesOf(state.fabric(), element), [&](NodeId node) { return state.isAlive(node); });
}

/// For each node, the candidates whose loss takes one of its live uplinks, worst first; as sets without repeats.
std::vector<std::vector<std::uint32_t>> providersOfUplinks(const FabricState& state, const RiskGroups& candidates,
                                                           const std::vector<std::uint32_t>& worstFirst) {
    const Fabric& fabric = state.fabric();
    IdVector<NodeId, std::vector<std::uint32_t>> providers(fabric.nodeCount());
    for (const std::uint32_t candidate : worstFirst) {
        const auto takes = [&](ArcId down) {
            const NodeId served = fabric.to(down);
            if (state.isAlive(down) && fabric.node(served).tier <= fabric.node(fabric.from(down)).tier &&
                (providers[served].empty() || providers[served].back() != candidate))
                providers[served].push_back(candidate);
        };
        for (const Element& element : candidates[candidate].elements) {
            if (const auto* link = std::get_if<LinkId>(&element)) {
                takes(downArc(*link));
                takes(upArc(*link));
            }
            for (const NodeId node : nodesOf(fabric, element))
                std::ranges::for_each(fabric.arcsFrom(node), takes);
        }
    }
    // Among nodes with equally few, a switch has more to lose than an endpoint, and switches come last.
    std::set<std::vector<std::uint32_t>> seen;
    std::vector<std::vector<std::uint32_t>> sets;
    for (std::size_t index = providers.size(); index-- > 0;) {
        std::vector<std::uint32_t>& set = providers[NodeId(index)];
        if (set.size() > 1 && seen.insert(set).second)
            sets.push_back(std::move(set));
    }
    std::ranges::stable_sort(sets, {}, &std::vector<std::uint32_t>::size);
    return sets;
}

} // namespace

void addToRiskGroup(RiskGroups& groups, const QString& name, const Elements& members) {
    auto group = std::ranges::find(groups, name, &RiskGroup::name);
    if (group == groups.end())
        group = groups.insert(group, {name, {}});
    for (const Element& member : members) {
        if (std::ranges::find(group->elements, member) == group->elements.end())
            group->elements.push_back(member);
    }
}

QStringList sweepKindKeys() {
    return {"link", "switch", "tor", "spine", "core", "server", "plane", "breakout", "group", "rack"};
}

QStringList sweepKindTitles() {
    return {Text::tr("Links"),
            Text::tr("Switches"),
            Text::tr("ToRs"),
            Text::tr("Spines"),
            Text::tr("Cores"),
            Text::tr("Servers"),
            Text::tr("Planes or core slices"),
            Text::tr("Breakout cables"),
            Text::tr("Risk groups"),
            Text::tr("Racks")};
}

RiskGroups sweepCandidates(const FabricState& state, SweepKind kind, const RiskGroups& groups, const Elements& within) {
    const Fabric& fabric = state.fabric();
    RiskGroups candidates = kind == SweepKind::Group ? groups : everyOfKind(fabric, kind);
    IdVector<NodeId, bool> selectedNodes(fabric.nodeCount());
    IdVector<LinkId, bool> selectedLinks(fabric.linkCount());
    for (const Element& element : within) {
        if (const auto* link = std::get_if<LinkId>(&element))
            selectedLinks[*link] = true;
        for (const NodeId node : nodesOf(fabric, element))
            selectedNodes[node] = true;
    }
    const auto touchesSelection = [&](const Element& element) {
        const auto isSelected = [&](NodeId node) -> bool { return selectedNodes[node]; };
        if (const auto* link = std::get_if<LinkId>(&element))
            return selectedLinks[*link] || isSelected(fabric.link(*link).lower) || isSelected(fabric.link(*link).upper);
        return std::ranges::any_of(nodesOf(fabric, element), isSelected);
    };
    std::erase_if(candidates, [&](const RiskGroup& candidate) {
        return std::ranges::none_of(candidate.elements, [&](const Element& element) {
            return isStillUp(state, element) && (within.empty() || touchesSelection(element));
        });
    });
    return candidates;
}

std::vector<CandidatePair> promisingPairs(const FabricState& state, const RiskGroups& candidates,
                                          const std::vector<std::uint32_t>& worstFirst, std::size_t max) {
    std::set<CandidatePair> pairs;
    // Pairs the member at one place with all before it.
    const auto pairUp = [&](const std::vector<std::uint32_t>& members, std::size_t place, std::size_t limit) {
        for (std::size_t earlier = 0; place < members.size() && earlier < place && pairs.size() < limit; ++earlier)
            pairs.insert(std::minmax(members[earlier], members[place]));
    };
    const auto sets = providersOfUplinks(state, candidates, worstFirst);
    const std::size_t largest = sets.empty() ? 0 : sets.back().size();
    const std::size_t forRedundancy = max * 2 / 3;
    for (std::size_t place = 1; place < largest && pairs.size() < forRedundancy; ++place) {
        for (const std::vector<std::uint32_t>& set : sets)
            pairUp(set, place, forRedundancy);
    }
    for (std::size_t place = 1; place < worstFirst.size() && pairs.size() < max; ++place)
        pairUp(worstFirst, place, max);
    return {pairs.begin(), pairs.end()};
}

} // namespace closeup
