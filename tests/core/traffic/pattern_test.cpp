#include "core/io/presets/presets.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

namespace closeup::test {

class PatternTest : public QObject {
    Q_OBJECT
    FabricPtr pod_;

    template <class End>
    static std::map<NodeId, int> countBy(const Traffic& traffic, End end) {
        std::map<NodeId, int> counts;
        for (const Flow& flow : traffic.flows)
            ++counts[flow.*end];
        return counts;
    }

private slots:
    void initTestCase() { pod_ = loadPreset("megascale-pod"); }

    void textReadsBackAsTheSamePattern() {
        for (const QString text :
             {"permutation", "incast:senders=64,count=3,bytes=1000000", "ring:stride=8,scope=p0.b1",
              "hotspot:percent=2.5,target=p0.b0.g0.s00,scope=p0.b0.g1 + p0.b0.rail2"})
            QCOMPARE(patternText(*pod_, parsePattern(*pod_, text)), text);
        QCOMPARE(parsePattern(*pod_, "AllToAll: bytes = 2MiB").value("bytes"), 2 * 1024 * 1024);
        QCOMPARE(parsePattern(*pod_, "incast:target=9").target, Elements{NodeId(9)});
        QVERIFY(isPatternText("hot-spot:spots=2"));
        QVERIFY(!isPatternText("ring.csv"));
    }

    void namesWithCommasSurvive() {
        const FabricPtr fabric = sketchFabric("h0,a=1-s h1-s");
        const Pattern pattern{"incast", {}, {}, {NodeId(0)}};
        QCOMPARE(parsePattern(*fabric, patternText(*fabric, pattern)), pattern);
    }

