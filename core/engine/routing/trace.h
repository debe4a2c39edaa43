#pragma once

#include "core/engine/routing/router.h"

namespace closeup {

struct TraceHop {
    NodeId from;
    NodeId to;
    /// None for a hop over NVLink.
    ArcId arc;
    /// The equal-cost next hops at `from`, this one included.
    int choices = 1;
};

/// Why two endpoints have no path.
struct Obstacle {
    enum class Code { None, EndIsDown, EndHasNoLink, NoPath, LostByTables };
    Code code = Code::None;
    /// The end that is at fault; for the last two, the source and the destination.
    NodeId end{};
    NodeId otherEnd{};
};

struct Trace {
    FlowStatus status = FlowStatus::Unroutable;
    /// The path that the connection takes, or one of those that it is sprayed over.
    std::vector<TraceHop> hops;
    double equalCostPaths = 0;
    /// The least capacity on the way.
    double bottleneckGbps = 0;
    /// The sum of the cables' delays.
    double delayUs = 0;
    Obstacle obstacle;
};

/// Throws InputError unless the ends are two different endpoints.
Trace tracePath(const Router& router, const Connection& connection);

/// Every arc that lies on some shortest live path of the connection.
std::vector<ArcId> equalCostArcs(const Router& router, const Connection& connection);

} // namespace closeup
