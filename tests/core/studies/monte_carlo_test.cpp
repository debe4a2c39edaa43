#include "core/analysis/studies/monte_carlo.h"
#include "core/analysis/studies/statistics.h"
#include "core/io/studies/shard_file.h"
#include "core/model/base/parallel.h"
#include "core/model/fabric/names.h"
#include "tests/core/studies/study_scenarios.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <numeric>

namespace closeup::test {
namespace {

/// Only one kind of part fails, 12 times a year, and it is down for a tenth of the time.
MonteCarloSettings onlyFailing(FailingPart kind, std::int64_t samples) {
    MonteCarloSettings settings{.samples = samples, .rates = {}};
    settings.rates[static_cast<std::size_t>(kind)] = {1200, hoursPerMonth / 9};
    return settings;
}

std::vector<Report> reportsOfManySeeds(const Scenario& scenario, MonteCarloSettings settings) {
    std::vector<Report> reports;
    for (settings.seed = 0; settings.seed < 60; ++settings.seed)
        reports.push_back(monteCarloReport(runMonteCarlo(scenario, settings)));
    return reports;
}

/// Of 60 sound 95 % intervals, more than 8 miss the truth 3 times in 1,000.
bool intervalsHold(const std::vector<Report>& reports, const QString& key, double truth) {
    return std::ranges::count_if(reports, [&](const Report& report) {
               return !(figureOf(report, key + "_low") <= truth && truth <= figureOf(report, key + "_high"));
           }) <= 8;
}

} // namespace

class MonteCarloTest : public QObject {
    Q_OBJECT
    Scenario scenario_ = studyScenario(smallCluster(), "p0.b0.spine0", "permutation");

private slots:
    void intervalsMatchTheTextbooks() {
        // t(0.975, 4) = 2.776445, and the standard error is the square root of 1/2.
        VERIFY_NEAR(estimateMean({1, 2, 3, 4, 5}).high, 3 + 2.776445 * std::sqrt(0.5), 1e-6);
        std::vector<double> ranks(100);
        std::iota(ranks.begin(), ranks.end(), 1);
        const Estimate median = estimateQuantile(ranks, 0.5);
        QCOMPARE(QList({median.low, median.value, median.high}), QList({40.0, 50.0, 61.0}));
        QVERIFY(std::isinf(estimateQuantile(ranks, 0.01).low));
        VERIFY_NEAR(estimateShare(0, 100).high, 1 - std::pow(0.025, 0.01), 1e-9);
    }

    void twoHostsByHand() {
        // Both links are up for 0.81 of the time. Each fails once a month while it is up, which is 0.9 of the time.
        const Scenario scenario{.fabric = sketchFabric("h0-s h1-s")};
        MonteCarloSettings settings = onlyFailing(FailingPart::HostLink, 300);
        settings.restartMinutes = 6000;
        const std::vector<Report> reports = reportsOfManySeeds(scenario, settings);
        QVERIFY(intervalsHold(reports, "bisection_gbps.mean", 81));
        QVERIFY(intervalsHold(reports, "interruptions_per_month.mean", 1.8));
        QVERIFY(intervalsHold(reports, "gpu_hours_lost_per_month.mean", 0.2 * hoursPerMonth + 1.8 * 100));
        QVERIFY(!intervalsHold(reports, "interruptions_per_month.mean", 1.9));
        QCOMPARE(figureOf(reports.front(), "bisection_gbps.median"), 100.0);
        QCOMPARE(figureOf(reports.front(), "bisection_gbps.p5"), 0.0);
    }

    void redundancyShowsInTheInterruptions() {
        // One of two spines interrupts only while the other is down: 2 x 0.9 x 0.1 a month.
        const Scenario scenario{.fabric = sketchFabric("h0-a h1-b a-x b-x a-y b-y")};
        QVERIFY(intervalsHold(reportsOfManySeeds(scenario, onlyFailing(FailingPart::UpperSwitch, 300)),
                              "interruptions_per_month.mean", 0.18));
    }

    void aJobRestartsWholeAndIdleHostsInterruptNothing() {
        // Of three hosts, two run the job. All three lose their tenth of the time, but only the job's two restart.
        const Scenario scenario = withJobs({.fabric = sketchFabric("h0-s h1-s h2-s")}, {"all-reduce:gpus=2"});
        MonteCarloSettings settings = onlyFailing(FailingPart::HostLink, 200);
        settings.restartMinutes = 6000;
        const std::vector<Report> reports = reportsOfManySeeds(scenario, settings);
        QVERIFY(intervalsHold(reports, "interruptions_per_month.mean", 1.8));
        QVERIFY(intervalsHold(reports, "job_stopped_share.mean", 0.19));
        QVERIFY(intervalsHold(reports, "gpu_hours_lost_per_month.mean", 0.3 * hoursPerMonth + 1.8 * 2 * 100));
        const MonteCarloResult whole = runMonteCarlo(scenario, settings);
        QVERIFY(mergeShardFiles({{"whole", shardText(whole, scenario)}}) == whole);
    }

