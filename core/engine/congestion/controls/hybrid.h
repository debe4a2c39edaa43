#pragma once

#include "core/engine/congestion/controls/swift.h"

namespace closeup::fluid {

/// Closeup's own reading of the MegaScale paper's one paragraph on blending Swift with DCQCN; ByteDance has published
/// no equation. Swift steers the window by delay, and in every step
///
///     w += k * acked * max(0, 1 - 2 d / target) - c * marked
///
/// The last term answers each ECN mark at once, where Swift cuts once per round trip. With that quick brake in hand,
/// the first lets a window grow in proportion to itself while the queues are far below the target.
class Hybrid {
public:
    static constexpr bool usesMarks = true;
    static constexpr bool usesDelay = true;

    explicit Hybrid(const ControlSetup& setup)
        : swift_(setup), ecnDecrease_(static_cast<float>(setup.parameters.hybrid.ecnDecrease)),
          idleIncrease_(static_cast<float>(setup.parameters.hybrid.idleIncrease)) {}

    template <class V>
    V update(std::size_t slot, const Feedback<V>& feedback) {
        const V idleness = greater(1.F - 2.F * swift_.steer(slot, feedback), 0.F);
        swift_.growWindow(slot, idleIncrease_ * feedback.ackedBytes * idleness - ecnDecrease_ * feedback.markedBytes);
        return swift_.allowance(slot, feedback);
    }
    void lose(std::size_t slot, float bytes) { swift_.lose(slot, bytes); }

private:
    Swift swift_;
    float ecnDecrease_;
    float idleIncrease_;
};

} // namespace closeup::fluid
