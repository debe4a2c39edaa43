#include "core/congestion/engine.h"

#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/congestion/deadlock.h"
#include "core/congestion/fluid/network.h"
#include "core/congestion/fluid/quiet.h"
#include "core/congestion/fluid/recorder.h"
#include "core/congestion/pause_trees.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <set>

namespace closeup {
namespace {

using namespace fluid;

constexpr std::chrono::milliseconds reportingInterval(200);

/// One simulation from start to end: cuts its time into frames, and changes the network at each event.
class Simulation {
public:
    Simulation(std::shared_ptr<const SimulationInput> input, const CongestionSettings& settings,
               const EngineOptions& options)
        : input_(std::move(input)), options_(options), model_(*input_, settings),
          outcomes_{std::vector(input_->senders.size(), unlimited), std::vector(input_->senders.size(), 0.0)},
          quiet_(model_, options.shortcuts), network_(model_, quiet_.simulated(), options.shortcuts, outcomes_),
          recorder_(model_, outcomes_), stalls_(stallsOfStorms(model_)), bufferCycle_(findBufferCycle(*input_)) {
        quiet_.addFinishTimes(outcomes_);
        for (const SimulationPhase& phase : input_->phases)
            changeSteps_.insert(model_.stepAt(phase.startUs));
        for (const Stall& stall : stalls_)
            changeSteps_.insert({stall.firstStep, stall.endStep});
        changeSteps_.insert(model_.stepCount);
    }

    CongestionResultPtr run() {
        // An even number of frames has a boundary where the second half begins.
        const std::uint64_t frameCount = std::min<std::uint64_t>(
            frameCountFor(model_.trackedArcs->size(), input_->senders.size()) / 2 * 2, model_.stepCount);
        Reading reading(model_);
        std::chrono::steady_clock::time_point nextReport;
        for (std::uint64_t frame = 1; frame <= frameCount; ++frame) {
            reading.restart(model_.timeUs(step_));
            runUntil(static_cast<std::uint32_t>(frame * model_.stepCount / frameCount), reading);
            recorder_.addFrame(reading, phase_);
            if (options_.observer && frame < frameCount && std::chrono::steady_clock::now() >= nextReport) {
                options_.observer(result());
                nextReport = std::chrono::steady_clock::now() + reportingInterval;
            }
        }
        const std::shared_ptr<CongestionResult> whole = result();
        whole->pauseTrees = std::make_shared<std::vector<PauseTree>>(findPauseTrees(*whole, options_.stop));
        for (const PauseTree& tree : *whole->pauseTrees) {
            for (const TreeFlow& victim : tree.victims)
                whole->victimFlows += input_->senders[victim.flow].standsFor;
        }
        whole->victimFlows = std::round(whole->victimFlows);
        return whole;
    }

private:
    void runUntil(std::uint32_t endStep, Reading& reading) {
        while (step_ < endStep) {
            throwIfCancelled(options_.stop);
            if (changeSteps_.contains(step_))
                applyChanges();
            const std::uint32_t next = std::min({endStep, step_ + mostStepsPerRun, *changeSteps_.upper_bound(step_)});
            network_.runUntil(next, reading, options_.stop);
            for (const Stall& stall : stalls_) {
                if (stall.covers(step_) && !stall.dropping)
                    reading.pausedUs[model_.trackOfArc[stall.arc]] += (next - step_) * model_.stepUs;
            }
            step_ = next;
        }
        reading.toUs = model_.timeUs(step_);
        quiet_.addTo(reading, reading.fromUs, reading.toUs);
    }

    void applyChanges() {
        while (phase_ + 1 < input_->phases.size() && model_.stepAt(input_->phases[phase_ + 1].startUs) <= step_)
            ++phase_;
        network_.configure(phase_, stalls_);
    }

    std::shared_ptr<CongestionResult> result() const {
        auto result = std::make_shared<CongestionResult>();
        result->control = model_.settings.control;
        result->durationUs = model_.timeUs(model_.stepCount);
        result->input = input_;
        recorder_.describe(*result);
        result->peakQueueBytes.assign(model_.fabric.arcCount(), 0);
        for (const ArcId arc : *model_.trackedArcs) {
            result->peakQueueBytes[arc] = network_.peakQueueBytes(arc);
            result->largestQueueBytes = std::max(result->largestQueueBytes, result->peakQueueBytes[arc]);
        }
        result->approximate = !input_->approximations.isEmpty();
        result->bufferCycle = bufferCycle_;
        result->notes = notesOn(*result);
        return result;
    }

    QStringList notesOn(const CongestionResult& result) const {
        QStringList notes;
        if (!bufferCycle_.empty())
            notes << describeBufferCycle(model_.fabric, bufferCycle_);
        notes << input_->approximations;
        double cramped = 0;
        for (const NodeId node : model_.fabric.switches())
            cramped += model_.lacksHeadroom(node) ? 1 : 0;
        if (cramped > 0) {
            notes << Text::tr("The buffer is too small for the PFC headroom of %1. The simulation loses nothing there; "
                              "a real switch would drop packets.")
                         .arg(formatCount(cramped, Text::tr("%1 switch"), Text::tr("%1 switches")));
        }
        if (result.largestQueueBytes > model_.settings.parameters.bufferBytes)
            notes << Text::tr("The peak queue passes the buffer of %1, since a pause takes two steps of the simulation "
                              "to act. "
                              "Read it as a full buffer.")
                         .arg(formatBytes(model_.settings.parameters.bufferBytes));
        double unfinished = 0;
        double lostBytes = 0;
        for (std::size_t index = 0; index < result.flows.size(); ++index) {
            const Sender& sender = input_->senders[index];
            const bool owesBytes = sender.flow.bytes != unlimited && !sender.paths.empty();
            unfinished += owesBytes && !result.flows[index].completionUs ? 1 : 0;
            lostBytes += result.flows[index].lostBytes;
        }
        if (lostBytes > 0)
            notes << Text::tr("Failed links and watchdogs dropped %1.").arg(formatBytes(lostBytes));
        if (unfinished > 0 && result.isComplete()) {
            notes << Text::tr("%1 did not finish within the simulated %2; the simulated rate is the mean until then.")
                         .arg(formatCount(unfinished, Text::tr("%1 flow"), Text::tr("%1 flows")),
                              formatDuration(result.durationUs * 1e-6));
        }
        return notes;
    }

    std::shared_ptr<const SimulationInput> input_;
    const EngineOptions& options_;
    Model model_;
    Outcomes outcomes_;
    QuietSenders quiet_;
    Network network_;
    Recorder recorder_;
    std::vector<Stall> stalls_;
    std::vector<ArcId> bufferCycle_;
    std::set<std::uint32_t> changeSteps_;
    std::uint32_t step_ = 0;
    std::size_t phase_ = 0;
};

} // namespace

CongestionResultPtr runFluidSimulation(SimulationInput input, const CongestionSettings& settings,
                                       const EngineOptions& options) {
    validate(settings);
    return Simulation(std::make_shared<const SimulationInput>(std::move(input)), settings, options).run();
}

} // namespace closeup
