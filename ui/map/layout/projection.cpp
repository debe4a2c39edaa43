#include "ui/map/layout/projection.h"

#include <QLineF>

#include <array>
#include <cmath>

namespace closeup {
namespace {

constexpr double topMargin = 40;
constexpr double pinnedTop = 6;
constexpr double tallestPinnedSwitch = 110;
constexpr double widestFittedColumn = 150;
constexpr double widthForRailBeside = 70;
/// The part of a shared gap that stays in view when a block fills the window: its stubs.
constexpr double stubRoom = 66;

double footerHeight(const MapLayout& layout, const MapSizes& sizes) {
    return sizes.footerRow * (static_cast<double>(layout.containerKinds.size()) + 0.4);
}

/// Sizes at which the tiers up to `topTier`, and the grids, fill the height.
MapSizes fittedSizes(const MapLayout& layout, double columnWidth, double height, int topTier) {
    // In a low view, as above an open drawer, cells and names give up height to the links and the grids.
    const double roominess = std::clamp((height - 200) / 300, 0.0, 1.0);
    MapSizes sizes{.columnWidth = columnWidth,
                   .switchHeight =
                       std::clamp(columnWidth * 0.75, columnWidth < 15 ? std::lerp(10.0, 24.0, roominess) : 24, 32.0),
                   .widestSwitch = 150,
                   .footerRow = std::lerp(14.0, 25.0, roominess)};
    const bool fansOut = !layout.grids.empty() && layout.grids[0].feeders.size() > 1 &&
                         layout.grids[0].feeders[0].tor == layout.grids[0].feeders[1].tor;
    sizes.feederGap = !layout.hasEndpoints ? 4
                      : layout.rows == 1   ? height * 0.16
                                         : std::clamp(columnWidth * (fansOut ? 1.5 : 0.4), 9.0, fansOut ? 56.0 : 18.0);
    const int sharedGaps = std::max(0, topTier - std::max(layout.containedTier, layout.lowestTier));
    const int switchRows = std::max(0, topTier + 1 - layout.lowestTier);
    const int innerGaps = std::max(0, switchRows - 1 - sharedGaps);
    const double room =
        std::max(60.0, height - switchRows * sizes.switchHeight - sizes.feederGap - footerHeight(layout, sizes));
    constexpr double sharedWeight = 1.5;
    const double gapWeight = innerGaps + sharedWeight * sharedGaps;
    // Separate networks have a bar each between their tiers.
    const double shareUnderOneGap = layout.networks.count > 2 && !layout.only ? 0.46 : 0.6;
    const double gridShare = gapWeight == 0                ? 1
                             : innerGaps + sharedGaps == 1 ? shareUnderOneGap
                                                           : 0.57 - 0.03 * (topTier - 3);
    // Two or three rows of servers under many racks would be a mere strip.
    const double leastRow = layout.hasServerRows ? std::clamp(room * (gapWeight == 0 ? 0.5 : 0.22) / layout.rows, 18.0,
                                                              gapWeight == 0 ? 90.0 : 60.0)
                                                 : 18;
    const double tallestRow = !layout.hasEndpoints ? 1
                              : columnWidth < 4    ? leastRow
                                                   : std::clamp(columnWidth * 0.8, 18.0, 34.0);
    sizes.rowHeight = std::min(room * std::max(gridShare, 0.2) / layout.rows, tallestRow);
    sizes.innerGap = std::min((room - sizes.rowHeight * layout.rows) / std::max(gapWeight, 1.0),
                              height * (layout.only ? 0.55 : 0.4));
    sizes.sharedGap = sizes.innerGap * sharedWeight;
    return sizes;
}

double widestOf(const MapLayout& layout, UnitKind kind) {
    const auto widest = layout.widestContainers.find(kind);
    return widest != layout.widestContainers.end() && widest->second > 0 ? widest->second : layout.width;
}

/// A direct network is simply magnified, until a switch shows its ports.
std::vector<MapSizes> directStops(const MapLayout& layout, double width, double height) {
    double column =
        std::min({width / layout.width, std::max(height - 2 * topMargin, 40.0) / layout.rows, widestFittedColumn});
    std::vector<MapSizes> stops;
    for (const double least : {0, 50, 110, 260, 760}) {
        column = std::max(column * (stops.empty() ? 1 : 1.3), least);
        stops.push_back({.columnWidth = column, .rowHeight = column, .footerRow = 2 * topMargin});
    }
    return stops;
}

std::vector<MapSizes> tieredStops(const MapLayout& layout, double width, double height) {
    const int topTier = layout.topTier;
    const MapSizes cluster =
        fittedSizes(layout, std::min(width / layout.width, widestFittedColumn), height - topMargin, topTier);

    MapSizes block = cluster;
    const double blockColumn = std::min(width / (widestOf(layout, UnitKind::Block) + 0.3), widestFittedColumn);
    if (blockColumn > cluster.columnWidth * 1.2) {
        const bool hasSharedRows = layout.containedTier < topTier;
        block = fittedSizes(layout, blockColumn, height - (hasSharedRows ? stubRoom : topMargin), layout.containedTier);
        block.sharedGap = 2 * stubRoom;
    }

    MapSizes group = block;
    const double groupColumns = widestOf(layout, UnitKind::Group);
    group.columnWidth = std::max(block.columnWidth * 1.1, std::min(width / (groupColumns + 1.4), 190.0));
    group.switchHeight = std::clamp(group.columnWidth * 0.42, 36.0, 66.0);
    group.widestSwitch = 190;
    group.feederGap = std::max(block.feederGap, 26.0);
    group.sharedGap = 2 * stubRoom;
    const double groupRoom = height - group.switchHeight - group.feederGap - 2 * group.footerRow;
    group.rowHeight = std::max(block.rowHeight, std::clamp(groupRoom / layout.rows, 12.0, 30.0));

    MapSizes server = group;
    server.columnWidth = std::max(group.columnWidth * 1.02, std::min(width / (groupColumns + 0.3), 230.0));
    server.rowHeight = layout.hasServerRows ? 190 : std::max(group.rowHeight, 40.0);

    MapSizes close = server;
    double narrowestSlot = layout.width;
    for (const Shelf& shelf : layout.shelves)
        narrowestSlot = std::min(narrowestSlot, shelf.span.width() / static_cast<double>(shelf.switches.size()));
    close.widestSwitch = std::max(std::min(width * 0.86, 1180.0), 200.0);
    close.columnWidth = std::max(server.columnWidth * 2, close.widestSwitch * 1.1 / narrowestSlot);
    close.switchHeight = std::max(std::min(height * 0.6, close.widestSwitch * 0.36), 80.0);
    close.innerGap = 3 * stubRoom;
    close.sharedGap = close.innerGap;
    close.feederGap = stubRoom;

    return {cluster, block, group, server, close};
}

constexpr std::array blendedSizes{&MapSizes::columnWidth,  &MapSizes::rowHeight, &MapSizes::switchHeight,
                                  &MapSizes::widestSwitch, &MapSizes::innerGap,  &MapSizes::sharedGap,
                                  &MapSizes::feederGap};

} // namespace

ZoomLadder::ZoomLadder(const MapLayout& layout, QSizeF viewSize) {
    const double width = std::max(viewSize.width() - Projection::gutter - Projection::margin, 50.0);
    const double height = std::max(viewSize.height(), 120.0);
    stops_ = layout.direct ? directStops(layout, width, height) : tieredStops(layout, width, height);
    zooms_ = {0};
    for (std::size_t index = 1; index < stops_.size(); ++index) {
        const MapSizes& from = stops_[index - 1];
        const MapSizes& to = stops_[index];
        const double growth = std::max({to.columnWidth / from.columnWidth, std::pow(to.rowHeight / from.rowHeight, 0.6),
                                        to.switchHeight / from.switchHeight});
        zooms_.push_back(zooms_.back() + std::log2(std::max(growth, 1.0)));
    }
}

MapSizes ZoomLadder::sizesAt(double zoom) const {
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(zooms_, std::max(zoom, 0.0)) - zooms_.begin());
    if (next == zooms_.size())
        return stops_.back();
    const double share = (std::max(zoom, 0.0) - zooms_[next - 1]) / (zooms_[next] - zooms_[next - 1]);
    MapSizes sizes = stops_[next - 1];
    for (const auto field : blendedSizes)
        sizes.*field *= std::pow(stops_[next].*field / sizes.*field, share);
    return sizes;
}

