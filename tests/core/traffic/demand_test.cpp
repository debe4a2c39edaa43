#include "core/analysis/findings/demand_findings.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/metrics/chart_data.h"
#include "core/analysis/metrics/metric.h"
#include "core/analysis/metrics/summary.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/engine/solver/demand.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/io/traffic/traffic_file.h"
#include "core/model/fabric/names.h"
#include "tests/support/fabrics.h"
#include "tests/support/flows.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace closeup::test {

class DemandTest : public QObject {
    Q_OBJECT
    Scenario cluster_ = presetScenario("megascale-12k");

    static Scenario withTraffic(Scenario scenario, const QString& text) {
        const ImportedTraffic read = readTraffic(*scenario.fabric, {"traffic.csv", text});
        scenario.traffic.parts = {{makeFlowList(read.flows, read.triggers, read.demands)}};
        return scenario;
    }

    static ResultPtr loadOf(const Scenario& scenario) { return evaluate(scenario, {.stages = loadOnly}); }

    static double sentGbps(const Result& result, const QString& endpoint) {
        return metrics::load.of(result)[nodeNamed(result.fabric(), endpoint)];
    }

    static double demandedGbps(const Scenario& scenario, const QString& from, const QString& to) {
        const auto endpointsIn = [&](const QString& name) {
            return endpointsOf(*scenario.fabric, resolveName(*scenario.fabric, name));
        };
        return demandBetween(*loadOf(scenario)->solution->routes->traffic, endpointsIn(from), endpointsIn(to));
    }

