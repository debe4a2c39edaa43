#pragma once

#include "ui/map/paint/coloring.h"
#include "ui/map/paint/draw_list.h"

namespace closeup {

/// Fills an area with a cell for each socket of a switch at its own number, split where a breakout cable is plugged in.
/// Cells that are large enough are named, and can be picked.
void drawPortPanel(const Fabric& fabric, const Coloring& coloring, const Theme& theme, NodeId node, const QRectF& area,
                   DrawList& list);

} // namespace closeup
