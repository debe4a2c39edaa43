#include "core/engine/congestion/fluid/step.h"

namespace closeup::fluid {
namespace {

/// The share of the room below its threshold that an ingress offers in one step. It sees the effect a step late,
/// and with that delay a quarter is the most that settles without ringing.
constexpr float permitGain = 0.25F;
/// Keeps divisors above 0.
constexpr float traceBytes = 1e-3F;
/// A flow with less than the smallest packet left has sent everything.
constexpr float leftoverBytes = 32;
/// A permit below this share of the capacity is a full pause.
constexpr float minPermitShare = 1e-4F;
/// A NIC's fair share grows by at most this factor in a step, and to at most this many times what is wanted.
constexpr float maxShareGrowth = 1e3F;
/// The fair share at a NIC with room for all: more than any step carries, yet safe to multiply.
constexpr float unlimitedShareBytes = 1e12F;
/// Both sides of a vector's choice are computed, so the one not taken must not divide by zero either.
constexpr float smallestDivisor = 1e-20F;
/// A port's rate under pauses is averaged over about eight steps. One that stands still promises this long a wait.
constexpr float pauseSmoothing = 0.125F;
constexpr float longestWaitUs = 10'000;
/// Queues are summed as whole numbers of these parts of the pool, so that the order of the sum does not matter.
constexpr float partsPerPool = 0x1p20F;
constexpr std::int32_t maxParts = 1 << 27;

template <class V, class Rule>
class Stepper {
public:
    Stepper(const Layout& layout, State& state)
        : layout_(layout), state_(state), ports_(state.ports), before_(state.departed[(state.step + 1) % 2].data()),
          now_(state.departed[state.step % 2]) {}

    void decide(std::size_t taskIndex) {
        const Task task = layout_.tasks[taskIndex];
        Rule& rule = std::get<Rule>(state_.control);
        forEachLane(task.senderSlices, layout_.senderSlices, [&](std::uint32_t slot, Slice slice) {
            runSender(rule, slot, slice, state_.exhausted[taskIndex]);
        });
        const auto permit = [&](std::uint32_t port, Slice slice) { grantPermit(port, slice); };
        forEachLane(task.nicSlices, layout_.portSlices, permit);
        for (std::uint32_t index = task.switches.first; index < task.switches.last; ++index)
            forEachLane(layout_.switchSlices[index], layout_.portSlices, permit);
    }

    void move(std::size_t taskIndex) {
        const Task task = layout_.tasks[taskIndex];
        forEachLane(task.nicSlices, layout_.portSlices, [&](std::uint32_t port, Slice slice) { inject(port, slice); });
        for (std::uint32_t index = task.switches.first; index < task.switches.last; ++index) {
            const float partsPerByte = partsPerPool / state_.poolBytes[index];
            IntOf<V> parts{};
            forEachLane(layout_.switchSlices[index], layout_.portSlices, [&](std::uint32_t port, Slice slice) {
                const V queueParts = lesser(serve(port, slice) * partsPerByte, static_cast<float>(maxParts));
                parts = lesser(parts + convert<IntOf<V>>(queueParts), maxParts);
            });
            updateFreePool(index, static_cast<float>(lesser(sumOfLanes(parts), maxParts)) / partsPerByte);
        }
    }

private:
    static constexpr std::uint32_t cellsPerRow = laneCount * (1 + Rule::usesMarks + Rule::usesDelay);
    static constexpr std::uint32_t markOffset = laneCount;
    static constexpr std::uint32_t delayOffset = cellsPerRow - laneCount;

    template <class Visit>
    static void forEachLane(IndexSpan span, const std::vector<Slice>& slices, const Visit& visit) {
        for (std::uint32_t slice = span.first; slice < span.last; ++slice) {
            for (std::uint32_t lane = 0; lane < laneCount; lane += widthOf<V>)
                visit(slice * laneCount + lane, slices[slice]);
        }
    }

