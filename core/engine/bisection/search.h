#pragma once

#include "core/engine/bisection/flow_network.h"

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
LowestSplit searchSplits(TerminalFlows& flows, const Fabric& fabric, const std::stop_token& stop);

/// The lowest that is reached from a balanced split by alternating the best cut with the best halves.
LowestSplit improveSplit(TerminalFlows& flows, const Split& split, const std::stop_token& stop);

} // namespace closeup::cuts
