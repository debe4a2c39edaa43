#include "core/analysis/fabric/check.h"
#include "core/analysis/fabric/counterparts.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/inference/name_hints.h"
#include "core/model/fabric/ports.h"
#include "core/model/fabric/titles.h"

#include <QHash>

#include <algorithm>
#include <list>
#include <map>

namespace closeup {
namespace {

/// With no names in common, all that can be compared is how many cables join each pair of tiers, and how fast.
void compareCounts(const Fabric& fabric, const Fabric& design, CablingCheck& check) {
    const bool hasSpeeds = !hasAssumedSpeeds(fabric) && !hasAssumedSpeeds(design);
    std::map<std::tuple<int, int, double>, std::pair<double, double>> counts;
    for (const Fabric* each : {&fabric, &design}) {
        for (const Link& link : each->draft().links) {
            auto& [built, designed] =
                counts[{each->node(link.lower).tier, each->node(link.upper).tier, hasSpeeds ? link.gbpsAsFound() : 0}];
            ++(each == &fabric ? built : designed);
        }
    }
    for (const auto& [kind, count] : counts) {
        const auto [lower, upper, gbps] = kind;
        if (count.first != count.second)
            check.found.push_back(
                {count.first < count.second ? AnomalyKind::MissingCable : AnomalyKind::ExtraCable,
                 Text::tr("%1 to %2 at %3: %4 cables, and %5 in the design. The two share too few names to say which.")
                     .arg(tierTitle(fabric, lower), tierTitle(fabric, upper),
                          hasSpeeds ? formatRate(gbps) : Text::tr("any speed"), formatNumber(count.first),
                          formatNumber(count.second))});
    }
    check.compared << Text::tr("the number of cables between tiers with the design's");
    check.notCompared << Text::tr("single cables, since the fabric and the design share too few names");
}

bool leavesByLabel(const Fabric& fabric, ArcId arc, const QString& label) {
    try {
        return arcsOnPort(fabric, fabric.from(arc), label) == std::vector{arc};
    } catch (const InputError&) {
        // A label that fits several ports shows nothing.
        return false;
    }
}

/// The fabric or its design.
struct ComparedFabric {
    const Fabric& fabric;
    SharedNames names;

    const SharedName& at(ArcId arc) const { return names[fabric.from(arc)]; }
    bool isHostLink(LinkId id) const { return fabric.linkTier(id) == endpointTier; }
    bool hasLinks(bool ofHosts) const {
        return std::ranges::any_of(fabric.draft().links,
                                   [&](const Link& link) { return fabric.isEndpoint(link.lower) == ofHosts; });
    }
    /// Between chips of a director that the other knows only as a whole.
    bool isInternal(LinkId id) const { return at(upArc(id)).key == at(downArc(id)).key; }
    /// The share of some nodes that the other has too.
    double sharedShare(IdRange<NodeId> nodes) const {
        double all = 0;
        double shared = 0;
        for (const NodeId node : nodes) {
            ++all;
            shared += names[node].isShared ? 1 : 0;
        }
        return all > 0 ? shared / all : 0;
    }
};

class CableMatcher {
public:
    CableMatcher(ComparedFabric built, ComparedFabric design, CablingCheck& check)
        : built_(std::move(built)), design_(std::move(design)), check_(check), isMatched_(built_.fabric.linkCount()),
          isSpeedJudged_(built_.fabric.linkCount()),
          hostsShareNames_(std::max(built_.sharedShare(built_.fabric.endpoints()),
                                    design_.sharedShare(design_.fabric.endpoints())) >= 0.5) {
        for (const NodeId node : built_.fabric.nodes())
            nodeOfKey_.insert(built_.names[node].key, node);
    }

    IdVector<LinkId, bool> run() {
        // A plan may come in two files, one of host cables and one of the rest.
        for (const bool ofHosts : {true, false}) {
            const QString what = ofHosts ? Text::tr("the cables of hosts") : Text::tr("the cables between switches");
            if (built_.hasLinks(ofHosts) && design_.hasLinks(ofHosts)) {
                check_.compared << Text::tr("%1 with the design's").arg(what);
                compare(ofHosts);
            } else if (built_.hasLinks(ofHosts)) {
                check_.notCompared << Text::tr("%1, since the design has none").arg(what);
            } else if (design_.hasLinks(ofHosts)) {
                compare(ofHosts);
            }
        }
        if (unnamedHosts_ > 0)
            check_.notCompared << Text::tr("which host is on the cables whose hosts share no name with the design (%1)")
                                      .arg(formatNumber(unnamedHosts_));
        if (hasInternalLinks_)
            check_.notCompared << Text::tr(
                "the ports and the inner links of directors, which only one of the two names");
        if (lacksPorts_)
            check_.notCompared << Text::tr("the ports that only one of the two names");
        if (!hasSpeeds_)
            check_.notCompared << Text::tr("speeds with the design's, since one of the two does not give them all");
        return std::move(isSpeedJudged_);
    }

private:
    using Ends = std::pair<QString, QString>;
    /// How the design's cables are looked up among those that are left, from the surest way to the least sure.
    enum class Pass { SamePorts, SameEnds, AnyHostOnPort, AnyHostOnSwitch, SameHost };

