#include "core/engine/routing/twin_tors.h"

namespace closeup {
namespace {

std::vector<ArcId> trunksFrom(const Fabric& fabric, NodeId tor) {
    std::vector<ArcId> trunks(fabric.arcsFrom(tor).begin(), fabric.arcsFrom(tor).end());
    std::erase_if(trunks, [&](ArcId arc) { return fabric.isEndpoint(fabric.to(arc)); });
    return trunks;
}

} // namespace

std::vector<double> trunkSignature(const FabricState& state, NodeId tor) {
    const Fabric& fabric = state.fabric();
    std::vector<double> signature;
    for (const ArcId arc : trunksFrom(fabric, tor)) {
        if (fabric.node(tor).tier != torTier || fabric.node(fabric.to(arc)).tier <= torTier)
            return {};
        signature.insert(signature.end(), {static_cast<double>(fabric.to(arc).value), state.capacityGbps(arc),
                                           state.capacityGbps(reversed(arc)), fabric.link(linkOf(arc)).delayUs});
    }
    return signature;
}

TwinBundles::TwinBundles(const Fabric& fabric, const std::vector<NodeId>& tors) {
    const std::vector<ArcId> first = trunksFrom(fabric, tors.front());
    for (const NodeId tor : tors) {
        const std::vector<ArcId> own = trunksFrom(fabric, tor);
        for (std::size_t place = 0; place < own.size(); ++place) {
            likeArcs_[first[place].value].push_back(own[place].value);
            likeArcs_[reversed(first[place]).value].push_back(reversed(own[place]).value);
        }
    }
}

std::uint32_t TwinBundles::acrossTwins(std::uint32_t bundle, Usage& usage) {
    const auto [entry, isNew] = made_.try_emplace(bundle, static_cast<std::uint32_t>(usage.itemCount()));
    if (!isNew)
        return entry->second;
    std::vector<std::pair<Resource, double>> shares;
    usage.bundles.forEach(bundle - usage.resourceCount,
                          [&](Resource arc, double share) { shares.emplace_back(arc, share); });
    for (const auto& [arc, share] : shares) {
        const std::vector<Resource>& like = likeArcs_.at(arc);
        for (const Resource each : like)
            usage.bundles.add(each, share / static_cast<double>(like.size()));
    }
    usage.bundles.endRow();
    return entry->second;
}

} // namespace closeup
