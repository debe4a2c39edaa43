#pragma once

#include "core/engine/routing/routes.h"

namespace closeup {

class Sprayer;

/// Appends the aggregates of the dense traffic, and their streams, to `routes`. Throws InputError if they are too many.
///
/// Endpoints that are cabled alike and damaged alike form a group, and the flows from one group to another move at one
/// rate. If each keeps one path, they are taken to be so many that they spread evenly.
void routeDenseTraffic(Sprayer& sprayer, Routes& routes, const std::stop_token& stop);

} // namespace closeup
