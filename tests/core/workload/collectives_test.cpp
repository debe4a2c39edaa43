#include "core/analysis/findings/collective_notes.h"
#include "core/engine/workload/collectives.h"
#include "core/engine/workload/shown_phase.h"
#include "core/io/presets/presets.h"
#include "core/model/design/designer.h"
#include "tests/support/flows.h"
#include "tests/support/jobs.h"
#include "tests/support/suite.h"

namespace closeup::test {

class CollectivesTest : public QObject {
    Q_OBJECT
    FabricPtr pod_;

    /// The payload of one 200 Gb/s NIC, in GB/s.
    static constexpr double nicGBps = 25 * 4096.0 / 4178;

    /// A call on an A100, and a hop under one ToR: the NICs, the handshake and two cables.
    static constexpr double callS = 55e-6;
    static constexpr double hopS = (5 + 9 + 2) * 1e-6;

    double busGBps(const QString& spec, const RoutingSettings& routing = {}) const {
        return reportOf(FabricState(pod_), spec, routing).step.busGBps;
    }

    double stepS(const QString& spec) const { return reportOf(FabricState(pod_), spec).step.totalS; }

    static FabricPtr changed(const FabricPtr& fabric, const std::function<void(FabricDraft&)>& change) {
        FabricDraft draft = fabric->draft();
        change(draft);
        return std::make_shared<Fabric>(std::move(draft));
    }

    /// Servers of eight H100s with 400 Gb/s each.
    static FabricState hoppers(int gpus) {
        return FabricState(
            buildDesign(briefWith({{"gpu", static_cast<double>(gpuNamed("h100"))}, {"gpus", gpus}, {"tiers", 2}})));
    }

    static Algorithm algorithmOf(const FabricState& state, const QString& spec, JobPhase phase = JobPhase::Collective) {
        return timedJobs(state, {spec})->layout->algorithms[0][indexOf(phase)];
    }

    double uplinkGbps(const QString& spec, ShownPhase phase) const {
        const Solution solution = solveShownPhase(*timedJobs(FabricState(pod_), {spec}), phase, {});
        double gbps = solution.totals.deliveredGbps > 0 ? 0 : -1;
        for (const ArcId arc : pod_->arcs())
            gbps += pod_->linkTier(linkOf(arc)) > 0 ? solution.loadGbps[arc] : 0;
        return gbps;
    }

private slots:
    void initTestCase() { pod_ = loadPreset("megascale-pod"); }

    void ringsMatchPublishedBusBandwidths() {
        for (const QString gpus : {"16", "512", "4096"})
            VERIFY_NEAR(busGBps("all-reduce:algorithm=ring,bytes=16GB,gpus=" + gpus), 192, 0.05 * 192);
        VERIFY_NEAR(stepS("all-reduce:gpus=8"), callS + 2 * 7 / 8.0 * 8 / 235, 1e-12);
    }

    void bandwidthsAreDefinedAsInNcclTests() {
        const double lapS = 31.0 / 32 / (8 * nicGBps);
        const StepTime reduce = reportOf(FabricState(pod_), "all-reduce:gpus=32,bytes=1GB").step;
        VERIFY_NEAR(reduce.totalS, callS + hopS + 2 * lapS, 1e-12);
        VERIFY_NEAR(reduce.algorithmGBps, 1 / reduce.totalS, 1e-9);
        VERIFY_NEAR(reduce.busGBps, 2 * 31.0 / 32 / reduce.totalS, 1e-9);
        for (const QString kind : {"all-gather", "reduce-scatter"})
            VERIFY_NEAR(busGBps(kind + ":gpus=32,bytes=1GB"), 31.0 / 32 / (callS + hopS + lapS), 1e-9);
        VERIFY_NEAR(busGBps("send-receive:gpus=32"), 8 / (callS + hopS + 8 / nicGBps), 1e-9);
        // Of a rank's 511 messages, 504 leave by a NIC.
        VERIFY_NEAR(busGBps("all-to-all"), 8 * 511 / 512.0 / (callS + hopS + 8 * 504 / 512.0 / (0.92 * nicGBps)), 1e-9);
        // Too many to list. The slowest cross a spine, which takes two more cables.
        VERIFY_NEAR(stepS("all-to-all:gpus=2048"), callS + hopS + 2e-6 + 8 * 2040 / 2048.0 / (0.92 * nicGBps), 1e-9);
    }

