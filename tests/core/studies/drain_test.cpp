#include "core/fabric/names.h"
#include "core/studies/batching.h"
#include "core/studies/drain.h"
#include "tests/core/studies/study_scenarios.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"

#include <set>

namespace closeup::test {
namespace {

/// Two leaves under spines x0, x1 and so on, each of which carries 100 Gb/s of the bisection.
Scenario leavesUnder(int spines, const QString& failed = {}) {
    QString cables = "h0-a:5000 h1-b:5000";
    for (int spine = 0; spine < spines; ++spine)
        cables += QString(" a-x%1 b-x%1").arg(spine);
    return studyScenario(sketchFabric(cables), failed);
}

DrainResult drainOf(const Scenario& scenario, const QString& names, double leastShare, OneMore oneMore) {
    return runDrain(scenario, {resolveName(*scenario.fabric, names), {.leastBisectionShare = leastShare}, oneMore});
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
        QCOMPARE(nameOf(*drain.fabric, drain.batches.at(0).takenOut), "x0 + x1 + x2 + x3 + x4 + x5");
    }

    void aJobsStepTimeIsALimit() {
        // Without one of ten spines the ring takes 11 % longer, and without two 25 %.
        Scenario scenario = withJobs(leavesUnder(10), {"all-reduce:gpus=2"});
        scenario.routing.mode = RoutingMode::Spray;
        const DrainResult drain =
            runDrain(scenario, {resolveName(*scenario.fabric, "x[01]"), {.mostSlowdown = 1.2}, OneMore::Nothing});
        QCOMPARE(describeBreaches(drain.allAtOnce.breaches), "all-reduce slows by 25 %, over 20 %");
        QCOMPARE(drain.batches.size(), 2);
    }

    void aPassNamesTheSlowedJobAndTheClosestCall() {
        // Nine of ten spines make the ring 11.1 % slower, and eight 25 %: half of what is allowed.
        Scenario scenario = withJobs(leavesUnder(10), {"all-reduce:gpus=2"});
        scenario.routing.mode = RoutingMode::Spray;
        const DrainLimits limits{.leastBisectionShare = 0.5, .leastDeliveredShare = 0.5, .mostSlowdown = 1.5};
        const DrainResult drain = runDrain(scenario, {resolveName(*scenario.fabric, "x0"), limits});
        QVERIFY(drain.allAtOnce.isSafe());
        VERIFY_NEAR(drain.allAtOnce.closest.value_or(DrainCheck::Further()).margin.usedShare, 0.5, 1e-9);
        const StudyReport report = drainReport(drain);
        VERIFY_CONTAINS(report.headline, "step time of all-reduce +11.1 %");
        VERIFY_CONTAINS(report.headline, "if x1 fails too, all-reduce slows by 25 %, and the limit is 50 %");
        QCOMPARE(cellOf(report.tables[0], 1, "verdict").text, "pass");
        QCOMPARE(cellOf(report.tables[0], 1, "reason").text, "");
        QCOMPARE(cellOf(report.tables[0], 1, "most_slowed_job").text, "all-reduce");
        VERIFY_CONTAINS(report.caveats.front(), "at most 50 % more step time");
        QStringList shown;
        for (const StudyColumn& column : report.tables[0].columns) {
            if (column.isShown)
                shown << column.key;
        }
        QCOMPARE(
            shown.join(' '),
            "step verdict count delivered_gbps bisection_gbps worst_job_slowdown taken_out most_slowed_job margin");
        QCOMPARE(formatSigned(Quantity::Ratio, 1.25), "+25 %");
    }

    void aDeadTorIsNotTheClosestCall() {
        // One spine is enough for these four hosts, so only the loss of a leaf takes any bisection.
        QString cables = "h0-l0 h1-l1 h2-l2 h3-l3";
        for (int leaf = 0; leaf < 4; ++leaf)
            cables += QString(" l%1-x0 l%1-x1 l%1-x2").arg(leaf);
        const DrainResult drain = drainOf(studyScenario(sketchFabric(cables)), "x0", 0.25, OneMore::Switch);
        QVERIFY(drain.allAtOnce.isSafe());
        QVERIFY(!drain.allAtOnce.closest);
    }

