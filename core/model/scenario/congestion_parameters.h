#pragma once

#include "core/model/base/parameter.h"
#include "core/model/scenario/congestion_settings.h"

namespace closeup {

/// "enabled", "control", "duration_ms", "step_us" and "profile", which sets all the parameters of the groups.
const SettingList<CongestionSettings>& simulationParameters();
const std::vector<SettingGroup<CongestionParameters>>& congestionParameterGroups();
/// "at_ms" and "do".
const SettingList<TimedEvent>& eventParameters();
const SettingList<FlapSettings>& flapParameters();
/// The same for `closeup flap`, where "adaptive" takes on or off, so that it can undo what a scenario sets.
Parameters flapFlags();

constexpr double minDurationMs = 0.01;
constexpr double maxDurationMs = 10'000;
constexpr double minStepUs = 1;
constexpr double maxFlapS = 43'200;
constexpr int maxTimeoutExponent = 31;
constexpr int maxRetryCount = 7;

} // namespace closeup
