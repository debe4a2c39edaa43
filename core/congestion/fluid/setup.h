#pragma once

#include "core/congestion/fluid/model.h"
#include "core/congestion/fluid/state.h"

namespace closeup::fluid {

/// How many signals travel with the bytes under a control.
std::uint32_t signalCountOf(CongestionControl control);

/// Empty queues and senders at line rate. Capacities, path shares and budgets are left at 0.
State initialState(const Model& model, const Layout& layout);

} // namespace closeup::fluid
