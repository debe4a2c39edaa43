#include "core/engine/bisection/bisection.h"
#include "core/engine/bisection/flow_network.h"
#include "core/engine/bisection/single_failures.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/failures/down_list.h"
#include "core/io/presets/presets.h"
#include "core/model/base/cancel.h"
#include "core/model/design/clos.h"
#include "core/model/fabric/names.h"
#include "tests/core/bisection/cut_oracle.h"
#include "tests/support/fabrics.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QFile>

#include <algorithm>
#include <numeric>

namespace closeup::test {
namespace {

FabricState stateWithout(const FabricPtr& fabric, const QString& names) {
    return applyFailures(fabric, names.isEmpty() ? Failures() : withFailed({}, resolveName(*fabric, names)));
}

/// What is wrong with a result that should describe itself consistently; empty if nothing is.
QString inconsistency(const FabricState& state, const Bisection& bisection) {
    const Fabric& fabric = state.fabric();
    std::size_t inA = 0;
    for (const NodeId endpoint : fabric.endpoints()) {
        inA += bisection.half[endpoint] == Half::A ? 1 : 0;
        const UnitId server = fabric.serverOf(endpoint);
        if (server.valid() && bisection.half[endpoint] != bisection.half[fabric.members(server).front()])
            return "a server is divided";
    }
    if (inA != bisection.endpointsInA)
        return "half A is miscounted";
    std::vector<ArcId> crossing;
    double gbps = 0;
    for (const ArcId arc : fabric.arcs()) {
        if (state.isAlive(arc) && bisection.half[fabric.from(arc)] == Half::A &&
            bisection.half[fabric.to(arc)] == Half::B) {
            crossing.push_back(arc);
            gbps += state.capacityGbps(arc);
        }
    }
    if (crossing != bisection.cut)
        return "the cut is not the arcs between the sides";
    return gbps == bisection.gbps ? QString() : QString("the cut carries %1, not %2").arg(gbps).arg(bisection.gbps);
}

/// Switches in a ring or a torus, with four hosts each, declared in a shuffled order.
FabricPtr shuffledTorus(Random& random, int rows, int columns) {
    QStringList cables;
    const auto name = [&](int row, int column) { return QString("s%1x%2").arg(row % rows).arg(column % columns); };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            cables << name(row, column) + '-' + name(row, column + 1);
            if (rows > 1)
                cables << name(row, column) + '-' + name(row + 1, column);
            for (int host = 0; host < 4; ++host)
                cables << QString("h%1%2-%2").arg(host).arg(name(row, column));
        }
    }
    random.shuffle(cables);
    return sketchFabric(cables.join(' '));
}

/// Three tiers in 14 switches, few enough to try every cut.
FabricPtr smallClos(double nicGbps) {
    return std::make_shared<Fabric>(generateClos({.gpusPerServer = 1,
                                                  .serversPerGroup = 8,
                                                  .groupsPerBlock = 2,
                                                  .spinesPerBlock = 2,
                                                  .blocksPerPod = 1,
                                                  .pods = 3,
                                                  .coresPerPlane = 2,
                                                  .nicGbps = nicGbps},
                                                 {}));
}

} // namespace

class BisectionTest : public QObject {
    Q_OBJECT
    FabricPtr cluster_ = loadPreset("megascale-12k");

private slots:
    void presetsAreNonBlocking_data() {
        QTest::addColumn<double>("gbps");
        QTest::newRow("megascale-pod") << 409600.0;
        QTest::newRow("megascale-12k") << 1228800.0;
        QTest::newRow("megascale-16k") << 1638400.0;
        QTest::newRow("megascale-131k") << 13107200.0;
    }
    void presetsAreNonBlocking() {
        QFETCH(double, gbps);
        const FabricState state(loadPreset(QTest::currentDataTag()));
        const Bisection bisection = findBisection(state);
        QCOMPARE(bisection.gbps, gbps);
        QCOMPARE(2 * bisection.endpointsInA, state.fabric().endpointCount());
        QCOMPARE(inconsistency(state, bisection), "");
        for (const ArcId arc : bisection.cut)
            QCOMPARE(state.fabric().linkTier(linkOf(arc)), spineTier);
    }

