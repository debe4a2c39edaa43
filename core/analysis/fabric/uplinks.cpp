#include "core/analysis/fabric/uplinks.h"

#include "core/model/base/text.h"
#include "core/model/fabric/titles.h"

#include <algorithm>

namespace closeup {

TorUplinks uplinksOfTor(const FabricState& state, NodeId tor) {
    const Fabric& fabric = state.fabric();
    TorUplinks uplinks{tor};
    for (const ArcId arc : fabric.arcsFrom(tor)) {
        if (fabric.node(fabric.to(arc)).tier <= torTier)
            continue;
        const double gbps = std::min(state.capacityGbps(arc), state.capacityGbps(reversed(arc)));
        uplinks.links += gbps > 0 ? 1 : 0;
        uplinks.gbps += gbps;
        ++uplinks.designedLinks;
        uplinks.designedGbps += fabric.link(linkOf(arc)).gbps;
    }
    return uplinks;
}

std::vector<TorUplinks> torsByUplinkShare(const FabricState& state) {
    std::vector<TorUplinks> tors;
    for (const NodeId node : state.fabric().switches()) {
        if (state.fabric().node(node).tier != torTier || !state.isAlive(node))
            continue;
        if (const TorUplinks uplinks = uplinksOfTor(state, node); uplinks.designedLinks > 0)
            tors.push_back(uplinks);
    }
    std::ranges::stable_sort(tors, {}, &TorUplinks::share);
    return tors;
}

std::optional<TorUplinks> weakestTor(const FabricState& state) {
    const std::vector<TorUplinks> tors = torsByUplinkShare(state);
    return tors.empty() ? std::nullopt : std::optional(tors.front());
}

QString describeUplinks(const Fabric& fabric, const TorUplinks& uplinks) {
    return Text::tr("%1 keeps %2 of its uplink capacity (%3 of %4 links)")
        .arg(briefName(fabric, uplinks.tor), formatPercent(uplinks.share()), formatNumber(uplinks.links),
             formatNumber(uplinks.designedLinks));
}

} // namespace closeup
