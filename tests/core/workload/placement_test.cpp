#include "core/analysis/findings/job_findings.h"
#include "core/analysis/studies/placement_advice.h"
#include "core/engine/workload/placement.h"
#include "core/engine/workload/shown_phase.h"
#include "core/io/presets/presets.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/job_spec.h"
#include "tests/support/flows.h"
#include "tests/support/jobs.h"
#include "tests/support/suite.h"

namespace closeup::test {

class PlacementTest : public QObject {
    Q_OBJECT
    FabricPtr pod_;

    QStringList serversFor(const QStringList& specs) const {
        const JobsResultPtr jobs = timedJobs(FabricState(pod_), specs);
        QStringList lists;
        for (const std::vector<NodeId>& ranks : jobs->layout->ranks)
            lists << hostlistOf(*pod_, serversOfRanks(*pod_, ranks));
        return lists;
    }

private slots:
    void aSuggestionSaysWhatTheMoveStillCosts() {
        PlacementSuggestion move;
        move.jobs.resize(1);
        move.before.resize(1);
        move.after.resize(1);
        move.before[0].healthyStepS = 10;
        move.after[0].step.totalS = 11;
        VERIFY_CONTAINS(describeSuggestion(*pod_, move), "still slower (+10 %)");
        move.after[0].step.totalS = 10;
        QVERIFY(!describeSuggestion(*pod_, move).contains("still slower"));
    }

    void initTestCase() { pod_ = loadPreset("megascale-pod"); }

    void hostlistsExpandAndCompress() {
        const QStringList names{"n08", "n09", "n10", "n12", "r1x9", "r1x10", "r2x9", "r2x10", "login", "\"a,[b\""};
        QCOMPARE(expandHostlist(u"n[08-10,12],r[1-2]x[9-10], login,\"a,[b\""), names);
        QCOMPARE(compressHostlist(names), "n[08-10,12],r1x[9-10],r2x[9-10],login,\"a,[b\"");
        const QStringList mixed{"n9", "n010", "n11", "n3"};
        QCOMPARE(expandHostlist(compressHostlist(mixed)), mixed);
        VERIFY_CONTAINS(errorOf([] { expandHostlist(u"n[1-999999999]"); }), "1,048,576");
        VERIFY_CONTAINS(errorOf([] { expandHostlist(u"n[1-9999]x[1-9999]"); }), "1,048,576");
        VERIFY_CONTAINS(errorOf([] { expandHostlist(u"n[1-3"); }), "never closed");
        VERIFY_CONTAINS(errorOf([] { expandHostlist(u"n[3-1]"); }), "rising range");
    }

    void packedJobsTakeTheSmallestContainerWithRoom() {
        QCOMPARE(
            serversFor({"all-gather:gpus=400", "all-gather:gpus=256", "all-gather:gpus=100", "all-gather:gpus=2048"}),
            (QStringList{"p0.b0.g0.s[00-49]", "p0.b0.g1.s[00-31]", "p0.b0.g0.s[50-62]",
                         "p0.b1.g0.s[00-63],p0.b1.g1.s[00-63],p0.b1.g2.s[00-63],p0.b1.g3.s[00-63]"}));
    }

    void listedServersKeepTheirOrderAndComeFirst() {
        QCOMPARE(serversFor({"all-gather:gpus=16", "all-gather:placement=p0.b0.g0.s[02,00],p0.b1.g0.s63"}),
                 (QStringList{"p0.b0.g0.s[01,03]", "p0.b0.g0.s[02,00],p0.b1.g0.s63"}));
        QCOMPARE(parseJob(*pod_, "gpt-175b:placement=p0.b1.g[0-1]").gpus, 1024);
        VERIFY_CONTAINS(errorOf([&] { serversFor({"gpt-175b", "moe"}); }),
                        "\"moe\" needs 2,048 GPUs, and the fabric has 1,024 free");
        VERIFY_CONTAINS(errorOf([&] { serversFor({"moe:placement=p0.b0", "inference:placement=p0.b0.g3"}); }),
                        "both ask for p0.b0.g3.s00");
        VERIFY_CONTAINS(errorOf([&] { serversFor({"all-gather:gpus=32,placement=p0.b0.g0.s[00-01]"}); }), "have 16");
        VERIFY_CONTAINS(errorOf([&] { serversFor({"all-gather:placement=p0.b0.g0.s[00,00]"}); }), "twice");
    }

