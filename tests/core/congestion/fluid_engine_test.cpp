#include "core/analysis/wording/wording.h"
#include "core/engine/congestion/engine.h"
#include "core/engine/congestion/history.h"
#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"
#include "core/model/scenario/congestion_parameters.h"
#include "tests/support/flows.h"
#include "tests/support/senders.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

/// Random flows on a damaged random fabric: long and finite, capped and not, early and late.
SimulationInput randomSimulationInput(std::uint64_t seed, int endpoints, int switches, int flowCount) {
    Random random(seed);
    const FabricPtr fabric = randomFabric(random, endpoints, switches);
    std::vector<Flow> flows;
    while (std::ssize(flows) < flowCount) {
        Flow flow{NodeId(random.below(endpoints)), NodeId(random.below(endpoints))};
        flow.demandGbps = random.below(3) == 0 ? 1 + 50 * random.uniform() : unlimited;
        flow.bytes = random.below(3) == 0 ? 1e6 * random.uniform() : unlimited;
        flow.startUs = random.below(3) == 0 ? 300 * random.uniform() : 0;
        if (flow.source != flow.destination)
            flows.push_back(flow);
    }
    return plainInput(applyFailures(fabric, randomFailures(random, *fabric, 2)), flows);
}

CongestionSettings crampedSettings(CongestionControl control, double durationMs) {
    CongestionSettings settings;
    settings.control = control;
    settings.durationMs = durationMs;
    settings.parameters.bufferBytes = 6e6;
    settings.parameters.ecn = {1e5, 4e5, 0.2};
    return settings;
}

} // namespace

