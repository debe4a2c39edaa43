#include "core/analysis/metrics/tables.h"
#include "core/engine/evaluate/draws.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/source.h"
#include "tests/cli/program.h"
#include "tests/support/paths.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace closeup::test {

class CommandsTest : public QObject {
    Q_OBJECT

    Program program_;

private slots:
    void initTestCase() {
        program_.write("net.csv", "from,to,gbps\nh0,t0,100\nh1,t0,100\nh2,t1,100\nh3,t1,100\nt0,s0,100\nt1,s0,100\n");
        program_.write("flows.csv", "src,dst,gbps\nh0,h2,\nh1,h3,30\n");
    }

    void listAndHelpShowWhatThereIs() {
        const ProgramRun list = program_.run("list");
        for (const char* name : {"megascale-131k", "busy-day", "incast", "ns3-hpcc"})
            VERIFY_CONTAINS(list.out, name);
        QVERIFY(!program_.run("list --json").json()["presets"].toArray().isEmpty());
        VERIFY_CONTAINS(program_.run("--help").out, "trace");
        VERIFY_CONTAINS(program_.run("solve --help").out, "--degrade A--B=GBPS");
        QVERIFY(program_.run("--version").out.startsWith("closeup "));
    }

    void infoGivesTheDesignedFigures() {
        const ProgramRun run =
            program_.run({"info", "megascale-12k", "--fail", "p0.b0.spine00 + p2.b1.spine00", "--json"});
        VERIFY_STATUS(run, 0);
        QCOMPARE(run.err, "");
        QCOMPARE(run.number("endpoints"), 12288);
        QCOMPARE(run.number("switches"), 512);
        QCOMPARE(run.number("links"), 24576);
        QCOMPARE(run.number("diameter_links"), 6);
        QCOMPARE(run.number("bisection_gbps"), 1203200);
    }

    void solveMatchesACaseWorkedByHand() {
        const ProgramRun run = program_.run("solve net.csv --traffic flows.csv --degrade t0--s0=80 --json --out a/b");
        VERIFY_STATUS(run, 0);
        QCOMPARE(run.number("flows"), 2);
        QCOMPARE(run.number("unroutable_flows"), 0);
        QCOMPARE(run.number("delivered_gbps"), 80);
        QCOMPARE(run.number("min_rate_gbps"), 30);
        QCOMPARE(run.number("saturated_links"), 1);
        QCOMPARE(run.number("bisection_gbps"), 80);
        QVERIFY(run.json()["paused_links"].isNull() && run.json()["jobs"].isArray());
        QCOMPARE(csvRows(program_.read("a/b/flows.csv"))[0]["rate_gbps"], "50");
        for (const CsvRow& row : csvRows(program_.read("a/b/summary.csv"))) {
            if (!row["value"].isEmpty())
                QCOMPARE(row["value"].toDouble(), run.number(row["key"]));
            if (row["key"] == "delivered_gbps")
                QCOMPARE(row["healthy_value"], "100");
        }
    }

    void trafficPartsAddUpAndReplaceTheScenarios() {
        QCOMPARE(program_.run("solve net.csv --json").number("flows"), 0);
        VERIFY_STATUS(program_.run("export net.csv --traffic flows.csv --traffic ring --out two.closeup"), 0);
        QCOMPARE(program_.run("solve two.closeup --json").number("flows"), 6);
        QCOMPARE(program_.run("solve --traffic ring two.closeup --json").number("flows"), 4);
    }

    void aSavedScenarioStandsAloneAndGivesTheLibrarysNumbers() {
        const QStringList options{"--traffic",     "flows.csv",
                                  "--fail",        "h3",
                                  "--qps",         "2",
                                  "--seed",        "9",
                                  "--cc",          "none",
                                  "--duration-ms", "1",
                                  "--set",         "routing.hashing=modulo"};
        VERIFY_STATUS(program_.run(QStringList{"export", "net.csv", "--out", "sent/s.closeup"} + options), 0);
        VERIFY_STATUS(program_.run(QStringList{"solve", "net.csv", "--out", "direct"} + options), 0);
        const Program colleague;
        colleague.write("s.closeup", program_.read("sent/s.closeup"));
        VERIFY_STATUS(colleague.run("solve s.closeup --out saved"), 0);
        const ResultPtr result = evaluate(openSource(colleague.path("s.closeup")).scenario);
        QCOMPARE(program_.read("direct/links.csv"), tableCsv(linksTable(attachDraws(result, evaluateDraws(result)))));
        for (const QString name : {"links.csv", "flows.csv", "switches.csv", "summary.csv", "jobs.csv"})
            QCOMPARE(colleague.read("saved/" + name), program_.read("direct/" + name));
    }

