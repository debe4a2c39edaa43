// Each shortcut that the large cases take, against the plain way.

#include "core/analysis/studies/drain.h"
#include "core/analysis/studies/repairs.h"
#include "core/engine/congestion/fluid/quiet.h"
#include "core/engine/congestion/simulate.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/io/scenario/source.h"
#include "core/model/design/designer.h"
#include "core/model/fabric/names.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

/// 288 ToRs of 8 GPUs, in 36 blocks.
FabricPtr manyTorFabric() {
    return buildDesign(briefWith({{"gpus", 2304},
                                  {"ports", 16},
                                  {"core_ports", 64},
                                  {"nic_gbps", 400},
                                  {"gpus_per_server", 4},
                                  {"spine_oversubscription", 1}}));
}

} // namespace

class ShortcutsTest : public QObject {
    Q_OBJECT
private slots:
    void twinTorsGiveTheLoadsOfEveryPair() {
        const FabricPtr fabric = manyTorFabric();
        for (const RoutingMode mode : {RoutingMode::Ecmp, RoutingMode::Spray, RoutingMode::Adaptive}) {
            FabricState state = stateWithout(fabric, "b1.spine2 + b3.g0.tor1--b3.spine0 + b5.g1.s3.gpu2 + b7.g0.tor3");
            state.limit(std::get<LinkId>(resolveName(*fabric, "b9.g0.tor0--b9.spine1").front()), 40);
            Traffic traffic = patternTraffic(*fabric, "all-to-all");
            const Solution merged = solutionOf(state, traffic, {.mode = mode});
            // Any listed flow keeps the ToRs apart, even one that sends nothing.
            traffic.flows.push_back({NodeId(0), NodeId(100), 0});
            const Solution plain = solutionOf(state, traffic, {.mode = mode});
            QVERIFY(merged.routes->aggregates.size() * 10 < plain.routes->aggregates.size());
            QCOMPARE(merged.routes->torPairCount(), plain.routes->torPairCount());
            QCOMPARE(merged.totals.unroutableFlows, plain.totals.unroutableFlows);
            for (const ArcId arc : fabric->arcs())
                VERIFY_NEAR(merged.loadGbps[arc], plain.loadGbps[arc], 1e-6);
            std::map<std::tuple<NodeId, NodeId, FlowStatus>, double> gbps;
            for (const Aggregate& aggregate : plain.routes->aggregates)
                gbps[{aggregate.sourceTor, aggregate.destinationTor, aggregate.status}] =
                    plain.aggregateRateGbps(aggregate);
            for (std::size_t index = 0; index < merged.routes->torPairCount(); ++index) {
                const TorPair pair = merged.routes->torPair(index);
                const double plainGbps = gbps.at({pair.source, pair.destination, pair.aggregate->status});
                VERIFY_NEAR(pair.share * merged.aggregateRateGbps(*pair.aggregate), plainGbps, 1e-6);
            }
        }
    }

    void simulatingNearTheCongestionGivesWhatSimulatingAllGives() {
        Scenario scenario = openSource("busy-day").scenario;
        scenario.failures = withFailed({}, resolveName(*scenario.fabric, "p0.b1.spine07"));
        const RoutesPtr routes = evaluate(scenario, {.stages = loadOnly})->solution->routes;
        const SimulationInput input = makeSimulationInput(*routes, scenario.failures, {});
        CongestionSettings settings = scenario.congestion;
        settings.durationMs = 1.5;
        for (const CongestionControl control : {CongestionControl::None, CongestionControl::Hybrid}) {
            settings.control = control;
            const fluid::Model model(input, settings);
            QVERIFY(fluid::QuietSenders(model, true).simulated().size() * 10 < input.senders.size());
            const auto quick = runFluidSimulation(input, settings);
            const auto plain = runFluidSimulation(input, settings, {.shortcuts = false});
            QVERIFY(plain->largestQueueBytes > 0 && (plain->pausedLinks > 0 || control == CongestionControl::Hybrid));
            QCOMPARE(quick->pausedLinks, plain->pausedLinks);
            for (const ArcId arc : scenario.fabric->arcs())
                VERIFY_NEAR(quick->pausedFraction[arc], plain->pausedFraction[arc], 1e-3);
            for (std::size_t flow = 0; flow < input.senders.size(); ++flow)
                VERIFY_NEAR(quick->flows[flow].gbps, plain->flows[flow].gbps, 2e-3 * plain->flows[flow].gbps);
            VERIFY_NEAR(quick->meanRttUs, plain->meanRttUs, 1e-3 * plain->meanRttUs);
        }
    }

    // That ToR has lost six of its eight uplinks, so after the drain one spine of 288 is all that it has left.
    void theOneFurtherFailureThatMattersIsFoundAmongTheAlike() {
        Scenario scenario{.fabric = manyTorFabric()};
        for (int spine = 0; spine < 6; ++spine)
            scenario.failures = withFailed(
                scenario.failures, resolveName(*scenario.fabric, "b20.g1.tor2--b20.spine" + QString::number(spine)));
        const DrainResult drain = runDrain(scenario, {.takenOut = resolveName(*scenario.fabric, "b20.spine6")});
        QVERIFY(triesAlikeOnce(drain.present) && drain.allAtOnce.passes() && !drain.allAtOnce.isSafe());
        QCOMPARE(nameOf(*scenario.fabric, drain.allAtOnce.further->further), "b20.spine7");
    }

    // A ToR gives back 8 GPUs, a server 4 and a GPU 1, whatever else is down.
    void aLongListOfRepairsGoesByWhatEachGivesBack() {
        Scenario scenario{.fabric = manyTorFabric()};
        for (int block = 0; block < 36; ++block) {
            const QString name = QStringList{"b%1.g0.s0.gpu0", "b%1.g0.s0", "b%1.g0.tor0"}[block % 3].arg(block);
            scenario.failures = withFailed(scenario.failures, resolveName(*scenario.fabric, name));
        }
        const RepairResult repairs = runRepairs(scenario, {Aspect::Endpoints});
        QCOMPARE(repairs.steps.size(), 36);
        double cutOff = 12 * (8 + 4 + 1);
        for (std::size_t step = 0; step < 36; ++step) {
            cutOff -= std::array{8, 4, 1}[step / 12];
            QCOMPARE(repairs.steps[step].impact.endpointsCutOff, cutOff);
        }
    }

    void repairsThatAreStoppedAtOnceStillReport() {
        Scenario scenario{.fabric = manyTorFabric()};
        scenario.failures = withFailed({}, resolveName(*scenario.fabric, "b1.spine* + b2.g0.tor0"));
        std::stop_source stop;
        const RepairResult repairs =
            runRepairs(scenario, {}, {.stop = stop.get_token(), .onProgress = [&](double) { stop.request_stop(); }});
        QVERIFY(!repairs.isComplete);
        QVERIFY(!repairsReport(repairs).headline.contains("Nothing has failed"));
    }
};

CLOSEUP_TEST_SUITE(ShortcutsTest)

} // namespace closeup::test

#include "shortcuts_test.moc"
