#include "core/analysis/wording/wording.h"
#include "core/engine/congestion/history.h"
#include "core/engine/congestion/simulate.h"
#include "core/io/presets/presets.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace closeup::test {
namespace {

using EventKind = TimedEvent::Kind;

CongestionResultPtr simulated(const FabricPtr& fabric, std::vector<Flow> flows, const CongestionSettings& settings = {},
                              const RoutingSettings& routing = {}, const Failures& failures = {}) {
    return simulateCongestion(*routesOf(applyFailures(fabric, failures), {std::move(flows)}, routing), failures,
                              settings);
}

/// In a run of 20 ms.
double flowGbpsAt(const CongestionResult& result, std::size_t flow, double ms) {
    return result.frames[static_cast<std::size_t>(ms * 5)]->flowSamples[flow].gbps.value();
}

} // namespace

class SimulateTest : public QObject {
    Q_OBJECT
private slots:
    void rowsAreStreamsAndNvlinkIsLeftOut() {
        const FabricPtr fabric = sketchFabric("h0.0-s0 h0.1-s0 h1-s0 h2-s1");
        const auto result =
            simulated(fabric, sketchFlows(*fabric, "h0.0>h0.1 h0.0>h1:40 h1>h2"), {}, {.queuePairs = 2});
        QVERIFY(result->flowOfRow(0) == nullptr && result->flowOfRow(1) == nullptr);
        VERIFY_NEAR(result->flowOfRow(3)->gbps, 20, 1e-6);
        QCOMPARE(result->flowOfRow(4)->gbps, 0);
        QVERIFY(!result->approximate);
    }

    void hundredsOfSendersDoNotOverfillTheBuffer() {
        for (const int senders : {300, 512, 1000}) {
            QString cables = "h0-s:200";
            std::vector<Flow> flows;
            flows.reserve(senders);
            for (int sender = 1; sender <= senders; ++sender)
                cables += QString(" h%1-s:200").arg(sender);
            const FabricPtr fabric = sketchFabric(cables);
            for (int sender = 1; sender <= senders; ++sender)
                flows.push_back({nodeNamed(*fabric, QString("h%1").arg(sender)), nodeNamed(*fabric, "h0")});
            CongestionSettings settings;
            settings.durationMs = 1;
            const double bufferBytes = settings.parameters.bufferBytes;
            const auto result = simulated(fabric, flows, settings);
            QCOMPARE_LT(result->largestQueueBytes, bufferBytes);
            QCOMPARE_GT(result->largestQueueBytes, bufferBytes / 4);
            settings.parameters.bufferBytes = 1e6;
            VERIFY_CONTAINS(simulationNotes(*simulated(fabric, flows, settings)).join(' '), "Read it as a full buffer");
        }
    }

    void oneSlowUplinkHoldsBackSprayingButNotAdaptiveRouting() {
        const FabricPtr fabric = sketchFabric("h0-t0:200 h1-t1:200 t0-a:50 t0-b:150 a-t1:200 b-t1:200");
        const std::vector<Flow> flows = sketchFlows(*fabric, "h0>h1");
        const auto sprayed = simulated(fabric, flows, {}, {.mode = RoutingMode::Spray});
        VERIFY_NEAR(sprayed->flows[0].gbps, 100, 0.5);
        VERIFY_NEAR(sprayed->settledPausedFraction[arcNamed(*fabric, "h0", "t0")], 0.5, 0.01);
        QVERIFY(sprayed->approximate);
        VERIFY_NEAR(simulated(fabric, flows, {}, {.mode = RoutingMode::Adaptive})->flows[0].gbps, 200, 0.5);
    }

