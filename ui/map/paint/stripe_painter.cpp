#include "ui/map/paint/stripe_painter.h"

#include <bit>
#include <cmath>
#include <utility>

namespace closeup {
namespace {

constexpr int coverageBits = 8;
/// Rows share a line for as long as no edge moves by more than this many pixels.
constexpr double unseenDrift = 0.3;
constexpr double minDrift = 1e-9;
/// A row in which an edge moves by more than a pixel is sampled at several heights, up to 2 to the power of this.
constexpr int maxSampleBits = 4;

std::uint64_t spreadChannels(QRgb color) {
    constexpr QRgb alternate = 0x00ff00ff;
    return (color & alternate) | (std::uint64_t{(color >> 8U) & alternate} << 32U);
}

} // namespace

void StripePainter::setColors(std::span<const QRgb> colors) {
    steps_.clear();
    std::uint64_t left = 0;
    for (const QRgb color : colors) {
        const std::uint64_t right = spreadChannels(qPremultiply(color));
        steps_.push_back(right - left);
        left = right;
    }
    steps_.push_back(0 - left);
    constexpr int slack = 8;
    changes_.resize(target_.width + slack);
    even_.resize(changes_.size());
    odd_.resize(changes_.size());
}

/// The edges at a share of the way down, for one sample of a row, to which a whole pixel counts 2^unitBits.
void StripePainter::addEdges(std::span<const double> topEdges, std::span<const double> bottomEdges, double share,
                             int unitBits) {
    const int unit = 1 << unitBits;
    const double max = 1.0 * target_.width * unit;
    std::uint64_t* changes = changes_.data();
    // Edges never cross, not even by rounding: a channel would wrap round.
    int position = 0;
    for (std::size_t edge = 0; edge < steps_.size(); ++edge) {
        const double x = topEdges[edge] + (bottomEdges[edge] - topEdges[edge]) * share;
        position = std::max(position, static_cast<int>(std::max(-1.0, std::min(max, x * unit + 0.5))));
        const int column = position >> unitBits;
        const std::uint64_t beyond = steps_[edge] * static_cast<unsigned>(position & (unit - 1));
        changes[column] += (steps_[edge] << unitBits) - beyond;
        changes[column + 1] += beyond;
        changed_.first = std::min(changed_.first, column);
    }
    changed_.end = std::max(changed_.end, (position >> unitBits) + 1);
}

void StripePainter::layOver(PixelRun rows) {
    using Channels = PixelLanes<4>::Channels;
    using Words = std::uint32_t __attribute__((vector_size(16)));
    const PixelRows target = target_;
    const int first = changed_.first;
    const int end = std::min(changed_.end, target.width);
    std::uint64_t* changes = changes_.data();
    std::uint32_t* even = even_.data();
    std::uint32_t* odd = odd_.data();
    std::uint64_t sum = 0;
    // Past the last edge the sum is 0, which leaves a pixel as it is.
    for (int x = first, last = changed_.end + 3; x < last; ++x) {
        sum += changes[x];
        changes[x] = 0;
        even[x] = static_cast<std::uint32_t>(sum);
        odd[x] = static_cast<std::uint32_t>(sum >> 32U);
    }
    for (int x = first; x < end; x += 4) {
        // Short of a half, so that the sum cannot pass 16 bits.
        constexpr std::uint16_t rounding = 0x70;
        const Words alphas = loadLanes<Words>(odd + x) >> 16;
        const Words rests = 256 - ((alphas + (alphas >> 8) + 0x80) >> 8);
        const auto rest = reinterpret_cast<Channels>(rests | (rests << 16));
        const Channels evenOver = loadLanes<Channels>(even + x) + rounding;
        const Channels oddOver = loadLanes<Channels>(odd + x) + rounding;
        const auto mixed = [&](Channels under) {
            const Channels both =
                (((under & 0xff) * rest + evenOver) >> 8) | (((under >> 8) * rest + oddOver) & 0xff00);
            return reinterpret_cast<Words>(both) | 0xff000000U;
        };
        const std::size_t bytes = std::min(4, target.width - x) * sizeof(QRgb);
        for (int y = rows.first; y < rows.end; ++y) {
            QRgb* pixels = target.row(y) + x;
            if (bytes == sizeof(Words)) {
                storeLanes(pixels, mixed(loadLanes<Channels>(pixels)));
                continue;
            }
            Channels under{};
            std::memcpy(&under, pixels, bytes);
            const Words over = mixed(under);
            std::memcpy(pixels, &over, bytes);
        }
    }
}

void StripePainter::paint(double top, std::span<const double> topEdges, double bottom,
                          std::span<const double> bottomEdges) {
    const PixelRun rows{clampedPixel(top + 0.5, target_.rows.first, target_.rows.end),
                        clampedPixel(bottom + 0.5, target_.rows.first, target_.rows.end)};
    if (rows.first >= rows.end)
        return;
    const double sharePerRow = 1 / (bottom - top);
    double drift = 0;
    for (std::size_t edge = 0; edge < steps_.size(); ++edge)
        drift = std::max(drift, std::abs(bottomEdges[edge] - topEdges[edge]) * sharePerRow);
    const int rowsAlike = clampedPixel(unseenDrift / std::max(drift, minDrift), 1, rows.end - rows.first);
    const int sampleBits =
        std::bit_width(static_cast<unsigned>(clampedPixel(2 * drift - 1, 0, (1 << maxSampleBits) - 1)));
    const int samples = 1 << sampleBits;
    for (int y = rows.first; y < rows.end; y += rowsAlike) {
        const int count = std::min(rowsAlike, rows.end - y);
        changed_ = {target_.width, 0};
        for (int sample = 0; sample < samples; ++sample) {
            const double share = (y + count * (sample + 0.5) / samples - top) * sharePerRow;
            addEdges(topEdges, bottomEdges, std::clamp(share, 0.0, 1.0), coverageBits - sampleBits);
        }
        layOver({y, y + count});
    }
}

} // namespace closeup
