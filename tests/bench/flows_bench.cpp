#include "core/io/presets/presets.h"
#include "core/solver/max_min.h"
#include "core/solver/solution.h"
#include "tests/bench/bench.h"

namespace closeup::bench {
namespace {

TrafficPtr trafficOf(const Fabric& fabric, const QString& pattern) {
    return std::make_shared<Traffic>(expandTraffic(fabric, {{{parsePattern(fabric, pattern)}}}, 1, {}));
}

RoutesPtr routeAfresh(const FabricState& state, const TrafficPtr& traffic, RoutingMode mode = RoutingMode::Ecmp) {
    return routeTraffic(std::make_shared<Router>(state, RoutingSettings{mode}, 1), traffic);
}

void reportLoad(const QString& preset, const QString& pattern, RoutingMode mode, const QString& target) {
    const FabricState state(loadPreset(preset));
    const TrafficPtr traffic = trafficOf(state.fabric(), pattern);
    const Timing timing = measure([&] {
        const SolutionTotals totals = solveRates(routeAfresh(state, traffic, mode)).totals;
        require(totals.unroutableFlows == 0 && totals.minRateGbps > 0, "every flow gets a rate");
    });
    report(QString("Route and solve %1 on %2, %3").arg(pattern, preset, routingModeKey(mode)), timing, target);
}

CLOSEUP_BENCHMARK(ratesAlone) {
    const FabricState state(loadPreset("megascale-12k"));
    for (const QString pattern : {"permutation", "permutation:flows=2"}) {
        const RoutesPtr routes = routeAfresh(state, trafficOf(state.fabric(), pattern));
        const std::vector<double> demands = streamDemandsGbps(*routes);
        report("Max-min rates of " + pattern + " on megascale-12k",
               measure([&] { maxMinRates(routes->usage, resourceCapacitiesGbps(state), demands); }));
    }
}

CLOSEUP_BENCHMARK(routesAndRates) {
    reportLoad("megascale-12k", "permutation", RoutingMode::Ecmp, {});
    reportLoad("megascale-12k", "permutation", RoutingMode::Spray, "about 0.5 s");
    reportLoad("megascale-12k", "permutation:flows=82", RoutingMode::Ecmp, "about 0.5 s");
    reportLoad("megascale-12k", "all-to-all", RoutingMode::Ecmp, "about 0.5 s");
    reportLoad("megascale-131k", "permutation", RoutingMode::Ecmp, {});
}

CLOSEUP_BENCHMARK(completionTimes) {
    const FabricState state(loadPreset("megascale-12k"));
    const RoutesPtr routes = routeAfresh(state, trafficOf(state.fabric(), "permutation:bytes=100MB"));
    report("Completion times of a 100 MB permutation on megascale-12k",
           measure([&] { require(solveTimeline(*routes).tolerance == 0, "every event is solved for"); }));
}

} // namespace
} // namespace closeup::bench
