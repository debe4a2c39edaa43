#include "core/congestion/simulate.h"
#include "core/fabric/names.h"
#include "core/io/presets/presets.h"
#include "core/scenario/evaluate.h"
#include "core/scenario/scenario.h"
#include "core/solver/solution.h"
#include "tests/bench/bench.h"

namespace closeup::bench {
namespace {

Scenario presetWith(const QString& preset, const QString& pattern) {
    Scenario scenario{.fabric = loadPreset(preset)};
    scenario.traffic.parts.push_back({parsePattern(*scenario.fabric, pattern)});
    return scenario;
}

Timing timeLoad(const Scenario& scenario, const ResultPtr& earlier = {}) {
    return measure([&] { evaluate(scenario, {.stages = loadOnly, .earlier = {earlier}}); });
}

} // namespace

CLOSEUP_BENCHMARK(loadSolve) {
    for (const QString size : {"12k", "131k"}) {
        Scenario scenario = presetWith("megascale-" + size, "permutation");
        report("Routes and rates of a permutation, " + size, timeLoad(scenario));
        const ResultPtr healthy = evaluate(scenario, {.stages = loadOnly});
        scenario.failures = withFailed({}, resolveName(*scenario.fabric, "p2.b1.spine07"));
        report("The same again after a spine fails, " + size, timeLoad(scenario, healthy));
    }
    Scenario sprayed = presetWith("megascale-12k", "permutation");
    sprayed.routing.mode = RoutingMode::Spray;
    report("A sprayed permutation, 12k", timeLoad(sprayed), "about 0.5 s");
    report("All-to-all on the whole cluster, 12k", timeLoad(presetWith("megascale-12k", "all-to-all")), "about 0.5 s");
    Scenario many = presetWith("megascale-12k", "permutation");
    many.routing.queuePairs = 82;
    report("A million streams: a permutation on 82 queue pairs, 12k", timeLoad(many), "about 0.5 s");
}

CLOSEUP_BENCHMARK(congestionSimulation) {
    const ResultPtr result = evaluate(presetWith("megascale-12k", "permutation"), {.stages = loadOnly});
    const SimulationInput input = makeSimulationInput(*result->solution->routes, {}, {});
    CongestionSettings settings;
    settings.control = CongestionControl::Dcqcn;
    const Timing plain = measure([&] { runFluidSimulation(input, settings, {.shortcuts = false}); });
    report("DCQCN for 20 ms, 12,288 flows: scalar, one thread, nothing pruned", plain);
    reportBeside("The same with every shortcut", measure([&] { runFluidSimulation(input, settings); }), plain, "6 ×");
}

} // namespace closeup::bench