    void neighboursThatShareALinkSlowEachOther() {
        const FabricPtr fabric = sketchFabric("h0-a h1-b h2-a h3-b h4-a h5-a a-b");
        const JobsResultPtr jobs =
            timedJobs(FabricState(fabric),
                      {"all-gather:placement=h[0-1]", "all-gather:placement=h[2-3]", "all-gather:placement=h[4-5]"});
        QCOMPARE(jobs->reports[0].neighbourSlowdown(), ringStepS(4, 50, 3) / ringStepS(4, 100, 3));
        QCOMPARE(jobs->reports[0].status, JobStatus::Ok);
        QCOMPARE(linkOf(jobs->reports[0].bottlenecks[indexOf(JobPhase::Collective)]),
                 linkOf(arcNamed(*fabric, "a", "b")));
        QCOMPARE(jobs->reports[2].neighbourSlowdown(), 1);
        // A stopped neighbour sends nothing, and neither does a flow that ends.
        const JobsResultPtr fewer =
            timedJobs(stateWithout(fabric, "h3"), {"all-gather:placement=h[0-1]", "all-gather:placement=h[2-3]"});
        QCOMPARE(fewer->reports[0].slowdown, ringStepS(4, 100, 3) / ringStepS(4, 50, 3));
        const auto background = std::make_shared<Traffic>(Traffic{sketchFlows(*fabric, "h2>h3:20 h4>h3")});
        background->flows[1].bytes = 1e6;
        QCOMPARE(timedJobs(FabricState(fabric), {"all-gather:placement=h[0-1]"}, {}, background)
                     ->reports[0]
                     .neighbourSlowdown(),
                 ringStepS(4, 80, 3) / ringStepS(4, 100, 3));
    }

    void aRankWithNoLinkStopsItsJob() {
        const QString link = "p0.b0.g0.s05.gpu3--p0.b0.g0.tor3";
        const JobsResultPtr jobs = timedJobs(stateWithout(pod_, link + " + p0.b0.g0.s32.gpu0"), {"gpt-175b:gpus=256"});
        const JobReport& report = jobs->reports[0];
        QCOMPARE(report.status, JobStatus::Stopped);
        QCOMPARE(report.gpuHoursLostPerDay, 256 * 24);
        QCOMPARE(Elements{report.cause}, resolveName(*pod_, link));
        QCOMPARE(report.replacements.size(), 1);
        QCOMPARE(nameOf(*pod_, report.replacements[0].server), "p0.b0.g0.s05");
        QCOMPARE(nameOf(*pod_, *report.replacements[0].spare), "p0.b0.g0.s33");
        const Solution shown = solveShownPhase(*jobs, ShownPhase::Data, {});
        QCOMPARE(shown.totals.deliveredGbps, 0);
        // Two connections in, and two out.
        QCOMPARE(shown.totals.unroutableFlows, 4);

        const std::vector<PlacementSuggestion> suggestions = suggestPlacements(*jobs, 0);
        QCOMPARE(suggestions.size(), 1);
        const auto suggestion = suggestions.begin();
        VERIFY_CONTAINS(describeSuggestion(*pod_, *suggestion),
                        "Replace only p0.b0.g0.s05, with the nearest spares: p0.b0.g0.s33.");
        QCOMPARE(placementText(*pod_, suggestion->jobs[0]), "p0.b0.g0.s[00-04,33,06-31]");
        QCOMPARE(suggestion->after[0].step.totalS, report.healthyStepS);
    }

    void aMissingPathBlamesTheSmallerSide() {
        const FabricPtr fabric = sketchFabric("h0-a h1-a h2-b h3-b h4-a a-c b-c");
        const JobReport report = reportOf(stateWithout(fabric, "b--c"), "all-gather:placement=h[0-2]");
        QCOMPARE(report.status, JobStatus::Stopped);
        QCOMPARE(report.cause, linkOf(arcNamed(*fabric, "b", "c")));
        QCOMPARE(report.replacements.size(), 1);
        QCOMPARE(nameOf(*fabric, report.replacements[0].server), "h2");
        QCOMPARE(nameOf(*fabric, *report.replacements[0].spare), "h4");
    }

