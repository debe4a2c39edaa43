#pragma once

#include "core/engine/routing/routing.h"

namespace closeup {

/// ECMP: each node picks among its next hops by a hash of the connection.
Access appendHashedPath(const Router& router, const Connection& connection, std::vector<ArcId>& arcs);

} // namespace closeup
