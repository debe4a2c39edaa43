#include "core/fabric/check/check.h"

#include "core/base/text.h"
#include "core/fabric/check/checks.h"
#include "core/fabric/inference/clusters.h"
#include "core/fabric/names.h"
#include "core/fabric/titles.h"

namespace closeup {
namespace {

std::vector<ArcId> uplinksOf(const Fabric& fabric, NodeId node) {
    std::vector<ArcId> uplinks;
    for (const ArcId arc : fabric.arcsFrom(node)) {
        if (fabric.node(fabric.to(arc)).tier > fabric.node(node).tier)
            uplinks.push_back(arc);
    }
    return uplinks;
}

/// Cables go missing more often than they are added, so the norm is the highest count that a fair share have.
std::size_t normalCount(const std::vector<std::size_t>& counts) {
    const auto [usual, often] = commonest(counts);
    std::size_t normal = usual;
    std::map<std::size_t, int> switchesWith;
    for (const std::size_t count : counts) {
        const int alike = ++switchesWith[count];
        if (alike * 2 >= often && alike * 4 >= std::ssize(counts))
            normal = std::max(normal, count);
    }
    return normal;
}

/// The switches above that a complete neighbour has more cables to.
QStringList lackingPeers(const Fabric& fabric, NodeId node, NodeId complete) {
    std::map<NodeId, int> balance;
    for (const ArcId arc : uplinksOf(fabric, complete))
        ++balance[fabric.to(arc)];
    for (const ArcId arc : uplinksOf(fabric, node)) {
        if (--balance[fabric.to(arc)] < 0)
            return {};
    }
    QStringList names;
    for (const auto& [peer, count] : balance) {
        if (count > 0)
            names << briefName(fabric, peer);
    }
    return names;
}

void checkUplinks(const Fabric& fabric, int tier, Anomalies& found) {
    std::vector<NodeId> nodes;
    std::vector<std::size_t> counts;
    for (const NodeId node : fabric.switches()) {
        if (fabric.node(node).tier == tier) {
            nodes.push_back(node);
            counts.push_back(uplinksOf(fabric, node).size());
        }
    }
    const std::size_t normal = normalCount(counts);
    const auto [fewest, most] =
        counts.empty() ? std::ranges::minmax_result<std::size_t>() : std::ranges::minmax(counts);
    const auto firstPeer = [&](NodeId node) {
        const std::vector<ArcId> uplinks = uplinksOf(fabric, node);
        return uplinks.empty() ? NodeId() : fabric.to(uplinks.front());
    };
    for (std::size_t index = 0; index < nodes.size() && normal > 0; ++index) {
        if (counts[index] == normal)
            continue;
        QString text =
            Text::tr("%1 has %2 where %3 is normal (this tier has %4 to %5).")
                .arg(briefName(fabric, nodes[index]),
                     formatCount(static_cast<double>(counts[index]), Text::tr("%1 uplink"), Text::tr("%1 uplinks")),
                     QString::number(normal), QString::number(fewest), QString::number(most));
        const NodeId above = firstPeer(nodes[index]);
        for (const ArcId arc : above.valid() ? fabric.arcsFrom(above) : std::span<const ArcId>()) {
            const NodeId sibling = fabric.to(arc);
            if (fabric.node(sibling).tier != tier || uplinksOf(fabric, sibling).size() != normal)
                continue;
            if (const QStringList peers = lackingPeers(fabric, nodes[index], sibling); !peers.isEmpty()) {
                text += ' ' + Text::tr("It lacks cables to %1.").arg(formatList(peers, 4));
                break;
            }
        }
        found.push_back({AnomalyKind::Uplinks, text, {nodes[index]}});
    }
}

/// In a tree whose one uplink stands for many cables, a switch with less below it rightly has less above.
bool isSizedToItsLoad(const Fabric& fabric, LinkId link, LinkId typical) {
    const auto oversubscription = [&](LinkId uplink) {
        double downGbps = 0;
        for (const ArcId arc : fabric.arcsFrom(fabric.link(uplink).lower))
            downGbps += linkOf(arc) == uplink ? 0 : fabric.link(linkOf(arc)).gbps;
        return downGbps / fabric.link(uplink).gbps;
    };
    const NodeId node = fabric.link(link).lower;
    return !fabric.isEndpoint(node) && uplinksOf(fabric, node).size() == 1 &&
           oversubscription(link) <= oversubscription(typical) * (1 + 1e-9);
}

void checkSpeeds(const Fabric& fabric, Anomalies& found) {
    std::map<std::pair<int, int>, std::vector<LinkId>> linksByTiers;
    for (const LinkId id : fabric.links())
        linksByTiers[{fabric.linkTier(id), fabric.node(fabric.link(id).upper).tier}].push_back(id);
    for (const auto& [tiers, links] : linksByTiers) {
        std::vector<double> negatedSpeeds;
        for (const LinkId id : links)
            negatedSpeeds.push_back(-fabric.link(id).gbps);
        const double usualGbps = -commonest(negatedSpeeds).first;
        const LinkId typical = *std::ranges::find(links, usualGbps, [&](LinkId id) { return fabric.link(id).gbps; });
        for (const LinkId id : links) {
            if (fabric.link(id).gbps < usualGbps && !isSizedToItsLoad(fabric, id, typical))
                found.push_back({AnomalyKind::SlowLink,
                                 Text::tr("%1 runs at %2, and most links like it at %3.")
                                     .arg(portTitle(fabric, upArc(id)) + "--" + portTitle(fabric, downArc(id)),
                                          formatRate(fabric.link(id).gbps), formatRate(usualGbps)),
                                 {id}});
        }
    }
}

} // namespace

QString anomalyKey(AnomalyKind kind) {
    static const QStringList keys{"wrong_rail",    "missing_nic", "uplinks",     "slow_link",
                                  "missing_cable", "extra_cable", "moved_cable", "doubtful"};
    return keys[static_cast<int>(kind)];
}

QString anomalyTitle(AnomalyKind kind) {
    const QStringList titles{Text::tr("NICs on the wrong rail"), Text::tr("Missing NICs"),
                             Text::tr("Uneven uplinks"),         Text::tr("Slow links"),
                             Text::tr("Missing cables"),         Text::tr("Extra cables"),
                             Text::tr("Cables on other ports"),  Text::tr("Doubtful hosts")};
    return titles[static_cast<int>(kind)];
}

Anomalies checkFabric(const Fabric& fabric, const Fabric* design) {
    Anomalies found;
    checkHosts(fabric, found);
    for (int tier = torTier; tier < fabric.topTier(); ++tier)
        checkUplinks(fabric, tier, found);
    // A design is the better judge of a speed.
    if (design != nullptr)
        checkAgainstDesign(fabric, *design, found);
    else
        checkSpeeds(fabric, found);
    std::ranges::stable_sort(found, {}, &Anomaly::kind);
    return found;
}

} // namespace closeup
