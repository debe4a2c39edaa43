#pragma once

#include "core/engine/congestion/note.h"
#include "core/model/scenario/congestion_settings.h"

#include <functional>

namespace closeup {

struct CongestionFrame;
struct PauseTree;
struct SimulationInput;

/// What became of one sender: a flow, or one of its queue pairs.
struct SimulatedFlow {
    /// The row of the routed traffic that it stands for.
    std::size_t row = 0;
    /// The mean over the second half of the simulation, or over its own lifetime for a flow given in bytes.
    double gbps = 0;
    /// For a flow given in bytes, the time from its start until it is acknowledged, if that is within the simulation.
    std::optional<double> completionUs;
    /// Dropped at a failed link or by a watchdog.
    double lostBytes = 0;
    /// The mean round trip, queueing included, while it ran.
    double rttUs = 0;
};

/// The outcome of the fluid simulation: a model's estimate, never a measurement. "Settled" figures cover the second
/// half of the run; in a partial result that has not got there yet, they cover all there is.
struct CongestionResult {
    CongestionControl control = CongestionControl::None;
    double durationUs = 0;
    double simulatedUs = 0;

    /// The share of the time for which an arc's `from` was paused by its `to`.
    IdVector<ArcId, double> pausedFraction;
    IdVector<ArcId, double> settledPausedFraction;
    IdVector<ArcId, double> settledGbps;
    /// The egress queue at the arc's `from`.
    IdVector<ArcId, double> settledQueueBytes;
    IdVector<ArcId, double> peakQueueBytes;
    /// By rising row. Rows that stay on NVLink or were left out of a sample are absent.
    std::vector<SimulatedFlow> flows;

    /// Cables that were paused in either direction at any time; and in the second half.
    std::size_t pausedLinks = 0;
    std::size_t settledPausedLinks = 0;
    /// Flows held back by pauses that others caused; 0 until the result is complete.
    double victimFlows = 0;
    /// Summed over link directions.
    double pausedUs = 0;
    /// Into all endpoints, over the second half; over the whole of their activity if all flows are given in bytes.
    double deliveredGbps = 0;
    double largestQueueBytes = 0;
    /// Round trips, queueing included, over all flows and the whole run.
    double meanRttUs = 0;
    double tailRttUs = 0; ///< The 99th percentile.

    /// A few paths stand for a sprayed flow, or a sample for the traffic. The notes say which.
    bool approximate = false;
    SimulationNotes notes;
    /// Arcs whose buffers wait on each other in a ring, which PFC can deadlock; empty if the routes make none.
    std::vector<ArcId> bufferCycle;

    /// What was simulated (input.h), and how it went over time, in bounded memory (history.h).
    std::shared_ptr<const SimulationInput> input;
    std::vector<std::shared_ptr<const CongestionFrame>> frames;
    /// Null until the result is complete; see pause_trees.h.
    std::shared_ptr<const std::vector<PauseTree>> pauseTrees;

    bool isComplete() const { return simulatedUs >= durationUs; }
    double progress() const { return isComplete() ? 1 : simulatedUs / durationUs; }
    /// Null for a row that was not simulated.
    const SimulatedFlow* flowOfRow(std::size_t row) const;
};

using CongestionResultPtr = std::shared_ptr<const CongestionResult>;

/// Is handed partial results on the simulating thread: the first at once, then a few times a second.
using CongestionObserver = std::function<void(const CongestionResultPtr&)>;

} // namespace closeup
