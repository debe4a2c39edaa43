#pragma once

#include "core/io/fabric/wiring.h"

namespace closeup {

/// Marks the devices that the user excludes, and states what the user corrects. Throws InputError for a correction
/// that cannot be read, or a pattern that matches no device.
void applyUserChoices(FileWiring& wiring, const ImportOptions& options);

/// What a correction may set: "tier", "server", "rail", "group", "block", "pod" and "plane".
QStringList correctionKeys();

} // namespace closeup