    /// Calls `visit(hop, cell)` down the lanes of a port, or of a sender.
    template <class Visit>
    static void forEachRow(std::uint32_t index, Slice slice, const Visit& visit) {
        const std::size_t lane = widthOf<V> == laneCount ? 0 : index % laneCount;
        for (std::size_t row = slice.firstRow; row < slice.lastRow; ++row)
            visit(row * laneCount + lane, row * cellsPerRow + lane);
    }

    void updateFreePool(std::uint32_t index, float queuedBytes) {
        const float pool = state_.poolBytes[index];
        float headroomBytes = 0;
        if (queuedBytes > state_.minAlpha[index] * (pool - queuedBytes)) {
            for (const std::uint32_t port : layout_.ingressPorts[index])
                headroomBytes += ports_.headroomBytes[port];
        }
        state_.freePoolBytes[index] = within(pool - queuedBytes + headroomBytes, 0.F, pool);
    }

    void runSender(Rule& rule, std::uint32_t slot, Slice slice, std::vector<LastBytes>& exhausted) {
        Feedback<V> feedback;
        forEachRow(slot, slice, [&](std::size_t path, std::size_t) {
            const std::uint32_t* last = &layout_.lastCell[path];
            feedback.sentBytes += gather<V>(before_, &layout_.firstCell[path]);
            const V ackedBytes = gather<V>(before_, last);
            feedback.ackedBytes += ackedBytes;
            if constexpr (Rule::usesMarks)
                feedback.markedBytes += gather<V>(before_ + markOffset, last);
            if constexpr (Rule::usesDelay) {
                const V queuedByteUs = gather<V>(before_ + delayOffset, last);
                feedback.queuedByteUs += queuedByteUs;
                if (slice.lastRow - slice.firstRow > 1)
                    feedback.slowestPathUs = greater(feedback.slowestPathUs, meanDelayUs(queuedByteUs, ackedBytes));
            }
        });
        SenderState& senders = state_.senders;
        at<V>(senders.deliveredSum, slot) += feedback.ackedBytes;
        if (state_.returnPath.length > 0)
            holdBack(slot, feedback);

        V& budget = at<V>(senders.budget, slot);
        budget -= feedback.sentBytes;
        const V lastBytes = onlyIf(budget < leftoverBytes, feedback.sentBytes);
        if (any(lastBytes > 0.F)) [[unlikely]] {
            budget = lastBytes > 0.F ? V{} : budget;
            for (std::uint32_t lane = 0; lane < widthOf<V>; ++lane) {
                if (laneOf(lastBytes, lane) > 0)
                    exhausted.push_back({slot + lane, laneOf(lastBytes, lane)});
            }
        }
        const V started = within(static_cast<float>(state_.step + 1) - at<V>(senders.startStep, slot), 0.F, 1.F);
        const V rate = lesser(rule.update(slot, feedback), at<V>(senders.ceiling, slot));
        at<V>(senders.wanted, slot) = lesser(rate * started, budget);
    }

    void holdBack(std::uint32_t slot, Feedback<V>& feedback) {
        ReturnPath& path = state_.returnPath;
        const auto slotCount = static_cast<std::uint32_t>(layout_.slotCount());
        const auto placeOf = [&](std::uint32_t step) { return (step & (path.length - 1)) * slotCount + slot; };
        std::array<std::uint32_t, widthOf<V>> due{};
        for (std::uint32_t lane = 0; lane < widthOf<V>; ++lane)
            due[lane] = placeOf(state_.step - path.delaySteps[slot + lane]) + lane;
        const auto pass = [&](Floats& ring, V& signal) {
            at<V>(ring, placeOf(state_.step)) = signal;
            signal = gather<V>(ring.data(), due.data());
        };
        pass(path.signalRings[0], feedback.ackedBytes);
        pass(path.signalRings[1], feedback.markedBytes);
        pass(path.signalRings[2], feedback.queuedByteUs);
        pass(path.signalRings[3], feedback.slowestPathUs);
    }

