#include "tests/cli/program.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>

#include <algorithm>

namespace closeup::test {
namespace {

/// Four servers, n0 to n3, with a NIC on each of four leaves under one spine, all at 200 Gb/s but for one NIC at 100.
/// The NICs are named as in "n1 mlx5_2".
QByteArray railDump(const QString& slow, const QString& missing) {
    const auto guid = [](QChar kind, int number) {
        return QString("\"%1-%2\"").arg(kind).arg(number, 16, 16, QChar('0'));
    };
    QString spine = "Switch\t40 " + guid('S', 100) + "\t\t# \"spine0\"\n";
    QString rest;
    for (int rail = 0; rail < 4; ++rail) {
        rest += QString("\nSwitch\t40 %1\t\t# \"leaf%2\"\n").arg(guid('S', 200 + rail)).arg(rail);
        const QString line = "[%1]\t%2[%3]\t\t# \"%4\" lid 1 %5\n";
        QString adapters;
        for (int server = 0; server < 4; ++server) {
            const QString up = QString::number(21 + server);
            const QString down = QString::number(1 + 4 * rail + server);
            const QString leaf = QString("leaf%1").arg(rail);
            rest += line.arg(up, guid('S', 100), down, "spine0", "4xHDR");
            spine += line.arg(down, guid('S', 200 + rail), up, leaf, "4xHDR");
            const QString name = QString("n%1 mlx5_%2").arg(server).arg(rail);
            if (name == missing)
                continue;
            const QString speed = name == slow ? "2xHDR" : "4xHDR";
            const QString port = QString::number(1 + server);
            const QString own = guid('H', 1000 + 10 * server + 2 * rail);
            rest += line.arg(port, own, "1", name, speed);
            adapters += QString("\nCa\t1 %1\t\t# \"%2\"\n").arg(own, name) +
                        line.arg("1", guid('S', 200 + rail), port, leaf, speed);
        }
        rest += adapters;
    }
    return (spine + rest).toUtf8();
}

} // namespace

class FoundDamageTest : public QObject {
    Q_OBJECT
    Program program_;

    ProgramRun run(const QString& line) const { return program_.run(line.split(u' ', Qt::SkipEmptyParts)); }
    ProgramRun solve(const QString& source) const {
        return run("solve " + source + " --job all-reduce:gpus=16,algorithm=ring,bytes=8GB --routing spray --json");
    }
    static QJsonObject jobOf(const ProgramRun& solved) { return solved.json()["jobs"].toArray().at(0).toObject(); }
    double stepS(const QString& source) const { return jobOf(solve(source))["step_s"].toDouble(-1); }

private slots:
    void initTestCase() {
        program_.write("whole.txt", railDump({}, {}));
        program_.write("slow.txt", railDump("n1 mlx5_2", {}));
        program_.write("short.txt", railDump({}, "n2 mlx5_3"));
        program_.write("both.txt", railDump("n1 mlx5_2", "n2 mlx5_3"));
        QVERIFY(stepS("whole.txt") > 0);
    }

    void aWholeFabricHasNone() { QCOMPARE(solve("whole.txt").number("failures_found_in_file"), 0); }

    void aHalfSpeedNicHalvesTheJob() {
        const ProgramRun solved = solve("slow.txt");
        QCOMPARE(solved.number("jobs_slowed"), 1);
        VERIFY_NEAR(jobOf(solved)["slowdown"].toDouble(), 2, 0.01);
        QCOMPARE(jobOf(solved)["healthy_step_s"].toDouble(), stepS("whole.txt"));
        const QJsonArray links = solved.json()["found_in_file"].toObject()["slow_links"].toArray();
        QCOMPARE(links.size(), 1);
        QCOMPARE(jobOf(solved)["cause_link"].toString(), links[0].toString());
        VERIFY_CONTAINS(links[0].toString(), "n1");
    }

    void threeNicsOfFourTakeAThirdLonger() {
        const ProgramRun solved = solve("short.txt");
        QCOMPARE(solved.number("jobs_slowed"), 1);
        QCOMPARE(solved.number("endpoints_cut_off"), 0);
        VERIFY_NEAR(jobOf(solved)["slowdown"].toDouble(), 4.0 / 3, 0.01);
        VERIFY_CONTAINS(solved.out, "n2 lacks mlx5_3");
    }

