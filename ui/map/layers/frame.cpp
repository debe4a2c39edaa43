#include "ui/map/layers/frame.h"

#include "core/model/base/text.h"
#include "ui/kit/picture/text_wrap.h"
#include "ui/map/schematic/drawing.h"

namespace closeup {
namespace {

void drawTierNames(const Frame& frame) {
    const QRectF view = frame.view.view();
    if (frame.view.x(0) < Projection::gutter - 1)
        frame.list.add(FillShape{{0, 0, Projection::gutter - 6, view.height()}, frame.theme.canvas.rgb()});
    const double left = std::max(12.0, frame.view.x(0) - Projection::gutter);
    const auto addName = [&](int tier, double top, double bottom) {
        top = std::max(top, 0.0);
        bottom = std::min(bottom, view.height());
        if (bottom - top >= 8)
            frame.list.add(TextShape{{left, top, Projection::gutter, bottom - top},
                                     tierTitle(frame.fabric, tier),
                                     frame.theme.mutedText,
                                     12,
                                     QFont::Medium,
                                     Qt::AlignLeft});
    };
    for (int tier = frame.layout.lowestTier; tier <= frame.layout.topTier; ++tier)
        addName(tier, frame.view.tierTop(tier), frame.view.tierBottom(tier));
    if (frame.layout.hasEndpoints)
        addName(endpointTier, frame.view.gridTop(), frame.view.gridBottom());
}

constexpr int noticeTextSize = 14;
constexpr double noticeLineHeight = 21;

QStringList noticeLines(const Coloring& coloring, const QRectF& view) {
    return wrappedLines(coloring.notice, std::min(view.width() - 120, 720.0), noticeTextSize);
}

void drawNotice(const Frame& frame) {
    const QRectF box = noticeRect(frame.coloring, frame.view.view());
    if (box.isEmpty())
        return;
    frame.list.add(BoxShape{box, 8, withAlpha(frame.theme.panel, 0.96), frame.theme.border});
    QRectF row(box.left(), box.top() + 10, box.width(), noticeLineHeight);
    for (const QString& line : noticeLines(frame.coloring, frame.view.view())) {
        frame.list.add(TextShape{row, line, frame.theme.text, noticeTextSize});
        row.translate(0, noticeLineHeight);
    }
}

using NamedLayers = std::vector<std::pair<const char*, void (*)(const Frame&)>>;

NamedLayers layersFor(const MapScene& scene) {
    if (scene.schematic)
        return {
            {"schematic", [](const Frame& frame) { drawSchematic(frame.scene, frame.view.view().size(), frame.list); }},
            {"notice", drawNotice}};
    if (scene.model->layout.direct)
        return {{"groups", drawDirectGroups},
                {"links", drawLinks},
                {"endpoints", drawDirectEndpoints},
                {"switches", drawSwitches},
                {"highlights", drawHighlights},
                {"failures", drawFailureMarks},
                {"notice", drawNotice},
                {"notes", drawNotes}};
    return {{"containers", drawContainers},
            {"endpoints", drawGrids},
            {"links", drawLinks},
            {"links-endpoint-tor", drawFeeders},
            {"racks", drawRacks},
            {"switches", drawSwitches},
            {"highlights", drawHighlights},
            {"failures", drawFailureMarks},
            {"tier-names", drawTierNames},
            {"notice", drawNotice},
            {"notes", drawNotes}};
}

} // namespace

QRectF noticeRect(const Coloring& coloring, const QRectF& view) {
    if (coloring.notice.isEmpty())
        return {};
    const QStringList lines = noticeLines(coloring, view);
    double width = 0;
    for (const QString& line : lines)
        width = std::max(width, textWidth(line, noticeTextSize));
    QRectF box(0, 0, width + 36, 20 + noticeLineHeight * static_cast<double>(lines.size()));
    box.moveCenter({view.center().x() + Projection::gutter / 2, view.height() * 0.68});
    return box;
}

DrawList drawMap(const MapScene& scene, const Projection& projection) {
    // Enough for a crowded frame. Growing to that size would move every shape several times.
    constexpr std::size_t manyShapes = 16'384;
    DrawList list;
    list.shapes.reserve(manyShapes);
    list.targets.reserve(manyShapes / 2);
    const Frame frame(scene, projection, list);
    list.beginGroup("background");
    list.add(FillShape{projection.view(), frame.theme.canvas.rgb()});
    for (const auto& [name, draw] : layersFor(scene)) {
        list.beginGroup(name);
        draw(frame);
    }
    return list;
}

} // namespace closeup
