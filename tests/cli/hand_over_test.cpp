#include "core/io/scenario/scenario_file.h"
#include "core/io/workbook/package.h"
#include "tests/cli/program.h"
#include "tests/support/odd_fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QSet>

namespace closeup::test {

class HandOverTest : public QObject {
    Q_OBJECT
    Program program_;

    /// The attributes of every element of this name; it fails the test on XML that is not well formed.
    static QList<QXmlStreamAttributes> elementsIn(const QByteArray& bytes, const QString& name) {
        QList<QXmlStreamAttributes> found;
        QXmlStreamReader xml(bytes);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == name)
                found << xml.attributes();
        }
        if (xml.hasError())
            throw std::runtime_error(xml.errorString().toStdString());
        return found;
    }

    /// By the type of each placeholder.
    static QMap<QString, QString> placeholdersOn(Package& deck, int slide) {
        QMap<QString, QString> texts;
        PackagePart part(deck, QString("ppt/slides/slide%1.xml").arg(slide));
        for (QString type; part.nextInside(0);) {
            if (part.is(u"sp") || part.is(u"ph"))
                type = part.attribute(u"type");
            else if (part.is(u"t") && !type.isEmpty())
                texts[type] += part.text();
        }
        return texts;
    }

private slots:
    void aDeckHasTheToursTitlesAndCaptionsAsText() {
        program_.write("odd.closeup", scenarioText(hostileScenario()));
        VERIFY_STATUS(program_.run("deck odd.closeup --out odd.pptx"), 0);
        const QJsonArray views = program_.run("tour odd.closeup --json").json()["views"].toArray();
        QVERIFY(views.size() > 3);
        Package deck("odd.pptx", program_.read("odd.pptx"));
        for (int index = 0; index < views.size(); ++index) {
            const QMap<QString, QString> texts = placeholdersOn(deck, index + 1);
            QCOMPARE(texts["title"], views[index]["title"].toString().remove(u'\n'));
            QCOMPARE(texts["body"], views[index]["caption"].toString());
            PackagePart links(deck, QString("ppt/slides/_rels/slide%1.xml.rels").arg(index + 1));
            while (links.nextInside(0))
                QVERIFY(!links.is(u"Relationship") || deck.has(links.attribute(u"Target").replace("..", "ppt")));
        }
        QVERIFY(!deck.has(QString("ppt/slides/slide%1.xml").arg(views.size() + 1)));
    }

    void theSchematicsLinksStayAttachedInDrawio() {
        VERIFY_STATUS(program_.run("render meta-llama3 --schematic --out llama.drawio"), 0);
        QSet<QString> boxes;
        QStringList ends;
        QStringList labels;
        for (const QXmlStreamAttributes& cell : elementsIn(program_.read("llama.drawio"), "mxCell")) {
            if (cell.hasAttribute("edge"))
                ends << cell.value("source").toString() << cell.value("target").toString();
            else
                boxes << cell.value("id").toString();
            labels << cell.value("value").toString();
            QVERIFY(!cell.value("style").contains(u"html=1"));
        }
        QCOMPARE(ends.size(), 2 * 3);
        QVERIFY(boxes.contains(QSet(ends.begin(), ends.end())));
        QVERIFY(labels.contains("about 7:1") && labels.contains("× 192"));
        const ProgramRun map = program_.run("render meta-llama3 --out map.drawio");
        VERIFY_STATUS(map, 2);
        VERIFY_CONTAINS(map.err, "--schematic");
    }

    void anSvgHasNamedGroupsAndMergedCells() {
        VERIFY_STATUS(program_.run("render megascale-12k --out map.svg"), 0);
        QStringList names;
        for (const QXmlStreamAttributes& group : elementsIn(program_.read("map.svg"), "g"))
            names << group.value("id").toString();
        QCOMPARE(names.removeDuplicates(), 0);
        QVERIFY(!names.contains(QString()));
        QVERIFY(names.contains("endpoints") && names.contains("switches") && names.contains("links-spine-core"));
        // Under 20 bytes for each GPU.
        QVERIFY(program_.read("map.svg").size() < 20 * 12'288);
    }

    void renderTakesALensOrTheSchematic() {
        VERIFY_STATUS(program_.run("render megascale-pod --only rail3 --out rail.svg"), 0);
        const QString rail = QString::fromUtf8(program_.read("rail.svg"));
        VERIFY_CONTAINS(rail, "Only rail 3");
        QCOMPARE(rail.count("tor3<"), 8);
        QVERIFY(!rail.contains("tor4"));
        VERIFY_STATUS(
            program_.run("render megascale-pod --job all-reduce:gpus=64,name=probe --only probe --out job.svg"), 0);
        VERIFY_CONTAINS(QString::fromUtf8(program_.read("job.svg")), "Pod p0 · 64 GPUs");
        VERIFY_STATUS(program_.run("render megascale-pod --only rail9 --out none.png"), 2);
        VERIFY_STATUS(program_.run("render megascale-pod --only rail3 --schematic --out none.png"), 2);
        QVERIFY(program_.read("none.png").isEmpty());
    }

    void aReportOfNoFailureIsOfTheDesign() {
        VERIFY_STATUS(program_.run("report fat-tree-8 --compare fat-tree-8 --out design.html"), 0);
        const QString html = QString::fromUtf8(program_.read("design.html"));
        qsizetype place = 0;
        for (const char* heading : {"The design", "Bill of materials and power", "The worst single failure",
                                    "Comparison", "The ten measures"}) {
            place = html.indexOf(QString("<h2>%1</h2>").arg(heading), place);
            QVERIFY2(place > 0, heading);
        }
        VERIFY_CONTAINS(html, "alt=\"Schematic\"");
        QVERIFY(!html.contains("What was failed"));
    }

    void solveTellsTheDemandThatIsNotMet() {
        // Each of a pod's 16 hosts sends 25 Gb/s to the next pod, and has 100.
        program_.write("pods.csv", "Gb/s,pod0,pod1\npod0,0,400\npod1,400,0\n");
        const ProgramRun light = program_.run("solve fat-tree-8 --traffic pods.csv --routing spray --json");
        VERIFY_NEAR(light.number("headroom"), 4, 1e-9);
        VERIFY_STATUS(program_.run({"solve", "fat-tree-8", "--fail", light.json()["headroom_link"].toString()}), 0);
        const ProgramRun heavy =
            program_.run("solve fat-tree-8 --traffic pods.csv --routing spray --set traffic.scale=10 --json");
        VERIFY_NEAR(heavy.number("demand_gbps"), 8000, 1e-6);
        VERIFY_NEAR(heavy.number("unmet_gbps"), 4800, 1e-6);
        const QJsonObject none = program_.run("solve fat-tree-8 --traffic permutation --json").json();
        QVERIFY(none["headroom"].isNull() && none["headroom_link"].isNull());

        VERIFY_STATUS(program_.run("headroom fat-tree-8 --traffic pods.csv --routing spray --out curve.csv"), 0);
        const QList<CsvRow> curve = csvRows(program_.read("curve.csv"));
        QVERIFY(curve.size() > 10);
        for (const CsvRow& point : curve)
            VERIFY_NEAR(point["delivered_gbps"].toDouble(), std::min(3200.0, point["demand_gbps"].toDouble()), 1e-6);
        VERIFY_STATUS(program_.run("matrix fat-tree-8 --traffic pods.csv --by tor --out tors.csv"), 0);
        VERIFY_NEAR(program_.run("solve fat-tree-8 --traffic tors.csv --json").number("demand_gbps"), 800, 1e-6);
    }
};

CLOSEUP_TEST_SUITE(HandOverTest)

} // namespace closeup::test

#include "hand_over_test.moc"