    void restoringGivesTheWholeFabricsStep() {
        for (const QString source : {"slow.txt --restore n1", "short.txt --restore n2", "both.txt --restore all",
                                     "both.txt --restore n1 --restore n2"})
            VERIFY_NEAR(stepS(source), stepS("whole.txt"), 1e-9);
        VERIFY_NEAR(stepS("both.txt --restore n2"), stepS("slow.txt"), 1e-9);
        VERIFY_CONTAINS(solve("slow.txt --restore n3").err, "no effect");
    }

    void bringingASwitchBackLeavesWhatWasFound() {
        QCOMPARE(stepS("slow.txt --fail leaf2 --restore leaf2"), stepS("slow.txt"));
        QCOMPARE(stepS("short.txt --fail n2 --restore n2"), stepS("short.txt"));
        QCOMPARE(solve("short.txt --fail n2").number("jobs_stopped"), 1);
    }

    void acceptingKeepsTheSpeedAndDropsTheBlame() {
        const ProgramRun solved = solve("both.txt --accept all");
        QCOMPARE(solved.number("jobs_slowed"), 0);
        QCOMPARE(jobOf(solved)["step_s"].toDouble(), stepS("both.txt"));
        QCOMPARE(solve("both.txt --accept n1").number("failures_found_in_file"), 1);
        QCOMPARE(stepS("both.txt --accept n1 --restore all"), stepS("slow.txt"));
        QCOMPARE(stepS("both.txt --accept all --restore n2"), stepS("slow.txt"));
    }

    void repairsPutTheGreaterHarmFirst() {
        const ProgramRun ranked =
            run("repairs both.txt --job all-reduce:gpus=16,algorithm=ring --routing spray --out r");
        VERIFY_STATUS(ranked, 0);
        const QList<CsvRow> rows = csvRows(program_.read("r/repairs.csv"));
        QCOMPARE(rows.size(), 2);
        // Four rings with one at half speed take 2, three take 4/3, and three with one at half speed 8/3.
        VERIFY_CONTAINS(rows[0]["repair"], "n1");
        QCOMPARE(rows[1]["repair"], "n2");
        VERIFY_CONTAINS(rows[1]["note"], "found in the file");
    }

    void countsBillsAndExportsAreAsFound() {
        run("bill both.txt --accept all --out accepted.csv");
        for (const QString choice : {"", "--restore all", "--accept all"}) {
            const ProgramRun info = run("info both.txt --json " + choice);
            QCOMPARE(info.number("endpoints"), 15);
            QCOMPARE(info.number("links"), 31);
            VERIFY_STATUS(run("export both.txt --out cables.csv " + choice), 0);
            const QList<CsvRow> cables = csvRows(program_.read("cables.csv"));
            QCOMPARE(cables.size(), 31);
            QCOMPARE(std::ranges::count(cables, "100", [](const CsvRow& row) { return row["gbps"]; }), 1);
            VERIFY_STATUS(run("bill both.txt --out bill.csv " + choice), 0);
            QCOMPARE(program_.read("bill.csv"), program_.read("accepted.csv"));
        }
    }

    void aSavedScenarioKeepsEachChoice() {
        for (const QString choice : {"", "--restore n1", "--restore n2", "--accept n1", "--accept n2"}) {
            VERIFY_STATUS(run("export both.txt --out saved.closeup " + choice), 0);
            const QJsonObject wanted = jobOf(solve("both.txt " + choice));
            QCOMPARE(jobOf(solve("saved.closeup")), wanted);
            // Another NVLink rate moves the scenario to a new fabric.
            QCOMPARE(jobOf(solve("saved.closeup --nvlink-gbps 2000")),
                     jobOf(solve("both.txt --nvlink-gbps 2000 " + choice)));
        }
    }
};

CLOSEUP_TEST_SUITE(FoundDamageTest)

} // namespace closeup::test

#include "found_damage_test.moc"
