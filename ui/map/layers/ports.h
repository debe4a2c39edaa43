#pragma once

#include "ui/map/paint/draw_list.h"
#include "ui/map/scene.h"

namespace closeup {

/// Fills an area with a cell for each socket of a switch at its own number, split where a breakout cable is plugged in.
/// Cells that are large enough are named, and can be picked; those of selected links are outlined.
void drawPortPanel(const MapScene& scene, NodeId node, const QRectF& area, DrawList& list);

} // namespace closeup
