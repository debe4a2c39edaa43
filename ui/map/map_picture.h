#pragma once

#include "ui/kit/picture/picture_file.h"
#include "ui/map/layout/projection.h"
#include "ui/map/scene.h"

namespace closeup {

struct OverlayInput;
struct ResultPair;
struct SavedView;

/// What the map in a picture is of.
struct MapPicture {
    MapScene scene;
    QString title;
    /// Enough to make the picture again: fabric, routing, seed, failures.
    QString caption;
    /// Chooses the view once the room for the map is known. If empty, the whole cluster.
    std::function<Camera(const Projection&)> view{};
};

/// A result's map under a standard overlay, for a picture that needs no window.
MapScene sceneOf(std::shared_ptr<const MapModel> model, const QString& overlayKey, const OverlayInput& input);
/// The same with a view's overlay, selection, and lens or schematic, and the notes. Throws InputError.
MapScene sceneOfView(std::shared_ptr<const MapModel> model, const ResultPair& results, const SavedView& view,
                     const Theme& theme);

/// The map under its title, caption and legend. Above 1920 × 1080 everything is drawn larger, not smaller,
/// unless a scale is given.
Picture mapPicture(const MapPicture& map, QSize pixels, std::optional<double> givenScale = {});

bool isDrawioPath(const QString& path);
/// In the format that the path's ending names: a picture's, or .drawio for a schematic. Throws InputError.
QByteArray mapFileBytes(const QString& path, const MapPicture& map, QSize pixels);

} // namespace closeup
