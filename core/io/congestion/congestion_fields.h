#pragma once

#include "core/congestion/settings.h"

namespace closeup {

class Fields;

/// The "congestion" object of a scenario file. Of the parameters, only those that differ from the profile are written.
void describeCongestion(Fields& fields, CongestionSettings& settings, const Fabric& fabric);

} // namespace closeup
