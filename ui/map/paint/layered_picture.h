#pragma once

#include "ui/kit/picture/picture_file.h"
#include "ui/map/paint/draw_list.h"

namespace closeup {

/// A named group of an SVG file.
struct PictureLayer {
    QString name;
    std::vector<Shape> shapes;
    QPointF offset{};
};

using PictureLayers = std::vector<PictureLayer>;

/// One for each of the list's groups that holds anything.
PictureLayers layersOf(DrawList list, QPointF offset);

/// Draws layers `scale` times as large. They are made when the picture is painted, which may be on another thread.
Picture layeredPicture(QSize pixels, const QString& title, double scale,
                       const std::function<PictureLayers()>& makeLayers);

/// Like shapes that follow each other share a path, and a run of like cells is one dashed line.
QByteArray layersSvg(const PictureLayers& layers, QSize pixels, const QString& title, double scale);

} // namespace closeup
