#pragma once

#include "core/analysis/measures/distribution.h"
#include "core/model/fabric/state.h"

#include <stop_token>

namespace closeup {

/// What crossing each arc adds to a packet's way, in microseconds.
struct ArcDelays {
    /// Cable, serialisation, and the switch at its far end.
    IdVector<ArcId, double> emptyUs;
    /// Waiting at its near end. That at an endpoint is not the fabric's, and is ignored.
    IdVector<ArcId, double> queueUs;
};

/// The shortest live paths between all ordered pairs of endpoints that have one, NVLink left out.
struct PairCensus {
    Distribution equalCostPaths;
    /// A pair's latency is the mean over its paths, with an even choice at each hop. Values within 0.1 % of each
    /// other count as the highest of them.
    Distribution latencyUs;
    double meanLatencyUs = 0;
    /// Of the slowest single path.
    double maxLatencyUs = 0;
    /// The fabric is so large that only an evenly spaced sample of the destinations was walked.
    bool isSample = false;
};

PairCensus takePairCensus(const FabricState& state, const ArcDelays& delays, const std::stop_token& stop = {});

} // namespace closeup
