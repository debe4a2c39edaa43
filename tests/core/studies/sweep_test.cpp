#include "core/analysis/studies/load_shortcut.h"
#include "core/analysis/studies/scorer.h"
#include "core/analysis/studies/sweep.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/io/presets/presets.h"
#include "core/io/report/report_writers.h"
#include "core/io/studies/risk_group_file.h"
#include "core/model/base/parallel.h"
#include "core/model/fabric/names.h"
#include "tests/core/studies/study_scenarios.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

/// The first case whose figures are not those of passing its `failed` cell to --fail, in one draw; empty if there is
/// none.
QString firstCaseAmiss(const Scenario& given, const SweepSettings& settings) {
    Scenario scenario = given;
    scenario.draws = {.count = 1};
    const SweepResultPtr sweep = runSweep(scenario, settings);
    const Table table = sweepReport(sweep).tables.front();
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        const QString failed = cellOf(table, row, "failed").text();
        const Failures failures = withFailed(scenario.failures, resolveName(*scenario.fabric, failed));
        if (const QString wrong = difference(sweep->cases[row].impact, impactByHand(scenario, failures));
            !wrong.isEmpty())
            return failed + ": " + wrong;
        if (failuresOf(table, row) != failures ||
            (row > 0 && isWorse(sweep->cases[row].impact, sweep->cases[row - 1].impact)))
            return failed + " is misplaced";
    }
    return {};
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT
    FabricPtr cluster_ = smallCluster();

