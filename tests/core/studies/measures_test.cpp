#include "core/analysis/measures/scorecard.h"
#include "core/io/scenario/source.h"
#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"
#include "core/model/design/clos.h"
#include "core/model/fabric/names.h"
#include "tests/support/flows.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

/// Looks up figures by their keys below "measures".
class Scores {
public:
    explicit Scores(const Scenario& scenario) : card(scoreScenario(scenario)), summary_(card.summary()) {}

    double operator[](const QString& key) const { return valueOf(summary_, "measures." + key); }
    QString note(const QString& key) const { return findFigure(summary_, "measures." + key)->note; }

    Scorecard card;

private:
    Summary summary_;
};

/// As twoTorFabric, with a second spine.
FabricPtr twoSpineFabric() {
    return sketchFabric("h0-t0 h1-t0 h2-t1 h3-t1 t0-s0 t1-s0 t0-s1 t1-s1");
}

/// 8-port switches: a ToR has 4 hosts and 4 spines, and each spine has 2 of its 8 ports in use.
Scenario smallClos() {
    const ClosDesign design{.gpusPerServer = 1,
                            .serversPerGroup = 4,
                            .groupsPerBlock = 2,
                            .spinesPerBlock = 4,
                            .blocksPerPod = 1,
                            .coresPerPlane = 0,
                            .switchPorts = 8,
                            .portGbps = 100,
                            .nicGbps = 100};
    return {.fabric = std::make_shared<Fabric>(generateClos(design, {}))};
}

} // namespace

class MeasuresTest : public QObject {
    Q_OBJECT
private slots:
    void bisection() {
        const Scores scores(sketchScenario(twoSpineFabric(), {}, "s1"));
        QCOMPARE(scores["bisection.gbps"], 100);
        QCOMPARE(scores["bisection.per_endpoint_gbps"], 50);
        QCOMPARE(scores["bisection.non_blocking_share"], 0.5);
    }

    void latency() {
        // 1,250 B take 0.1 µs at 100 Gb/s. Under one ToR: 2 × 1.1 + 0.5 = 2.7. Across: 4 × 1.1 + 3 × 0.5 = 5.9.
        Scenario scenario = sketchScenario(twoSpineFabric(), {});
        scenario.congestion.parameters.packetBytes = 1250;
        scenario.parts.switchLatencyUs = 0.5;
        const Scores healthy(scenario);
        QCOMPARE(healthy["latency.mean_us"], (4 * 2.7 + 8 * 5.9) / 12);
        QCOMPARE(healthy["latency.p99_us"], 5.9);
        VERIFY_CONTAINS(healthy.note("latency.max_us"), "estimate");
        // At 10 Gb/s one of the two paths takes 0.9 µs longer.
        scenario.failures = withDegraded(*scenario.fabric, {}, resolveName(*scenario.fabric, "t0--s1"), 10);
        const Scores degraded(scenario);
        QCOMPARE(degraded["latency.p99_us"], 5.9 + 0.45);
        QCOMPARE(degraded["latency.max_us"], 5.9 + 0.9);
    }

    void diameter() {
        const Scores scores(sketchScenario(twoSpineFabric(), {}, "h3"));
        QCOMPARE(scores["diameter.links"], 4);
        QCOMPARE(scores["diameter.switches"], 3);
        QCOMPARE(scores["diameter.pairs_at_2_links"], 2);
        QCOMPARE(scores["diameter.pairs_at_4_links"], 4);
        QCOMPARE(scores["diameter.unreachable_pairs"], 6);
    }

    void pathDiversity() {
        // t0 and t1 are joined by three paths, two of them through s0; t2 hangs on s1 alone.
        const Scores scores(
            sketchScenario(sketchFabric("h0-t0 h1-t1 h2-t2 t0-s0 t0-s0 t1-s0 t1-s0 t0-s1 t1-s1 t2-s1"), {}));
        QCOMPARE(scores["path_diversity.equal_cost_min"], 1);
        QCOMPARE(scores["path_diversity.equal_cost_median"], 1);
        QCOMPARE(scores["path_diversity.equal_cost_max"], 2 * 2 + 1);
        QCOMPARE(scores["path_diversity.disjoint_median"], 1);
        QCOMPARE(scores["path_diversity.disjoint_max"], 3);
    }

    void faultTolerance() {
        // Every host has two ToRs, which are joined by two cables each to one spine.
        const Scores scores(sketchScenario(
            sketchFabric("h0-a h0-b h1-a h1-b h2-a h2-b h3-c h3-d h4-c h4-d a-s a-s b-s b-s c-s c-s d-s d-s"), {}));
        QCOMPARE(scores["fault_tolerance.links_to_cut_endpoint"], 2);
        QCOMPARE(scores["fault_tolerance.switches_to_cut_endpoint"], 2);
        QCOMPARE(scores["fault_tolerance.links_to_part_tors"], 2);
        QCOMPARE(scores["fault_tolerance.switches_to_part_tors"], 1);
        QCOMPARE(scores["fault_tolerance.worst_failure_endpoints"], 2);
        QCOMPARE(scores["fault_tolerance.worst_failure_bisection_gbps"], 400);
        QCOMPARE(scores.note("fault_tolerance.worst_failure_bisection_gbps"), "s");
    }

