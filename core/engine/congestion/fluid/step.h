#pragma once

#include "core/engine/congestion/fluid/state.h"

/// One step of the fluid model. Each path has a backlog b at each hop, and what leaves a hop in one step joins the
/// next hop in the next step.
///
/// Egress. A port with queue q = sum of b sends min(q, permit). The queue is two batches: bytes join the back one, and
/// leave the front one, each path in proportion to its part of it. When the front is gone, the back takes its place.
/// That is first in, first out to within one batch. A single well-mixed queue would let new bytes and their marks
/// overtake old ones, and would end the bursts of a large incast too early.
/// A NIC has no queue: it shares its permit max-min among what its senders want.
///
/// PFC. Backlog is charged to the ingress port by which it came. That port, holding h and having drained d in the last
/// step, permits its neighbour of capacity C
///     permit = clamp(d + gain * (alpha * free pool + overshoot - h), 0, C),   overshoot = RTT * max(C - 2 d, 0),
/// where h includes what is still on the wire beyond d. A real port rises RTT (C - d) above its threshold before a
/// pause takes effect and falls RTT d below it before a resume does; what is above lies in headroom, not in the pool.
/// The neighbour's paused fraction is the share of what it could
/// have sent and was not permitted to.
///
/// Signals. ECN marks and queueing delay travel with the bytes as further fluids. An egress marks the share
/// p(q) of what it sends: 0 up to Kmin, rising to Pmax at Kmax, and 1 beyond. It adds q / its rate to the delay of
/// what joins its queue.
///
/// Left out: packets and their order in a queue, pause frames and quanta, acknowledgements' own bandwidth, priorities,
/// and the limit that NVLink puts on a relayed flow.
namespace closeup::fluid {

/// The two halves of a step. Every task must finish one before any begins the other.
struct StepKernel {
    using Half = void (*)(const Layout& layout, State& state, std::size_t task);

    /// Senders and ingress ports decide, from the step before, what may be sent.
    Half decide;
    /// The bytes move.
    Half move;
};

/// With `vectorised`, the widest that this processor runs. All kernels give the same bits.
StepKernel stepKernel(const Control& control, bool vectorised);

} // namespace closeup::fluid
