#pragma once

#include "core/model/scenario/congestion_settings.h"

/// What a link that is down for D seconds does to the RDMA connections across it. All that is in flight is lost, and a
/// sender tries again only when its timer runs out.
///
///     To = 4.096 µs * 2^NCCL_IB_TIMEOUT; for 0 it never runs out
///     the connection dies if D > NCCL_IB_RETRY_CNT * To
///     fixed timer:     stall = ceil(D / To) * To
///     adaptive timer:  starts short and doubles at each try, up to To; the stall ends with the first try after D
///
/// Where the switches have a way round the link, D is at most the time that they take to reroute. Left out: real NICs'
/// timers, which may fire late, and the congestion on the way round.
namespace closeup {

class FabricState;
struct JobsResult;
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
/// The longest outage after which a connection recovers.
double longestSurvivedS(const FlapSettings& settings);

/// Whether a link joins two switches that are also joined through other live links and switches.
bool canRouteRound(const FabricState& state, LinkId link);

/// A flap, with what the fabric can do about it.
struct Flap {
    FlapSettings settings;
    bool hasDetour = false;

    /// For a flap of any length.
    FlapOutcome outcome(double lengthS) const;
    FlapOutcome outcome() const { return outcome(settings.lengthS); }
    bool isRoutedRound() const { return hasDetour && settings.rerouteS < settings.lengthS; }
    Flap recommended() const;
};

Flap flapOn(const FabricState& state, const FlapSettings& settings);

/// Adaptive retransmission, every retry, and a timeout that survives `longestS` on a link with no way round. The
/// timeout is raised as little as will do, and never lowered: under adaptive retransmission a shorter one saves little,
/// and each step down halves the time survived. Nor is it below 14, NCCL's lowest default, which outlasts a long PFC
/// pause.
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
/// The running jobs that send across the link in any phase, as rising indices.
std::vector<std::size_t> jobsHitBy(const JobsResult& jobs, LinkId link);

} // namespace closeup