    void grantPermit(std::uint32_t port, Slice slice) {
        const V capacity = at<V>(ports_.capacity, port);
        const V sent = at<V>(ports_.sent, port);
        const V freePool = gather<V>(state_.freePoolBytes.data(), &layout_.nextSwitch[port]);
        const V threshold = at<V>(ports_.alpha, port) * freePool;
        V& heldBound = at<V>(ports_.heldBound, port);
        heldBound += sent;
        // An ingress that would have room even if it had drained nothing need not be added up.
        if (widthOf<V> > 1 && !any((threshold - heldBound) * (permitGain / 2) < capacity + traceBytes)) {
            at<V>(ports_.permit, port) = capacity;
            at<V>(ports_.headroomBytes, port) = V{};
            return;
        }
        V held{};
        V drained{};
        forEachRow(port, slice, [&](std::size_t hop, std::size_t) {
            const std::uint32_t* next = &layout_.nextCell[hop];
            held += gather<V>(state_.front.data(), next) + gather<V>(state_.back.data(), next);
            drained += gather<V>(before_, next);
        });
        heldBound = held + sent;
        const V overshoot = at<V>(ports_.roundTripSteps, port) * greater(capacity - 2.F * drained, 0.F);
        const V permit = lesser(drained + (threshold + overshoot - heldBound + drained) * permitGain, capacity);
        at<V>(ports_.permit, port) = held > 0.F ? onlyIf(permit >= capacity * minPermitShare, permit) : capacity;
        at<V>(ports_.headroomBytes, port) = within(held - threshold, 0.F, overshoot);
    }

    void inject(std::uint32_t port, Slice slice) {
        const V permit = at<V>(ports_.permit, port);
        V& fairShare = at<V>(ports_.fairShare, port);
        V wanted{};
        V taken{};
        V senderCount{};
        forEachRow(port, slice, [&](std::size_t hop, std::size_t cell) {
            const V own = gather<V>(state_.senders.wanted.data(), &layout_.source[hop]);
            const V share = onlyIf(own > 0.F, at<V>(state_.pathShare, hop));
            at<V>(now_, cell) = own;
            wanted += own * share;
            taken += lesser(own, fairShare) * share;
            senderCount += share;
        });
        // The max-min level is followed from step to step, not solved for. It is never below an equal share.
        const V equalShare = permit / greater(senderCount, traceBytes);
        const V followed = greater(fairShare * lesser(permit / greater(taken, traceBytes), maxShareGrowth), equalShare);
        fairShare = wanted > permit ? lesser(followed, wanted * maxShareGrowth) : splat<V>(unlimitedShareBytes);
        taken = V{};
        forEachRow(port, slice, [&](std::size_t hop, std::size_t cell) {
            at<V>(now_, cell) = lesser(at<V>(now_, cell), fairShare) * at<V>(state_.pathShare, hop);
            taken += at<V>(now_, cell);
        });
        const V served = taken > permit ? permit / greater(taken, smallestDivisor) : splat<V>(1);
        forEachRow(port, slice, [&](std::size_t, std::size_t cell) { at<V>(now_, cell) *= served; });
        account(port, wanted, lesser(taken, permit));
    }

