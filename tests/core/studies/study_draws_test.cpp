// The studies over hash draws, against brute force over runs of one draw each.

#include "core/analysis/report/analysis.h"
#include "core/analysis/studies/draw_scorer.h"
#include "core/analysis/studies/effect.h"
#include "core/analysis/studies/likeness.h"
#include "core/analysis/studies/monte_carlo.h"
#include "core/analysis/studies/placement_advice.h"
#include "core/analysis/studies/repairs.h"
#include "core/analysis/studies/sweep.h"
#include "core/model/fabric/names.h"
#include "tests/core/studies/study_scenarios.h"
#include "tests/support/fabrics.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

#include <set>

namespace closeup::test {
namespace {

Scenario withHashes(Scenario scenario, std::uint64_t seed, std::optional<int> draws = {}) {
    scenario.draws = {.seed = seed, .count = draws};
    return scenario;
}

struct MeansByHand {
    double deliveredGbps = 0;
    /// Of the first job.
    double stepS = 0;
};

MeansByHand meansByHand(const Scenario& scenario, const QString& failed, int draws) {
    MeansByHand means;
    for (int draw = 0; draw < draws; ++draw) {
        Scenario one = withHashes(scenario, hashSeedOf(scenario) + draw, 1);
        if (!failed.isEmpty())
            one.failures = withFailed(one.failures, resolveName(*one.fabric, failed));
        const ResultPtr result = evaluate(one, {loadOnly});
        means.deliveredGbps += result->solution->totals.deliveredGbps / draws;
        means.stepS += result->jobs ? result->jobs->reports.front().step.totalS / draws : 0;
    }
    return means;
}

/// ToRs a and b share the spines x, y and z. ToRs c and d, which are listed first, have spines v and w to themselves.
FabricPtr twoIslands() {
    return sketchFabric("h0-c h1-c h2-d h3-d h4-a h5-a h6-b h7-b c-v d-v c-w d-w a-x b-x a-y b-y a-z b-z v-top x-top "
                        "w-top y-top z-top");
}

Scenario twoFlowsAcross() {
    const FabricPtr fabric = twoIslands();
    return withFlows({.fabric = fabric}, sketchFlows(*fabric, "h4>h6 h5>h7"));
}

SweepSettings sweepOf(const Scenario& scenario, const QString& names) {
    return {.within = resolveName(*scenario.fabric, names)};
}

} // namespace

class StudyDrawsTest : public QObject {
    Q_OBJECT
private slots:
    void eachDrawIsARunWithTheNextSeed() {
        const Scenario scenario = withHashes(
            withJobs(studyScenario(smallCluster(), "p0.b0.spine0", "permutation"), {"all-to-all:gpus=32"}), 7, 5);
        const DrawScorer scorers(withDraw(scenario, 3), {});
        const Elements failed = resolveName(*scenario.fabric, "p0.b1.spine1");
        const std::vector<Impact> impacts = scorers.withMore(failed, scorers.draws());
        const DrawScorer drained(scorers, failed);
        QCOMPARE(impacts.size(), 5);
        for (int draw = 0; draw < 5; ++draw) {
            const Impact byHand =
                impactByHand(withHashes(scenario, 7 + draw, 1), withFailed(scenario.failures, failed));
            QCOMPARE(difference(impacts[draw], byHand), "");
            QCOMPARE(difference(drained.at(draw)->baseline().present, byHand), "");
        }
    }

    void goodAndBadLuckCancelInAMean() {
        // Steps of 1 s become 2 s in one draw, and of 2 s become 1 s in the other.
        const std::vector<Impact> impacts{{.deliveredGbps = 100, .jobSlowdowns = {2}, .healthyStepsS = {1}},
                                          {.deliveredGbps = 200, .jobSlowdowns = {0.5}, .healthyStepsS = {2}}};
        QCOMPARE(meanImpact(impacts).jobSlowdowns.front(), 1.0);
        QCOMPARE(meanImpact(impacts).deliveredGbps, 150.0);
    }

    void noiseSeldomPassesForADifference() {
        Random random(1);
        int passed = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            std::vector<double> differences(4 + trial % 29);
            for (double& difference : differences)
                difference = random.uniform() - random.uniform();
            passed += isRealDifference(differences) ? 1 : 0;
        }
        // 1 % is 20, with a standard deviation of 4.4.
        QVERIFY(passed < 40);
        std::vector<double> rare(32);
        std::fill_n(rare.begin(), 5, 1);
        QVERIFY(isRealDifference(rare));
        QVERIFY(!isRealDifference({1}));
    }

    void failuresAreAlikeOnlyIfTheTrafficCannotTellThemApart() {
        const Scenario scenario = twoFlowsAcross();
        const Likeness likeness(*evaluate(scenario, {loadOnly}));
        const auto key = [&](const char* names) { return likeness.keyOf(resolveName(*scenario.fabric, names)); };
        QCOMPARE(key("x"), key("z"));
        QCOMPARE(key("a--x"), key("a--y"));
        QCOMPARE(key("c"), key("d"));
        QCOMPARE(key("a--x + b--x"), key("a--y + b--y"));
        QVERIFY(key("x") != key("v"));
        QVERIFY(key("a") != key("b"));
        QVERIFY(key("a--x + b--x") != key("a--x + b--y"));
    }

