#include "core/analysis/metrics/metric.h"
#include "core/engine/congestion/result.h"
#include "core/engine/evaluate/evaluate.h"
#include "tests/support/fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <cmath>

namespace closeup::test {

class MetricTest : public QObject {
    Q_OBJECT
private slots:
    /// h0 gets 70 and h1 its 30 over t0, s0 and t1 to h2, which sends 20 back to h0. h3 is down.
    void fairSharesFoldOverLinksAndNodes() {
        const ResultPtr result = evaluate(sketchScenario(twoTorFabric(), "h0>h2 h1>h2:30 h2>h0:20", "h3"));
        const Fabric& fabric = result->fabric();
        const ArcId back = arcNamed(fabric, "t0", "h0");
        const ArcId uplink = arcNamed(fabric, "t0", "s0");
        const ArcId dead = arcNamed(fabric, "t1", "h3");
        const MetricValues utilization = metrics::utilization.of(*result);
        QCOMPARE(utilization[back], 0.2);
        QCOMPARE(utilization[linkOf(back)], 0.7);
        QCOMPARE(utilization[fabric.to(back)], 0.7);
        QCOMPARE(utilization[dead], 0.0);
        QCOMPARE(metrics::offered.of(*result)[uplink], 130.0);
        QCOMPARE(metrics::flows.of(*result)[uplink], 2.0);
        QCOMPARE(metrics::capacity.of(*result)[fabric.from(dead)], 200.0);
        QCOMPARE(metrics::load.of(*result)[fabric.from(uplink)], 120.0);
        QCOMPARE(metrics::load.of(*result).at(fabric.to(back), NodeValue::Incoming), 20.0);
        QVERIFY(std::isnan(metrics::nvlinkOut.of(*result)[fabric.from(uplink)]));
        QVERIFY(!isSaturated(*result, reversed(uplink)));
        QVERIFY(isSaturated(*result, linkOf(uplink)));
    }

    void aShareIsOfTheCapacityThatIsLeft() {
        Result result = *evaluate(sketchScenario(twoTorFabric(), "h0>h2:20"));
        const ArcId uplink = arcNamed(result.fabric(), "t0", "s0");
        const auto degraded = std::make_shared<FabricState>(*result.state);
        degraded->limit(uplink, 40);
        result.state = degraded;
        QCOMPARE(metrics::utilization.of(result)[uplink], 0.5);
    }

    void onlyTheLivePictureHasARunningSimulation() {
        Result result = *evaluate(sketchScenario(twoTorFabric(), "h0>h2"));
        const ArcId arc = arcNamed(result.fabric(), "h0", "t0");
        QVERIFY(!metrics::paused.soFar(result));
        QVERIFY(std::isnan(metrics::paused.of(result)[result.fabric().to(arc)]));

        const auto run = std::make_shared<CongestionResult>();
        run->pausedFraction.resize(result.fabric().arcCount());
        run->pausedFraction[arc] = 0.25;
        result.congestion = run;
        result.pending.simulation = true;
        QCOMPARE(metrics::paused.soFar(result)[arc], 0.25);
        QVERIFY(std::isnan(metrics::paused.of(result)[arc]));
        QVERIFY(metrics::load.of(result));

        result.pending.simulation = false;
        // It is t0 that pauses h0.
        QCOMPARE(metrics::paused.of(result)[result.fabric().to(arc)], 0.25);
        QCOMPARE(metrics::paused.of(result)[result.fabric().from(arc)], 0.0);
    }

    void titlesNameTheSource() {
        QCOMPARE(metrics::capacity.title(), "Capacity");
        QCOMPARE(metrics::load.title(), "Load, fair share");
        QCOMPARE(metrics::settledLoad.title(), "Load, simulated");
    }
};

CLOSEUP_TEST_SUITE(MetricTest)

} // namespace closeup::test

#include "metric_test.moc"
