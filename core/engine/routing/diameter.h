#pragma once

#include "core/model/fabric/state.h"

#include <stop_token>

namespace closeup {

/// Shortest live paths between all ordered pairs of endpoints, NVLink left out.
struct DistanceCensus {
    /// By length in links.
    std::vector<double> pairsAtDistance;
    double unreachablePairs = 0;

    /// The longest of them; 0 if no two endpoints are joined.
    int diameterLinks() const { return pairsAtDistance.empty() ? 0 : static_cast<int>(pairsAtDistance.size()) - 1; }
    int diameterSwitches() const { return pairsAtDistance.empty() ? 0 : diameterLinks() - 1; }
};

DistanceCensus countDistances(const FabricState& state, const std::stop_token& stop = {});

} // namespace closeup