    /// Returns the queue that is left.
    V serve(std::uint32_t port, Slice slice) {
        V front{};
        V back{};
        forEachRow(port, slice, [&](std::size_t hop, std::size_t cell) {
            front += at<V>(state_.front, cell);
            const V batch = at<V>(state_.back, cell) + gather<V>(before_, &layout_.source[hop]);
            at<V>(state_.back, cell) = batch;
            back += batch;
        });
        const V queue = front + back;
        const V sent = lesser(queue, at<V>(ports_.permit, port));
        const V left = queue - sent;
        const auto turns = sent >= front;
        const V ratio = (turns ? sent - front : sent) / greater(turns ? back : front, smallestDivisor);
        const V servedShare = left > 0.F ? lesser(ratio, 1.F) : splat<V>(1);
        // Takes the port's share out of one fluid of one hop, and moves the back batch up if the front one is gone.
        const auto drain = [&](std::size_t cell, V inBack) {
            V& inFront = at<V>(state_.front, cell);
            const V batch = turns ? inBack : inFront;
            const V served = batch * servedShare;
            const V out = served + onlyIf(turns, inFront);
            inFront = batch - served;
            at<V>(state_.back, cell) = turns ? V{} : inBack;
            return out;
        };
        const V marking = markingProbability(left * at<V>(ports_.markingScale, port));
        const V waitUs = Rule::usesDelay ? expectedWaitUs(port, left) : V{};
        forEachRow(port, slice, [&](std::size_t hop, std::size_t cell) {
            const auto arrived = [&](std::uint32_t offset) {
                return gather<V>(before_ + offset, &layout_.source[hop]);
            };
            const auto carry = [&](std::uint32_t offset, V added) {
                return drain(cell + offset, at<V>(state_.back, cell + offset) + arrived(offset) + added);
            };
            const V out = at<V>(now_, cell) = drain(cell, at<V>(state_.back, cell));
            if constexpr (Rule::usesMarks) {
                const V marked = carry(markOffset, V{});
                at<V>(now_, cell + markOffset) = marked + (out - marked) * marking;
            }
            if constexpr (Rule::usesDelay)
                at<V>(now_, cell + delayOffset) = carry(delayOffset, arrived(0) * waitUs);
        });
        account(port, queue, sent);
        at<V>(ports_.queue, port) = left;
        at<V>(ports_.queueSum, port) += left;
        at<V>(ports_.peakQueue, port) = greater(at<V>(ports_.peakQueue, port), left);
        return left;
    }

    /// How long a real queue would keep what joins it now. The time spent in the batches swings widely about that.
    V expectedWaitUs(std::uint32_t port, V queue) {
        const V capacity = at<V>(ports_.capacity, port);
        V& withheld = at<V>(ports_.meanWithheld, port);
        withheld += (capacity - at<V>(ports_.permit, port) + traceBytes - withheld) * pauseSmoothing;
        return lesser(queue * state_.stepUs / greater(capacity - withheld, traceBytes), longestWaitUs);
    }

    V markingProbability(V queue) const {
        const V ramp = greater(queue - state_.kminBytes, 0.F) * state_.markingSlope;
        return queue > state_.kmaxBytes ? splat<V>(1) : ramp;
    }

    void account(std::uint32_t port, V waiting, V sent) {
        // A port with nothing to send still counts as paused if it is permitted nothing.
        const V wanted = lesser(greater(waiting, traceBytes), at<V>(ports_.capacity, port));
        at<V>(ports_.pausedSteps, port) +=
            greater(wanted - at<V>(ports_.permit, port), 0.F) / greater(wanted, traceBytes);
        at<V>(ports_.sent, port) = sent;
        at<V>(ports_.sentSum, port) += sent;
    }

    const Layout& layout_;
    State& state_;
    PortState& ports_;
    const float* before_;
    Floats& now_;
};

template <class V, class Rule>
struct PortableKernel {
    [[gnu::flatten]] static void decide(const Layout& layout, State& state, std::size_t task) {
        Stepper<V, Rule>(layout, state).decide(task);
    }
    [[gnu::flatten]] static void move(const Layout& layout, State& state, std::size_t task) {
        Stepper<V, Rule>(layout, state).move(task);
    }
};

#ifdef __x86_64__
template <class Rule>
struct Avx2Kernel {
    [[gnu::flatten, gnu::target("avx2")]] static void decide(const Layout& layout, State& state, std::size_t task) {
        Stepper<Float8, Rule>(layout, state).decide(task);
    }
    [[gnu::flatten, gnu::target("avx2")]] static void move(const Layout& layout, State& state, std::size_t task) {
        Stepper<Float8, Rule>(layout, state).move(task);
    }
};
#endif

template <class Kernel>
constexpr StepKernel halvesOf{&Kernel::decide, &Kernel::move};

} // namespace

StepKernel stepKernel(const Control& control, bool vectorised) {
    return std::visit(
        [&]<class Rule>(const Rule&) {
            if (!vectorised)
                return halvesOf<PortableKernel<float, Rule>>;
#ifdef __x86_64__
            if (__builtin_cpu_supports("avx2"))
                return halvesOf<Avx2Kernel<Rule>>;
#endif
            return halvesOf<PortableKernel<Float4, Rule>>;
        },
        control);
}

} // namespace closeup::fluid
