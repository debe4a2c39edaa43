#pragma once

#include "core/analysis/shape/direct_network.h"
#include "core/analysis/shape/lens_contents.h"
#include "core/analysis/shape/networks.h"

#include <QRectF>

#include <algorithm>
#include <map>

namespace closeup {

/// A horizontal stretch of the map, in columns: one column is the width of an endpoint's cell.
struct Span {
    double left = 0;
    double right = 0;

    double width() const { return right - left; }
    double centre() const { return (left + right) / 2; }
    bool overlaps(const Span& other) const { return left < other.right && other.left < right; }
    Span united(const Span& other) const { return {std::min(left, other.left), std::max(right, other.right)}; }
    /// The `index`th of `count` equal parts.
    Span part(std::size_t index, std::size_t count) const {
        const double step = width() / static_cast<double>(count);
        return {left + step * static_cast<double>(index), left + step * static_cast<double>(index + 1)};
    }
    Span scaled(double factor) const { return {centre() - width() * factor / 2, centre() + width() * factor / 2}; }
};

/// The links from one switch down to one column of a grid.
struct Feeder {
    NodeId tor;
    int column = 0;
    std::vector<LinkId> links;
};

/// The endpoints of a group: a row per server and a column per rail, or plain hosts packed into columns.
struct Grid {
    Span span;
    int columns = 1;
    int rows = 0;
    /// Row by row; an empty place holds no node.
    std::vector<NodeId> cells;
    /// The server of each row, if the row is one.
    std::vector<UnitId> servers;
    std::vector<Feeder> feeders;

    NodeId at(int row, int column) const { return cells[static_cast<std::size_t>(row) * columns + column]; }
};

/// Switches of one tier, container and plane or chassis, which stand side by side.
struct Shelf {
    int tier = torTier;
    UnitId container;
    /// Their chassis, if they have one.
    UnitId plane;
    Span span;
    std::vector<NodeId> switches;
    /// Their names without the start and the end that they all share, for where room is short.
    QStringList shortNames{};
};

/// The box around a director's chips: all of them, or only its top row where others stand among the rest.
struct ChassisBox {
    UnitId chassis;
    Span span;
    int lowestTier = torTier;
    int highestTier = torTier;
};

/// Where a node stands.
struct Place {
    Span span;
    /// Its grid if it is an endpoint, and its shelf if it is a switch.
    int holder = -1;
    int row = 0;
};

/// Which a link is of those that join the same two nodes.
struct Strand {
    int place = 0;
    int count = 1;
};

/// Where everything stands in a torus or a Dragonfly, which has no rows. All is in columns, both across and down.
struct DirectPlaces {
    QString title;
    IdVector<NodeId, QRectF> boxes;
    /// A link is a quadratic curve between the middles of its boxes, with this control point.
    IdVector<LinkId, QPointF> bends;
    /// Behind each group of a Dragonfly.
    std::vector<QRectF> discs;
};

/// The horizontal arrangement of a fabric, which does not depend on the window or the zoom.
/// Heights do: see projection.h.
struct MapLayout {
    FabricPtr fabric;
    /// What a lens shows; null for everything. What it leaves out has no place.
    std::shared_ptr<const Subfabric> only;
    /// Its rows of switches. A direct network has none.
    int topTier = 0;
    int lowestTier = torTier;
    bool hasEndpoints = true;
    std::optional<DirectPlaces> direct;
    SeparateNetworks networks;
    double width = 1;
    /// The rows of the tallest grid.
    int rows = 1;
    bool hasServerRows = false;
    /// The highest tier with switches inside a container. Those above are shared by the whole cluster.
    int containedTier = 0;
    /// The kinds of container that the fabric has, from the inside out.
    std::vector<UnitKind> containerKinds;
    std::map<UnitKind, double> widestContainers;
    /// From left to right.
    std::vector<Grid> grids;
    std::vector<Shelf> shelves;
    std::vector<ChassisBox> chassisBoxes;
    IdVector<NodeId, Place> places;
    IdVector<UnitId, Span> unitSpans;
    IdVector<LinkId, Strand> strands;
    /// How many of each unit's members are shown, and how many of those are endpoints.
    IdVector<UnitId, int> shownMembers;
    IdVector<UnitId, int> shownEndpoints;

    bool shows(NodeId node) const { return !only || only->nodes[node]; }
    bool shows(LinkId link) const { return !only || only->links[link]; }
    bool shows(UnitId unit) const { return !only || shownMembers[unit] > 0; }
    /// Any of it.
    bool shows(const Element& element) const;
    std::vector<NodeId> shownNodesOf(const Element& element) const;
};

MapLayout layOutFabric(const FabricPtr& fabric, std::shared_ptr<const Subfabric> only = {});

/// A name without that of its container in front: "tor3" for "p0.b1.g2.tor3" in "p0.b1.g2".
QString localName(const Fabric& fabric, const QString& name, UnitId container);
/// The digits at the end of a name, for where nothing more fits.
QString trailingNumber(const QString& name);

} // namespace closeup
