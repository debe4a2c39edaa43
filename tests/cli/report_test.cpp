#include "core/analysis/report/analysis.h"
#include "tests/cli/program.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace closeup::test {

class ReportTest : public QObject {
    Q_OBJECT

    /// Two ToRs of two hosts under two spines, all at 100 Gb/s; both hosts of one ToR send across.
    static void writeSmallCase(const Program& program, const QByteArray& spine = "s1") {
        program.write("cables.csv",
                      "from,to,gbps\nh0,t0,100\nh1,t0,100\nh2,t1,100\nh3,t1,100\nt0,s0,100\nt1,s0,100\nt0," + spine +
                          ",100\nt1," + spine + ",100\n");
        program.write("flows.csv", "src,dst\nh0,h2\nh1,h3\n");
    }

    static QString wordsOf(const QByteArray& html) {
        return QTextDocumentFragment::fromHtml(
                   QString::fromUtf8(html).remove(QRegularExpression("(?s)<img[^>]*>|<style>.*</style>")))
            .toPlainText()
            .simplified();
    }

    static qsizetype pagesOf(const QByteArray& pdf) { return pdf.count("/Type /Page\n"); }

private slots:
    void aReportTellsWhatAFailureDoesAndStandsAlone() {
        const Program program;
        writeSmallCase(program);
        const ProgramRun run = program.run("report cables.csv --traffic flows.csv --routing spray --fail s1 --title "
                                           "CHG-7 --remarks \"Planned work\" --out ticket/r.html --json");
        VERIFY_STATUS(run, 0);
        QCOMPARE(run.number("delivered_gbps"), 100);
        const QByteArray html = program.read("ticket/r.html");
        const QString words = wordsOf(html);
        for (const char* part : {"CHG-7", "Planned work", "What was failed s1", "Delivered 200 Gb/s 100 Gb/s −50 %",
                                 "t0 s0 100 Gb/s 200 Gb/s 2 100 % 100 %", "Appendix: the ten measures",
                                 "Path diversity", "Congestion control", "Assumptions", "seed 1", "r-links.csv"})
            VERIFY_CONTAINS(words, QString::fromUtf8(part));

        std::vector<QImage> pictures;
        for (const auto& match : QRegularExpression("(?:src|href)=\"([^\"]*)\"").globalMatch(QString::fromUtf8(html))) {
            QVERIFY(match.captured(1).startsWith("data:image/png;base64,"));
            pictures.push_back(QImage::fromData(QByteArray::fromBase64(match.captured(1).section(',', 1).toLatin1())));
        }
        QVERIFY(pictures.size() == 3 && !pictures[0].isNull() && pictures[0] != pictures[1]);

        VERIFY_STATUS(program.run("solve ticket/r-scenario.closeup --out again"), 0);
        for (const QString name : {"links.csv", "flows.csv", "switches.csv", "summary.csv"}) {
            QVERIFY(!program.read("again/" + name).isEmpty());
            QCOMPARE(program.read("ticket/r-" + name), program.read("again/" + name));
        }
        QVERIFY(csvRows(program.read("ticket/r-measures.csv")).size() > 10);
    }

    void aDrainsReportIsOfTheDrain() {
        const Program program;
        writeSmallCase(program);
        const QByteArray line =
            "report cables.csv --traffic flows.csv --routing spray --degrade h1--t0=90 --take s1 --one-more "
            "none --sweep spine --no-measures --out d.html --require drain.passes>=1 ";
        VERIFY_STATUS(program.run(line.constData()), 1); // Bisection falls from 190 to 100, below 70 %.
        QString words = wordsOf(program.read("d.html"));
        VERIFY_CONTAINS(words, "What is taken out s1 Down or degraded before: h1--t0 at 90 Gb/s");
        VERIFY_CONTAINS(words, "Drain of s1");
        VERIFY_CONTAINS(words, "NO-GO s1 is not safe to take out");
        VERIFY_CONTAINS(words, "Study: Sweep");
        QVERIFY(!words.contains("ten measures"));
        QCOMPARE(csvRows(program.read("d-sweep.csv")).size(), 2);
        VERIFY_STATUS(program.run((line + "--min-bisection 50 --min-delivered 50").constData()), 0);
        QCOMPARE(csvRows(program.read("d-drain.csv")).first()["verdict"], "pass");
    }

