#include "core/analysis/studies/repair_order.h"
#include "core/analysis/studies/repairs.h"
#include "core/model/fabric/names.h"
#include "tests/core/studies/study_scenarios.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

#include <numeric>

namespace closeup::test {
namespace {

/// Teams of repairs, each of which pays only when all of it is done.
struct Teams {
    std::vector<std::size_t> teamOf;
    std::vector<double> prizes;

    double worth(const Repaired& repaired) const {
        std::vector<double> won = prizes;
        for (std::size_t item = 0; item < repaired.size(); ++item)
            won[teamOf[item]] *= repaired[item] ? 1 : 0;
        return std::accumulate(won.begin(), won.end(), 0.0);
    }

    double sumAlong(const RepairOrder& order) const {
        Repaired repaired(order.size());
        double sum = 0;
        for (const std::uint32_t item : order) {
            repaired[item] = true;
            sum += worth(repaired);
        }
        return sum;
    }

    /// Smith's rule: whole teams, by falling prize per repair, is optimal.
    RepairOrder bestOrder() const {
        RepairOrder order(teamOf.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, std::greater(), [&](std::uint32_t item) {
            return std::pair(prizes[teamOf[item]] / static_cast<double>(std::ranges::count(teamOf, teamOf[item])),
                             teamOf[item]);
        });
        return order;
    }
};

QStringList orderOf(const RepairResult& repairs) {
    QStringList names;
    for (const RepairStep& step : repairs.steps)
        names << nameOf(*repairs.fabric, step.failure.element);
    return names;
}

} // namespace

class RepairsTest : public QObject {
    Q_OBJECT
private slots:
    void repairsThatOnlyHelpTogetherComeFirstIfTheyAreWorthIt() {
        // Spine x needs both of its links for 400 Gb/s; y and z need one each for 150 and 50.
        const FabricPtr fabric =
            sketchFabric("h0-a:900 h1-b:900 a-x:400 b-x:400 a-y:150 b-y:150 a-z:50 b-z:50 a-w b-w");
        const RepairResult repairs =
            runRepairs(studyScenario(fabric, "a--z + a--x + a--y + b--x"), {Aspect::Bisection});
        QCOMPARE(orderOf(repairs), QStringList({"a--x", "b--x", "a--y", "a--z"}));
        QVERIFY(repairs.isBest && repairs.steps[0].waitsForLater && !repairs.steps[1].waitsForLater);
        const Report report = repairsReport(repairs);
        VERIFY_NEAR(*cellOf(report.tables.front(), 1, "share_won_back").number(), 400.0 / 600, 1e-12);
        QCOMPARE(figureOf(report, "repairs_for_half"), 2.0);
    }

    void theLinksThatALargeJobWaitsForComeTogether() {
        const Scenario scenario =
            withJobs(studyScenario(smallCluster(), "p0.b0.g0.s0.gpu0 + p2.b1.g1.s3.gpu0 + p0.b1.g0.s0.gpu1"),
                     {"all-reduce:placement=p0", "all-reduce:placement=p2.b1.g1"});
        const RepairResult repairs = runRepairs(scenario, {Aspect::Jobs});
        QCOMPARE(orderOf(repairs).last(), "p2.b1.g1.s3.gpu0");
        QCOMPARE(repairs.steps[0].impact.jobsStopped(), 2.0);
        QCOMPARE(repairs.steps[1].impact.jobsStopped(), 1.0);
    }

