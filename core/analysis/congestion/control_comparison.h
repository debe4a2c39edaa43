#pragma once

#include "core/engine/congestion/simulate.h"

namespace closeup {

/// The figures by which one control is set against another.
struct ControlOutcome {
    CongestionControl control = CongestionControl::None;
    double deliveredGbps = 0;
    /// Among the flows that had a path and had started.
    double slowestFlowGbps = 0;
    std::size_t pausedLinks = 0;
    double pausedUs = 0;
    double victimFlows = 0;
    double peakQueueBytes = 0;
    double tailRttUs = 0;
    /// From time 0, if there are flows in bytes and all of them finished.
    std::optional<double> lastFinishUs{};
    QStringList notes{};
};

/// Simulates the same traffic under each of congestionControls. `progress` gets the share done, from 0 to 1.
std::vector<ControlOutcome> compareControls(const Routes& routes, const Failures& failures, CongestionSettings settings,
                                            const std::function<void(double)>& progress = {},
                                            const std::stop_token& stop = {});

} // namespace closeup
