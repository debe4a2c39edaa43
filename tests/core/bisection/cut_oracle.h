#pragma once

#include "core/fabric/state.h"

/// Slow and plain answers that share no code with core/bisection.
namespace closeup::test {

/// Shortest augmenting paths on the fabric's own arcs. Endpoints in neither list are idle.
double plainMaxFlowGbps(const FabricState& state, const std::vector<NodeId>& senders,
                        const std::vector<NodeId>& receivers);

/// The least of plainMaxFlowGbps over all the most equal halves of whole servers.
double bisectionByEverySplitGbps(const FabricState& state);

/// The same with no maximum flow, for many endpoints and few switches: for every way to give the switches sides, the
/// cheapest half of the servers. All servers must have one size, and be cabled to switches only.
double bisectionByEveryCutGbps(const FabricState& state);

} // namespace closeup::test