    void aRingRunsAtItsSlowestHop() {
        FabricState state(pod_);
        const LinkId slow = linkOf(arcNamed(*pod_, "p0.b0.g0.s17.gpu3", "p0.b0.g0.tor3"));
        state.limit(slow, 50);
        const JobsResultPtr jobs = timedJobs(state, {"all-reduce"});
        VERIFY_NEAR(jobs->reports[0].step.totalS, callS + hopS + 4 * 2 * 511 / 512.0 / nicGBps, 1e-12);
        QCOMPARE(jobs->reports[0].cause, slow);
        const Solution shown = solveShownPhase(*jobs, ShownPhase::Data, {});
        const ArcId sameRing = arcNamed(*pod_, "p0.b0.g0.s40.gpu3", "p0.b0.g0.tor3");
        VERIFY_NEAR(shown.loadGbps[sameRing], 50, 1e-9);
        VERIFY_NEAR(shown.offeredGbps[sameRing], 200, 1e-9);
        VERIFY_NEAR(shown.loadGbps[arcNamed(*pod_, "p0.b0.g0.s40.gpu2", "p0.b0.g0.tor2")], 200, 1e-9);
    }

    void treesAreNcclsDoubleBinaryTrees() {
        std::vector<int> parents;
        parents.reserve(14);
        for (int server = 0; server < 14; ++server)
            parents.push_back(treeParent(server, 14, 0));
        QCOMPARE(parents, (std::vector{-1, 2, 4, 2, 8, 6, 4, 6, 0, 10, 12, 10, 8, 12}));
        for (int count = 2; count < 70; ++count) {
            std::vector<int> edges(count);
            for (int server = 0; server < count; ++server) {
                for (const int tree : {0, 1}) {
                    int depth = 0;
                    for (int above = server; above >= 0 && depth < 99; above = treeParent(above, count, tree))
                        ++depth;
                    QVERIFY(depth <= 8);
                    if (const int parent = treeParent(server, count, tree); parent >= 0) {
                        ++edges[server];
                        ++edges[parent];
                    }
                }
            }
            // Each edge carries half the buffer, so no server sends more than twice the buffer.
            QVERIFY(std::ranges::max(edges) <= 4);
        }
        // Each of 16 trees has a sixteenth of the buffer, and a NIC sends four such parts. Data passes 14 hops inside
        // servers and 12 between them.
        const double sendingS = 4 * 0.5 / (0.75 * nicGBps);
        VERIFY_NEAR(stepS("all-reduce:algorithm=tree"),
                    callS + 14 * 10e-6 + 12 * hopS + sendingS + 2 * std::sqrt(sendingS * 25 * 9e-6), 1e-12);
    }

    void smallBuffersTakeTheLowLatencyProtocolAndATree() {
        VERIFY_NEAR(stepS("all-reduce:bytes=1KB,algorithm=ring"), callS + 2 * 511 / 512.0 * (64 * 7 + 448) * 1e-6,
                    1e-12);
        // Sending takes less than 0.1 µs.
        VERIFY_NEAR(stepS("all-reduce:bytes=1KB"), callS + (14 + 12 * 7) * 1e-6, 1e-7);
        VERIFY_NEAR(stepS("all-reduce:bytes=1KB,latency_us=20"), callS + (14 + 12 * 22) * 1e-6, 1e-7);
    }

    void autoTakesTheQuickest() {
        for (const int gpus : {8, 16, 24, 128}) {
            const FabricState cluster = hoppers(gpus);
            for (const QString bytes : {"1KB", "1MB", "30MB", "300MB", "8GB"}) {
                const auto secondsBy = [&](const QString& algorithm) {
                    const QString spec =
                        QString("all-reduce:gpus=%1,bytes=%2,algorithm=%3").arg(gpus).arg(bytes, algorithm);
                    return reportOf(cluster, spec, {RoutingMode::Adaptive}).step.totalS;
                };
                VERIFY_NEAR(secondsBy("auto"), std::min({secondsBy("ring"), secondsBy("tree"), secondsBy("nvls")}),
                            1e-12);
            }
        }
        QCOMPARE(algorithmOf(hoppers(128), "all-reduce:gpus=128"), Algorithm::Ring);
        QCOMPARE(algorithmOf(hoppers(128), "all-reduce:gpus=128,bytes=1KB"), Algorithm::Tree);
    }

