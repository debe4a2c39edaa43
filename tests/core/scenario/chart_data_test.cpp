#include "core/analysis/metrics/chart_data.h"
#include "core/analysis/metrics/summary.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/io/scenario/source.h"
#include "core/model/fabric/names.h"
#include "tests/support/fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace closeup::test {

class ChartDataTest : public QObject {
    Q_OBJECT
private slots:
    void aLoadCellShowsItsWorstCable() {
        const FabricPtr fabric = sketchFabric("h0-t0 h1-t1 t0-s0 t1-s0 t1-s0:50 t1-s1");
        Scenario scenario = sketchScenario(fabric, "h0>h1:40", "t1--s1");
        scenario.routing.mode = RoutingMode::Spray;
        const ChartMatrix matrix = loadMatrix(*evaluate(scenario), {});
        QVERIFY(matrix.rows.size() == 2 && matrix.columns.size() == 2);
        QCOMPARE(matrix.rows[1].name + matrix.columns[0].name, "t1s0");
        QCOMPARE(*matrix.at(0, 0).value, 0.4);
        // 20 Gb/s on each of the two cables, downwards: 40 % of the slow one.
        QCOMPARE(*matrix.at(1, 0).value, 0.4);
        QVERIFY(matrix.at(1, 0).elements == resolveName(*fabric, "t1--s0"));
        QVERIFY(!matrix.at(0, 1).value && matrix.at(1, 1).hasFailure && !matrix.at(1, 0).hasFailure);
    }

    void aBlockHasItsOwnLoadMatrix() {
        const Scenario scenario = presetScenario("megascale-pod");
        const Fabric& fabric = *scenario.fabric;
        const UnitId block = blockShowing(fabric, nodeNamed(fabric, "p0.b1.g2.s17.gpu3"));
        const ChartMatrix matrix = loadMatrix(*evaluate(scenario, {.stages = loadOnly}), block);
        QCOMPARE(matrix.cells.size(), 32 * 32);
        QCOMPARE(nameOf(fabric, matrix.at(11, 7).elements), "p0.b1.g1.tor3--p0.b1.spine07");
        QVERIFY(!blockShowing(fabric, nodeNamed(fabric, "plane0.core05")).valid());
    }

    void theLoadMatrixOpensWhereSomethingFailed() {
        Scenario scenario = presetScenario("megascale-pod");
        const Fabric& fabric = *scenario.fabric;
        const auto shownWith = [&](const QString& failed) {
            scenario.failures = withFailed(scenario.failures, resolveName(fabric, failed));
            return nameOf(fabric, blockOfInterest(*evaluate(scenario, {.stages = loadOnly})));
        };
        QCOMPARE(shownWith("plane0.core05"), "p0.b0");
        QCOMPARE(shownWith("p0.b1.spine07"), "p0.b1");
        QCOMPARE(shownWith("plane0.core06"), "p0.b1");
    }

    void trafficCellsHoldDeliveredRates() {
        const ChartMatrix matrix =
            trafficMatrix(*evaluate(sketchScenario(twoTorFabric(), "h0>h2 h1>h2:30 h3>h0", "h3")));
        QCOMPARE(*matrix.at(0, 2).value, 70);
        QCOMPARE(*matrix.at(1, 2).value, 30);
        QVERIFY(!matrix.at(2, 0).value && matrix.at(3, 0).hasFailure);
        QVERIFY(matrix.at(1, 2).elements == Elements({NodeId(1), NodeId(2)}));
    }

    void foldedTrafficAddsUpToWhatIsDelivered_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<int>("parts");
        QTest::newRow("permutation") << "megascale-12k" << 24;
        QTest::newRow("all-to-all") << "megascale-pod" << 64;
    }
    void foldedTrafficAddsUpToWhatIsDelivered() {
        QFETCH(QString, preset);
        QFETCH(int, parts);
        Scenario scenario = presetScenario(preset);
        scenario.traffic.parts = {{parsePattern(*scenario.fabric, QTest::currentDataTag())}};
        const ResultPtr result = evaluate(scenario, {.stages = loadOnly});
        const ChartMatrix matrix = trafficMatrix(*result);
        QCOMPARE(matrix.rows.size(), parts);
        double total = 0;
        for (const ChartCell& cell : matrix.cells)
            total += cell.value.value_or(0);
        VERIFY_NEAR(total, valueOf(summarize(*result), "delivered_gbps"), 1e-3);
    }

    void histogramsBinEachCableOnce() {
        const auto histograms =
            utilizationHistograms(*evaluate(sketchScenario(twoTorFabric(), "h0>h2 h1>h2:30", "h3")));
        QCOMPARE(histograms.size(), 2);
        QCOMPARE(histograms[1].title, QString::fromUtf8("ToR – Spine"));
        QCOMPARE(histograms[1].bins[9].size(), 2);
        QVERIFY(histograms[0].bins[7] == Elements{LinkId(0)} && histograms[0].bins[3] == Elements{LinkId(1)});
        QVERIFY(histograms[0].bins[9] == Elements{LinkId(2)} && histograms[0].down == Elements{LinkId(3)});
    }
};

CLOSEUP_TEST_SUITE(ChartDataTest)

} // namespace closeup::test

#include "chart_data_test.moc"