    void failuresCostWhatTheyCarried_data() {
        QTest::addColumn<double>("gbps");
        const auto rows = [](double gbps, const QStringList& positions) {
            for (const QString& names : positions)
                QTest::newRow(qPrintable(names)) << gbps;
        };
        rows(1228600, {"p0.b0.g0.s00.gpu0--p0.b0.g0.tor0", "p1.b1.g2.s17.gpu3--p1.b1.g2.tor3", "p2.b1.g3.s63.gpu7"});
        rows(1228400, {"p0.b0.g0.tor0--p0.b0.spine00", "p1.b1.g1.tor5--p1.b1.spine19", "p2.b1.g3.tor7--p2.b1.spine31",
                       "p2.b0.spine09--plane1.core30"});
        rows(1219200, {"plane0.core00", "plane2.core17", "plane3.core31"});
        rows(1216000, {"p0.b0.spine00", "p1.b1.spine07", "p2.b1.spine31"});
        rows(1216000, {"p0.b0.g0.tor0", "p1.b1.g2.tor3", "p2.b1.g3.tor7"});
        rows(1203200, {"p0.b0.spine00 + p2.b1.spine00", "p1.b0.spine05 + p1.b1.spine05",
                       "p2.b0.spine30 + p0.b1.spine02", "p0.b0.g1.tor1 + p2.b1.spine00"});
        rows(921600, {"plane0", "plane3", "plane1.*"});
        rows(1227200, {"p2.b0.g1.s05"});
        // Three blocks make a half, so a fourth spine of the same plane stands on the other side and costs nothing.
        rows(1190400, {"p0.b0.spine00 + p1.b1.spine00 + p2.b1.spine00",
                       "p0.b0.spine00 + p0.b1.spine01 + p1.b1.spine00 + p2.b1.spine03"});
        // Each plane is held back by whichever half lost more in it, if the blocks are sorted by their damaged plane.
        rows(1152000, {"p*.b0.spine00 + p*.b1.spine08"});
        // Damage at three levels and in every block fits into one half.
        rows(1228800 - 12800 - 4 * 400 - 200,
             {"p2.b1.spine04 + p0.b0.g1.tor0--p0.b0.spine03 + p0.b1.g3.tor2--p0.b1.spine11 + "
              "p1.b0.g0.tor4--p1.b0.spine21 + p1.b1.g2.tor6--p1.b1.spine29 + p2.b0.g2.s40.gpu1"});
        rows(819200, {"p1.b1"});
        rows(409600, {"p1"});
        rows(0, {"plane*", "p0 + p2.b1", "*.tor?"});
    }
    void failuresCostWhatTheyCarried() {
        QFETCH(double, gbps);
        const FabricState state = stateWithout(cluster_, QTest::currentDataTag());
        const Bisection bisection = findBisection(state);
        QCOMPARE(bisection.gbps, gbps);
        QCOMPARE(bisectionGbps(state), gbps);
        QVERIFY(bisection.atLeastGbps <= gbps && bisection.exact == (bisection.atLeastGbps == gbps));
        QCOMPARE(bisection.endpointsInA, 6144);
        QCOMPARE(inconsistency(state, bisection), "");
    }

    void damageIsGatheredOnTheLargestFabric() {
        const FabricPtr fabric = loadPreset("megascale-131k");
        QCOMPARE(bisectionGbps(stateWithout(fabric, "p0.b0.spine00 + p31.b1.spine00 + p20.b0.g3.s11.gpu2")),
                 13107200.0 - 2 * 12800 - 200);
    }

    void halvesFollowTheBlocksWhenTheyCan() {
        const Bisection bisection = findBisection(stateWithout(cluster_, "p2.b1.g0.s09.gpu4"));
        for (const UnitId block : cluster_->unitsOfKind(UnitKind::Block)) {
            for (const NodeId member : endpointsOf(*cluster_, {block}))
                QCOMPARE(bisection.half[member], bisection.half[cluster_->members(block).front()]);
        }
    }

    void smallCasesByHand_data() {
        QTest::addColumn<QString>("cables");
        QTest::addColumn<double>("gbps");
        QTest::newRow("dumbbell") << "h0-s0 h1-s0 h2-s1 h3-s1 s0-s1:30 s0-s1:20" << 50.0;
        QTest::newRow("odd count: the slowest host alone") << "h0-s0 h1-s0:10 h2-s0" << 10.0;
        QTest::newRow("a dual-homed host does not relay") << "h0-s0 h1-s0 h2-s1 h3-s1 h1-s1:5" << 5.0;
        QTest::newRow("rail-only: servers stay whole") << "h0.0-s0 h0.1-s1 h1.0-s0 h1.1-s1" << 200.0;
        QTest::newRow("servers of 3, 1 and 1") << "h0.0-s0:7 h0.1-s0:7 h0.2-s0:7 h1-s0:15 h2-s0:15" << 21.0;
        QTest::newRow("hosts cabled in a ring") << "h0-h1 h1-h2:10 h2-h3 h3-h0:20" << 30.0;
        QTest::newRow("one host") << "h0-s0" << 0.0;
        QTest::newRow("one server") << "h0.0-s0 h0.1-s0" << 0.0;
        QTest::newRow("no host") << "s0-s1" << 0.0;
    }
    void smallCasesByHand() {
        QFETCH(QString, cables);
        QFETCH(double, gbps);
        const FabricState state(sketchFabric(cables));
        const Bisection bisection = findBisection(state);
        QCOMPARE(bisection.gbps, gbps);
        QVERIFY(bisection.exact);
        QCOMPARE(inconsistency(state, bisection), "");
    }

