#include "core/analysis/report/change_tables.h"
#include "core/analysis/studies/batching.h"
#include "core/analysis/studies/drain_verdict.h"
#include "core/model/base/parallel.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/fabric/names.h"
#include "tests/core/studies/study_scenarios.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"

#include <cmath>
#include <set>

namespace closeup::test {
namespace {

/// So large that latency is no visible part of its step.
constexpr const char* hugeAllReduce = "all-reduce:gpus=2,bytes=1e15";

/// Two leaves under spines x0, x1 and so on, each of which carries 100 Gb/s of the bisection.
Scenario leavesUnder(int spines, const QString& failed = {}) {
    QString cables = "h0-a:5000 h1-b:5000";
    for (int spine = 0; spine < spines; ++spine)
        cables += QString(" a-x%1 b-x%1").arg(spine);
    return studyScenario(sketchFabric(cables), failed);
}

DrainResult drainOf(const Scenario& scenario, const QString& names, double minShare, OneMore oneMore) {
    return runDrain(scenario, {resolveName(*scenario.fabric, names), {.minBisectionShare = minShare}, oneMore});
}

/// Two flows, each as fast as a spine. If they are hashed to the same one, half of the bandwidth is lost.
Scenario twoFlowsUnder(int spines, std::optional<int> draws) {
    QString cables = "h0-a h1-a h2-b h3-b";
    for (int spine = 0; spine < spines; ++spine)
        cables += QString(" a-x%1 b-x%1").arg(spine);
    const FabricPtr fabric = sketchFabric(cables);
    const auto host = [&](const char* name) { return resolveEndpoint(*fabric, name); };
    Scenario scenario = withFlows(studyScenario(fabric), {{host("h0"), host("h2")}, {host("h1"), host("h3")}});
    scenario.draws.count = draws;
    return scenario;
}

/// The draws from `first` up to `last` in which any of the cases delivers less than 70 %, each solved from scratch.
int failedDrawsByHand(Scenario scenario, const std::vector<Elements>& cases, int first, int last) {
    int failed = 0;
    for (int draw = first; draw < last; ++draw) {
        scenario.draws = {.seed = scenario.seed + draw, .count = 1};
        const double nowGbps = impactByHand(scenario, {}).deliveredGbps;
        const auto fails = [&](const Elements& out) {
            return impactByHand(scenario, withFailed({}, out)).deliveredGbps < 0.7 * nowGbps;
        };
        failed += std::ranges::any_of(cases, fails) ? 1 : 0;
    }
    return failed;
}

DrainResult drainWith(const Scenario& scenario, const QString& names, double confidence, OneMore oneMore) {
    return runDrain(
        scenario, {resolveName(*scenario.fabric, names), {.minBisectionShare = 0, .confidence = confidence}, oneMore});
}

} // namespace

class DrainTest : public QObject {
    Q_OBJECT
private slots:
    void verdictsAndBatchesByHand_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<int>("oneMore");
        QTest::addColumn<bool>("passes");
        QTest::addColumn<bool>("isSafe");
        QTest::addColumn<int>("batches");
        // Of ten spines, seven must remain.
        QTest::newRow("two") << "x[01]" << 1 << true << true << 1;
        QTest::newRow("three, just at the limit") << "x[0-2]" << 0 << true << true << 1;
        QTest::newRow("three, and one more") << "x[0-2]" << 1 << true << false << 2;
        QTest::newRow("seven") << "x[0-6]" << 0 << false << false << 3;
        QTest::newRow("all") << "x*" << 0 << false << false << 4;
        QTest::newRow("all, and one more") << "x*" << 2 << false << false << 5;
    }
    void verdictsAndBatchesByHand() {
        QFETCH(QString, names);
        QFETCH(int, oneMore);
        QFETCH(bool, passes);
        QFETCH(bool, isSafe);
        QFETCH(int, batches);
        const DrainResult drain = drainOf(leavesUnder(10), names, 0.7, static_cast<OneMore>(oneMore));
        QCOMPARE(drain.allAtOnce.passes(), passes);
        QCOMPARE(drain.allAtOnce.isSafe(), isSafe);
        QCOMPARE(drain.batches.size(), batches);
        QVERIFY(drain.unsafe.empty());
    }

