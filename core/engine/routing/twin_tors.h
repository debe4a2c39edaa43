#pragma once

#include "core/engine/routing/usage.h"

#include <map>

namespace closeup {

/// Equal for ToRs whose trunks lead, in the same order and with the same capacities, to the same switches of a higher
/// tier. Empty for any other node.
std::vector<double> trunkSignature(const FabricState& state, NodeId tor);

/// Spreads what one ToR puts on its trunks evenly over those of its twins.
class TwinBundles {
public:
    /// The first of the ToRs is the one whose arcs the given bundles hold.
    TwinBundles(const Fabric& fabric, const std::vector<NodeId>& tors);

    /// Adds the bundle to `usage`, if it is new. Both are items of it.
    std::uint32_t acrossTwins(std::uint32_t bundle, Usage& usage);

private:
    /// By each arc to or from the first ToR, the like arcs of them all.
    std::map<Resource, std::vector<Resource>> likeArcs_;
    std::map<std::uint32_t, std::uint32_t> made_;
};

} // namespace closeup
