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
    double startUs = 0;

    bool operator==(const Flow&) const = default;
};

} // namespace closeup
