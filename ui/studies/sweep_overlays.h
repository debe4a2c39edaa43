#pragma once

#include "core/studies/sweep.h"
#include "ui/overlays/overlay.h"

namespace closeup {

// With no sweep, or with one that is out of date, each says so on the map.

/// Colours each element by the harm of the worst case that it is part of.
Overlay harmOverlay(const SweepResultPtr& sweep, bool isStale);
/// Colours each link by the most that it carries in any case, and names that case.
Overlay worstLoadOverlay(const SweepResultPtr& sweep, bool isStale);

} // namespace closeup
