#pragma once

#include "core/engine/bisection/flow_network.h"
#include "core/model/fabric/state.h"

/// Slow and plain answers that share no code with core/engine/bisection.
namespace closeup::test {

/// Shortest augmenting paths on the fabric's own arcs. Endpoints in neither list are idle.
double plainMaxFlowGbps(const FabricState& state, const std::vector<NodeId>& senders,
                        const std::vector<NodeId>& receivers);

struct PlainFlow {
    cuts::Kbps value = 0;
    /// The least cut that FlowNetwork::minCut promises.
    cuts::Sides sides{};
};

/// Augmenting paths on a matrix of capacities, with a source for the supplies and a sink for the demands.
PlainFlow plainFlow(const std::vector<cuts::Edge>& edges, const std::vector<cuts::Kbps>& supply,
                    const std::vector<cuts::Kbps>& demand, const cuts::Sides& wished);

/// The least of plainMaxFlowGbps over all the most equal halves of whole servers.
double bisectionByEverySplitGbps(const FabricState& state);

/// The same with no maximum flow, for many endpoints and few switches: for every way to give the switches sides, the
/// cheapest half of the servers. All servers must have one size, and be cabled to switches only.
double bisectionByEveryCutGbps(const FabricState& state);

} // namespace closeup::test
