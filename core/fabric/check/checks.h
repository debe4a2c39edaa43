#pragma once

#include "core/fabric/check/check.h"

/// The parts of checkFabric. Each adds what it finds.
namespace closeup {

void checkHosts(const Fabric& fabric, Anomalies& found);
void checkAgainstDesign(const Fabric& fabric, const Fabric& design, Anomalies& found);

} // namespace closeup
