#pragma once

#include "core/engine/routing/usage.h"

#include <stop_token>

namespace closeup {

/// The rates, none negative, whose loads come nearest the targets by weighted least squares. Of equally good ones it
/// finds those near `start`, in proportion; a rate that starts at 0, or that no target speaks of, is 0. `targets` and
/// `weights` are by resource.
std::vector<double> fitRates(const Usage& usage, const std::vector<double>& targets, const std::vector<double>& weights,
                             std::vector<double> start, const std::stop_token& stop = {});

} // namespace closeup