    void mistakesAreExplained_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("permutaton") << "nearest is \"permutation\"";
        QTest::newRow("incast:sender=3") << "it takes senders, count";
        QTest::newRow("incast:senders=2.5") << "whole number";
        QTest::newRow("incast:senders=4089") << "only 4,088 GPUs";
        QTest::newRow("incast:senders=1,senders=2") << "twice";
        QTest::newRow("ring:gbps=-1") << "from 0 to";
        QTest::newRow("ring:gbps=nan") << "gbps: expected a number";
        QTest::newRow("ring:bytes=3Gb") << "bytes: expected a size";
        QTest::newRow("ring:8") << "KEY=VALUE";
        QTest::newRow("ring:stride=4096") << "stride below";
        QTest::newRow("ring:scope=p0.b0.g0.s00.gpu0") << "at least two";
        QTest::newRow("ring:target=p0") << "no parameter";
        QTest::newRow("incast:senders=4000,count=4097") << "more than the 4,096 GPUs";
    }
    void mistakesAreExplained() {
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { patternTraffic(*pod_, QTest::currentDataTag()); }), cause);
    }

    void tooManyFlowsAreRefusedBeforeTheyAreMade() {
        VERIFY_CONTAINS(errorOf([] { patternTraffic(*loadPreset("megascale-12k"), "permutation:flows=4096"); }),
                        "20,000,000");
    }

    void permutationSendsAndReceivesOnce() {
        const Traffic traffic = patternTraffic(*pod_, "permutation:gbps=50,bytes=1MB");
        QCOMPARE(traffic.flows.size(), 4096);
        QCOMPARE(countBy(traffic, &Flow::source).size(), 4096);
        QCOMPARE(countBy(traffic, &Flow::destination).size(), 4096);
        for (const Flow& flow : traffic.flows)
            QVERIFY(flow.source != flow.destination && flow.demandGbps == 50 && flow.bytes == 1e6);
        QCOMPARE(patternTraffic(*pod_, "permutation:gbps=50,bytes=1MB").flows, traffic.flows);
        QVERIFY(patternTraffic(*pod_, "permutation:gbps=50,bytes=1MB", 2).flows != traffic.flows);
    }

    void ringStaysInItsScopeAndOnItsRails() {
        const Traffic traffic = patternTraffic(*pod_, "ring:stride=8,scope=p0.b0.g1");
        QCOMPARE(traffic.flows.size(), 512);
        for (const Flow& flow : traffic.flows)
            QCOMPARE(flow.destination.value, 512 + (flow.source.value + 8) % 512);
    }

    void allToAllIsListedUntilItIsTooDense() {
        QCOMPARE(patternTraffic(*pod_, "all-to-all:scope=p0.b0.g0.tor0").flows.size(), 64 * 63);
        const Traffic dense = patternTraffic(*pod_, "all-to-all:gbps=0.01");
        QVERIFY(dense.flows.empty());
        QCOMPARE(dense.flowCount(), 4096.0 * 4095);
        const Traffic sample = sampleDenseTraffic(dense, 3, 1);
        QCOMPARE(sample.flows.size(), 3 * 4096);
        for (const auto& [endpoint, flows] : countBy(sample, &Flow::destination))
            QCOMPARE(flows, 3);
        VERIFY_NEAR(3 * sample.flows[0].demandGbps, 40.95, 1e-9);
    }

    void incastsHaveTheirOwnSendersInOtherServers() {
        const Traffic traffic = patternTraffic(*pod_, "incast:senders=128,count=3");
        QCOMPARE(countBy(traffic, &Flow::source).size(), 384);
        for (const auto& [target, flows] : countBy(traffic, &Flow::destination))
            QCOMPARE(flows, 128);
        for (const Flow& flow : patternTraffic(*pod_, "incast:senders=4088,target=17").flows)
            QVERIFY(flow.destination == NodeId(17) && flow.source.value / 8 != 2);
        QCOMPARE(patternTraffic(*sketchFabric("h0-s h1-s h2-s"), "incast").flows.size(), 2);
    }

    void hotSpotsDrawTheirShare() {
        const Traffic traffic = patternTraffic(*pod_, "hotspot:spots=96,percent=24");
        QCOMPARE(traffic.flows.size(), 4000);
        std::map<int, int> receiversByFlows;
        for (const auto& [endpoint, flows] : countBy(traffic, &Flow::destination))
            ++receiversByFlows[flows];
        QCOMPARE(receiversByFlows, (std::map<int, int>{{1, 3040}, {10, 96}}));
    }

    void bisectionTrafficCrossesBothWays() {
        const FabricPtr fabric = sketchFabric("h0-s h1-s h2-s h3-s");
        const auto halves = [] {
            return std::array{std::vector{NodeId(0), NodeId(2)}, std::vector{NodeId(1), NodeId(3)}};
        };
        const Traffic traffic = expandTraffic(*fabric, {{{Pattern{"bisection"}}}}, 1, halves);
        QCOMPARE(countBy(traffic, &Flow::source).size(), 4);
        for (const Flow& flow : traffic.flows)
            QVERIFY(flow.source.value % 2 != flow.destination.value % 2);
    }

    void partsAddUpAndLeaveEachOtherAlone() {
        const FlowList list = makeFlowList({{NodeId(0), NodeId(9)}, {NodeId(9), NodeId(0)}}, {{{0}, {{1, 1}}}});
        const Traffic traffic = expandTraffic(*pod_, {{{list}, {Pattern{"permutation"}}, {list}}}, 1, {});
        QCOMPARE(std::vector(traffic.flows.begin() + 2, traffic.flows.end() - 2),
                 patternTraffic(*pod_, "permutation").flows);
        QCOMPARE(traffic.triggers.back(), (Trigger{{4098}, {{4099, 1}}}));
        QCOMPARE(traffic.partOf(1), 0);
        QCOMPARE(traffic.partOf(2), 1);
        QCOMPARE(list, makeFlowList(*list.flows, *list.triggers));
        QVERIFY(list != makeFlowList(*list.flows));
    }

    void scaleActsOnFlowsWithAndWithoutADemand() {
        const FabricPtr fabric = sketchFabric("h0-s:200 h1-s h2-s");
        const auto demands = [&](double scale) {
            std::vector<double> gbps;
            const TrafficPlan plan{{{makeFlowList(sketchFlows(*fabric, "h0>h1 h0>h2 h1>h2 h2>h0:40"))}}, scale};
            for (const Flow& flow : expandTraffic(*fabric, plan, 1, {}).flows)
                gbps.push_back(flow.demandGbps);
            return gbps;
        };
        QCOMPARE(demands(0.25), (std::vector<double>{25, 25, 25, 10}));
        QCOMPARE(demands(0), (std::vector<double>{0, 0, 0, 0}));
        QCOMPARE(demands(2), (std::vector<double>{unlimited, unlimited, unlimited, 80}));
    }
};

CLOSEUP_TEST_SUITE(PatternTest)

} // namespace closeup::test

#include "pattern_test.moc"
