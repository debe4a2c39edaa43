#include "ui/map/layers/frame.h"

#include "core/model/base/text.h"
#include "ui/kit/picture/text_wrap.h"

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
    for (int tier = torTier; tier <= frame.fabric.topTier(); ++tier)
        addName(tier, frame.view.tierTop(tier), frame.view.tierBottom(tier));
    if (frame.fabric.endpointCount() > 0)
        addName(endpointTier, frame.view.gridTop(), frame.view.gridBottom());
}

void drawNotice(const Frame& frame) {
    const QRectF view = frame.view.view();
    const QString& notice = frame.coloring.notice;
    if (notice.isEmpty())
        return;
    constexpr int size = 14;
    const QStringList lines = wrappedLines(notice, std::min(view.width() - 120, 720.0), size);
    double width = 0;
    for (const QString& line : lines)
        width = std::max(width, textWidth(line, size));
    QRectF box(0, 0, width + 36, 20 + 21 * static_cast<double>(lines.size()));
    box.moveCenter({view.center().x() + Projection::gutter / 2, view.height() * 0.68});
    frame.list.add(BoxShape{box, 8, withAlpha(frame.theme.panel, 0.96), frame.theme.border});
    for (qsizetype line = 0; line < lines.size(); ++line)
        frame.list.add(TextShape{{box.left(), box.top() + 10 + 21 * static_cast<double>(line), box.width(), 21},
                                 lines[line],
                                 frame.theme.text,
                                 size});
}

} // namespace

DrawList drawMap(const MapScene& scene, const Projection& projection) {
    // Enough for a crowded frame. Growing to that size would move every shape several times.
    constexpr std::size_t manyShapes = 16'384;
    DrawList list;
    list.shapes.reserve(manyShapes);
    list.targets.reserve(manyShapes / 2);
    const Frame frame(scene, projection, list);
    list.add(FillShape{projection.view(), frame.theme.canvas.rgb()});
    for (const auto layer : {drawContainers, drawGrids, drawLinks, drawFeeders, drawSwitches, drawHighlights,
                             drawFailureMarks, drawTierNames, drawNotice, drawNotes})
        layer(frame);
    return list;
}

} // namespace closeup
