#pragma once

#include "core/traffic/traffic.h"

namespace closeup {

/// Adds a pattern's flows to `traffic`. Throws InputError if it does not fit the fabric.
void generatePattern(const Fabric& fabric, const Pattern& pattern, std::uint64_t seed, const HalvesProvider& halves,
                     Traffic& traffic);
/// The most flows that this would list, without making them. Throws likewise.
double countPattern(const Fabric& fabric, const Pattern& pattern, const HalvesProvider& halves);

/// Throws InputError, naming the limit, if this many flows cannot be listed.
void requireListable(double flowCount);

} // namespace closeup