double ZoomLadder::zoomForColumnWidth(double pixels) const {
    for (std::size_t next = 0; next < stops_.size(); ++next) {
        if (stops_[next].columnWidth < pixels)
            continue;
        if (next == 0)
            return 0;
        const double from = stops_[next - 1].columnWidth;
        return std::lerp(zooms_[next - 1], zooms_[next],
                         std::log(pixels / from) / std::log(stops_[next].columnWidth / from));
    }
    return zooms_.back();
}

Projection::Projection(const MapLayout& layout, QSizeF viewSize, const Camera& camera)
    : layout_(&layout), size_(viewSize), ladder_(layout, viewSize), camera_(camera) {
    camera_.zoom = std::clamp(camera.zoom, 0.0, ladder_.zoomOf(Stop::Switch));
    sizes_ = ladder_.sizesAt(camera_.zoom);

    const double room = size_.width() - gutter - margin;
    const double spare = room - layout.width * sizes_.columnWidth;
    // Past the first zoom the ends of the map may come to the middle, so that anything can be centred.
    const double overscroll = std::min(room / 2, std::max(0.0, -spare) * 0.1);
    const double wanted = gutter + room / 2 - camera.column * sizes_.columnWidth;
    left_ = spare >= 0 ? gutter + spare / 2 : std::clamp(wanted, gutter + spare - overscroll, gutter + overscroll);
    camera_.column = columnAt(gutter + room / 2);

    edges_ = {0, topMargin};
    for (int tier = layout.topTier; tier >= torTier; --tier) {
        if (tier < layout.lowestTier) {
            // A row that a lens leaves out keeps its two bands, so that depths keep their meaning.
            constexpr double sliver = 0.01;
            edges_.insert(edges_.end(), {edges_.back() + sliver, edges_.back() + 2 * sliver});
            continue;
        }
        edges_.push_back(edges_.back() + sizes_.switchHeight);
        edges_.push_back(edges_.back() + (tier == layout.lowestTier     ? sizes_.feederGap
                                          : tier > layout.containedTier ? sizes_.sharedGap
                                                                        : sizes_.innerGap));
    }
    edges_.push_back(edges_.back() + sizes_.rowHeight * layout.rows);
    edges_.push_back(edges_.back() + footerHeight(layout, sizes_));
    const double spareHeight = size_.height() - edges_.back();
    const double headroom = std::max(0.0, sizes_.switchHeight - tallestPinnedSwitch) / 2;
    const double top = spareHeight >= 0
                           ? spareHeight / 2
                           : std::clamp(size_.height() / 2 - yAtDepth(camera.depth), spareHeight, headroom);
    for (double& edge : edges_)
        edge += top;
    camera_.depth = depthAt(size_.height() / 2);
    canPan_ = spare < -1 || spareHeight < -1;
    torsArePinned_ = layout.topTier >= torTier && layout.hasEndpoints && sizes_.switchHeight < tallestPinnedSwitch &&
                     tierTop(torTier) < pinnedTop;
}

