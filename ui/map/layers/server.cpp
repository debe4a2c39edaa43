// One server from close up: its GPUs on NVLink, their NICs, and the cables to the rails that lead up to the ToRs.

#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layers/labels.h"

namespace closeup {
namespace {

/// The heights of a server's parts, from the top.
struct ServerBands {
    double cable;
    QRectF chassis;
    double nicTop;
    double gpuTop;
    double partHeight;
    double nvlink;
};

ServerBands serverBands(const Frame& frame, const Grid& grid, int row) {
    const double top = frame.view.rowTop(row);
    const double height = frame.sizes.rowHeight;
    const QRectF chassis(QPointF(frame.view.x(grid.span.left), top + height * 0.02),
                         QPointF(frame.view.x(grid.span.right), top + height * 0.96));
    return {top + height * 0.15, chassis, top + height * 0.25, top + height * 0.52, height * 0.2, top + height * 0.79};
}

void drawCable(const Frame& frame, ArcId arc, const ServerBands& bands, double railX, double nicX) {
    const Link& link = frame.fabric.link(linkOf(arc));
    const Level level = frame.coloring.links[linkOf(arc)];
    const QPolygonF course({{railX, bands.cable - 9},
                            {railX + 9, bands.cable},
                            {nicX - 7, bands.cable},
                            {nicX, bands.cable + 7},
                            {nicX, bands.nicTop}});
    const QColor color = level == downLevel
                             ? frame.theme.failure
                             : blend(frame.coloring.color(level), frame.theme.mutedText, level == 0 ? 0.5 : 0);
    frame.list.add(PolylineShape{course, color, 2.2, level == downLevel});
    if (link.breakout != noBreakout) // The point where the cable's legs part.
        frame.list.add(BoxShape{{course[0] - QPointF(3.5, 3.5), QSizeF(7, 7)}, 3.5, frame.theme.text});
    for (qsizetype index = 1; index < course.size(); ++index)
        frame.list.targets.push_back({QLineF(course[index - 1], course[index]), linkOf(arc)});
}

QString cableCaption(const Frame& frame, ArcId arc, double width) {
    const Node& far = frame.fabric.node(frame.fabric.to(arc));
    const QString port = frame.fabric.toPort(arc).isEmpty() ? QString() : ':' + frame.fabric.toPort(arc);
    const QString speed = formatTrimmed(frame.fabric.link(linkOf(arc)).gbpsAsFound()) + 'G';
    const QString end = localName(frame.fabric, briefName(frame.fabric, frame.fabric.to(arc)), far.unit) + port;
    const QString fitting = firstFitting({end + " · " + speed, end}, width, 11);
    return fitting.isEmpty() ? elidedStart(end, width, 11) : fitting;
}

void drawNic(const Frame& frame, ArcId arc, const QRectF& nic) {
    // Its two halves are the two directions.
    for (const bool sends : {true, false}) {
        const ArcId direction = sends ? arc : reversed(arc);
        const Level level = frame.coloring.arcs[direction];
        const QRectF half(nic.left() + (sends ? 0 : nic.width() / 2 + 0.5), nic.top(), nic.width() / 2 - 0.5,
                          nic.height());
        frame.list.add(BoxShape{half, 3, frame.coloring.color(level)});
        const QString arrow = sends ? "↑" : "↓";
        const QString value =
            frame.coloring.shortValue && level != downLevel ? frame.coloring.shortValue(direction) : QString();
        frame.list.add(TextShape{
            half, firstFitting({arrow + ' ' + value, arrow + QString(value).remove(u' '), arrow}, half.width() - 2, 11),
            frame.coloring.textOn(level), 11});
    }
    frame.list.targets.push_back({nic, linkOf(arc)});
}

void drawEndpoint(const Frame& frame, NodeId endpoint, const ServerBands& bands, bool hasNvlink) {
    const QRectF slot = frame.view.rectOf(endpoint);
    const double railX = frame.view.railX(frame.layout.places[endpoint].span.left);
    const QRectF parts(QPointF(std::min(railX + 10, slot.left() + 3), bands.nicTop),
                       QPointF(slot.right(), bands.gpuTop + bands.partHeight));
    const QRectF gpu(parts.left(), bands.gpuTop, parts.width(), bands.partHeight);
    const Node& node = frame.fabric.node(endpoint);
    const auto arcs = frame.fabric.arcsFrom(endpoint);
    const int rail = arcs.empty() ? noRail : frame.fabric.node(frame.fabric.to(arcs[0])).rail;
    frame.list.add(FillShape{{railX - 1, slot.top(), 2, frame.sizes.rowHeight + 1},
                             withAlpha(rail == noRail ? frame.theme.mutedText : categoryColor(rail), 0.75).rgba()});
    frame.list.add(FillShape{{gpu.center().x() - 1, bands.nicTop + bands.partHeight, 2,
                              (hasNvlink ? bands.nvlink : gpu.top()) - bands.nicTop - bands.partHeight},
                             frame.theme.mutedText.rgb()});
    for (std::size_t index = 0; index < arcs.size(); ++index) {
        const Span share = Span{parts.left(), parts.right() + 3}.part(index, arcs.size());
        const QRectF nic(share.left, bands.nicTop, share.width() - 3, bands.partHeight);
        drawCable(frame, arcs[index], bands, railX, nic.center().x());
        drawNic(frame, arcs[index], nic);
    }
    if (!arcs.empty())
        frame.list.add(TextShape{{parts.left() + 2, bands.cable - 19, parts.width(), 16},
                                 cableCaption(frame, arcs[0], parts.width()),
                                 frame.theme.mutedText,
                                 11,
                                 QFont::Normal,
                                 Qt::AlignLeft});
    frame.list.add(TextShape{{parts.left(), bands.cable + 1, parts.width(), bands.nicTop - bands.cable - 2},
                             arcs.size() == 1 && bands.nicTop - bands.cable > 13 ? Text::tr("NIC") : QString(),
                             frame.theme.mutedText,
                             10,
                             QFont::Normal,
                             Qt::AlignRight});
    const Level level = frame.coloring.nodes[endpoint];
    const bool isFilled = !frame.coloring.switchesShowLinks || level == downLevel;
    frame.list.add(BoxShape{gpu, 5, isFilled ? frame.coloring.color(level) : frame.theme.card,
                            level == downLevel ? frame.theme.failure : frame.theme.border});
    frame.list.add(TextShape{
        gpu, fittingLabels({localName(frame.fabric, node.name, node.unit)}, gpu.width() - 8, 13, QFont::Medium).first(),
        isFilled ? frame.coloring.textOn(level) : frame.theme.text, 13, QFont::Medium});
    frame.list.targets.push_back({gpu, endpoint});
}

} // namespace

void drawServer(const Frame& frame, const Grid& grid, int row) {
    const ServerBands bands = serverBands(frame, grid, row);
    const UnitId server = grid.servers[row];
    const bool hasNvlink = server.valid() && frame.fabric.traits().nvlinkGbps > 0;
    const QRectF inView = bands.chassis & frame.view.view().adjusted(-20, -400, 20, 400);
    if (server.valid() && !inView.isEmpty()) {
        frame.list.add(BoxShape{inView, 8, blend(frame.theme.panel, frame.theme.text, 0.015), frame.theme.border});
        frame.list.targets.push_back({bands.chassis, server});
    }
    for (int column = 0; column < grid.columns; ++column) {
        const NodeId endpoint = grid.at(row, column);
        if (endpoint.valid() && frame.layout.places[endpoint].span.overlaps(frame.visible))
            drawEndpoint(frame, endpoint, bands, hasNvlink);
    }
    if (!server.valid() || inView.width() < 160)
        return;
    const double left = frame.view.railX(grid.span.left) + 10;
    QRectF bar(QPointF(std::max(left, Projection::gutter), bands.nvlink),
               QPointF(std::min(inView.right() - 13, frame.view.view().right()), inView.bottom() - 6));
    frame.list.add(BoxShape{bar, 4, frame.theme.card, hasNvlink ? frame.theme.mutedText : frame.theme.border});
    bar.adjust(10, 0, -10, 0);
    const QString name = elidedStart(frame.fabric.unit(server).name, bar.width(), 13, QFont::DemiBold);
    frame.list.add(TextShape{bar, name, frame.theme.text, 13, QFont::DemiBold, Qt::AlignLeft});
    if (hasNvlink) {
        const QString rate = Text::tr("NVLink · %1 per GPU").arg(formatRate(frame.fabric.traits().nvlinkGbps));
        frame.list.add(TextShape{
            bar, firstFitting({rate, "NVLink"}, bar.width() - 2 * textWidth(name, 13, QFont::DemiBold) - 20, 12),
            frame.theme.mutedText, 12});
    }
}

} // namespace closeup
