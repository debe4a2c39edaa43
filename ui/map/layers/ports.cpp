// The front panel of one switch.

#include "ui/map/layers/ports.h"

#include "core/base/text.h"
#include "ui/map/layers/frame.h"

#include <cmath>

namespace closeup {
namespace {

void drawPortText(const Fabric& fabric, const Coloring& coloring, ArcId arc, const QRectF& cell, DrawList& list) {
    const Level level = coloring.links[linkOf(arc)];
    const NodeId far = fabric.to(arc);
    const Node& peer = fabric.node(far);
    const UnitId server = fabric.serverOf(far);
    const UnitId within = server.valid() ? fabric.unit(server).parent : peer.unit.valid() ? peer.unit : peer.plane;
    const ArcId worse = coloring.arcs[arc] >= coloring.arcs[reversed(arc)] ? arc : reversed(arc);
    QStringList lines{fabric.fromPort(arc), localName(fabric, peer.name, within),
                      level == downLevel    ? Text::tr("down")
                      : coloring.shortValue ? coloring.shortValue(worse)
                                            : QString()};
    lines.removeAll(QString());
    constexpr double lineHeight = 13;
    lines = lines.mid(0, static_cast<qsizetype>((cell.height() - 2) / lineHeight));
    double top = cell.center().y() - lineHeight * static_cast<double>(lines.size()) / 2;
    for (const QString& line : lines) {
        const QFont::Weight weight = &line == &lines.front() ? QFont::DemiBold : QFont::Normal;
        list.add(TextShape{{cell.left(), top, cell.width(), lineHeight},
                           elidedStart(line, cell.width() - 4, 10, weight),
                           coloring.textOn(level),
                           10,
                           weight});
        top += lineHeight;
    }
}

} // namespace

void drawPortPanel(const Fabric& fabric, const Coloring& coloring, const Theme& theme, NodeId node, const QRectF& area,
                   DrawList& list) {
    const std::vector<std::vector<ArcId>> ports = physicalPorts(fabric, node);
    if (ports.empty())
        return;
    // Rows of a power of two, as on a real panel, with cells as near to square as that allows.
    const double count = static_cast<double>(ports.size());
    const double across =
        std::min(count, std::exp2(std::round(std::log2(std::sqrt(count * area.width() / area.height())))));
    const double width = area.width() / across;
    const double height = area.height() / std::ceil(count / across);
    const double gap = std::min(width, height) < 5 ? 0 : std::min(width, height) < 16 ? 1 : 3;
    for (std::size_t index = 0; index < ports.size(); ++index) {
        const double place = static_cast<double>(index);
        const QRectF port(area.left() + std::fmod(place, across) * width,
                          area.top() + std::floor(place / across) * height, width - gap, height - gap);
        if (ports[index].empty())
            list.add(gap > 1 ? Shape(BoxShape{port, 3, {}, theme.border}) : Shape(FillShape{port, theme.canvas.rgb()}));
        for (std::size_t leg = 0; leg < ports[index].size(); ++leg) {
            const ArcId arc = ports[index][leg];
            const double legGap = gap > 1 ? 1 : 0;
            const Span heights = Span{port.top(), port.bottom() + legGap}.part(leg, ports[index].size());
            const QRectF cell(port.left(), heights.left, port.width(), heights.width() - legGap);
            list.add(FillShape{cell, coloring.palette.colors[coloring.links[linkOf(arc)]]});
            if (gap > 1)
                list.targets.push_back({cell, linkOf(arc)});
            if (cell.width() > 36)
                drawPortText(fabric, coloring, arc, cell, list);
        }
    }
}

} // namespace closeup
