#pragma once

#include "core/engine/congestion/controls/dcqcn.h"
#include "core/engine/congestion/controls/hybrid.h"
#include "core/engine/congestion/fluid/layout.h"

namespace closeup::fluid {

using Control = std::variant<LineRate, Dcqcn, Swift, Hybrid>;

/// By port. Amounts are in bytes, and rates in bytes per step.
struct PortState {
    /// 0 while it is down or stormed.
    Floats capacity;
    /// Turns its queue into that of a reference port, for marking.
    Floats markingScale;
    Floats roundTripSteps;
    /// Of the ingress at the far end: its α, no less than what it holds, and what it holds outside the shared pool.
    Floats alpha, heldBound, headroomBytes;
    Floats permit, sent, queue;
    /// The recent mean of what pauses took off its capacity.
    Floats meanWithheld;
    /// At a NIC, the most that one sender gets.
    Floats fairShare;
    /// Since the last reading.
    Floats pausedSteps, sentSum, queueSum;
    Floats peakQueue;
};

/// By slot.
struct SenderState {
    /// The lower of its demand and its line rate.
    Floats ceiling;
    Floats startStep;
    /// What it may still send. For a large flow, the part of that which a float holds exactly.
    Floats budget;
    Floats wanted;
    /// Since the last reading.
    Floats deliveredSum;
};

/// Holds acknowledgements back where a round trip takes longer than a step for each hop.
struct ReturnPath {
    /// A power of two; 0 if no sender needs any.
    std::uint32_t length = 0;
    Words delaySteps;
    /// Bytes, marks, summed delays and worst delays, each by step and slot.
    std::array<Floats, 4> signalRings;
};

struct LastBytes {
    std::uint32_t slot = 0;
    float bytes = 0;
};

/// Everything that changes in a step, in the order that Layout gives it.
struct State {
    std::uint32_t step = 0;
    float stepUs = 0;
    float kminBytes = 0, kmaxBytes = 0, markingSlope = 0;

    /// By cell: what waits at each hop in the two batches, and what left it in the even and the odd steps.
    Floats front, back;
    std::array<Floats, 2> departed;
    /// By hop of a NIC: its path's share of the sender.
    Floats pathShare;
    PortState ports;
    SenderState senders;
    ReturnPath returnPath;
    /// By switch. The free pool has one more entry, vast, for endpoints.
    Floats poolBytes, freePoolBytes, minAlpha;
    Control control;
    /// By task: the senders that ran out of bytes in the previous step.
    std::vector<std::vector<LastBytes>> exhausted;
};

} // namespace closeup::fluid
