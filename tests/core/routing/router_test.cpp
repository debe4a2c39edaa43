#include "core/analysis/wording/wording.h"
#include "core/engine/routing/diameter.h"
#include "core/engine/routing/trace.h"
#include "core/io/presets/presets.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace closeup::test {

class RouterTest : public QObject {
    Q_OBJECT

    static QString hopsOf(const FabricState& state, const QString& from, const QString& to, bool pxn = false) {
        const Fabric& fabric = state.fabric();
        const Trace trace = tracePath(Router(state, {.pxn = pxn}, 1), {nodeNamed(fabric, from), nodeNamed(fabric, to)});
        QString text = describeObstacle(fabric, trace);
        for (const TraceHop& hop : trace.hops)
            text += (hop.arc.valid() ? "-" : "~") + fabric.node(hop.to).name;
        return text;
    }

private slots:
    void presetsHaveTheDesignedPaths_data() {
        QTest::addColumn<double>("pathsBeyondBlock");
        QTest::newRow("megascale-pod") << 32768.0;
        QTest::newRow("megascale-12k") << 8192.0;
    }
    void presetsHaveTheDesignedPaths() {
        QFETCH(double, pathsBeyondBlock);
        const FabricState state(loadPreset(QTest::currentDataTag()));
        const Router router(state, {}, 1);
        QCOMPARE(router.pathCount(NodeId(0), NodeId(8)), 1);
        QCOMPARE(router.pathCount(NodeId(0), NodeId(9)), 32);
        const Trace trace = tracePath(router, {NodeId(0), NodeId(2048)});
        QCOMPARE(trace.equalCostPaths, pathsBeyondBlock);
        std::vector<double> choices;
        choices.reserve(trace.hops.size());
        for (const TraceHop& hop : trace.hops)
            choices.push_back(hop.choices);
        QCOMPARE(choices, (std::vector<double>{1, 32, 32, pathsBeyondBlock / 1024, 1, 1}));
        QCOMPARE(equalCostArcs(router, {NodeId(0), NodeId(2048)}).size(), 2 + 64 + 2048);
        const auto gpus = static_cast<double>(state.fabric().endpointCount());
        const DistanceCensus census = countDistances(state);
        QCOMPARE(census.pairsAtDistance,
                 (std::vector<double>{0, 0, gpus * 63, 0, gpus * 1984, 0, gpus * (gpus - 2048)}));
        QCOMPARE(census.diameterSwitches(), 5);
    }

    void endpointsNeverRelay() {
        const FabricPtr fabric = sketchFabric("h0-a h1-a h1-b h2-b h2-h3");
        QCOMPARE(hopsOf(FabricState(fabric), "h0", "h2"), "No live path joins h0 to h2.");
        QCOMPARE(hopsOf(FabricState(fabric), "h1", "h2"), "-b-h2");
        QCOMPARE(hopsOf(FabricState(fabric), "h3", "h2"), "-h2");
        const DistanceCensus census = countDistances(FabricState(fabric));
        QCOMPARE(census.pairsAtDistance, (std::vector<double>{0, 2, 4}));
        QCOMPARE(census.unreachablePairs, 6);
    }

    void nvlinkIsUsedInsideAServerAndUnderPxn() {
        const FabricPtr fabric = sketchFabric("h0.0-a h0.1-b h1.0-a h1.1-b a-c b-c");
        const FabricState healthy(fabric);
        QCOMPARE(hopsOf(healthy, "h0.0", "h0.1"), "~h0.1");
        QCOMPARE(hopsOf(healthy, "h0.0", "h1.1"), "-a-c-b-h1.1");
        QCOMPARE(hopsOf(healthy, "h0.0", "h1.1", true), "~h0.1-b-h1.1");
        QCOMPARE(hopsOf(stateWithout(fabric, "h0.1--b"), "h0.0", "h1.1", true), "-a-c-b-h1.1");
        QCOMPARE(hopsOf(stateWithout(fabric, "h0.0--a"), "h0.0", "h1.1"), "h0.0 has no live link.");
        QCOMPARE(hopsOf(stateWithout(fabric, "c"), "h0.0", "h1.1"), "No live path joins h0.0 to h1.1.");
        QCOMPARE(hopsOf(stateWithout(fabric, "h0.1"), "h0.0", "h0.1"), "h0.1 is down.");
    }

    void railOnlyFabricsCrossRailsOverNvlink() {
        const FabricPtr fabric = sketchFabric("h0.0-a h0.1-b h1.0-a h1.1-b");
        QCOMPARE(hopsOf(FabricState(fabric), "h0.0", "h1.1"), "~h0.1-b-h1.1");
        QCOMPARE(hopsOf(stateWithout(fabric, "b"), "h0.0", "h1.1"), "h1.1 has no live link.");
    }

