#pragma once

#include <QColor>
#include <QPolygonF>
#include <QRect>

#include <vector>

class QImage;

namespace closeup {

/// Writes anti-aliased shapes straight into the pixels of an opaque image. A frame of the map holds thousands of thin
/// lines and ribbons, and QPainter's general path rasteriser takes ten times as long over them.
class Raster {
public:
    /// The image must be Format_RGB32, and outlive this.
    explicit Raster(QImage& image);

    void fill(const QRect& rect, QRgb color);
    /// With flat ends.
    void line(QPointF from, QPointF to, double width, QRgb color);
    /// Its edges must not cross one another.
    void polygon(const QPolygonF& points, QRgb color);
    /// The outline lies inside the rectangle.
    void roundedBox(const QRect& rect, double radius, QRgb fillColor, QRgb outlineColor, double outlineWidth);

private:
    QRgb* row(int y) const { return pixels_ + static_cast<std::ptrdiff_t>(y) * stride_; }
    void blendSpan(int y, int left, int right, QRgb color, double coverage);
    void addEdge(QPointF from, QPointF to);
    void addEdgeInRow(int y, double fromX, double toX, double height);

    QRgb* pixels_;
    int width_;
    int height_;
    std::ptrdiff_t stride_;
    /// For a polygon, how the coverage changes from each pixel to the next, and the columns of each row that do.
    struct RowChanges {
        std::vector<float> changes;
        int first = 0;
        int end = 0;
    };
    std::vector<RowChanges> rows_;
};

} // namespace closeup
