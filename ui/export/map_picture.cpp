#include "ui/export/map_picture.h"

#include "core/base/text.h"
#include "core/scenario/scenario.h"
#include "ui/map/layers/frame.h"
#include "ui/map/paint/legend.h"
#include "ui/map/read_out.h"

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

QString scenarioCaption(const Scenario& scenario) {
    const Fabric& fabric = *scenario.fabric;
    QStringList parts{fabric.traits().name, routingModeTitle(scenario.routing.mode),
                      Text::tr("seed %1").arg(scenario.seed)};
    if (scenario.congestion.enabled)
        parts << congestionControlTitle(scenario.congestion.control);
    QStringList failed;
    for (const Failure& failure : scenario.failures) {
        const QString name = titleOf(fabric, {failure.element});
        failed << (failure.isDegradation() ? Text::tr("%1 at %2").arg(name, formatRate(failure.degradedGbps)) : name);
    }
    parts << (failed.isEmpty() ? Text::tr("nothing failed") : Text::tr("failed: %1").arg(formatList(failed, 3)));
    return parts.join(" · ");
}

Picture mapPicture(const MapPicture& map, QSize pixels) {
    const auto ratioTo = [&](QSizeF layout) {
        return std::min(pixels.width() / layout.width(), pixels.height() / layout.height());
    };
    const double scale = std::min(std::max(1.0, ratioTo(largestLayout)), ratioTo(smallestLayout));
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
