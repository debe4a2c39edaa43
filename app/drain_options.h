#pragma once

#include "app/command.h"
#include "core/studies/drain.h"

namespace closeup {

/// --take, --one-more, and the limits.
Options drainOptions();
/// Throws InputError if nothing is to be taken out.
DrainSettings drainSettingsFrom(const Arguments& arguments, const Fabric& fabric);

} // namespace closeup