    void trainingChoosesForEachPhase() {
        const FabricState cluster = hoppers(256);
        const QString tiny = "gpt-175b:gpus=256,pp=1,layers=1,hidden=128,ffn=128,vocabulary=128";
        QCOMPARE(algorithmOf(cluster, "gpt-175b:gpus=256,micro_batch=8", JobPhase::Tensor), Algorithm::Nvls);
        QCOMPARE(algorithmOf(cluster, tiny + ",zero=0", JobPhase::Data), Algorithm::Tree);
        QCOMPARE(algorithmOf(cluster, tiny + ",zero=2", JobPhase::Data), Algorithm::Ring);
    }

    void twoServersReduceInsideFirstAndPassTheirNics() {
        const JobsResultPtr jobs = timedJobs(hoppers(16), {"all-reduce:gpus=16"});
        QCOMPARE(mainAlgorithmOf(jobs->layout->algorithms[0]), Algorithm::Nvls);
        // NVLink is the limit: a GPU sends the buffer and an eighth of it.
        const double sendingS = 8 * 1.125 / (0.88 * 368);
        VERIFY_NEAR(jobs->reports[0].step.totalS,
                    30e-6 + 10e-6 + 2 * hopS + sendingS + 2 * std::sqrt(sendingS * 3 * 9e-6), 1e-12);
        QVERIFY(jobs->reports[0].step.busGBps > 8 * 50);
    }

    void anAlgorithmThatCannotRunIsRefused() {
        VERIFY_CONTAINS(errorOf([&] { stepS("all-reduce:algorithm=nvls"); }),
                        "the A100's NVLink switches cannot reduce");
        VERIFY_CONTAINS(errorOf([&] { stepS("all-gather:algorithm=tree"); }), "only an all-reduce");
    }

    void aLongCableCountsEachTimeThatDataCrossesIt() {
        const FabricPtr sites = changed(sketchFabric("a-b h0-a h1-a h2-b h3-b"),
                                        [](FabricDraft& draft) { draft.links[LinkId(0)].delayUs = 500; });
        for (const RoutingMode mode : routingModes()) {
            const auto seconds = [&](const QString& spec) {
                return reportOf(FabricState(sites), spec, {mode}).step.totalS;
            };
            // A lap has four hops of 7 µs, of which two also cross the long cable.
            VERIFY_NEAR(seconds("all-reduce:gpus=4,bytes=1KB,algorithm=ring"), callS + 1.5 * (4 * 7 + 2 * 500) * 1e-6,
                        1e-12);
            // In both trees, a leaf reaches the root in two hops, and crosses it at each.
            VERIFY_NEAR(seconds("all-reduce:gpus=4,bytes=1,algorithm=tree"), callS + 4 * 507e-6, 1e-8);
        }
    }

    void aDetourAddsItsDelay() {
        FabricState state(sketchFabric("a-b h0-a h1-b a-c c-b"));
        state.limit(LinkId(0), 0);
        const JobReport report = reportOf(state, "all-gather:gpus=2,bytes=1");
        VERIFY_NEAR(report.step.totalS - report.healthyStepS, 1e-6, 1e-9);
    }

    void aConnectionKeepsToOneLinkAtBothEnds_data() {
        QTest::addColumn<QString>("cables");
        QTest::newRow("one ToR") << "h0-a h0-a h1-a h1-a";
        QTest::newRow("two ToRs each") << "h0-a h0-b h1-c h1-d a-s:400 b-s:400 c-s:400 d-s:400";
        QTest::newRow("one link to two") << "h0-a:200 h1-a h1-a";
    }
    void aConnectionKeepsToOneLinkAtBothEnds() {
        QFETCH(QString, cables);
        const FabricState state(sketchFabric(cables));
        const JobLayoutPtr layout = timedJobs(state, {"all-gather:gpus=2,bytes=1TB"})->layout;
        for (int seed = 0; seed < 16; ++seed) {
            const auto router = std::make_shared<Router>(state, RoutingSettings(), seed);
            VERIFY_NEAR(timeJobs(layout, router)->reports[0].step.busGBps, nicGBps, 1e-3);
        }
    }

    void connectionsAreHashedApart() {
        // Each way, two connections take different links in half of the draws.
        const FabricState state(sketchFabric("h0-a:400 h1-b:400 a-b a-b"));
        const auto drawsAtFullRate = [&](int connections) {
            const JobLayoutPtr layout =
                timedJobs(state, {QString("all-gather:gpus=2,connections=%1").arg(connections)})->layout;
            int draws = 0;
            for (int seed = 0; seed < 400; ++seed) {
                const auto router = std::make_shared<Router>(state, RoutingSettings(), seed);
                draws += timeJobs(layout, router)->reports[0].step.busGBps > 0.99 * nicGBps ? 1 : 0;
            }
            return draws;
        };
        QCOMPARE(drawsAtFullRate(1), 0);
        VERIFY_NEAR(drawsAtFullRate(2), 100, 3 * std::sqrt(400 * 0.25 * 0.75));
    }

