#include "core/analysis/report/analysis.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/scenario/scenario_file.h"
#include "tests/cli/program.h"
#include "tests/support/odd_fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace closeup::test {

/// Every subcommand, on fabrics with hostile names and on fabrics with next to nothing in them.
class OddFabricsCommandsTest : public QObject {
    Q_OBJECT

    static QStringList commandLines() {
        QStringList lines{"info in.closeup --measures",
                          "solve in.closeup --out out/solve",
                          "place in.closeup",
                          "trace in.closeup 0 2",
                          "pauses in.closeup --out out/pauses.csv",
                          "controls in.closeup --duration-ms 0.2 --out out/controls.csv",
                          "ecmp in.closeup --seeds 3 --out out/ecmp",
                          "flap in.closeup --out out/flap.csv",
                          "check in.closeup --out out/check.csv",
                          "bill in.closeup --out out/bill.csv",
                          "sweep in.closeup --each link --out out/sweep",
                          "montecarlo in.closeup --samples 20 --rate trunk=5000 --out out/montecarlo",
                          "drain in.closeup --take * --out out/drain",
                          "repairs in.closeup --out out/repairs",
                          "compare in.closeup --vary routing.mode=ecmp,spray --out out/compare",
                          "render in.closeup --out out/load.svg",
                          "render in.closeup --overlay bisection --out out/bisection.svg",
                          "render in.closeup --overlay change --out out/change.svg",
                          "report in.closeup --sweep link --repairs --out out/report.html",
                          "diff in.closeup in.closeup --out out/diff.csv",
                          "tour in.closeup",
                          "deck in.closeup --size 960x540 --out out/slide.svg",
                          "export in.closeup --out out/fabric.csv",
                          "export in.closeup --out out/fabric.dot",
                          "export in.closeup --out out/fabric.graphml"};
        // Any other analysis is tried with its defaults.
        for (const Analysis& analysis : analyses()) {
            if (!lines.join(u'\n').contains(analysis.key + " in.closeup"))
                lines << QString("%1 in.closeup --out out/%1").arg(analysis.key) +
                             (analysis.output == Analysis::Output::OneTable ? ".csv" : "");
        }
        return lines;
    }

    static void prepare(const Program& closeup, const Scenario& scenario) {
        closeup.write("in.closeup", scenarioText(scenario));
        QDir().mkpath(closeup.path("out"));
    }

    static QStringList outputFiles(const Program& closeup, const QString& pattern) {
        QStringList paths;
        for (QDirIterator each(closeup.path("out"), {pattern}, QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();)
            paths << each.next();
        return paths;
    }

    static QStringList sortedNames(const Fabric& fabric) {
        QStringList names;
        for (const NodeId node : fabric.nodes())
            names << fabric.node(node).name;
        for (const LinkId link : fabric.links())
            names << fabric.link(link).upperPort;
        names.sort();
        return names;
    }

    static bool keepsNames(const QString& text) { return text.count("zq") == text.count(hostileMark); }

private slots:
    void everySubcommandIsTried() {
        // These read no fabric.
        QStringList tried{"list", "design", "merge"};
        for (const QString& line : commandLines())
            tried << line.section(u' ', 0, 0);
        const QString help = Program().run("--help").out.section("--help:\n", 1).section("\n\n", 0, 0);
        for (const QString& line : help.split(u'\n'))
            QVERIFY2(tried.contains(line.trimmed().section(u' ', 0, 0)), qPrintable(line));
    }

    void namesStayText() {
        const Program closeup;
        const Scenario scenario = hostileScenario();
        prepare(closeup, scenario);
        for (const QString& line : commandLines()) {
            const ProgramRun run = closeup.run(QProcess::splitCommand(line));
            VERIFY_STATUS(run, 0);
            QVERIFY2(keepsNames(run.out), qPrintable(run.out));
        }
        int namedCells = 0;
        for (const QString& path : outputFiles(closeup, "*.csv")) {
            for (const CsvRow& row : csvRows(closeup.read(path))) {
                for (const QString& cell : row) {
                    QVERIFY2(!cell.startsWith(u'=') && !cell.startsWith(u'@') && keepsNames(cell),
                             qPrintable(path + ": " + cell));
                    namedCells += cell.contains(hostileMark) ? 1 : 0;
                }
            }
        }
        QVERIFY(namedCells > 0);
        for (const QString& path : outputFiles(closeup, "*.svg") + outputFiles(closeup, "*.graphml")) {
            QXmlStreamReader xml(closeup.read(path));
            QString text;
            while (!xml.atEnd()) {
                text += xml.readNext() == QXmlStreamReader::Characters ? xml.text() : QStringView();
                QVERIFY2(!xml.isStartElement() || !QStringList({"i", "script", "img"}).contains(xml.name()),
                         qPrintable(path));
            }
            QVERIFY2(!xml.hasError(), qPrintable(path + ": " + xml.errorString()));
            QVERIFY2(text.contains(hostileMark) || path.contains("slide"), qPrintable(path));
        }
        for (const char* name : {"out/fabric.csv", "out/fabric.dot", "out/fabric.graphml"})
            QCOMPARE(sortedNames(*readFabric(readTextFile(closeup.path(name))).fabric), sortedNames(*scenario.fabric));
    }

    void nextToNothingGivesNumbersOrAReason_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const auto& [name, scenario] : degenerateScenarios())
            QTest::newRow(qPrintable(name)) << index++;
    }
    void nextToNothingGivesNumbersOrAReason() {
        QFETCH(int, index);
        static const QRegularExpression reason("no (job|endpoint|traffic|working)");
        const Program closeup;
        prepare(closeup, degenerateScenarios()[index].second);
        for (const QString& line : commandLines()) {
            const ProgramRun run = closeup.run(QProcess::splitCommand(line));
            QVERIFY2(run.status == 0 || (run.status == 2 && run.err.contains(reason)), qPrintable(line + run.err));
            QCOMPARE(nonNumberIn(run.out), QString());
        }
        // A stopped job's slowdown is the one figure that files give as "inf".
        const bool hasStoppedJob = !degenerateScenarios()[index].second.failures.empty();
        for (const QString& path : outputFiles(closeup, "*")) {
            QString text = QString::fromUtf8(closeup.read(path)).remove(QRegularExpression("base64,[^\"]*"));
            QCOMPARE(nonNumberIn(hasStoppedJob ? text.remove(",inf") : text), QString());
        }
        const ProgramRun solved = closeup.run("solve in.closeup --json");
        for (const char* key : {"delivered_gbps", "min_rate_gbps", "saturated_links"})
            QCOMPARE(solved.number(key), 0);
        QCOMPARE(solved.number("unroutable_flows"), solved.number("flows"));
    }
};

CLOSEUP_TEST_SUITE(OddFabricsCommandsTest)

} // namespace closeup::test

#include "odd_fabrics_test.moc"
