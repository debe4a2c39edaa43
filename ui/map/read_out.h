#pragma once

// What lies under the pointer, and what is said of it.

#include "ui/map/paint/draw_list.h"
#include "ui/map/scene.h"

namespace closeup {

class Projection;

/// What is drawn at a point: one element, all the links of a bundle, or nothing.
Elements pickAt(const DrawList& list, const Projection& projection, QPointF point);
/// The nodes that a rubber band touches, as whole containers where it holds them; if there are none, the links
/// that cross it.
Elements pickIn(const DrawList& list, const Projection& projection, const QRectF& band);

/// A name for people: "a – b" for a link, and a count for several elements.
QString titleOf(const Fabric& fabric, const Elements& elements);
/// What kind of thing an element is, and where: "Spine · Tomahawk 4 · 64 ports · plane0".
QString subtitleOf(const Fabric& fabric, const Element& element);

/// The lines of the card that follows the pointer; the first is its title.
QStringList readOutLines(const MapScene& scene, const Elements& elements);
/// The card itself, near a point and inside `bounds`.
std::vector<Shape> cardShapes(const QStringList& lines, QPointF near, const QRectF& bounds, const Theme& theme);

} // namespace closeup
