#include "core/engine/congestion/history.h"

#include <algorithm>
#include <bit>

namespace closeup {
namespace {

// A float less its sign, its two highest exponent bits and its lowest 13: from 2^-22 to 2^42, with 11 binary digits.
constexpr std::uint32_t droppedBits = 13;
constexpr std::uint32_t lowestCode = (127U - 22U) << (23U - droppedBits);

} // namespace

RoughNumber::RoughNumber(double value) {
    if (!(value > 0))
        return;
    const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(value));
    const std::uint32_t code = (bits + (1U << (droppedBits - 1))) >> droppedBits;
    bits_ = static_cast<std::uint16_t>(std::clamp(code, lowestCode + 1, lowestCode + UINT16_MAX) - lowestCode);
}

RoughNumber RoughNumber::ofCode(std::uint16_t code) {
    RoughNumber number;
    number.bits_ = code;
    return number;
}

double RoughNumber::value() const {
    return bits_ == 0 ? 0 : std::bit_cast<float>((bits_ + lowestCode) << droppedBits);
}

CongestionFrame::ArcSample CongestionFrame::sampleOf(ArcId arc) const {
    const auto found = std::ranges::lower_bound(*arcs, arc);
    return found != arcs->end() && *found == arc ? arcSamples[found - arcs->begin()] : ArcSample();
}

std::size_t CongestionFrame::pausedLinks() const {
    std::size_t count = 0;
    for (std::size_t index = 0; index < pauses.size(); ++index)
        count += index == 0 || linkOf(pauses[index].arc) != linkOf(pauses[index - 1].arc) ? 1 : 0;
    return count;
}

IdVector<ArcId, double> CongestionFrame::pausedFractions(std::size_t arcCount) const {
    IdVector<ArcId, double> fractions(arcCount);
    for (std::size_t index = 0; index < arcSamples.size(); ++index)
        fractions[(*arcs)[index]] = arcSamples[index].pausedFraction.value();
    return fractions;
}

std::size_t frameCountFor(std::size_t arcCount, std::size_t flowCount) {
    constexpr std::size_t budgetBytes = 96'000'000;
    constexpr std::size_t minFrames = 4;
    constexpr std::size_t maxFrames = 100;
    const std::size_t frameBytes = arcCount * (sizeof(CongestionFrame::ArcSample) + sizeof(CongestionFrame::Pause)) +
                                   flowCount * sizeof(CongestionFrame::FlowSample) + 1;
    return std::clamp(budgetBytes / frameBytes, minFrames, maxFrames);
}

} // namespace closeup