    void anApproverReadsTheVerdictFirstAndTheMeasuresLast() {
        const Program program;
        writeSmallCase(program);
        const ProgramRun run = program.run("report cables.csv --traffic flows.csv --routing spray --take s* --one-more "
                                           "none --min-bisection 50 --min-delivered 50 --out d.html --json");
        VERIFY_STATUS(run, 0);
        QCOMPARE(run.json()["drain"].toObject()["verdict"].toString(), "go_in_batches");
        const QString words = wordsOf(program.read("d.html"));
        qsizetype place = 0;
        for (const char* part :
             {"GO IN BATCHES", "Chance that this is wrong", "Steps", "Take out batch 2: s1", "ToRs with least uplink",
              "t0 1 of 2", "Cabling problems", "Assumptions", "Routing", "Who is hurt", "Appendix: the ten measures"}) {
            place = words.indexOf(part, place);
            QVERIFY2(place >= 0, part);
        }
    }

    void theHottestLinksAreThoseThatChanged() {
        const Program program;
        writeSmallCase(program);
        VERIFY_STATUS(
            program.run("report cables.csv --traffic flows.csv --routing spray --fail s1 --no-measures --out r.html"),
            0);
        const QString links = wordsOf(program.read("r.html")).section("The hottest links", 1);
        VERIFY_CONTAINS(links, "t0 s0");
        QVERIFY(!links.contains("h0 t0") && !links.contains("t1 h2"));
    }

    void onlyPlainHostNamesReachASlurmCommand() {
        const Program program;
        program.write("cables.csv", "from,to,gbps\nn1,t0,100\nn2,t0,100\nALL,t0,100\nx';date;',t0,100\n$(id),t0,100\n"
                                    "m1,t1,100\nm2,t1,100\nt0,s0,100\nt1,s0,100\n");
        VERIFY_STATUS(program.run("report cables.csv --fail t0 --no-measures --out r.html"), 0);
        const QString words = wordsOf(program.read("r.html"));
        VERIFY_CONTAINS(words, "Drain 5 hosts in Slurm");
        VERIFY_CONTAINS(words, "scontrol update NodeName='n[1-2]' State=DRAIN Reason=network Look these up by hand");
        QCOMPARE(words.count("scontrol"), 1);
    }

    void aDrainsPassShareIsThatOfSeparateRuns() {
        const Program program;
        writeSmallCase(program);
        const QString line = "drain cables.csv --traffic flows.csv --take s1 --min-bisection 0 --json ";
        double passed = 0;
        for (int draw = 0; draw < 10; ++draw)
            passed +=
                program.run((line + "--draws 1 --hash-seed " + QString::number(40 + draw)).split(' ')).number("passes");
        QVERIFY(passed > 0 && passed < 10);
        const QString all = line + "--draws 10 --hash-seed 40";
        const ProgramRun run = program.run(all.split(' '));
        QCOMPARE(run.number("pass_share"), passed / 10);
        QCOMPARE(run.number("passes"), 0);
        QCOMPARE(run.number("worst_uplink_share"), 0.5);
        const QString lenient = all + " --confidence " + QString::number(10 * passed);
        QCOMPARE(program.run(lenient.split(' ')).number("passes"), 1);
        QCOMPARE(program.run((lenient + " --min-uplinks 51").split(' ')).number("pass_share"), 0);
    }

    void everyAnalysisIsACommandAndASectionWithTheSameFigures() {
        const Program program;
        writeSmallCase(program);
        const QStringList scenario{"cables.csv", "--traffic",    "flows.csv",     "--job",    "all-reduce:gpus=4",
                                   "--fail",     "s1",           "--duration-ms", "1",        "--json",
                                   "--observe",  "counters.csv", "--probes",      "runs.csv", "--fabric",
                                   "cables.csv"};
        const QMap<QString, QStringList> settings{{"trace", {"from=h0,to=h2", "h0", "h2"}},
                                                  {"drain", {"take=s0", "--take", "s0"}},
                                                  {"ecmp", {"seeds=3", "--seeds", "3"}}};
        program.write("counters.csv", "device,port,tx_gbps\nh0,,5\n");
        program.write("runs.csv", "hosts,test,gpus_per_host,bytes,busbw\nh[0-1],all_reduce,1,1GB,5\n");
        for (const Analysis& analysis : analyses()) {
            const QStringList own = settings.value(analysis.key);
            const ProgramRun alone = program.run(QStringList{analysis.key} + scenario + own.mid(1));
            VERIFY_STATUS(alone, 0);
            const QString spec = own.isEmpty() ? analysis.key : analysis.key + ':' + own.first();
            const ProgramRun included =
                program.run(QStringList{"report"} + scenario +
                            QStringList{"--no-measures", "--with", spec, "--out", analysis.key + ".html"});
            VERIFY_STATUS(included, 0);
            VERIFY_CONTAINS(wordsOf(program.read(analysis.key + ".html")), "Study: " + analysis.title);
            const QJsonObject figures = included.json()[analysis.key].toObject();
            const bool isOnlyATable = analysis.key == "rails" || analysis.key == "matrix";
            QVERIFY2(figures.isEmpty() == isOnlyATable, qPrintable(analysis.key));
            for (const QString& key : figures.keys()) {
                if (figures[key].isDouble())
                    QCOMPARE(figures[key], alone.json()[key]);
            }
        }
        QVERIFY(program.read("ecmp.html").contains("<img alt=\"Delivered share of the offered traffic\""));
        QVERIFY(program.read("controls.html").contains("<img alt=\"Paused time\""));
        QCOMPARE(csvRows(program.read("ecmp-ecmp-spread.csv")).first()["seeds"], "3");

        for (const auto& [spec, cause] : {std::pair("ecmpp", "\"ecmp\""),
                                          {"ecmp:seed=3", "\"seeds\""},
                                          {"trace", "from"},
                                          {"bill:a=1", "no settings"}}) {
            const ProgramRun refused = program.run({"report", "cables.csv", "--with", spec, "--out", "no.html"});
            VERIFY_STATUS(refused, 2);
            VERIFY_CONTAINS(refused.err, cause);
        }
    }

