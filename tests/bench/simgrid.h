#pragma once

#include "core/engine/routing/routes.h"
#include "tests/bench/bench.h"

namespace closeup::bench {

/// Times SimGrid's solver on hashed routes of flows with no demand, and requires that it loads every link as Closeup
/// does.
Baseline solveWithSimGrid(const Routes& routes);

} // namespace closeup::bench
