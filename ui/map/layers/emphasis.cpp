// What lies over the map: highlights, the selection, and the marks of failures.

#include "core/model/fabric/found_damage.h"
#include "ui/map/layers/frame.h"
#include "ui/map/paint/legend.h"

#include <cmath>
#include <set>

namespace closeup {
namespace {

/// Past this many, outlines are merged into plain tints, which are quick to draw.
constexpr std::size_t maxOutlines = 300;

void outlineRect(const Frame& frame, const QRectF& rect, const QColor& color, bool isOneOfMany) {
    const QRectF shown = rect & frame.clipRect();
    if (shown.isEmpty())
        return;
    if (isOneOfMany)
        frame.list.add(FillShape{{shown.topLeft(), shown.size().expandedTo({2, 2})}, withAlpha(color, 0.6).rgba()});
    else
        frame.list.add(BoxShape{shown.adjusted(-2, -2, 2, 2), std::min(6.0, 2 + shown.width() / 8),
                                shown.height() < 60 ? withAlpha(color, 0.1) : QColor(), color, 2});
}

void outlineLink(const Frame& frame, LinkId link, const QColor& color, std::size_t linkCount) {
    const bool isOneOfMany = linkCount > maxOutlines / 6;
    QPolygonF course = linkCourse(frame.view, link);
    const NodeId lower = frame.fabric.link(link).lower;
    if (frame.fabric.isEndpoint(lower) && course.size() == 2) {
        // A host link runs down its column, not across the other cells.
        course.insert(1, {course[0].x(), std::max(frame.view.gridTop(), course[1].y())});
        outlineRect(frame, frame.view.rectOf(lower), color, isOneOfMany);
        if (frame.sizes.rowHeight >= detailedRowHeight)
            return;
    }
    if (!course.boundingRect().adjusted(-1, -1, 1, 1).intersects(frame.view.view()))
        return;
    if (!isOneOfMany)
        frame.list.add(PolylineShape{course, withAlpha(frame.theme.canvas, 0.7), 5});
    frame.list.add(PolylineShape{
        course, withAlpha(color, isOneOfMany ? std::clamp(40.0 / static_cast<double>(linkCount), 0.16, 0.8) : 1),
        isOneOfMany ? 1 : 2.4});
}

/// The links of a selected switch, in their own colours, so that it can be followed through a tangle or a stub.
void drawLinksOfSwitch(const Frame& frame, NodeId node) {
    for (const ArcId arc : frame.fabric.arcsFrom(node)) {
        const LinkId link = linkOf(arc);
        const Level level = frame.coloring.links[link];
        const int tier = frame.fabric.linkTier(link);
        if (tier == endpointTier || (tier >= frame.layout.topTier && !frame.layout.direct) ||
            !frame.layout.shows(link) || level == downLevel || frame.view.torsArePinned() ||
            linkDetail(frame, tier) != LinkDetail::Lines)
            continue;
        const QPolygonF course = linkCourse(frame.view, link);
        frame.list.add(PolylineShape{course, withAlpha(frame.theme.canvas, 0.6), 3.5});
        frame.list.add(PolylineShape{
            course, blend(frame.coloring.color(level), frame.theme.text, level < topLevel / 4 ? 0.25 : 0), 1.8});
        frame.list.targets.push_back({QLineF(course.front(), course.back()), link});
    }
}

QPointF markPlace(const Frame& frame, NodeId node) {
    const QRectF rect = frame.view.rectOf(node);
    if (frame.fabric.isEndpoint(node))
        return rect.center();
    return rect.width() < 24 ? QPointF(rect.center().x(), rect.top() - markRadius - 1) : rect.topRight();
}

QPointF markPlace(const Frame& frame, LinkId link) {
    const NodeId lower = frame.fabric.link(link).lower;
    const int tier = frame.fabric.linkTier(link);
    if (tier == endpointTier)
        return markPlace(frame, lower);
    const QPolygonF course = linkCourse(frame.view, link);
    if (course.size() > 2)
        return course[course.size() / 2];
    const QLineF line(course[0], course[1]);
    const QPointF along = line.pointAt(0.3);
    if (linkDetail(frame, tier) == LinkDetail::Lines && frame.view.view().contains(along))
        return along;
    // Where the link is folded away, its mark stands by whichever of its switches is in view.
    return frame.view.view().contains(line.p1()) ? line.p1() - QPointF(0, 2 * markRadius)
                                                 : line.p2() + QPointF(0, 2 * markRadius);
}

std::vector<QPointF> markPlaces(const Frame& frame, const Element& element) {
    if (!frame.layout.shows(element))
        return {};
    if (const auto* link = std::get_if<LinkId>(&element))
        return {markPlace(frame, *link)};
    if (const auto* unit = std::get_if<UnitId>(&element)) {
        const QRectF inView = frame.view.rectOf(*unit) & frame.view.view();
        return inView.isEmpty() ? std::vector<QPointF>() : std::vector{inView.center()};
    }
    std::vector<QPointF> places;
    for (const NodeId node : frame.layout.shownNodesOf(element))
        places.push_back(markPlace(frame, node));
    return places;
}

/// In the gaps that they leave in their server's row, where that lies under their ToRs.
std::vector<QPointF> missingNicPlaces(const Frame& frame, const Element& host) {
    if (frame.layout.only || frame.layout.direct)
        return markPlaces(frame, host);
    const auto* server = std::get_if<UnitId>(&host);
    std::vector<QPointF> places;
    for (const MissingNic& nic : nicsMissingFrom(frame.fabric, host)) {
        const QRectF tor = frame.view.rectOf(nic.switches.front());
        if (server == nullptr || nic.isPort || frame.fabric.node(nic.switches.front()).rail == noRail)
            return markPlaces(frame, host);
        places.emplace_back(tor.center().x(), frame.view.rectOf(*server).center().y());
    }
    return places;
}

} // namespace

void drawOutlines(const Frame& frame, const Elements& elements, const QColor& color) {
    const bool many = elements.size() > maxOutlines;
    const auto links = static_cast<std::size_t>(
        std::ranges::count_if(elements, [](const Element& each) { return std::holds_alternative<LinkId>(each); }));
    for (const Element& element : elements) {
        if (!frame.layout.shows(element))
            continue;
        if (const auto* link = std::get_if<LinkId>(&element)) {
            outlineLink(frame, *link, color, links);
        } else if (const auto* unit = std::get_if<UnitId>(&element)) {
            outlineRect(frame, frame.view.rectOf(*unit), color, many);
        } else {
            for (const NodeId node : frame.layout.shownNodesOf(element))
                outlineRect(frame, frame.view.rectOf(node), color, many);
        }
    }
}

void drawHighlights(const Frame& frame) {
    const MapScene& scene = frame.scene;
    if (!scene.highlights.empty())
        frame.list.add(FillShape{frame.view.view(), withAlpha(frame.theme.canvas, 0.55).rgba()});
    for (const Highlight& highlight : scene.highlights)
        drawOutlines(frame, highlight.elements, highlight.color);
    const NodeId* only = scene.selection.size() == 1 ? std::get_if<NodeId>(&scene.selection.front()) : nullptr;
    if (only != nullptr && scene.highlights.empty())
        drawLinksOfSwitch(frame, *only);
    drawOutlines(frame, scene.selection, frame.theme.text);
}

void drawFailureMarks(const Frame& frame) {
    std::set<std::tuple<int, int, MarkKind>> taken;
    const auto mark = [&](const Element& element, MarkKind kind, bool lacksNics = false) {
        for (const QPointF& place : lacksNics ? missingNicPlaces(frame, element) : markPlaces(frame, element)) {
            const std::tuple square(static_cast<int>(place.x() / (1.5 * markRadius)),
                                    static_cast<int>(place.y() / (1.5 * markRadius)), kind);
            if (!frame.view.view().contains(place) || !taken.insert(square).second)
                continue;
            for (Shape& shape : markShapes(kind, place, frame.theme))
                frame.list.add(std::move(shape));
            frame.list.targets.push_back(
                {QRectF(place - QPointF(markRadius, markRadius), QSizeF(2 * markRadius, 2 * markRadius)), element});
        }
    };
    if (frame.scene.flappingLink)
        mark(*frame.scene.flappingLink, MarkKind::Flapping);
    for (const Failure& failure : frame.scene.failures)
        mark(failure.element, failure.isDown() ? MarkKind::Down : MarkKind::Degraded, failure.isLackOfNics());
}

} // namespace closeup
