#pragma once

#include "core/bisection/balance.h"
#include "core/bisection/proposals.h"

namespace closeup::cuts {

/// A half grown outwards from one terminal, and what becomes of it when switches are moved across its cut.
struct GrownHalf {
    Ranking byDistance;
    Split split;
    Kbps flow = 0;
    Split afterMoves;
};

/// From a few starts, the more the smaller the graph. It has a flow network of its own, so it may run beside a search.
std::vector<GrownHalf> growHalves(const Graph& graph, const Balance& balance, std::int64_t target,
                                  const std::stop_token& stop);

} // namespace closeup::cuts
