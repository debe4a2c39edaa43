#pragma once

#include <QColor>

#include <cstdint>
#include <cstring>

namespace closeup {

/// The vectors that hold a value for each of several pixels. Every 64-bit processor has those for four.
template <int Count>
struct PixelLanes;

template <>
struct PixelLanes<4> {
    using Floats = float __attribute__((vector_size(16)));
    using Pixels = std::int32_t __attribute__((vector_size(16)));
    using Channels = std::uint16_t __attribute__((vector_size(16)));
};

template <>
struct PixelLanes<8> {
    using Floats = float __attribute__((vector_size(32)));
    using Pixels = std::int32_t __attribute__((vector_size(32)));
    using Channels = std::uint16_t __attribute__((vector_size(32)));
};

/// A colour, ready to be laid over `Count` opaque pixels at once. Alternate channels are mixed in one multiplication.
/// Vectors are passed by reference only, since how wide ones are passed by value depends on the processor.
template <int Count>
class Ink {
public:
    using Floats = typename PixelLanes<Count>::Floats;

    [[gnu::always_inline]] explicit Ink(QRgb color) : fullWeight_(static_cast<float>(qAlpha(color)) * 256 / 255) {
        const auto channels = reinterpret_cast<Channels>(Pixels{} + static_cast<std::int32_t>(color | 0xff000000U));
        even_ = channels & 0xff;
        odd_ = channels >> 8;
    }

    /// The weight that a fully covered pixel gets, from 0 to 256.
    float fullWeight() const { return fullWeight_; }

    /// Weights are rounded down.
    [[gnu::always_inline]] void blendByWeight(QRgb* pixels, const Floats& weights) const {
        const Pixels whole = __builtin_convertvector(weights, Pixels);
        const auto weight = reinterpret_cast<Channels>(whole | (whole << 16));
        Channels under;
        std::memcpy(&under, pixels, sizeof under);
        // The products wrap round, and the sums come back into range.
        const Channels even = (under << 8) + (even_ - (under & 0xff)) * weight + 0x80;
        const Channels odd = (under & 0xff00) + (odd_ - (under >> 8)) * weight + 0x80;
        const Channels mixed = (even >> 8) | (odd & 0xff00);
        std::memcpy(pixels, &mixed, sizeof mixed);
    }

    [[gnu::always_inline]] void blend(QRgb* pixels, const Floats& coverage) const {
        blendByWeight(pixels, coverage * fullWeight_ + 0.5F);
    }

    [[gnu::always_inline]] void blendOne(QRgb& pixel, float coverage) const {
        Pixels lanes{static_cast<std::int32_t>(pixel)};
        blend(reinterpret_cast<QRgb*>(&lanes), Floats{coverage});
        pixel = static_cast<QRgb>(lanes[0]);
    }

private:
    using Pixels = typename PixelLanes<Count>::Pixels;
    using Channels = typename PixelLanes<Count>::Channels;

    float fullWeight_;
    Channels even_;
    Channels odd_;
};

} // namespace closeup
