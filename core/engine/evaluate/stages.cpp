#include "core/engine/evaluate/stages.h"

#include "core/engine/bisection/bisection.h"
#include "core/engine/congestion/simulate.h"
#include "core/engine/evaluate/reach.h"
#include "core/engine/solver/demand.h"

namespace closeup {
namespace {

std::shared_ptr<const Bisection> healthyBisectionOf(const FabricPtr& fabric, StageRunner& runner) {
    return runner.get(BisectionInputs{{std::make_shared<FabricState>(fabric)}}).output();
}

bool differOnlyInState(RouterInputs left, const RouterInputs& right) {
    left.state = right.state;
    return left == right;
}

bool hasNothingMoreDown(const FabricState& state, const FabricState& other) {
    const auto keepsAlive = [&](auto ids) {
        for (const auto id : ids) {
            if (other.isAlive(id) && !state.isAlive(id))
                return false;
        }
        return true;
    };
    return keepsAlive(state.fabric().nodes()) && keepsAlive(state.fabric().arcs());
}

} // namespace

std::shared_ptr<const Reach> runStage(const ReachInputs& inputs, StageRunner& /*runner*/) {
    return std::make_shared<Reach>(findReach(*inputs.state.pointer));
}

std::shared_ptr<const Bisection> runStage(const BisectionInputs& inputs, StageRunner& runner) {
    const FabricState& state = *inputs.state.pointer;
    const auto healthy = state.isHealthy() ? nullptr : healthyBisectionOf(state.sharedFabric(), runner);
    return std::make_shared<Bisection>(findBisection(state, runner.stop(), healthy.get()));
}

std::shared_ptr<const Traffic> runStage(const TrafficInputs& inputs, StageRunner& runner) {
    const auto healthyHalves = [&] {
        const auto healthy = healthyBisectionOf(inputs.fabric, runner);
        std::array<std::vector<NodeId>, 2> halves;
        for (const NodeId endpoint : inputs.fabric->endpoints())
            halves[healthy->half[endpoint] == Half::A ? 0 : 1].push_back(endpoint);
        return halves;
    };
    return std::make_shared<Traffic>(expandTraffic(*inputs.fabric, inputs.plan, inputs.seed, healthyHalves));
}

std::shared_ptr<const Router> runStage(const RouterInputs& inputs, StageRunner& /*runner*/) {
    return std::make_shared<Router>(*inputs.state.pointer, inputs.settings, inputs.seed);
}

std::shared_ptr<const JobLayout> runStage(const LayoutInputs& inputs, StageRunner& /*runner*/) {
    return layOutJobs(*inputs.fabric, inputs.jobs, inputs.background.output(), inputs.seed, inputs.portUse);
}

std::shared_ptr<const JobsResult> runStage(const TimingInputs& inputs, StageRunner& runner) {
    const auto onOtherState = runner.findEarlier<TimingInputs>([&](const TimingInputs& other) {
        return other.layout == inputs.layout && differOnlyInState(other.router.inputs(), inputs.router.inputs()) &&
               (other.explain || !inputs.explain);
    });
    return timeJobs(inputs.layout.output(), inputs.router.output(),
                    {.earlier = onOtherState.output(), .explain = inputs.explain, .stop = runner.stop()});
}

std::shared_ptr<const RoutedFlows> runStage(const FlowsInputs& inputs, StageRunner& runner) {
    if (inputs.timing)
        return std::make_shared<RoutedFlows>(flowsOfShownPhase(*inputs.timing.output(), inputs.phase, runner.stop()));
    const RouterPtr& router = inputs.router.output();
    const auto lessDamaged = runner.findEarlier<FlowsInputs>([&](const FlowsInputs& other) {
        return !other.timing && other.traffic == inputs.traffic &&
               differOnlyInState(other.router.inputs(), inputs.router.inputs()) &&
               hasNothingMoreDown(other.router.output()->state(), router->state());
    });
    const Routes* before = lessDamaged ? lessDamaged.output()->routes.get() : nullptr;
    return std::make_shared<RoutedFlows>(
        RoutedFlows{routeTraffic(router, inputs.traffic.output(), runner.stop(), before)});
}

std::shared_ptr<const Solution> runStage(const LoadInputs& inputs, StageRunner& runner) {
    const RoutedFlows& flows = *inputs.flows.output();
    SolveOptions options = flows.limits;
    options.instantUs = inputs.instantUs;
    options.findsOffered = inputs.findsOffered;
    options.timeline = runner.find(TimelineInputs{inputs.flows}).output();
    return std::make_shared<Solution>(solveRates(flows.routes, options, runner.stop()));
}

std::shared_ptr<const StatedDemand> runStage(const DemandInputs& inputs, StageRunner& runner) {
    const Staged<FlowsInputs>& flows = inputs.load.inputs().flows;
    return std::make_shared<StatedDemand>(inputs.load.output(), *flows.inputs().traffic.output(),
                                          std::shared_ptr<const SolveOptions>(flows.output(), &flows.output()->limits),
                                          inputs.maySearch, runner.stop());
}

std::shared_ptr<const Timeline> runStage(const TimelineInputs& inputs, StageRunner& runner) {
    return std::make_shared<Timeline>(solveTimeline(*inputs.flows.output()->routes, runner.stop()));
}

std::shared_ptr<const CongestionResult> runStage(const SimulationInputs& inputs, StageRunner& runner) {
    return simulateCongestion(*inputs.flows.output()->routes, inputs.failures, inputs.settings,
                              {.observer = runner.simulationObserver(), .stop = runner.stop()});
}

} // namespace closeup
