#pragma once

#include "core/routing/routes.h"
#include "core/routing/sprayer.h"

namespace closeup {

/// Appends the aggregates of one dense part, and their streams, to `routes`.
///
/// Endpoints that are cabled alike and damaged alike form a group, and the flows from one group to another move at one
/// rate. Under ECMP they are taken to be so many that hashing spreads them evenly.
void routeDenseTraffic(std::uint32_t part, Sprayer& sprayer, Routes& routes, const std::stop_token& stop);

} // namespace closeup
