#pragma once

#include "core/routing/router.h"

namespace closeup {

struct TraceHop {
    NodeId from;
    NodeId to;
    /// None for a hop over NVLink.
    ArcId arc;
    /// The equal-cost next hops at `from`, this one included.
    int choices = 1;
};

struct Trace {
    FlowStatus status = FlowStatus::Unroutable;
    /// Under ECMP, the path that the connection takes; otherwise one of those that it is spread over.
    std::vector<TraceHop> hops;
    double equalCostPaths = 0;
    /// The least capacity on the way.
    double bottleneckGbps = 0;
    /// The sum of the cables' delays.
    double delayUs = 0;
    /// Why there is no path, as a sentence; empty if there is one.
    QString obstacle;
};

/// Throws InputError unless the ends are two different endpoints.
Trace tracePath(const Router& router, const Connection& connection);

/// Every arc that lies on some shortest live path of the connection.
std::vector<ArcId> equalCostArcs(const Router& router, const Connection& connection);

} // namespace closeup
