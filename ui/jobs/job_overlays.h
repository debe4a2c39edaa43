#pragma once

#include "ui/overlays/overlay.h"

namespace closeup {

QColor jobColor(std::size_t job, const Theme& theme);

/// Colours each GPU and its link by its job, or by its pipeline stage.
Coloring colorJobs(const OverlayInput& input);
Coloring colorStages(const OverlayInput& input);

} // namespace closeup
