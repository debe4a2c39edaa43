#include "ui/map/layout/navigation.h"

#include <QLineF>

#include <cmath>

namespace closeup {
namespace {

Projection atZoom(const Projection& projection, double zoom) {
    Camera camera = projection.camera();
    camera.zoom = zoom;
    return {projection.layout(), projection.view().size(), camera};
}

double mapWidth(const Projection& projection) {
    return projection.view().width() - Projection::gutter - Projection::margin;
}

QPointF mapCentre(const Projection& projection) {
    return {Projection::gutter + mapWidth(projection) / 2, projection.view().center().y()};
}

/// The depth of the middle of a node's row, wherever pinning may have drawn it.
double depthOf(const Projection& projection, NodeId node) {
    const Fabric& fabric = *projection.layout().fabric;
    if (fabric.isEndpoint(node) || projection.layout().direct)
        return projection.depthAt(projection.rectOf(node).center().y());
    return 1.5 + 2 * (projection.layout().topTier - fabric.node(node).tier);
}

Camera focusedOnContainer(const Projection& projection, UnitId unit) {
    const MapLayout& layout = projection.layout();
    const ZoomLadder& ladder = projection.ladder();
    const Span& span = layout.unitSpans[unit];
    const UnitKind kind = layout.fabric->unit(unit).kind;
    const double fitting = ladder.zoomForColumnWidth(mapWidth(projection) / (span.width() + 0.3));
    if (kind == UnitKind::Rack) {
        const Projection near = atZoom(projection, ladder.zoomOf(Stop::Group));
        const QPointF middle = near.rectOf(unit).center();
        return {near.camera().zoom, near.columnAt(middle.x()), near.depthAt(middle.y())};
    }
    if (layout.fabric->unit(unit).standsApart())
        return {std::min(ladder.zoomForColumnWidth(mapWidth(projection) / (span.width() * 1.06)),
                         ladder.zoomOf(Stop::Group)),
                span.centre(), 0};
    if (kind != UnitKind::Group)
        return {std::min(fitting, ladder.zoomOf(Stop::Block)), span.centre(), 2.0 * layout.topTier + 3};
    const Projection near = atZoom(projection, ladder.zoomOf(Stop::Group));
    const double torTop = near.gridTop() - near.sizes().feederGap - near.sizes().switchHeight;
    return {near.camera().zoom, span.centre(), near.depthAt(torTop - 22 + near.view().height() / 2)};
}

std::vector<NodeId> endsAndMembers(const MapLayout& layout, const Elements& elements) {
    const Fabric& fabric = *layout.fabric;
    std::vector<NodeId> nodes;
    for (const Element& element : elements) {
        const auto* link = std::get_if<LinkId>(&element);
        const std::vector<NodeId> some = link != nullptr
                                             ? std::vector{fabric.link(*link).lower, fabric.link(*link).upper}
                                             : nodesOf(fabric, element);
        nodes.insert(nodes.end(), some.begin(), some.end());
    }
    std::erase_if(nodes, [&](NodeId node) { return !layout.shows(node); });
    return nodes;
}

Camera focusedOnDirect(const Projection& projection, const Element& element) {
    const std::vector<NodeId> nodes = endsAndMembers(projection.layout(), {element});
    QRectF bounds;
    for (const NodeId node : nodes)
        bounds |= projection.layout().direct->boxes[node];
    const double fitting =
        std::min(mapWidth(projection) / bounds.width(), projection.view().height() / bounds.height());
    const bool isOneSwitch = nodes.size() == 1 && !projection.layout().fabric->isEndpoint(nodes.front());
    const ZoomLadder& ladder = projection.ladder();
    return {
        std::min(ladder.zoomForColumnWidth(0.85 * fitting), ladder.zoomOf(isOneSwitch ? Stop::Switch : Stop::Server)),
        bounds.center().x(), projection.depthAt(projection.fromColumns().map(bounds.center()).y())};
}

} // namespace

Camera zoomedAbout(const Projection& projection, QPointF anchor, double doublings) {
    const ZoomLadder& ladder = projection.ladder();
    const bool overPinnedTor = projection.torsArePinned() && anchor.y() < projection.tierBottom(torTier);
    const bool overServers = anchor.y() > projection.gridTop() && !overPinnedTor && !projection.layout().direct;
    // A server has nothing more to show past its own stop; only switches open further, to their ports.
    const double deepest = std::max(projection.camera().zoom, ladder.zoomOf(overServers ? Stop::Server : Stop::Switch));
    const Projection zoomed = atZoom(projection, std::clamp(projection.camera().zoom + doublings, 0.0, deepest));
    const double depth = overPinnedTor ? 2 * projection.layout().topTier - 0.5 : projection.depthAt(anchor.y());
    return panned(zoomed, anchor - QPointF(zoomed.x(projection.columnAt(anchor.x())), zoomed.yAtDepth(depth)));
}

Camera panned(const Projection& projection, QPointF shift) {
    const QPointF centre = mapCentre(projection) - shift;
    return {projection.camera().zoom, projection.columnAt(centre.x()), projection.depthAt(centre.y())};
}

Camera focusedOn(const Projection& projection, const Element& element) {
    const MapLayout& layout = projection.layout();
    const Fabric& fabric = *layout.fabric;
    if (!layout.shows(element))
        return projection.camera();
    if (layout.direct)
        return focusedOnDirect(projection, element);
    const auto* unit = std::get_if<UnitId>(&element);
    if (unit != nullptr && fabric.unit(*unit).kind != UnitKind::Server)
        return focusedOnContainer(projection, *unit);
    const std::vector<NodeId> nodes = layout.shownNodesOf(element);
    if (nodes.empty() || std::holds_alternative<Rail>(element))
        return revealing(atZoom(projection, projection.ladder().zoomOf(Stop::Group)), {element});
    const Place& place = layout.places[nodes.front()];
    const double depth = depthOf(projection, nodes.front());
    if (fabric.isEndpoint(nodes.front()))
        return {projection.ladder().zoomOf(Stop::Server),
                layout.grids[place.holder].servers[place.row].valid() ? layout.grids[place.holder].span.centre()
                                                                      : place.span.centre(),
                depth};
    return {projection.ladder().zoomOf(Stop::Switch), place.span.centre(), depth};
}

Camera revealing(const Projection& projection, const Elements& elements) {
    const MapLayout& layout = projection.layout();
    const std::vector<NodeId> nodes = endsAndMembers(layout, elements);
    if (nodes.empty())
        return projection.camera();
    Span span = layout.places[nodes.front()].span;
    double highest = depthOf(projection, nodes.front());
    double lowest = highest;
    for (const NodeId node : nodes) {
        span = span.united(layout.places[node].span);
        highest = std::min(highest, depthOf(projection, node));
        lowest = std::max(lowest, depthOf(projection, node));
    }
    const auto boundsIn = [&](const Projection& view) {
        return QRectF(QPointF(view.x(span.left), view.yAtDepth(highest) - 1),
                      QPointF(view.x(span.right), view.yAtDepth(lowest) + 1));
    };
    if (projection.view().contains(boundsIn(projection)))
        return projection.camera();
    for (int step = 0;; ++step) {
        const Projection view = atZoom(projection, projection.camera().zoom - step * 0.2);
        const QRectF bounds = boundsIn(view);
        if (view.camera().zoom == 0 ||
            (bounds.width() < mapWidth(view) * 0.96 && bounds.height() < view.view().height() * 0.9))
            return panned(view, mapCentre(view) - bounds.center());
    }
}

Camera framing(const Projection& projection, const Elements& elements) {
    if (elements.size() == 1)
        return focusedOn(projection, elements.front());
    return revealing(atZoom(projection, projection.ladder().zoomOf(Stop::Group)), elements);
}

Camera blendCameras(const Projection& projection, const Camera& from, const Camera& to, double progress) {
    const double zoom = std::lerp(from.zoom, to.zoom, progress);
    // Moving in step with the width of the view keeps the target from swinging out of it on the way.
    const auto breadth = [&](double at) { return 1 / projection.ladder().sizesAt(at).columnWidth; };
    const double change = breadth(to.zoom) - breadth(from.zoom);
    const double share =
        std::abs(change) > 0.2 * breadth(from.zoom) ? (breadth(zoom) - breadth(from.zoom)) / change : progress;
    return {zoom, std::lerp(from.column, to.column, share), std::lerp(from.depth, to.depth, progress)};
}

Elements viewTrail(const Projection& projection) {
    const MapLayout& layout = projection.layout();
    const Fabric& fabric = *layout.fabric;
    const ZoomLadder& ladder = projection.ladder();
    const double zoom = projection.camera().zoom;
    const QPointF centre = mapCentre(projection);
    Elements trail;
    if (zoom < 0.15 || layout.direct)
        return trail;
    const auto distance = [&](UnitId unit) {
        const Span& span = layout.unitSpans[unit];
        return std::max(span.left - projection.camera().column, projection.camera().column - span.right);
    };
    for (UnitId parent;;) {
        UnitId nearest;
        for (const UnitId child : fabric.children(parent)) {
            if (fabric.unit(child).kind != UnitKind::Server && layout.shows(child) &&
                (!nearest.valid() || distance(child) < distance(nearest)))
                nearest = child;
        }
        if (!nearest.valid() || zoom < focusedOnContainer(projection, nearest).zoom - 0.4)
            break;
        trail.emplace_back(nearest);
        parent = nearest;
    }
    const std::vector<NodeId> atCentre = projection.nodesIn(QRectF(centre - QPointF(30, 1), QSizeF(60, 2)));
    if (atCentre.empty())
        return trail;
    const NodeId node = atCentre.front();
    if (fabric.isEndpoint(node)) {
        if (zoom > ladder.zoomOf(Stop::Server) - 0.5 && fabric.serverOf(node).valid())
            trail.emplace_back(fabric.serverOf(node));
    } else if (zoom > ladder.zoomOf(Stop::Switch) - 0.8) {
        trail.clear();
        const Node& details = fabric.node(node);
        for (UnitId unit = details.unit.valid() ? details.unit : details.plane; unit.valid();
             unit = fabric.unit(unit).parent)
            trail.insert(trail.begin(), unit);
        if (details.chassis.valid())
            trail.emplace_back(details.chassis);
        trail.emplace_back(node);
    }
    return trail;
}

} // namespace closeup
