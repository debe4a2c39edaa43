#pragma once

#include "core/engine/congestion/fluid/completions.h"
#include "core/engine/congestion/fluid/model.h"
#include "core/engine/congestion/fluid/step.h"

#include <stop_token>

namespace closeup::fluid {

/// Sums are kept in floats for at most this many steps, and then moved into doubles.
constexpr std::uint32_t maxStepsPerRun = 64;

/// The simulated senders and the ports that they use: runs the step kernel, and does all that is too rare for it.
class Network {
public:
    Network(const Model& model, const std::vector<std::uint32_t>& senders, bool shortcuts, Outcomes& outcomes);

    /// Sets capacities and routes for the steps to come. `takenGbps`, by tracked arc, is not there for its senders.
    void configure(std::size_t phase, const std::vector<Stall>& stalls, const std::vector<double>& takenGbps);
    /// Runs up to `endStep`, at most maxStepsPerRun away, and adds what happened to `reading`.
    void runUntil(std::uint32_t endStep, Reading& reading, const std::stop_token& stop);
    double peakQueueBytes(ArcId arc) const;

private:
    /// Returns whether any sender has something to send before `endStep`.
    bool refillBudgets(std::uint32_t endStep);
    void step();
    void runHalf(StepKernel::Half half);
    void dropQueue(std::uint32_t port);
    void sendAgain(std::uint32_t slot, float bytes);
    void collect(Reading& reading);
    ArcId causeOfPause(std::uint32_t port);

    const Model& model_;
    Outcomes& outcomes_;
    Layout layout_;
    State state_;
    StepKernel kernel_;
    Completions completions_;
    /// By slot: what it has to send beyond its budget.
    std::vector<double> reserveBytes_;
    std::vector<bool> portDrops_;
    std::vector<std::uint32_t> droppingPorts_;
    /// By port; all 0 between calls of causeOfPause.
    std::vector<float> blameBytes_;
    /// The phase in force, and the one in which the last step's bytes were sent.
    std::size_t phase_ = 0;
    std::size_t lastStepPhase_ = 0;
    bool empty_ = true;
};

} // namespace closeup::fluid
