#pragma once

#include "ui/map/paint/draw_list.h"
#include "ui/map/scene.h"

namespace closeup {

/// A legend on one line, against the right edge of `area`. Swatches that do not fit are counted instead.
std::vector<Shape> legendShapes(const MapScene& scene, const QRectF& area);

enum class MarkKind { Down, Degraded, Flapping };
constexpr double markRadius = 8;

/// A failure's sign, which tells it by shape as well as by colour: a crossed ring, a warning triangle, or a ring
/// with a square wave.
std::vector<Shape> markShapes(MarkKind kind, QPointF centre, const Theme& theme);

} // namespace closeup