    void aSecondLinkKeepsAJobRunningSlowly() {
        const FabricPtr fabric = sketchFabric("h0-a h0-b h1-a h1-b h2-a h2-b");
        for (const RoutingMode mode : {RoutingMode::Ecmp, RoutingMode::Spray, RoutingMode::Adaptive}) {
            const JobReport report =
                reportOf(stateWithout(fabric, "h1--b"), "all-reduce:gpus=3,algorithm=ring", {mode});
            const double slowdown = ringStepS(32 / 3.0, 100, 2) / ringStepS(32 / 3.0, 200, 2);
            QCOMPARE(report.status, JobStatus::Slowed);
            QCOMPARE(report.slowdown, slowdown);
            QCOMPARE(report.gpuHoursLostPerDay, 3 * 24 * (1 - 1 / slowdown));
            QCOMPARE(report.cause, linkOf(arcNamed(*fabric, "h1", "b")));
        }
    }

    void theCauseIsTheFailedLinkAndTheBottleneckIsWhereItsTrafficWent() {
        const FabricPtr fabric = sketchFabric("h0-a:400 h1-b:400 a-x a-y x-b y-b");
        const JobReport report = reportOf(stateWithout(fabric, "x--b"), "send-receive:gpus=2", {RoutingMode::Spray});
        QCOMPARE(report.cause, linkOf(arcNamed(*fabric, "x", "b")));
        QCOMPARE(report.bottlenecks[indexOf(report.worstPhase)], arcNamed(*fabric, "a", "y"));
    }

    void anAllToAllTooDenseToListHasACauseToo() {
        const JobReport slowed = reportOf(stateWithout(pod_, "p0.b1.spine03"), "all-to-all:gpus=4096,pxn=off");
        QCOMPARE(slowed.status, JobStatus::Slowed);
        QVERIFY(nameOf(*pod_, slowed.cause).contains("p0.b1.spine03"));
        const JobReport stopped = reportOf(stateWithout(pod_, "plane0"), "all-to-all:gpus=3072");
        QVERIFY(nameOf(*pod_, stopped.cause).contains("plane0"));
        QCOMPARE(stopped.replacements.size(), 128);
        QVERIFY(!stopped.replacements[0].spare);
    }

    void sparesAreOfferedBesideAMoveThatWinsMore() {
        // The only spares are behind a thin link, and there are enough of them for the whole job.
        const FabricPtr fabric = sketchFabric("h0-a h1-a h2-b h3-b a-b:10");
        const auto suggestions =
            suggestPlacements(*timedJobs(stateWithout(fabric, "h1"), {"all-gather:placement=h[0-1]"}), 0);
        QCOMPARE(suggestions.size(), 2);
        QCOMPARE(nameOf(*fabric, suggestions[0].replaced), "h1");
        QCOMPARE(placementText(*fabric, suggestions[0].jobs[0]), "h[0,2]");
        QCOMPARE(placementText(*fabric, suggestions[1].jobs[0]), "h[2-3]");
        QCOMPARE(suggestions[0].after[0].step.totalS, ringStepS(4, 10, 3));
        QCOMPARE(suggestions[1].after[0].step.totalS, ringStepS(4, 100, 2));
    }

    void theNearestSpareGivesWayToOneThatSlowsNoOtherJob() {
        const FabricPtr fabric = sketchFabric("h0-a h1-a h2-b h3-b h4-c h5-d a-x b-x c-x d-x");
        const JobsResultPtr jobs =
            timedJobs(stateWithout(fabric, "h1"), {"all-gather:placement=h[0-1]", "all-gather:placement=h[2,5]"});
        QCOMPARE(nameOf(*fabric, jobs->reports[0].replacements[0].spare.value_or(NodeId(0))), "h3");
        QCOMPARE(nameOf(*fabric, suggestPlacements(*jobs, 0).at(0).spares), "h4");
    }

