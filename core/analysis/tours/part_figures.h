#pragma once

#include "core/analysis/report/figure.h"
#include "core/model/fabric/state.h"

namespace closeup {

/// What a part of a fabric holds, and how it is joined to the rest; of the whole fabric if `part` is empty. Counts
/// are of all that is built, and links and capacities of what is up. Always the same keys.
Summary partFigures(const FabricState& state, const Elements& part);

/// The expected share of their demand that equal flows get through equal links, each flow hashed onto one at random.
double hashedShare(int flows, double flowGbps, int links, double linkGbps);

} // namespace closeup
