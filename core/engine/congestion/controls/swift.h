#pragma once

#include "core/engine/congestion/controls/feedback.h"

namespace closeup::fluid {

/// Swift (Kumar et al., SIGCOMM 2020). A sender has a window of w packets, at first one round trip at line rate, and
/// measures the queueing delay d of what is acknowledged.
///
///     target = base + switches * h + clamp(A / sqrt(w) + Z, 0, range)
///     d < target:   w += ai * acked / max(w, 1)
///     otherwise:    w *= max(1 - beta (d - target) / RTT, 1 - largest decrease), at most once per round trip
///
/// A and Z make the last term fall from `range` to 0 between the two flow-scaling windows. The target leaves out the
/// empty path's round trip, so that it suits any cable length. There is no endpoint window and no reaction to loss.
/// One late packet is enough for a cut, so a sprayed sender takes d from its slowest path.
class Swift {
public:
    static constexpr bool usesMarks = false;
    static constexpr bool usesDelay = true;

    explicit Swift(const ControlSetup& setup);

    template <class V>
    V update(std::size_t slot, const Feedback<V>& feedback) {
        steer(slot, feedback);
        return allowance(slot, feedback);
    }
    void lose(std::size_t slot, float bytes) { inFlightBytes_[slot] -= bytes; }

    /// Moves the window by the delay, and returns that delay as a share of the target.
    template <class V>
    V steer(std::size_t slot, const Feedback<V>& feedback) {
        V& delayUs = at<V>(delayUs_, slot);
        V& window = at<V>(windowPackets_, slot);
        delayUs = feedback.ackedBytes > 0.F ? meanDelayUs(feedback.queuedByteUs, feedback.ackedBytes) : delayUs;
        const V worstUs = greater(delayUs, feedback.slowestPathUs);
        const V rttUs = at<V>(baseRttUs_, slot) + delayUs;
        const V targetUs = targetDelayUs(slot, window);
        const V ackedPackets = feedback.ackedBytes * packetsPerByte_;

        const V sinceUs = at<V>(sinceDecreaseUs_, slot) + stepUs_;
        const V sincePackets = at<V>(sinceDecreasePackets_, slot) + ackedPackets;
        const auto late = worstUs >= targetUs;
        const auto cut = onlyIf(late, onlyIf(sinceUs >= rttUs, onlyIf(sincePackets >= 1.F, ackedPackets))) > 0.F;
        const V kept = greater(1.F - beta_ * (worstUs - targetUs) / (at<V>(baseRttUs_, slot) + worstUs), minKept_);
        window = late ? window : window + increasePackets_ * ackedPackets / greater(window, 1.F);
        window = cut ? window * kept : window;
        at<V>(sinceDecreaseUs_, slot) = cut ? V{} : sinceUs;
        at<V>(sinceDecreasePackets_, slot) = cut ? V{} : sincePackets;
        // A window beyond what the NIC can fill would only store up a burst.
        window = lesser(window, at<V>(linePacketsPerUs_, slot) * (at<V>(baseRttUs_, slot) + targetUs));
        return worstUs / targetUs;
    }

    template <class V>
    void growWindow(std::size_t slot, V bytes) {
        at<V>(windowPackets_, slot) += bytes * packetsPerByte_;
    }

    /// What the window lets out in the next step.
    template <class V>
    V allowance(std::size_t slot, const Feedback<V>& feedback) {
        V& window = at<V>(windowPackets_, slot);
        V& inFlight = at<V>(inFlightBytes_, slot);
        window = greater(window, minWindowPackets);
        inFlight = greater(inFlight + feedback.sentBytes - feedback.ackedBytes, 0.F);
        const V delayUs = at<V>(delayUs_, slot);
        const V bytesPerUs = window * packetBytes_ / (at<V>(baseRttUs_, slot) + delayUs);
        // The window is stretched as the simulation stretches the round trip, which keeps the rate that it stands for.
        const V room = bytesPerUs * (at<V>(loopUs_, slot) + delayUs) - inFlight;
        return within(room, 0.F, bytesPerUs * (stepUs_ * pacingGain));
    }

private:
    static constexpr float minWindowPackets = 0.001F;
    /// Pacing only smooths bursts: it must not be what limits a sender.
    static constexpr float pacingGain = 1.25F;

    template <class V>
    V targetDelayUs(std::size_t slot, V window) {
        // Heron's rule follows the root of a window that at most halves in a step, with no call to a library.
        V& root = at<V>(windowRoot_, slot);
        root = (root + window / root) * 0.5F;
        return at<V>(pathTargetUs_, slot) + within(scalingA_ / root + scalingZ_, 0.F, scalingRangeUs_);
    }

    float stepUs_, packetBytes_, packetsPerByte_;
    float increasePackets_, beta_, minKept_;
    float scalingA_, scalingZ_, scalingRangeUs_;

    Floats linePacketsPerUs_, baseRttUs_, loopUs_, pathTargetUs_;
    Floats windowPackets_, windowRoot_, inFlightBytes_, delayUs_;
    Floats sinceDecreaseUs_, sinceDecreasePackets_;
};

} // namespace closeup::fluid
