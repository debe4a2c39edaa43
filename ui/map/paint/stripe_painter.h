#pragma once

#include "ui/map/paint/pixel_rows.h"

#include <span>
#include <vector>

namespace closeup {

/// Paints all the stripes of a ribbon in one pass, so that no seam shows between them. It works out one line of
/// pixels, and lays it over as many rows as the edges hardly move in.
class StripePainter {
public:
    explicit StripePainter(const PixelRows& target) : target_(target) {}

    /// Premultiplies the colours of the stripes that follow.
    void setColors(std::span<const QRgb> colors);
    /// From one level section to the next, each given by its edges from the left. Ends fall on whole rows.
    void paint(double top, std::span<const double> topEdges, double bottom, std::span<const double> bottomEdges);

private:
    void addEdges(std::span<const double> topEdges, std::span<const double> bottomEdges, double share, int unitBits);
    void layOver(PixelRun rows);

    PixelRows target_;
    /// How the colour changes at each edge. Each channel has 16 bits, so that one multiplication weighs all four.
    std::vector<std::uint64_t> steps_;
    /// How it changes from each pixel to the next, in 256ths, and the columns in which it does. All 0 between lines.
    std::vector<std::uint64_t> changes_;
    PixelRun changed_;
    /// The line, as blue and red, and as green and alpha.
    std::vector<std::uint32_t> even_;
    std::vector<std::uint32_t> odd_;
};

} // namespace closeup
