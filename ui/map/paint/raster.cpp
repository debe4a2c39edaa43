#include "ui/map/paint/raster.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

namespace closeup {
namespace {

// Vectors of 16 bytes, which every 64-bit processor has.
constexpr int pixelLanes = 4;
using FourFloats = float __attribute__((vector_size(16)));
using FourPixels = std::int32_t __attribute__((vector_size(16)));
using EightChannels = std::uint16_t __attribute__((vector_size(16)));

constexpr FourFloats laneOffsets{0, 1, 2, 3};
constexpr unsigned opaqueWeight = 256;

template <class Vector, class Value>
Vector loadLanes(const Value* values) {
    Vector lanes;
    std::memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

template <class Vector, class Value>
void storeLanes(Value* values, Vector lanes) {
    std::memcpy(values, &lanes, sizeof lanes);
}

FourPixels inEveryLane(QRgb value) {
    return FourPixels{} + static_cast<std::int32_t>(value);
}

FourFloats magnitudes(FourFloats values) {
    return std::bit_cast<FourFloats>(std::bit_cast<FourPixels>(values) & INT32_MAX);
}

FourFloats atMost(FourFloats values, FourFloats most) {
    return values < most ? values : most;
}

FourFloats positiveParts(FourFloats values) {
    return values > FourFloats{} ? values : FourFloats{};
}

FourFloats runningSums(FourFloats values) {
    values += __builtin_shufflevector(values, FourFloats{}, 4, 0, 1, 2);
    return values + __builtin_shufflevector(values, FourFloats{}, 4, 5, 0, 1);
}

int wholeLanes(int count) {
    return (count + pixelLanes - 1) & -pixelLanes;
}

int clampedPixel(double coordinate, int least, int most) {
    return static_cast<int>(std::min<double>(most, std::max<double>(least, coordinate)));
}

void fillOpaque(QRgb* pixels, int count, QRgb color) {
    if (count < pixelLanes) {
        pixels[0] = pixels[count / 2] = pixels[count - 1] = color;
        return;
    }
    const FourPixels lanes = inEveryLane(color);
#pragma GCC unroll 4
    for (int x = 0; x < count - pixelLanes; x += pixelLanes)
        storeLanes(pixels + x, lanes);
    storeLanes(pixels + count - pixelLanes, lanes);
}

} // namespace

/// A colour, ready to be laid over pixels. Alternate channels are mixed in one multiplication.
class Raster::Ink {
public:
    explicit Ink(QRgb color)
        : fullWeight_(static_cast<float>(qAlpha(color) * opaqueWeight) / 255),
          even_(std::bit_cast<EightChannels>(inEveryLane(color | 0xff000000U)) & 0xff),
          odd_(std::bit_cast<EightChannels>(inEveryLane(color | 0xff000000U)) >> 8) {}

    [[gnu::always_inline]] FourPixels over(FourPixels under, FourFloats coverage) const {
        const FourPixels whole = __builtin_convertvector(coverage * fullWeight_ + 0.5F, FourPixels);
        const auto weight = std::bit_cast<EightChannels>(whole | (whole << 16));
        const auto channels = std::bit_cast<EightChannels>(under);
        // The products wrap round, and the sums come back into range.
        const EightChannels even = (channels << 8) + (even_ - (channels & 0xff)) * weight + 0x80;
        const EightChannels odd = (channels & 0xff00) + (odd_ - (channels >> 8)) * weight + 0x80;
        return std::bit_cast<FourPixels>((even >> 8) | (odd & 0xff00));
    }

