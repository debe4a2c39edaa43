// Moving the selection over the map with the keyboard.

#include "ui/shell/map/map_walk.h"

#include "core/model/base/text.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/layout/wiring.h"
#include "ui/map/read_out.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/map/map_view.h"

#include <QMenu>

#include <cmath>

namespace closeup {
namespace {

/// The nearest of `ids` that is of the same kind as `from`, and comes after it (or before it) by `orderOf`.
template <class Id, class IsAlike, class OrderOf>
std::optional<Element> neighbourAmong(IdRange<Id> ids, Id from, MapStep step, IsAlike isAlike, OrderOf orderOf) {
    const auto leads = [&](Id first, Id second) {
        return step == MapStep::Right ? orderOf(first) < orderOf(second) : orderOf(second) < orderOf(first);
    };
    std::optional<Id> nearest;
    for (const Id id : ids) {
        if (isAlike(id) && leads(from, id) && (!nearest || leads(id, *nearest)))
            nearest = id;
    }
    return nearest;
}

/// Switches from left to right; endpoints grid by grid, and in each as one reads.
auto readingOrder(const MapLayout& layout, NodeId node) {
    const Place& place = layout.places[node];
    return std::tuple(layout.fabric->isEndpoint(node) ? place.holder : 0, place.row, place.span.centre(), node);
}

std::optional<Element> nearestLink(const MapLayout& layout, NodeId node, bool goesUp) {
    const Fabric& fabric = *layout.fabric;
    const auto distance = [&](ArcId arc) {
        const Place& other = layout.places[fabric.to(arc)];
        return std::pair(std::abs(other.span.centre() - layout.places[node].span.centre()), other.row);
    };
    std::optional<ArcId> nearest;
    for (const ArcId arc : fabric.arcsFrom(node)) {
        if (isUpArc(arc) == goesUp && layout.shows(linkOf(arc)) && (!nearest || distance(arc) < distance(*nearest)))
            nearest = arc;
    }
    return nearest ? std::optional<Element>(linkOf(*nearest)) : std::nullopt;
}

std::optional<Element> ifValid(auto id) {
    return id.valid() ? std::optional<Element>(id) : std::nullopt;
}

std::optional<Element> stepFromNode(const MapLayout& layout, NodeId node, MapStep step) {
    const Fabric& fabric = *layout.fabric;
    if (step == MapStep::Out && fabric.node(node).chassis.valid())
        return fabric.node(node).chassis;
    if (step == MapStep::Out)
        return ifValid(fabric.node(node).unit.valid() ? fabric.node(node).unit : fabric.node(node).plane);
    if (step == MapStep::Down && fabric.isEndpoint(node) && !layout.direct) {
        const Place& place = layout.places[node];
        const Grid& grid = layout.grids[place.holder];
        const auto below = std::ranges::find(grid.cells, node) - grid.cells.begin() + grid.columns;
        return below < std::ssize(grid.cells) ? ifValid(grid.cells[below]) : std::nullopt;
    }
    if (step == MapStep::Up || step == MapStep::Down)
        return nearestLink(layout, node, step == MapStep::Up);
    return neighbourAmong(
        fabric.nodes(), node, step,
        [&](NodeId other) { return fabric.node(other).tier == fabric.node(node).tier && layout.shows(other); },
        [&](NodeId other) { return readingOrder(layout, other); });
}

std::optional<Element> stepFromLink(const MapLayout& layout, LinkId link, MapStep step) {
    const Fabric& fabric = *layout.fabric;
    if (step == MapStep::Out)
        return stepFromNode(layout, fabric.link(link).lower, step);
    if (step == MapStep::Up || step == MapStep::Down)
        return step == MapStep::Up ? fabric.link(link).upper : fabric.link(link).lower;
    return neighbourAmong(
        fabric.links(), link, step,
        [&](LinkId other) { return fabric.linkTier(other) == fabric.linkTier(link) && layout.shows(other); },
        [&](LinkId other) {
            const Place& lower = layout.places[fabric.link(other).lower];
            return std::tuple(lower.span.centre(), lower.row, layout.places[fabric.link(other).upper].span.centre(),
                              other);
        });
}

std::optional<Element> stepFromUnit(const MapLayout& layout, UnitId unit, MapStep step) {
    const Fabric& fabric = *layout.fabric;
    if (step == MapStep::Out || step == MapStep::Up)
        return ifValid(fabric.unit(unit).parent);
    const std::span<const UnitId> children = fabric.children(unit);
    const auto child = std::ranges::find_if(children, [&](UnitId each) { return layout.shows(each); });
    if (step == MapStep::Down && child != children.end())
        return *child;
    if (step == MapStep::Down)
        return ifValid(layout.shownMembers[unit] == 0 ? NodeId() : layout.shownNodesOf(unit).front());
    return neighbourAmong(
        fabric.units(), unit, step,
        [&](UnitId other) { return fabric.unit(other).kind == fabric.unit(unit).kind && layout.shows(other); },
        [&](UnitId other) { return std::pair(layout.unitSpans[other].centre(), other); });
}

/// With nothing selected, the walk starts at the highest node that is nearest to the middle of the view.
Element startOfWalk(const Projection& projection) {
    const MapLayout& layout = projection.layout();
    const auto rank = [&](NodeId node) {
        return std::tuple(!layout.shows(node), -std::min(layout.fabric->node(node).tier, spineTier),
                          std::abs(layout.places[node].span.centre() - projection.visibleColumns().centre()));
    };
    NodeId start(0);
    for (const NodeId node : layout.fabric->nodes())
        start = rank(node) < rank(start) ? node : start;
    return start;
}

void walk(Workspace& workspace, MapView& map, MapStep step) {
    const std::optional<Element> next =
        workspace.selection().empty() || !workspace.mapModel()->layout.shows(workspace.selection().back())
            ? startOfWalk(map.projection())
            : stepFrom(workspace.mapModel()->layout, workspace.selection().back(), step);
    if (!next)
        return;
    workspace.reveal({*next});
    // What a pointer would show beside it, less the last line, which is about clicking.
    const QStringList lines = readOutLines(workspace.scene(), {*next});
    const QString words = lines.first(lines.size() - 1).join(" · ");
    map.setAccessibleDescription(words);
    workspace.announce(words);
}

} // namespace

std::optional<Element> stepFrom(const MapLayout& layout, const Element& element, MapStep step) {
    if (const auto* node = std::get_if<NodeId>(&element))
        return stepFromNode(layout, *node, step);
    if (const auto* link = std::get_if<LinkId>(&element))
        return stepFromLink(layout, *link, step);
    if (const auto* unit = std::get_if<UnitId>(&element))
        return stepFromUnit(layout, *unit, step);
    const std::vector<NodeId> tors = layout.shownNodesOf(element);
    return ifValid(tors.empty() ? NodeId() : tors.front());
}

void addMapWalkMenu(QMenu& parent, Workspace& workspace, MapView& map) {
    QMenu& menu = *parent.addMenu(Text::tr("&Move the selection"));
    const auto add = [&](const char* name, const QString& text, Qt::Key key, MapStep step) {
        addAction(menu, name, text, Qt::CTRL | key, [&workspace, &map, step] { walk(workspace, map, step); });
    };
    add("selectLeft", Text::tr("To the previous one of its kind"), Qt::Key_Left, MapStep::Left);
    add("selectRight", Text::tr("To the next one of its kind"), Qt::Key_Right, MapStep::Right);
    add("selectUp", Text::tr("Up, along a link"), Qt::Key_Up, MapStep::Up);
    add("selectDown", Text::tr("Down, along a link or into a container"), Qt::Key_Down, MapStep::Down);
    add("selectOut", Text::tr("Out to its container"), Qt::Key_PageUp, MapStep::Out);
}

} // namespace closeup