double Projection::depthAt(double y) const {
    const auto next = std::upper_bound(edges_.begin() + 1, edges_.end() - 1, y);
    return static_cast<double>(next - edges_.begin() - 1) + (y - *(next - 1)) / (*next - *(next - 1));
}

double Projection::yAtDepth(double depth) const {
    const auto band = static_cast<std::size_t>(std::clamp(depth, 0.0, static_cast<double>(edges_.size() - 2)));
    return std::lerp(edges_[band], edges_[band + 1], depth - static_cast<double>(band));
}

double Projection::tierTop(int tier) const {
    return tier == torTier && torsArePinned_ ? pinnedTop : edges_[1 + 2 * (layout_->topTier - tier)];
}

double Projection::railX(double columnLeft) const {
    const bool isBeside = layout_->hasServerRows && sizes_.columnWidth >= widthForRailBeside;
    return x(columnLeft + (isBeside ? 0.13 : 0.5));
}

QRectF Projection::cellRect(const Span& span, int row) const {
    const double slot = span.width() * sizes_.columnWidth;
    const double rowGap = sizes_.rowHeight < 3.5 ? 0 : sizes_.rowHeight < 20 ? 1 : 3;
    const double gap = slot < 4 ? 0 : slot < 16 ? 1 : std::min(slot * (layout_->hasServerRows ? 0.26 : 0.12), 26.0);
    const bool isBesideRail = layout_->hasServerRows && slot >= widthForRailBeside;
    const double left = isBesideRail ? railX(span.left) + 7 : x(span.left) + gap / 2;
    return {QPointF(left, rowTop(row)), QPointF(x(span.right) - gap / 2, rowTop(row + 1) - rowGap)};
}

