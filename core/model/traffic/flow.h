#pragma once

#include "core/model/base/ids.h"

#include <limits>

namespace closeup {

constexpr double unlimited = std::numeric_limits<double>::infinity();
constexpr std::uint8_t anyLink = UINT8_MAX;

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
    /// Under ECMP, which of the sender's links to leave by, and of the destination's to arrive by, for as long as each
    /// lies on a shortest path. An endpoint with fewer links counts around them again.
    std::uint8_t firstLink = anyLink;
    /// Tells apart flows between the same two endpoints, so that they hash apart. 0: by their order in the list.
    std::uint16_t connection = 0;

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
