#pragma once

#include <any>
#include <memory>
#include <vector>

namespace closeup {

class Fabric;
class FabricState;
class StatedDemand;
struct Bisection;
struct CongestionResult;
struct Draws;
struct JobsResult;
struct Reach;
struct Scenario;
struct Solution;
struct Timeline;

/// The slower stages of an evaluation, which follow the load in this order.
struct Stages {
    bool bisection = true;
    bool completion = true;
    bool simulation = true;

    bool any() const { return bisection || completion || simulation; }
    bool operator==(const Stages&) const = default;
};

constexpr Stages loadOnly{.bisection = false, .completion = false, .simulation = false};

/// What a scenario comes to. It is immutable: each stage of an evaluation makes a new Result that shares the earlier
/// stages, so a stage has changed exactly if its pointer has.
struct Result {
    // These five are never null.
    std::shared_ptr<const Scenario> scenario;
    std::shared_ptr<const FabricState> state;
    std::shared_ptr<const Reach> reach;
    /// Rates and loads; through it, the routes, the router and the traffic.
    std::shared_ptr<const Solution> solution;
    std::shared_ptr<const StatedDemand> demand;

    /// Null if the scenario has no jobs. It comes with the load, whose flows end with those of the jobs' shown phase.
    std::shared_ptr<const JobsResult> jobs;

    // These are null while pending, or if they were not asked for.
    std::shared_ptr<const Bisection> bisection;
    /// Also null if no flow is given in bytes.
    std::shared_ptr<const Timeline> timeline;
    /// Also null if the scenario asks for no simulation. While that stage is pending this may be a partial result.
    std::shared_ptr<const CongestionResult> congestion;

    /// The figures of all the hash draws, where the rest is of the shown one. Null unless `attachDraws` has added them.
    std::shared_ptr<const Draws> draws;

    /// The stages that are still to come.
    Stages pending = loadOnly;
    /// Each finished stage with its inputs, for later evaluations to reuse; see stage_runner.h.
    std::vector<std::any> stageOutputs;

    const Fabric& fabric() const;
};

using ResultPtr = std::shared_ptr<const Result>;

} // namespace closeup
