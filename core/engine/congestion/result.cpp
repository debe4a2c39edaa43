#include "core/engine/congestion/result.h"

#include <algorithm>

namespace closeup {

const SimulatedFlow* CongestionResult::flowOfRow(std::size_t row) const {
    const auto found = std::ranges::lower_bound(flows, row, {}, &SimulatedFlow::row);
    return found != flows.end() && found->row == row ? &*found : nullptr;
}

} // namespace closeup