    void exportedCablingReadsBack() {
        VERIFY_STATUS(program_.run("export megascale-pod --out pod.csv"), 0);
        const ProgramRun run = program_.run("info pod.csv --json");
        QCOMPARE(run.number("endpoints"), 4096);
        QCOMPARE(run.number("links"), 8192);
        QCOMPARE(run.number("bisection_gbps"), 409600);
    }

    void requirementsSetTheExitStatus() {
        VERIFY_STATUS(program_.run("info net.csv --require bisection_gbps>=100 --require links==6"), 0);
        const ProgramRun failed = program_.run("solve net.csv --fail s0 --require bisection_gbps>=100 --json --out r");
        VERIFY_STATUS(failed, 1);
        VERIFY_CONTAINS(failed.err, "required bisection_gbps>=100, but it is 0");
        QCOMPARE(failed.number("endpoints_cut_off"), 2);
        QVERIFY(!program_.read("r/links.csv").isEmpty());
    }

    void traceFollowsTheFlowsOwnPath() {
        program_.write("one.csv", "src,dst\np0.b0.g0.s00.gpu0,4095\n");
        VERIFY_STATUS(program_.run("solve megascale-pod --traffic one.csv --seed 4 --out one"), 0);
        const ProgramRun run = program_.run("trace megascale-pod 0 p0.b1.g3.s63.gpu7 --seed 4 --json");
        QStringList ids;
        for (const auto& hop : run.json()["hops"].toArray())
            ids << QString::number(hop.toObject()["id"].toInt());
        QCOMPARE(ids.join(' '), csvRows(program_.read("one/flows.csv"))[0]["path"]);
        QCOMPARE(run.number("path_links"), 6);
        QCOMPARE(run.number("equal_cost_paths"), 32768);
        QCOMPARE(program_.run("trace net.csv h0 h2 --fail s0 --json").json()["status"].toString(), "unroutable");
    }

    void theStartUpExampleHasSomethingToShow() {
        const ProgramRun healthy = program_.run("solve busy-day --cc none --duration-ms 4 --json");
        const ProgramRun broken = program_.run("solve busy-day --cc none --duration-ms 4 --json --fail p0.b1.spine07");
        for (const char* key : {"saturated_links", "paused_links"}) {
            QVERIFY2(healthy.number(key) > 0 && healthy.number(key) < healthy.number("links") / 4, key);
            QVERIFY2(broken.number(key) != healthy.number(key), key);
        }
        QCOMPARE(healthy.number("unroutable_flows"), 0);
        QCOMPARE(program_.run("pauses busy-day --duration-ms 1 --json").number("paused_links"), 0);
    }

    void aRealConnectionMatrixRunsWithPauses() {
        const QString sample = sharedPath("samples/htsim-cm/perm_8192n_8192c_100MB.cm");
        if (!QFileInfo::exists(sample))
            QSKIP("The folder of third-party samples is absent.");
        const ProgramRun run = program_.run({"solve", "megascale-12k", "--traffic", sample, "--fail", "p0.b1.spine07",
                                             "--cc", "none", "--duration-ms", "2", "--json", "--out", "real"});
        VERIFY_STATUS(run, 0);
        QCOMPARE(run.number("flows"), 8192);
        QCOMPARE(run.number("bisection_gbps"), 1216000);
        QVERIFY(run.number("paused_links") > 0);
        // 100 MB cannot cross a 200 Gb/s link in less than 4 ms.
        QVERIFY(run.number("completion_s") >= 0.004);
        QCOMPARE(program_.read("real/links.csv").count('\n'), 1 + 2 * 24576);
    }

