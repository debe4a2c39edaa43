#pragma once

#include "core/congestion/settings.h"

/// What a link that is down for D seconds does to the RDMA connections across it. All that is in flight is lost, and a
/// sender tries again only when its timer runs out.
///
///     To = 4.096 µs * 2^NCCL_IB_TIMEOUT; for 0 it never runs out
///     the connection dies if D > NCCL_IB_RETRY_CNT * To
///     fixed timer:     stall = ceil(D / To) * To
///     adaptive timer:  starts short and doubles at each try, up to To; the stall ends with the first try after D
///
/// Left out: rerouting during the flap, and real NICs' timers, which may fire late.
namespace closeup {

struct Solution;

enum class FlapFate { Recovers, Dies, Hangs };
/// "recovers", "dies" or "hangs".
QString flapFateKey(FlapFate fate);

struct FlapOutcome {
    FlapFate fate = FlapFate::Recovers;
    /// Until traffic resumes or the error comes. Infinite for a hang.
    double stallS = 0;
};

/// Infinite for an exponent of 0.
double retransmissionTimeoutS(int exponent);
/// The longest flap after which a connection recovers.
double longestSurvivedS(const FlapSettings& settings);
FlapOutcome flapOutcome(const FlapSettings& settings, double lengthS);

/// The settings that survive `longestS` with the least stall: adaptive, every retry, and the shortest timeout that will
/// do. That is never below 14, NCCL's lowest default, since a long PFC pause would set off a shorter one.
FlapSettings recommendedFor(FlapSettings settings);

/// Flap lengths for a chart or a table: evenly spaced in their logarithm, from 1 ms to well past those of `settings`.
std::vector<double> flapLengthsS(const FlapSettings& settings, int pointsPerDecade);

struct FlowsHit {
    /// Indices of the listed flows that cross the link either way, rising.
    std::vector<std::size_t> listed;
    /// Aggregated flows included.
    double count = 0;
    /// The whole fair-share rate of the listed flows, as they stall on all their paths; plus the aggregated load.
    double gbps = 0;
};

FlowsHit flowsHitBy(const Solution& solution, LinkId link);

/// The outcome for `settings.lengthS`, and the recommendation, as sentences.
QString describeFlapOutcome(const FlapSettings& settings);
QString describeFlapAdvice(const FlapSettings& settings);
/// What the model assumes, as a sentence.
QString flapCaveat();

} // namespace closeup
