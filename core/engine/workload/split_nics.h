#pragma once

#include "core/engine/routing/routes.h"
#include "core/engine/workload/layout.h"

namespace closeup {

PortUse portUseOf(const Fabric& fabric, const RoutingSettings& routing);

/// JobLayout::flowShares once each split NIC has stopped using the planes on which it, or its peer, has lost a port.
/// Empty if no share changes.
std::vector<double> sharesOfLivePorts(const JobLayout& layout, const Routes& routes);

} // namespace closeup
