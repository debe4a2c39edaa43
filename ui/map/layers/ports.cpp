// The front panel of one switch.

#include "ui/map/layers/ports.h"

#include "core/model/base/text.h"
#include "core/model/fabric/front_panel.h"
#include "core/model/fabric/titles.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layers/labels.h"

#include <cmath>
#include <map>

namespace closeup {
namespace {

constexpr double narrowestNamedPort = 36;

/// A peer's name without the containers that the switch is in too.
QString peerName(const Fabric& fabric, NodeId node, NodeId peer) {
    QString name = briefName(fabric, peer);
    for (UnitId unit = fabric.node(node).unit; unit.valid(); unit = fabric.unit(unit).parent) {
        if (QString local = localName(fabric, name, unit); local.size() < name.size())
            return local;
    }
    return name;
}

/// The peers in each tier are worded alike.
std::map<NodeId, QString> peerLabels(const Fabric& fabric, NodeId node, double width) {
    std::map<int, std::vector<NodeId>> peersInTier;
    for (const ArcId arc : fabric.arcsFrom(node))
        peersInTier[fabric.node(fabric.to(arc)).tier].push_back(fabric.to(arc));
    std::map<NodeId, QString> labels;
    for (const auto& [tier, peers] : peersInTier) {
        QStringList names;
        for (const NodeId peer : peers)
            names << peerName(fabric, node, peer);
        names = fittingLabels(names, width, 10);
        for (qsizetype index = 0; index < names.size(); ++index)
            labels[peers[index]] = names[index];
    }
    return labels;
}

void drawPortText(const Fabric& fabric, const Coloring& coloring, ArcId arc, const QString& peer, const QRectF& cell,
                  DrawList& list) {
    const Level level = coloring.links[linkOf(arc)];
    const ArcId worse = coloring.arcs[arc] >= coloring.arcs[reversed(arc)] ? arc : reversed(arc);
    QStringList lines{fabric.fromPort(arc), peer,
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

void drawPortPanel(const MapScene& scene, NodeId node, const QRectF& area, DrawList& list) {
    const Fabric& fabric = *scene.model->layout.fabric;
    const Coloring& coloring = *scene.coloring;
    const Theme& theme = *scene.theme;
    // A selection of many links is no click on a port, and would be slow to search.
    constexpr std::size_t maxMarked = 64;
    const std::span<const Element> marked =
        scene.selection.size() <= maxMarked ? std::span(scene.selection) : std::span<const Element>();
    const std::vector<PanelPort> ports = frontPanel(fabric, node);
    if (ports.empty())
        return;
    // Rows of a power of two, as on a real panel, with cells as near to square as that allows.
    const double count = static_cast<double>(ports.size());
    const double across =
        std::min(count, std::exp2(std::round(std::log2(std::sqrt(count * area.width() / area.height())))));
    const double width = area.width() / across;
    const double height = area.height() / std::ceil(count / across);
    const double gap = std::min(width, height) < 5 ? 0 : std::min(width, height) < 16 ? 1 : 3;
    const bool isNamed = width - gap > narrowestNamedPort;
    const auto peers = isNamed ? peerLabels(fabric, node, width - gap - 4) : std::map<NodeId, QString>();
    for (std::size_t index = 0; index < ports.size(); ++index) {
        const std::vector<ArcId>& legs = ports[index].arcs;
        const double place = static_cast<double>(index);
        const QRectF port(area.left() + std::fmod(place, across) * width,
                          area.top() + std::floor(place / across) * height, width - gap, height - gap);
        if (legs.empty())
            list.add(gap > 1 ? Shape(BoxShape{port, 3, {}, theme.border}) : Shape(FillShape{port, theme.canvas.rgb()}));
        if (legs.empty() && isNamed && port.height() >= 15)
            list.add(TextShape{port, ports[index].number, theme.mutedText, 10});
        for (std::size_t leg = 0; leg < legs.size(); ++leg) {
            const ArcId arc = legs[leg];
            const double legGap = gap > 1 ? 1 : 0;
            const Span heights = Span{port.top(), port.bottom() + legGap}.part(leg, legs.size());
            const QRectF cell(port.left(), heights.left, port.width(), heights.width() - legGap);
            list.add(FillShape{cell, coloring.palette.colors[coloring.links[linkOf(arc)]]});
            if (gap > 1)
                list.targets.push_back({cell, linkOf(arc)});
            if (std::ranges::count(marked, Element(linkOf(arc))) > 0)
                list.add(BoxShape{cell.adjusted(-1, -1, 1, 1), 2, {}, theme.text, gap > 1 ? 2.5 : 1});
            if (isNamed)
                drawPortText(fabric, coloring, arc, peers.at(fabric.to(arc)), cell, list);
        }
    }
}

} // namespace closeup
