#include "tests/cli/program.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>

#include <numeric>

namespace closeup::test {

class SpreadTest : public QObject {
    Q_OBJECT
    Program program_;

    /// A ring of 16 GPUs over the pods of a small fat tree, which has lost a plane of its core.
    ProgramRun run(const QString& command, const QString& options) const {
        const QString line =
            command + " fat-tree-8 --job all-gather:gpus=16,placement=scattered --fail plane0 " + options;
        return program_.run(line.split(u' ', Qt::SkipEmptyParts));
    }

private slots:
    void theSpreadIsThatOfSeparateRuns() {
        constexpr int draws = 12;
        std::vector<double> stepsS;
        double healthySumS = 0;
        double deliveredSumGbps = 0;
        for (int draw = 0; draw < draws; ++draw) {
            const ProgramRun alone = run("solve", QString("--hash-seed %1 --draws 1 --json").arg(5 + draw));
            VERIFY_STATUS(alone, 0);
            QCOMPARE(alone.number("spread.draws"), 1);
            QCOMPARE(alone.number("spread.gpu_hours_lost_per_day.mean"), alone.number("gpu_hours_lost_per_day"));
            const QJsonValue job = alone.json()["jobs"].toArray().at(0);
            stepsS.push_back(job["step_s"].toDouble());
            healthySumS += job["healthy_step_s"].toDouble();
            deliveredSumGbps += alone.number("delivered_gbps");
        }
        const double sumS = std::accumulate(stepsS.begin(), stepsS.end(), 0.0);
        QCOMPARE_LT(std::ranges::min(stepsS), std::ranges::max(stepsS));

        const ProgramRun all = run("solve", "--hash-seed 5 --draws 12 --json");
        const QJsonValue job = all.json()["jobs"].toArray().at(0);
        QCOMPARE(all.number("spread.draws"), draws);
        QCOMPARE(job["step_s"].toDouble(), stepsS.front());
        QCOMPARE(job["spread"]["step_s"]["mean"].toDouble(), sumS / draws);
        QCOMPARE(job["spread"]["step_s"]["p95"].toDouble(), std::ranges::max(stepsS));
        QCOMPARE(job["spread"]["healthy_step_s"]["mean"].toDouble(), healthySumS / draws);
        QCOMPARE(all.number("spread.delivered_gbps.mean"), deliveredSumGbps / draws);
        QCOMPARE(all.number("spread.worst_job_slowdown.mean"), sumS / healthySumS);
        QCOMPARE(all.number("spread.gpu_hours_lost_per_day.mean"), 16 * 24 * std::max(0.0, 1 - healthySumS / sumS));
        QCOMPARE(run("solve", "--hash-seed 5 --draw 3 --json").json()["jobs"].toArray().at(0)["step_s"].toDouble(),
                 stepsS[3]);
    }

    void scriptsAndFilesGetTheSpread() {
        VERIFY_STATUS(run("solve", "--require spread.worst_job_slowdown.p95<=100 --out out"), 0);
        VERIFY_STATUS(run("solve", "--require spread.worst_job_slowdown.p95<=1"), 1);
        QVERIFY(program_.read("out/summary.csv").contains("spread.min_rate_gbps.p5,"));
        QVERIFY(csvRows(program_.read("out/jobs.csv")).first()["spread.step_s.mean"].toDouble() > 0);
        QVERIFY(std::ranges::any_of(csvRows(program_.read("out/links.csv")), [](const CsvRow& row) {
            return row["full_chance"].toDouble() > 0 && row["full_chance"].toDouble() < 1;
        }));

        const ProgramRun idle = program_.run("solve fat-tree-8 --json");
        QCOMPARE(idle.number("spread.draws"), 1);
        QCOMPARE(idle.number("spread.delivered_gbps.mean"), 0);
        QVERIFY(idle.json()["spread"].toObject()["worst_job_slowdown"].toObject()["mean"].isNull());
    }

    void aPictureNamesItsDraw() {
        VERIFY_STATUS(run("render", "--draw 3 --out three.svg"), 0);
        QVERIFY(program_.read("three.svg").contains("Hash draw 3"));
        const ProgramRun worst = run("render", "--draw worst --out worst.svg --json");
        QCOMPARE(worst.number("gpu_hours_lost_per_day"), worst.number("spread.gpu_hours_lost_per_day.max"));
        VERIFY_STATUS(run("render", "--overlay chance --out chance.svg"), 0);
        QVERIFY(program_.read("chance.svg").contains("Chance of being full, 32 draws"));
        VERIFY_STATUS(run("render", "--draw best --out best.svg"), 2);
    }
};

CLOSEUP_TEST_SUITE(SpreadTest)

} // namespace closeup::test

#include "spread_test.moc"
