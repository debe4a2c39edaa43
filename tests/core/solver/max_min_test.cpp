#include "core/engine/solver/max_min.h"
#include "core/io/presets/presets.h"
#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

namespace closeup::test {

class MaxMinTest : public QObject {
    Q_OBJECT

    static void verifyFairness(const Solution& solution) {
        const Routes& routes = *solution.routes;
        const std::vector<double> capacities = resourceCapacitiesGbps(solution.state());
        std::vector<double> loads(capacities.size());
        std::vector<double> fastest(capacities.size());
        for (std::size_t stream = 0; stream < routes.streamCount(); ++stream) {
            routes.usage.forEachResource(stream, [&](Resource resource, double weight) {
                loads[resource] += weight * solution.rateGbps[stream];
                fastest[resource] = std::max(fastest[resource], solution.rateGbps[stream]);
            });
        }
        for (Resource resource = 0; resource < loads.size(); ++resource)
            QVERIFY(loads[resource] <= capacities[resource] + 1e-7);
        for (const ArcId arc : routes.fabric().arcs())
            VERIFY_NEAR(solution.loadGbps[arc], loads[arc.value], 1e-7);
        for (std::size_t stream = 0; stream < routes.streamCount(); ++stream) {
            const double rate = solution.rateGbps[stream];
            QVERIFY(rate <= routes.flowOf(stream).demandGbps + 1e-9);
            bool isHeld =
                routes.status[stream] == FlowStatus::Unroutable || rate > routes.flowOf(stream).demandGbps - 1e-9;
            routes.usage.forEachResource(stream, [&](Resource resource, double) {
                isHeld |= loads[resource] > capacities[resource] - 1e-7 && rate > fastest[resource] - 1e-7;
            });
            QVERIFY(isHeld);
        }
    }

private slots:
    void ratesByHand() {
        // a-b is shared by three flows, one of which wants only 10; the long flow's 45 leaves 155 on b-c.
        const FabricPtr fabric = sketchFabric("h0-a:400 h1-a:400 h2-b:400 h3-c:400 h4-d a-b:100 b-c:200");
        const Solution solution =
            solutionOf(FabricState(fabric), {sketchFlows(*fabric, "h0>h3 h1>h2 h1>h2:10 h2>h3 h0>h4")});
        QCOMPARE(solution.rateGbps, (std::vector<double>{45, 45, 10, 155, 0}));
        QCOMPARE(solution.offeredRateGbps, (std::vector<double>{400, 390, 10, 400, 0}));
        const ArcId shared = arcNamed(*fabric, "a", "b");
        QCOMPARE(solution.offeredGbps[shared], 800);
        QCOMPARE(solution.flowCount[shared], 3);
        QCOMPARE(solution.utilization(shared), 1);
        QCOMPARE(solution.loadGbps[reversed(shared)], 0);
        QCOMPARE(streamsOnArc(solution, shared).back().stream, 2);
        QCOMPARE(solution.totals.deliveredGbps, 255);
        QCOMPARE(solution.totals.minRateGbps, 10);
        QCOMPARE(solution.totals.unroutableFlows, 1);
        QCOMPARE(solution.totals.saturatedLinks, 2);
    }

    void aFlowThatAsksForNothingIsNotCounted() {
        const FabricPtr fabric = sketchFabric("h0-a h1-a h2-b a-b:60");
        Traffic traffic{sketchFlows(*fabric, "h0>h2 h1>h2")};
        traffic.flows[1].demandGbps = 0;
        const Solution solution = solutionOf(FabricState(fabric), traffic);
        QCOMPARE(solution.totals.minRateGbps, 60);
        QCOMPARE(solution.totals.meanRateGbps, 60);
        QCOMPARE(solution.flowCount[arcNamed(*fabric, "a", "b")], 1);
        QCOMPARE(streamsOnArc(solution, arcNamed(*fabric, "a", "b")).size(), 1);
    }

    void aWeightedStreamMovesAtOneRate() {
        // Stream 0 takes twice its rate of resource 0 and its rate of resource 1: 2x + x = 90, then 100 - 30.
        Usage usage{2};
        usage.streams = {{0, 2, 3, 4}, {0, 1, 0, 1}, {2, 1, 1, 1}};
        QCOMPARE(maxMinRates(usage, {90, 100}, std::vector<double>(3, unlimited)), (std::vector<double>{30, 30, 70}));
    }

    void nvlinkHasItsOwnCapacityAndIsNotDelivered() {
        const FabricPtr fabric = sketchFabric("h0.0-a h0.1-b h1.0-a h1.1-b");
        const Solution solution = solutionOf(FabricState(fabric), {sketchFlows(*fabric, "h0.0>h0.1 h0.0>h1.1")});
        QCOMPARE(solution.rateGbps, (std::vector<double>{900, 100}));
        QCOMPARE(solution.nvlinkInGbps[NodeId(1)], 1000);
        QCOMPARE(solution.totals.deliveredGbps, 100);
        QCOMPARE(solution.totals.nvlinkFlows, 1);
    }

