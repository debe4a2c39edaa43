#pragma once

#include "core/model/design/sizer.h"
#include "core/model/fabric/fabric.h"

namespace closeup {

/// The fabric of designFor, named and described after the brief, which it keeps.
FabricPtr buildDesign(const DesignBrief& brief);

/// A sentence for each tier on its switches and their ports, and others on the racks, the sites and any rounding of
/// the size.
QStringList describeDesign(const DesignBrief& brief);

} // namespace closeup
