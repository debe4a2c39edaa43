#include "core/analysis/fabric/check.h"

#include "core/model/base/text.h"
#include "core/model/fabric/found_damage.h"
#include "core/model/fabric/inference/clusters.h"
#include "core/model/fabric/kinds.h"
#include "core/model/fabric/titles.h"

#include <QRegularExpression>

#include <set>

namespace closeup {
namespace {

Anomaly slowerThanItsKind(const Fabric& fabric, LinkId id, double usualGbps, AnomalyKind kind) {
    const Link& link = fabric.link(id);
    const QString speed = formatRate(link.gbpsAsFound());
    const QString likeness = kind == AnomalyKind::SlowLink
                                 ? Text::tr("Links from %1 to %2 at %3, where most are at %4")
                                 : Text::tr("Links from %1 to %2 at %3, where others are at %4, in a pattern that may "
                                            "be meant");
    return {kind,
            Text::tr("%1 runs at %2, and most links like it at %3.")
                .arg(cableTitle(fabric, id), speed, formatRate(usualGbps)),
            {id},
            likeness.arg(tierTitle(fabric, fabric.linkTier(id)), tierTitle(fabric, fabric.node(link.upper).tier), speed,
                         formatRate(usualGbps)),
            cableTitle(fabric, id)};
}

/// `isJudged` has the links whose speed needs no more looking at.
void checkSpeeds(const Fabric& fabric, IdVector<LinkId, bool> isJudged, CablingCheck& check) {
    for (const auto& [id, usualGbps] : slowLinksOf(fabric)) {
        if (!isJudged[id])
            check.found.push_back(slowerThanItsKind(fabric, id, usualGbps, AnomalyKind::SlowLink));
        isJudged[id] = true;
    }
    IdVector<NodeId, int> uplinks(fabric.nodeCount());
    for (const Link& link : fabric.draft().links)
        ++uplinks[link.lower];
    std::set<double> speeds;
    for (const std::vector<LinkId>& kind : linksByKind(fabric)) {
        std::vector<double> negatedSpeeds;
        negatedSpeeds.reserve(kind.size());
        for (const LinkId id : kind)
            negatedSpeeds.push_back(-fabric.link(id).gbpsAsFound());
        const double usualGbps = -commonest(negatedSpeeds).first;
        for (const LinkId id : kind) {
            const Link& link = fabric.link(id);
            // A switch's only uplink may stand for many cables, sized to what is below it.
            const bool standsForMany = !fabric.isEndpoint(link.lower) && uplinks[link.lower] == 1;
            if (link.gbps < usualGbps && link.foundGbps == 0 && !isJudged[id] && !standsForMany)
                check.found.push_back(slowerThanItsKind(fabric, id, usualGbps, AnomalyKind::SlowPattern));
        }
        if (kind.size() > 1)
            speeds.insert(usualGbps);
    }
    if (!speeds.empty())
        check.compared << Text::tr("each link's speed with its kind's");
    if (hasAssumedSpeeds(fabric))
        check.notCompared << Text::tr("the speeds that the file does not give");
}

/// Peer links and tori join most of a row sideways. A cable that joins only a few of it is likely a mistake.
void checkSidewaysCables(const Fabric& fabric, CablingCheck& check) {
    const auto rowOf = [&](NodeId node) { return std::pair(fabric.node(node).network, fabric.node(node).tier); };
    std::vector<LinkId> sideways;
    IdVector<NodeId, bool> hasPeer(fabric.nodeCount());
    for (const LinkId id : fabric.links()) {
        if (const Link& link = fabric.link(id); rowOf(link.lower) == rowOf(link.upper)) {
            sideways.push_back(id);
            hasPeer[link.lower] = hasPeer[link.upper] = true;
        }
    }
    std::map<std::pair<NetworkClass, int>, int> majorityWithPeer;
    for (const NodeId node : fabric.nodes())
        majorityWithPeer[rowOf(node)] += hasPeer[node] ? 1 : -1;
    for (const LinkId id : sideways) {
        if (majorityWithPeer[rowOf(fabric.link(id).lower)] > 0)
            continue;
        const QString row = tierTitle(fabric, fabric.linkTier(id));
        check.found.push_back({AnomalyKind::ExtraCable,
                               Text::tr("%1 stays within the %2 row.").arg(cableTitle(fabric, id), row),
                               {id},
                               Text::tr("Cables within the %1 row, where few have one").arg(row),
                               cableTitle(fabric, id)});
    }
    check.compared << Text::tr("cables within a row, where few have one");
}

Anomaly groupOf(const std::vector<const Anomaly*>& like) {
    // So many are told in full.
    constexpr qsizetype fewMembers = 3;
    Anomaly group = *like.front();
    if (like.size() == 1)
        return group;
    group.elements.clear();
    std::set<Element> listed;
    QStringList subjects;
    for (const Anomaly* each : like) {
        group.members << each->text;
        subjects << each->subject;
        std::ranges::copy_if(each->elements, std::back_inserter(group.elements),
                             [&](const Element& element) { return listed.insert(element).second; });
    }
    const QString count = formatNumber(static_cast<double>(like.size()));
    group.text = group.members.size() <= fewMembers
                     ? Text::tr("%1: %2. %3").arg(group.likeness, count, group.members.join(u' '))
                     : Text::tr("%1: %2 (%3). The first: %4")
                           .arg(group.likeness, count, formatList(subjects, 4), group.members.first());
    return group;
}

std::pair<bool, AnomalyKind> gravityOrder(const Anomaly& anomaly) {
    return {!anomaly.cutsOff, anomaly.kind};
}

} // namespace

QString anomalyKey(AnomalyKind kind) {
    static const QStringList keys{"missing_nic", "missing_cable", "slow_link",    "wrong_switch",
                                  "wrong_rail",  "uplinks",       "looped_cable", "extra_cable",
                                  "moved_cable", "idle_tor",      "slow_pattern", "doubtful"};
    return keys[static_cast<int>(kind)];
}

QString anomalyTitle(AnomalyKind kind) {
    const QStringList titles{Text::tr("Missing NICs"),
                             Text::tr("Missing cables"),
                             Text::tr("Slow links"),
                             Text::tr("Hosts on the wrong switch"),
                             Text::tr("NICs on the wrong rail"),
                             Text::tr("Uneven uplinks"),
                             Text::tr("Looped cables"),
                             Text::tr("Extra cables"),
                             Text::tr("Cables on other ports"),
                             Text::tr("ToRs with no hosts"),
                             Text::tr("Slower, perhaps by design"),
                             Text::tr("Doubtful hosts")};
    return titles[static_cast<int>(kind)];
}

bool hasAssumedSpeeds(const Fabric& fabric) {
    // A fabric keeps its assumptions only as the sentences of assumeSpeeds, so these are looked for.
    const QStringList sentences{Text::tr("The file gives no speed for %1 host link: %2 is assumed."),
                                Text::tr("The file gives no speed for %1 host links: %2 is assumed."),
                                Text::tr("The file gives no speed for %1 link between switches: %2 is assumed."),
                                Text::tr("The file gives no speed for %1 links between switches: %2 is assumed."),
                                Text::tr("Uplinks are sized for an assumed oversubscription of %1:1 at every switch.")};
    static const QRegularExpression argument(R"(%\d)");
    return std::ranges::any_of(fabric.traits().assumptions, [&](const QString& assumption) {
        return std::ranges::any_of(sentences, [&](const QString& sentence) {
            return std::ranges::all_of(sentence.split(argument),
                                       [&](const QString& part) { return assumption.contains(part); });
        });
    });
}

QString cableTitle(const Fabric& fabric, LinkId link) {
    return portTitle(fabric, upArc(link)) + "--" + portTitle(fabric, downArc(link));
}

QString farPortTitle(const Fabric& fabric, ArcId arc) {
    const QString name = briefName(fabric, fabric.to(arc));
    const QString& port = fabric.toPort(arc);
    return port.isEmpty() ? name : Text::tr("port %1 on %2").arg(port, name);
}

CablingCheck checkCabling(const Fabric& fabric, const Fabric* design) {
    CablingCheck check;
    IdVector<LinkId, bool> isInDesign(fabric.linkCount());
    if (design != nullptr)
        isInDesign = checkAgainstDesign(fabric, *design, check);
    else
        check.notCompared << Text::tr("which host or switch belongs on which port, since no design was given");
    checkHosts(fabric, check);
    checkSwitches(fabric, check);
    if (design == nullptr)
        checkSidewaysCables(fabric, check);
    checkSpeeds(fabric, std::move(isInDesign), check);
    std::ranges::stable_sort(check.found, {}, gravityOrder);
    return check;
}

Anomalies grouped(const Anomalies& found) {
    std::vector<std::vector<const Anomaly*>> sets;
    std::map<std::pair<AnomalyKind, QString>, std::size_t> setOf;
    for (const Anomaly& anomaly : found) {
        const std::size_t set = anomaly.likeness.isEmpty()
                                    ? sets.size()
                                    : setOf.try_emplace({anomaly.kind, anomaly.likeness}, sets.size()).first->second;
        sets.resize(std::max(sets.size(), set + 1));
        sets[set].push_back(&anomaly);
    }
    std::ranges::stable_sort(
        sets, {}, [](const auto& like) { return std::pair(gravityOrder(*like.front()), -std::ssize(like)); });
    Anomalies groups;
    groups.reserve(sets.size());
    std::ranges::transform(sets, std::back_inserter(groups), groupOf);
    return groups;
}

Anomalies checkFabric(const Fabric& fabric, const Fabric* design) {
    return grouped(checkCabling(fabric, design).found);
}

} // namespace closeup
