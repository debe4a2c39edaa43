#pragma once

#include "core/engine/solver/solution.h"
#include "tests/support/fabrics.h"

namespace closeup::test {

/// Flows written as "h0>h1 h2>h1:25", with an optional demand in Gb/s.
std::vector<Flow> sketchFlows(const Fabric& fabric, const QString& flows);
/// Between distinct endpoints; about a third have a demand.
std::vector<Flow> randomFlows(Random& random, const Fabric& fabric, int count);
/// The flows of a pattern such as "incast:senders=4", which must not be the bisection.
Traffic patternTraffic(const Fabric& fabric, const QString& pattern, std::uint64_t seed = 1);

RoutesPtr routesOf(const FabricState& state, Traffic traffic, const RoutingSettings& settings = {},
                   std::uint64_t seed = 1);
Solution solutionOf(const FabricState& state, Traffic traffic, const RoutingSettings& settings = {});
/// The state in which the named elements, joined by " + ", are down.
FabricState stateWithout(const FabricPtr& fabric, const QString& names);

/// Max-min fair rates by the textbook method, with nothing left out or reused: the oracle for the solver.
std::vector<double> plainMaxMinRates(const Usage& usage, std::vector<double> capacities,
                                     const std::vector<double>& demands);
/// Links from every node to an endpoint by one breadth-first search; -1 where there is no live path.
IdVector<NodeId, int> plainDistances(const FabricState& state, NodeId destination);

} // namespace closeup::test
