#pragma once

#include "core/model/fabric/state.h"

#include <optional>

namespace closeup {

/// What a ToR has left of its links to the tiers above. Its design is every such cable of the fabric, at full speed.
struct TorUplinks {
    NodeId tor;
    int links = 0;
    int designedLinks = 0;
    double gbps = 0;
    double designedGbps = 0;

    double share() const { return gbps / designedGbps; }
    /// It deserves a warning, whatever the limits are.
    bool isThin() const { return 2 * gbps <= designedGbps; }
};

TorUplinks uplinksOfTor(const FabricState& state, NodeId tor);

/// The ToRs that are up and were designed with uplinks, the least share first.
std::vector<TorUplinks> torsByUplinkShare(const FabricState& state);

/// The first of those, if there is any.
std::optional<TorUplinks> weakestTor(const FabricState& state);

/// "leaf3 keeps 25 % of its uplink capacity (4 of 16 links)".
QString describeUplinks(const Fabric& fabric, const TorUplinks& uplinks);

} // namespace closeup
