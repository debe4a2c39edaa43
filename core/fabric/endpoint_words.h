#pragma once

#include "core/fabric/fabric.h"

namespace closeup {

/// "GPUs" or "Hosts", as a heading.
QString endpointsTitle(const Fabric& fabric);
/// "GPU" or "host", inside a sentence.
QString endpointNoun(const Fabric& fabric);

} // namespace closeup
