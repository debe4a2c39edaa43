#include "ui/map/paint/stroke.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

constexpr int widestLanes = 8;

} // namespace

Stroke::Stroke(const QLineF& line, double width, QRgb color, bool dashed)
    : line_(line), color_(color), isSteep_(std::abs(line.dy()) > std::abs(line.dx())) {
    constexpr double flattest = 1e-7;
    constexpr double widthsPerDash = 6;
    const double longer = isSteep_ ? line.dy() : line.dx();
    const double slope = (isSteep_ ? line.dx() : line.dy()) / longer;
    const double stretch = std::sqrt(1 + slope * slope);
    const double fade = (width * stretch + 1) / 2;
    const double columnsPerRow = isSteep_ ? slope : 1 / (std::abs(slope) < flattest ? flattest : slope);
    const double columnsPerDistance = isSteep_ ? 1 : std::abs(columnsPerRow);
    const double reach = fade * columnsPerDistance;
    fade_ = static_cast<float>(fade);
    fullest_ = static_cast<float>(std::min(1.0, width * stretch));
    perColumn_ = static_cast<float>(1 / columnsPerDistance);
    firstDistance_ = perColumn_ - fade_;
    dashesPerPixel_ = dashed ? std::copysign(stretch / (widthsPerDash * width), longer) : 0;
    topRow_ = clampedPixel(std::min(line.y1(), line.y2()), 0, INT32_MAX / 2);
    const double middle = line.x1() + columnsPerRow * (topRow_ + 0.5 - line.y1());
    constexpr double farthest = 1e11;
    start_ = static_cast<std::int64_t>(std::clamp(middle - reach + 0.5, -farthest, farthest) * pixelUnits);
    shiftPerRow_ = static_cast<std::int64_t>(columnsPerRow * pixelUnits);
    run_ = static_cast<std::int64_t>(2 * reach) + 1;
}

[[gnu::always_inline]] inline float Stroke::distanceAt(std::int64_t x, std::int64_t start) const {
    return static_cast<float>((x << fractionBits) - start) * (perColumn_ / static_cast<float>(pixelUnits)) +
           firstDistance_;
}

/// For rows that neither the line's ends nor the image's edges cut: nearly all, and most of a frame's time.
template <int Count>
[[gnu::always_inline]] inline void Stroke::paintWholeRows(const PixelRows& target, PixelRun rows) const {
    using Floats = typename PixelLanes<Count>::Floats;
    using Bits = typename PixelLanes<Count>::Pixels;
    const Ink<Count> ink(color_);
    // Distances are in the ink's weights, which saves a multiplication.
    const float scale = ink.fullWeight();
    Floats firstDistances{};
    for (int lane = 0; lane < Count; ++lane)
        firstDistances[lane] = (static_cast<float>(lane) * perColumn_ + firstDistance_) * scale;
    const Floats step = Floats{} + Count * perColumn_ * scale;
    const Floats fade = Floats{} + (fade_ * scale + 0.5F);
    const Floats fullest = Floats{} + (fullest_ * scale + 0.5F);
    const float perUnit = -perColumn_ * scale / static_cast<float>(pixelUnits);
    const std::int64_t run = run_;
    const std::int64_t shift = shiftPerRow_;
    const std::ptrdiff_t stride = target.stride;
    std::int64_t start = startIn(rows.first);
    QRgb* row = target.row(rows.first);
    for (int y = rows.first; y < rows.end; ++y, start += shift, row += stride) {
        Floats distances =
            firstDistances + static_cast<float>(static_cast<int>(start & ((1 << fractionBits) - 1))) * perUnit;
        QRgb* pixels = row + (start >> fractionBits);
        for (std::int64_t x = 0; x < run; x += Count, distances += step) {
            Floats weights = fade - reinterpret_cast<Floats>(reinterpret_cast<Bits>(distances) & INT32_MAX);
            weights = weights < fullest ? weights : fullest;
            ink.blendByWeight(pixels + x, weights > Floats{} ? weights : Floats{});
        }
    }
}

#ifdef __x86_64__
[[gnu::target("avx2")]] void Stroke::paintWholeRowsAvx2(const PixelRows& target, PixelRun rows) const {
    if (run_ > 4)
        paintWholeRows<widestLanes>(target, rows);
    else
        paintWholeRows<4>(target, rows);
}
#endif

[[gnu::always_inline]] inline void Stroke::paintCutRow(const PixelRows& target, int y, PixelRun columns,
                                                       const Ink<4>& ink) const {
    const std::int64_t start = startIn(y);
    const std::int64_t first = std::max<std::int64_t>(start >> fractionBits, columns.first);
    const std::int64_t end = std::min<std::int64_t>((start >> fractionBits) + run_, columns.end);
    if (first >= end)
        return;
    target.blendRun(y, {static_cast<int>(first), static_cast<int>(end)}, ink, [&](int x) {
        const FourFloats distances = distanceAt(x, start) + laneOffsets * perColumn_;
        const FourFloats coverage = atMost(fade_ - magnitudes(distances), FourFloats{} + fullest_);
        if (dashesPerPixel_ == 0)
            return coverage > 0 ? coverage : FourFloats{};
        // A dash is two thirds of its period. The whole periods added keep every lane above 0.
        const double along = dashesPerPixel_ * (isSteep_ ? y + 0.5 - line_.y1() : x + 0.5 - line_.x1());
        const FourFloats periods = static_cast<float>(along - std::floor(along) + 64) +
                                   laneOffsets * static_cast<float>(isSteep_ ? 0 : dashesPerPixel_);
        const FourFloats phases =
            periods - __builtin_convertvector(__builtin_convertvector(periods, FourPixels), FourFloats);
        return ((coverage > 0) & (phases < 2.0F / 3)) != 0 ? coverage : FourFloats{};
    });
}

void Stroke::paint(const PixelRows& target) const {
    const double top = std::min(line_.y1(), line_.y2());
    const double bottom = std::max(line_.y1(), line_.y2());
    const auto between = [](double from, double to, PixelRun within) {
        return PixelRun{clampedPixel(from + 0.5, within.first, within.end),
                        clampedPixel(to + 0.5, within.first, within.end)};
    };
    const PixelRun image{0, target.width};
    const double overhang = isSteep_ ? 0 : fade_;
    PixelRun rows = between(top - overhang, bottom + overhang, target.rows);
    const PixelRun columns =
        isSteep_ ? image : between(std::min(line_.x1(), line_.x2()), std::max(line_.x1(), line_.x2()), image);
    // Lanes past the end of a run change nothing, but they must lie in the image.
    const std::int64_t lastWhole = std::min(columns.end, image.end - widestLanes) - run_;
    const Ink<4> ink(color_);
    const auto isCut = [&](int y) {
        const std::int64_t first = startIn(y) >> fractionBits;
        return first < columns.first || first > lastWhole || dashesPerPixel_ != 0;
    };
    for (; rows.first < rows.end && isCut(rows.first); ++rows.first)
        paintCutRow(target, rows.first, columns, ink);
    for (; rows.first < rows.end && isCut(rows.end - 1); --rows.end)
        paintCutRow(target, rows.end - 1, columns, ink);
    if (rows.first >= rows.end)
        return;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        paintWholeRowsAvx2(target, rows);
        return;
    }
#endif
    paintWholeRows<4>(target, rows);
}

} // namespace closeup