    void batchesAreEvenWhereThatCostsNothing() {
        const DrainResult drain = drainOf(leavesUnder(12), "x*", 0.25, OneMore::Nothing);
        QCOMPARE(nameOf(drain.present.fabric(), drain.batches.at(0).alone.takenOut), "x0 + x1 + x2 + x3 + x4 + x5");
    }

    void aJobsStepTimeIsALimit() {
        // Without one of ten spines the ring takes 11 % longer, and without two 25 %.
        Scenario scenario = withJobs(leavesUnder(10), {hugeAllReduce});
        scenario.routing.mode = RoutingMode::Spray;
        const DrainResult drain =
            runDrain(scenario, {resolveName(*scenario.fabric, "x[01]"), {.maxSlowdown = 1.2}, OneMore::Nothing});
        QCOMPARE(describeBreaches(drain.allAtOnce.alone.breaches), "all-reduce slows by 25 %, over 20 %");
        QCOMPARE(drain.batches.size(), 2);
    }

    void aPassNamesTheSlowedJobAndTheClosestCall() {
        // Nine of ten spines make the ring 11.1 % slower, and eight 25 %: half of what is allowed.
        Scenario scenario = withJobs(leavesUnder(10), {hugeAllReduce});
        scenario.routing.mode = RoutingMode::Spray;
        const DrainLimits limits{.minBisectionShare = 0.5, .minDeliveredShare = 0.5, .maxSlowdown = 1.5};
        const DrainResult drain = runDrain(scenario, {resolveName(*scenario.fabric, "x0"), limits});
        QVERIFY(drain.allAtOnce.isSafe());
        const Impact withTwoOut = impactByHand(scenario, withFailed({}, resolveName(*scenario.fabric, "x[01]")));
        VERIFY_NEAR(drain.allAtOnce.further.value_or(DrainTrial()).margin.usedShare,
                    (withTwoOut.jobSlowdowns.front() - 1) / 0.5, 1e-9);
        const Report report = drainReport(drain);
        VERIFY_CONTAINS(report.paragraphs.back().text, "Job all-reduce is 11.1 % slower.");
        VERIFY_CONTAINS(report.paragraphs.back().text,
                        "if x1 fails too, all-reduce slows by 25 %, and the limit is 50 %");
        QCOMPARE(cellOf(report.tables[1], 1, "verdict").text(), "pass");
        QCOMPARE(cellOf(report.tables[1], 1, "reason").text(), "");
        QCOMPARE(cellOf(report.tables[1], 1, "most_slowed_job").text(), "all-reduce");
        VERIFY_CONTAINS(report.caveats.join(u' '), "at most 50 % more step time");
        QStringList shown;
        for (const Column& column : report.tables[1].columns) {
            if (!column.title.isEmpty())
                shown << column.key;
        }
        QCOMPARE(shown.join(' '),
                 "step verdict count delivered_gbps bisection_gbps worst_job_slowdown taken_out most_slowed_job margin "
                 "worst_uplink_share");
        QCOMPARE(formatQuantity(Quantity::Slowdown, 1.25), "+25 %");
    }

    void aDeadTorIsNotTheClosestCall() {
        // One spine is enough for these four hosts, so only the loss of a leaf takes any bisection.
        QString cables = "h0-l0 h1-l1 h2-l2 h3-l3";
        for (int leaf = 0; leaf < 4; ++leaf)
            cables += QString(" l%1-x0 l%1-x1 l%1-x2").arg(leaf);
        const DrainResult drain = drainOf(studyScenario(sketchFabric(cables)), "x0", 0.25, OneMore::Switch);
        QVERIFY(drain.allAtOnce.isSafe());
        QVERIFY(!drain.allAtOnce.further);
    }

