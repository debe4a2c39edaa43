#pragma once

#include "ui/map/paint/draw_list.h"
#include "ui/map/scene.h"

namespace closeup {

/// A name for people: "a – b" for a link, and a count for several elements.
QString titleOf(const Fabric& fabric, const Elements& elements);
/// What kind of thing an element is, and where: "Spine · Tomahawk 4 · 64 ports · plane0".
QString subtitleOf(const Fabric& fabric, const Element& element);

/// The lines of the card that follows the pointer; the first is its title.
QStringList readOutLines(const MapScene& scene, const Elements& elements);
/// The card itself, near a point and inside `bounds`.
std::vector<Shape> cardShapes(const QStringList& lines, QPointF near, const QRectF& bounds, const Theme& theme);

} // namespace closeup
