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
                                 "t0 s0 100 Gb/s 200 Gb/s 2 100 % 100 %", "The ten measures", "Path diversity",
                                 "Congestion control", "Assumptions", "seed 1", "r-links.csv"})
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
        VERIFY_CONTAINS(words, "Drain · Fail");
        VERIFY_CONTAINS(words, "Study: Sweep");
        QVERIFY(!words.contains("The ten measures"));
        QCOMPARE(csvRows(program.read("d-sweep.csv")).size(), 2);
        VERIFY_STATUS(program.run((line + "--min-bisection 50 --min-delivered 50").constData()), 0);
        QCOMPARE(csvRows(program.read("d-drain.csv")).first()["verdict"], "pass");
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
        VERIFY_CONTAINS(views[0].toObject()["caption"].toString(), "4 hosts are joined by 4 switches and 8 links");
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
        VERIFY_STATUS(program.run("render megascale-tour --view 11 --out v.svg"), 0);
        VERIFY_CONTAINS(QString::fromUtf8(program.read("v.svg")), "This spine is down");
    }
};

CLOSEUP_TEST_SUITE(ReportTest)

} // namespace closeup::test

#include "report_test.moc"
