#pragma once

#include "core/engine/congestion/result.h"

#include <stop_token>

namespace closeup {

struct EngineOptions {
    /// Off, the engine is scalar, uses one thread and leaves nothing out: the tests' oracle, the benchmark's baseline.
    bool shortcuts = true;
    CongestionObserver observer{};
    std::stop_token stop{};
};

/// Runs the fluid simulation (see fluid/step.h for its equations) on plain senders; simulate.h makes those from a
/// scenario. The events of `settings` are not read: they are the input's phases. Throws InputError and Cancelled.
CongestionResultPtr runFluidSimulation(SimulationInput input, const CongestionSettings& settings,
                                       const EngineOptions& options = {});

} // namespace closeup