QTransform Projection::fromColumns() const {
    return {sizes_.columnWidth, 0, 0, sizes_.rowHeight, left_, gridTop()};
}

QRectF Projection::rectOf(NodeId node) const {
    if (layout_->direct)
        return fromColumns().mapRect(layout_->direct->boxes[node]);
    const Place& place = layout_->places[node];
    if (layout_->fabric->isEndpoint(node))
        return cellRect(place.span, place.row);
    const double slot = place.span.width() * sizes_.columnWidth;
    const double width = std::min(slot < 12 ? slot : slot - std::min(slot * 0.14, 40.0), sizes_.widestSwitch);
    return {x(place.span.centre()) - width / 2, tierTop(layout_->fabric->node(node).tier), width, sizes_.switchHeight};
}

QRectF Projection::rectOf(UnitId unit) const {
    const Fabric& fabric = *layout_->fabric;
    const UnitKind kind = fabric.unit(unit).kind;
    const Span& span = layout_->unitSpans[unit];
    if (kind == UnitKind::Server || fabric.unit(unit).standsApart() || layout_->direct) {
        QRectF bounds;
        for (const NodeId member : fabric.members(unit))
            bounds |= layout_->shows(member) ? rectOf(member) : QRectF();
        return kind == UnitKind::Server || kind == UnitKind::Rack || layout_->direct ? bounds
                                                                                     : bounds.adjusted(-7, -27, 7, 7);
    }
    const auto level =
        static_cast<double>(std::ranges::find(layout_->containerKinds, kind) - layout_->containerKinds.begin());
    const int tier = kind == UnitKind::Group ? std::min(torTier, layout_->topTier) : layout_->containedTier;
    const double top = (tier >= torTier ? tierTop(tier) : gridTop()) - (kind == UnitKind::Group ? 2 : 2 + 9 * level);
    // A group takes in its servers' names.
    const double names = kind == UnitKind::Group && showsServerNames() ? serverNameColumns : 0;
    return {QPointF(x(span.left - names), top), QPointF(x(span.right), gridBottom() + sizes_.footerRow * (level + 1))};
}

QLineF Projection::lineOf(LinkId link) const {
    const QRectF lower = rectOf(layout_->fabric->from(upArc(link)));
    const QRectF upper = rectOf(layout_->fabric->to(upArc(link)));
    return {lower.center().x(), lower.top(), upper.center().x(), upper.bottom()};
}

std::vector<NodeId> Projection::nodesIn(const QRectF& area) const {
    std::vector<NodeId> found;
    const Span columns{columnAt(area.left()), columnAt(area.right())};
    const double pinnedBottom = torsArePinned_ ? tierBottom(torTier) : area.top();
    const auto rowAt = [this](double y) {
        return std::clamp((y - gridTop()) / sizes_.rowHeight, -1.0, 1.0 * layout_->rows);
    };
    for (const Grid& grid : layout_->grids) {
        if (!grid.span.overlaps(columns) || area.bottom() < pinnedBottom)
            continue;
        const int lastRow = std::min(grid.rows - 1, static_cast<int>(std::floor(rowAt(area.bottom()))));
        for (int row = std::max(0, static_cast<int>(rowAt(std::max(area.top(), pinnedBottom)))); row <= lastRow;
             ++row) {
            for (int column = 0; column < grid.columns; ++column) {
                if (grid.at(row, column).valid() && grid.span.part(column, grid.columns).overlaps(columns))
                    found.push_back(grid.at(row, column));
            }
        }
    }
    for (const NodeId endpoint : layout_->direct ? layout_->fabric->endpoints() : IdRange<NodeId>()) {
        if (layout_->shows(endpoint) && rectOf(endpoint).intersects(area))
            found.push_back(endpoint);
    }
    for (const Shelf& shelf : layout_->shelves) {
        if (shelf.span.overlaps(columns))
            std::ranges::copy_if(shelf.switches, std::back_inserter(found),
                                 [&](NodeId id) { return rectOf(id).intersects(area); });
    }
    return found;
}

} // namespace closeup
