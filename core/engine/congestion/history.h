#pragma once

#include "core/engine/congestion/result.h"

namespace closeup {

/// A number that is not negative, to three digits, in two bytes.
class RoughNumber {
public:
    RoughNumber() = default;
    explicit RoughNumber(double value);
    double value() const;

    /// Codes rise with the numbers.
    std::uint16_t code() const { return bits_; }
    static RoughNumber ofCode(std::uint16_t code);

private:
    std::uint16_t bits_ = 0;
};

/// Means over one stretch of a simulation.
struct CongestionFrame {
    struct ArcSample {
        RoughNumber pausedFraction, gbps, queueBytes;
    };
    struct FlowSample {
        /// The round trip is 0 while it is not running, or has no path.
        RoughNumber gbps, rttUs;
    };
    /// A paused arc, and the egress behind it that held most of what it brought.
    struct Pause {
        ArcId arc;
        /// None for an arc that a storming NIC paused.
        ArcId cause;
    };

    double fromUs = 0;
    double toUs = 0;
    /// The input's phase at its end.
    std::size_t phase = 0;
    /// The arcs that have a sample, rising; shared by all frames.
    std::shared_ptr<const std::vector<ArcId>> arcs;
    std::vector<ArcSample> arcSamples;
    /// In the order of CongestionResult::flows.
    std::vector<FlowSample> flowSamples;
    /// By rising arc.
    std::vector<Pause> pauses;

    /// All 0 for an arc that carries nothing.
    ArcSample sampleOf(ArcId arc) const;
    /// Cables, paused in either direction.
    std::size_t pausedLinks() const;
    /// For every arc of the fabric.
    IdVector<ArcId, double> pausedFractions(std::size_t arcCount) const;
};

/// As many frames as fit a fixed amount of memory, within the bounds of what is useful to watch.
std::size_t frameCountFor(std::size_t arcCount, std::size_t flowCount);

} // namespace closeup
