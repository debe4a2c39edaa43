#include "core/analysis/wording/wording.h"
#include "core/engine/routing/path_split.h"
#include "core/io/presets/presets.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace closeup::test {

class SprayingTest : public QObject {
    Q_OBJECT

    /// Follows every path, splitting evenly at each node.
    static void sprayPlainly(const FabricState& state, const IdVector<NodeId, int>& links, NodeId node, double share,
                             std::vector<double>& shares) {
        std::vector<ArcId> next;
        for (const ArcId arc : state.fabric().arcsFrom(node)) {
            const NodeId to = state.fabric().to(arc);
            if (links[node] > 0 && state.isAlive(arc) && links[to] == links[node] - 1 &&
                (links[to] == 0 || !state.fabric().isEndpoint(to)))
                next.push_back(arc);
        }
        for (const ArcId arc : next) {
            shares[arc.value] += share / static_cast<double>(next.size());
            sprayPlainly(state, links, state.fabric().to(arc), share / static_cast<double>(next.size()), shares);
        }
    }

    static double rateOf(const QString& cables, RoutingMode mode) {
        const FabricPtr fabric = sketchFabric(cables);
        return solutionOf(FabricState(fabric), {sketchFlows(*fabric, "h0>h1")}, {mode}).rateGbps[0];
    }

    static Traffic denseTraffic(const Fabric& fabric, double demandGbps = unlimited) {
        DenseTraffic dense = allToAllAmong(everyEndpoint(fabric));
        dense.demandGbps = demandGbps;
        return {{}, {dense}};
    }

private slots:
    void oneFlowByHand_data() {
        QTest::addColumn<QString>("cables");
        QTest::addColumn<double>("sprayed");
        QTest::addColumn<double>("adaptive");
        QTest::newRow("slow uplink") << "h0-a:900 h1-b:900 a-x:100 a-y:400 x-b:400 y-b:400" << 200.0 << 500.0;
        QTest::newRow("slow downlink") << "h0-a:900 h1-b:900 a-x:400 a-y:400 x-b:100 y-b:400" << 200.0 << 500.0;
        QTest::newRow("spare capacity") << "h0-a:900 h1-b:900 a-x a-y x-b x-b x-b y-b" << 200.0 << 200.0;
        QTest::newRow("parallel cables") << "h0-a:900 h1-b:900 a-x a-x a-y x-b y-b" << 150.0 << 200.0;
        QTest::newRow("dual ToR") << "h0-a:200 h0-b:200 h1-c:50 h1-d:200 a-x:900 x-c:900 b-y:900 y-d:900" << 100.0
                                  << 250.0;
        QTest::newRow("direct cables") << "h0-h1:50 h0-h1:200" << 100.0 << 250.0;
    }
    void oneFlowByHand() {
        QFETCH(QString, cables);
        QTEST(rateOf(cables, RoutingMode::Spray), "sprayed");
        QTEST(rateOf(cables, RoutingMode::Adaptive), "adaptive");
    }

    void aSlowUplinkHoldsBackItsWholeTorUnlessRoutingAdapts() {
        const FabricPtr fabric = loadPreset("megascale-12k");
        Traffic traffic;
        for (int server = 0; server < 64; ++server)
            traffic.flows.push_back({NodeId(8 * server), NodeId(4096 + 8 * server)});
        for (const QString tor : {"p0.b0.g0.tor0", "p1.b0.g0.tor0"}) {
            FabricState state(fabric);
            state.limit(linkOf(arcNamed(*fabric, tor, tor.left(6) + "spine03")), 100);
            VERIFY_NEAR(solutionOf(state, traffic, {RoutingMode::Spray}).totals.deliveredGbps, 32 * 100, 1e-6);
            VERIFY_NEAR(solutionOf(state, traffic, {RoutingMode::Adaptive}).totals.deliveredGbps, 31 * 400 + 100, 1e-6);
        }
        // Plane 0 still gets a quarter when sprayed evenly, and has seven spines left to bring it down.
        const FabricState state = stateWithout(fabric, "p1.b0.spine00");
        VERIFY_NEAR(solutionOf(state, traffic, {RoutingMode::Spray}).totals.deliveredGbps, 28 * 400, 1e-6);
        VERIFY_NEAR(solutionOf(state, traffic, {RoutingMode::Adaptive}).totals.deliveredGbps, 31 * 400, 1e-6);
    }

