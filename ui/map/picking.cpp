#include "ui/map/picking.h"

#include <cmath>
#include <set>

namespace closeup {
namespace {

constexpr double lineReach = 4;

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
    return target.bundle.empty() ? Elements{target.element} : Elements(target.bundle.begin(), target.bundle.end());
}

} // namespace

Elements pickAt(const DrawList& list, const Projection& projection, QPointF point) {
    const Fabric& fabric = *projection.layout().fabric;
    const bool overPinnedRow = projection.torsArePinned() && point.y() < projection.tierBottom(torTier) + 8;
    const Target* area = nullptr;
    const Target* line = nullptr;
    double nearest = lineReach;
    for (auto target = list.targets.rbegin(); target != list.targets.rend() && area == nullptr; ++target) {
        if (const auto* segment = std::get_if<QLineF>(&target->area)) {
            // Lines that are drawn later are hotter, and keep the pointer unless another is clearly nearer.
            const double distance = distanceTo(*segment, point);
            if (distance < (line == nullptr ? nearest : nearest - 1.5)) {
                line = &*target;
                nearest = distance;
            }
        } else if (const auto* rect = std::get_if<QRectF>(&target->area)) {
            area = rect->contains(point) ? &*target : nullptr;
        } else if (std::get<QPolygonF>(target->area).containsPoint(point, Qt::WindingFill)) {
            area = &*target;
        }
    }
    const UnitId* unit = area != nullptr ? std::get_if<UnitId>(&area->element) : nullptr;
    const bool isBackdrop = area == nullptr || (unit != nullptr && fabric.unit(*unit).kind != UnitKind::Server);
    // Small cells are too many to be targets, and are found by their place instead.
    const std::vector<NodeId> nodes = projection.nodesIn(QRectF(point, QSizeF(0.01, 0.01)));
    if (!nodes.empty() && (isBackdrop || overPinnedRow) &&
        !(line != nullptr && fabric.isEndpoint(nodes.back()) && projection.metrics().rowHeight > 60))
        return area != nullptr && std::holds_alternative<LinkId>(area->element) ? elementsOf(*area)
                                                                                : Elements{nodes.back()};
    if (line != nullptr)
        return elementsOf(*line);
    return area != nullptr && !overPinnedRow ? elementsOf(*area) : Elements();
}

Elements pickIn(const DrawList& list, const Projection& projection, const QRectF& band) {
    if (const std::vector<NodeId> nodes = projection.nodesIn(band); !nodes.empty())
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

} // namespace closeup
