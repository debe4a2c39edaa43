#pragma once

#include "ui/map/paint/ink.h"

#include <algorithm>

namespace closeup {

using FourFloats = PixelLanes<4>::Floats;
using FourPixels = PixelLanes<4>::Pixels;

constexpr FourFloats laneOffsets{0, 1, 2, 3};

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

inline FourFloats magnitudes(FourFloats values) {
    return reinterpret_cast<FourFloats>(reinterpret_cast<FourPixels>(values) & INT32_MAX);
}

inline FourFloats atMost(FourFloats values, FourFloats max) {
    return values < max ? values : max;
}

inline int clampedPixel(double coordinate, int min, int max) {
    return static_cast<int>(std::min<double>(max, std::max<double>(min, coordinate)));
}

/// The pixels from `first` up to, but not including, `end`.
struct PixelRun {
    int first = 0;
    int end = 0;
};

/// The rows of a Format_RGB32 image that one thread may write to.
struct PixelRows {
    /// The image's first pixel, and how many lie from one row to the next.
    QRgb* pixels = nullptr;
    std::ptrdiff_t stride = 0;
    int width = 0;
    PixelRun rows;

    QRgb* row(int y) const { return pixels + y * stride; }

    /// Asks `coverageAt(x)` for four pixels at a time, from the left. The run must lie in the image.
    template <class CoverageAt>
    [[gnu::always_inline]] void blendRun(int y, PixelRun run, const Ink<4>& ink, const CoverageAt& coverageAt) const {
        QRgb* line = row(y);
        int x = run.first;
        for (; x + 4 <= run.end; x += 4)
            ink.blend(line + x, coverageAt(x));
        if (x >= run.end)
            return;
        const FourFloats coverage = coverageAt(x);
        if (x + 4 <= width) {
            ink.blend(line + x, laneOffsets < static_cast<float>(run.end - x) ? coverage : FourFloats{});
            return;
        }
        for (int lane = 0; x + lane < run.end; ++lane)
            ink.blendOne(line[x + lane], coverage[lane]);
    }
};

} // namespace closeup
