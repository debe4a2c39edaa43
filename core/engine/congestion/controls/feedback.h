#pragma once

#include "core/engine/congestion/fluid/lanes.h"
#include "core/model/scenario/congestion_settings.h"
#include "core/model/traffic/flow.h"

/// A rate control holds the state of all senders, an array for each variable, and has these members:
///
///     usesMarks, usesDelay            which signals the switches must carry for it
///     Control(ControlSetup)
///     V update<V>(slot, Feedback<V>)  runs one step; returns the bytes that the sender may send in the next
///     void lose(slot, bytes)          these bytes will never be acknowledged
namespace closeup::fluid {

/// What a control may know of a sender from the start.
struct SenderTraits {
    double lineGbps = 0;
    /// Of the empty path.
    double baseRttUs = 1;
    /// What that round trip takes in the simulation, where a hop takes a whole step.
    double loopUs = 1;
    double switches = 0;
};

struct ControlSetup {
    const CongestionParameters& parameters;
    double stepUs;
    /// By slot.
    const std::vector<SenderTraits>& senders;

    float bytesPerStep(double gbps) const { return static_cast<float>(gbps * bytesPerGbpsUs * stepUs); }

    template <class Value>
    Floats perSender(const Value& valueOf) const {
        Floats values;
        values.reserve(senders.size());
        for (const SenderTraits& sender : senders)
            values.push_back(static_cast<float>(valueOf(sender)));
        return values;
    }
};

/// The mean time that some bytes spent in queues; 0 if there are none.
template <class V>
V meanDelayUs(V queuedByteUs, V bytes) {
    constexpr float minDivisorBytes = 1e-9F;
    return onlyIf(bytes > 0.F, queuedByteUs / greater(bytes, minDivisorBytes));
}

/// What happened to a sender in one step.
template <class V>
struct Feedback {
    V sentBytes{};
    V ackedBytes{};
    /// Of the acknowledged bytes, those that carry an ECN mark.
    V markedBytes{};
    /// The time that the acknowledged bytes spent in queues, summed over the bytes.
    V queuedByteUs{};
    /// For a sender with several paths, the queueing delay of the slowest.
    V slowestPathUs{};
};

/// PFC alone: every sender keeps to its line rate.
class LineRate {
public:
    static constexpr bool usesMarks = false;
    static constexpr bool usesDelay = false;

    template <class V>
    V update(std::size_t, const Feedback<V>&) {
        return splat<V>(std::numeric_limits<float>::max());
    }
    void lose(std::size_t, float) {}
};

} // namespace closeup::fluid
