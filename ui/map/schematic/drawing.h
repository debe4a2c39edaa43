#pragma once

#include "ui/map/paint/draw_list.h"
#include "ui/map/scene.h"

namespace closeup {

/// Fills a view with the scene's schematic, in the colours of its overlay.
void drawSchematic(const MapScene& scene, QSizeF size, DrawList& list);

/// The same as a diagrams.net file, whose boxes can be moved with their links and their words edited.
QByteArray schematicDrawio(const MapScene& scene, const QString& title);

} // namespace closeup
