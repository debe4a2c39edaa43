#pragma once

#include "core/model/fabric/fabric.h"

namespace closeup {

/// Sets of switches that no cable joins, such as the planes of a rail-only fabric.
struct SeparateNetworks {
    /// More are not told apart: they are then the islands of a file that lacks its upper tiers.
    static constexpr int maxCount = 16;

    /// 1 if they are all one, or too many.
    int count = 1;
    /// Counted from 0. An endpoint is in that of its first switch.
    IdVector<NodeId, int> of{};
};

SeparateNetworks findSeparateNetworks(const Fabric& fabric);

} // namespace closeup