    void presentFailuresCount() {
        const DrainResult drain = drainOf(leavesUnder(3, "x2"), "x0", 0, OneMore::Switch);
        VERIFY_CONTAINS(drainReport(drain).headline, "not with one more failure: if x1 fails, Hosts cut off: 1");
        QCOMPARE(drain.unsafe.size(), 1);
        QVERIFY(drainOf(leavesUnder(3), "x0", 0, OneMore::Switch).allAtOnce.isSafe());
    }

    void whatIsUnsafeAloneIsLeftOutOfTheBatches() {
        const DrainResult drain = drainOf(leavesUnder(10), "a + x0", 0.7, OneMore::Switch);
        QCOMPARE(nameOf(*drain.fabric, drain.unsafe.at(0).takenOut), "a");
        QCOMPARE(nameOf(*drain.fabric, drain.batches.at(0).takenOut), "x0");
        QCOMPARE(figureOf(drainReport(drain), "unsafe_alone"), 1.0);
    }

    void conditionsBindEveryBatch() {
        const Scenario scenario = leavesUnder(10);
        const DrainLimits limits{.conditions = {Requirement("bisection_gbps>=900")}};
        QCOMPARE(runDrain(scenario, {resolveName(*scenario.fabric, "x[0-3]"), limits, OneMore::Nothing}).batches.size(),
                 4);
    }

    void everyBatchIsSafeByHand() {
        const Scenario scenario = studyScenario(smallCluster(), {}, "permutation");
        const Elements takenOut = resolveName(*scenario.fabric, "plane0 + p*.spine?");
        const DrainResult drain =
            runDrain(scenario, {takenOut, {.leastBisectionShare = 0.5, .leastDeliveredShare = 0.6}, OneMore::Nothing});
        const Impact now = impactByHand(scenario, {});
        std::multiset<Element> planned;
        for (const DrainCheck& batch : drain.batches) {
            const Impact impact = impactByHand(scenario, withFailed({}, batch.takenOut));
            QCOMPARE(difference(batch.impact, impact), "");
            QVERIFY(impact.endpointsCutOff == 0 && impact.bisectionGbps >= 0.5 * now.bisectionGbps &&
                    impact.deliveredGbps >= 0.6 * now.deliveredGbps);
            planned.insert(batch.takenOut.begin(), batch.takenOut.end());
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
                QVERIFY(impactByHand(scenario, withFailed(withFailed({}, batch.takenOut), {core})).bisectionGbps >=
                        4800);
        }
    }

    void aHandfulIsSplitBetterThanByFirstFit() {
        const std::vector sizes{4, 4, 3, 3, 3, 3};
        const auto fits = [&](const Batch& batch) {
            int total = 0;
            for (const std::uint32_t item : batch)
                total += sizes[item];
            return total <= 10;
        };
        const StudyControl control;
        StudyRunner runner(control);
        const Batching batching = splitIntoBatches({0, 1, 2, 3, 4, 5}, fits, runner);
        QCOMPARE(batching.batches.size(), 2);
        QVERIFY(batching.isFewest);
    }

    void anUnfinishedCheckPromisesNothingOfOneMoreFailure() {
        DrainResult drain = drainOf(leavesUnder(10), "x0", 0.5, OneMore::Switch);
        const auto claims = [&] {
            const StudyReport report = drainReport(drain);
            return std::pair(report.headline.contains("still passes"),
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
        VERIFY_CONTAINS(drainReport(drain).headline, "Fail");
    }
};

CLOSEUP_TEST_SUITE(DrainTest)

} // namespace closeup::test

#include "drain_test.moc"
