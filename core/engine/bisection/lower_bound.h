#pragma once

#include "core/engine/bisection/reduced_graph.h"

#include <stop_token>

namespace closeup::cuts {

/// A flow that is proven to fit between any two halves of which the smaller has `smallerHalf` endpoints. It builds the
/// flow, in two ways, and gives the larger; a way that would visit more than `maxEdges` edges is left out. It stops
/// once it has `enough`. Throws Cancelled.
double provenFlowKbps(const Graph& graph, std::int64_t smallerHalf, std::size_t maxEdges, Kbps enough,
                      const std::stop_token& stop);

/// Whether a flow is no more than a proven one, but for rounding.
inline bool meetsBound(Kbps flow, double provenKbps) {
    constexpr double rounding = 1e-9;
    return static_cast<double>(flow) <= provenKbps * (1 + rounding);
}

} // namespace closeup::cuts
