#pragma once

#include "core/model/base/parameter.h"
#include "core/model/scenario/scenario.h"

namespace closeup {

/// "mode", "hashing", "qps" and "pxn".
const SettingList<RoutingSettings>& routingParameters();
Setting<Scenario> seedParameter();
Parameter hashSeedParameter();
Parameter drawCountParameter();
Setting<TrafficPlan> trafficScaleParameter();
Setting<Parts> switchLatencyParameter();

} // namespace closeup
