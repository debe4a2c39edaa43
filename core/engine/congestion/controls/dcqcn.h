#pragma once

#include "core/engine/congestion/controls/feedback.h"

namespace closeup::fluid {

/// DCQCN as Mellanox NICs and the HPCC simulator run it. A sender has a rate Rc, a target Rt and a factor a; each
/// marked packet is a signal, and the first one starts the timers with a = 1.
///
///     every alpha interval:                      a = (1 - g) a + g [a signal came]
///     every decrease interval, after a signal:   Rt = Rc if it has risen since the last cut, or if clamped;
///                                                Rc = max(least, Rc (1 - a/2)); the increase timer restarts
///     every increase interval:                   Rt += 0 for F steps, then Rai once, then Rhai; Rc = (Rc + Rt) / 2
///
/// Marks arrive as a fluid. Each packet's worth is one signal, so they come evenly where real ones come at
/// random. There is no byte counter and no least interval between notifications.
class Dcqcn {
public:
    static constexpr bool usesMarks = true;
    static constexpr bool usesDelay = false;

    explicit Dcqcn(const ControlSetup& setup);

    template <class V>
    V update(std::size_t slot, const Feedback<V>& feedback) {
        const V signalCount = countSignals(slot, feedback.markedBytes);
        V& tickUs = at<V>(tickUs_, slot);
        updateAlpha(slot, signalCount, tickUs);
        at<V>(unanswered_, slot) += signalCount;
        tickUs = signalCount > 0.F ? splat<V>(stepUs_) : tickUs;
        for (int part = 0; part < partsPerStep_; ++part) {
            increase(slot, tickUs * partOfStep_);
            decrease(slot, tickUs * partOfStep_, static_cast<float>(part + 1 < partsPerStep_));
        }
        return at<V>(rate_, slot);
    }
    void lose(std::size_t, float) {}

private:
    template <class V>
    V countSignals(std::size_t slot, V markedBytes) {
        V& markedPackets = at<V>(markedPackets_, slot);
        markedPackets += markedBytes * packetsPerByte_;
        const V whole = wholePart(markedPackets);
        markedPackets -= whole;
        return whole;
    }

    template <class V>
    void updateAlpha(std::size_t slot, V signalCount, V tickUs) {
        V& alpha = at<V>(alpha_, slot);
        const V seen = at<V>(alphaSignals_, slot) + signalCount;
        const V timerUs = at<V>(alphaTimerUs_, slot) + tickUs;
        const auto due = timerUs >= alphaPeriodUs_;
        const V signalledShare = lesser(seen * alphaIntervalShare_, 1.F);
        alpha = due ? greater(alpha * alphaKept_ + signalledShare * (1.F - alphaKept_), alphaFloor) : alpha;
        at<V>(alphaSignals_, slot) = due ? V{} : seen;
        at<V>(alphaTimerUs_, slot) = due ? timerUs - alphaPeriodUs_ : timerUs;
    }

    /// A step longer than the interval can hold a cut for each of its signals, so `keepsRest` saves them.
    template <class V>
    void decrease(std::size_t slot, V tickUs, float keepsRest) {
        V& rate = at<V>(rate_, slot);
        V& target = at<V>(target_, slot);
        V& stage = at<V>(stage_, slot);
        V& unanswered = at<V>(unanswered_, slot);
        V& increaseTimerUs = at<V>(increaseTimerUs_, slot);
        const V timerUs = at<V>(decreaseTimerUs_, slot) + tickUs;
        const auto due = timerUs >= decreaseIntervalUs_;
        const auto cut = onlyIf(due, unanswered) > 0.F;
        target = onlyIf(cut, stage + clampTarget_) > 0.F ? rate : target;
        rate = cut ? greater(rate * (1.F - at<V>(alpha_, slot) * 0.5F), minRate_) : rate;
        stage = cut ? V{} : stage;
        increaseTimerUs = cut ? V{} : increaseTimerUs;
        unanswered = cut ? (unanswered - 1.F) * keepsRest : unanswered;
        at<V>(decreaseTimerUs_, slot) = due ? timerUs - decreaseIntervalUs_ : timerUs;
    }

    template <class V>
    void increase(std::size_t slot, V tickUs) {
        V& rate = at<V>(rate_, slot);
        V& target = at<V>(target_, slot);
        V& stage = at<V>(stage_, slot);
        const V line = at<V>(line_, slot);
        const V timerUs = at<V>(increaseTimerUs_, slot) + tickUs;
        const auto due = timerUs >= increaseIntervalUs_;
        const V share = stage >= recoverySteps_ + 1.F ? splat<V>(hyperShare_)
                                                      : onlyIf(stage >= recoverySteps_, splat<V>(additiveShare_));
        target = due ? lesser(target + share * line, line) : target;
        rate = due ? (rate + target) * 0.5F : rate;
        stage = due ? stage + 1.F : stage;
        at<V>(increaseTimerUs_, slot) = due ? timerUs - increaseIntervalUs_ : timerUs;
    }

    /// Keeps a decaying alpha clear of denormal numbers, which are slow.
    static constexpr float alphaFloor = 1e-9F;

    float stepUs_, packetsPerByte_;
    /// Alpha intervals shorter than a step are taken together, as one period.
    float alphaPeriodUs_, alphaIntervalShare_, alphaKept_;
    float decreaseIntervalUs_, increaseIntervalUs_;
    int partsPerStep_;
    float partOfStep_;
    float recoverySteps_, additiveShare_, hyperShare_, minRate_, clampTarget_;

    /// Rates are in bytes per step.
    Floats line_, rate_, target_, alpha_, stage_;
    /// How far a sender's timers move in a step: 0 until its first signal.
    Floats tickUs_;
    Floats alphaTimerUs_, decreaseTimerUs_, increaseTimerUs_;
    Floats alphaSignals_, unanswered_, markedPackets_;
};

} // namespace closeup::fluid