    void likeSpinesGetTheMeanOfThemAll() {
        const Scenario scenario = withHashes(twoFlowsAcross(), 3);
        double deliveredGbps = 0;
        for (const char* spine : {"x", "y", "z"})
            deliveredGbps += meansByHand(scenario, spine, 32).deliveredGbps / 3;
        const SweepResultPtr sweep = runSweep(scenario, sweepOf(scenario, "x + y + z"));
        VERIFY_NEAR(sweep->baseline.present.deliveredGbps, meansByHand(scenario, {}, 32).deliveredGbps, 1e-6);
        for (const SweepCase& one : sweep->cases) {
            VERIFY_NEAR(one.impact.deliveredGbps, deliveredGbps, 1e-5);
            QVERIFY(one.rank == 1 && one.draws == 32 && one.likeCases == 3);
        }
        QCOMPARE(figureOf(sweepReport(sweep), "draws"), 32.0);
    }

    void aJobsSlowdownComesFromItsMeanSteps() {
        const Scenario scenario =
            withHashes(withJobs({.fabric = twoIslands()}, {"all-to-all:placement=h[4-7]"}), 5, 12);
        const SweepResultPtr sweep =
            runSweep(scenario, {SweepKind::Group, {{"two", resolveName(*scenario.fabric, "x + y")}}});
        VERIFY_NEAR(sweep->cases.front().impact.jobSlowdowns.front(),
                    meansByHand(scenario, "x + y", 12).stepS / meansByHand(scenario, {}, 12).stepS, 1e-9);
    }

    void aSweepHoldsStillAndShowsNoLuckyGain() {
        int harmlessFirstDraws = 0;
        int levelSeeds = 0;
        for (std::uint64_t seed = 0; seed < 1000; seed += 50) {
            const Scenario scenario = withHashes(twoFlowsAcross(), seed);
            const SweepResultPtr sweep = runSweep(scenario, sweepOf(scenario, "v + w + x + y + z"));
            double lostGbps = 3 * meansByHand(scenario, {}, 32).deliveredGbps;
            for (const char* spine : {"x", "y", "z"})
                lostGbps -= meansByHand(scenario, spine, 32).deliveredGbps;
            // Even 32 draws can come out level, and then the idle spines are listed first.
            QCOMPARE(sweep->titleOf(sweep->cases.front().candidates), lostGbps > 0 ? "x" : "v");
            levelSeeds += lostGbps > 0 ? 0 : 1;
            harmlessFirstDraws +=
                meansByHand(scenario, "x", 1).deliveredGbps >= meansByHand(scenario, {}, 1).deliveredGbps ? 1 : 0;
            const SweepResultPtr links = runSweep(withHashes(scenario, seed, 3), {SweepKind::Link});
            for (const SweepCase& one : links->cases)
                QVERIFY(one.impact.deliveredGbps <= links->baseline.present.deliveredGbps);
        }
        QVERIFY(levelSeeds <= 1 && harmlessFirstDraws > 5);
    }

    void aFailureThatTrulyHelpsIsShownSo() {
        // Each of 8 flows takes the link of 1 Gb/s half of the time, and always gets its 10 Gb/s once that is down.
        const FabricPtr fabric = sketchFabric("h0-a h1-b a-x:1 b-x a-y b-y");
        std::vector<Flow> flows(8, sketchFlows(*fabric, "h0>h1").front());
        for (Flow& flow : flows)
            flow.demandGbps = 10;
        const Scenario scenario = withFlows({.fabric = fabric}, flows);
        VERIFY_NEAR(runSweep(scenario, sweepOf(scenario, "x"))->cases.front().impact.deliveredGbps, 80, 1e-5);
    }

    void repairsHoldStill() {
        int stableSeeds = 0;
        for (std::uint64_t seed = 0; seed < 1000; seed += 50) {
            Scenario scenario = withHashes(twoFlowsAcross(), seed);
            // Either of the last two lets the flows part. The first carries nothing.
            for (const char* name : {"v", "z", "y"})
                scenario.failures = withFailed(scenario.failures, resolveName(*scenario.fabric, name));
            const RepairResult repairs = runRepairs(scenario, {Aspect::Delivered});
            QVERIFY(repairs.steps.front().failure != scenario.failures.front());
            stableSeeds += repairs.steps.front().failure == scenario.failures[1] ? 1 : 0;
            for (std::size_t step = 1; step < repairs.steps.size(); ++step)
                QVERIFY(repairs.steps[step].impact.deliveredGbps >= repairs.steps[step - 1].impact.deliveredGbps);
            VERIFY_NEAR(repairs.steps.back().impact.deliveredGbps,
                        meansByHand(healthyTwin(scenario), {}, 32).deliveredGbps, 1e-6);
        }
        // One in a hundred passes for a real difference.
        QVERIFY(stableSeeds >= 18);
    }

