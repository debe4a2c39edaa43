#include "ui/map/layout/direct_layout.h"

#include <QLineF>

#include <cmath>
#include <numbers>
#include <numeric>

namespace closeup {
namespace {

// In columns.
constexpr QSizeF directSwitchSize(1, 0.5);
constexpr double hostsHeight = 0.3;
constexpr double ringPitch = 1.7;
constexpr QPointF obliqueStep(1.2, 0.62);
constexpr double directMargin = 0.7;
/// Width over height, to suit a window.
constexpr double ellipseAspect = 1.7;

/// Places at even distances round an ellipse about the origin, clockwise from the top.
std::vector<QPointF> aroundEllipse(int count, double pitch, double aspect) {
    const int samples = 64 * count;
    const auto pointAt = [&](int sample) {
        const double angle = 2 * std::numbers::pi * sample / samples;
        return QPointF(aspect * std::sin(angle), -std::cos(angle));
    };
    std::vector<double> lengths{0};
    for (int sample = 0; sample < samples; ++sample)
        lengths.push_back(lengths.back() + QLineF(pointAt(sample), pointAt(sample + 1)).length());
    // A few places stand nearer than the way round between them.
    const double size = std::max(pitch * count / lengths.back(), count > 1 ? pitch * 0.6 : 0);
    std::vector<QPointF> places(count);
    for (int index = 0; index < count; ++index)
        places[index] =
            size * pointAt(static_cast<int>(std::ranges::lower_bound(lengths, lengths.back() * index / count) -
                                            lengths.begin()));
    return places;
}

/// The first two dimensions run across and down, the third obliquely, and any more repeat all that side by side.
std::vector<QPointF> latticeSteps(const std::vector<int>& sizes) {
    const double depth = sizes.size() > 2 ? sizes[2] - 1 : 0;
    std::vector<QPointF> steps{{2.1 + depth * obliqueStep.x(), 0}, {0, 1.6 + depth * obliqueStep.y()}, obliqueStep};
    QSizeF extent(steps[0].x() * sizes[0], steps[1].y() * sizes[1]);
    for (std::size_t dimension = steps.size(); dimension < sizes.size(); ++dimension) {
        const bool goesAcross = extent.width() < ellipseAspect * extent.height();
        double& length = goesAcross ? extent.rwidth() : extent.rheight();
        length += 2;
        steps.push_back(goesAcross ? QPointF(length, 0) : QPointF(0, length));
        length *= sizes[dimension];
    }
    // A wide lattice takes up the height that it would leave empty.
    for (QPointF& step : steps)
        step.ry() *= std::clamp(extent.width() / (ellipseAspect * extent.height()), 1.0, 2.0);
    return steps;
}

bool isLattice(const DirectNetwork& network) {
    return network.shape != DirectNetwork::Shape::Dragonfly && network.sizes.size() > 1;
}

std::vector<QPointF> switchCentres(const DirectNetwork& network, std::vector<QRectF>& discs) {
    std::vector<QPointF> centres;
    centres.reserve(network.coordinates.size());
    if (isLattice(network)) {
        const std::vector<QPointF> steps = latticeSteps(network.sizes);
        for (const std::vector<int>& place : network.coordinates)
            centres.push_back(std::inner_product(place.begin(), place.end(), steps.begin(), QPointF()));
        return centres;
    }
    const bool hasGroups = network.shape == DirectNetwork::Shape::Dragonfly;
    const std::vector<QPointF> inner = aroundEllipse(hasGroups ? network.sizes[1] : 1, ringPitch, 1);
    const double radius = hasGroups ? -inner.front().y() + 0.85 : ringPitch / 2;
    const std::vector<QPointF> outer = aroundEllipse(network.sizes[0], 2.3 * radius, ellipseAspect);
    for (const std::vector<int>& place : network.coordinates)
        centres.push_back(outer[place[0]] + inner[hasGroups ? place[1] : 0]);
    for (const QPointF& centre : hasGroups ? outer : std::vector<QPointF>())
        discs.emplace_back(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    return centres;
}

void placeHosts(const std::vector<NodeId>& hosts, const QRectF& area, DirectPlaces& places) {
    const auto count = static_cast<int>(hosts.size());
    const int across = std::min(count, static_cast<int>(std::ceil(std::sqrt(4.0 * count))));
    const int down = (count + across - 1) / across;
    const QSizeF cell(area.width() / across, area.height() / down);
    for (int index = 0; index < count; ++index) {
        const std::div_t place = std::div(index, across);
        places.boxes[hosts[index]] = {area.topLeft() + QPointF(place.rem * cell.width(), place.quot * cell.height()),
                                      cell};
    }
}

void placeEndpoints(const Fabric& fabric, DirectPlaces& places) {
    std::map<NodeId, std::vector<NodeId>> hostsOf;
    for (const NodeId endpoint : fabric.endpoints()) {
        const auto arcs = fabric.arcsFrom(endpoint);
        const auto toSwitch = std::ranges::find_if(arcs, [&](ArcId arc) { return !fabric.isEndpoint(fabric.to(arc)); });
        hostsOf[toSwitch == arcs.end() ? NodeId() : fabric.to(*toSwitch)].push_back(endpoint);
    }
    QRectF all;
    for (const NodeId node : fabric.switches())
        all |= places.boxes[node];
    for (const auto& [tor, hosts] : hostsOf) {
        const QPointF corner =
            tor.valid() ? places.boxes[tor].bottomLeft() + QPointF(0, 0.04) : all.bottomLeft() + QPointF(0, 1);
        placeHosts(hosts, {corner, QSizeF(directSwitchSize.width(), hostsHeight)}, places);
    }
}

/// A cable that wraps round a lattice arches past the switches between its ends.
QPointF bendOf(const Fabric& fabric, const DirectNetwork& network, const DirectPlaces& places, const Link& link) {
    const QLineF line(places.boxes[link.lower].center(), places.boxes[link.upper].center());
    if (fabric.isEndpoint(link.lower) || !isLattice(network))
        return line.center();
    const std::vector<int>& from = network.coordinates[link.lower.value - fabric.endpointCount()];
    const std::vector<int>& to = network.coordinates[link.upper.value - fabric.endpointCount()];
    const auto [fromPlace, toPlace] = std::ranges::mismatch(from, to);
    const auto dimension = fromPlace - from.begin();
    if (fromPlace == from.end() || (std::abs(*fromPlace - *toPlace) == 1 && dimension < 3))
        return line.center();
    const std::array<QPointF, 3> arches{{{0, -1.25}, {-2, 0}, {0.8, -1.2}}};
    return line.center() + arches[dimension == 2 ? 2 : line.dy() == 0 ? 0 : 1];
}

} // namespace

DirectPlaces placeDirectNetwork(const Fabric& fabric, const DirectNetwork& network, bool withEndpoints) {
    DirectPlaces places{network.title(), IdVector<NodeId, QRectF>(fabric.nodeCount()), {}, {}};
    const std::vector<QPointF> centres = switchCentres(network, places.discs);
    for (const NodeId node : fabric.switches()) {
        places.boxes[node].setSize(directSwitchSize);
        places.boxes[node].moveCenter(centres[node.value - fabric.endpointCount()] -
                                      QPointF(0, withEndpoints ? hostsHeight / 2 : 0));
    }
    if (withEndpoints)
        placeEndpoints(fabric, places);
    for (const Link& link : fabric.draft().links)
        places.bends.add(bendOf(fabric, network, places, link));
    return places;
}

QPolygonF directCourse(const Fabric& fabric, const DirectPlaces& places, LinkId link) {
    const QPointF from = places.boxes[fabric.link(link).lower].center();
    const QPointF to = places.boxes[fabric.link(link).upper].center();
    const QPointF bend = places.bends[link];
    const int steps = bend == QLineF(from, to).center() ? 2 : 16;
    QPolygonF course;
    for (int step = 0; step <= steps; ++step) {
        const double t = 1.0 * step / steps;
        course << from * (1 - t) * (1 - t) + bend * 2 * t * (1 - t) + to * t * t;
    }
    return course;
}

MapLayout layOutDirectNetwork(MapLayout layout, const DirectNetwork& network) {
    const Fabric& fabric = *layout.fabric;
    DirectPlaces places = placeDirectNetwork(fabric, network, true);
    if (layout.only)
        places.discs.clear();
    QRectF bounds = std::accumulate(places.discs.begin(), places.discs.end(), QRectF(), std::bit_or());
    for (const NodeId node : fabric.nodes())
        bounds |= layout.shows(node) ? places.boxes[node] : QRectF();
    bounds.adjust(-directMargin, -directMargin, directMargin, 0);
    for (QRectF& box : places.boxes)
        box.translate(-bounds.topLeft());
    for (QRectF& disc : places.discs)
        disc.translate(-bounds.topLeft());
    for (const LinkId link : fabric.links()) {
        // Parallel cables bow apart.
        const Strand strand = layout.strands[link];
        places.bends[link] +=
            QPointF(0.3, 0.3) * (strand.place - (strand.count - 1) / 2.0) / strand.count - bounds.topLeft();
    }

    layout.width = bounds.width();
    layout.rows = static_cast<int>(std::ceil(bounds.height()));
    layout.topTier = 0;
    Shelf& shelf = layout.shelves.emplace_back(Shelf{torTier, {}, {}, {0, layout.width}, {}});
    for (const NodeId node : fabric.nodes()) {
        layout.places[node].span = {places.boxes[node].left(), places.boxes[node].right()};
        if (!fabric.isEndpoint(node) && layout.shows(node))
            shelf.switches.push_back(node);
    }
    layout.direct = std::move(places);
    return layout;
}

} // namespace closeup
