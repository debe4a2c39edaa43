#pragma once

#include "core/model/fabric/fabric.h"

namespace closeup {

/// The same devices and cables in two dumps of one fabric. An id is none where the later one has no such thing.
struct FabricMatch {
    /// By GUID where both have one, and else by name. So a renamed adapter is found, and so is a replaced one.
    IdVector<NodeId, NodeId> nodes;
    /// Between the same devices, on the same ports.
    IdVector<LinkId, LinkId> links;
    /// The one of its kind that has most of its members.
    IdVector<UnitId, UnitId> units;
};

FabricMatch matchFabrics(const Fabric& earlier, const Fabric& later);
/// The earlier fabric with the same ids, in which everything goes by the name that the later one has for it.
FabricPtr withLaterNames(const Fabric& earlier, const Fabric& later);

} // namespace closeup
