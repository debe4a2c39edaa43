#include "ui/map/map_picture.h"

#include "core/analysis/shape/schematic.h"
#include "core/analysis/tours/captions.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"
#include "ui/map/layers/frame.h"
#include "ui/map/overlays/overlay.h"
#include "ui/map/paint/layered_picture.h"
#include "ui/map/paint/legend.h"
#include "ui/map/schematic/drawing.h"

#include <QFontMetricsF>

namespace closeup {
namespace {

constexpr double headerHeight = 62;
constexpr double headerMargin = 16;
constexpr QSizeF largestLayout(1920, 1080);
constexpr QSizeF smallestLayout(900, 500);

std::vector<Shape> headerShapes(const MapPicture& map, double width) {
    const Theme& theme = *map.scene.theme;
    const QRectF row(headerMargin, 8, width - 2 * headerMargin, 28);
    const QString title =
        QFontMetricsF(uiFont(17, QFont::DemiBold)).elidedText(map.title, Qt::ElideRight, row.width() * 0.6);
    std::vector<Shape> shapes{FillShape{{0, 0, width, headerHeight + 1}, theme.canvas.rgb()},
                              TextShape{row, title, theme.text, 17, QFont::DemiBold, Qt::AlignLeft},
                              TextShape{row.translated(0, 24),
                                        QFontMetricsF(uiFont(12)).elidedText(map.caption, Qt::ElideRight, row.width()),
                                        theme.mutedText, 12, QFont::Normal, Qt::AlignLeft}};
    std::ranges::move(legendShapes(map.scene, row.adjusted(textWidth(title, 17, QFont::DemiBold) + 24, 0, 0, 0)),
                      std::back_inserter(shapes));
    return shapes;
}

} // namespace

MapScene sceneOf(std::shared_ptr<const MapModel> model, const QString& overlayKey, const OverlayInput& input) {
    const Scenario& scenario = *input.result->scenario;
    return {std::move(model), std::make_shared<Coloring>(overlayFor(overlayKey, scenario).color(input)), input.theme,
            scenario.failures, scenario.congestion.flap.link};
}

MapScene sceneOfView(std::shared_ptr<const MapModel> model, const ResultPair& results, const SavedView& view,
                     const Theme& theme) {
    const FabricPtr fabric = model->layout.fabric;
    if (view.lens && !view.isSchematic)
        model = std::make_shared<MapModel>(
            fabric, std::make_shared<Subfabric>(contentsOf(view.lens, fabric, results.result.get())));
    MapScene scene = sceneOf(std::move(model), view.overlay, {results.result, results.healthy, false, &theme});
    if (view.isSchematic)
        scene.schematic = std::make_shared<Schematic>(schematicOf(results.result->state));
    scene.selection = view.selection;
    scene.notes = std::make_shared<Notes>(notesToShow(results.result->scenario->presentation, &view, results));
    return scene;
}

Picture mapPicture(const MapPicture& map, QSize pixels, std::optional<double> givenScale) {
    const auto ratioTo = [&](QSizeF layout) {
        return std::min(pixels.width() / layout.width(), pixels.height() / layout.height());
    };
    const double scale = givenScale.value_or(std::min(std::max(1.0, ratioTo(largestLayout)), ratioTo(smallestLayout)));
    return layeredPicture(pixels, map.title, scale, [map, size = QSizeF(pixels) / scale] {
        const QSizeF room(size.width(), size.height() - headerHeight);
        const Projection whole(map.scene.model->layout, room, {});
        PictureLayers layers = layersOf(
            drawMap(map.scene, {whole.layout(), room, map.view ? map.view(whole) : Camera()}), {0, headerHeight});
        layers.push_back({"title-and-legend", headerShapes(map, size.width())});
        return layers;
    });
}

bool isDrawioPath(const QString& path) {
    return path.endsWith(".drawio", Qt::CaseInsensitive);
}

QByteArray mapFileBytes(const QString& path, const MapPicture& map, QSize pixels) {
    if (!isDrawioPath(path))
        return pictureBytes(path, mapPicture(map, pixels));
    if (!map.scene.schematic)
        throw InputError({path}, Text::tr("only the schematic can be written as .drawio"));
    return schematicDrawio(map.scene, map.title);
}

} // namespace closeup