    static void set(Scenario& scenario, const QString& from, const QString& to, double gbps) {
        setDemand(scenario, *loadOf(scenario)->solution->routes->traffic, resolveName(*scenario.fabric, from),
                  resolveName(*scenario.fabric, to), gbps);
    }

private slots:
    void aPodMatrixIsSpreadEvenlyWithoutListingPairs() {
        const ResultPtr result =
            loadOf(withTraffic(cluster_, "Gb/s,p0,p1,p2\np0,0,204800,4096\np1,0,0,0\np2,8192,0,0\n"));
        QVERIFY(result->solution->routes->traffic->flows.empty());
        QCOMPARE(result->solution->totals.flows, 3.0 * 4096 * 4096);
        VERIFY_NEAR(sentGbps(*result, "p0.b1.g2.s17.gpu3"), 51, 1e-6);
        VERIFY_NEAR(sentGbps(*result, "p2.b0.g0.s00.gpu0"), 2, 1e-6);
        QCOMPARE(sentGbps(*result, "p1.b0.g0.s00.gpu0"), 0);
        const Summary summary = summarize(*result);
        VERIFY_NEAR(valueOf(summary, "demand_gbps"), 217'088, 1e-3);
        QCOMPARE(valueOf(summary, "unmet_gbps"), 0);
        VERIFY_NEAR(valueOf(summary, "headroom"), 200.0 / 51, 1e-6);
    }

    void aListMayMixLevels() {
        // 8 GPUs to 64, the 64 of a ToR to one, and a server to itself, which stays on NVLink.
        const ResultPtr result =
            loadOf(withTraffic(cluster_, "src,dst,gbps\np0.b0.g0.s00,p1.b0.g0.tor2,80\n"
                                         "p2.b0.g0.tor1,p2.b1.g0.s00.gpu0,128\np1.b1.g0.s00,p1.b1.g0.s00,56\n"));
        QCOMPARE(result->solution->totals.flows, 512 + 64 + 56);
        QCOMPARE(result->solution->totals.nvlinkFlows, 56);
        VERIFY_NEAR(sentGbps(*result, "p0.b0.g0.s00.gpu5"), 10, 1e-9);
        VERIFY_NEAR(sentGbps(*result, "p2.b0.g0.s63.gpu1"), 2, 1e-9);
        VERIFY_NEAR(result->solution->totals.deliveredGbps, 208, 1e-9);
    }

    void columnsOfContainersYieldToThoseOfEndpoints() {
        QCOMPARE(readTraffic(*cluster_.fabric, {"f", "src_pod,dst_pod,gbps\np0,p1,5\n"}).demands.demands.size(), 1);
        QCOMPARE(
            readTraffic(*cluster_.fabric, {"f", "src_pod,src_gpu,dst_pod,dst_gpu,gbps\np0,0,p1,5000,5\n"}).flows.size(),
            1);
    }

    void whatHasNoEndpointsIsRefused() {
        VERIFY_CONTAINS(errorOf([&] { withTraffic(cluster_, "src,dst,gbps\np0,p1,1\np0,p0.b0.spine03,1\n"); }),
                        "traffic.csv:3: \"p0.b0.spine03\" has no endpoints");
        VERIFY_CONTAINS(errorOf([&] { withTraffic(cluster_, "src,dst,gbps\np0.b0.g0.tor0--p0.b0.spine03,p1,1\n"); }),
                        "is a link");
        VERIFY_CONTAINS(errorOf([&] { withTraffic(cluster_, "Gb/s,p0,P0\np0,0,1\np1,1,0\n"); }), "a second column");
    }

    void aggregatedPairsLoadLinksAsListedOnesDo() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 24, 5, 4);
            const FabricState state =
                applyFailures(fabric, randomFailures(random, *fabric, static_cast<int>(seed % 3)));
            const auto someEndpoints = [&] {
                std::vector<NodeId> some = everyEndpoint(*fabric);
                random.shuffle(some);
                some.resize(2 + random.below(some.size() - 2));
                std::ranges::sort(some);
                return std::make_shared<const std::vector<NodeId>>(some);
            };
            const EndpointSet first = someEndpoints();
            const EndpointSet second = someEndpoints();
            constexpr double lightGbps = 0.001;
            const Traffic dense{{},
                                {{first, second, lightGbps}, {second, first, lightGbps}, {first, first, lightGbps}}};
            Traffic listed;
            for (const DenseTraffic& part : dense.dense) {
                for (const NodeId source : *part.sources) {
                    for (const NodeId destination : *part.destinations) {
                        if (source != destination)
                            listed.flows.push_back({source, destination, lightGbps});
                    }
                }
            }
            const Solution expected = solutionOf(state, listed, {RoutingMode::Spray});
            const Solution actual = solutionOf(state, dense, {RoutingMode::Spray});
            QCOMPARE(actual.totals.flows, expected.totals.flows);
            QCOMPARE(actual.totals.nvlinkFlows, expected.totals.nvlinkFlows);
            QCOMPARE(actual.totals.unroutableFlows, expected.totals.unroutableFlows);
            for (const LinkId link : fabric->links()) {
                if (fabric->linkTier(link) > endpointTier)
                    VERIFY_NEAR(actual.loadGbps[upArc(link)], expected.loadGbps[upArc(link)], 1e-9);
            }
            VERIFY_NEAR(actual.totals.deliveredGbps, expected.totals.deliveredGbps, 1e-9);
        }
    }

    void aSampleKeepsTheTotals() {
        const TrafficPtr traffic =
            loadOf(withTraffic(cluster_, "src,dst,gbps\np0,p0.b1,1000\np1.b0.g0,p2,24\n"))->solution->routes->traffic;
        double gbps = 0;
        for (const Flow& flow : sampleDenseTraffic(*traffic, 3, 1).flows) {
            QVERIFY(flow.source != flow.destination);
            gbps += flow.demandGbps;
        }
        VERIFY_NEAR(gbps, 1024, 1e-6);
    }

    void aDemandStartsWhenItSays() {
        const ResultPtr result =
            evaluate(withTraffic(cluster_, "src,dst,bytes,start_us\np0.b0.g0,p1.b0.g0,512MB,1000\n"),
                     {.stages = {.bisection = false}});
        // Each NIC sends 1 MB at 200 Gb/s, which takes 40 µs.
        VERIFY_NEAR(result->timeline->lastFinishUs(), 1040, 1e-6);
        VERIFY_NEAR(metrics::carried.of(*result)[nodeNamed(result->fabric(), "p0.b0.g0.s09.gpu1")], 1e6, 1e-3);
    }

    void unmetDemandIsCountedAgainstTheDemandAndNotTheNics() {
        Scenario scenario = sketchScenario(twoTorFabric(), "h0>h2:20 h1>h3:20");
        const ResultPtr light = loadOf(scenario);
        QCOMPARE(light->demand->totals().headroom, 2.5);
        QCOMPARE(light->demand->totals().fullArc, arcNamed(*scenario.fabric, "t0", "s0"));
        VERIFY_CONTAINS(demandFindings(*light).back().text, "×\u00a02.5");
        VERIFY_NEAR(light->demand->deliveredGbps(2), 80, 1e-9);
        VERIFY_NEAR(light->demand->deliveredGbps(7), 100, 1e-9);

        scenario.traffic.scale = 10;
        const ResultPtr heavy = loadOf(scenario);
        QCOMPARE(valueOf(summarize(*heavy), "demand_gbps"), 400);
        QCOMPARE(valueOf(summarize(*heavy), "unmet_gbps"), 300);
        QCOMPARE(valueOf(summarize(*heavy), "headroom"), 0.25);
        VERIFY_CONTAINS(demandFindings(*heavy).front().text, "25 % of the 400 Gb/s demanded");
        QVERIFY(headlineKeys(*heavy).contains("unmet_gbps"));
    }

    void aGreedyFlowKeepsItsFairShareOfTheHeadroom() {
        const DemandTotals totals = loadOf(sketchScenario(twoTorFabric(), "h0>h2:20 h1>h3"))->demand->totals();
        QCOMPARE(totals.demandGbps, 20);
        VERIFY_NEAR(totals.headroom.value_or(0), 2.5, 1e-5);
        QVERIFY(!totals.isUpperBound);
        QCOMPARE(twoTorFabric()->linkTier(linkOf(totals.fullArc)), torTier);
    }

    void headroomIsMissingWithNoDemandAndZeroWithNoPath() {
        const Summary greedy = summarize(*loadOf(sketchScenario(twoTorFabric(), "h0>h2")));
        QCOMPARE(valueOf(greedy, "demand_gbps"), 0);
        QVERIFY(!findFigure(greedy, "headroom")->value);
        const Summary cut = summarize(*loadOf(sketchScenario(twoTorFabric(), "h0>h2:30 h0>h1:10", "s0")));
        QCOMPARE(valueOf(cut, "unmet_gbps"), 30);
        QCOMPARE(valueOf(cut, "headroom"), 0);
    }

    void withNoTrafficNoFlowIsTheSlowest() {
        const ResultPtr result = loadOf({.fabric = twoTorFabric()});
        QCOMPARE(formatValue(*findFigure(summarize(*result), "min_rate_gbps")), "–");
        QCOMPARE(valueOf(summarize(*result), "min_rate_gbps"), 0);
        QVERIFY(!headlineKeys(*result).contains("min_rate_gbps"));
    }

    void eachLinkCarriesTheBytesOfItsFlows() {
        Scenario scenario =
            withTraffic({.fabric = twoTorFabric()}, "src,dst,bytes,start_us\nh0,h2,3000,0\nh1,h2,500,90\nh1,h3,,0\n");
        scenario.routing.queuePairs = 4;
        const ResultPtr result = evaluate(scenario);
        const MetricValues carried = metrics::carried.of(*result);
        QCOMPARE(carried[arcNamed(*scenario.fabric, "t0", "s0")], 3500);
        QCOMPARE(carried[arcNamed(*scenario.fabric, "h1", "t0")], 500);
        QCOMPARE(carried[arcNamed(*scenario.fabric, "s0", "t0")], 0);
        QVERIFY(!metrics::carried.of(*evaluate(sketchScenario(twoTorFabric(), "h0>h2"))));
    }

    void theDrawnMatrixReadsBackTheSame() {
        Scenario scenario = cluster_;
        scenario.traffic.parts = {{parsePattern(*scenario.fabric, "permutation:gbps=10")}};
        const ChartMatrix drawn = trafficMatrix(*loadOf(scenario));
        const QByteArray csv = tableCsv(matrixTable(*scenario.fabric, drawn));
        const ChartMatrix again = trafficMatrix(*loadOf(withTraffic(cluster_, QString::fromUtf8(csv).remove(u'\r'))));
        QCOMPARE(drawn.cells.size(), 24 * 24);
        QCOMPARE(again.cells.size(), drawn.cells.size());
        for (std::size_t cell = 0; cell < drawn.cells.size(); ++cell)
            VERIFY_NEAR(again.cells[cell].value.value_or(0), drawn.cells[cell].value.value_or(0), 1e-6);
        QCOMPARE(trafficMatrix(*loadOf(withTraffic(cluster_, "src,dst,gbps\np0,p1,5\n"))).rows.size(), 3);
    }

    void editingACellLeavesTheOtherPairsTheirShares() {
        Scenario scenario = withTraffic(cluster_, "src,dst,gbps\np0,p1,4000\n0,5000,7\n0,9000,3\n");
        scenario.traffic.scale = 2;
        set(scenario, "p0.b0", "p1.b0", 500);
        VERIFY_NEAR(demandedGbps(scenario, "p0.b0", "p1.b0"), 500, 1e-6);
        VERIFY_NEAR(demandedGbps(scenario, "p0.b0", "p1.b1"), 2000, 1e-6);
        VERIFY_NEAR(demandedGbps(scenario, "p0.b1", "p1"), 4000, 1e-6);
        QCOMPARE(demandedGbps(scenario, "p0", "p2"), 6);
        QCOMPARE(readScenario({"saved", QString::fromUtf8(scenarioText(scenario))}).traffic, scenario.traffic);
        set(scenario, "p0", "p1", 0);
        set(scenario, "p0", "p2", 0);
        QVERIFY(scenario.traffic.parts.empty());
    }

    void editingACellOfAnAllToAllKeepsTheRest() {
        Scenario scenario = cluster_;
        scenario.traffic.parts = {{parsePattern(*scenario.fabric, "all-to-all:gbps=0.001")}};
        set(scenario, "p0", "p1", 10);
        VERIFY_NEAR(demandedGbps(scenario, "p0", "p1"), 10, 1e-6);
        VERIFY_NEAR(demandedGbps(scenario, "p0", "p0"), 4096 * 4.095, 1e-6);
        VERIFY_NEAR(demandedGbps(scenario, "p1", "p0"), 4096 * 4.096, 1e-6);
    }
};

CLOSEUP_TEST_SUITE(DemandTest)

} // namespace closeup::test

#include "demand_test.moc"
