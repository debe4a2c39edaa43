#pragma once

#include "ui/export/picture_file.h"
#include "ui/map/layout/projection.h"
#include "ui/map/scene.h"

namespace closeup {

struct Scenario;

/// What the map in a picture is of.
struct MapPicture {
    MapScene scene;
    QString title;
    /// Enough to make the picture again: fabric, routing, seed, failures.
    QString caption;
    /// Chooses the view once the room for the map is known. If empty, the whole cluster.
    std::function<Camera(const Projection&)> view{};
};

QString scenarioCaption(const Scenario& scenario);

/// The map under its title, caption and legend. Above 1920 × 1080 everything is drawn larger, not smaller.
Picture mapPicture(const MapPicture& map, QSize pixels);

} // namespace closeup