    void badInputIsRefusedAndChangesNothing_data() {
        QTest::addColumn<QString>("message");
        program_.write("empty.csv", "");
        program_.write("binary.bin", QByteArray("\x7f"
                                                "ELF\x02\x01\x01\0\0\0\0\x03",
                                                12));
        program_.write("cut.closeup", "{\n\"version\": 1,\n\"fabric\": \"megas");
        program_.write("newer.closeup", "{\"version\": 2}");
        program_.write("deep.closeup", QByteArray(100000, '['));
        program_.write("negative.csv", "src,dst,gbps\nh0,h2,5\nh1,h3,-5\n");
        const auto row = [](const char* line, const char* message) { QTest::newRow(line) << message; };
        row("missing.csv", "missing.csv: ");
        row("empty.csv", "empty.csv: ");
        row("binary.bin", "binary.bin: ");
        row("cut.closeup", "cut.closeup:3: this is not valid JSON");
        row("newer.closeup", "needs a newer Closeup");
        row("deep.closeup", "limit of 64");
        row("megascale12k", "the nearest is \"megascale-12k\"");
        row("--json", "SOURCE is required");
        row("net.csv extra", "\"extra\" was not expected");
        row("net.csv --fial s0", "the nearest is --fail");
        row("net.csv --fail s9", "\"s0\"");
        row("net.csv --degrade t0--s0", "lacks a speed");
        row("net.csv --degrade t0--s0=400", "its speed is 100 Gb/s");
        row("net.csv --degrade t0--s0=nan", "--degrade: ");
        row("net.csv --traffic negative.csv", "negative.csv:3: ");
        row("net.csv --traffic permutaton", "permutation");
        row("net.csv --traffic incast:senders=-1", "--traffic: ");
        row("net.csv --qps 0", "--qps: expected a whole number from 1 to 128");
        row("net.csv --seed 1.5", "--seed: expected a whole number");
        row("net.csv --cc none --duration-ms 1e30", "--duration-ms: expected a number");
        row("net.csv --cc cubic", "dcqcn");
        row("net.csv --routing best", "adaptive");
        row("net.csv --set routing.mod=spray", "the nearest is \"mode\"");
        row("net.csv --require flows", "is not a condition");
        row("net.csv --require flow>=1", "the nearest is \"flows\"");
        row("net.csv --require paused_links<=0", "not simulated");
    }
    void badInputIsRefusedAndChangesNothing() {
        QFETCH(QString, message);
        program_.write("kept/links.csv", "old");
        const ProgramRun run =
            program_.run(QByteArray("solve --out kept ").append(QTest::currentDataTag()).constData());
        VERIFY_STATUS(run, 2);
        VERIFY_CONTAINS(run.err, message);
        QCOMPARE(run.out, "");
        QCOMPARE(program_.read("kept/links.csv"), "old");
    }

    void anOutputThatCannotBeWrittenLeavesTheOthers() {
        program_.write("blocked/links.csv", "old");
        program_.write("blocked/summary.csv/in-the-way", "x");
        const ProgramRun run = program_.run("solve net.csv --out blocked");
        VERIFY_STATUS(run, 2);
        VERIFY_CONTAINS(run.err, "blocked/summary.csv: the file cannot be written");
        QCOMPARE(program_.read("blocked/links.csv"), "old");
        VERIFY_CONTAINS(program_.run("export net.csv --out a.xlsx").err, "is no format to export to");
        VERIFY_CONTAINS(program_.run({"solve", "net.csv", "--out", ""}).err, "--out is empty");
    }

    void theWindowSaysWhenThereIsNoDisplay() {
        const ProgramRun run = program_.run("megascale-pod");
        VERIFY_STATUS(run, 2);
        VERIFY_CONTAINS(run.err, "no display");
        VERIFY_CONTAINS(program_.run("slove megascale-pod").err, "nearest to \"slove\" is solve");
    }

    void aSummaryBlamesEveryDeadSpineAndAgreesWithItself() {
        const QString out = program_.run("solve busy-day --fail p0.b1.spine[00-15] --fail p1.b0.spine00 --draws 4").out;
        VERIFY_CONTAINS(out, "is down, with 15 more switches like it.");
        const auto shareBefore = [&](const QString& words) {
            return QRegularExpression("([\\d.]+) % of the " + words).match(out).captured(1);
        };
        QVERIFY(!shareBefore("demand is met").isEmpty());
        QCOMPARE(shareBefore("demand is met"), shareBefore(".* demanded is delivered"));
        QVERIFY(out.contains(QRegularExpression("at least +[0-9,.]+ Tb/s +\\(proven\\)")));
    }

    void anExampleOpensThoughACommandHasItsName() {
        for (const QString& example : exampleNames())
            VERIFY_CONTAINS(program_.run(QStringList{example}).err, "no display");
        VERIFY_CONTAINS(program_.run("rails --seed 2 --language en").err, "no display");
        VERIFY_STATUS(program_.run("rails --seed 2 megascale-pod"), 0);
        VERIFY_CONTAINS(program_.run("rails --help").out, "Usage: closeup rails SOURCE");
        VERIFY_CONTAINS(program_.run("rails --json").err, "SOURCE is required");
    }
};

CLOSEUP_TEST_SUITE(CommandsTest)

} // namespace closeup::test

#include "commands_test.moc"
