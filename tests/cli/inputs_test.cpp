#include "tests/cli/program.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

#include <QJsonArray>

#include <filesystem>

namespace closeup::test {

class InputsTest : public QObject {
    Q_OBJECT

    Program program_;
    const QByteArray cabling_ = "from,to,gbps\nh0,t0,100\nh1,t0,100\nh2,t1,100\nh3,t1,100\nt0,s0,100\nt1,s0,100\n";

    static QString inputKey(const ProgramRun& run, const char* key) {
        return run.json()["input"].toObject()[key].toVariant().toStringList().join(u'\n');
    }

private slots:
    void initTestCase() {
        QVERIFY(QDir().mkpath(program_.path("proj")));
        program_.write("proj/links.csv", cabling_);
        program_.write("net.csv", cabling_);
        QVERIFY(QFile::link(program_.path("proj"), program_.path("alias")));
        QVERIFY(QFile::link(program_.path("proj/links.csv"), program_.path("soft.csv")));
        std::filesystem::create_hard_link(program_.path("proj/links.csv").toStdString(),
                                          program_.path("hard.csv").toStdString());
    }

    void noInputIsOverwritten() {
        for (const char* line :
             {"solve proj/links.csv --out proj", "solve soft.csv --out alias", "solve proj/links.csv --out proj/new/..",
              "bill proj/links.csv --out hard.csv", "bill proj/links.csv --out soft.csv",
              "export proj/links.csv --out alias/../proj/links.csv",
              "export proj/links.csv --format closeup --out proj/links.csv"}) {
            const ProgramRun run = program_.run(line);
            VERIFY_STATUS(run, 2);
            VERIFY_CONTAINS(run.err, "would overwrite the input file");
            QCOMPARE(program_.read("proj/links.csv"), cabling_);
            QVERIFY(program_.read("proj/summary.csv").isEmpty());
        }
        program_.write("flows.csv", "src,dst\n0,2\n");
        VERIFY_CONTAINS(program_.run("solve net.csv --traffic flows.csv --out .").err,
                        "overwrite the input file flows.csv");
    }

    void aScenarioIsSavedAndAnOverwriteCanBeAskedFor() {
        program_.run("export net.csv --out a.closeup");
        const ProgramRun saved = program_.run("export a.closeup --seed 7654 --out a.closeup");
        VERIFY_STATUS(saved, 0);
        VERIFY_CONTAINS(program_.read("a.closeup"), "7654");
        program_.write("spare.csv", cabling_);
        program_.run("bill spare.csv --out spare.csv --overwrite");
        QVERIFY(program_.read("spare.csv").startsWith("part,"));
    }

    void everyFileIsAccountedFor() {
        program_.write("total.csv", cabling_ + "Total,,600\n");
        program_.write("t.csv", "src,dst,owner\n0,2,ann\n");
        program_.write("p.csv", "part,price\nswitch-64x800g,5\n");
        program_.write("g.csv", "group,member,aisle\na,t0,7\n");
        const ProgramRun run = program_.run("sweep total.csv --traffic t.csv --parts p.csv --groups g.csv --json");
        VERIFY_STATUS(run, 0);
        for (const char* note : {"total.csv:8: Rows of totals", "t.csv: Columns: \"owner\"", "p.csv:2: Parts that",
                                 "g.csv: Columns: \"aisle\""}) {
            VERIFY_CONTAINS(run.err, note);
            VERIFY_CONTAINS(inputKey(run, "not_used"), note);
        }
    }

    void optionsWithoutEffectSaySo() {
        for (const QString line :
             {"solve --host-gbps 200", "solve --matrix-unit MB", "solve --start-unit ps", "solve --sheet A",
              "solve --duration-ms 3", "solve --set congestion.step_us=2", "solve --routing spray",
              "solve --qps 4 --routing spray --traffic permutation", "solve --phase dp --traffic permutation",
              "info --traffic permutation", "bill --seed 9", "check --fail *", "sweep --cc dcqcn --each switch"}) {
            const QStringList words = line.split(u' ');
            const ProgramRun run = program_.run(words + QStringList{"net.csv", "--json"});
            VERIFY_STATUS(run, 0);
            QVERIFY2(inputKey(run, "idle_options").startsWith(words[1]), qPrintable(line + ": " + run.err));
            VERIFY_CONTAINS(run.err, "had no effect");
        }
        VERIFY_CONTAINS(program_.run("info fat-tree-8 --encoding UTF-8").err, "--encoding had no effect");
    }

    void optionsWithEffectAreNotRemarkedOn() {
        program_.write("bare.csv", "from,to\nh0,t0\nh1,t0\n");
        program_.write("m.csv", "0,1\n2,0\n");
        const ProgramRun run = program_.run("solve bare.csv --host-gbps 200 --traffic m.csv --matrix-unit MB --qps 2 "
                                            "--seed 3 --encoding UTF-8 --duration-ms 0.1 --cc none");
        VERIFY_STATUS(run, 0);
        QCOMPARE(run.err, "");
        QCOMPARE(program_.run("solve head-of-line --set congestion.enabled=false").err, "");
    }

    void aWorkbookServesForEveryTable() {
        program_.write("plan.xlsx", workbookBytes({{"Cover", sheetData("Hall 3")},
                                                   {"Cables", sheetData(cabling_)},
                                                   {"Flows", sheetData("src,dst,gbps\nh0,h2,30")}}));
        program_.write("down.xlsx", workbookBytes({{"Sheet1", sheetData("device,state\nh1,down")}}));
        VERIFY_CONTAINS(program_.run("info plan.xlsx").err, "also has the sheets \"Cables\"");
        const ProgramRun run =
            program_.run("solve plan.xlsx --sheet cables --traffic plan.xlsx[Flows] --down down.xlsx --json");
        VERIFY_STATUS(run, 0);
        QCOMPARE(run.number("links"), 6);
        QCOMPARE(run.number("delivered_gbps"), 30);
        QCOMPARE(run.number("endpoints_cut_off"), 1);
        QCOMPARE(inputKey(run, "not_used"), "plan.xlsx: Sheets: \"Cover\"");
        program_.write("net.xlsx", workbookBytes({{"Sheet1", sheetData(cabling_)}}));
        QCOMPARE(program_.run("solve net.xlsx --traffic plan.xlsx --sheet Flows --json").number("flows"), 1);
        VERIFY_CONTAINS(program_.run("info net.xlsx --sheet Flows").err, "there is no sheet");
    }
};

CLOSEUP_TEST_SUITE(InputsTest)

} // namespace closeup::test

#include "inputs_test.moc"