    void theSlowerDirectionCounts() {
        const NodeId tor = nodeNamed(*cluster_, "p2.b0.g1.tor2");
        for (const bool upwards : {true, false}) {
            FabricState state(cluster_);
            const ArcId up = cluster_->arcsFrom(tor).back();
            state.limit(upwards ? up : reversed(up), 100);
            const Bisection bisection = findBisection(state);
            QCOMPARE(bisection.gbps, 1228500.0);
            QCOMPARE(inconsistency(state, bisection), "");
        }
    }

    void equalsBruteForceUpToTwelveEndpoints() {
        int nonZero = 0;
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 2 + seed % 11, 1 + seed % 7, 1 + seed % 3);
            FabricState state = applyFailures(fabric, randomFailures(random, *fabric, seed % 4));
            if (seed % 5 == 0)
                state.limit(ArcId(random.below(fabric->arcCount())), 12.5);
            const Bisection bisection = findBisection(state);
            QVERIFY2(bisection.gbps == bisectionByEverySplitGbps(state), qPrintable(QString::number(seed)));
            QVERIFY(bisection.exact);
            QCOMPARE(inconsistency(state, bisection), "");
            nonZero += bisection.gbps > 0 ? 1 : 0;
        }
        QVERIFY(nonZero > 250);
    }

    /// docs/bisection.md states this bound.
    void theSearchMissesAtMostTwoPercentOfIrregularFabrics() {
        constexpr int fabrics = 2000;
        int searched = 0;
        int missed = 0;
        for (int seed = 0; seed < fabrics; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 30 + seed % 31, 6 + seed % 5);
            const FabricState state = applyFailures(fabric, randomFailures(random, *fabric, seed % 6));
            const Bisection bisection = findBisection(state);
            const double min = bisectionByEveryCutGbps(state);
            QVERIFY(bisection.exact ? bisection.gbps == min : bisection.gbps >= min);
            QVERIFY(bisection.atLeastGbps <= min);
            QCOMPARE(inconsistency(state, bisection), "");
            searched += bisection.exact ? 0 : 1;
            missed += bisection.gbps > min ? 1 : 0;
        }
        qInfo("missed the minimum in %d of %d searches", missed, searched);
        QVERIFY(searched > fabrics * 3 / 4);
        QVERIFY(missed * 100 <= 2 * fabrics);
    }

    void damagedClosFabricsMatchEveryCut() {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const FabricPtr fabric = smallClos(seed % 2 == 0 ? 100 : 200);
            const FabricState state = applyFailures(fabric, randomFailures(random, *fabric, seed % 12));
            const Bisection bisection = findBisection(state);
            QVERIFY2(bisection.gbps == bisectionByEveryCutGbps(state), qPrintable(QString::number(seed)));
            QVERIFY(bisection.atLeastGbps <= bisection.gbps);
        }
    }

    void unequalServersGiveTheMostEqualHalves() {
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 150 + seed, 12, 2 + seed % 12);
            const FabricState state = applyFailures(fabric, randomFailures(random, *fabric, 3));
            const Bisection bisection = findBisection(state);
            QVERIFY(bisection.endpointsInA == fabric->endpointCount() / 2 ||
                    bisection.endpointsInA == (fabric->endpointCount() + 1) / 2);
            QCOMPARE(inconsistency(state, bisection), "");
            std::vector<NodeId> senders;
            std::vector<NodeId> receivers;
            for (const NodeId endpoint : fabric->endpoints())
                (bisection.half[endpoint] == Half::A ? senders : receivers).push_back(endpoint);
            QCOMPARE(bisection.gbps, plainMaxFlowGbps(state, senders, receivers));
        }
    }

    void fabricsWithoutHierarchyAreCutWhereTheyAreNarrow() {
        for (int seed = 0; seed < 5; ++seed) {
            Random random(seed);
            QCOMPARE(bisectionGbps(FabricState(shuffledTorus(random, 1, 60))), 200.0);
            QCOMPARE(bisectionGbps(FabricState(shuffledTorus(random, 4, 16))), 2 * 4 * 100.0);
            QCOMPARE(bisectionGbps(FabricState(shuffledTorus(random, 8, 8))), 2 * 8 * 100.0);
        }
    }

    void labelsAreNotNeeded() {
        // 2:1 at the core: three blocks send 3 x 32 x 16 x 400 Gb/s, less two spines' 16 uplinks.
        FabricDraft draft =
            generateClos({.gpusPerServer = 1, .groupsPerBlock = 32, .pods = 3, .coresPerPlane = 16}, {});
        draft.units.clear();
        for (Node& node : draft.nodes)
            node.unit = node.plane = {};
        std::vector<NodeId> place;
        for (const NodeId node : draft.nodes.ids())
            place.push_back(node);
        Random(1).shuffle(place);
        FabricDraft shuffled = draft;
        for (const NodeId node : draft.nodes.ids())
            shuffled.nodes[place[node.value]] = draft.nodes[node];
        for (Link& link : shuffled.links)
            link = {place[link.lower.value], place[link.upper.value], link.gbps};
        const auto fabric = std::make_shared<Fabric>(shuffled);
        QCOMPARE(bisectionGbps(FabricState(fabric)), 614400.0);
        QCOMPARE(bisectionGbps(stateWithout(fabric, "p0.b0.spine00 + p2.b1.spine00")), 614400.0 - 2 * 6400);
    }

    void containersReportTheirUplinks() {
        const Bisection bisection = findBisection(stateWithout(cluster_, "p0.b1.spine07 + p0.b1.g2.s17.gpu3"));
        const auto uplinksOf = [&](const QString& name) {
            const UplinkCapacity& found = bisection.uplinks[std::get<UnitId>(resolveName(*cluster_, name).front())];
            return QList{found.remainingGbps, found.healthyGbps};
        };
        QCOMPARE(uplinksOf("p0.b1.g2.s17"), QList({1400.0, 1600.0}));
        QCOMPARE(uplinksOf("p0.b1.g2"), QList({8 * 31 * 400.0, 102400.0}));
        QCOMPARE(uplinksOf("p0.b1"), QList({31 * 32 * 400.0, 409600.0}));
        QCOMPARE(uplinksOf("p0.b0"), QList({409600.0, 409600.0}));
        QCOMPARE(uplinksOf("p0"), QList({63 * 32 * 400.0, 819200.0}));
        QCOMPARE(uplinksOf("plane0"), QList({47 * 32 * 400.0, 614400.0}));
    }

    void sharedSearchesGiveWhatFailingByHandGives() {
        const auto fabric = std::make_shared<Fabric>(generateClos({.gpusPerServer = 2,
                                                                   .serversPerGroup = 6,
                                                                   .groupsPerBlock = 3,
                                                                   .spinesPerBlock = 4,
                                                                   .pods = 3,
                                                                   .coresPerPlane = 4,
                                                                   .switchPorts = 24},
                                                                  {}));
        Elements cases;
        for (const LinkId link : fabric->links())
            cases.emplace_back(link);
        for (const NodeId node : fabric->switches())
            cases.emplace_back(node);
        for (const UnitId unit : fabric->units())
            cases.emplace_back(unit);
        Random random(3);
        const Failures present = randomFailures(random, *fabric, 4);
        BisectionAfterFailure shortcut(applyFailures(fabric, present),
                                       std::make_shared<Bisection>(findBisection(FabricState(fabric))));
        for (const Element& element : cases)
            QCOMPARE(shortcut.gbps({element}), bisectionGbps(applyFailures(fabric, withFailed(present, {element}))));
        QVERIFY(shortcut.kindsMet() < cases.size() * 3 / 4);
    }

    void firstAndRepairedFlowsEqualPlainAugmentingPaths() {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const std::uint32_t vertices = 2 + seed;
            const auto amount = [&] { return static_cast<cuts::Kbps>(random.below(3) == 0 ? 0 : random.below(9)); };
            std::vector<cuts::Edge> edges(vertices * (1 + seed % 4) / 2);
            for (cuts::Edge& edge : edges) {
                const auto first = static_cast<std::uint32_t>(random.below(vertices - 1));
                edge = {first, static_cast<std::uint32_t>(first + 1 + random.below(vertices - first - 1)), amount(),
                        amount()};
            }
            cuts::FlowNetwork network(vertices, edges);
            std::vector<cuts::Kbps> supply(vertices);
            std::vector<cuts::Kbps> demand(vertices);
            cuts::Sides wished(vertices);
            for (int round = 0; round < 8; ++round) {
                std::ranges::generate(supply, amount);
                std::ranges::generate(demand, amount);
                std::ranges::generate(wished, [&] { return random.below(2) == 0 ? Half::A : Half::B; });
                const PlainFlow plain = plainFlow(edges, supply, demand, wished);
                QCOMPARE(network.maximumFlow(supply, demand), plain.value);
                QVERIFY(network.minCut(wished) == plain.sides);
                // The next round starts from this one, which may be left unfinished.
                std::ranges::generate(supply, amount);
                const cuts::Kbps max = plainFlow(edges, supply, demand, wished).value;
                const auto enough = static_cast<cuts::Kbps>(random.below(2 * max + 1));
                const cuts::Kbps reached = network.maximumFlow(supply, demand, enough);
                QVERIFY(reached >= std::min(enough, max) && reached <= max);
            }
        }
    }

    void aFailureNeverRaisesTheFigure() {
        for (int seed = 0; seed < 50; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 120, 30, 1 + seed % 3);
            const Bisection healthy = findBisection(FabricState(fabric));
            FabricState state(fabric);
            state.fail(LinkId(random.below(fabric->linkCount())));
            const Bisection damaged = findBisection(state, {}, &healthy);
            QVERIFY2(damaged.gbps <= healthy.gbps, qPrintable(QString::number(seed)));
            QCOMPARE(inconsistency(state, damaged), QString());
            QCOMPARE(bisectionGbps(state), damaged.gbps);
        }
    }

    void theBoundMeetsTheFigureOnRegularFabrics() {
        Random random(1);
        for (const FabricState& state :
             {FabricState(cluster_), stateWithout(cluster_, "p0.b1.spine07 + plane1.core03"),
              FabricState(loadPreset("two-sites-40km")), FabricState(shuffledTorus(random, 8, 8))})
            QVERIFY(findBisection(state).exact);
    }

    // The search is a heuristic, so this bounds how often it errs. Up to 40 % of the trunks fail, one after another.
    void oneMoreFailureSeldomRaisesTheFigureOfAFatTree() {
        const FabricPtr fabric = loadPreset("fat-tree-8");
        std::vector<LinkId> trunks;
        for (const LinkId link : fabric->links()) {
            if (fabric->linkTier(link) > endpointTier)
                trunks.push_back(link);
        }
        int steps = 0;
        int rises = 0;
        for (int seed = 0; seed < 10; ++seed) {
            Random(seed).shuffle(trunks);
            FabricState state(fabric);
            double beforeGbps = bisectionGbps(state);
            for (const LinkId link : std::span(trunks).first(100)) {
                state.fail(link);
                const double gbps = bisectionGbps(state);
                rises += gbps > std::exchange(beforeGbps, gbps) ? 1 : 0;
                ++steps;
            }
        }
        qInfo("it rose in %d of %d steps", rises, steps);
        QVERIFY(rises * 100 <= steps);
    }

    void theReportedRiseIsGone() {
        const QString path = sharedPath("faults/bisection-rises.txt");
        if (!QFile::exists(path))
            QSKIP("the list of failures is absent");
        const FabricPtr fabric = loadPreset("fat-tree-8");
        FabricState state = applyFailures(fabric, readDownList(*fabric, readTextFile(path)).failures);
        const double beforeGbps = bisectionGbps(state);
        state.fail(resolveName(*fabric, "pod2.edge1.tor0--pod2.spine1").front());
        QVERIFY(bisectionGbps(state) <= beforeGbps);
    }

    /// By itself, the search ends above the healthy figure here.
    void damageToThePublicDgxDumpDoesNotRaiseIt() {
        const QString path = sharedPath("samples/ibnetdiscover/topograph-dgx-ndr.out");
        if (!QFile::exists(path))
            QSKIP("the third-party samples are absent");
        const FabricPtr fabric = readFabric(readTextFile(path)).fabric;
        const DownList down = readDownList(
            *fabric, {"down", "A09-P1-IBLEAF-04-04 1\nA09-P1-IBLEAF-04-02 35\nA09-P1-IBLEAF-01-02:41 200G\n"});
        QCOMPARE(down.failures.size(), 3);
        const FabricState state = applyFailures(fabric, down.failures);
        const Bisection damaged = findBisection(state);
        QVERIFY(damaged.gbps <= bisectionGbps(FabricState(fabric)));
        QCOMPARE(inconsistency(state, damaged), QString());
    }

    void aStoppedSearchUnwinds() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, findBisection(FabricState(cluster_), source.get_token()));
    }
};

CLOSEUP_TEST_SUITE(BisectionTest)

} // namespace closeup::test

#include "bisection_test.moc"
