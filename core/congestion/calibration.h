#pragma once

#include "core/congestion/input.h"

#include <stop_token>

namespace closeup {

struct Routes;

/// A few paths or a sample load the arcs less evenly than the traffic that they stand for, and under PFC a few per
/// cent too much on one link grows into pauses everywhere. So each arc's capacity is scaled by
///
///     the senders' load on it / the real traffic's load on it,      both at the real traffic's max-min rates,
///
/// which leaves every arc as busy as it really is. `routes` are those of the whole traffic in the given phase.
IdVector<ArcId, double> capacityScales(const Routes& routes, const std::vector<Sender>& senders, std::size_t phase,
                                       const std::stop_token& stop = {});

} // namespace closeup
