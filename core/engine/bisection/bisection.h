#pragma once

#include "core/model/fabric/state.h"

#include <stop_token>

namespace closeup {

/// The bisection is the flow from half A to half B.
enum class Half : std::uint8_t { A, B };

/// The links that leave a container, outwards: a server's host links, a group's ToR uplinks, and so on.
struct UplinkCapacity {
    double remainingGbps = 0;
    double healthyGbps = 0;

    bool operator==(const UplinkCapacity&) const = default;
};

/// The least maximum flow between two halves of all endpoints, cut-off ones included: per direction, without NVLink.
/// Servers stay whole, and the halves are as equal as that allows.
struct Bisection {
    double gbps = 0;
    /// No halves give less. Otherwise the figure is an upper bound, to be labelled "lowest found".
    bool exact = false;
    /// No halves give less than this. It equals the figure if that is exact.
    double atLeastGbps = 0;
    /// For an endpoint its half, and for a switch its side of the cut.
    IdVector<NodeId, Half> half;
    std::size_t endpointsInA = 0;
    /// The live arcs from side A to side B, by rising id. Their capacities add up to the figure.
    std::vector<ArcId> cut;
    IdVector<UnitId, UplinkCapacity> uplinks;

    bool operator==(const Bisection&) const = default;
};

/// The figure is never above that of the healthy fabric, whose bisection `healthy` may give to save finding it again.
/// Throws Cancelled when asked to stop.
Bisection findBisection(const FabricState& state, std::stop_token stop = {}, const Bisection* healthy = nullptr);

/// The same figure, without the halves and the cut.
double bisectionGbps(const FabricState& state, std::stop_token stop = {}, const Bisection* healthy = nullptr);

} // namespace closeup