    void pathsAreShortestAndAliveOnAnyGraph() {
        int routed = 0;
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, seed % 10 == 0 ? 150 : 20, seed % 10 == 0 ? 120 : 12);
            FabricState state = applyFailures(fabric, randomFailures(random, *fabric, seed % 6));
            state.limit(ArcId(random.below(fabric->arcCount())), 0);
            const Router router(state, {.hashing = seed % 2 == 0 ? Hashing::Resilient : Hashing::Modulo}, seed);
            std::vector<double> pairs;
            for (const NodeId destination : fabric->endpoints()) {
                const IdVector<NodeId, int> links = plainDistances(state, destination);
                for (const NodeId source : fabric->endpoints()) {
                    std::vector<ArcId> path;
                    const Access access = router.appendPath({source, destination}, path);
                    QCOMPARE(access.status == FlowStatus::Ok, links[source] > 0);
                    if (links[source] <= 0)
                        continue;
                    QCOMPARE(path.size(), links[source]);
                    NodeId node = source;
                    for (const ArcId arc : path) {
                        QVERIFY(fabric->from(arc) == node && state.isAlive(arc));
                        QVERIFY(node == source || !fabric->isEndpoint(node));
                        node = fabric->to(arc);
                    }
                    QCOMPARE(node, destination);
                    pairs.resize(std::max(pairs.size(), path.size() + 1));
                    ++pairs[path.size()];
                    ++routed;
                }
            }
            QCOMPARE(countDistances(state).pairsAtDistance, pairs);
        }
        QVERIFY(routed > 100000);
    }

    void aFailureMovesOnlyFlowsThatHadToMove() {
        int moved = 0;
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 24, 10, 3);
            const Traffic traffic{randomFlows(random, *fabric, 60)};
            const RoutingSettings settings{.queuePairs = 1 + seed % 3, .pxn = seed % 4 == 0};
            const RoutesPtr before = routesOf(FabricState(fabric), traffic, settings, seed);
            const FabricState state = applyFailures(fabric, randomFailures(random, *fabric, 3));
            const RoutesPtr after = routesOf(state, traffic, settings, seed);
            for (std::size_t stream = 0; stream < before->streamCount(); ++stream) {
                const std::vector<ArcId> path = before->path(stream);
                if (state.isAlive(before->flowOf(stream).source) &&
                    std::ranges::all_of(path, [&](ArcId arc) { return state.isAlive(arc); }))
                    QCOMPARE(after->path(stream), path);
                else
                    moved += after->status[stream] == FlowStatus::Ok ? 1 : 0;
            }
            const RoutesPtr reused = routeTraffic(after->router, after->traffic, {}, before.get());
            QCOMPARE(reused->usage.streams.items, after->usage.streams.items);
            QCOMPARE(reused->status, after->status);
        }
        QVERIFY(moved > 500);
    }

    void moduloHashingReshufflesBystanders() {
        const FabricPtr fabric = sketchFabric("h0-a h1-b a-s0 a-s1 a-s2 a-s3 b-s0 b-s1 b-s2 b-s3");
        const Traffic traffic{std::vector<Flow>(1200, {NodeId(0), NodeId(1)})};
        const RoutesPtr before = routesOf(FabricState(fabric), traffic, {.hashing = Hashing::Modulo});
        const RoutesPtr after = routesOf(stateWithout(fabric, "s3"), traffic, {.hashing = Hashing::Modulo});
        int stayed = 0;
        for (std::size_t stream = 0; stream < 1200; ++stream)
            stayed += before->path(stream) == after->path(stream) ? 1 : 0;
        // A hash has the same remainder by 4 and by 3 in three cases of twelve.
        VERIFY_NEAR(stayed, 300, 60);
    }

    void editingOneFlowLeavesTheOthersInPlace() {
        const FabricState state(loadPreset("megascale-pod"));
        Traffic traffic = patternTraffic(state.fabric(), "permutation");
        const RoutesPtr before = routesOf(state, traffic);
        traffic.flows.erase(traffic.flows.begin());
        const RoutesPtr after = routesOf(state, traffic);
        for (std::size_t stream = 0; stream < after->streamCount(); ++stream)
            QCOMPARE(after->path(stream), before->path(stream + 1));
    }

    void hashingIsUniformAndIndependentAtEachHop() {
        const FabricState state(loadPreset("megascale-12k"));
        for (const Hashing hashing : {Hashing::Resilient, Hashing::Modulo}) {
            const Traffic traffic{std::vector<Flow>(800, {NodeId(0), NodeId(5000)})};
            const Solution solution = solutionOf(state, traffic, {.hashing = hashing, .queuePairs = 128});
            double chiSquare = 0;
            int used = 0;
            for (const ArcId arc : state.fabric().arcs()) {
                if (state.fabric().linkTier(linkOf(arc)) == spineTier && solution.flowCount[arc] > 0) {
                    chiSquare += std::pow(solution.flowCount[arc] - 100, 2) / 100;
                    ++used;
                }
            }
            QCOMPARE(used, 2048);
            VERIFY_NEAR(chiSquare, 2046, 4 * std::sqrt(2 * 2046));
        }
    }
};

CLOSEUP_TEST_SUITE(RouterTest)

} // namespace closeup::test

#include "router_test.moc"
