#include "ui/map/read_out.h"

#include "core/model/base/text.h"
#include "core/model/fabric/kinds.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"
#include "ui/kit/theme/theme.h"
#include "ui/map/layout/projection.h"
#include "ui/map/layout/wiring.h"
#include "ui/map/paint/coloring.h"

#include <QPolygonF>

#include <cmath>
#include <set>

namespace closeup {
namespace {

constexpr double lineReach = 4;
constexpr double clearlyNearer = 1.5;

double distanceTo(const QLineF& line, QPointF point) {
    const QPointF along = line.p2() - line.p1();
    const double squaredLength = QPointF::dotProduct(along, along);
    const double share = squaredLength > 0 ? QPointF::dotProduct(point - line.p1(), along) / squaredLength : 0;
    return QLineF(point, line.pointAt(std::clamp(share, 0.0, 1.0))).length();
}

bool crosses(const QLineF& line, const QRectF& band) {
    return band.contains(line.p1()) ||
           line.intersects({band.topLeft(), band.bottomRight()}) == QLineF::BoundedIntersection ||
           line.intersects({band.topRight(), band.bottomLeft()}) == QLineF::BoundedIntersection;
}

Elements elementsOf(const Target& target) {
    if (!target.members.empty())
        return target.members;
    return target.bundle.empty() ? Elements{target.element} : Elements(target.bundle.begin(), target.bundle.end());
}

bool areAllLinks(const Elements& elements) {
    return std::ranges::all_of(elements, [](const Element& each) { return std::holds_alternative<LinkId>(each); });
}

QString linkCount(std::size_t count) {
    return formatCount(static_cast<double>(count), Text::tr("%1 link"), Text::tr("%1 links"));
}

/// How many of some directions are down, and the worst of the rest.
QStringList worstOfArcs(const Fabric& fabric, const Coloring& coloring, const std::vector<LinkId>& links) {
    QStringList lines;
    ArcId worst;
    std::size_t down = 0;
    for (const LinkId link : links) {
        down += coloring.links[link] == downLevel ? 1 : 0;
        for (const ArcId arc : {upArc(link), downArc(link)}) {
            if (coloring.arcs[arc] != downLevel && (!worst.valid() || coloring.arcs[arc] > coloring.arcs[worst]))
                worst = arc;
        }
    }
    if (down > 0)
        lines << Text::tr("%1 of %2 down").arg(formatNumber(static_cast<double>(down)), linkCount(links.size()));
    if (worst.valid() && coloring.readOut && coloring.switchesShowLinks)
        lines << Text::tr("Worst: %1 → %2")
                     .arg(briefName(fabric, fabric.from(worst)), briefName(fabric, fabric.to(worst)))
              << coloring.readOut(worst);
    return lines;
}

QStringList bothDirections(const Fabric& fabric, const Coloring& coloring, LinkId link) {
    if (coloring.links[link] == downLevel)
        return {Text::tr("Down")};
    if (!coloring.readOut)
        return {};
    const bool isWithinTier = fabric.linkTier(link) == fabric.node(fabric.link(link).upper).tier;
    return {(isWithinTier ? "→ " : "↑ ") + coloring.readOut(upArc(link)),
            (isWithinTier ? "← " : "↓ ") + coloring.readOut(downArc(link))};
}

/// Empty where the whole fabric is compute hosts, or one back end.
QString classWords(const Fabric& fabric, NodeId id) {
    const auto& nodes = fabric.draft().nodes;
    if (fabric.isEndpoint(id))
        return std::ranges::any_of(nodes, [](const Node& node) { return node.hostClass != HostClass::Compute; })
                   ? Text::tr("class: %1").arg(hostClassTitle(fabric.node(id).hostClass))
                   : QString();
    return std::ranges::any_of(nodes, [](const Node& node) { return node.network != NetworkClass::BackEnd; })
               ? Text::tr("network: %1").arg(networkTitle(fabric.node(id).network))
               : QString();
}

QString nodeSubtitle(const Fabric& fabric, NodeId id) {
    const Node& node = fabric.node(id);
    QStringList parts{tierTitle(fabric, node.tier)};
    if (node.isEndpoint())
        parts << Text::tr("index %1").arg(id.value);
    else
        parts << fabric.traits().switchModel
              << (node.portCount > 0 ? Text::tr("%1 ports").arg(node.portCount)
                                     : linkCount(fabric.arcsFrom(id).size()));
    if (node.rail != noRail)
        parts << Text::tr("rail %1").arg(node.rail);
    if (node.plane.valid())
        parts << fabric.unit(node.plane).name;
    if (node.chassis.valid())
        parts << Text::tr("chassis %1").arg(fabric.unit(node.chassis).name);
    parts << classWords(fabric, id);
    // What the title leaves out.
    const QString title = briefName(fabric, id);
    if (node.name != title)
        parts << node.name;
    if (node.id != title && node.id != node.name)
        parts << node.id;
    parts.removeAll(QString());
    return parts.join(" · ");
}

QStringList schematicLines(const MapScene& scene, const Elements& elements) {
    const Fabric& fabric = *scene.model->layout.fabric;
    std::vector<LinkId> links;
    for (const Element& element : elements) {
        const auto* node = std::get_if<NodeId>(&element);
        if (const auto* link = std::get_if<LinkId>(&element))
            links.push_back(*link);
        else if (node != nullptr)
            std::ranges::transform(fabric.arcsFrom(*node), std::back_inserter(links), linkOf);
    }
    const QString subtitle = elements.size() == 1 ? subtitleOf(fabric, elements.front())
                                                  : Text::tr("Such as %1").arg(titleOf(fabric, {elements.front()}));
    return QStringList{subtitle} << worstOfArcs(fabric, *scene.coloring, links)
                                 << Text::tr("Click to select · double-click to go to the map");
}

} // namespace

Elements pickAt(const DrawList& list, const Projection& projection, QPointF point) {
    const Fabric& fabric = *projection.layout().fabric;
    const bool overPinnedRow =
        !list.hasOnlyTargets && projection.torsArePinned() && point.y() < projection.tierBottom(torTier) + 8;
    const Target* area = nullptr;
    const Target* line = nullptr;
    double nearest = lineReach;
    for (auto target = list.targets.rbegin(); target != list.targets.rend() && area == nullptr; ++target) {
        if (const auto* segment = std::get_if<QLineF>(&target->area)) {
            // Lines that are drawn later are hotter, and keep the pointer unless another is clearly nearer.
            const double distance = distanceTo(*segment, point);
            if (distance < (line == nullptr ? nearest : nearest - clearlyNearer)) {
                line = &*target;
                nearest = distance;
            }
        } else if (const auto* rect = std::get_if<QRectF>(&target->area)) {
            area = rect->contains(point) ? &*target : nullptr;
        } else if (std::get<QPolygonF>(target->area).containsPoint(point, Qt::WindingFill)) {
            area = &*target;
        }
    }
    if (list.hasOnlyTargets)
        return line != nullptr ? elementsOf(*line) : area != nullptr ? elementsOf(*area) : Elements();
    const UnitId* unit = area != nullptr ? std::get_if<UnitId>(&area->element) : nullptr;
    const bool isBackdrop = area == nullptr || (unit != nullptr && fabric.unit(*unit).kind != UnitKind::Server);
    // Small cells are too many to be targets, and are found by their place instead.
    const std::vector<NodeId> nodes = projection.nodesIn(QRectF(point, QSizeF(0.01, 0.01)));
    if (!nodes.empty() && (isBackdrop || overPinnedRow) &&
        !(line != nullptr && fabric.isEndpoint(nodes.back()) && projection.sizes().rowHeight > 60))
        return area != nullptr && std::holds_alternative<LinkId>(area->element) ? elementsOf(*area)
                                                                                : Elements{nodes.back()};
    if (line != nullptr)
        return elementsOf(*line);
    return area != nullptr && !overPinnedRow ? elementsOf(*area) : Elements();
}

Elements pickIn(const DrawList& list, const Projection& projection, const QRectF& band) {
    if (const std::vector<NodeId> nodes = projection.nodesIn(band); !nodes.empty() && !list.hasOnlyTargets)
        return inFewestElements(*projection.layout().fabric, nodes);
    std::set<Element> links;
    for (const Target& target : list.targets) {
        const auto* line = std::get_if<QLineF>(&target.area);
        const auto* polygon = std::get_if<QPolygonF>(&target.area);
        if ((line != nullptr && crosses(*line, band)) || (polygon != nullptr && polygon->intersects(QPolygonF(band))))
            std::ranges::copy(elementsOf(target), std::inserter(links, links.end()));
    }
    return {links.begin(), links.end()};
}

QString titleOf(const Fabric& fabric, const Elements& elements) {
    const auto isNode = [&](bool isEndpoint) {
        return [&fabric, isEndpoint](const Element& each) {
            return std::holds_alternative<NodeId>(each) && fabric.isEndpoint(std::get<NodeId>(each)) == isEndpoint;
        };
    };
    const auto count = static_cast<double>(elements.size());
    if (count > 1 && std::ranges::all_of(elements, isNode(true)))
        return formatEndpointCount(fabric, count);
    if (count > 1 && std::ranges::all_of(elements, isNode(false)))
        return formatCount(count, Text::tr("%1 switch"), Text::tr("%1 switches"));
    if (elements.size() != 1)
        return areAllLinks(elements) ? linkCount(elements.size()) : Text::tr("%1 items").arg(formatNumber(count));
    if (const auto* link = std::get_if<LinkId>(&elements.front()))
        return briefName(fabric, fabric.link(*link).lower) + " – " + briefName(fabric, fabric.link(*link).upper);
    if (const auto* node = std::get_if<NodeId>(&elements.front()))
        return briefName(fabric, *node);
    if (const auto* unit = std::get_if<UnitId>(&elements.front()))
        return fabric.unit(*unit).name;
    return nameOf(fabric, elements.front());
}

QString subtitleOf(const Fabric& fabric, const Element& element) {
    if (const auto* node = std::get_if<NodeId>(&element))
        return nodeSubtitle(fabric, *node);
    if (const auto* id = std::get_if<LinkId>(&element)) {
        const Link& link = fabric.link(*id);
        QStringList parts{link.breakout == noBreakout ? Text::tr("Link") : Text::tr("Breakout leg"),
                          formatRate(link.gbps)};
        if (link.isFoundSlow())
            parts << Text::tr("found at %1").arg(formatRate(link.foundGbps));
        if (!link.lowerPort.isEmpty() || !link.upperPort.isEmpty())
            parts << link.lowerPort + " – " + link.upperPort;
        parts << classWords(fabric, link.upper);
        parts.removeAll(QString());
        return parts.join(" · ");
    }
    const std::vector<NodeId> nodes = nodesOf(fabric, element);
    const auto switches = std::ranges::count_if(nodes, [&](NodeId node) { return !fabric.isEndpoint(node); });
    const auto* unit = std::get_if<UnitId>(&element);
    QStringList parts{unit != nullptr ? unitKindTitle(fabric, *unit) : Text::tr("Rail")};
    if (switches < std::ssize(nodes))
        parts << formatEndpointCount(fabric, static_cast<double>(std::ssize(nodes) - switches));
    if (switches > 0)
        parts << formatCount(static_cast<double>(switches), Text::tr("%1 switch"), Text::tr("%1 switches"));
    if (unit != nullptr && fabric.unit(*unit).kind == UnitKind::Server && !nodes.empty())
        parts << classWords(fabric, nodes.front());
    parts.removeAll(QString());
    return parts.join(" · ");
}

QStringList readOutLines(const MapScene& scene, const Elements& elements) {
    const Fabric& fabric = *scene.model->layout.fabric;
    const Coloring& coloring = *scene.coloring;
    QStringList lines{titleOf(fabric, elements)};
    if (scene.schematic)
        return lines << schematicLines(scene, elements);
    if (elements.size() > 1) {
        std::vector<LinkId> links;
        for (const Element& element : elements)
            links.push_back(std::get<LinkId>(element));
        return lines << worstOfArcs(fabric, coloring, links)
                     << Text::tr("Click to select them · zoom in to tell them apart");
    }
    const Element& element = elements.front();
    lines << subtitleOf(fabric, element);
    bool isDown = false;
    if (const auto* link = std::get_if<LinkId>(&element)) {
        lines << bothDirections(fabric, coloring, *link);
        if (scene.flappingLink == *link)
            lines << Text::tr("Flapping");
        isDown = coloring.links[*link] == downLevel;
    } else if (const auto* node = std::get_if<NodeId>(&element)) {
        std::vector<LinkId> links;
        for (const ArcId arc : fabric.arcsFrom(*node))
            links.push_back(linkOf(arc));
        lines << (links.size() == 1 ? bothDirections(fabric, coloring, links[0])
                                    : worstOfArcs(fabric, coloring, links));
        if (coloring.nodeReadOut)
            lines << coloring.nodeReadOut(*node);
        isDown = coloring.nodes[*node] == downLevel;
    } else {
        return lines << Text::tr("Double-click to enter");
    }
    lines.removeAll(QString());
    return lines << (isDown ? Text::tr("Click to inspect, then R restores it")
                            : Text::tr("Click to inspect, then F fails it"));
}

std::vector<Shape> cardShapes(const QStringList& lines, QPointF near, const QRectF& bounds, const Theme& theme) {
    constexpr double lineHeight = 20;
    constexpr double padding = 11;
    constexpr double offset = 16;
    const auto sizeOf = [&](qsizetype line) { return line == 0 ? 13 : line + 1 == lines.size() ? 11 : 12; };
    const auto weightOf = [](qsizetype line) { return line == 0 ? QFont::DemiBold : QFont::Normal; };
    double width = 0;
    for (qsizetype line = 0; line < lines.size(); ++line)
        width = std::max(width, textWidth(lines[line], sizeOf(line), weightOf(line)));
    width = std::min(width, bounds.width() - 4 * padding);
    QRectF card(near + QPointF(offset, offset),
                QSizeF(width + 2 * padding, lineHeight * static_cast<double>(lines.size()) + padding));
    if (card.right() > bounds.right())
        card.moveLeft(std::max(bounds.left(), near.x() - offset - card.width()));
    if (card.bottom() > bounds.bottom())
        card.moveBottom(near.y() - offset);
    std::vector<Shape> shapes{
        BoxShape{card, 7, withAlpha(theme.isDark ? theme.canvas.darker(150) : theme.card, 0.97), theme.accent}};
    for (qsizetype line = 0; line < lines.size(); ++line) {
        const bool isMuted = line == 1 || line + 1 == lines.size();
        shapes.emplace_back(
            TextShape{{card.left() + padding, card.top() + padding / 2 + lineHeight * static_cast<double>(line), width,
                       lineHeight},
                      elidedStart(lines[line], width, sizeOf(line), weightOf(line)),
                      isMuted ? theme.mutedText : theme.text,
                      sizeOf(line),
                      weightOf(line),
                      Qt::AlignLeft});
    }
    return shapes;
}

} // namespace closeup
