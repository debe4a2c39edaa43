#include "tests/cli/program.h"
#include "tests/support/jobs.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace closeup::test {

class JobsCommandTest : public QObject {
    Q_OBJECT
    Program program_;

    QJsonObject job(const char* line, int index = 0) const {
        return program_.run(line).json()["jobs"].toArray().at(index).toObject();
    }

private slots:
    void theTableAndTheJsonAgree() {
        const ProgramRun run =
            program_.run("solve megascale-pod --job gpt-175b:gpus=256,name==run --job all-reduce --fail p0.b0.g0.s03 "
                         "--degrade p0.b0.g1.s00.gpu0--p0.b0.g1.tor0=100 --out out --json --require jobs_stopped<=0");
        VERIFY_STATUS(run, 1);
        const QJsonArray jobs = run.json()["jobs"].toArray();
        const QList<CsvRow> rows = csvRows(program_.read("out/jobs.csv"));
        QCOMPARE(rows.size(), 2);
        QCOMPARE(jobs[0]["name"].toString(), "=run");
        QVERIFY(!rows[0]["name"].startsWith('='));
        QVERIFY(jobs[0]["step_s"].isNull() && rows[0]["step_s"].isEmpty());
        QCOMPARE(rows[0]["status"], "stopped");
        QCOMPARE(rows[0]["nearest_spares"], "p0.b0.g0.s32");
        QCOMPARE(rows[1]["status"], "slowed");
        QCOMPARE(rows[1]["step_s"].toDouble(), jobs[1]["step_s"].toDouble());
        QCOMPARE(rows[1]["cause_link"], "p0.b0.g1.s00.gpu0--p0.b0.g1.tor0");
        QCOMPARE(rows[1]["algorithm"], "ring");
        QCOMPARE(rows[0]["tp_algorithm"], "ring");
        // One of eight rings goes at half speed.
        const double ringGigabytes = 2 * 511 / 512.0;
        QCOMPARE(run.number("gpu_hours_lost_per_day"),
                 256 * 24 + 512 * 24 * (1 - ringStepS(ringGigabytes, 200, 2) / ringStepS(ringGigabytes, 100, 2)));
    }

    void aSuggestedPlacementIsSavedAndOpensTheSame() {
        const QJsonObject before = job("solve packed-or-scattered --json", 1);
        const QJsonObject after = job("place packed-or-scattered --for scattered --out moved.closeup --json", 1);
        QVERIFY(after["step_s"].toDouble() < before["step_s"].toDouble());
        QCOMPARE(job("solve moved.closeup --json", 1), after);
    }

    void theExamplesShowWhatTheySay() {
        const auto meanStepS = [](const QJsonValue& one) { return one["spread"]["step_s"]["mean"].toDouble(); };
        QCOMPARE_LT(meanStepS(job("solve rails --draws 8 --json", 1)),
                    meanStepS(job("solve no-rails --draws 8 --json", 1)));
        for (const char* line : {"solve packed-or-scattered --draws 8 --json", "solve pxn --draws 8 --json"}) {
            const QJsonArray pair = program_.run(line).json()["jobs"].toArray();
            QCOMPARE_LT(meanStepS(pair[0]), meanStepS(pair[1]));
        }
    }

    void trafficReplacesTheJobsAndJobsAddUp() {
        QCOMPARE(program_.run("solve rails --traffic permutation --json").number("flows"), 4096);
        QCOMPARE(job("solve packed-or-scattered --job all-gather --json", 2)["name"].toString(), "all-gather");
    }

    void aJobThatDoesNotFitIsRefused() {
        const ProgramRun run = program_.run("solve megascale-pod --job gpt-175b:gpus=12288");
        VERIFY_STATUS(run, 2);
        VERIFY_CONTAINS(run.err, "4,096 free");
        program_.write(
            "bad.closeup",
            "{\"version\": 1, \"fabric\": \"megascale-pod\", \"jobs\": [\n{\"preset\": \"moe\", \"ep\": 48}]}");
        VERIFY_CONTAINS(program_.run("solve bad.closeup").err, "bad.closeup:2");
    }
};

CLOSEUP_TEST_SUITE(JobsCommandTest)

} // namespace closeup::test

#include "jobs_command_test.moc"