    void aSpareThatIsBusyWithOtherTrafficIsPassedOver() {
        const FabricPtr fabric = sketchFabric("h0-a h1-a h2-a h3-a h4-a");
        const auto checkpoint = std::make_shared<Traffic>(Traffic{sketchFlows(*fabric, "h3>h2")});
        const JobsResultPtr jobs =
            timedJobs(stateWithout(fabric, "h1"), {"all-gather:placement=h[0-1]"}, {}, checkpoint);
        const PlacementSuggestion suggestion = suggestPlacements(*jobs, 0).at(0);
        QCOMPARE(nameOf(*fabric, suggestion.spares), "h4");
        QCOMPARE(suggestion.after[0].step.totalS, jobs->reports[0].healthyStepS);
    }

    void aSuggestionAvoidsDamageAndLeavesTheOtherJobsInPlace() {
        const FabricState state = stateWithout(pod_, "p0.b0.spine0* + p0.b0.spine1*");
        const JobsResultPtr jobs = timedJobs(state, {"inference:gpus=1024", "all-gather"}, {RoutingMode::Spray});
        QCOMPARE(jobs->reports[0].status, JobStatus::Slowed);
        const std::vector<PlacementSuggestion> suggestions = suggestPlacements(*jobs, 0);
        QCOMPARE(suggestions.size(), 1);
        const auto suggestion = suggestions.begin();
        QCOMPARE(placementText(*pod_, suggestion->jobs[0]), "p0.b1.g0.s[00-63],p0.b1.g1.s[00-63]");
        QCOMPARE(suggestion->after[0].step.totalS, jobs->reports[0].healthyStepS);
        QCOMPARE(placeJobs(*pod_, suggestion->jobs, 1)[1], jobs->layout->ranks[1]);
        QVERIFY(suggestPlacements(*jobs, 1).empty());
    }

    void anyJobGivesSaneFiguresOnAnyGraph() {
        const QStringList specs{"all-reduce:gpus=5,algorithm=tree", "all-to-all:gpus=4",
                                "moe:gpus=16,tp=2,cp=2,pp=2,ep=2", "inference:gpus=6,tp=2"};
        std::map<JobStatus, int> seen;
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 40, 5, 1 + seed % 4);
            const FabricState state = applyFailures(fabric, randomFailures(random, *fabric, seed % 4));
            // Servers of several sizes share a job only if they are listed.
            const Hosts hosts(*fabric);
            QStringList listed;
            std::size_t next = 0;
            for (const QString& spec : specs) {
                std::vector<std::size_t> taken;
                while (std::cmp_less(hosts.gpuCount(taken), parseJob(*fabric, spec).gpus))
                    taken.push_back(next++);
                listed << spec + ",placement=" + hostlistOf(*fabric, hosts.elements(taken));
            }
            const JobsResultPtr jobs =
                timedJobs(state, listed, {.mode = static_cast<RoutingMode>(seed % 3), .queuePairs = 1 + seed % 2});
            for (const JobReport& report : jobs->reports) {
                ++seen[report.status];
                QCOMPARE(report.status == JobStatus::Stopped, !report.replacements.empty());
                QVERIFY(std::isfinite(report.step.totalS + report.aloneStepS + report.gpuHoursLostPerDay));
                QVERIFY(report.status != JobStatus::Slowed || report.cause.valid());
            }
            const Solution shown = solveShownPhase(*jobs, static_cast<ShownPhase>(seed % 5), {});
            for (const ArcId arc : fabric->arcs())
                QVERIFY(shown.utilization(arc) <= 1);
            for (const PlacementSuggestion& suggestion : suggestPlacements(*jobs, seed % 4))
                QVERIFY(suggestion.after[seed % 4].status != JobStatus::Stopped);
        }
        QVERIFY(seen[JobStatus::Ok] > 30 && seen[JobStatus::Slowed] > 30 && seen[JobStatus::Stopped] > 30);
    }
};

CLOSEUP_TEST_SUITE(PlacementTest)

} // namespace closeup::test

#include "placement_test.moc"
