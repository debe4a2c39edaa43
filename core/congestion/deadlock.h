#pragma once

#include "core/congestion/input.h"

namespace closeup {

/// A ring of arcs in which some path leads from each into the next, all in one phase; empty if there is none.
/// Once the buffers of such a ring fill, each waits for the next and PFC never lets go. Paths that go up a Clos fabric
/// and then down cannot make one; detours round failures can.
std::vector<ArcId> findBufferCycle(const SimulationInput& input);

/// The warning, as a sentence.
QString describeBufferCycle(const Fabric& fabric, const std::vector<ArcId>& cycle);

} // namespace closeup