    void queuePairsShareTheDemandAndAddUp() {
        const FabricPtr fabric = sketchFabric("h0-a:400 h1-b:400 a-b a-b");
        const Solution solution =
            solutionOf(FabricState(fabric), {sketchFlows(*fabric, "h0>h1 h1>h0:32")}, {.queuePairs = 16});
        QCOMPARE(solution.flowRateGbps(0), 200);
        QCOMPARE(solution.rateGbps[16], 2);
        QCOMPARE(solution.totals.flows, 2);
        QCOMPARE(solution.totals.minRateGbps, 32);
    }

    void sprayedFlowsAreListedOnEveryArcTheyUse() {
        const FabricPtr fabric = sketchFabric("h0-a h1-b a-x a-y x-b y-b");
        const Solution solution =
            solutionOf(FabricState(fabric), {sketchFlows(*fabric, "h1>h0 h0>h1")}, {RoutingMode::Spray});
        const std::vector<StreamOnArc> found = streamsOnArc(solution, arcNamed(*fabric, "y", "b"));
        QVERIFY(found.size() == 1 && found[0].stream == 1 && found[0].gbps == 50);
        QVERIFY(solution.routes->path(1).empty());
    }

    void ratesAreFairOnAnyGraph() {
        for (int seed = 0; seed < 450 && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 18, 9, 1 + seed % 4);
            const FabricState state = applyFailures(fabric, randomFailures(random, *fabric, seed % 7));
            Traffic traffic{randomFlows(random, *fabric, 40)};
            if (seed % 5 == 0)
                traffic.dense.push_back(allToAllAmong(everyEndpoint(*fabric)));
            const Solution solution = solutionOf(
                state, traffic,
                {.mode = static_cast<RoutingMode>(seed % 3), .queuePairs = 1 + seed % 2, .pxn = seed % 8 == 3});
            verifyFairness(solution);
            const std::vector<double> plain = plainMaxMinRates(solution.routes->usage, resourceCapacitiesGbps(state),
                                                               streamDemandsGbps(*solution.routes));
            for (std::size_t stream = 0; stream < plain.size(); ++stream)
                VERIFY_NEAR(solution.rateGbps[stream], plain[stream], 1e-6);
        }
    }

    void theClusterGivesTheSameBitsOnAnyNumberOfThreads() {
        const FabricState state = stateWithout(loadPreset("megascale-12k"), "p0.b1.spine07");
        const Traffic traffic = patternTraffic(state.fabric(), "permutation");
        const Solution solution = solutionOf(state, traffic);
        verifyFairness(solution);
        withThreadLimit(1, [&] { QVERIFY(solutionOf(state, traffic).loadGbps == solution.loadGbps); });
    }

    void hashCollisionsOnOneTorCostWhatChanceSays() {
        // 64 flows of 200G on 32 uplinks of 400G: an uplink delivers min(2, its flows) x 200G.
        QString cables;
        for (int index = 0; index < 64; ++index)
            cables += QString("h%1-a:200 hh%1-b:200 ").arg(index) + (index < 32 ? "a-b:400 " : "");
        const FabricState state(sketchFabric(cables));
        Traffic traffic;
        for (int index = 0; index < 64; ++index)
            traffic.flows.push_back({NodeId(2 * index), NodeId(2 * index + 1)});
        double share = 0;
        for (int seed = 0; seed < 400; ++seed)
            share += solveRates(routesOf(state, traffic, {}, seed)).totals.deliveredGbps / 12800 / 400;
        VERIFY_NEAR(share, 1 - std::pow(31.0 / 32, 64) - std::pow(31.0 / 32, 63), 0.007);
    }

    void nothingToSolveGivesZeros() {
        const FabricPtr fabric = sketchFabric("h0-s h1-s");
        for (const Traffic& traffic : {Traffic{}, Traffic{sketchFlows(*fabric, "h0>h1")}}) {
            const Solution solution = solutionOf(stateWithout(fabric, "*"), traffic, {RoutingMode::Adaptive});
            QCOMPARE(solution.totals.minRateGbps + solution.totals.meanRateGbps + solution.utilization(ArcId(0)), 0);
            QCOMPARE(solution.totals.saturatedLinks, 0);
        }
    }

    void aStopRequestEndsTheWork() {
        const FabricPtr fabric = sketchFabric("h0-s h1-s");
        const RoutesPtr routes = routesOf(FabricState(fabric), {sketchFlows(*fabric, "h0>h1 h0>h1")});
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, routeTraffic(routes->router, routes->traffic, source.get_token()));
        QVERIFY_THROWS_EXCEPTION(Cancelled, solveRates(routes, {}, source.get_token()));
    }
};

CLOSEUP_TEST_SUITE(MaxMinTest)

} // namespace closeup::test

#include "max_min_test.moc"