class FluidEngineTest : public QObject {
    Q_OBJECT
private slots:
    void loneFlowsRunAtLineRateOrDemand() {
        const FabricPtr fabric = sketchFabric("h0-s0:200 h1-s0:200 h2-s0:200 h3-s0:200");
        std::vector<Flow> flows = sketchFlows(*fabric, "h0>h1 h2>h3 h1>h0");
        flows[1].demandGbps = 30;
        flows[2].bytes = 1'010'000;
        flows[2].startUs = 101;
        for (const bool shortcuts : {true, false}) {
            for (const CongestionControl control : congestionControls) {
                CongestionSettings settings;
                settings.control = control;
                const auto result = runFluidSimulation(plainInput(FabricState(fabric), flows), settings, {shortcuts});
                VERIFY_NEAR(result->flows[0].gbps, 200, 1e-3);
                VERIFY_NEAR(result->flows[1].gbps, 30, 1e-3);
                // 40.4 µs of sending, 4 µs of cable there and back, and one packet's serialisation twice.
                VERIFY_NEAR(result->flows[2].completionUs.value_or(0), 40.4 + 4 + 2 * 4144 / 25'000.0, 0.01);
                QCOMPARE(result->pausedLinks, 0);
                VERIFY_CONTAINS(describePauses(*result), "No pauses in 20 ms");
            }
        }
    }

    void aNicSharesItselfMaxMin() {
        const FabricPtr fabric = sketchFabric("h0-s0:200 h1-s0:200 h2-s0:200 h3-s0:200");
        std::vector<Flow> flows = sketchFlows(*fabric, "h0>h1 h0>h2 h0>h3");
        flows[0].demandGbps = 20;
        const auto result = runFluidSimulation(plainInput(FabricState(fabric), flows), {});
        VERIFY_NEAR(result->flows[0].gbps, 20, 0.01);
        VERIFY_NEAR(result->flows[1].gbps, 90, 0.01);
        VERIFY_NEAR(result->flows[2].gbps, 90, 0.01);
        QCOMPARE(result->pausedLinks, 0);
    }

    void anIncastFillsTheBufferBeforeItPauses() {
        const FabricPtr fabric = sketchFabric("h0-s0:200 h1-s0:200 h2-s0:200");
        const auto result =
            runFluidSimulation(plainInput(FabricState(fabric), sketchFlows(*fabric, "h1>h0 h2>h0")), {});
        // Each of two ports holds α P / (1 + 2 α), a tenth of the pool. That fills at 200 Gb/s, or 25 kB a µs.
        const double queueBytes = 0.2 * (113.66e6 - 3 * (75'000 + 4096));
        const ArcId sender = arcNamed(*fabric, "h1", "s0");
        VERIFY_NEAR(result->settledQueueBytes[arcNamed(*fabric, "s0", "h0")], queueBytes, 0.01 * queueBytes);
        VERIFY_NEAR(result->settledPausedFraction[sender], 0.5, 1e-3);
        VERIFY_NEAR(result->pausedFraction[sender], 0.5 * (1 - queueBytes / 25'000 / 20'000), 2e-3);
        QCOMPARE(result->frames[3]->sampleOf(sender).pausedFraction.value(), 0);
        VERIFY_NEAR(result->frames[6]->sampleOf(sender).pausedFraction.value(), 0.5, 0.01);
        QCOMPARE(result->pausedLinks, 2);
        VERIFY_NEAR(result->deliveredGbps, 200, 0.01);
        VERIFY_NEAR(result->tailRttUs, queueBytes / 25'000 + 4, 10);
    }

    void aShortFlowWaitsBehindTheQueue() {
        const FabricPtr fabric = sketchFabric("h0-s0:200 h1-s0:200 h2-s0:200 h3-s0:200");
        std::vector<Flow> flows = sketchFlows(*fabric, "h1>h0 h2>h0 h3>h0");
        flows[2].bytes = 1000;
        flows[2].startUs = 400;
        const auto result = runFluidSimulation(plainInput(FabricState(fabric), flows), {});
        // Twice the line rate for 400 µs leaves 400 µs of queue.
        VERIFY_NEAR(result->flows[2].completionUs.value_or(0), 404, 5);
    }

    void anUnfinishedFlowIsReported() {
        const FabricPtr fabric = sketchFabric("h0-s0:200 h1-s0:100 h2-s1");
        std::vector<Flow> flows = sketchFlows(*fabric, "h0>h1 h0>h2");
        flows[0].bytes = 1e12;
        const auto result = runFluidSimulation(plainInput(FabricState(fabric), flows), {});
        QVERIFY(!result->flows[0].completionUs);
        VERIFY_NEAR(result->flows[0].gbps, 100, 0.1);
        QCOMPARE(result->flows[1].gbps, 0);
        VERIFY_CONTAINS(simulationNotes(*result).join(' '), "1 flow did not finish");
    }

    void noTrafficGivesZeros() {
        const auto result = runFluidSimulation(plainInput(FabricState(sketchFabric("h0-s0")), {}), {});
        QVERIFY(result->isComplete());
        QCOMPARE(result->deliveredGbps + result->meanRttUs + result->tailRttUs + result->pausedUs, 0);
    }

    void randomNetworksKeepTheirLimits() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const CongestionSettings settings = crampedSettings(congestionControls[seed % 4], 4);
            const auto result = runFluidSimulation(randomSimulationInput(seed, 12, 6, 25), settings);
            const FabricState& state = result->input->phases[0].state;
            const Fabric& fabric = state.fabric();
            for (const ArcId arc : fabric.arcs()) {
                const double unpaused = 1 - result->settledPausedFraction[arc];
                QVERIFY(result->settledGbps[arc] <= state.capacityGbps(arc) * unpaused + 1e-2);
                QVERIFY(!fabric.isEndpoint(fabric.to(arc)) || result->pausedFraction[arc] == 0);
            }
            // A switch sends what it receives, less what its buffer can hold.
            for (const NodeId node : fabric.switches()) {
                double surplusGbps = 0;
                for (const ArcId arc : fabric.arcsFrom(node))
                    surplusGbps += result->settledGbps[reversed(arc)] - result->settledGbps[arc];
                QVERIFY(std::abs(surplusGbps) * bytesPerGbpsUs * 2000 <= settings.parameters.bufferBytes);
            }
        }
    }

    void shortcutsChangeNothing() {
        std::size_t pausedLinks = 0;
        for (std::uint64_t seed = 0; seed < 48; ++seed) {
            CongestionSettings settings = crampedSettings(congestionControls[seed % 4], 2);
            settings.parameters.linkDelayUs = seed % 3 == 0 ? 6 : 0;
            const SimulationInput input = randomSimulationInput(seed, 24, 8, seed < 24 ? 8 : 40);
            const auto quick = runFluidSimulation(input, settings);
            const auto plain = runFluidSimulation(input, settings, {.shortcuts = false});
            QVERIFY(quick->pausedFraction == plain->pausedFraction);
            QVERIFY(quick->peakQueueBytes == plain->peakQueueBytes);
            for (std::size_t flow = 0; flow < input.senders.size(); ++flow) {
                VERIFY_NEAR(quick->flows[flow].gbps, plain->flows[flow].gbps, 2e-3 * plain->flows[flow].gbps);
                VERIFY_NEAR(quick->flows[flow].completionUs.value_or(-1), plain->flows[flow].completionUs.value_or(-1),
                            0.1);
            }
            pausedLinks += quick->pausedLinks;
        }
        QVERIFY(pausedLinks > 0);
    }

    void threadsChangeNothing() {
        const SimulationInput input = randomSimulationInput(7, 600, 60, 6000);
        const CongestionSettings settings = crampedSettings(CongestionControl::Hybrid, 0.4);
        const auto shared = runFluidSimulation(input, settings);
        CongestionResultPtr alone;
        withThreadLimit(1, [&] { alone = runFluidSimulation(input, settings); });
        QVERIFY(shared->pausedLinks > 0);
        QVERIFY(shared->pausedFraction == alone->pausedFraction);
        QVERIFY(shared->settledGbps == alone->settledGbps);
    }

    void streamsAtOnceAndCanBeCancelled() {
        std::stop_source stop;
        CongestionResultPtr first;
        const auto observer = [&](const CongestionResultPtr& partial) {
            first = partial;
            stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, runFluidSimulation(randomSimulationInput(1, 12, 6, 25), {}, {true, observer, stop.get_token()}));
        QVERIFY(!first->isComplete());
        VERIFY_NEAR(first->progress(), 0.01, 1e-9);
        QVERIFY(first->deliveredGbps > 0);
    }

    void historyIsBoundedAndKeepsThreeDigits() {
        CongestionSettings settings;
        settings.durationMs = 500;
        QCOMPARE(runFluidSimulation(randomSimulationInput(1, 4, 2, 4), settings)->frames.size(), 100);
        QVERIFY(frameCountFor(524'288, 131'072) < 20);
        for (const double value : {1e-6, 0.37, 1.0, 200.0, 113.66e6, 1e11})
            VERIFY_NEAR(RoughNumber(value).value(), value, value * 5e-4);
        QCOMPARE(RoughNumber(0).value(), 0);
    }

    void badSettingsAreNamed() {
        CongestionSettings settings;
        settings.parameters.alpha = std::nan("");
        VERIFY_CONTAINS(errorOf([&] { validate(settings); }), "congestion.alpha: expected a number from");
        settings.parameters = {};
        settings.parameters.ecn.kmaxBytes = 1;
        VERIFY_CONTAINS(errorOf([&] { validate(settings); }), "kmax_bytes");
        VERIFY_CONTAINS(errorOf([] { withProfile({}, "trident"); }), "tomahawk4, ns3-hpcc");
        VERIFY_CONTAINS(errorOf([] { parameterNamed(simulationParameters(), "control").parse("timely"); }),
                        "none, dcqcn, swift, hybrid");
    }
};

CLOSEUP_TEST_SUITE(FluidEngineTest)

} // namespace closeup::test

#include "fluid_engine_test.moc"