    void aSlowUplinkHoldsBackEverySprayedFlowOfItsTor() {
        const FabricPtr fabric = loadPreset("megascale-pod");
        const NodeId tor = nodeNamed(*fabric, "p0.b0.g0.tor0");
        const ArcId uplink = arcNamed(*fabric, "p0.b0.g0.tor0", "p0.b0.spine00");
        const std::vector<NodeId> senders = endpointsOf(*fabric, {tor});
        const std::vector<NodeId> receivers = endpointsOf(*fabric, {nodeNamed(*fabric, "p0.b1.g0.tor0")});
        std::vector<Flow> flows;
        flows.reserve(senders.size());
        for (std::size_t index = 0; index < senders.size(); ++index)
            flows.push_back({senders[index], receivers[index]});
        // So many others, each on a path of its own, that a sender is dealt only 4 of the 32 uplinks.
        flows.resize(16'000, {nodeNamed(*fabric, "p0.b1.g3.s00.gpu7"), nodeNamed(*fabric, "p0.b1.g3.s01.gpu7"), 1e-3});
        for (const CongestionControl control : {CongestionControl::None, CongestionControl::Swift}) {
            CongestionSettings settings;
            settings.control = control;
            settings.durationMs = control == CongestionControl::None ? 30 : 4;
            const auto result = simulated(fabric, flows, settings, {.mode = RoutingMode::Spray},
                                          withDegraded(*fabric, {}, {linkOf(uplink)}, 100));
            // 64 flows put 1/32 of their rate each on 100 Gb/s. Swift's queue is so short that the link sometimes
            // idles.
            const double idleGbps = control == CongestionControl::None ? 0.5 : 5;
            for (std::size_t index = 0; index < senders.size(); ++index)
                VERIFY_NEAR(result->flows[index].gbps, 50, idleGbps);
        }
    }

    void theDefaultTargetStarvesNoFlowOfAPermutation() {
        const FabricPtr fabric = loadPreset("megascale-pod");
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const RoutesPtr routes =
                routesOf(FabricState(fabric), patternTraffic(*fabric, "permutation", seed), {}, seed);
            const Solution fair = solveRates(routes);
            CongestionSettings settings;
            settings.control = seed % 2 == 0 ? CongestionControl::Hybrid : CongestionControl::Swift;
            settings.durationMs = 4;
            const auto result = simulateCongestion(*routes, {}, settings);
            for (const SimulatedFlow& flow : result->flows)
                QCOMPARE_GT(flow.gbps, fair.rateGbps[flow.row] / 10);
        }
    }

    void splittingAndSamplingMakeNoCongestionOfTheirOwn() {
        const FabricPtr fabric = loadPreset("megascale-pod");
        for (const auto& [pattern, mode] :
             {std::pair("permutation", RoutingMode::Spray), {"all-to-all", RoutingMode::Ecmp}}) {
            const RoutesPtr routes = routesOf(FabricState(fabric), patternTraffic(*fabric, pattern), {.mode = mode});
            CongestionSettings settings;
            settings.durationMs = 1;
            const auto result = simulateCongestion(*routes, {}, settings);
            const Solution fair = solveRates(routes);
            QVERIFY(result->approximate);
            QCOMPARE_LT(result->largestQueueBytes, 1000);
            VERIFY_NEAR(result->deliveredGbps / fair.totals.deliveredGbps, 1, 1e-3);
            for (const ArcId arc : fabric->arcs())
                QVERIFY(result->settledGbps[arc] <= fair.loadGbps[arc] + 0.1);
        }
    }

