#pragma once

#include "core/engine/evaluate/result.h"
#include "core/model/fabric/element.h"

namespace closeup {

/// Tells which failures differ only in the luck of the hashes, as those of the spines of one block do.
///
/// Nodes are told apart by their tier, their links' capacities and their flows, then by their neighbours and the
/// peers of their flows, and so on outwards (colour refinement). Those that are never told apart are alike.
class Likeness {
public:
    explicit Likeness(const Result& present);

    /// Equal for failures that are alike.
    std::uint64_t keyOf(const Elements& failed) const;
    /// Coarser for a ToR whose hosts have no other link. Its loss moves no traffic, and only takes flows away, so such
    /// ToRs are alike if they have like cables and serve the same jobs.
    std::uint64_t roleOf(const Elements& failed) const;

private:
    using Colors = IdVector<NodeId, std::uint64_t>;

    std::shared_ptr<const FabricState> state_;
    std::shared_ptr<const JobsResult> jobs_;
    Colors byTraffic_;
    /// With every endpoint told apart. Two ToRs may be alike one at a time, and yet differ as partners of a third.
    Colors byWiring_;
};

} // namespace closeup
