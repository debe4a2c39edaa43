#pragma once

#include "core/congestion/result.h"

#include <stop_token>

namespace closeup {

/// A value for each frame of a simulation; NaN where there is none.
struct HistorySeries {
    QString title;
    std::vector<double> values;
};

/// How a part of the fabric fared over time.
struct FabricHistory {
    /// The middle of each frame.
    std::vector<double> timesUs;
    std::vector<HistorySeries> queueBytes;
    std::vector<HistorySeries> gbps;
    /// Of the flows that pass through it.
    std::vector<HistorySeries> rttUs;
    std::vector<HistorySeries> pausedFraction;
};

/// For one link, its up and its down arc. For anything else, the worst and the mean of its links, and of the flows
/// through them. No elements stand for the whole fabric.
FabricHistory historyOf(const CongestionResult& result, const Elements& elements, const std::stop_token& stop = {});

} // namespace closeup
