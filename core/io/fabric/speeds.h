#pragma once

#include "core/io/fabric/wiring.h"

namespace closeup {

/// Gives speeds that were bare numbers the unit that their size suggests, and says so among the assumptions.
void settleSpeedUnit(FileWiring& wiring);

/// Gives each link of a draft with tiers a speed if it has none, and the servers their NVLink, saying what was assumed.
void assumeSpeeds(FabricDraft& draft, FileWiring& wiring, const ImportOptions& options);

} // namespace closeup