    void anySampleCanBeReplayed() {
        const MonteCarloResult result = runMonteCarlo(scenario_, onlyFailing(FailingPart::Trunk, 30));
        const Table table = monteCarloReport(result, &scenario_).tables.back();
        for (std::size_t row = 0; row < table.rowCount; ++row) {
            const Sample& sample = result.samples[std::lround(*cellOf(table, row, "sample").number())];
            const Scenario ofItsDraw = withDraw(scenario_, static_cast<int>(sample.index));
            QCOMPARE(difference(sample.impact, impactByHand(ofItsDraw, failuresOf(table, row))), "");
            QVERIFY(replaySample(scenario_, result.settings, sample.index).samples.front() == sample);
            QVERIFY(failuresOf(table, row) ==
                    withFailed(scenario_.failures, resolveName(*scenario_.fabric, sample.failed)));
        }
    }

    void onlyTheSeedChangesTheSamples() {
        MonteCarloSettings settings = onlyFailing(FailingPart::Trunk, 40);
        MonteCarloResult alone;
        withThreadLimit(1, [&] { alone = runMonteCarlo(scenario_, settings); });
        withThreadLimit(2, [&] { QVERIFY(runMonteCarlo(scenario_, settings) == alone); });
        settings.seed = 2;
        QVERIFY(runMonteCarlo(scenario_, settings).samples != alone.samples);
    }

    void mergedShardsAreOneWholeRun() {
        for (const MonteCarloSettings& settings :
             {onlyFailing(FailingPart::Tor, 20), MonteCarloSettings{.sampling = Sampling::Links, .samples = 2}}) {
            std::vector<TextFile> files;
            for (const int index : {2, 0, 1})
                files.push_back({"part", shardText(runMonteCarlo(scenario_, settings, {index, 3}), scenario_)});
            QVERIFY(mergeShardFiles(files) == runMonteCarlo(scenario_, settings));
        }
    }

    void shardsThatDoNotBelongTogetherAreRefused() {
        const auto shard = [&](int index, const Scenario& scenario, std::int64_t samples = 4) {
            return TextFile{"part", shardText(runMonteCarlo(scenario, {.samples = samples}, {index, 2}), scenario)};
        };
        const TextFile first = shard(0, scenario_);
        const auto refusal = [&](const TextFile& second) { return errorOf([&] { mergeShardFiles({first, second}); }); };
        VERIFY_CONTAINS(errorOf([&] { mergeShardFiles({first}); }), "missing: 1/2");
        VERIFY_CONTAINS(refusal(first), "given twice");
        VERIFY_CONTAINS(refusal(shard(1, healthyTwin(scenario_))), "another scenario");
        VERIFY_CONTAINS(refusal(shard(1, scenario_, 6)), "different settings");
        VERIFY_CONTAINS(refusal({"cut", first.text.first(300)}), "cut:");
        VERIFY_CONTAINS(refusal({"edited", QString(first.text).replace("\"shard\": 0", "\"shard\": 1")}), "not those");
    }

    void aShardFromBeforeHashDrawsStillMerges() {
        const Scenario scenario = withJobs(studyScenario(smallCluster()), {"all-reduce:gpus=16"});
        MonteCarloResult old = runMonteCarlo(scenario, onlyFailing(FailingPart::Trunk, 4));
        old.presentByDraw.clear();
        old.baseline.present.healthyStepsS.clear();
        old.baseline.healthy.healthyStepsS.clear();
        for (Sample& sample : old.samples)
            sample.impact.healthyStepsS.clear();
        QString text = shardText(old, scenario);
        text.remove(QRegularExpression(R"("present_by_draw": \[\s*\],)"));
        QVERIFY(!text.contains("present_by_draw") && !text.contains("healthy_steps_s"));
        QCOMPARE(figureOf(monteCarloReport(mergeShardFiles({{"old", text}})), "draws"), 1.0);
    }

    void theCurveOfParallelCablesIsAStraightLine() {
        const Scenario scenario{.fabric = sketchFabric("h0-a:2000 h1-b:2000" + QString(" a-b").repeated(10))};
        const MonteCarloSettings settings{
            .sampling = Sampling::Trunks, .samples = 3, .largestShare = 1, .curveSteps = 5};
        const Table curve = monteCarloReport(runMonteCarlo(scenario, settings)).tables.front();
        QCOMPARE(curve.rowCount, 6);
        for (std::size_t step = 0; step < curve.rowCount; ++step) {
            VERIFY_NEAR(*cellOf(curve, step, "failed_share").number(), 0.2 * static_cast<double>(step), 1e-12);
            QCOMPARE(cellOf(curve, step, "mean_bisection_gbps"), Cell(1000 - 200.0 * static_cast<double>(step)));
        }
    }

    void aStoppedStudyKeepsItsFirstSamples() {
        const MonteCarloResult part = runMonteCarlo(scenario_, {.samples = 100000}, {}, stopAt(0));
        QVERIFY(!part.isComplete);
        QVERIFY(part.samples == runMonteCarlo(scenario_, {.samples = std::ssize(part.samples)}).samples);
    }
};

CLOSEUP_TEST_SUITE(MonteCarloTest)

} // namespace closeup::test

#include "monte_carlo_test.moc"
