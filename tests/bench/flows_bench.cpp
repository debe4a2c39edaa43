#include "core/engine/congestion/simulate.h"
#include "core/engine/solver/max_min.h"
#include "core/model/base/random.h"
#include "core/model/base/text.h"
#include "tests/bench/bench.h"
#include "tests/bench/scenarios.h"
#include "tests/bench/simgrid.h"

namespace closeup::bench {
namespace {

Timing timeLoad(const Scenario& scenario, const ResultPtr& earlier = {}) {
    return measure([&] { evaluate(scenario, {.stages = loadOnly, .earlier = {earlier}}); });
}

void compareRates(const QString& pattern, double minRatio) {
    const RoutesPtr routes = routesOf(megascaleWith("12k", pattern));
    const std::vector<double> capacities = resourceCapacitiesGbps(routes->router->state());
    const std::vector<double> demands = streamDemandsGbps(*routes);
    const Baseline simGrid = solveWithSimGrid(*routes);
    reportFaster(QString("Max-min rates of %1 flows, 12k").arg(formatNumber(static_cast<double>(demands.size()))),
                 measure([&] { maxMinRates(routes->usage, capacities, demands); }), simGrid, minRatio);
}

FlowList randomPairs(const Fabric& fabric, std::size_t count) {
    Random random(1);
    std::vector<Flow> flows(count);
    const std::size_t endpoints = fabric.endpointCount();
    for (Flow& flow : flows) {
        flow.source = NodeId(random.below(endpoints));
        flow.destination = NodeId((flow.source.value + 1 + random.below(endpoints - 1)) % endpoints);
    }
    return makeFlowList(std::move(flows));
}

CLOSEUP_BENCHMARK(1, maxMin) {
    compareRates("permutation", 30);
    compareRates("permutation:flows=2", 100);
}

CLOSEUP_BENCHMARK(5, congestionSimulation) {
    const SimulationInput input = makeSimulationInput(*routesOf(megascaleWith("12k", "permutation")), {}, {});
    CongestionSettings settings;
    settings.control = CongestionControl::Dcqcn;
    const Timing plain = measure([&] { runFluidSimulation(input, settings, {.shortcuts = false}); });
    reportFaster("DCQCN for 20 ms, 12,288 flows", measure([&] { runFluidSimulation(input, settings); }),
                 {"Scalar, one thread, nothing pruned", plain}, 6);
}

CLOSEUP_BENCHMARK(6, heavyTraffic) {
    constexpr double maxSeconds = 0.5;
    Scenario scenario = megascaleWith("12k", "permutation");
    Scenario listed = scenario;
    listed.traffic.parts = {{randomPairs(*scenario.fabric, 1'000'000)}};
    reportWithin("A million listed flows, 12k", timeLoad(listed), maxSeconds);
    reportWithin("All-to-all on the whole cluster, 12k", timeLoad(megascaleWith("12k", "all-to-all")), maxSeconds);
    scenario.routing.mode = RoutingMode::Spray;
    reportWithin("A sprayed permutation, 12k", timeLoad(scenario), maxSeconds);
}

CLOSEUP_BENCHMARK(10, loadSolve) {
    for (const QString size : {"12k", "131k"}) {
        Scenario scenario = megascaleWith(size, "permutation");
        report("Routes and rates of a permutation, " + size, timeLoad(scenario));
        const ResultPtr healthy = evaluate(scenario, {.stages = loadOnly});
        failSpine(scenario);
        report("The same again after a spine fails, " + size, timeLoad(scenario, healthy));
    }
}

CLOSEUP_BENCHMARK(14, largestAllToAll) {
    report("All-to-all on the whole cluster, 131k", timeLoad(megascaleWith("131k", "all-to-all")));
}

CLOSEUP_BENCHMARK(11, completionTimes) {
    const RoutesPtr routes = routesOf(megascaleWith("12k", "permutation:bytes=100MB"));
    report("Completion times of a 100 MB permutation, 12k",
           measure([&] { require(solveTimeline(*routes).tolerance == 0, "every event is solved for"); }));
}

} // namespace
} // namespace closeup::bench