    void aLostPortSlowsAJobOnlyIfItFailsOver() {
        FabricState state(sketchFabric("h0-a h0-b h1-a h1-b a-s b-s"));
        state.limit(LinkId(0), 0);
        const JobsResultPtr bonded = timedJobs(state, {"all-reduce:gpus=2"});
        VERIFY_NEAR(bonded->reports[0].slowdown, 2, 1e-3);
        VERIFY_CONTAINS(collectiveNotes(*bonded).join(' '), "port_failover=off");
        const JobReport plain = reportOf(state, "all-reduce:gpus=2,port_failover=off");
        QCOMPARE(plain.status, JobStatus::Stopped);
        QCOMPARE(plain.cause, LinkId(0));
        QCOMPARE(plain.replacements.size(), 1);
    }

    void aFasterJobOnADamagedFabricIsExplained() {
        // Even spraying sends half of the data over the slow link, until that fails.
        FabricState state(sketchFabric("a-b:25 a-b h0-a h1-b"));
        QVERIFY(speedUpFindings(*timedJobs(state, {"all-gather:gpus=2"}, {RoutingMode::Spray})).empty());
        state.limit(LinkId(0), 0);
        const std::vector<Finding> findings =
            speedUpFindings(*timedJobs(state, {"all-gather:gpus=2"}, {RoutingMode::Spray}));
        QCOMPARE(findings.size(), 1);
        VERIFY_CONTAINS(findings.front().text, "50 % shorter");
    }

    void gpusThatShareAnEndpointUseItsNicAndTheirNvlink() {
        const FabricState state(changed(sketchFabric("h0-a h1-a"), [](FabricDraft& draft) {
            draft.traits.gpusPerServer = 4;
            draft.traits.nvlinkGbps = 800;
        }));
        const auto rate = [&](const QString& spec) { return reportOf(state, spec + ",bytes=1TB").step.busGBps; };
        VERIFY_NEAR(rate("all-gather:gpus=4"), 100, 1e-2);
        VERIFY_NEAR(rate("all-to-all:gpus=4"), 92, 1e-2);
        VERIFY_NEAR(rate("all-gather:gpus=8"), nicGBps / 2, 1e-3);
        // A NIC carries 16 of the messages, and a rank sends 7.
        VERIFY_NEAR(rate("all-to-all:gpus=8"), 0.92 * nicGBps / 2 * 7 / 16, 1e-3);
    }

    void aPackedJobInsideOneGroupLeavesTheUplinksIdle() {
        for (const ShownPhase phase : {ShownPhase::Average, ShownPhase::Data, ShownPhase::Pipeline}) {
            QCOMPARE(uplinkGbps("gpt-175b:gpus=512", phase), 0);
            QVERIFY(uplinkGbps("gpt-175b:gpus=512,placement=scattered", phase) > 0);
        }
    }

    void pxnKeepsAllToAllOnTheRails() {
        QCOMPARE(uplinkGbps("all-to-all:gpus=64,pxn=on", ShownPhase::Expert), 0);
        // Seven eighths of 64 NICs' traffic changes rail, going up one link and down another.
        VERIFY_NEAR(uplinkGbps("all-to-all:gpus=64,pxn=off", ShownPhase::Expert), 2 * 64 * 200 * 7 / 8.0, 1e-6);
    }

    void queuePairsSplitAHopEvenly() {
        const FabricPtr fabric = sketchFabric("h0-a:400 h1-b:400 a-b a-b");
        const QString spec = "all-gather:gpus=2,connections=1,bytes=1TB";
        VERIFY_NEAR(reportOf(FabricState(fabric), spec).step.busGBps, nicGBps / 2, 1e-4);
        VERIFY_NEAR(reportOf(FabricState(fabric), spec, {RoutingMode::Spray}).step.busGBps, nicGBps, 1e-4);
        const double split = reportOf(FabricState(fabric), spec, {.queuePairs = 64}).step.busGBps;
        QVERIFY(split > 0.75 * nicGBps && split <= nicGBps);
    }
};

CLOSEUP_TEST_SUITE(CollectivesTest)

} // namespace closeup::test

#include "collectives_test.moc"
