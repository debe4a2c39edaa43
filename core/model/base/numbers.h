#pragma once

namespace closeup {

/// Every number that a user writes passes through this. One so near 0 is no measurement, and dividing by it overflows.
constexpr double zeroIfTiny(double value) {
    constexpr double tiny = 1e-30;
    return value > -tiny && value < tiny ? 0 : value;
}

} // namespace closeup