    void aHugeListIsSampledAndKeepsItsLoad() {
        const FabricPtr fabric = sketchFabric("h0-s0 h1-s0 h2-s0");
        std::vector<Flow> flows(600'000, Flow{NodeId(0), NodeId(1), 1e-4});
        flows.push_back({NodeId(1), NodeId(2), 7});
        CongestionSettings settings;
        settings.durationMs = 0.02;
        const auto result = simulated(fabric, flows, settings);
        QCOMPARE_LE(result->flows.size(), 262'144U);
        VERIFY_NEAR(result->deliveredGbps, 67, 1e-3);
        VERIFY_NEAR(result->flows.front().gbps, 1e-4, 1e-9);
        VERIFY_NEAR(result->flowOfRow(600'000)->gbps, 7, 1e-6);
        VERIFY_CONTAINS(simulationNotes(*result).join(' '), "of the 600,001 flows");
    }

    void aTimedFailureReroutesAndARepairRestores() {
        const FabricPtr fabric = sketchFabric("h0-t0 h1-t1 t0-t1 t0-a:40 a-t1");
        CongestionSettings settings;
        const LinkId direct = linkOf(arcNamed(*fabric, "t0", "t1"));
        settings.events = {{EventKind::Repair, direct, 12}, {EventKind::Fail, direct, 4}};
        const auto result = simulated(fabric, sketchFlows(*fabric, "h0>h1"), settings);
        VERIFY_NEAR(flowGbpsAt(*result, 0, 3), 100, 0.1);
        VERIFY_NEAR(flowGbpsAt(*result, 0, 10), 40, 0.1);
        VERIFY_NEAR(flowGbpsAt(*result, 0, 19), 100, 0.1);
    }

    void aRepairEndsAFailureOfTheScenario() {
        const FabricPtr fabric = sketchFabric("h0-s0 h1-s0");
        CongestionSettings settings;
        settings.events = {{EventKind::Repair, nodeNamed(*fabric, "s0"), 15}};
        const auto result =
            simulated(fabric, sketchFlows(*fabric, "h0>h1"), settings, {}, {{nodeNamed(*fabric, "s0")}});
        VERIFY_NEAR(result->flows[0].gbps, 50, 0.2);
    }

    void bytesLostInAFailureAreSentAgain() {
        const FabricPtr fabric = sketchFabric("h0-s0:200 h1-s0:100");
        const LinkId link = linkOf(arcNamed(*fabric, "h1", "s0"));
        for (const CongestionControl control : {CongestionControl::None, CongestionControl::Swift}) {
            CongestionSettings settings;
            settings.control = control;
            settings.events = {{EventKind::Fail, link, 0.6}, {EventKind::Repair, link, 5}};
            std::vector<Flow> flows = sketchFlows(*fabric, "h0>h1");
            flows[0].bytes = 12.5e6;
            const auto result = simulated(fabric, flows, settings);
            // A millisecond's worth at 100 Gb/s, of which 0.6 got through in time.
            VERIFY_NEAR(result->flows[0].completionUs.value_or(0), 5400, 40);
            if (control == CongestionControl::None)
                VERIFY_NEAR(result->flows[0].lostBytes, 5e6, 1e5);
        }
    }

    void aStormSpreadsUntilTheWatchdogDrops() {
        const FabricPtr fabric = sketchFabric("h0-t0 h1-t0 t0-t1:400 h2-t1 h3-t1");
        const std::vector<Flow> flows = sketchFlows(*fabric, "h0>h2 h1>h3");
        CongestionSettings settings;
        settings.events = {{EventKind::StormStart, nodeNamed(*fabric, "h2"), 2}};
        const auto unguarded = simulated(fabric, flows, settings);
        VERIFY_NEAR(unguarded->pausedFraction[arcNamed(*fabric, "t1", "h2")], 0.9, 1e-9);
        VERIFY_NEAR(unguarded->settledPausedFraction[arcNamed(*fabric, "h1", "t0")], 1, 1e-3);
        VERIFY_NEAR(unguarded->flows[1].gbps, 0, 1e-3);
        QCOMPARE_LE(unguarded->tailRttUs, 20'020);

        settings.parameters.watchdog = {.enabled = true, .detectMs = 6, .restoreMs = 3};
        settings.events.push_back({EventKind::StormEnd, nodeNamed(*fabric, "h2"), 13});
        const auto guarded = simulated(fabric, flows, settings);
        VERIFY_NEAR(guarded->pausedFraction[arcNamed(*fabric, "t1", "h2")], 0.3, 1e-9);
        VERIFY_NEAR(flowGbpsAt(*guarded, 1, 7.5), 0, 0.1);
        VERIFY_NEAR(flowGbpsAt(*guarded, 1, 12), 100, 0.1);
        QCOMPARE(flowGbpsAt(*guarded, 0, 15.5), 0);
        VERIFY_NEAR(flowGbpsAt(*guarded, 0, 17), 100, 0.1);
        VERIFY_CONTAINS(simulationNotes(*guarded).join(' '), "dropped");
    }

    void detoursThatCloseARingAreAWarning() {
        // The chord takes one flow off the ring. Without it, each link of the ring feeds the next.
        const FabricPtr fabric = sketchFabric("h0-s0 h1-s1 h2-s2 h3-s3 h4-s4 s0-s1 s1-s2 s2-s3 s3-s4 s4-s0 s0-s2");
        const std::vector<Flow> flows = sketchFlows(*fabric, "h0>h2 h1>h3 h2>h4 h3>h0 h4>h1");
        QVERIFY(simulated(fabric, flows)->bufferCycle.empty());
        CongestionSettings settings;
        settings.events = {{EventKind::Fail, linkOf(arcNamed(*fabric, "s0", "s2")), 1}};
        const auto result = simulated(fabric, flows, settings);
        QCOMPARE(result->bufferCycle.size(), 5);
        for (std::size_t index = 0; index < 5; ++index)
            QCOMPARE(fabric->to(result->bufferCycle[index]), fabric->from(result->bufferCycle[(index + 1) % 5]));
        VERIFY_CONTAINS(simulationNotes(*result).front(), "deadlock");
    }
};

CLOSEUP_TEST_SUITE(SimulateTest)

} // namespace closeup::test

#include "simulate_test.moc"
