#pragma once

#include "core/base/ids.h"
#include "core/scenario/result.h"

#include <vector>

namespace closeup {

/// The directions of links that carry anything, fullest first; and among the saturated, the most overloaded first.
std::vector<ArcId> hottestArcs(const Solution& solution, std::size_t most);

} // namespace closeup