    void presentFailuresCount() {
        const DrainResult drain = drainOf(leavesUnder(3, "x2"), "x0", 0, OneMore::Switch);
        VERIFY_CONTAINS(drainReport(drain).headline,
                        "NO-GO · x0 is not safe to take out, even alone: if x1 fails too, Hosts cut off: 1");
        QCOMPARE(drain.unsafe.size(), 1);
        QVERIFY(drainOf(leavesUnder(3), "x0", 0, OneMore::Switch).allAtOnce.isSafe());
    }

    void whatIsUnsafeAloneIsLeftOutOfTheBatches() {
        const DrainResult drain = drainOf(leavesUnder(10), "a + x0", 0.7, OneMore::Switch);
        QCOMPARE(nameOf(drain.present.fabric(), drain.unsafe.at(0).alone.takenOut), "a");
        QCOMPARE(nameOf(drain.present.fabric(), drain.batches.at(0).alone.takenOut), "x0");
        QCOMPARE(figureOf(drainReport(drain), "unsafe_alone"), 1.0);
    }

    void conditionsBindEveryBatch() {
        const Scenario scenario = leavesUnder(10);
        const DrainLimits limits{.conditions = {Requirement("bisection_gbps>=900")}};
        QCOMPARE(runDrain(scenario, {resolveName(*scenario.fabric, "x[0-3]"), limits, OneMore::Nothing}).batches.size(),
                 4);
    }

    void everyBatchIsSafeByHand() {
        Scenario scenario = studyScenario(smallCluster(), {}, "permutation");
        scenario.draws.count = 1;
        const Elements takenOut = resolveName(*scenario.fabric, "plane0 + p*.spine?");
        const DrainResult drain =
            runDrain(scenario, {takenOut, {.minBisectionShare = 0.5, .minDeliveredShare = 0.6}, OneMore::Nothing});
        const Impact now = impactByHand(scenario, {});
        std::multiset<Element> planned;
        for (const DrainCheck& batch : drain.batches) {
            const Impact impact = impactByHand(scenario, withFailed({}, batch.alone.takenOut));
            QCOMPARE(difference(batch.alone.impacts.front(), impact), "");
            QVERIFY(impact.endpointsCutOff == 0 && impact.bisectionGbps >= 0.5 * now.bisectionGbps &&
                    impact.deliveredGbps >= 0.6 * now.deliveredGbps);
            planned.insert(batch.alone.takenOut.begin(), batch.alone.takenOut.end());
        }
        QCOMPARE(planned.size(), 4 + 12);
        QCOMPARE(std::set(planned.begin(), planned.end()).size(), planned.size());
        QVERIFY(drain.batches.size() <= 4);
    }

    void everyBatchSurvivesAnyFurtherCoreByHand() {
        const Scenario scenario = studyScenario(smallCluster());
        const DrainResult drain = drainOf(scenario, "plane0", 0.4, OneMore::Switch);
        QCOMPARE(drain.batches.size(), 4);
        for (const DrainCheck& batch : drain.batches) {
            for (const Element& core : resolveName(*scenario.fabric, "plane0.*"))
                QVERIFY(
                    impactByHand(scenario, withFailed(withFailed({}, batch.alone.takenOut), {core})).bisectionGbps >=
                    4800);
        }
    }

    void thePassShareIsThatOfTheDrawsSolvedOneByOne() {
        const Scenario scenario = twoFlowsUnder(3, 90);
        const int failed = failedDrawsByHand(scenario, {resolveName(*scenario.fabric, "x0")}, 0, 90);
        // Two draws in nine are expected to: one flow is on x0, and moves to the other's spine.
        QVERIFY(failed > 8 && failed < 32);
        const double share = 1 - failed / 90.0;
        const Report report = drainReport(drainWith(scenario, "x0", share, OneMore::Nothing));
        VERIFY_NEAR(figureOf(report, "pass_share"), share, 1e-12);
        QCOMPARE(figureOf(report, "passes"), 1.0);
        VERIFY_NEAR(figureOf(report, "chance_wrong"), (failed + 1) / 92.0, 1e-12);
        QCOMPARE(verdictOf(drainWith(scenario, "x0", share + 0.001, OneMore::Nothing)), Verdict::NoGo);
    }

