#pragma once

#include "core/model/design/brief.h"
#include "core/model/design/clos.h"

namespace closeup {

/// The design with the fewest switches that fills each ToR, in equal groups, blocks and sites, so it may hold more GPUs
/// than were asked for. A group holds whole NVLink domains if the ports allow. Throws InputError that says what does
/// not fit, and what would.
///
/// Scenario files hold a brief and not its fabric, so what a brief comes to must never change.
ClosDesign designFor(const DesignBrief& brief);

/// A brief that gives a design's switches and cables again, and leaves to the designer all that it can.
DesignBrief briefFor(const ClosDesign& design, const FabricTraits& traits);

} // namespace closeup
