#include "ui/map/paint/raster.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

namespace closeup {
namespace {

constexpr int pixelLanes = 4;

FourPixels inEveryLane(QRgb value) {
    return FourPixels{} + static_cast<std::int32_t>(value);
}

FourFloats runningSums(FourFloats values) {
    values += __builtin_shufflevector(values, FourFloats{}, 4, 0, 1, 2);
    return values + __builtin_shufflevector(values, FourFloats{}, 4, 5, 0, 1);
}

int wholeLanes(int count) {
    return (count + pixelLanes - 1) & -pixelLanes;
}

void fillOpaque(QRgb* pixels, int count, QRgb color) {
    if (count < pixelLanes) {
        pixels[0] = color;
        pixels[count / 2] = color;
        pixels[count - 1] = color;
        return;
    }
    const FourPixels lanes = inEveryLane(color);
#pragma GCC unroll 4
    for (int x = 0; x < count - pixelLanes; x += pixelLanes)
        storeLanes(pixels + x, lanes);
    storeLanes(pixels + count - pixelLanes, lanes);
}

} // namespace

/// Where a polygon's changes are kept: `stride` to a row, from the pixel column `left`, which `span` columns follow.
struct Raster::Outline {
    int left = 0;
    int span = 0;
    int stride = 0;
};

PixelRun Raster::rowsWithin(double top, double bottom) const {
    const int last = clampedPixel(bottom, target_.rows.first, target_.rows.end);
    return {clampedPixel(top, target_.rows.first, target_.rows.end),
            last < target_.rows.end && last < bottom ? last + 1 : last};
}

void Raster::blendRect(const QRect& rect, QRgb color, double coverage) {
    const PixelRun run{std::max(rect.left(), 0), std::min(rect.right() + 1, target_.width)};
    const PixelRun rows{std::max(rect.top(), target_.rows.first), std::min(rect.bottom() + 1, target_.rows.end)};
    if (run.first >= run.end || qAlpha(color) == 0)
        return;
    if (qAlpha(color) == 255 && coverage == 1) {
        QRgb* pixels = target_.row(target_.rows.first) + run.first;
        const std::ptrdiff_t stride = target_.stride;
        for (int y = rows.first - target_.rows.first, end = rows.end - target_.rows.first; y < end; ++y)
            fillOpaque(pixels + y * stride, run.end - run.first, color);
        return;
    }
    const Ink<pixelLanes> ink(color);
    const FourFloats even = FourFloats{} + static_cast<float>(coverage);
    for (int y = rows.first; y < rows.end; ++y)
        target_.blendRun(y, run, ink, [even](int) { return even; });
}

void Raster::fill(const QRect& rect, QRgb color) {
    blendRect(rect, color, 1);
}

void Raster::cells(std::span<const PixelRun> columns, std::span<const PixelRun> rows, std::span<const QRgb> colors) {
    // Each row of cells is spread into one line of pixels, which is then laid over every row of pixels that it spans.
    const int width = target_.width;
    std::vector<std::uint32_t> columnAt(width);
    std::vector<QRgb> isCovered(width);
    for (std::uint32_t column = 0; column < columns.size(); ++column) {
        for (int x = std::max(columns[column].first, 0); x < std::min(columns[column].end, width); ++x) {
            columnAt[x] = column;
            isCovered[x] = UINT32_MAX;
        }
    }
    std::vector<QRgb> line(width);
    for (std::size_t cellRow = 0; cellRow < rows.size() && !columns.empty(); ++cellRow) {
        const PixelRun shown = rowsWithin(rows[cellRow].first, rows[cellRow].end);
        if (shown.first >= shown.end)
            continue;
        const QRgb* rowColors = &colors[cellRow * columns.size()];
        for (int x = 0; x < width; ++x)
            line[x] = rowColors[columnAt[x]] & isCovered[x];
        for (int y = shown.first; y < shown.end; ++y) {
            QRgb* pixels = target_.row(y);
            const QRgb* over = line.data();
            int x = 0;
            for (; x + pixelLanes <= width; x += pixelLanes) {
                const auto lanes = loadLanes<FourPixels>(over + x);
                storeLanes(pixels + x, lanes | (loadLanes<FourPixels>(pixels + x) & (lanes == 0)));
            }
            for (; x < width; ++x)
                pixels[x] = over[x] != 0 ? over[x] : pixels[x];
        }
    }
}

/// An edge adds its height to the coverage of everything to its right; the polygon's other side takes it away again.
void Raster::addEdge(QPointF from, QPointF to, const Outline& outline) {
    const double direction = to.y() > from.y() ? 1 : -1;
    if (direction < 0)
        std::swap(from, to);
    if (!(to.y() > from.y()) || to.y() <= target_.rows.first || from.y() >= target_.rows.end)
        return;
    const double slope = (to.x() - from.x()) / (to.y() - from.y());
    const auto xAt = [&, start = from.x() - outline.left, max = 1.0 * outline.span](double y) {
        return std::min(max, std::max(0.0, start + slope * (y - from.y())));
    };
    const PixelRun rows = rowsWithin(from.y(), to.y());
    double top = std::max<double>(from.y(), rows.first);
    double topX = xAt(top);
    for (int y = rows.first; y < rows.end; ++y) {
        const double bottom = std::min<double>(to.y(), y + 1);
        const double bottomX = xAt(bottom);
        const double height = direction * (bottom - top);
        const double left = std::min(topX, bottomX);
        const double right = std::max(topX, bottomX);
        top = bottom;
        topX = bottomX;
        const int first = static_cast<int>(left);
        const int last = static_cast<int>(right);
        PixelRun& changed = changed_[y - target_.rows.first];
        changed = {std::min(changed.first, first), std::max(changed.end, last + 1)};
        float* changes = &changes_[static_cast<std::size_t>(y - target_.rows.first) * outline.stride];
        const auto add = [changes](int x, double share, double middle) {
            changes[x] += static_cast<float>(share - share * middle);
            changes[x + 1] += static_cast<float>(share * middle);
        };
        if (first == last) {
            add(first, height, (left + right) / 2 - first);
            continue;
        }
        const double heightPerColumn = height / (right - left);
        add(first, heightPerColumn * (first + 1 - left), (left - first + 1) / 2);
        for (int x = first + 1; x < last; ++x)
            add(x, heightPerColumn, 0.5);
        add(last, heightPerColumn * (right - last), (right - last) / 2);
    }
}

void Raster::polygon(std::span<const QPointF> points, QRgb color) {
    if (points.empty())
        return;
    QPointF min = points.front();
    QPointF max = min;
    for (const QPointF& point : points) {
        min = {std::min(min.x(), point.x()), std::min(min.y(), point.y())};
        max = {std::max(max.x(), point.x()), std::max(max.y(), point.y())};
    }
    const int left = clampedPixel(min.x(), 0, target_.width);
    const int span = clampedPixel(max.x() + 1, 0, target_.width) - left;
    if (span <= 0)
        return;
    const Outline outline{left, span, span + 2 * pixelLanes};
    const auto rowCount = static_cast<std::size_t>(target_.rows.end - target_.rows.first);
    changes_.resize(std::max(changes_.size(), rowCount * outline.stride));
    changed_.assign(rowCount, {std::numeric_limits<int>::max(), 0});
    QPointF previous = points.back();
    for (const QPointF& point : points) {
        addEdge(previous, point, outline);
        previous = point;
    }

    const Ink<pixelLanes> ink(color);
    const PixelRun rows = rowsWithin(min.y(), max.y());
    const PixelRows target = target_; // A copy stays in registers while pixels are written.
    for (int y = rows.first; y < rows.end; ++y) {
        const PixelRun changed = changed_[y - target.rows.first];
        if (changed.end == 0)
            continue;
        // Past the last edge the changes add up to nothing, so a run may go on to a whole number of lanes.
        float* changes = &changes_[static_cast<std::size_t>(y - target.rows.first) * outline.stride];
        const PixelRun run{left + changed.first,
                           std::min(left + changed.first + wholeLanes(changed.end - changed.first), target.width)};
        FourFloats sums{};
        target.blendRun(y, run, ink, [&](int x) {
            sums = runningSums(loadLanes<FourFloats>(changes + x - left)) + sums[pixelLanes - 1];
            storeLanes(changes + x - left, FourFloats{});
            return atMost(magnitudes(sums), FourFloats{} + 1);
        });
        storeLanes(changes + run.end - left, FourFloats{});
    }
}

void Raster::corners(const QRect& rect, QSize corner, double radius, QRgb fillColor, QRgb outlineColor,
                     double outlineWidth) {
    const Ink<pixelLanes> fillInk(fillColor);
    const Ink<pixelLanes> outlineInk(outlineColor);
    for (int down = 0; down < corner.height(); ++down) {
        for (const int y : {rect.top() + down, rect.bottom() - down}) {
            for (int inward = 0; y >= target_.rows.first && y < target_.rows.end && inward < corner.width(); ++inward) {
                // The depth of a pixel's centre inside the box's edge.
                const double pastX = radius - inward - 0.5;
                const double pastY = radius - down - 0.5;
                const double depth = pastX > 0 && pastY > 0 ? radius - std::sqrt(pastX * pastX + pastY * pastY)
                                                            : std::min(inward, down) + 0.5;
                const auto covered = static_cast<float>(std::clamp(depth + 0.5, 0.0, 1.0));
                const float outlined = covered - static_cast<float>(std::clamp(depth - outlineWidth + 0.5, 0.0, 1.0));
                for (const int x : {rect.left() + inward, rect.right() - inward}) {
                    if (x < 0 || x >= target_.width)
                        continue;
                    fillInk.blendOne(target_.row(y)[x], covered);
                    outlineInk.blendOne(target_.row(y)[x], outlined);
                }
            }
        }
    }
}

void Raster::roundedBox(const QRect& rect, double radius, QRgb fillColor, QRgb outlineColor, double outlineWidth) {
    radius = std::min(radius, std::min(rect.width(), rect.height()) / 2.0);
    const int reach = static_cast<int>(std::ceil(std::max(radius, outlineWidth)));
    const QSize corner(std::min(reach, rect.width() / 2), std::min(reach, rect.height() / 2));
    // The box is its corners and a cross.
    const QRect upright = rect.adjusted(corner.width(), 0, -corner.width(), 0);
    const QRect level = rect.adjusted(0, corner.height(), 0, -corner.height());
    fill(level, fillColor);
    fill({upright.left(), rect.top(), upright.width(), corner.height()}, fillColor);
    fill({upright.left(), level.bottom() + 1, upright.width(), corner.height()}, fillColor);
    for (int ring = 0; ring < outlineWidth; ++ring) {
        const double coverage = std::min(outlineWidth - ring, 1.0);
        for (const int y : {rect.top() + ring, rect.bottom() - ring})
            blendRect({upright.left(), y, 2 * ring < rect.height() ? upright.width() : 0, 1}, outlineColor, coverage);
        for (const int x : {rect.left() + ring, rect.right() - ring})
            blendRect({x, level.top(), 2 * ring < rect.width() ? 1 : 0, level.height()}, outlineColor, coverage);
    }
    corners(rect, corner, radius, fillColor, outlineColor, outlineWidth);
}

void Raster::stamp(const CoverageMask& mask, QPoint offset, QRgb color) {
    const QRect area = mask.area.translated(offset);
    const PixelRun run{std::max(area.left(), 0), std::min(area.right() + 1, target_.width)};
    const Ink<pixelLanes> ink(color);
    for (int y = std::max(area.top(), target_.rows.first); y < std::min(area.bottom() + 1, target_.rows.end); ++y) {
        const float* coverage = mask.coverage.data() + static_cast<std::ptrdiff_t>(y - area.top()) * area.width();
        target_.blendRun(y, run, ink, [&](int x) { return loadLanes<FourFloats>(coverage + (x - area.left())); });
    }
}

} // namespace closeup
