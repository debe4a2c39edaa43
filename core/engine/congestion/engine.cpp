#include "core/engine/congestion/engine.h"

#include "core/engine/congestion/fluid/network.h"
#include "core/engine/congestion/fluid/quiet.h"
#include "core/engine/congestion/fluid/recorder.h"
#include "core/engine/congestion/input.h"
#include "core/engine/congestion/pause_trees.h"
#include "core/model/base/cancel.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <set>

namespace closeup {
namespace {

using namespace fluid;

constexpr std::chrono::milliseconds reportingInterval(200);

using Successors = IdVector<ArcId, std::vector<ArcId>>;

Successors successorsInPhase(const SimulationInput& input, std::size_t phase) {
    Successors successors(input.fabric().arcCount());
    for (const Sender& sender : input.senders) {
        for (const SenderPath& path : sender.paths) {
            // The links of NICs lie on no ring, since endpoints never relay.
            for (std::size_t hop = 1; path.isUsedIn(phase) && hop + 2 < path.arcs.size(); ++hop)
                successors[path.arcs[hop]].push_back(path.arcs[hop + 1]);
        }
    }
    return successors;
}

/// A depth-first search, which uses up the lists.
std::vector<ArcId> cycleAmong(Successors successors) {
    IdVector<ArcId, std::uint8_t> onTrail(successors.size());
    for (const ArcId start : successors.ids()) {
        for (std::vector<ArcId> trail(successors[start].empty() ? 0 : 1, start); !trail.empty();) {
            std::vector<ArcId>& untried = successors[trail.back()];
            onTrail[trail.back()] = untried.empty() ? 0 : 1;
            if (untried.empty()) {
                trail.pop_back();
                continue;
            }
            const ArcId next = untried.back();
            untried.pop_back();
            if (onTrail[next] != 0)
                return {std::ranges::find(trail, next), trail.end()};
            trail.push_back(next);
        }
    }
    return {};
}

/// A ring of arcs in which some path leads from each into the next, all in one phase; empty if there is none.
/// Once the buffers of such a ring fill, each waits for the next and PFC never lets go. Paths that go up a Clos fabric
/// and then down cannot make one; detours round failures can.
std::vector<ArcId> findBufferCycle(const SimulationInput& input) {
    for (std::size_t phase = 0; phase < input.phases.size(); ++phase) {
        if (std::vector<ArcId> cycle = cycleAmong(successorsInPhase(input, phase)); !cycle.empty())
            return cycle;
    }
    return {};
}

/// One simulation from start to end: cuts its time into frames, and changes the network at each event.
class Simulation {
public:
    Simulation(std::shared_ptr<const SimulationInput> input, const Model& model, QuietSenders& quiet,
               const std::vector<ArcId>& bufferCycle, const EngineOptions& options)
        : input_(std::move(input)), options_(options), model_(model),
          outcomes_{std::vector(input_->senders.size(), unlimited), std::vector(input_->senders.size(), 0.0)},
          quiet_(quiet), network_(model_, quiet_.simulated(), options.shortcuts, outcomes_),
          recorder_(model_, outcomes_, quiet_.steady()), stalls_(stallsOfStorms(model_)), bufferCycle_(bufferCycle) {
        quiet_.addFinishTimes(outcomes_);
        for (const SimulationPhase& phase : input_->phases)
            changeSteps_.insert(model_.stepAt(phase.startUs));
        for (const Stall& stall : stalls_)
            changeSteps_.insert({stall.firstStep, stall.endStep});
        changeSteps_.insert(model_.stepCount);
    }

    /// Null if it disturbs a sender that was taken to be quiet, which the next run then simulates.
    CongestionResultPtr run() {
        // An even number of frames has a boundary where the second half begins.
        const std::uint64_t frameCount = std::min<std::uint64_t>(
            frameCountFor(model_.trackedArcs->size(), input_->senders.size()) / 2 * 2, model_.stepCount);
        Reading reading(model_);
        std::chrono::steady_clock::time_point nextReport;
        for (std::uint64_t frame = 1; frame <= frameCount; ++frame) {
            reading.restart(model_.timeUs(step_));
            runUntil(static_cast<std::uint32_t>(frame * model_.stepCount / frameCount), reading);
            if (quiet_.noteDisturbed(reading)) {
                lookAhead(reading);
                quiet_.widen(step_);
                return nullptr;
            }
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
    /// Pauses spread, so a run that is lost goes on for a while, to find more of what they reach.
    void lookAhead(Reading& reading) {
        constexpr std::uint32_t leastShare = 3;
        runUntil(std::min(model_.stepCount, 3 * step_ + model_.stepCount / leastShare), reading);
        quiet_.noteDisturbed(reading);
    }

    void runUntil(std::uint32_t endStep, Reading& reading) {
        while (step_ < endStep) {
            throwIfCancelled(options_.stop);
            if (changeSteps_.contains(step_))
                applyChanges();
            const std::uint32_t next = std::min({endStep, step_ + maxStepsPerRun, *changeSteps_.upper_bound(step_)});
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
        network_.configure(phase_, stalls_, quiet_.takenGbps());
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
        result->approximate = !input_->approximations.empty();
        result->bufferCycle = bufferCycle_;
        result->notes = notesOn(*result);
        return result;
    }

    SimulationNotes notesOn(const CongestionResult& result) const {
        SimulationNotes notes = input_->approximations;
        double cramped = 0;
        for (const NodeId node : model_.fabric.switches())
            cramped += model_.lacksHeadroom(node) ? 1 : 0;
        if (cramped > 0)
            notes.push_back({SimulationNote::Code::NoHeadroom, cramped});
        if (const double bufferBytes = model_.settings.parameters.bufferBytes; result.largestQueueBytes > bufferBytes)
            notes.push_back({SimulationNote::Code::QueuePastBuffer, bufferBytes});
        double unfinished = 0;
        double lostBytes = 0;
        for (std::size_t index = 0; index < result.flows.size(); ++index) {
            const Sender& sender = input_->senders[index];
            const bool owesBytes = sender.flow.bytes != unlimited && !sender.paths.empty();
            unfinished += owesBytes && !result.flows[index].completionUs ? 1 : 0;
            lostBytes += result.flows[index].lostBytes;
        }
        if (lostBytes > 0)
            notes.push_back({SimulationNote::Code::LostBytes, lostBytes});
        if (unfinished > 0 && result.isComplete())
            notes.push_back({SimulationNote::Code::UnfinishedFlows, unfinished});
        return notes;
    }

    std::shared_ptr<const SimulationInput> input_;
    const EngineOptions& options_;
    const Model& model_;
    Outcomes outcomes_;
    QuietSenders& quiet_;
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
    const auto shared = std::make_shared<const SimulationInput>(std::move(input));
    const Model model(*shared, settings);
    const std::vector<ArcId> bufferCycle = findBufferCycle(*shared);
    QuietSenders quiet(model, options.shortcuts);
    CongestionResultPtr result;
    while (!result)
        result = Simulation(shared, model, quiet, bufferCycle, options).run();
    return result;
}

} // namespace closeup