    void aRareLargeLossIsRepairedBeforeAnIdleSpine() {
        // One flow in eight takes the slow cable, which few draws cannot prove.
        const FabricPtr fabric =
            sketchFabric("h0-a h1-b h2-c h3-d c-v d-v c-w d-w w-a a-x x-b" + QString(" a-y y-b").repeated(7));
        Scenario scenario = withFlows(studyScenario(fabric, "v"), sketchFlows(*fabric, "h0>h1"));
        scenario.failures = withDegraded(*fabric, scenario.failures, resolveName(*fabric, "a--x"), 1);
        for (std::uint64_t seed = 0; seed < 1000; seed += 50) {
            const bool isHit = meansByHand(withHashes(scenario, seed), {}, 32).deliveredGbps < 99;
            const RepairResult repairs = runRepairs(withHashes(scenario, seed), {Aspect::Delivered});
            QVERIFY(!isHit || repairs.steps.front().failure.isDegradation());
        }
    }

    void aSlowLinkIsBetterShutEvenIfTheFirstDrawMissesIt() {
        const FabricPtr fabric = sketchFabric("h0-a h1-b a-x b-x a-y b-y");
        Scenario scenario = withFlows({.fabric = fabric}, sketchFlows(*fabric, "h0>h1"));
        scenario.failures = withDegraded(*fabric, {}, resolveName(*fabric, "a--x"), 25);
        std::set<bool> adviceOfOneDraw;
        for (std::uint64_t seed = 0; seed < 1000; seed += 50) {
            QVERIFY(runRepairs(withHashes(scenario, seed), {}).degraded.at(0).isBetterShut);
            adviceOfOneDraw.insert(runRepairs(withHashes(scenario, seed, 1), {}).degraded.at(0).isBetterShut);
        }
        QCOMPARE(adviceOfOneDraw.size(), 2);
    }

    void aMoveThatWinsOnlyByLuckIsNotAdvised() {
        // No ToR has room for the job, so every placement is like its own.
        const FabricPtr fabric =
            sketchFabric("h0-a h1-a h2-b h3-b h4-c h5-c h6-d h7-d a-x b-x c-x d-x a-y b-y c-y d-y");
        const Scenario scenario = withJobs({.fabric = fabric}, {"all-to-all:placement=h[4-7]"});
        int luckyMoves = 0;
        int advisedMoves = 0;
        for (std::uint64_t seed = 0; seed < 2000; seed += 50) {
            luckyMoves += suggestPlacements(evaluate(withHashes(scenario, seed, 1), {loadOnly}), 0).empty() ? 0 : 1;
            advisedMoves += suggestPlacements(evaluate(withHashes(scenario, seed), {loadOnly}), 0).empty() ? 0 : 1;
        }
        QVERIFY(luckyMoves >= 5);
        QVERIFY(advisedMoves <= 2);
    }

    void aMoveThatWinsOnAverageIsAdvisedWithItsMeans() {
        // The job may cross a slow spine, and a ToR has room for it.
        const FabricPtr fabric = sketchFabric("h0-a h1-b h2-c h3-c a-x b-x c-x a-y:10 b-y:10 a-z b-z");
        for (std::uint64_t seed = 0; seed < 500; seed += 50) {
            const Scenario scenario = withHashes(withJobs({.fabric = fabric}, {"all-gather:placement=h[0-1]"}), seed);
            const std::vector<PlacementSuggestion> suggestions = suggestPlacements(evaluate(scenario, {loadOnly}), 0);
            QCOMPARE(suggestions.size(), 1);
            Scenario moved = scenario;
            moved.workload.jobs = suggestions[0].jobs;
            VERIFY_NEAR(suggestions[0].before[0].step.totalS, meansByHand(scenario, {}, 32).stepS, 1e-9);
            VERIFY_NEAR(suggestions[0].after[0].step.totalS, meansByHand(moved, {}, 32).stepS, 1e-9);
        }
    }

    void monteCarloFindsTheMeanOverDrawsAndFailures() {
        // One of the three cables is down. The two flows then share a cable half of the time, and else get 100 each.
        const FabricPtr fabric = sketchFabric("h0-a h1-a h2-b h3-b a-b a-b a-b");
        const Scenario scenario =
            withHashes(withFlows({.fabric = fabric}, sketchFlows(*fabric, "h0>h2 h1>h3")), 1, 400);
        const MonteCarloSettings settings{
            .sampling = Sampling::Trunks, .samples = 400, .largestShare = 1.0 / 3, .curveSteps = 1};
        const Report report = monteCarloReport(runMonteCarlo(scenario, settings));
        // The standard error is 50 / 20.
        VERIFY_NEAR(figureOf(report, "delivered_gbps.mean"), 150, 4 * 2.5);
        const double presentGbps = meansByHand(scenario, {}, 400).deliveredGbps;
        for (std::size_t row = 0; row < report.tables.back().rowCount; ++row)
            QVERIFY(*cellOf(report.tables.back(), row, "delivered_gbps").number() <= presentGbps + 1e-6);
    }
};

CLOSEUP_TEST_SUITE(StudyDrawsTest)

} // namespace closeup::test

#include "study_draws_test.moc"