    void aNoGoOnOneDrawIsInDoubt() {
        // After one failure, the chance that the pass share is above c is (1 - c) squared.
        Scenario scenario = twoFlowsUnder(3, 1);
        while (failedDrawsByHand(scenario, {resolveName(*scenario.fabric, "x0")}, 0, 1) == 0)
            ++scenario.seed;
        VERIFY_NEAR(chanceWrong(drainWith(scenario, "x0", 0.6, OneMore::Nothing)).value_or(0), 0.16, 1e-12);
    }

    void onlyACloseVerdictGetsMoreDraws() {
        for (std::uint64_t seed = 1000; seed < 9000; seed += 1000) {
            Scenario scenario = twoFlowsUnder(3, {});
            scenario.seed = seed;
            const double share = 1 - failedDrawsByHand(scenario, {resolveName(*scenario.fabric, "x0")}, 0, 32) / 32.0;
            const auto drawsAt = [&](double confidence) {
                return drainWith(scenario, "x0", confidence, OneMore::Nothing).allAtOnce.alone.draws();
            };
            QVERIFY(drawsAt(share) > 32);
            QCOMPARE(drawsAt(0.1), 32);
        }
    }

    void batchesPassOverDrawsAndAreTriedOnFreshOnes() {
        // With k of 12 spines out, 2k/144 + (k^2 - k)/(144 (12 - k)) of the draws fail: 1.4 % for one, 15 % for eight.
        const Scenario scenario = twoFlowsUnder(12, 200);
        const DrainResult drain = drainWith(scenario, "x[0-7]", 0.93, OneMore::Nothing);
        QCOMPARE(verdictOf(drain), Verdict::GoInBatches);
        std::vector<Elements> batches;
        for (const DrainCheck& batch : drain.batches) {
            QVERIFY(failedDrawsByHand(scenario, {batch.alone.takenOut}, 0, 200) <= 14);
            batches.push_back(batch.alone.takenOut);
        }
        QCOMPARE(drain.freshDraws.failed, failedDrawsByHand(scenario, batches, 200, 400));

        DrainResult onOneThread;
        withThreadLimit(1, [&] { onOneThread = drainWith(scenario, "x[0-7]", 0.93, OneMore::Nothing); });
        QCOMPARE(drainReport(onOneThread).figures, drainReport(drain).figures);
    }

    void aFurtherFailureIsFoundAtEverySeed() {
        // Without one of four spines 1 draw in 8 fails. A second one adds 1 in 5 that it would not fail alone.
        for (std::uint64_t seed = 1000; seed < 9000; seed += 1000) {
            Scenario scenario = twoFlowsUnder(4, 300);
            scenario.seed = seed;
            const DrainCheck check = drainWith(scenario, "x0", 0.82, OneMore::Switch).allAtOnce;
            QVERIFY(check.passes());
            QVERIFY(check.further && check.further->draws() == 300 && !check.further->failedDraws.empty());
            QCOMPARE(check.isSafe(), check.further->failedDraws.size() <= 54);
        }
    }

    void aLuckyReshuffleIsNoGain() {
        Scenario scenario = twoFlowsUnder(3, 1);
        const Failures drained = withFailed({}, resolveName(*scenario.fabric, "x0"));
        while (impactByHand(scenario, drained).deliveredGbps <= impactByHand(scenario, {}).deliveredGbps)
            ++scenario.seed;
        VERIFY_CONTAINS(drainReport(drainWith(scenario, "x0", 0.95, OneMore::Nothing)).paragraphs.back().text,
                        "delivered within noise");
    }

