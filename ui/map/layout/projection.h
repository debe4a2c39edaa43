#pragma once

#include "ui/map/layout/map_layout.h"

#include <QLineF>
#include <QRectF>
#include <QTransform>

namespace closeup {

/// Where the map is looked at from.
struct Camera {
    /// 0 shows the whole cluster, and each unit more doubles the size of what grows fastest.
    double zoom = 0;
    /// The column at the centre of the view.
    double column = 0;
    /// The height at the centre of the view, as Projection::depthAt gives it.
    double depth = 0;

    bool operator==(const Camera&) const = default;
};

/// The sizes of things at one zoom, in pixels.
struct MapSizes {
    double columnWidth = 1;
    double rowHeight = 1;
    double switchHeight = 1;
    double widestSwitch = 1;
    /// Between rows of switches inside containers, and under a row that the whole cluster shares.
    double innerGap = 1;
    double sharedGap = 1;
    /// Between the ToRs and their grid.
    double feederGap = 1;
    /// One row of container names under the grids.
    double footerRow = 1;
};

enum class Stop { Cluster, Block, Group, Server, Switch };

/// Zooming is not a plain scaling. From the cluster to a block the map only widens, so that every tier stays in
/// view; then servers gain height, and last the switches. The ladder holds the sizes at each stop, and blends them.
class ZoomLadder {
public:
    ZoomLadder(const MapLayout& layout, QSizeF viewSize);

    MapSizes sizesAt(double zoom) const;
    double zoomOf(Stop stop) const { return zooms_[static_cast<std::size_t>(stop)]; }
    /// The least zoom at which a column is this wide.
    double zoomForColumnWidth(double pixels) const;

private:
    std::vector<MapSizes> stops_;
    std::vector<double> zooms_;
};

/// Turns places on the map into pixels of one view, and back.
class Projection {
public:
    /// Room on the left for the names of the tiers.
    static constexpr double gutter = 58;
    static constexpr double margin = 14;
    /// How far left of a grid its servers' names begin, and the least row that has room for one.
    static constexpr double serverNameColumns = 0.6;
    static constexpr double namedRowHeight = 10.5;

    /// Moves the camera as little as will keep the map in view.
    Projection(const MapLayout& layout, QSizeF viewSize, const Camera& camera);

    const MapLayout& layout() const { return *layout_; }
    const ZoomLadder& ladder() const { return ladder_; }
    const Camera& camera() const { return camera_; }
    const MapSizes& sizes() const { return sizes_; }
    QRectF view() const { return {QPointF(), size_}; }
    bool canPan() const { return canPan_; }

    double x(double column) const { return left_ + column * sizes_.columnWidth; }
    double columnAt(double x) const { return (x - left_) / sizes_.columnWidth; }
    Span visibleColumns() const { return {columnAt(0), columnAt(size_.width())}; }
    /// A height that keeps its meaning at every zoom: the number of a horizontal band, plus the way through it.
    double depthAt(double y) const;
    double yAtDepth(double depth) const;

    /// For a tier of switches. Once scrolled past, the ToRs stay pinned above their servers.
    double tierTop(int tier) const;
    double tierBottom(int tier) const { return tierTop(tier) + sizes_.switchHeight; }
    bool torsArePinned() const { return torsArePinned_; }
    double gridTop() const { return edges_[edges_.size() - 3]; }
    double gridBottom() const { return edges_[edges_.size() - 2]; }
    double rowTop(int row) const { return gridTop() + row * sizes_.rowHeight; }

    bool showsServerNames() const {
        return layout_->hasServerRows && sizes_.rowHeight >= namedRowHeight && sizes_.columnWidth >= 46;
    }
    /// For the places of a direct network.
    QTransform fromColumns() const;

    /// Where the rail of a column runs down: through its cells from afar, and beside them from close up.
    double railX(double columnLeft) const;
    /// The cell of the endpoint in a column of a grid.
    QRectF cellRect(const Span& span, int row) const;
    QRectF rectOf(NodeId node) const;
    QRectF rectOf(UnitId unit) const;
    /// From the top of the link's lower node to the bottom of its upper one.
    QLineF lineOf(LinkId link) const;
    /// The nodes that touch a rectangle of the view.
    std::vector<NodeId> nodesIn(const QRectF& area) const;

private:
    const MapLayout* layout_;
    QSizeF size_;
    ZoomLadder ladder_;
    Camera camera_;
    MapSizes sizes_;
    double left_ = 0;
    /// From the top: the margin, each row of switches and the gap under it, the grids, the footer.
    std::vector<double> edges_;
    bool torsArePinned_ = false;
    bool canPan_ = false;
};

} // namespace closeup
