#pragma once

#include "ui/map/paint/pixel_rows.h"

#include <QLineF>

namespace closeup {

/// A straight line with flat ends, as a run of pixels in each row.
///
/// A pixel's coverage is its overlap with the line along the line's shorter axis, which falls off with the distance of
/// its centre along that axis. The ends are cut along the same axis.
class Stroke {
public:
    /// The line must have a length and a width. Dashes are as Qt::DashLine's.
    Stroke(const QLineF& line, double width, QRgb color, bool dashed);

    void paint(const PixelRows& target) const;

private:
    /// Positions along a row are in 2^-24 of a pixel.
    static constexpr int fractionBits = 24;
    static constexpr double pixelUnits = 1 << fractionBits;

    /// Where the line's reach begins in a row.
    std::int64_t startIn(int y) const { return start_ + (y - topRow_) * shiftPerRow_; }
    float distanceAt(std::int64_t x, std::int64_t start) const;
    void paintCutRow(const PixelRows& target, int y, PixelRun columns, const Ink<4>& ink) const;
    template <int Count>
    void paintWholeRows(const PixelRows& target, PixelRun rows) const;
#ifdef __x86_64__
    [[gnu::target("avx2")]] void paintWholeRowsAvx2(const PixelRows& target, PixelRun rows) const;
#endif

    QLineF line_;
    QRgb color_;
    bool isSteep_;
    /// The distance at which the coverage has fallen to 0, and the most that it comes to.
    float fade_;
    float fullest_;
    /// How the distance changes from one pixel of a row to the next, and what it is where the reach begins.
    float perColumn_;
    float firstDistance_;
    /// Along the longer axis; 0 for a solid line.
    double dashesPerPixel_;
    int topRow_;
    std::int64_t start_;
    std::int64_t shiftPerRow_;
    /// The most pixels that it touches in one row.
    std::int64_t run_;
};

} // namespace closeup
