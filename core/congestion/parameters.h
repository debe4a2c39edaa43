#pragma once

#include "core/congestion/settings.h"

#include <functional>

namespace closeup {

/// One editable value of CongestionParameters. The scenario file, the range check and the editor all follow this.
struct CongestionParameter {
    /// In the scenario file, below its group's key.
    QString key;
    QString title;
    /// For people, who see the value divided by `unitSize`.
    QString unit{};
    double least = 0;
    double most = 0;
    /// One of the two is set.
    std::function<double&(CongestionParameters&)> number{};
    std::function<bool&(CongestionParameters&)> flag{};
    double unitSize = 1;
};

struct CongestionParameterGroup {
    /// Empty for the values that stand directly under "congestion".
    QString key;
    QString title;
    std::vector<CongestionParameter> parameters;
};

std::vector<CongestionParameterGroup> congestionParameterGroups();

constexpr double leastDurationMs = 0.01;
constexpr double mostDurationMs = 10'000;
constexpr double leastStepUs = 1;
constexpr double mostStepUs = 20;
constexpr double mostFlapS = 43'200;
constexpr int mostTimeoutExponent = 31;
constexpr int mostRetryCount = 7;
constexpr double leastAdaptiveTimerUs = 4;
constexpr double mostAdaptiveTimerUs = 1e7;

} // namespace closeup
