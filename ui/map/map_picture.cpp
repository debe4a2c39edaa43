#include "ui/map/map_picture.h"

#include "core/analysis/tours/captions.h"
#include "core/model/scenario/scenario.h"
#include "ui/map/layers/frame.h"
#include "ui/map/overlays/overlay.h"
#include "ui/map/paint/legend.h"

#include <QFontMetricsF>
#include <QPainter>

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
        QFontMetricsF(uiFont(17, QFont::DemiBold)).elidedText(map.title, Qt::ElideRight, row.width() * 0.4);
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
    MapScene scene = sceneOf(std::move(model), view.overlay, {results.result, results.healthy, false, &theme});
    scene.selection = view.selection;
    scene.notes = std::make_shared<Notes>(notesToShow(results.result->scenario->presentation, &view, results));
    return scene;
}

Picture mapPicture(const MapPicture& map, QSize pixels, std::optional<double> givenScale) {
    const auto ratioTo = [&](QSizeF layout) {
        return std::min(pixels.width() / layout.width(), pixels.height() / layout.height());
    };
    const double scale = givenScale.value_or(std::min(std::max(1.0, ratioTo(largestLayout)), ratioTo(smallestLayout)));
    return {pixels, map.title, [map, scale, size = QSizeF(pixels) / scale](QPainter& painter) {
                const QSizeF room(size.width(), size.height() - headerHeight);
                const Projection whole(map.scene.model->layout, room, {});
                painter.scale(scale, scale);
                painter.translate(0, headerHeight);
                paintShapes(painter,
                            drawMap(map.scene, {whole.layout(), room, map.view ? map.view(whole) : Camera()}).shapes);
                painter.translate(0, -headerHeight);
                paintShapes(painter, headerShapes(map, size.width()));
            }};
}

} // namespace closeup