    void uplinksAreHeldAgainstTheirDesign() {
        // Leaf a has lost 4 of its 10 uplinks, and a fifth runs at half speed. The drain takes two more.
        Scenario scenario = leavesUnder(10, "a--x0 + a--x1 + a--x2 + a--x3");
        const Fabric& fabric = *scenario.fabric;
        scenario.failures = withDegraded(fabric, scenario.failures, resolveName(fabric, "a--x4"), 50);
        const auto drainAt = [&](double minShare) {
            return runDrain(
                scenario,
                {resolveName(fabric, "x[89]"), {.minBisectionShare = 0, .minUplinkShare = minShare}, OneMore::Nothing});
        };
        const Report report = drainReport(drainAt(0.35));
        VERIFY_NEAR(figureOf(report, "worst_uplink_share"), 0.35, 1e-12);
        QCOMPARE(figureOf(report, "passes"), 1.0);
        QCOMPARE(report.paragraphs[1].text, "Warning: a keeps 35 % of its uplink capacity (4 of 10 links).");
        QCOMPARE(cellOf(report.tables[2], 0, "share_before").number(), 0.55);
        QCOMPARE(cellOf(report.tables[2], 1, "share").number(), 0.8);

        const DrainResult inBatches = drainAt(0.4);
        QCOMPARE(verdictOf(inBatches), Verdict::GoInBatches);
        QCOMPARE(chanceWrong(inBatches), 0.0);
        QCOMPARE(cellOf(drainUplinks(inBatches), 0, "share").number(), 0.45);
    }

    void eachBatchHasItsOwnHostsDrainedFirst() {
        const Scenario scenario = studyScenario(sketchFabric("h1-a h2-a h3-b h4-b h5-c h6-c h7-c a-x b-x c-x"));
        const DrainResult drain = runDrain(
            scenario,
            {resolveName(*scenario.fabric, "a + b"), {.maxCutOff = 2, .minBisectionShare = 0}, OneMore::Nothing});
        const std::map<int, QStringList> expected{
            {1, {"scontrol update NodeName='h[1-2]' State=DRAIN Reason=network"}},
            {4, {"scontrol update NodeName='h[3-4]' State=DRAIN Reason=network"}}};
        QCOMPARE(commandsIn(drainSteps(drain)), expected);
    }

    void longHostlistsAreSplitWithoutLoss() {
        SlurmHosts hosts;
        for (int number = 0; number < 300; number += 1 + number % 3)
            hosts.names << QString("rack%1-node%2").arg(number / 100).arg(number, 3, 10, QChar(u'0'));
        QStringList drained;
        for (const QString& command : slurmDrainCommands(hosts)) {
            QVERIFY(command.size() <= 110);
            drained << expandHostlist(command.section(u'\'', 1, 1));
        }
        QCOMPARE(drained, hosts.names);
    }

    void aHandfulIsSplitBetterThanByFirstFit() {
        const std::vector sizes{4, 4, 3, 3, 3, 3};
        const auto fits = [&](const Batch& batch) {
            int total = 0;
            for (const std::uint32_t item : batch)
                total += sizes[item];
            return total <= 10;
        };
        const RunControl control;
        StudyRunner runner(control);
        const Batching batching = splitIntoBatches({0, 1, 2, 3, 4, 5}, fits, runner);
        QCOMPARE(batching.batches.size(), 2);
        QVERIFY(batching.isFewest);
    }

    void anUnfinishedCheckPromisesNothingOfOneMoreFailure() {
        DrainResult drain = drainOf(leavesUnder(10), "x0", 0.5, OneMore::Switch);
        const auto claims = [&] {
            const Report report = drainReport(drain);
            return std::pair(report.headline.contains("even if any"),
                             findFigure(report.figures, "passes_with_one_more")->value);
        };
        QVERIFY(claims() == std::pair(true, std::optional(1.0)));
        drain.hasVerdict = false;
        QVERIFY(claims() == std::pair(false, std::optional<double>()));
    }

    void aStoppedPlanKeepsItsVerdict() {
        const Scenario scenario = leavesUnder(10);
        const DrainResult drain = runDrain(scenario, {resolveName(*scenario.fabric, "x*")}, stopAt(0));
        QVERIFY(!drain.isComplete);
        VERIFY_CONTAINS(drainReport(drain).headline, "Not all at once");
    }
};

CLOSEUP_TEST_SUITE(DrainTest)

} // namespace closeup::test

#include "drain_test.moc"
