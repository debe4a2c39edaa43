#pragma once

#include "core/congestion/fluid/model.h"

namespace closeup::fluid {

/// A stretch of steps in which a storming NIC keeps its switch port from sending.
struct Stall {
    ArcId arc;
    std::uint32_t firstStep = 0;
    std::uint32_t endStep = 0;
    /// The watchdog has fired: the port drops its packets and ignores the pauses.
    bool dropping = false;

    bool covers(std::uint32_t step) const { return firstStep <= step && step < endStep; }
};

/// A storm pauses its port from start to end. A watchdog turns that into dropping once it has lasted for the detection
/// time, and goes on dropping until no pause has come for the restoration time.
std::vector<Stall> stallsOfStorms(const Model& model);

} // namespace closeup::fluid
