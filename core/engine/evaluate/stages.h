#pragma once

#include "core/engine/evaluate/stage_runner.h"
#include "core/engine/workload/shown_phase.h"
#include "core/model/fabric/failures.h"

namespace closeup {

// A stage is a struct of inputs and a runStage for it. The struct is the key by which an output is reused, and it is
// all that the stage is told of the scenario, so a stage cannot depend on anything that its key leaves out.

/// Compares contents, since different failures can come to the same state.
struct SharedState {
    std::shared_ptr<const FabricState> pointer;

    bool operator==(const SharedState& other) const { return pointer == other.pointer || *pointer == *other.pointer; }
};

struct ReachInputs {
    using Output = Reach;
    SharedState state;
    bool operator==(const ReachInputs&) const = default;
};

struct BisectionInputs {
    using Output = Bisection;
    SharedState state;
    bool operator==(const BisectionInputs&) const = default;
};

struct TrafficInputs {
    using Output = Traffic;
    FabricPtr fabric;
    std::uint64_t seed = 0;
    TrafficPlan plan;
    bool operator==(const TrafficInputs&) const = default;
};

struct RouterInputs {
    using Output = Router;
    RoutingSettings settings;
    std::uint64_t seed = 0;
    SharedState state;
    bool operator==(const RouterInputs&) const = default;
};

struct LayoutInputs {
    using Output = JobLayout;
    FabricPtr fabric;
    std::uint64_t seed = 0;
    std::vector<Job> jobs;
    Staged<TrafficInputs> background;
    PortUse portUse = PortUse::FlowForEach;
    bool operator==(const LayoutInputs&) const = default;
};

struct TimingInputs {
    using Output = JobsResult;
    Staged<LayoutInputs> layout;
    Staged<RouterInputs> router;
    /// See JobTimingOptions.
    bool explain = true;
    bool operator==(const TimingInputs&) const = default;
};

/// The flows that load the links: the traffic, and with jobs those of their shown phase too.
struct FlowsInputs {
    using Output = RoutedFlows;
    Staged<TrafficInputs> traffic;
    Staged<RouterInputs> router;
    /// Nothing if there are no jobs.
    Staged<TimingInputs> timing;
    ShownPhase phase = ShownPhase::Average;
    bool operator==(const FlowsInputs&) const = default;
};

struct LoadInputs {
    using Output = Solution;
    std::optional<double> instantUs;
    Staged<FlowsInputs> flows;
    bool findsOffered = true;
    bool operator==(const LoadInputs&) const = default;
};

struct DemandInputs {
    using Output = StatedDemand;
    Staged<LoadInputs> load;
    bool maySearch = true;
    bool operator==(const DemandInputs&) const = default;
};

struct TimelineInputs {
    using Output = Timeline;
    Staged<FlowsInputs> flows;
    bool operator==(const TimelineInputs&) const = default;
};

struct SimulationInputs {
    using Output = CongestionResult;
    Staged<FlowsInputs> flows;
    /// Timed events add to these and repair them, which the state alone could not tell.
    Failures failures;
    CongestionSettings settings;
    bool operator==(const SimulationInputs&) const = default;
};

std::shared_ptr<const Reach> runStage(const ReachInputs& inputs, StageRunner& runner);
std::shared_ptr<const Bisection> runStage(const BisectionInputs& inputs, StageRunner& runner);
std::shared_ptr<const Traffic> runStage(const TrafficInputs& inputs, StageRunner& runner);
std::shared_ptr<const Router> runStage(const RouterInputs& inputs, StageRunner& runner);
std::shared_ptr<const JobLayout> runStage(const LayoutInputs& inputs, StageRunner& runner);
std::shared_ptr<const JobsResult> runStage(const TimingInputs& inputs, StageRunner& runner);
std::shared_ptr<const RoutedFlows> runStage(const FlowsInputs& inputs, StageRunner& runner);
std::shared_ptr<const Solution> runStage(const LoadInputs& inputs, StageRunner& runner);
std::shared_ptr<const StatedDemand> runStage(const DemandInputs& inputs, StageRunner& runner);
std::shared_ptr<const Timeline> runStage(const TimelineInputs& inputs, StageRunner& runner);
std::shared_ptr<const CongestionResult> runStage(const SimulationInputs& inputs, StageRunner& runner);

} // namespace closeup
