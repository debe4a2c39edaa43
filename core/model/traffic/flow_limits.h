#pragma once

#include "core/model/traffic/flow.h"

/// The limits of one flow, wherever it comes from. Its rate is held to that of a link.
namespace closeup::limits {

constexpr double flowBytes = 1e18;
constexpr double flowStartUs = 1e12;

} // namespace closeup::limits

namespace closeup {

/// Throws InputError, with no location, for a rate, a size or a start that can only be a mistake of units.
void requireWithinLimits(const Flow& flow);

} // namespace closeup