private slots:
    void aSmallFabricByHand() {
        const FabricPtr fabric = sketchFabric("h0-a h1-a h2-b h3-b a-x:100 b-x:100 a-y:50 b-y:50");
        Scenario scenario = withFlows({.fabric = fabric}, sketchFlows(*fabric, "h0>h2 h1>h3"));
        scenario.routing.mode = RoutingMode::Adaptive;
        const Report report = sweepReport(runSweep(scenario, {}));
        QCOMPARE(tableCsv(report.tables.front()).split('\n').mid(0, 5).join('|').replace('\r', ""),
                 "failed,endpoints_cut_off,unroutable_flows,delivered_gbps,bisection_gbps,worst_job_slowdown,"
                 "jobs_stopped,largest_share_lost,risk_group,rank,draws,like_cases,within_noise,"
                 "worst_draw_job_slowdown|a,2,2,0,0,,,1,,1,1,1,0,|b,2,2,0,0,,,1,,1,1,1,0,|"
                 "x,0,0,50,50,,,0.6666666666666667,,3,1,1,0,|y,0,0,100,100,,,0.33333333333333337,,4,1,1,0,");
        QCOMPARE(figureOf(report, "cases"), 4.0);
        QCOMPARE(figureOf(report, "endpoints_cut_off"), 2.0);
    }

    void everyKindHasItsCases_data() {
        QTest::addColumn<int>("cases");
        QTest::newRow("link") << 96 + 48 + 48 - 8;
        QTest::newRow("switch") << 24 + 11 + 4;
        QTest::newRow("tor") << 24;
        QTest::newRow("spine") << 11;
        QTest::newRow("core") << 4;
        QTest::newRow("server") << 48;
        QTest::newRow("plane") << 1;
        QTest::newRow("breakout") << 48;
    }
    void everyKindHasItsCases() {
        QFETCH(int, cases);
        const Scenario scenario = studyScenario(cluster_, "p1.b0.spine1", "permutation");
        const SweepSettings settings{static_cast<SweepKind>(sweepKindKeys().indexOf(QTest::currentDataTag()))};
        QCOMPARE(runSweep(scenario, settings)->cases.size(), cases);
        QCOMPARE(firstCaseAmiss(scenario, settings), "");
    }

    void shortcutsGiveWhatFailingByHandGives() {
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 8, 3 + seed % 6, 1 + seed % 3);
            std::vector<Flow> flows = randomFlows(random, *fabric, 4 + seed % 17);
            for (Flow& flow : flows) {
                flow.bytes = seed % 7 == 0 ? 1e6 : unlimited;
                flow.startUs = seed % 14 == 0 ? static_cast<double>(random.below(100)) : 0;
            }
            Scenario scenario = withFlows({.fabric = fabric}, flows);
            scenario.failures = randomFailures(random, *fabric, seed % 3);
            scenario.routing = {.mode = seed % 10 == 9 ? RoutingMode::Spray : RoutingMode::Ecmp,
                                .hashing = seed % 10 == 8 ? Hashing::Modulo : Hashing::Resilient,
                                .queuePairs = 1 + seed % 2,
                                .pxn = seed % 4 == 0};
            for (const SweepKind kind : {SweepKind::Link, SweepKind::Switch, SweepKind::Server})
                QCOMPARE(firstCaseAmiss(scenario, {kind}), "");
        }
    }

    void jobsAreScoredAsByHand() {
        Scenario scenario = withJobs(studyScenario(cluster_, "p2.b0.spine0", "incast:senders=3"),
                                     {"all-reduce:gpus=32,placement=scattered", "all-to-all:gpus=16"});
        for (const ShownPhase phase : {ShownPhase::Average, ShownPhase::Data}) {
            scenario.workload.phase = phase;
            QCOMPARE(firstCaseAmiss(scenario, {phase == ShownPhase::Average ? SweepKind::Link : SweepKind::Switch}),
                     "");
        }
    }

    void aJobIsSlowedOrStoppedByHand() {
        // A ring of two through one spine of 100 Gb/s or the other of 25, or both.
        const FabricPtr fabric = sketchFabric("h0-a:400 h1-b:400 a-x b-x a-y:25 b-y:25");
        Scenario scenario = withJobs({.fabric = fabric}, {"all-reduce:gpus=2"});
        scenario.routing.mode = RoutingMode::Adaptive;
        const SweepResultPtr sweep = runSweep(scenario, {});
        const Report report = sweepReport(sweep);
        QCOMPARE(tableCsv(report.tables.front()).split('\n').at(1).split(',').mid(5, 2).join(' '), "inf 1");
        // The latency is the same in all three, and cancels in the time that is added.
        const auto added = [&](std::size_t row) {
            return *cellOf(report.tables.front(), row, "worst_job_slowdown").number() - 1;
        };
        VERIFY_NEAR(added(2) / added(3), (125.0 / 25 - 1) / (125.0 / 100 - 1), 1e-9);
        QVERIFY(added(2) > 3.99 && added(2) <= 4);
        QVERIFY(std::isinf(figureOf(report, "worst_job_slowdown")));
    }

    void theShortcutHoldsOnTheReferenceCluster() {
        Scenario scenario = studyScenario(loadPreset("megascale-12k"), "p0.b1.spine07", "permutation");
        scenario.traffic.parts.push_back({parsePattern(*scenario.fabric, "incast:senders=64")});
        const Scorer scorer(scenario, {});
        const LoadShortcut shortcut(scorer.present().solution);
        Random random(1);
        int taken = 0;
        for (int trial = 0; trial < 20; ++trial) {
            const Elements failed{LinkId(random.below(scenario.fabric->linkCount()))};
            const Failures failures = withFailed(scenario.failures, failed);
            QCOMPARE(difference(scorer.withMore(failed), impactByHand(scenario, failures)), "");
            taken += shortcut.after(applyFailures(scenario.fabric, failures), failed) ? 1 : 0;
        }
        QVERIFY(taken >= 18);
    }

    void eachLinksWorstLoadIsThatOfItsCause() {
        Scenario scenario = studyScenario(cluster_, {}, "permutation:gbps=120");
        const SweepResultPtr sweep = runSweep(scenario, {SweepKind::Link});
        IdVector<ArcId, double> max = evaluate(scenario, {loadOnly})->solution->loadGbps;
        const IdVector<ArcId, double> present = max;
        for (const SweepCase& one : sweep->cases) {
            scenario.failures = withFailed({}, sweep->failedIn(one.candidates));
            const ResultPtr result = evaluate(scenario, {loadOnly});
            for (const ArcId arc : cluster_->arcs()) {
                max[arc] = std::max(max[arc], result->solution->loadGbps[arc]);
                if (sweep->worstLoads[arc].cause == one.candidates)
                    VERIFY_NEAR(result->solution->loadGbps[arc], sweep->worstLoads[arc].gbps, 1e-6);
            }
        }
        for (const ArcId arc : cluster_->arcs()) {
            VERIFY_NEAR(sweep->worstLoads[arc].gbps, max[arc], 1e-6);
            QCOMPARE(sweep->worstLoads[arc].cause.has_value(), max[arc] > present[arc] + 1e-6);
        }
    }

    void riskGroupsFailTogether() {
        const TextFile file{"racks.csv", "Rack;Member\nA;p0.b0.spine0\nB;p0.b0.g0.tor0\nA;p0.b0.spine1\n"};
        const RiskGroups groups = readRiskGroups(file, *cluster_);
        QCOMPARE(readRiskGroups({"again", riskGroupsCsv(groups, *cluster_).replace('\r', "")}, *cluster_), groups);
        const Table table = sweepReport(runSweep({.fabric = cluster_}, {SweepKind::Group, groups})).tables.front();
        QCOMPARE(cellOf(table, 0, "risk_group").text(), "A");
        QCOMPARE(cellOf(table, 0, "endpoints_cut_off"), Cell(16.0));
        QCOMPARE(cellOf(table, 1, "endpoints_cut_off"), Cell(4.0));
        VERIFY_CONTAINS(errorOf([&] { readRiskGroups({"racks.csv", "group,member\nA,p0\nA,p9\n"}, *cluster_); }),
                        "racks.csv:3: nothing is named \"p9\"");
    }

    void everyPairIsTriedWithinASelection() {
        const Scenario scenario = studyScenario(cluster_, {}, "ring");
        const SweepSettings settings{.within = resolveName(*cluster_, "p1.b0"), .pairs = true, .maxGuidedPairs = 1};
        const SweepResultPtr sweep = runSweep(scenario, settings);
        QCOMPARE(sweep->cases.size(), 6 * 5 / 2);
        QVERIFY(!sweep->isGuided);
        QCOMPARE(sweep->titleOf(sweep->cases.front().candidates), "p1.b0.spine0 + p1.b0.spine1");
        QCOMPARE(firstCaseAmiss(scenario, settings), "");
    }

    void aGuidedSearchFindsRedundantPairsAndSaysWhatItIs() {
        // The worst pairs are of parts that are nearly harmless alone.
        for (const auto& [kind, cutOff] : {std::pair(SweepKind::Switch, 16.0), std::pair(SweepKind::Link, 4.0)}) {
            const SweepResultPtr sweep =
                runSweep({.fabric = cluster_}, {.each = kind, .pairs = true, .maxGuidedPairs = 30});
            QCOMPARE(sweep->cases.size(), 30);
            QCOMPARE(sweep->cases.front().impact.endpointsCutOff, cutOff);
            VERIFY_CONTAINS(sweepReport(sweep).headline, "guided search");
        }
    }

    void nothingToFailIsAnError() {
        const Scenario scenario{.fabric = sketchFabric("h0-s h1-s")};
        VERIFY_CONTAINS(errorOf([&] { runSweep(scenario, {SweepKind::Plane}); }), "no working plane");
        VERIFY_CONTAINS(errorOf([&] { runSweep(scenario, {.pairs = true}); }), "a pair needs more");
    }

    void threadsDoNotChangeTheResult() {
        const auto filesWith = [&](int threads) {
            QByteArray all;
            withThreadLimit(threads, [&] {
                const Scenario scenario = studyScenario(cluster_, {}, "permutation");
                for (const OutputFile& file : csvFiles({}, sweepReport(runSweep(scenario, {SweepKind::Link}))))
                    all += file.contents;
            });
            return all;
        };
        QCOMPARE(filesWith(1), filesWith(2));
    }

    void aStoppedSweepKeepsWhatItHas() {
        RunControl control = stopAt(0);
        std::size_t partialRows = 0;
        control.onPartial = [&](const Report& partial) { partialRows = partial.tables.front().rowCount; };
        const Scenario scenario = studyScenario(loadPreset("megascale-pod"));
        const Report report = sweepReport(runSweep(scenario, {SweepKind::Link}, control));
        QVERIFY(!report.isComplete);
        QVERIFY(partialRows > 0 && partialRows < 8192);
        QCOMPARE(report.tables.front().rowCount, partialRows);
        VERIFY_CONTAINS(caveatsOf(report).front(), "partial");
    }
};

CLOSEUP_TEST_SUITE(SweepTest)

} // namespace closeup::test

#include "sweep_test.moc"
