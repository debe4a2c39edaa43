#include "tests/cli/program.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <csignal>

namespace closeup::test {

class StudiesTest : public QObject {
    Q_OBJECT
    Program program_;

    QStringList rowOf(const QString& file, int row) const {
        return QString(program_.read(file)).split("\r\n").value(row).split(',');
    }

private slots:
    void initTestCase() {
        QByteArray cables = "from,to,gbps\n";
        for (const char* leaf : {"leaf0", "leaf1"}) {
            for (const char digit : {'0', '1', '2', '3'})
                cables += QByteArray(leaf) + "h" + digit + ',' + leaf + ",100\n" + leaf + ",spine" + digit + ",100\n";
        }
        program_.write("fabric.csv", cables);
    }

    void aSweepsRowsGiveTheSameFiguresThroughFail() {
        const QStringList scenario{"fabric.csv", "--traffic", "permutation", "--fail", "spine3", "--json"};
        const ProgramRun sweep =
            program_.run(QStringList{"sweep"} + scenario + QStringList{"--each", "link", "--out", "s"});
        VERIFY_STATUS(sweep, 0);
        QCOMPARE(sweep.number("cases"), 14.0);
        QCOMPARE(rowOf("s/sweep.csv", 0).first(6).join(','),
                 "failed,endpoints_cut_off,unroutable_flows,delivered_gbps,bisection_gbps,worst_job_slowdown");
        for (const int row : {1, 9, 14}) {
            const QStringList cells = rowOf("s/sweep.csv", row);
            const ProgramRun solve = program_.run(QStringList{"solve"} + scenario + QStringList{"--fail", cells[0]});
            QCOMPARE(solve.number("unroutable_flows"), cells[2].toDouble());
            VERIFY_NEAR(solve.number("delivered_gbps"), cells[3].toDouble(), 1e-6);
            QCOMPARE(solve.number("bisection_gbps"), cells[4].toDouble());
        }
    }

    void everyStudyTakesRequirements_data() {
        QTest::addColumn<QString>("met");
        QTest::addColumn<QString>("unmet");
        QTest::newRow("sweep --each spine") << "bisection_gbps>=300" << "bisection_gbps>300";
        QTest::newRow("sweep --group rack=spine[01] --group other=spine2") << "cases==2" << "bisection_gbps>200";
        QTest::newRow("sweep --pairs --within spine*") << "cases==6" << "bisection_gbps>200";
        QTest::newRow("montecarlo --samples 200") << "bisection_gbps.median>=400" << "interruptions_per_month.mean<0.1";
        QTest::newRow("montecarlo --curve trunks --up-to 100") << "samples==200" << "bisection_gbps.mean>0";
        QTest::newRow("drain --take spine0") << "passes==1" << "passes_with_one_more==1";
        QTest::newRow("drain --take spine* --min-bisection 50 --one-more none") << "batches==2" << "passes==1";
        QTest::newRow("repairs --fail spine0 --degrade leaf0--spine1=50") << "repairs_for_half==1" << "repairs<2";
    }
    void everyStudyTakesRequirements() {
        QFETCH(QString, met);
        QFETCH(QString, unmet);
        const QStringList line = QString(QTest::currentDataTag()).split(' ') + QStringList{"fabric.csv", "--require"};
        const ProgramRun passing = program_.run(line + QStringList{met});
        VERIFY_STATUS(passing, 0);
        const ProgramRun failing = program_.run(line + QStringList{unmet, "--json", "--out", "r"});
        VERIFY_STATUS(failing, 1);
        QVERIFY(failing.json()["complete"].toBool());
        VERIFY_CONTAINS(failing.err, "summary.csv");
    }

    void shardsMergeIntoTheFilesOfOneRun() {
        const QStringList study =
            QString("montecarlo fabric.csv --traffic ring --samples 50 --rate trunk=5000 --repair-hours trunk=30 --out")
                .split(' ');
        QCOMPARE(program_.run(study + QStringList{"whole"}).status, 0);
        for (const char* shard : {"1/3", "2/3", "3/3"})
            QCOMPARE(program_.run(study + QStringList{"shards", "--shard", shard}).status, 0);
        QCOMPARE(program_.run("merge shards --out merged").status, 0);
        for (const QString file : {"/samples.csv", "/statistics.csv", "/summary.csv"}) {
            QVERIFY(program_.read("whole" + file).size() > 500);
            QCOMPARE(program_.read("merged" + file), program_.read("whole" + file));
        }
        const QStringList worst = rowOf("whole/samples.csv", 1);
        const ProgramRun replay =
            program_.run(study.first(study.size() - 1) + QStringList{"--replay", worst[0], "--json"});
        QCOMPARE(replay.number("bisection_gbps"), worst[5].toDouble());
        QCOMPARE(replay.json()["failed"].toString(), worst[8]);
    }

    void mistakesAreRefused_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("sweep fabric.csv --each swich") << "switch";
        QTest::newRow("sweep fabric.csv --each group") << "--groups";
        QTest::newRow("sweep fabric.csv --each core") << "no working core";
        QTest::newRow("sweep fabric.csv --require bisection_gbp>0") << "bisection_gbps";
        QTest::newRow("montecarlo fabric.csv --rate tor=-1") << "--rate";
        QTest::newRow("montecarlo fabric.csv --rate cable=1") << "--rate";
        QTest::newRow("montecarlo fabric.csv --shard 4/3 --out x") << "I/N";
        QTest::newRow("montecarlo fabric.csv --steps 3") << "needs --curve";
        QTest::newRow("sweep fabric.csv --out fabric.csv/results") << "no folder";
        QTest::newRow("merge fabric.csv") << "fabric.csv:1";
        QTest::newRow("drain fabric.csv") << "--take";
        QTest::newRow("drain fabric.csv --take spine9") << "nearest name";
    }
    void mistakesAreRefused() {
        QFETCH(QString, cause);
        const ProgramRun run = program_.run(QTest::currentDataTag());
        VERIFY_STATUS(run, 2);
        VERIFY_CONTAINS(run.err, cause);
    }

    void anInterruptedStudyWritesWhatItHasAndPassesNoRequirement() {
        QProcess process;
        process.start(programPath(), {"montecarlo", program_.path("fabric.csv"), "--samples", "3000000", "--require",
                                      "samples>0", "--out", program_.path("partial")});
        QVERIFY(process.waitForStarted());
        // The study has no other way to say that it has begun than its use of the processor.
        const auto ticksUsed = [&] {
            QFile status(QString("/proc/%1/stat").arg(process.processId()));
            return status.open(QFile::ReadOnly) ? status.readAll().split(')').last().split(' ').value(12).toInt() : 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(ticksUsed() > 30, 60000);
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished(60000));
        QCOMPARE(process.exitCode(), 130);
        VERIFY_CONTAINS(program_.read("partial/summary.csv"), "partial");
        QVERIFY(!rowOf("partial/samples.csv", 1).first().isEmpty());
    }
};

CLOSEUP_TEST_SUITE(StudiesTest)

} // namespace closeup::test

#include "studies_test.moc"
