#include "core/engine/evaluate/evaluate.h"

#include "core/engine/evaluate/stages.h"
#include "core/engine/workload/split_nics.h"
#include "core/model/base/cancel.h"
#include "core/model/scenario/scenario.h"

namespace closeup {
namespace {

/// Hands each stage its part of the scenario, and publishes the result as it grows.
class Evaluation {
public:
    Evaluation(const Scenario& scenario, const EvaluateOptions& options)
        : scenario_(scenario), options_(options), runner_(options.earlier, options.stop, simulationObserver()) {
        result_.scenario = std::make_shared<Scenario>(scenario);
    }

    ResultPtr run() {
        const SharedState state = applyState();
        const Staged<FlowsInputs> flows = solveLoad(state);
        const BisectionInputs bisection{state};
        const TimelineInputs timeline{flows};
        SimulationInputs simulation{flows, scenario_.failures, scenario_.congestion};
        simulation.settings.flap = {}; // It has no part in the simulation.

        // Done before the load is published, so that what an edit leaves alone never looks out of date.
        const Stages& wanted = options_.stages;
        Stages& pending = result_.pending;
        if (wanted.bisection)
            takeOver(bisection, result_.bisection, pending.bisection);
        if (wanted.completion && result_.solution->routes->traffic->hasByteFlows())
            takeOver(timeline, result_.timeline, pending.completion);
        if (wanted.simulation && scenario_.congestion.enabled)
            takeOver(simulation, result_.congestion, pending.simulation);
        publish();

        finish(bisection, result_.bisection, pending.bisection);
        finish(timeline, result_.timeline, pending.completion);
        finish(simulation, result_.congestion, pending.simulation);
        return published_;
    }

private:
    SharedState applyState() {
        const Staged<ReachInputs> reach = runner_.get(
            ReachInputs{{std::make_shared<FabricState>(applyFailures(scenario_.fabric, scenario_.failures))}});
        // An earlier result's state, if that is equal.
        result_.state = reach.inputs().state.pointer;
        result_.reach = reach.output();
        return reach.inputs().state;
    }

    Staged<FlowsInputs> solveLoad(const SharedState& state) {
        const Workload& workload = scenario_.workload;
        const auto traffic = runner_.get(TrafficInputs{scenario_.fabric, scenario_.seed, scenario_.traffic});
        const auto router = runner_.get(RouterInputs{scenario_.routing, hashSeedOf(scenario_), state});
        Staged<TimingInputs> timing;
        if (!workload.jobs.empty()) {
            const auto layout = runner_.get(LayoutInputs{scenario_.fabric, scenario_.seed, workload.jobs, traffic,
                                                         portUseOf(*scenario_.fabric, scenario_.routing)});
            timing = runner_.get(TimingInputs{layout, router, options_.explainJobs});
        }
        result_.jobs = timing.output();
        Staged<FlowsInputs> flows = runner_.get(FlowsInputs{traffic, router, timing, workload.phase});
        const auto load = runner_.get(LoadInputs{scenario_.instantUs, flows, options_.findsOffered});
        result_.solution = load.output();
        result_.demand = runner_.get(DemandInputs{load, options_.explainJobs}).output();
        if (result_.solution->timeline)
            runner_.keep<TimelineInputs>({{flows}, result_.solution->timeline});
        return flows;
    }

    template <class Inputs>
    void takeOver(const Inputs& inputs, typename Staged<Inputs>::OutputPtr& output, bool& isPending) {
        output = runner_.find(inputs).output();
        isPending = !output;
    }

    template <class Inputs>
    void finish(const Inputs& inputs, typename Staged<Inputs>::OutputPtr& output, bool& isPending) {
        if (!isPending)
            return;
        output = runner_.get(inputs).output();
        isPending = false;
        publish();
    }

    CongestionObserver simulationObserver() {
        if (!options_.observer)
            return {};
        return [this](const CongestionResultPtr& partial) {
            result_.congestion = partial;
            publish();
        };
    }

    void publish() {
        throwIfCancelled(options_.stop);
        result_.stageOutputs = runner_.kept();
        published_ = std::make_shared<Result>(result_);
        if (options_.observer)
            options_.observer(published_);
    }

    const Scenario& scenario_;
    const EvaluateOptions& options_;
    StageRunner runner_;
    Result result_;
    ResultPtr published_;
};

} // namespace

ResultPtr evaluate(const Scenario& scenario, const EvaluateOptions& options) {
    return Evaluation(scenario, options).run();
}

ResultPair evaluatePair(const Scenario& scenario, EvaluateOptions options) {
    const ResultPtr result = evaluate(scenario, options);
    const Scenario twin = healthyTwin(scenario);
    if (twin == scenario)
        return {result, result};
    options.earlier.push_back(result);
    options.observer = {};
    return {result, evaluate(twin, options)};
}

} // namespace closeup
