#pragma once

#include "core/analysis/report/chart.h"
#include "core/engine/congestion/result.h"

#include <stop_token>

namespace closeup {

/// How a part of the fabric fared over time: two series in each chart, with a point for the middle of each frame.
struct FabricHistory {
    Chart queue;
    Chart rate;
    /// Of the flows that pass through it.
    Chart roundTrip;
    Chart paused;
};

/// For one link, its up and its down arc. For anything else, the worst and the mean of its links, and of the flows
/// through them. No elements stand for the whole fabric.
FabricHistory historyOf(const CongestionResult& result, const Elements& elements, const std::stop_token& stop = {});

} // namespace closeup