    void scalability() {
        const Scores scores(smallClos());
        QCOMPARE(scores["scalability.free_ports_tor"], 0);
        QCOMPARE(scores["scalability.free_ports_spine"], 4 * 6);
        QCOMPARE(scores["scalability.fitting_endpoints"], 8 * 4);
        QCOMPARE(scores["scalability.ceiling_endpoints"], 8 * 4);
        // 4 and 8 hosts fit one switch; 16 take 4 ToRs and 2 spines; 32 take 8 and 4.
        const Chart& switches = scores.card.measures[5].charts.front();
        const std::vector<Series::Point>& sizes = switches.series.at(0).points;
        QVERIFY(std::ranges::equal(sizes, QStringList{"4", "8", "16", "32"}, {}, &Series::Point::category));
        QVERIFY(std::ranges::equal(sizes, std::vector{250.0, 125.0, 375.0, 375.0}, {}, &Series::Point::y));
        VERIFY_CONTAINS(Scores(sketchScenario(twoSpineFabric(), {})).note("scalability.free_ports_tor"), "unknown");
    }

    void loadBalancing() {
        // An even split is held to twice the slow path, 50 Gb/s. Weighted by capacity, the flow gets its NIC's 100.
        Scenario scenario = sketchScenario(sketchFabric("h0-t0 h1-t1 t0-s0 t1-s0 t0-s1:25 t1-s1:25"), "h0>h1");
        scenario.routing.mode = RoutingMode::Spray;
        const Scores scores(scenario);
        QCOMPARE(scores["load_balancing.efficiency"], 0.5);
        // Of the eight directions two are full, two are at a quarter, and four are idle.
        QCOMPARE(scores["load_balancing.max_over_mean_tor"], 8 / 2.5);
        QCOMPARE(scores["load_balancing.jain_tor"], 2.5 * 2.5 / (8 * 2.125));
    }

    void energy() {
        Scenario scenario = sketchScenario(twoSpineFabric(), "h0>h2:50", "s1 + h3");
        scenario.parts.edited = {{"switch-4x100g", {100}},
                                 {"switch-2x100g", {60}},
                                 {"optic-100g", {2}},
                                 {"cable-100g", {3}},
                                 {"nic-100g", {10}}};
        const Scores scores(scenario);
        // Two ToRs and a spine; two trunks with two transceivers each, and three host cables; three NICs.
        QCOMPARE(scores["energy.switches_kw"], 0.260);
        QCOMPARE(scores["energy.optics_kw"], 0.017);
        QCOMPARE(scores["energy.nics_kw"], 0.030);
        QCOMPARE(scores["energy.watts_per_endpoint"], 307.0 / 3);
        QCOMPARE(scores["energy.pj_per_bit"], 307 / 50e9 * 1e12);
    }

    void congestionControl() {
        // Three hosts overload h5. h0>h6 shares only the trunk with them, and under fair shares gets its 100 Gb/s.
        Scenario scenario =
            sketchScenario(sketchFabric("h0-a h1-a h2-a h3-a h5-b h6-b a-b:400"), "h1>h5 h2>h5 h3>h5 h0>h6");
        const Scores quiet(scenario);
        VERIFY_CONTAINS(quiet.note("congestion_control.victim_flows"), "not simulated");
        scenario.congestion.enabled = true;
        const Scores scores(scenario);
        // PFC holds the trunk back until it brings h5 just 100 Gb/s. All four flows then get a third of that.
        VERIFY_NEAR(scores["congestion_control.throughput_share"], (4 * 100.0 / 3) / 200, 0.02);
        QCOMPARE(scores["congestion_control.victim_flows"], 1);
        // Once the buffers are full, the four host links and the trunk are paused two thirds of the time at most.
        QVERIFY(scores["congestion_control.paused_us"] > 0 &&
                scores["congestion_control.paused_us"] < 5 * 20000 * 0.67);
        QCOMPARE(scores["congestion_control.paused_share"], scores["congestion_control.paused_us"] / (14 * 20000));
        QVERIFY(scores["latency.max_us"] >
                quiet["latency.max_us"] + scores["congestion_control.peak_queue_bytes"] / 12500 / 2);
    }

