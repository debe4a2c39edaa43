#include "core/io/report/report_writers.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace closeup::test {

class ReportWritersTest : public QObject {
    Q_OBJECT

    /// One column of each sort: for both, for files alone, and for people alone.
    static Report threeJobs() {
        Table table{"jobs",
                    "Jobs",
                    {{"name", "Job"}, {"slowdown", "Slower", Quantity::Slowdown}, {"demand_gbps"}, {{}, "Remark"}}};
        table.setRows({{QString("<b>=1</b>"), 1.25, 40, QString("late")},
                       {QString("=cmd()"), unlimited, unlimited, {}},
                       {QString("c"), {}, {}, {}}});
        table.footer = {{QString("total")}};
        return {.headline = "Two are hurt.",
                .figures = {{"lost.gbps", "Lost", Quantity::Gbps, 50}, {"hidden", {}, Quantity::Count, 7}},
                .tables = {table},
                .caveats = {"An estimate."},
                .baseline = {{"lost.gbps", "Lost", Quantity::Gbps, 100}},
                .title = "Lab",
                .facts = {{"import.ok", true}}};
    }

private slots:
    void theTerminalGetsWhatPeopleSee() {
        QCOMPARE(reportText(threeJobs(), 2), QString::fromUtf8("Lab\n\n"
                                                               "  Lost  50 Gb/s  −50 %\n\n"
                                                               "Two are hurt.\n\n"
                                                               "Jobs: the first 2 of 3\n"
                                                               "  Job        Slower   Remark\n"
                                                               "  <b>=1</b>  +25 %    late\n"
                                                               "  =cmd()     stopped\n\n"
                                                               "Notes\n  - An estimate."));
    }

    void filesGetEveryKeyedColumnAndRow() {
        const std::vector<OutputFile> files = csvFiles("out", threeJobs());
        QCOMPARE(files.size(), 2U);
        QCOMPARE(files[0].path, "out/jobs.csv");
        QCOMPARE(files[0].contents,
                 "name,slowdown,demand_gbps\r\n<b>=1</b>,1.25,40\r\n'=cmd(),inf,\r\nc,,\r\ntotal,,\r\n");
        QCOMPARE(files[1].contents, "key,value,unit,healthy_value,title,note\r\nlost.gbps,50,Gb/s,100,Lost,\r\n"
                                    "hidden,7,,,,\r\ncaveat_1,,,,,An estimate.\r\n");
    }

    void jsonNestsByDotsAndCutsOnlyTablesWithNoKey() {
        const auto jsonOf = [](const Report& report) {
            return QJsonDocument::fromJson(formatJson(reportJson(report, 1)));
        };
        Report report = threeJobs();
        QCOMPARE(jsonOf(report), QJsonDocument::fromJson(R"({"lost": {"gbps": 50}, "hidden": 7, "import": {"ok": true},
            "headline": "Two are hurt.", "complete": true, "notes": {}, "caveats": ["An estimate."],
            "tables": {"jobs": [{"name": "<b>=1</b>", "slowdown": 1.25, "demand_gbps": 40}]}})"));
        report.tables[0].jsonKey = "all";
        QCOMPARE(jsonOf(report)["all"].toArray().size(), 3);
    }

    void htmlEscapesEveryWordAndSaysWhatIsPartial() {
        Report section = threeJobs();
        section.isComplete = false;
        const QString html = reportHtml({.title = "<i>", .sections = {section}}, {}, 100);
        QVERIFY(!html.contains("<b>") && !html.contains("<i>") && !html.contains("demand_gbps"));
        for (const char* part :
             {"<h1>&lt;i&gt;</h1>", "<h2>Lab</h2>", "&lt;b&gt;=1&lt;/b&gt;", "stopped", "are partial"})
            VERIFY_CONTAINS(html, part);
    }
};

CLOSEUP_TEST_SUITE(ReportWritersTest)

} // namespace closeup::test

#include "report_writers_test.moc"
