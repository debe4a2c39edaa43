#pragma once

#include "core/engine/congestion/input.h"

namespace closeup::test {

/// A shortest path between two endpoints, found by a plain search that owes nothing to the router.
std::vector<ArcId> searchPath(const FabricState& state, NodeId source, NodeId destination);

/// One phase with a sender for each flow, on that path.
SimulationInput plainInput(const FabricState& state, const std::vector<Flow>& flows);

} // namespace closeup::test
