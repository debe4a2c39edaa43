#include "ui/map/paint/raster.h"

#include <QImage>

#include <algorithm>
#include <cmath>
#include <utility>

namespace closeup {
namespace {

/// `weight` runs from 0 to 256. Red and blue are mixed in one multiplication.
inline QRgb mixed(QRgb under, QRgb over, unsigned weight) {
    constexpr QRgb redAndBlue = 0xff00ffU;
    constexpr QRgb green = 0xff00U;
    const unsigned rest = 256 - weight;
    return 0xff000000U |
           ((((over & redAndBlue) * weight + (under & redAndBlue) * rest + 0x800080U) >> 8U) & redAndBlue) |
           ((((over & green) * weight + (under & green) * rest + 0x8000U) >> 8U) & green);
}

double fullWeight(QRgb color) {
    return qAlpha(color) * 256.0 / 255;
}

int clampedPixel(double coordinate, int most) {
    return static_cast<int>(std::clamp<double>(coordinate, 0, most));
}

} // namespace

Raster::Raster(QImage& image)
    : pixels_(reinterpret_cast<QRgb*>(image.bits())), width_(image.width()), height_(image.height()),
      stride_(image.bytesPerLine() / 4) {}

void Raster::blendSpan(int y, int left, int right, QRgb color, double coverage) {
    const auto weight = static_cast<unsigned>(fullWeight(color) * coverage + 0.001);
    QRgb* pixels = row(y);
    left = std::max(left, 0);
    right = std::min(right, width_);
    if (weight >= 256 && left < right) {
        std::fill(pixels + left, pixels + right, color);
        return;
    }
    for (int x = left; weight > 0 && x < right; ++x)
        pixels[x] = mixed(pixels[x], color, weight);
}

void Raster::fill(const QRect& rect, QRgb color) {
    for (int y = std::max(rect.top(), 0); y <= std::min(rect.bottom(), height_ - 1); ++y)
        blendSpan(y, rect.left(), rect.right() + 1, color, 1);
}

void Raster::line(QPointF from, QPointF to, double width, QRgb color) {
    // It steps along the longer axis, here called x, and covers a short run across it at each step.
    const bool isSteep = std::abs(to.y() - from.y()) > std::abs(to.x() - from.x());
    if (isSteep) {
        from = from.transposed();
        to = to.transposed();
    }
    if (from.x() > to.x())
        std::swap(from, to);
    if (!(to.x() > from.x()))
        return;
    const std::ptrdiff_t alongStep = isSteep ? stride_ : 1;
    const std::ptrdiff_t acrossStep = isSteep ? 1 : stride_;
    const double slope = (to.y() - from.y()) / (to.x() - from.x());
    const double run = width * std::sqrt(1 + slope * slope);
    const int first = clampedPixel(from.x() + 0.5, isSteep ? height_ : width_);
    const int end = clampedPixel(to.x() + 0.5, isSteep ? height_ : width_);

    // Positions across are in 65,536ths of a pixel.
    constexpr int shift = 16;
    constexpr std::int64_t one = std::int64_t{1} << shift;
    const std::int64_t limit = (isSteep ? width_ : height_) * one;
    const auto weight = static_cast<std::int64_t>(fullWeight(color));
    const auto length = static_cast<std::int64_t>(run * one);
    const auto step = static_cast<std::int64_t>(slope * one);
    auto start = static_cast<std::int64_t>((from.y() + slope * (first + 0.5 - from.x()) - run / 2) * one);
    for (int along = first; along < end; ++along, start += step) {
        std::int64_t at = std::max<std::int64_t>(start, 0);
        const std::int64_t stop = std::min(start + length, limit);
        while (at < stop) {
            const std::int64_t next = std::min((at | (one - 1)) + 1, stop);
            QRgb& pixel = pixels_[along * alongStep + (at >> shift) * acrossStep];
            pixel = mixed(pixel, color, static_cast<unsigned>((weight * (next - at)) >> shift));
            at = next;
        }
    }
}

/// An edge adds its height to the coverage of everything to its right; the polygon's other side takes it away again.
void Raster::addEdgeInRow(int y, double fromX, double toX, double height) {
    const auto [left, right] = std::minmax({std::clamp<double>(fromX, 0, width_), std::clamp<double>(toX, 0, width_)});
    RowChanges& changed = rows_[y];
    changed.changes.resize(width_ + 2);
    const int first = static_cast<int>(left);
    const int last = static_cast<int>(right);
    changed.first = changed.end == 0 ? first : std::min(changed.first, first);
    changed.end = std::max(changed.end, last + 2);
    const double heightPerColumn = first == last ? 0 : height / (right - left);
    for (int x = first; x <= last; ++x) {
        const double enters = std::max<double>(left, x);
        const double leaves = std::min<double>(right, x + 1);
        const double share = first == last ? height : heightPerColumn * (leaves - enters);
        const double middle = (enters + leaves) / 2 - x;
        changed.changes[x] += static_cast<float>(share * (1 - middle));
        changed.changes[x + 1] += static_cast<float>(share * middle);
    }
}

void Raster::addEdge(QPointF from, QPointF to) {
    const double direction = to.y() > from.y() ? 1 : -1;
    if (direction < 0)
        std::swap(from, to);
    if (!(to.y() > from.y()))
        return;
    const double slope = (to.x() - from.x()) / (to.y() - from.y());
    for (int y = clampedPixel(from.y(), height_); y < height_ && y < to.y(); ++y) {
        const double top = std::max<double>(from.y(), y);
        const double bottom = std::min<double>(to.y(), y + 1);
        addEdgeInRow(y, from.x() + slope * (top - from.y()), from.x() + slope * (bottom - from.y()),
                     direction * (bottom - top));
    }
}

void Raster::polygon(const QPolygonF& points, QRgb color) {
    rows_.resize(height_);
    for (qsizetype index = 0; index < points.size(); ++index)
        addEdge(points[index], points[(index + 1) % points.size()]);
    const QRectF bounds = points.boundingRect();
    const auto weight = static_cast<float>(fullWeight(color));
    for (int y = clampedPixel(bounds.top(), height_); y < clampedPixel(bounds.bottom() + 1, height_); ++y) {
        RowChanges& changed = rows_[y];
        QRgb* pixels = row(y);
        float coverage = 0;
        for (int x = changed.first; x < changed.end; ++x) {
            coverage += std::exchange(changed.changes[x], 0.0F);
            if (x < width_)
                pixels[x] = mixed(pixels[x], color, static_cast<unsigned>(std::min(std::abs(coverage), 1.0F) * weight));
        }
        changed.first = changed.end = 0;
    }
}

void Raster::roundedBox(const QRect& rect, double radius, QRgb fillColor, QRgb outlineColor, double outlineWidth) {
    radius = std::min(radius, std::min(rect.width(), rect.height()) / 2.0);
    const int side = std::min(static_cast<int>(std::ceil(std::max(radius, outlineWidth))), rect.width() / 2);
    const auto paint = [&](int y, int left, int right, double depth) {
        const double covered = std::clamp(depth + 0.5, 0.0, 1.0);
        blendSpan(y, left, right, fillColor, covered);
        blendSpan(y, left, right, outlineColor, covered - std::clamp(depth - outlineWidth + 0.5, 0.0, 1.0));
    };
    for (int y = std::max(rect.top(), 0); y <= std::min(rect.bottom(), height_ - 1); ++y) {
        // Depths are those of a pixel's centre inside the box's edge.
        const double depthY = std::min(y - rect.top(), rect.bottom() - y) + 0.5;
        paint(y, rect.left() + side, rect.right() + 1 - side, depthY);
        for (int inward = 0; inward < side; ++inward) {
            const double pastX = radius - inward - 0.5;
            const double pastY = radius - depthY;
            const double depth = pastX > 0 && pastY > 0 ? radius - std::sqrt(pastX * pastX + pastY * pastY)
                                                        : std::min(inward + 0.5, depthY);
            paint(y, rect.left() + inward, rect.left() + inward + 1, depth);
            paint(y, rect.right() - inward, rect.right() - inward + 1, depth);
        }
    }
}

} // namespace closeup
