#pragma once

#include "ui/map/layers/frame.h"

#include <functional>
#include <optional>

namespace closeup {

/// Where the pin of a note on an element goes; missing if the element is out of view.
using PinPlacer = std::function<std::optional<QPointF>(const Element&)>;

/// Draws the scene's notes, with their cards inside `room`.
void drawNoteCards(const MapScene& scene, const PinPlacer& placePin, const QRectF& room, DrawList& list);

} // namespace closeup
