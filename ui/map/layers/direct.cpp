// What a torus or a Dragonfly has in place of containers and grids.

#include "core/model/fabric/titles.h"
#include "ui/map/layers/frame.h"

namespace closeup {

void drawDirectGroups(const Frame& frame) {
    for (const QRectF& disc : frame.layout.direct->discs) {
        const QRectF rect = frame.view.fromColumns().mapRect(disc);
        if (rect.intersects(frame.view.view()) && rect.width() < frame.view.view().width())
            frame.list.add(BoxShape{rect, rect.width() / 2, frame.theme.container, frame.theme.border});
    }
    if (!frame.view.canPan())
        frame.list.add(TextShape{{16, 6, frame.view.view().width(), 22},
                                 frame.layout.direct->title,
                                 frame.theme.mutedText,
                                 13,
                                 QFont::Medium,
                                 Qt::AlignLeft});
}

void drawDirectEndpoints(const Frame& frame) {
    for (const NodeId endpoint : frame.fabric.endpoints()) {
        QRectF cell = frame.view.rectOf(endpoint);
        if (!frame.layout.shows(endpoint) || !cell.intersects(frame.view.view()))
            continue;
        const double gap = std::min(cell.width(), cell.height()) < 4 ? 0 : 0.6;
        cell.adjust(gap, gap, -gap, -gap);
        const Level level = frame.coloring.nodes[endpoint];
        frame.list.add(FillShape{cell, frame.coloring.palette.colors[level]});
        if (cell.width() > 44 && cell.height() > 12)
            frame.list.add(TextShape{cell, elidedStart(briefName(frame.fabric, endpoint), cell.width() - 6, 11),
                                     frame.coloring.textOn(level), 11});
    }
}

} // namespace closeup
