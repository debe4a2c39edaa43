#pragma once

#include "core/bisection/flow_network.h"

#include <limits>
#include <stop_token>

namespace closeup::cuts {

struct LowestSplit {
    Split split;
    Kbps flow = std::numeric_limits<Kbps>::max();
    bool exact = false;
};

/// The balanced split with the least flow across it that the search finds. It depends on the graph alone, and on the
/// fabric only for how containers nest. Throws Cancelled.
LowestSplit searchSplits(const Graph& graph, const Fabric& fabric, const std::stop_token& stop);

} // namespace closeup::cuts