    void flexibility() {
        // Two hosts, and every pattern's flows are held to 25 of their NIC's 100 Gb/s.
        const Scores narrow(sketchScenario(sketchFabric("h0-t0 h1-t1 t0-s0:25 t1-s0:25"), {}));
        QCOMPARE(narrow["flexibility.worst"], 0.25);
        QCOMPARE(narrow["flexibility.mean"], 0.25);
        const Scores dual(sketchScenario(sketchFabric("h0-a h0-b h1-a h1-b"), {}));
        QCOMPARE(dual["flexibility.worst"], 1);
        // Packed, a ring leaves each ToR once; both cache transfers share an uplink; and of all-to-all's 12 flows
        // the 8 that cross get 25 Gb/s each, which leaves 50 for the other 4.
        const Scores scores(sketchScenario(twoTorFabric(), {}));
        QCOMPARE(scores["flexibility.ring_packed"], 1);
        QCOMPARE(scores["flexibility.kv_transfer_packed"], 0.5);
        QCOMPARE(scores["flexibility.all_to_all_packed"], (8 * 25 + 4 * 50) / 400.0);
        QCOMPARE(Scores(sketchScenario(sketchFabric("h0-t h1-t h2-t h3-t"), {}, "h3"))["flexibility.ring_packed"], 0.5);
    }

    void presetsMatchTheDesign_data() {
        QTest::addColumn<double>("bisectionGbps");
        QTest::addColumn<double>("pathsBeyondTheBlock");
        QTest::addColumn<double>("freeCorePorts");
        QTest::addColumn<double>("fitting");
        QTest::newRow("megascale-pod") << 409600.0 << 32768.0 << 0.0 << 4096.0;
        QTest::newRow("megascale-12k") << 1228800.0 << 8192.0 << 128.0 * 16 << 16384.0;
        QTest::newRow("megascale-16k") << 1638400.0 << 8192.0 << 0.0 << 16384.0;
    }
    void presetsMatchTheDesign() {
        QFETCH(double, bisectionGbps);
        QFETCH(double, pathsBeyondTheBlock);
        QFETCH(double, freeCorePorts);
        QFETCH(double, fitting);
        const Scores scores(presetScenario(QTest::currentDataTag()));
        QCOMPARE(scores["bisection.gbps"], bisectionGbps);
        QCOMPARE(scores["bisection.per_endpoint_gbps"], 200);
        QCOMPARE(scores["bisection.non_blocking_share"], 1);
        QCOMPARE(scores["diameter.links"], 6);
        QCOMPARE(scores["diameter.switches"], 5);
        const Series& byPaths = scores.card.measures[3].charts.front().series.at(0);
        QCOMPARE(byPaths.points.at(0).category + ' ' + byPaths.points.at(1).category, "1 32");
        QCOMPARE(scores["path_diversity.equal_cost_max"], pathsBeyondTheBlock);
        QCOMPARE(scores["path_diversity.disjoint_min"], 32);
        QCOMPARE(scores["fault_tolerance.switches_to_part_tors"], 32);
        QCOMPARE(scores["fault_tolerance.worst_failure_endpoints"], 64);
        QCOMPARE(scores["fault_tolerance.worst_failure_bisection_gbps"], 12800);
        QCOMPARE(scores["scalability.free_ports_core"], freeCorePorts);
        QCOMPARE(scores["scalability.fitting_endpoints"], fitting);
        QCOMPARE(scores["scalability.ceiling_endpoints"], 131072);
    }

    void everyFigureIsFiniteOrExplained() {
        FabricDraft lone;
        lone.nodes.add({.name = "only"});
        std::vector<Scenario> scenarios{{.fabric = std::make_shared<Fabric>(lone)},
                                        sketchScenario(twoTorFabric(), "h0>h2", "*"),
                                        sketchScenario(sketchFabric("h0-h1"), {}),
                                        sketchScenario(sketchFabric("h0.0-t h0.1-t"), {})};
        for (int seed = 0; seed < 25; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 10, 7, 3);
            scenarios.push_back({.fabric = fabric, .failures = randomFailures(random, *fabric, seed % 5)});
        }
        for (Scenario& scenario : scenarios) {
            scenario.congestion.enabled = true;
            scenario.congestion.durationMs = 0.1;
            const Scorecard card = scoreScenario(scenario);
            QCOMPARE(card.progress(), 1);
            for (const Figure& figure : card.summary())
                QVERIFY2(figure.value ? std::isfinite(*figure.value) : !figure.note.isEmpty(), qPrintable(figure.key));
            for (const Measure& measure : card.measures) {
                for (const Chart& chart : measure.charts)
                    QVERIFY2(std::ranges::all_of(chart.series.at(0).points,
                                                 [](const Series::Point& point) { return std::isfinite(point.y); }),
                             qPrintable(chart.title));
            }
        }
    }

    void threadsChangeNothingAndWorkCanBeStopped() {
        Scenario scenario = presetScenario("megascale-pod");
        Random random(3);
        scenario.failures = randomFailures(random, *scenario.fabric, 6);
        Summary single;
        withThreadLimit(1, [&] { single = scoreScenario(scenario).summary(); });
        QVERIFY(single == scoreScenario(scenario).summary());

        std::stop_source source;
        double progress = 0;
        const auto stopAtFirst = [&](const Scorecard& card) {
            progress = card.progress();
            source.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 scoreScenario(scenario, {.observer = stopAtFirst, .stop = source.get_token()}));
        QCOMPARE(progress, 0.1);
    }
};

CLOSEUP_TEST_SUITE(MeasuresTest)

} // namespace closeup::test

#include "measures_test.moc"
