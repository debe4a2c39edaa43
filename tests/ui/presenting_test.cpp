#include "core/analysis/tours/views.h"
#include "core/io/scenario/source.h"
#include "core/model/fabric/names.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/features/report/report_files.h"
#include "ui/kit/picture/picture_file.h"
#include "ui/kit/theme/theme.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/layout/places.h"
#include "ui/shell/map/map_view.h"
#include "ui/shell/window/analysis_page.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTemporaryDir>

#include <future>

namespace closeup::test {

class PresentingTest : public QObject {
    Q_OBJECT

    static void answerWords(Driver& driver, const QString& title, const QString& text, bool ticks = false) {
        driver.whenDialogOpens([&driver, title, text, ticks](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("wordsTitle")->setText(title);
            dialog.findChild<QPlainTextEdit*>("wordsText")->setPlainText(text);
            dialog.findChild<QCheckBox*>()->setChecked(ticks);
            driver.clickButton("OK", &dialog);
        });
    }

    static QStringList textsOnMap(Driver& driver) {
        QStringList texts;
        for (const Shape& shape : drawMap(driver.workspace().scene(), driver.map().projection()).shapes) {
            if (const auto* text = std::get_if<TextShape>(&shape))
                texts << text->text;
        }
        return texts;
    }

    static void pressOnStage(Driver& driver, QWidget& stage, Qt::Key key) {
        QTest::keyClick(stage.findChild<MapView*>(), key);
        driver.settle();
        stage.repaint();
    }

private slots:
    void aSavedViewComesBackWhole() {
        Driver driver("megascale-pod");
        const Element spine = driver.element("p0.b1.spine07");
        driver.workspace().select({spine});
        driver.choose("fail");
        driver.choose("show.bisection");
        driver.map().setCamera(focusedOn(driver.map().projection(), driver.element("p0.b1.g2")));
        const Camera camera = driver.map().projection().camera();
        answerWords(driver, "<b>Mine", "From {healthy.bisection_gbps} to {bisection_gbps}");
        driver.choose("present.save");
        driver.settle();

        for (const char* action : {"restoreAll", "selectNothing", "show.structure", "wholeCluster"})
            driver.choose(action);
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("viewCaption").text(), "no longer as in this view");
        driver.clickRow(driver.find<QListWidget>("Saved views"), 0);
        driver.settle();
        QVERIFY(driver.scenario().failures == Failures{{spine}} && driver.workspace().selection() == Elements{spine});
        QCOMPARE(driver.workspace().shownOverlay().key, "bisection");
        VERIFY_NEAR(driver.map().projection().camera().zoom, camera.zoom, 1e-6);
        VERIFY_NEAR(driver.map().projection().camera().column, camera.column, 1e-4);
        // Its 32 links of 400 Gb/s go from a block that is one half.
        QCOMPARE(driver.find<QLabel>("viewCaption").text(), "From 409.6 Tb/s to 396.8 Tb/s");
    }

    void aCameraShowsTheSameAtAnySize() {
        Driver driver("megascale-12k");
        const MapLayout& layout = driver.map().projection().layout();
        for (const char* name : {"p1.b0", "p1.b0.g2", "p1.b0.g2.s17"}) {
            const Projection whole(layout, {1000, 500}, {});
            const MapPlace place = mapPlaceOf({layout, {1000, 500}, focusedOn(whole, driver.element(name))});
            const Projection large(layout, {3000, 1500}, cameraAt({layout, {3000, 1500}, {}}, place));
            QCOMPARE(nameOf(driver.fabric(), viewTrail(large).back()), name);
        }
    }

    void notesStayAndCallOutsKeepToTheirView() {
        Driver driver("megascale-pod");
        driver.choose("present.makeTour");
        driver.workspace().select({driver.element("p0.b1.g2.tor3")});
        answerWords(driver, {}, "<i>{here.uplinks} uplinks");
        driver.choose("present.note");
        answerWords(driver, {}, "Only here", true);
        driver.choose("present.note");
        driver.settle();
        QVERIFY(textsOnMap(driver).contains("<i>32 uplinks") && textsOnMap(driver).contains("Only here"));
        driver.choose("present.next");
        driver.choose("wholeCluster");
        driver.settle();
        QVERIFY(textsOnMap(driver).contains("<i>32 uplinks") && !textsOnMap(driver).contains("Only here"));
        driver.choose("present.showNotes");
        QVERIFY(!textsOnMap(driver).contains("<i>32 uplinks"));
    }

