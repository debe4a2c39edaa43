#pragma once

#include "core/analysis/measures/distribution.h"
#include "core/model/fabric/state.h"

#include <stop_token>

namespace closeup {

/// How firmly ToRs are joined, over the pairs that the healthy fabric joins and that both still serve an endpoint.
/// By Menger's theorem, the number of disjoint paths is also the fewest losses that part the two.
struct TorConnectivity {
    /// Over unordered pairs, on paths of any length.
    Distribution linkDisjointPaths;
    /// The fewest other switches whose loss parts a pair. Nothing if every pair is cabled directly.
    std::optional<double> fewestSwitches;
    /// If not, the search was cut short, and `fewestSwitches` is the lowest found.
    bool isExact = true;
};

TorConnectivity findTorConnectivity(const FabricState& state, const std::stop_token& stop = {});

} // namespace closeup
