#pragma once

#include "core/base/ids.h"

#include <limits>

namespace closeup {

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// Traffic from one endpoint to another. Rates and sizes are on the wire.
struct Flow {
    NodeId source;
    NodeId destination;
    /// Unlimited: as fast as it can.
    double demandGbps = unlimited;
    /// Unlimited: a long flow, which never ends.
    double bytes = unlimited;
    /// For a flow that waits for a Trigger, the earliest time at which it may start.
    double startUs = 0;
    /// Leaves through the neighbouring GPU on the destination's rail, whatever the routing settings say.
    bool pxn = false;

    bool operator==(const Flow&) const = default;
};

/// Holds flows back until others have finished. Flows are named by their index in the list that it comes with.
struct Trigger {
    struct Waiter {
        std::uint32_t flow = 0;
        /// How many of `after` must have finished.
        std::uint32_t needed = 1;

        bool operator==(const Waiter&) const = default;
    };
    std::vector<std::uint32_t> after;
    /// A flow that waits for several triggers starts when all of them have released it.
    std::vector<Waiter> waiters;

    bool operator==(const Trigger&) const = default;
};

/// Gigabits per second times microseconds, in bytes.
constexpr double bytesPerGbpsUs = 125;

} // namespace closeup
