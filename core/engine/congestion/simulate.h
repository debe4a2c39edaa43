#pragma once

#include "core/engine/congestion/engine.h"
#include "core/engine/congestion/input.h"
#include "core/model/fabric/failures.h"

namespace closeup {

struct Routes;

/// The senders that stand for routed traffic, on the routes of each phase. A sender's row is its listed stream; rows
/// from Routes::listedStreamCount on are a sample of the dense traffic. `failures` are those that the routes were
/// made under: timed events add to them and repair them.
SimulationInput makeSimulationInput(const Routes& routes, const Failures& failures,
                                    const std::vector<TimedEvent>& events, const std::stop_token& stop = {});

/// Simulates routed traffic, whether or not `settings.enabled`. Throws InputError and Cancelled.
CongestionResultPtr simulateCongestion(const Routes& routes, const Failures& failures,
                                       const CongestionSettings& settings, const EngineOptions& options = {});

} // namespace closeup