    [[gnu::always_inline]] QRgb over(QRgb under, float coverage) const {
        return static_cast<QRgb>(over(inEveryLane(under), FourFloats{} + coverage)[0]);
    }

private:
    float fullWeight_;
    EightChannels even_;
    EightChannels odd_;
};

/// Where a polygon's changes are kept: `stride` to a row, from the pixel column `left`, which `span` columns follow.
struct Raster::Outline {
    int left = 0;
    int span = 0;
    int stride = 0;
};

Raster::Raster(QRgb* pixels, std::ptrdiff_t stride, int width, PixelRun rows)
    : pixels_(pixels), stride_(stride), width_(width), rows_(rows) {}

PixelRun Raster::rowsWithin(double top, double bottom) const {
    const int last = clampedPixel(bottom, rows_.first, rows_.end);
    return {clampedPixel(top, rows_.first, rows_.end), last < rows_.end && last < bottom ? last + 1 : last};
}

/// Asks `coverageAt(x)` for four pixels at a time, from the left. The run must lie in the image.
template <class CoverageAt>
[[gnu::always_inline]] inline void Raster::blendRun(int y, PixelRun run, const Ink& ink, const CoverageAt& coverageAt) {
    QRgb* pixels = row(y);
    int x = run.first;
    for (; x + pixelLanes <= run.end; x += pixelLanes)
        storeLanes(pixels + x, ink.over(loadLanes<FourPixels>(pixels + x), coverageAt(x)));
    if (x >= run.end)
        return;
    const FourFloats coverage = coverageAt(x);
    for (int lane = 0; x + lane < run.end; ++lane)
        pixels[x + lane] = ink.over(pixels[x + lane], coverage[lane]);
}

void Raster::blendRect(const QRect& rect, QRgb color, double coverage) {
    const PixelRun run{std::max(rect.left(), 0), std::min(rect.right() + 1, width_)};
    const PixelRun rows{std::max(rect.top(), rows_.first), std::min(rect.bottom() + 1, rows_.end)};
    if (run.first >= run.end || qAlpha(color) == 0)
        return;
    if (qAlpha(color) == 255 && coverage == 1) {
        QRgb* pixels = row(rows_.first) + run.first;
        const std::ptrdiff_t stride = stride_;
        for (int y = rows.first - rows_.first, end = rows.end - rows_.first; y < end; ++y)
            fillOpaque(pixels + y * stride, run.end - run.first, color);
        return;
    }
    const Ink ink(color);
    const FourFloats even = FourFloats{} + static_cast<float>(coverage);
    for (int y = rows.first; y < rows.end; ++y)
        blendRun(y, run, ink, [even](int) { return even; });
}

void Raster::fill(const QRect& rect, QRgb color) {
    blendRect(rect, color, 1);
}

void Raster::cells(std::span<const PixelRun> columns, std::span<const PixelRun> rows, std::span<const QRgb> colors) {
    // Each row of cells is spread into one line of pixels, which is then laid over every row of pixels that it spans.
    const int width = width_;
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
            QRgb* pixels = row(y);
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

// A pixel's coverage is its overlap with the line along the shorter axis, which falls off with its centre's distance
// from the line along that axis. The ends are cut along the same axis.
void Raster::line(QPointF from, QPointF to, double width, QRgb color, bool dashed) {
    const QPointF reach = to - from;
    const bool isSteep = std::abs(reach.y()) > std::abs(reach.x());
    const double longer = isSteep ? reach.y() : reach.x();
    if (!(std::abs(longer) > 0 && width > 0))
        return;
    constexpr double flattest = 1e-9;
    const double slope = (isSteep ? reach.x() : reach.y()) / longer;
    const double stretch = std::sqrt(1 + slope * slope);
    const double fade = (width * stretch + 1) / 2;
    // The distance is perX * (x - from.x()) + perY * (y - from.y()).
    const double perX = isSteep ? 1 : std::abs(slope) < flattest ? flattest : -slope;
    const double perY = isSteep ? -slope : 1;
    const double halfRun = fade / std::abs(perX);
    const double shiftPerRow = -perY / perX;
    const auto [top, bottom] = std::minmax({from.y(), to.y()});
    const auto [left, right] = std::minmax({from.x(), to.x()});
    const PixelRun rows = isSteep ? PixelRun{clampedPixel(top + 0.5, rows_.first, rows_.end),
                                             clampedPixel(bottom + 0.5, rows_.first, rows_.end)}
                                  : rowsWithin(top - fade, bottom + fade);
    const PixelRun columns = isSteep
                                 ? PixelRun{0, width_}
                                 : PixelRun{clampedPixel(left + 0.5, 0, width_), clampedPixel(right + 0.5, 0, width_)};

    const Ink ink(color);
    const FourFloats fades = FourFloats{} + static_cast<float>(fade);
    const FourFloats fullest = FourFloats{} + static_cast<float>(std::min(1.0, width * stretch));
    const FourFloats distanceStep = FourFloats{} + static_cast<float>(pixelLanes * perX);
    const FourFloats laneDistances = laneOffsets * static_cast<float>(perX);
    // The same in every row, so that the processor foresees the end of the loop.
    const int run = wholeLanes(clampedPixel(2 * halfRun, 0, width_) + 1);
    const double periodsPerPixel = std::copysign(stretch / (6 * width), longer);
    for (int y = rows.first; y < rows.end; ++y) {
        const double down = y + 0.5 - from.y();
        const double middle = from.x() + shiftPerRow * down;
        if (middle + halfRun < columns.first)
            continue;
        const int first = clampedPixel(middle - halfRun + 0.5, columns.first, columns.end);
        const PixelRun pixels{first, std::min(first + run, columns.end)};
        FourFloats distances = laneDistances + static_cast<float>(perX * (first + 0.5 - from.x()) + perY * down);
        const auto solid = [&](int) {
            const FourFloats coverage = atMost(positiveParts(fades - magnitudes(distances)), fullest);
            distances += distanceStep;
            return coverage;
        };
        if (!dashed) {
            blendRun(y, pixels, ink, solid);
            continue;
        }
        blendRun(y, pixels, ink, [&](int x) {
            const double start = periodsPerPixel * (isSteep ? down : x + 0.5 - from.x());
            const FourFloats periods = static_cast<float>(start - std::floor(start) + 64) +
                                       laneOffsets * static_cast<float>(isSteep ? 0 : periodsPerPixel);
            const FourFloats phases =
                periods - __builtin_convertvector(__builtin_convertvector(periods, FourPixels), FourFloats);
            const FourFloats coverage = solid(x);
            return phases < 2.0F / 3 ? coverage : FourFloats{};
        });
    }
}

/// An edge adds its height to the coverage of everything to its right; the polygon's other side takes it away again.
void Raster::addEdge(QPointF from, QPointF to, const Outline& outline) {
    const double direction = to.y() > from.y() ? 1 : -1;
    if (direction < 0)
        std::swap(from, to);
    if (!(to.y() > from.y()) || to.y() <= rows_.first || from.y() >= rows_.end)
        return;
    const double slope = (to.x() - from.x()) / (to.y() - from.y());
    const auto xAt = [&, start = from.x() - outline.left, most = 1.0 * outline.span](double y) {
        return std::min(most, std::max(0.0, start + slope * (y - from.y())));
    };
    const PixelRun rows = rowsWithin(from.y(), to.y());
    double top = std::max<double>(from.y(), rows.first);
    double topX = xAt(top);
    for (int y = rows.first; y < rows.end; ++y) {
        const double bottom = std::min<double>(to.y(), y + 1);
        const double bottomX = xAt(bottom);
        const double height = direction * (bottom - std::exchange(top, bottom));
        const double left = std::min(topX, bottomX);
        const double right = std::max(std::exchange(topX, bottomX), bottomX);
        const int first = static_cast<int>(left);
        const int last = static_cast<int>(right);
        PixelRun& changed = changed_[y - rows_.first];
        changed = {std::min(changed.first, first), std::max(changed.end, last + 1)};
        float* changes = &changes_[static_cast<std::size_t>(y - rows_.first) * outline.stride];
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
    QPointF least = points.front();
    QPointF most = least;
    for (const QPointF& point : points) {
        least = {std::min(least.x(), point.x()), std::min(least.y(), point.y())};
        most = {std::max(most.x(), point.x()), std::max(most.y(), point.y())};
    }
    const int left = clampedPixel(least.x(), 0, width_);
    const int span = clampedPixel(most.x() + 1, 0, width_) - left;
    if (span <= 0)
        return;
    const Outline outline{left, span, span + 2 * pixelLanes};
    const auto rowCount = static_cast<std::size_t>(rows_.end - rows_.first);
    changes_.resize(std::max(changes_.size(), rowCount * outline.stride));
    changed_.assign(rowCount, {std::numeric_limits<int>::max(), 0});
    QPointF previous = points.back();
    for (const QPointF& point : points)
        addEdge(std::exchange(previous, point), point, outline);

    const Ink ink(color);
    const PixelRun rows = rowsWithin(least.y(), most.y());
    for (int y = rows.first; y < rows.end; ++y) {
        const PixelRun changed = changed_[y - rows_.first];
        if (changed.end == 0)
            continue;
        // Past the last edge the changes add up to nothing, so a run may go on to a whole number of lanes.
        float* changes = &changes_[static_cast<std::size_t>(y - rows_.first) * outline.stride];
        const PixelRun run{left + changed.first,
                           std::min(left + changed.first + wholeLanes(changed.end - changed.first), width_)};
        FourFloats sums{};
        blendRun(y, run, ink, [&](int x) {
            sums = runningSums(loadLanes<FourFloats>(changes + x - left)) + sums[pixelLanes - 1];
            storeLanes(changes + x - left, FourFloats{});
            return atMost(magnitudes(sums), FourFloats{} + 1);
        });
        storeLanes(changes + run.end - left, FourFloats{});
    }
}

void Raster::corners(const QRect& rect, QSize corner, double radius, QRgb fillColor, QRgb outlineColor,
                     double outlineWidth) {
    const Ink fillInk(fillColor);
    const Ink outlineInk(outlineColor);
    for (int down = 0; down < corner.height(); ++down) {
        for (const int y : {rect.top() + down, rect.bottom() - down}) {
            for (int inward = 0; y >= rows_.first && y < rows_.end && inward < corner.width(); ++inward) {
                // The depth of a pixel's centre inside the box's edge.
                const double pastX = radius - inward - 0.5;
                const double pastY = radius - down - 0.5;
                const double depth = pastX > 0 && pastY > 0 ? radius - std::sqrt(pastX * pastX + pastY * pastY)
                                                            : std::min(inward, down) + 0.5;
                const auto covered = static_cast<float>(std::clamp(depth + 0.5, 0.0, 1.0));
                const float outlined = covered - static_cast<float>(std::clamp(depth - outlineWidth + 0.5, 0.0, 1.0));
                for (const int x : {rect.left() + inward, rect.right() - inward}) {
                    if (x >= 0 && x < width_)
                        row(y)[x] = outlineInk.over(fillInk.over(row(y)[x], covered), outlined);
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
    const PixelRun run{std::max(area.left(), 0), std::min(area.right() + 1, width_)};
    const Ink ink(color);
    for (int y = std::max(area.top(), rows_.first); y < std::min(area.bottom() + 1, rows_.end); ++y) {
        const float* coverage = mask.coverage.data() + static_cast<std::ptrdiff_t>(y - area.top()) * area.width();
        blendRun(y, run, ink, [&](int x) { return loadLanes<FourFloats>(coverage + (x - area.left())); });
    }
}

} // namespace closeup