    void sharesMatchFollowingEveryPathOnAnyGraph() {
        for (int seed = 0; seed < 120; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, seed % 20 == 0 ? 200 : 20, seed % 20 == 0 ? 90 : 12);
            const FabricState state = applyFailures(fabric, randomFailures(random, *fabric, seed % 5));
            const Traffic traffic{randomFlows(random, *fabric, seed % 20 == 0 ? 600 : 60)};
            const RoutesPtr even = routesOf(state, traffic, {RoutingMode::Spray});
            const RoutesPtr adaptive = routesOf(state, traffic, {RoutingMode::Adaptive});
            for (std::size_t stream = 0; stream < traffic.flows.size(); ++stream) {
                const Flow& flow = traffic.flows[stream];
                std::vector<double> shares(fabric->arcCount());
                sprayPlainly(state, plainDistances(state, flow.destination), flow.source, 1, shares);
                IdVector<NodeId, double> surplus(fabric->nodeCount());
                if (adaptive->status[stream] == FlowStatus::Ok) {
                    surplus[flow.source] = 1;
                    surplus[flow.destination] = -1;
                }
                adaptive->usage.forEachResource(stream, [&](Resource arc, double share) {
                    QVERIFY(shares[arc] > 0);
                    surplus[fabric->from(ArcId(arc))] -= share;
                    surplus[fabric->to(ArcId(arc))] += share;
                });
                even->usage.forEachResource(stream, [&](Resource arc, double share) { shares[arc] -= share; });
                const auto isZero = [](double value) { return std::abs(value) < 1e-12; };
                QVERIFY(std::ranges::all_of(shares, isZero));
                QVERIFY(std::ranges::all_of(surplus, isZero));
            }
        }
    }

    void aggregatesLoadTheLinksAsTheirFlowsWould() {
        for (int seed = 0; seed < 120; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 30, 8);
            const FabricState state = applyFailures(fabric, randomFailures(random, *fabric, seed % 5));
            const Solution listed =
                solutionOf(state, patternTraffic(*fabric, "all-to-all:gbps=0.001"), {RoutingMode::Spray});
            for (const RoutingMode mode : {RoutingMode::Spray, RoutingMode::Ecmp}) {
                const Solution dense = solutionOf(state, denseTraffic(*fabric, 0.001), {mode});
                QCOMPARE(dense.totals.flows, 870);
                QCOMPARE(dense.totals.unroutableFlows, listed.totals.unroutableFlows);
                VERIFY_NEAR(dense.totals.deliveredGbps, listed.totals.deliveredGbps, 1e-9);
                for (const ArcId arc : fabric->arcs())
                    VERIFY_NEAR(dense.loadGbps[arc], listed.loadGbps[arc], 1e-9);
            }
        }
    }

    void aggregatesFollowNvlinkAndRails() {
        for (const QString spine : {"", "a-c b-c"}) {
            const FabricPtr fabric = sketchFabric("h0.0-a h0.1-b h1.0-a h1.1-b h2.0-a h2.1-b " + spine);
            for (const FabricState& state : {FabricState(fabric), stateWithout(fabric, "h2")}) {
                for (const bool pxn : {false, true}) {
                    const RoutingSettings settings{.mode = RoutingMode::Spray, .pxn = pxn};
                    const Solution listed = solutionOf(state, patternTraffic(*fabric, "all-to-all"), settings);
                    const Solution dense = solutionOf(state, denseTraffic(*fabric), settings);
                    QCOMPARE(dense.totals.nvlinkFlows, listed.totals.nvlinkFlows);
                    QCOMPARE(dense.totals.unroutableFlows, listed.totals.unroutableFlows);
                    VERIFY_NEAR(dense.nvlinkOutGbps[NodeId(1)], listed.nvlinkOutGbps[NodeId(1)], 1e-9);
                    for (const ArcId arc : fabric->arcs())
                        VERIFY_NEAR(dense.loadGbps[arc], listed.loadGbps[arc], 1e-9);
                }
            }
        }
    }

    void underEcmpASlowLinkSlowsOnlyTheAggregatedFlowsOnIt() {
        const FabricPtr fabric = sketchFabric("h0-a:900 h1-a:900 h2-b:900 h3-b:900 a-x a-y x-b:25 y-b");
        const ArcId uplink = arcNamed(*fabric, "a", "x");
        const Solution hashed = solutionOf(FabricState(fabric), denseTraffic(*fabric));
        VERIFY_NEAR(hashed.loadGbps[uplink], 25, 1e-9);
        VERIFY_NEAR(hashed.loadGbps[arcNamed(*fabric, "a", "y")], 100, 1e-9);
        QCOMPARE(hashed.flowCount[uplink], 2);
        QCOMPARE(hashed.routes->aggregates.size(), 4);
        VERIFY_NEAR(hashed.aggregateRateGbps(hashed.routes->aggregates[1]), 125, 1e-9);
        QCOMPARE(hashed.routes->flowOf(streamsOnArc(hashed, uplink).front().stream).destination,
                 nodeNamed(*fabric, "b"));
        VERIFY_CONTAINS(aggregationNotes(*hashed.routes).join(' '), "aggregated between ToRs");
    }

    void theWholeClusterAllToAllRunsAtTheNicRate() {
        const FabricState state(loadPreset("megascale-12k"));
        const Solution solution = solutionOf(state, patternTraffic(state.fabric(), "all-to-all"));
        QCOMPARE(solution.totals.flows, 12288.0 * 12287);
        QCOMPARE(solution.totals.nvlinkFlows, 12288.0 * 7);
        VERIFY_NEAR(solution.totals.deliveredGbps, 12288 * 200, 1e-3);
        VERIFY_NEAR(solution.totals.minRateGbps, 200.0 / 12280, 1e-12);
        VERIFY_NEAR(solution.loadGbps[arcNamed(state.fabric(), "p0.b0.spine00", "plane0.core00")],
                    400.0 * 10240 / 12280, 1e-6);
    }

    void splitPathsComeCloseToTheSprayedLoad() {
        const FabricPtr fabric = loadPreset("megascale-pod");
        const FabricState state = stateWithout(fabric, "p0.b1.spine07");
        const RoutesPtr routes = routesOf(state, patternTraffic(*fabric, "permutation"), {RoutingMode::Adaptive});
        const SplitPaths split = splitAcrossPaths(*routes, 4);
        std::vector<double> due = routes->usage.loads(std::vector<double>(4096, 4));
        for (std::size_t stream = 0; stream < 4096; ++stream) {
            for (std::size_t path = split.firstPath[stream]; path < split.firstPath[stream + 1]; ++path) {
                NodeId node = routes->flowOf(stream).source;
                for (const ArcId arc : split.path(path)) {
                    QCOMPARE(fabric->from(arc), node);
                    node = fabric->to(arc);
                    due[arc.value] -= 4 * split.shares[path];
                }
                QCOMPARE(node, routes->flowOf(stream).destination);
            }
        }
        // An uplink is due about 8 paths; hashing them would miss some link's due by 10 or more.
        for (const ArcId arc : fabric->arcs())
            VERIFY_NEAR(due[arc.value], 0, 2);
    }

    void eachStreamMeetsEachSlowLinkInItsTrueShare() {
        const FabricPtr fabric = loadPreset("megascale-pod");
        // Two alike and a third on one ToR, and one that carries only 1/1,024 of a flow. No path crosses two of them.
        const std::vector<std::pair<ArcId, double>> slow{{arcNamed(*fabric, "p0.b0.g0.tor0", "p0.b0.spine01"), 100},
                                                         {arcNamed(*fabric, "p0.b0.g0.tor0", "p0.b0.spine02"), 100},
                                                         {arcNamed(*fabric, "p0.b0.g0.tor0", "p0.b0.spine03"), 300},
                                                         {arcNamed(*fabric, "p0.b0.spine09", "plane0.core04"), 50}};
        Failures failures;
        for (const auto& [arc, gbps] : slow)
            failures = withDegraded(*fabric, failures, {linkOf(arc)}, gbps);
        const RoutesPtr routes =
            routesOf(applyFailures(fabric, failures), patternTraffic(*fabric, "permutation"), {RoutingMode::Spray});
        const SplitPaths split = splitAcrossPaths(*routes, 4);
        for (std::size_t stream = 0; stream < 4096; ++stream) {
            std::vector<double> missing(routes->usage.resourceCount);
            routes->usage.forEachResource(stream, [&](Resource arc, double share) { missing[arc] += share; });
            double total = 0;
            for (std::size_t path = split.firstPath[stream]; path < split.firstPath[stream + 1]; ++path) {
                total += split.shares[path];
                for (const ArcId arc : split.path(path))
                    missing[arc.value] -= split.shares[path];
            }
            VERIFY_NEAR(total, routes->status[stream] == FlowStatus::Ok ? 1 : 0, 1e-9);
            for (const auto& [arc, gbps] : slow) {
                VERIFY_NEAR(missing[arc.value], 0, 1e-9);
                VERIFY_NEAR(missing[reversed(arc).value], 0, 1e-9);
            }
        }
    }

    void splitPathsAreWholeOnAnyFabric() {
        Random random(7);
        for (int round = 0; round < 200; ++round) {
            const FabricPtr fabric = randomFabric(random, 12, 10, 2);
            const RoutesPtr routes =
                routesOf(applyFailures(fabric, randomFailures(random, *fabric, 3)), {randomFlows(random, *fabric, 20)},
                         {round % 2 == 0 ? RoutingMode::Spray : RoutingMode::Adaptive});
            const SplitPaths split = splitAcrossPaths(*routes, 2);
            for (std::size_t stream = 0; stream < routes->streamCount(); ++stream) {
                double total = 0;
                for (std::size_t path = split.firstPath[stream]; path < split.firstPath[stream + 1]; ++path) {
                    total += split.shares[path];
                    QCOMPARE(fabric->to(split.path(path).back()), routes->flowOf(stream).destination);
                }
                VERIFY_NEAR(total, routes->status[stream] == FlowStatus::Ok ? 1 : 0, 1e-9);
            }
        }
    }
};

CLOSEUP_TEST_SUITE(SprayingTest)

} // namespace closeup::test

#include "spraying_test.moc"
