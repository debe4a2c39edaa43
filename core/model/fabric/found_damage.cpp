#include "core/model/fabric/found_damage.h"

#include "core/model/fabric/inference/clusters.h"
#include "core/model/fabric/kinds.h"
#include "core/model/jobs/servers.h"

#include <utility>

namespace closeup {
namespace {

/// So many parts that depart from their kind in the same way, and with no exception among them, were built so.
constexpr int fewestOfPattern = 2;

struct SlowTally {
    int links = 0;
    int slow = 0;

    bool isAllSlow() const { return slow == links; }
};

/// Judges the links of one kind.
class SpeedJudge {
public:
    SpeedJudge(const Fabric& fabric, const std::vector<LinkId>& links) : fabric_(fabric), links_(links) {
        std::vector<double> negatedSpeeds;
        negatedSpeeds.reserve(links.size());
        for (const LinkId id : links)
            negatedSpeeds.push_back(-speedOf(id));
        const auto [negated, count] = commonest(negatedSpeeds);
        usualGbps_ = -negated;
        hasNorm_ = 2 * count >= std::ssize(links);
        typical_ = *std::ranges::find(links, usualGbps_, [&](LinkId id) { return speedOf(id); });
        for (const LinkId id : links) {
            const Link& link = fabric.link(id);
            for (SlowTally* tally :
                 {&ofDevice_[deviceOf(link.lower)], &ofDevice_[deviceOf(link.upper)], &ofPlace_[placeOf(link)]}) {
                ++tally->links;
                tally->slow += speedOf(id) < usualGbps_ ? 1 : 0;
            }
            ++onSwitch_[{link.upper, speedOf(id)}];
            ++atSpeed_[speedOf(id)];
        }
        slowHosts_ = std::ranges::count_if(ofDevice_, [&](const auto& entry) {
            const auto* node = std::get_if<NodeId>(&entry.first);
            return isPattern(entry.second) && (node == nullptr || fabric.isEndpoint(*node));
        });
    }

    void addSlowLinks(std::vector<SlowLink>& slow) const {
        for (const LinkId id : links_) {
            const Link& link = fabric_.link(id);
            if (hasNorm_ && speedOf(id) < usualGbps_ && link.foundGbps != link.gbps && !isDesigned(id))
                slow.push_back({id, usualGbps_});
        }
    }

private:
    double speedOf(LinkId id) const { return fabric_.link(id).gbpsAsFound(); }

    /// What a host link has in common with its like in other hosts: the NIC's rail and its port.
    std::pair<int, QString> placeOf(const Link& link) const {
        return fabric_.isEndpoint(link.lower) ? std::pair(fabric_.node(link.lower).rail, link.lowerPort)
                                              : std::pair(noRail, QString());
    }

    static bool isPattern(const SlowTally& tally) { return tally.isAllSlow() && tally.links >= fewestOfPattern; }

    /// A switch, or a whole host.
    Element deviceOf(NodeId node) const { return hostElement(fabric_, node); }

    bool isDesigned(LinkId id) const {
        const Link& link = fabric_.link(id);
        if (isCommon(speedOf(id)) || isLegOfSlowCable(id) || isPattern(ofPlace_.at(placeOf(link))) ||
            isOlderSwitch(link.upper, speedOf(id)))
            return true;
        const bool isWhollySlow = isPattern(ofDevice_.at(deviceOf(link.lower)));
        return fabric_.isEndpoint(link.lower) ? isWhollySlow && slowHosts_ >= fewestOfPattern
                                              : isWhollySlow || isSizedToItsLoad(id);
    }

    /// Faults are rare: a speed that over a quarter of the links have, and more than a few, is meant.
    bool isCommon(double gbps) const {
        constexpr int few = 3;
        const int count = atSpeed_.at(gbps);
        return count > few && 4 * count > std::ssize(links_);
    }

    /// Cables fail one by one, so a switch with most of its links at one lower speed is set up for it.
    bool isOlderSwitch(NodeId node, double gbps) const {
        const int slow = onSwitch_.at({node, gbps});
        return slow >= fewestOfPattern && 2 * slow > ofDevice_.at(deviceOf(node)).links;
    }

    /// A leg is slow only if another leg of its cable is faster.
    bool isLegOfSlowCable(LinkId id) const {
        const Link& leg = fabric_.link(id);
        return leg.breakout != noBreakout && fastestLeg_.at(leg.breakout) == speedOf(id);
    }

    std::map<int, double> fastestLegs() const {
        std::map<int, double> fastest;
        for (const LinkId id : links_) {
            double& gbps = fastest[fabric_.link(id).breakout];
            gbps = std::max(gbps, speedOf(id));
        }
        return fastest;
    }

    /// In a tree whose one uplink stands for many cables, a switch with less below it rightly has less above.
    bool isSizedToItsLoad(LinkId id) const {
        const auto oversubscription = [&](LinkId uplink) {
            double downGbps = 0;
            for (const ArcId arc : fabric_.arcsFrom(fabric_.link(uplink).lower))
                downGbps += linkOf(arc) == uplink ? 0 : speedOf(linkOf(arc));
            return downGbps / speedOf(uplink);
        };
        return ofDevice_.at(fabric_.link(id).lower).links == 1 &&
               oversubscription(id) <= oversubscription(typical_) * (1 + 1e-9);
    }

    const Fabric& fabric_;
    const std::vector<LinkId>& links_;
    std::map<int, double> fastestLeg_ = fastestLegs();
    double usualGbps_ = 0;
    bool hasNorm_ = false;
    LinkId typical_;
    std::map<Element, SlowTally> ofDevice_;
    std::map<std::pair<int, QString>, SlowTally> ofPlace_;
    std::map<std::pair<NodeId, double>, int> onSwitch_;
    std::map<double, int> atSpeed_;
    /// Those with several links, all of them slow.
    std::ptrdiff_t slowHosts_ = 0;
};

} // namespace

std::vector<SlowLink> slowLinksOf(const Fabric& fabric) {
    std::vector<SlowLink> slow;
    for (const std::vector<LinkId>& kind : linksByKind(fabric))
        SpeedJudge(fabric, kind).addSlowLinks(slow);
    std::ranges::sort(slow, {}, &SlowLink::link);
    return slow;
}

FabricPtr withDamageNoted(const FabricPtr& fabric) {
    const std::vector<SlowLink> slow = slowLinksOf(*fabric);
    std::vector<MissingNic> missing = missingNicsOf(*fabric);
    if (slow.empty() && missing.empty())
        return fabric;
    FabricDraft draft = fabric->draft();
    for (const auto& [id, usualGbps] : slow) {
        draft.links[id].foundGbps = draft.links[id].gbpsAsFound();
        draft.links[id].gbps = usualGbps;
    }
    draft.missingNics = std::move(missing);
    return std::make_shared<Fabric>(std::move(draft));
}

FabricDraft draftAsFound(const Fabric& fabric) {
    FabricDraft draft = fabric.draft();
    for (Link& link : draft.links) {
        if (link.isFoundSlow())
            link.gbps = std::exchange(link.foundGbps, 0);
    }
    std::erase_if(draft.missingNics, [](const MissingNic& nic) { return !nic.isAccepted; });
    return draft;
}

FabricPtr asFound(const FabricPtr& fabric) {
    const FabricDraft& draft = fabric->draft();
    const bool isNoted = !draft.missingNics.empty() || std::ranges::any_of(draft.links, &Link::isFoundSlow);
    return isNoted ? std::make_shared<Fabric>(draftAsFound(*fabric)) : fabric;
}

} // namespace closeup
