#include "core/io/presets/presets.h"
#include "core/workload/collectives.h"
#include "core/workload/shown_phase.h"
#include "tests/support/flows.h"
#include "tests/support/jobs.h"
#include "tests/support/suite.h"

namespace closeup::test {

class CollectivesTest : public QObject {
    Q_OBJECT
    FabricPtr pod_;

    /// The payload of one 200 Gb/s NIC, in GB/s.
    static constexpr double nicGBps = 25 * 4096.0 / 4178;

    double busGBps(const QString& spec, const RoutingSettings& routing = {}) const {
        return reportOf(FabricState(pod_), spec, routing).step.busGBps;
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
            VERIFY_NEAR(busGBps("all-reduce:gpu=a100,gpus=" + gpus), 192, 0.05 * 192);
        VERIFY_NEAR(busGBps("all-reduce:gpu=a800"), 160, 1e-6);
        VERIFY_NEAR(busGBps("all-reduce:gpus=8"), 235, 1e-6);
        VERIFY_NEAR(busGBps("all-reduce:gpus=8,gpu=h100"), 368, 1e-6);
    }

    void bandwidthsAreDefinedAsInNcclTests() {
        const StepTime reduce = reportOf(FabricState(pod_), "all-reduce:gpus=32,bytes=1GB").step;
        VERIFY_NEAR(reduce.totalS, 2 * 31.0 / 32 / (8 * nicGBps), 1e-12);
        VERIFY_NEAR(reduce.algorithmGBps, 1 / reduce.totalS, 1e-9);
        for (const QString kind : {"all-gather", "reduce-scatter"}) {
            const StepTime half = reportOf(FabricState(pod_), kind + ":gpus=32,bytes=1GB").step;
            VERIFY_NEAR(half.totalS, reduce.totalS / 2, 1e-12);
            VERIFY_NEAR(half.busGBps, 8 * nicGBps, 1e-9);
        }
        VERIFY_NEAR(busGBps("send-receive:gpus=32"), nicGBps, 1e-9);
        // Of a rank's 511 messages, 504 leave by a NIC.
        VERIFY_NEAR(busGBps("all-to-all"), nicGBps * 511 / 504, 1e-9);
        VERIFY_NEAR(busGBps("all-to-all:gpus=2048"), nicGBps * 2047 / 2040, 1e-6);
    }

    void aRingRunsAtItsSlowestHop() {
        FabricState state(pod_);
        const LinkId slow = linkOf(arcNamed(*pod_, "p0.b0.g0.s17.gpu3", "p0.b0.g0.tor3"));
        state.limit(slow, 50);
        const JobsResultPtr jobs = timedJobs(state, {"all-reduce"});
        VERIFY_NEAR(jobs->reports[0].slowdown, 4, 1e-9);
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
        VERIFY_NEAR(busGBps("all-reduce:algorithm=tree"), 8 * nicGBps * 511 / 512, 1e-9);
        QVERIFY(busGBps("all-reduce:algorithm=tree,gpus=16") > 8 * nicGBps);
    }

    void treesWinOnSmallBuffers() {
        VERIFY_NEAR(reportOf(FabricState(pod_), "all-reduce:bytes=1KB").step.totalS, 2 * 63 * 5e-6, 1e-12);
        VERIFY_NEAR(reportOf(FabricState(pod_), "all-reduce:bytes=1KB,algorithm=tree").step.totalS, 2 * 6 * 5e-6,
                    1e-12);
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
        const double whole = reportOf(FabricState(fabric), "all-gather:gpus=2").step.busGBps;
        VERIFY_NEAR(whole, nicGBps / 2, 1e-9);
        VERIFY_NEAR(reportOf(FabricState(fabric), "all-gather:gpus=2", {RoutingMode::Spray}).step.busGBps, 2 * whole,
                    1e-9);
        const double split = reportOf(FabricState(fabric), "all-gather:gpus=2", {.queuePairs = 64}).step.busGBps;
        QVERIFY(split > 1.5 * whole && split <= 2 * whole);
    }
};

CLOSEUP_TEST_SUITE(CollectivesTest)

} // namespace closeup::test

#include "collectives_test.moc"
