// Racks: an outline around the trays that share NVLink, and its name on a tab.

#include "ui/map/layers/frame.h"

namespace closeup {
namespace {

UnitId rackOfRow(const Frame& frame, const Grid& grid, int row) {
    for (int column = 0; column < grid.columns; ++column) {
        if (grid.at(row, column).valid())
            return frame.fabric.enclosing(grid.at(row, column), UnitKind::Rack);
    }
    return {};
}

/// The tab straddles the outline, and is left out while that would hide more than the edges of two rows.
void drawRackName(const Frame& frame, UnitId rack, const QRectF& box) {
    constexpr int textSize = 11;
    constexpr double tabHeight = 13;
    const QString& name = frame.fabric.unit(rack).name;
    const QString text = firstFitting({name, trailingNumber(name)}, box.width() / 2, textSize);
    if (text.isEmpty() || frame.sizes.rowHeight < Projection::namedRowHeight)
        return;
    QRectF tab(0, 0, textWidth(text, textSize) + 10, tabHeight);
    tab.moveCenter({box.center().x(), box.top()});
    frame.list.add(BoxShape{tab, 4, frame.theme.panel, frame.theme.mutedText});
    frame.list.add(TextShape{tab, text, frame.theme.text, textSize});
    frame.list.targets.push_back({tab, rack});
}

} // namespace

void drawRacks(const Frame& frame) {
    constexpr double smallestRack = 10;
    if (frame.fabric.gpus().perDomain() <= frame.fabric.gpus().perServer())
        return;
    const double hiddenAbove = frame.view.torsArePinned() ? frame.view.tierBottom(torTier) + 8 : -Frame::clipMargin;
    const double namesColumns = frame.view.showsServerNames() ? Projection::serverNameColumns : 0;
    for (const Grid& grid : frame.layout.grids) {
        if (!grid.span.overlaps(frame.visible) || grid.span.width() * frame.sizes.columnWidth < smallestRack)
            continue;
        for (int first = 0, last = 0; first < grid.rows; first = last) {
            const UnitId rack = rackOfRow(frame, grid, first);
            while (last < grid.rows && rackOfRow(frame, grid, last) == rack)
                ++last;
            QRectF box(QPointF(frame.view.x(grid.span.left - namesColumns) - 1, frame.view.rowTop(first)),
                       QPointF(frame.view.x(grid.span.right) + 1, frame.view.rowTop(last)));
            const bool showsTop = box.top() >= hiddenAbove;
            box.setTop(std::max(box.top(), hiddenAbove));
            if (!rack.valid() || box.height() < smallestRack || !frame.showsHeights(box.top(), box.bottom()))
                continue;
            frame.list.add(BoxShape{box & frame.clipRect(), 2, QColor(), frame.theme.mutedText});
            if (showsTop)
                drawRackName(frame, rack, box);
        }
    }
}

} // namespace closeup
