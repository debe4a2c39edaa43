#pragma once

#include "ui/map/layout/projection.h"
#include "ui/map/paint/draw_list.h"

namespace closeup {

/// What is drawn at a point: one element, all the links of a bundle, or nothing.
Elements pickAt(const DrawList& list, const Projection& projection, QPointF point);

/// The nodes that a rubber band touches, as whole containers where it holds them; if there are none, the links
/// that cross it.
Elements pickIn(const DrawList& list, const Projection& projection, const QRectF& band);

} // namespace closeup