    void theStageStaysLiveAndLeavesTheScenarioAsItWas() {
        Scenario scenario = openSource("megascale-pod").scenario;
        const Elements spine = resolveName(*scenario.fabric, "p0.b1.spine07");
        scenario.presentation.views = {{.title = "One", .caption = "All is well"},
                                       {.title = "Two",
                                        .caption = "{flows} flows",
                                        .failures = {{spine.front()}},
                                        .conditions = Conditions{.traffic = {{{Pattern{"permutation"}}}}}}};
        Driver driver(scenario);
        driver.choose("present.start");
        const QPointer<QWidget> stage = &driver.find<QWidget>("stage");
        QVERIFY(QTest::qWaitForWindowActive(stage) && stage->isFullScreen());
        pressOnStage(driver, *stage, Qt::Key_PageDown);
        pressOnStage(driver, *stage, Qt::Key_PageDown);
        QCOMPARE(stage->accessibleDescription(), "4,096 flows");

        const Element tor = driver.element("p0.b0.g1.tor2");
        auto* map = stage->findChild<MapView*>();
        const QPointF place =
            map->projection().rectOf(std::get<NodeId>(tor)).center() * map->width() / map->projection().view().width();
        QTest::mouseClick(map, Qt::LeftButton, {}, place.toPoint());
        QVERIFY(driver.workspace().selection() == Elements{tor});
        pressOnStage(driver, *stage, Qt::Key_F);
        VERIFY_CONTAINS(stage->accessibleDescription(), "64 GPUs have no live NIC");
        pressOnStage(driver, *stage, Qt::Key_V);
        QCOMPARE(stage->accessibleDescription(), "4,096 flows");
        pressOnStage(driver, *stage, Qt::Key_PageUp);
        QCOMPARE(stage->accessibleName(), "One");
        pressOnStage(driver, *stage, Qt::Key_End);

        QTest::keyClick(map, Qt::Key_Escape);
        QTRY_VERIFY(stage.isNull());
        QVERIFY(driver.scenario() == scenario && !driver.document().isModified());
    }

    void openingAnotherScenarioEndsThePresentation() {
        Driver driver("fat-tree-8");
        driver.choose("present.tour");
        const QPointer<QWidget> stage = &driver.find<QWidget>("stage");
        driver.document().open(openSource("fat-tree-8").scenario);
        QTRY_VERIFY(stage.isNull());
        QCOMPARE(driver.scenario().preset, "fat-tree-8");
    }

    void aPictureKeepsItsShapeInAPdfMadeInTheBackground() {
        // At the width of a page it is half as tall as one, and at its own height more than a page.
        const QSize pixels(2000, 1400);
        const ReportPicture picture{"Map", picturePng({pixels, {}, [](QPainter&) {}}), pixels};
        const Report content{.title = "Title", .sections = {{.title = "Section", .pictures = {picture}}}};
        QCOMPARE(std::async(std::launch::async, reportPdf, content, QString()).get().count("/Type /Page\n"), 1);
    }

    void aPdfIsTheSameInEitherTheme() {
        Driver driver("fat-tree-8");
        const Report content{.title = "Title", .sections = {{.title = "Section", .points = {QString("An item")}}}};
        const auto firstPageUnder = [&](const Theme& theme) {
            driver.workspace().setTheme(theme);
            const QByteArray pdf = reportPdf(content, {});
            const qsizetype page = pdf.indexOf("/Type /Page\n");
            const qsizetype start = pdf.indexOf("stream", page);
            return pdf.sliced(start, pdf.indexOf("endstream", start) - start);
        };
        QCOMPARE(firstPageUnder(Theme::dark()), firstPageUnder(Theme::light()));
    }

    void theReportTakesTheDrainThatWasRun() {
        Driver driver("fat-tree-8");
        const QTemporaryDir folder;
        const NodeId last(driver.fabric().nodeCount() - 1);
        driver.workspace().select({last});
        driver.choose("drain");
        driver.clickButton("Run");
        driver.settle();
        // A note changes no result, so it outdates no study.
        answerWords(driver, {}, "Fan 2 rattles");
        driver.choose("present.note");
        driver.whenDialogOpens([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("reportTitle")->setText("Tonight");
            driver.clickButton("Save…", &dialog);
        });
        driver.answerFileDialog(folder.filePath("ticket.html"));
        driver.choose("report");
        driver.settle();
        QFile file(folder.filePath("ticket.html"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString html = QString::fromUtf8(file.readAll());
        for (const QString& part :
             {QString("<h1>Tonight"), QString("Fan 2 rattles"),
              driver.find<AnalysisPage>().report()->paragraphs.front().text.toHtmlEscaped(), QString(">GO</p>")})
            QVERIFY2(html.contains(part), qPrintable(part));
        const Scenario attached = openSource(folder.filePath("ticket-scenario.closeup")).scenario;
        QVERIFY(attached.failures == Failures{{last}} && QFile::exists(folder.filePath("ticket-drain.csv")));
    }
};

CLOSEUP_TEST_SUITE(PresentingTest)

} // namespace closeup::test

#include "presenting_test.moc"
