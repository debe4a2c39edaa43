#pragma once

#include "core/model/fabric/state.h"

namespace closeup {

/// Which endpoints are cut off from the fabric. NVLink does not count as a way out.
///
/// A healthy fabric may be several networks by design (rails, planes). Failures can break each into pieces, of which
/// the one with the most endpoints is its main part. An endpoint is cut off if it has no live link to a main part.
struct Reach {
    /// They are down themselves, or so are all their links. By rising id.
    std::vector<NodeId> withoutLink;
    /// They have a live link, but only to a piece that has come apart from the rest. By rising id.
    std::vector<NodeId> stranded;

    std::size_t cutOffCount() const { return withoutLink.size() + stranded.size(); }
    /// Both kinds, by rising id.
    std::vector<NodeId> cutOff() const;
    bool operator==(const Reach&) const = default;
};

Reach findReach(const FabricState& state);

/// For each switch, the first switch of the network that it is in when nothing has failed.
IdVector<NodeId, NodeId> networksOf(const Fabric& fabric);

} // namespace closeup