    void compare(bool ofHosts) {
        std::vector<LinkId> wanted = linksOf(design_, ofHosts);
        const std::vector<LinkId> present = linksOf(built_, ofHosts);
        for (const Pass pass :
             {Pass::SamePorts, Pass::SameEnds, Pass::AnyHostOnPort, Pass::AnyHostOnSwitch, Pass::SameHost}) {
            if (!ofHosts && pass > Pass::SameEnds)
                break;
            std::map<Ends, std::list<ArcId>> left;
            for (const LinkId id : present) {
                const bool isForAnyHost = pass == Pass::AnyHostOnPort || pass == Pass::AnyHostOnSwitch;
                if (isMatched_[id] || (isForAnyHost && !isUnnamedHost(id)))
                    continue;
                left[endsOf(built_, upArc(id), pass)].push_back(upArc(id));
                // The two may not agree on which switch is the higher.
                if (!ofHosts)
                    left[endsOf(built_, downArc(id), pass)].push_back(downArc(id));
            }
            std::erase_if(wanted, [&](LinkId id) { return take(id, left[endsOf(design_, upArc(id), pass)], pass); });
        }
        for (const LinkId id : wanted)
            reportMissing(id);
        for (const LinkId id : present) {
            if (isMatched_[id])
                continue;
            const QString title = cableTitle(built_.fabric, id);
            check_.found.push_back({AnomalyKind::ExtraCable,
                                    Text::tr("%1 is not in the design.").arg(title),
                                    {id},
                                    ofHosts ? Text::tr("Host cables that are not in the design")
                                            : Text::tr("Cables between switches that are not in the design"),
                                    title});
        }
    }

    std::vector<LinkId> linksOf(const ComparedFabric& side, bool ofHosts) {
        std::vector<LinkId> links;
        for (const LinkId id : side.fabric.links()) {
            hasInternalLinks_ |= side.isInternal(id);
            if (side.isHostLink(id) == ofHosts && !side.isInternal(id))
                links.push_back(id);
        }
        return links;
    }

    bool isUnnamedHost(LinkId id) const {
        return !built_.at(upArc(id)).isShared &&
               (!hostsShareNames_ || isFactoryName(built_.fabric.node(built_.fabric.link(id).lower).name));
    }

    static Ends endsOf(const ComparedFabric& side, ArcId arc, Pass pass) {
        return {pass == Pass::AnyHostOnPort || pass == Pass::AnyHostOnSwitch ? QString() : side.at(arc).key,
                pass == Pass::SameHost ? QString() : side.at(reversed(arc)).key};
    }

    /// What to compare at the start of an arc. The port of an adapter is no port of its host, but its name may be.
    static QString portOf(const ComparedFabric& side, ArcId arc, const SharedName& other) {
        const Node& node = side.fabric.node(side.fabric.from(arc));
        const QString& port = side.fabric.fromPort(arc);
        if (!side.at(arc).isPart && !other.isPart)
            return node.isEndpoint() && node.name.endsWith(u' ' + port) ? QString() : port;
        if (!node.isEndpoint())
            return {};
        const QString adapter = splitAdapterName(side.at(arc).isPart ? node.name : port).adapter;
        return adapter.startsWith(u"mlx") ? adapter : QString();
    }

    bool isOnPort(ArcId built, ArcId designed) const {
        const QString builtPort = portOf(built_, built, design_.at(designed));
        const QString designedPort = portOf(design_, designed, built_.at(built));
        if (isSamePort(builtPort, designedPort))
            return true;
        if (builtPort.contains(u'/') == designedPort.contains(u'/'))
            return false;
        // One has the port's number, and the other its label on the front panel.
        return designedPort.contains(u'/') ? leavesByLabel(built_.fabric, built, designedPort)
                                           : leavesByLabel(design_.fabric, designed, builtPort);
    }

