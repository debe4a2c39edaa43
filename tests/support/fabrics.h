#pragma once

#include "core/model/base/random.h"
#include "core/model/fabric/failures.h"

namespace closeup::test {

/// A fabric from cables written as "h0-s0 h1-s0:200 s0-s1:400", in Gb/s (100 if not given). Names that begin with
/// "h" are endpoints. Those with a dot, such as "h0.1", are GPUs of the server before it, joined by 1,000 Gb/s of
/// NVLink. A switch's tier is its distance from the nearest endpoint.
FabricPtr sketchFabric(const QString& cables);

/// Switches "s0_0" and so on, each with one host, cabled to their neighbours in each dimension and, if it `wraps`,
/// round the ends. The cables of `missing`, as in "s0_0-s0_1", are left out.
FabricPtr latticeFabric(const std::vector<int>& sizes, bool wraps, const QStringList& missing = {});
/// Groups whose switches are all cabled together, with one cable between each two groups and a host on each switch.
FabricPtr dragonflyFabric(int switchesInGroup, int globalLinksOfSwitch);

/// An irregular fabric: mixed speeds, parallel cables, links within a tier, dual-homed endpoints, and servers of
/// one to `largestServer` endpoints. It need not be connected.
FabricPtr randomFabric(Random& random, int endpoints, int switches, int largestServer = 1);
/// Failed nodes, failed links and degraded links.
Failures randomFailures(Random& random, const Fabric& fabric, int count);

std::vector<NodeId> everyEndpoint(const Fabric& fabric);
NodeId nodeNamed(const Fabric& fabric, const QString& name);
/// The first arc from one node to another.
ArcId arcNamed(const Fabric& fabric, const QString& from, const QString& to);

} // namespace closeup::test
