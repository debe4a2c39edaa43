#include "core/analysis/shape/tiers.h"

#include "core/model/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

namespace closeup {
namespace {

constexpr double nearlyWhole = 0.03;

/// Down, across and up.
using CablesOfNode = std::array<CableCount, 3>;

CablesOfNode cablesOf(const Fabric& fabric, NodeId node) {
    CablesOfNode cables;
    const int tier = fabric.node(node).tier;
    for (const ArcId arc : fabric.arcsFrom(node)) {
        const int farTier = fabric.node(fabric.to(arc)).tier;
        ++cables[farTier < tier ? 0 : farTier == tier ? 1 : 2].bySpeed[fabric.link(linkOf(arc)).gbps];
    }
    return cables;
}

void describeNodes(TierFacts& facts, const std::map<CablesOfNode, std::size_t>& kinds) {
    if (kinds.empty())
        return;
    const auto& [down, across, up] =
        std::ranges::max_element(kinds, {}, [](const auto& kind) { return kind.second; })->first;
    facts.eachDown = down;
    facts.eachAcross = across;
    facts.eachUp = up;
    facts.areAllAlike = kinds.size() == 1;
    double downGbps = 0;
    double upGbps = 0;
    for (const auto& [cables, count] : kinds) {
        if (cables.front().total() > 0 && cables.back().total() > 0) {
            downGbps += cables.front().gbps() * static_cast<double>(count);
            upGbps += cables.back().gbps() * static_cast<double>(count);
            facts.worstOversubscription =
                std::max(facts.worstOversubscription, cables.front().gbps() / cables.back().gbps());
        }
    }
    if (upGbps > 0)
        facts.oversubscription = downGbps / upGbps;
}

bool hasUnevenRatios(const TierFacts& tier) {
    return tier.worstOversubscription > tier.oversubscription.value_or(0) * (1 + nearlyWhole);
}

} // namespace

std::size_t CableCount::total() const {
    std::size_t sum = 0;
    for (const auto& [speed, count] : bySpeed)
        sum += count;
    return sum;
}

double CableCount::gbps() const {
    double sum = 0;
    for (const auto& [speed, count] : bySpeed)
        sum += speed * static_cast<double>(count);
    return sum;
}

QString CableCount::text() const {
    constexpr std::size_t maxSpeeds = 2;
    if (bySpeed.size() > maxSpeeds)
        return Text::tr("%1 × %2G to %3G")
            .arg(formatNumber(static_cast<double>(total())), formatTrimmed(bySpeed.rbegin()->first),
                 formatTrimmed(bySpeed.begin()->first));
    QStringList parts;
    for (const auto& [speed, count] : bySpeed)
        parts << formatNumber(static_cast<double>(count)) + " × " + formatTrimmed(speed) + u'G';
    return parts.join(" + ");
}

QString TierFacts::portsText() const {
    QStringList parts;
    if (eachDown.total() > 0)
        parts << Text::tr("%1 down", "toward the hosts").arg(eachDown.text());
    if (eachAcross.total() > 0)
        parts << Text::tr("%1 across").arg(eachAcross.text());
    if (eachUp.total() > 0)
        parts << Text::tr("%1 up", "toward the core").arg(eachUp.text());
    return areAllAlike || parts.isEmpty() ? parts.join(", ") : Text::tr("typically %1").arg(parts.join(", "));
}

std::vector<TierFacts> tierFactsOf(const FabricState& state) {
    const Fabric& fabric = state.fabric();
    std::vector<TierFacts> tiers(fabric.topTier() + 1);
    std::vector<std::map<CablesOfNode, std::size_t>> kinds(tiers.size());
    for (const NodeId node : fabric.nodes()) {
        const int tier = fabric.node(node).tier;
        ++tiers[tier].nodes;
        tiers[tier].nodesDown += state.isAlive(node) ? 0 : 1;
        ++kinds[tier][cablesOf(fabric, node)];
    }
    for (const LinkId id : fabric.links()) {
        TierFacts& facts = tiers[fabric.linkTier(id)];
        const bool isAcross = fabric.node(fabric.link(id).upper).tier == fabric.linkTier(id);
        ++(isAcross ? facts.sideLinks : facts.uplinks).bySpeed[fabric.link(id).gbps];
        facts.linksDown += state.stateOf(id) == LinkState::Down ? 1 : 0;
    }
    for (int tier = 0; tier < std::ssize(tiers); ++tier) {
        tiers[tier].tier = tier;
        describeNodes(tiers[tier], kinds[tier]);
    }
    return tiers;
}

QString formatOversubscription(double ratio) {
    return ratio >= 1 ? formatTrimmed(ratio, 2) + ":1" : "1:" + formatTrimmed(1 / ratio, 2);
}

QString briefOversubscription(const TierFacts& tier) {
    const double ratio = std::max(1.0, tier.worstOversubscription);
    const QString exact = formatOversubscription(ratio);
    if (hasUnevenRatios(tier) && isOversubscribed(tier))
        return Text::tr("up to %1").arg(exact);
    const QString whole = formatOversubscription(std::round(ratio));
    return exact != whole && std::abs(std::round(ratio) / ratio - 1) < nearlyWhole ? Text::tr("about %1").arg(whole)
                                                                                   : exact;
}

QString describeOversubscription(const TierFacts& tier) {
    if (!tier.oversubscription)
        return {};
    const QString inAll = formatOversubscription(*tier.oversubscription);
    return hasUnevenRatios(tier)
               ? Text::tr("%1 in all, %2 at worst").arg(inAll, formatOversubscription(tier.worstOversubscription))
               : inAll;
}

bool isOversubscribed(const TierFacts& tier) {
    return tier.worstOversubscription > 1 + nearlyWhole;
}

Table tiersTable(const Fabric& fabric, const std::vector<TierFacts>& tiers) {
    Table table{.title = Text::tr("Tiers"),
                .columns = {{"tier", Text::tr("Tier")},
                            {"count", Text::tr("Count"), Quantity::Count},
                            {"ports", Text::tr("Cables of each")},
                            {"uplinks", Text::tr("Cables up")},
                            {"uplink_gbps", Text::tr("Capacity up"), Quantity::Gbps},
                            {"oversubscription", Text::tr("Down to up"), Quantity::Ratio}},
                .isWhole = true};
    std::vector<Row> rows;
    for (const TierFacts& facts : tiers | std::views::reverse)
        rows.push_back(
            {tierTitle(fabric, facts.tier), facts.nodes, facts.portsText(), facts.uplinks.text(),
             facts.uplinks.total() > 0 ? Cell(facts.uplinks.gbps()) : Cell(),
             facts.oversubscription ? Cell(*facts.oversubscription, describeOversubscription(facts)) : Cell()});
    table.setRows(std::move(rows));
    return table;
}

} // namespace closeup
