#include "ui/map/paint/layered_picture.h"

#include <QPainter>

namespace closeup {

PictureLayers layersOf(DrawList list, QPointF offset) {
    list.beginGroup({});
    PictureLayers layers;
    const auto startOf = [&](std::size_t group) {
        return std::make_move_iterator(list.shapes.begin() + static_cast<std::ptrdiff_t>(list.groups[group].second));
    };
    for (std::size_t group = 0; group + 1 < list.groups.size(); ++group) {
        if (startOf(group) != startOf(group + 1))
            layers.push_back({list.groups[group].first, {startOf(group), startOf(group + 1)}, offset});
    }
    return layers;
}

Picture layeredPicture(QSize pixels, const QString& title, double scale,
                       const std::function<PictureLayers()>& makeLayers) {
    const auto paint = [=](QPainter& painter) {
        for (const PictureLayer& layer : makeLayers()) {
            painter.save();
            painter.scale(scale, scale);
            painter.translate(layer.offset);
            paintShapes(painter, layer.shapes);
            painter.restore();
        }
    };
    return {pixels, title, paint, [=] { return layersSvg(makeLayers(), pixels, title, scale); }};
}

} // namespace closeup
