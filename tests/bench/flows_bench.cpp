#include "core/io/presets/presets.h"
#include "core/solver/max_min.h"
#include "core/solver/timeline.h"
#include "tests/bench/bench.h"

namespace closeup::bench {
namespace {

TrafficPtr trafficOf(const Fabric& fabric, const QString& pattern) {
    return std::make_shared<Traffic>(expandTraffic(fabric, {{{parsePattern(fabric, pattern)}}}, 1, {}));
}

RoutesPtr routeAfresh(const FabricState& state, const TrafficPtr& traffic) {
    return routeTraffic(std::make_shared<Router>(state, RoutingSettings(), 1), traffic);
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

CLOSEUP_BENCHMARK(completionTimes) {
    const FabricState state(loadPreset("megascale-12k"));
    const RoutesPtr routes = routeAfresh(state, trafficOf(state.fabric(), "permutation:bytes=100MB"));
    report("Completion times of a 100 MB permutation on megascale-12k",
           measure([&] { require(solveTimeline(*routes).tolerance == 0, "every event is solved for"); }));
}

} // namespace
} // namespace closeup::bench