    void namesAndRemarksStayText() {
        const Program program;
        const QString name = "<script>alert(1)</script>&amp;交换机";
        writeSmallCase(program, name.toUtf8());
        const QString remarks = "</p><img src=x onerror=y>\"";
        VERIFY_STATUS(program.run({"report", "cables.csv", "--traffic", "flows.csv", "--fail", name, "--title", remarks,
                                   "--remarks", remarks, "--sweep", "link", "--out", "r.html"}),
                      0);
        const QByteArray html = program.read("r.html");
        QVERIFY(!html.contains("<script") && !html.contains("<img src=x"));
        VERIFY_CONTAINS(wordsOf(html), name);
        VERIFY_CONTAINS(wordsOf(html), remarks);
    }

    void aPdfReportHasAllThatTheHtmlHas() {
        const Program program;
        writeSmallCase(program, "交换机");
        for (const char* out : {"r.html", "r.pdf"})
            VERIFY_STATUS(
                program.run({"report", "cables.csv", "--traffic", "flows.csv", "--take", "交换机", "--out", out}), 0);
        QProcess reader;
        reader.start("pdftotext", {"-raw", program.path("r.pdf"), "-"});
        QVERIFY(reader.waitForFinished() && pagesOf(program.read("r.pdf")) >= 3);
        const QString printed = QString::fromUtf8(reader.readAll()).remove(QRegularExpression("\\s"));
        const QString html = QString::fromUtf8(program.read("r.html"));
        QStringList sought{"交换机"};
        for (const auto& match : QRegularExpression("<(?:h2|h3|li)[^>]*>([^<&]{4,20})").globalMatch(html))
            sought << match.captured(1).remove(u' ');
        QVERIFY(sought.size() > 15);
        for (const QString& part : sought)
            VERIFY_CONTAINS(printed, part);
        const ProgramRun refused = program.run("report fat-tree-8 --out r.txt");
        VERIFY_STATUS(refused, 2);
        VERIFY_CONTAINS(refused.err, ".html or .pdf");
    }

    void aTourIsSavedToldAndDrawn() {
        const Program program;
        writeSmallCase(program);
        const ProgramRun told = program.run("tour cables.csv --out t.closeup --json");
        VERIFY_STATUS(told, 0);
        const QJsonArray views = told.json()["views"].toArray();
        QVERIFY(views.size() >= 6);
        VERIFY_CONTAINS(views[1].toObject()["caption"].toString(), "4 hosts are joined by 4 switches and 8 links");
        VERIFY_STATUS(program.run("deck t.closeup --out t.pdf"), 0);
        QCOMPARE(pagesOf(program.read("t.pdf")), views.size());
        VERIFY_STATUS(program.run("deck t.closeup --size 800x450 --out s.png"), 0);
        QCOMPARE(QImage(program.path("s-01.png")).size(), QSize(800, 450));
        QVERIFY(QImage(program.path("s-01.png")) != QImage(program.path("s-02.png")));
        VERIFY_STATUS(program.run("deck t.closeup --fail s0 --out t.pdf"), 2);
    }

    void aScriptRerunsAViewAgainstAThreshold() {
        const Program program;
        const auto solve = [&](const QString& view) {
            return program.run({"solve", "megascale-tour", "--view", view, "--require", "bisection_gbps>=1220000"});
        };
        VERIFY_STATUS(solve("1"), 0);
        VERIFY_STATUS(solve("A spine fails"), 1);
        VERIFY_STATUS(solve("99"), 2);
        VERIFY_STATUS(program.run("render megascale-tour --view 12 --out v.svg"), 0);
        VERIFY_CONTAINS(QString::fromUtf8(program.read("v.svg")), "This spine is down");
    }
};

CLOSEUP_TEST_SUITE(ReportTest)

} // namespace closeup::test

#include "report_test.moc"