    void teamsAmongManyRepairsAreOrderedOptimally() {
        for (int seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Teams teams;
            const std::size_t count = seed == 0 ? 100 : 2 + 2 * seed;
            while (teams.teamOf.size() < count) {
                teams.teamOf.resize(teams.teamOf.size() + 1 + random.below(3), teams.prizes.size());
                teams.prizes.push_back(static_cast<double>(1 + random.below(100)));
            }
            random.shuffle(teams.teamOf);
            const RunControl control;
            StudyRunner runner(control);
            const auto worth = [&](const Repaired& repaired) { return teams.worth(repaired); };
            const double found = teams.sumAlong(orderRepairs({teams.teamOf.size(), worth}, runner).order);
            const double best = teams.sumAlong(teams.bestOrder());
            // Beyond 48 repairs the greedy rounds are coarser.
            QVERIFY2(seed == 0 ? found >= 0.98 * best : found == best,
                     qPrintable(QString("seed %1: %2 of %3").arg(seed).arg(found).arg(best)));
        }
    }

    void everyStepIsWhatRestoringByHandGives() {
        Scenario scenario = studyScenario(smallCluster(), {}, "permutation");
        scenario.draws.count = 1;
        Random random(5);
        scenario.failures = randomFailures(random, *scenario.fabric, 12);
        const RepairResult repairs = runRepairs(scenario, {});
        const Table table = repairsReport(repairs).tables.front();
        QCOMPARE(table.rowCount, scenario.failures.size());
        for (std::size_t row = 0; row < table.rowCount; ++row) {
            QCOMPARE(failuresOf(table, row).size(), table.rowCount - row - 1);
            QCOMPARE(difference(repairs.steps[row].impact, impactByHand(scenario, failuresOf(table, row))), "");
        }
    }

    void bothEndsOfACableAreGiven() {
        const Table table =
            repairsReport(runRepairs(studyScenario(smallCluster(), "p1.b0.spine1--p1.b0.g1.tor0"), {})).tables.front();
        QStringList ends;
        for (const char* key : {"from", "from_port", "to", "to_port"})
            ends << cellOf(table, 0, key).text();
        QCOMPARE(ends.join(' '), "p1.b0.g1.tor0 swp3 p1.b0.spine1 swp2");
    }

    void aDegradedLinkIsBetterShutOnlyIfItHoldsOthersBack_data() {
        QTest::addColumn<QString>("link");
        QTest::addColumn<double>("gbps");
        QTest::addColumn<bool>("shut");
        // An even spray runs at twice the slower uplink, against 100 Gb/s on the other alone.
        QTest::newRow("slow uplink") << "a--x" << 25.0 << true;
        QTest::newRow("slightly slow uplink") << "a--x" << 75.0 << false;
        QTest::newRow("the only host link") << "h0--a" << 1.0 << false;
    }
    void aDegradedLinkIsBetterShutOnlyIfItHoldsOthersBack() {
        QFETCH(QString, link);
        QFETCH(double, gbps);
        QFETCH(bool, shut);
        const FabricPtr fabric = sketchFabric("h0-a:400 h1-b:400 a-x b-x a-y b-y");
        Scenario scenario = withFlows({.fabric = fabric}, sketchFlows(*fabric, "h0>h1"));
        scenario.routing.mode = RoutingMode::Spray;
        scenario.failures = withDegraded(*fabric, {}, resolveName(*fabric, link), gbps);
        QCOMPARE(runRepairs(scenario, {}).degraded.at(0).isBetterShut, shut);
    }

    void nothingToRepairIsAnAnswerAndNothingToRankByIsAnError() {
        const Scenario scenario{.fabric = smallCluster()};
        VERIFY_CONTAINS(repairsReport(runRepairs(scenario, {})).headline, "nothing to repair");
        VERIFY_CONTAINS(errorOf([&] { runRepairs(scenario, {Aspect::Jobs}); }), "cannot be ranked by jobs");
    }

    void aStoppedRankingKeepsItsBeginning() {
        const RepairResult repairs = runRepairs(studyScenario(smallCluster(), "p*.tor0"), {}, stopAt(0.25));
        QVERIFY(!repairs.isComplete && !repairs.steps.empty() && repairs.steps.size() < 12);
        VERIFY_CONTAINS(repairsReport(repairs).headline, "provisional");
    }
};

CLOSEUP_TEST_SUITE(RepairsTest)

} // namespace closeup::test

#include "repairs_test.moc"
