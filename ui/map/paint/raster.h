#pragma once

#include "ui/map/paint/pixel_rows.h"

#include <QPointF>
#include <QRect>

#include <span>
#include <vector>

namespace closeup {

/// How much of each pixel of a small rectangle a glyph covers, from 0 to 1, row by row.
/// Three more values follow the last row, since they are read four at a time.
struct CoverageMask {
    QRect area;
    std::vector<float> coverage;
};

/// Writes anti-aliased shapes straight into some rows of an opaque image, four pixels at a time. A frame of the map
/// holds thousands of cells, boxes and letters, and QPainter takes ten times as long over them.
/// It touches no other row, and a pixel's value does not depend on how the rows are divided.
class Raster {
public:
    explicit Raster(const PixelRows& target) : target_(target) {}

    void fill(const QRect& rect, QRgb color);
    /// `colors` go row by row, and are opaque or 0 for no cell.
    void cells(std::span<const PixelRun> columns, std::span<const PixelRun> rows, std::span<const QRgb> colors);
    /// Its edges must not cross one another.
    void polygon(std::span<const QPointF> points, QRgb color);
    /// The outline lies inside the rectangle.
    void roundedBox(const QRect& rect, double radius, QRgb fillColor, QRgb outlineColor, double outlineWidth);
    void stamp(const CoverageMask& mask, QPoint offset, QRgb color);

private:
    struct Outline;

    PixelRun rowsWithin(double top, double bottom) const;
    void blendRect(const QRect& rect, QRgb color, double coverage);
    void addEdge(QPointF from, QPointF to, const Outline& outline);
    void corners(const QRect& rect, QSize corner, double radius, QRgb fillColor, QRgb outlineColor,
                 double outlineWidth);

    PixelRows target_;
    /// For a polygon, how the coverage changes from each pixel to the next, and the columns of each row that do.
    /// The changes are all 0 between polygons.
    std::vector<float> changes_;
    std::vector<PixelRun> changed_;
};

} // namespace closeup
