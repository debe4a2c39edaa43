#include "core/analysis/evidence/fabric_changes.h"

#include "core/analysis/fabric/check.h"
#include "core/model/base/text.h"
#include "core/model/fabric/matching.h"
#include "core/model/fabric/spelling.h"
#include "core/model/fabric/titles.h"

#include <algorithm>

namespace closeup {
namespace {

class ChangeFinder {
public:
    ChangeFinder(const Fabric& earlier, const Fabric& later)
        : earlier_(earlier), later_(later), match_(matchFabrics(earlier, later)), isOldNode_(later.nodeCount()),
          isOldLink_(later.linkCount()) {}

    std::vector<FabricChange> run() {
        for (const NodeId node : earlier_.nodes())
            compareDevice(node);
        for (const LinkId link : match_.links) {
            if (link.valid())
                isOldLink_[link] = true;
        }
        for (const LinkId link : earlier_.links())
            compareCable(link);
        addWhatIsNew();
        std::ranges::stable_sort(changes_, {}, &FabricChange::kind);
        return std::move(changes_);
    }

private:
    using enum FabricChange::Kind;

    void compareDevice(NodeId node) {
        const Node& before = earlier_.node(node);
        const NodeId now = match_.nodes[node];
        if (!now.valid()) {
            changes_.push_back({DeviceGone, Text::tr("%1 is gone.").arg(briefName(earlier_, node)), leftAround(node)});
            return;
        }
        isOldNode_[now] = true;
        const Node& after = later_.node(now);
        // Formats differ in whether an adapter goes by its own GUID or by its port's.
        const auto knows = [](const Node& one, const Node& other) {
            return parseGuid(one.id) == parseGuid(other.id) ||
                   std::ranges::count(one.ibAddresses, parseGuid(other.id), &IbAddress::portGuid) > 0;
        };
        if (parseGuid(before.id) && parseGuid(after.id) && !knows(before, after) && !knows(after, before))
            changes_.push_back({Replaced, Text::tr("%1 has a new GUID.").arg(briefName(later_, now)), {now}});
        else if (before.name != after.name)
            changes_.push_back({Renamed, Text::tr("%1 is now called %2.").arg(before.name, after.name), {now}});
    }

    /// Its server if that is left, and else the devices that it was cabled to.
    Elements leftAround(NodeId gone) const {
        if (const UnitId server = earlier_.serverOf(gone); server.valid() && match_.units[server].valid())
            return {match_.units[server]};
        Elements left;
        for (const ArcId arc : earlier_.arcsFrom(gone)) {
            if (const NodeId peer = match_.nodes[earlier_.to(arc)]; peer.valid())
                left.emplace_back(peer);
        }
        return left;
    }

    /// A new cable on a port that the old one had.
    ArcId successorOf(LinkId link) const {
        for (const ArcId old : {upArc(link), downArc(link)}) {
            const NodeId end = match_.nodes[earlier_.from(old)];
            for (const ArcId arc : end.valid() ? later_.arcsFrom(end) : std::span<const ArcId>()) {
                const bool isSame = later_.fromPort(arc) == earlier_.fromPort(old) &&
                                    (later_.isEndpoint(end) || !later_.fromPort(arc).isEmpty());
                if (isSame && !isOldLink_[linkOf(arc)] && isOldNode_[later_.to(arc)])
                    return arc;
            }
        }
        return {};
    }

    void compareCable(LinkId link) {
        const Link& before = earlier_.link(link);
        if (const LinkId now = match_.links[link]; now.valid()) {
            if (const double gbps = later_.link(now).gbpsAsFound(); gbps != before.gbpsAsFound())
                changes_.push_back(
                    {gbps < before.gbpsAsFound() ? Slower : Faster,
                     Text::tr("%1 went from %2 to %3.")
                         .arg(cableTitle(later_, now), formatRate(before.gbpsAsFound()), formatRate(gbps)),
                     {now}});
            return;
        }
        const NodeId lower = match_.nodes[before.lower];
        const NodeId upper = match_.nodes[before.upper];
        if (!lower.valid() || !upper.valid())
            return;
        if (const ArcId moved = successorOf(link); moved.valid()) {
            isOldLink_[linkOf(moved)] = true;
            changes_.push_back(
                {Moved,
                 Text::tr("%1 is now %2.").arg(cableTitle(earlier_, link), cableTitle(later_, linkOf(moved))),
                 {linkOf(moved)}});
        } else {
            changes_.push_back({CableGone, Text::tr("%1 is gone.").arg(cableTitle(earlier_, link)), {lower, upper}});
        }
    }

    void addWhatIsNew() {
        for (const NodeId node : later_.nodes()) {
            if (!isOldNode_[node])
                changes_.push_back({NewDevice, Text::tr("%1 is new.").arg(briefName(later_, node)), {node}});
        }
        for (const LinkId link : later_.links()) {
            if (!isOldLink_[link] && isOldNode_[later_.link(link).lower] && isOldNode_[later_.link(link).upper])
                changes_.push_back({NewCable, Text::tr("%1 is new.").arg(cableTitle(later_, link)), {link}});
        }
    }

    const Fabric& earlier_;
    const Fabric& later_;
    FabricMatch match_;
    IdVector<NodeId, bool> isOldNode_;
    IdVector<LinkId, bool> isOldLink_;
    std::vector<FabricChange> changes_;
};

} // namespace

std::vector<FabricChange> changesBetween(const Fabric& earlier, const Fabric& later) {
    return ChangeFinder(earlier, later).run();
}

QString changeKindKey(FabricChange::Kind kind) {
    return QStringList{"device_gone", "cable_gone", "slower",   "moved",  "faster",
                       "new_device",  "new_cable",  "replaced", "renamed"}
        .at(static_cast<int>(kind));
}

QString changeKindTitle(FabricChange::Kind kind) {
    return QStringList{Text::tr("Device gone"), Text::tr("Cable gone"), Text::tr("Slower"),
                       Text::tr("Moved"),       Text::tr("Faster"),     Text::tr("New device"),
                       Text::tr("New cable"),   Text::tr("Replaced"),   Text::tr("Renamed")}
        .at(static_cast<int>(kind));
}

} // namespace closeup
