#pragma once

#include "core/model/fabric/state.h"
#include "core/model/scenario/routing_settings.h"
#include "core/model/traffic/flow.h"

#include <stop_token>

namespace closeup {

struct TrafficEstimate {
    std::vector<Flow> flows;
    /// The flows were fitted as spread over all their shortest paths, and not each on the one that it is routed over.
    bool isSpread = true;
};

/// The traffic that best explains some loads, of which NaN is no reading.
///
/// The unknowns are the rates between ToRs; where the paths are known, from each ToR to each endpoint. They start from
/// gravity (each sender's traffic divides as the receivers' totals do) and are fitted by non-negative least squares, as
/// in Zhang et al., SIGMETRICS 2003. Each is then shared out among a ToR's endpoints so that their totals hold.
TrafficEstimate estimateTraffic(const FabricState& state, RoutingSettings routing,
                                const IdVector<ArcId, double>& measuredGbps, const std::stop_token& stop = {});

} // namespace closeup