    bool take(LinkId designed, std::list<ArcId>& candidates, Pass pass) {
        const auto found = std::ranges::find_if(candidates, [&](ArcId arc) {
            return !isMatched_[linkOf(arc)] && (pass != Pass::SamePorts || isOnPort(arc, upArc(designed))) &&
                   ((pass != Pass::SamePorts && pass != Pass::AnyHostOnPort) ||
                    isOnPort(reversed(arc), downArc(designed)));
        });
        if (found == candidates.end())
            return false;
        const ArcId arc = *found;
        candidates.erase(found);
        const LinkId id = linkOf(arc);
        isMatched_[id] = true;
        lacksPorts_ |= built_.fabric.toPort(arc).isEmpty() != design_.fabric.link(designed).upperPort.isEmpty();
        unnamedHosts_ += pass == Pass::AnyHostOnPort || pass == Pass::AnyHostOnSwitch ? 1 : 0;
        if (pass == Pass::SameHost) {
            const QString& host = built_.fabric.node(built_.fabric.from(arc)).name;
            check_.found.push_back(
                {AnomalyKind::WrongSwitch,
                 Text::tr("%1 is cabled to %2, and to %3 in the design.")
                     .arg(host, farPortTitle(built_.fabric, arc), farPortTitle(design_.fabric, upArc(designed))),
                 {id},
                 Text::tr("Host cables on another switch than in the design"),
                 host});
        } else if (pass == Pass::SameEnds || pass == Pass::AnyHostOnSwitch) {
            const QString title = cableTitle(built_.fabric, id);
            check_.found.push_back(
                {AnomalyKind::MovedCable,
                 Text::tr("%1 is %2 in the design.").arg(title, cableTitle(design_.fabric, designed)),
                 {id},
                 Text::tr("Cables on other ports than in the design"),
                 title});
        }
        compareSpeed(id, design_.fabric.link(designed).gbpsAsFound());
        return true;
    }

    void compareSpeed(LinkId id, double designedGbps) {
        if (!hasSpeeds_)
            return;
        const double gbps = built_.fabric.link(id).gbpsAsFound();
        isSpeedJudged_[id] = gbps <= designedGbps;
        if (gbps >= designedGbps)
            return;
        const QString title = cableTitle(built_.fabric, id);
        check_.found.push_back(
            {AnomalyKind::SlowLink,
             Text::tr("%1 runs at %2, and at %3 in the design.").arg(title, formatRate(gbps), formatRate(designedGbps)),
             {id},
             Text::tr("Links at %1 that are at %2 in the design").arg(formatRate(gbps), formatRate(designedGbps)),
             title});
    }

    void reportMissing(LinkId designed) {
        const QString title = cableTitle(design_.fabric, designed);
        Anomaly anomaly{AnomalyKind::MissingCable,
                        Text::tr("%1 is missing.").arg(title),
                        {},
                        design_.isHostLink(designed)
                            ? Text::tr("Host cables of the design that are missing")
                            : Text::tr("Cables between switches of the design that are missing"),
                        title};
        for (const ArcId end : {upArc(designed), downArc(designed)}) {
            if (const NodeId twin = nodeOfKey_.value(design_.at(end).key); twin.valid())
                anomaly.elements.emplace_back(twin);
            else
                anomaly.text += ' ' + Text::tr("So is %1.").arg(briefName(design_.fabric, design_.fabric.from(end)));
        }
        check_.found.push_back(std::move(anomaly));
    }

    ComparedFabric built_;
    ComparedFabric design_;
    CablingCheck& check_;
    IdVector<LinkId, bool> isMatched_;
    IdVector<LinkId, bool> isSpeedJudged_;
    bool hostsShareNames_;
    bool hasSpeeds_ = !hasAssumedSpeeds(built_.fabric) && !hasAssumedSpeeds(design_.fabric);
    QHash<QString, NodeId> nodeOfKey_;
    double unnamedHosts_ = 0;
    bool hasInternalLinks_ = false;
    bool lacksPorts_ = false;
};

} // namespace

IdVector<LinkId, bool> checkAgainstDesign(const Fabric& fabric, const Fabric& design, CablingCheck& check) {
    auto [builtNames, designNames] = shareNames(fabric, design);
    ComparedFabric built{fabric, std::move(builtNames)};
    ComparedFabric planned{design, std::move(designNames)};
    const auto sharesMost = [](const ComparedFabric& side) {
        return side.sharedShare(side.fabric.switchCount() > 0 ? side.fabric.switches() : side.fabric.nodes()) >= 0.5;
    };
    if (sharesMost(built) || sharesMost(planned))
        return CableMatcher(std::move(built), std::move(planned), check).run();
    compareCounts(fabric, design, check);
    return IdVector<LinkId, bool>(fabric.linkCount());
}

} // namespace closeup
