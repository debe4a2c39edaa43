#include "core/analysis/metrics/tables.h"
#include "core/engine/evaluate/draws.h"
#include "core/engine/solver/solution.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/source.h"
#include "core/io/text/input_files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/features/overview/chart_panels.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/map/map_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>
#include <qcustomplot.h>

namespace closeup::test {

/// The main jobs of the window, from end to end.
class WalkthroughTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static QString tile(Driver& driver, const QString& key) {
        return driver.find<QWidget>("tile." + key).accessibleDescription();
    }

    static QByteArray contentsOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QString fileWith(const QString& name, const QByteArray& contents) {
        permitOverwrite(folder_.filePath(name));
        writeFile(folder_.filePath(name), contents);
        return folder_.filePath(name);
    }

    /// Two leaves with two hosts each, joined by two spines; every link runs at 100 Gb/s.
    QString smallFabric() {
        return fileWith(
            "fabric.csv",
            "from,to,gbps\na,l1,100\nb,l1,100\nc,l2,100\nd,l2,100\nl1,s1,100\nl1,s2,100\nl2,s1,100\nl2,s2,100\n");
    }

    static void paste(Driver& driver, const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        driver.map().setFocus();
        driver.press(Qt::Key_V, Qt::ControlModifier);
        driver.settle();
    }

    static void clickPlot(const ChartPanel& chart, double x, double y) {
        QCustomPlot& plot = chart.plot();
        QTest::mouseClick(&plot, Qt::LeftButton, {},
                          QPointF(plot.xAxis->coordToPixel(x), plot.yAxis->coordToPixel(y)).toPoint());
    }

private slots:
    void failingASpineChangesEverythingAndUndoBringsItBack() {
        // Under its own congestion control there would be no pauses to change.
        Scenario scenario = openSource(startupExample).scenario;
        scenario.congestion.control = CongestionControl::None;
        Driver driver(scenario);
        const ResultPtr before = driver.document().result();
        QCOMPARE(tile(driver, "bisection_gbps"), "1,228.8 Tb/s");
        driver.clickOnMap("p0.b1.spine07");
        driver.press(Qt::Key_F);
        driver.settle();
        QCOMPARE(tile(driver, "bisection_gbps"), "1,216.0 Tb/s −1 %");
        QCOMPARE(textOf(driver.find<QTreeWidget>("Failures")), "p0.b1.spine07 | down");
        auto& findings = driver.find<QLabel>("findings");
        VERIFY_CONTAINS(findings.text(), "slower on average; 0 to");
        QVERIFY(!findings.text().contains("1,216.0 Tb/s"));
        Q_EMIT findings.linkActivated("fold");
        VERIFY_CONTAINS(findings.text(), "1,216.0 Tb/s");
        for (const Qt::Key overlay : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
            driver.press(overlay);
            const Coloring now = *driver.workspace().scene().coloring;
            const Coloring healthy =
                driver.workspace().shownOverlay().color({before, before, false, &driver.workspace().theme()});
            QVERIFY2(now.notice.isEmpty(), qPrintable(now.notice));
            QVERIFY(std::ranges::any_of(driver.fabric().arcsFrom(std::get<NodeId>(driver.element("p0.b1.spine07"))),
                                        [&](ArcId arc) { return now.arcs[arc] == downLevel; }));
            QVERIFY(now.links != healthy.links);
        }
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        driver.settle();
        QVERIFY(driver.scenario() == *before->scenario);
        QVERIFY(driver.document().result()->solution->loadGbps == before->solution->loadGbps);
        QVERIFY(!driver.document().isModified());
    }

    void degradingAndRestoringWorkByKeyAndByContextMenu() {
        Driver driver(smallFabric());
        driver.clickOnMap("l1--s1");
        driver.whenDialogOpens([](QWidget& dialog) {
            dialog.findChild<QDoubleSpinBox*>()->setValue(25);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        driver.press(Qt::Key_D);
        driver.settle();
        QCOMPARE(textOf(driver.find<QTreeWidget>("Failures")), "l1 – s1 | 25 of 100 Gb/s");
        VERIFY_CONTAINS(tile(driver, "bisection_gbps"), "125 Gb/s");

        const QPoint leaf = driver.placeOf("l2");
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, leaf, driver.map().mapToGlobal(leaf));
        QApplication::sendEvent(&driver.map(), &rightClick);
        auto& menu = driver.find<QMenu>("contextMenu");
        clickInMenu(menu, *menu.actions().front());
        driver.settle();
        QCOMPARE(driver.scenario().failures.size(), 2);
        VERIFY_CONTAINS(driver.find<QLabel>("findings").text(), "2 hosts");
        driver.clickRow(driver.find<QTreeWidget>("Failures"), 0);
        driver.press(Qt::Key_R);
        QVERIFY(driver.scenario().failures == Failures{{driver.element("l2")}});
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        driver.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(driver.scenario().failures.size(), 1);
    }

    void trafficComesFromADropAPasteOrAPattern() {
        Driver driver(smallFabric());
        driver.whenDialogOpens([](QWidget& dialog) {
            dialog.findChild<QComboBox*>()->setCurrentText("Mb/s");
            static_cast<QDialog&>(dialog).accept();
        });
        driver.drop(fileWith("matrix.csv", ",a,b,c,d\na,0,3000,0,0\nb,0,0,0,0\nc,0,0,0,4000\nd,0,0,0,0\n"));
        driver.settle();
        QCOMPARE(tile(driver, "delivered_gbps"), "7 Gb/s");
        QCOMPARE(driver.workspace().shownOverlay().key, "load");
        paste(driver, "src\tdst\tgbps\na\tb\t30\n");
        QCOMPARE(tile(driver, "delivered_gbps"), "30 Gb/s");

        driver.clickTab("Traffic");
        driver.find<QComboBox>("patternKind").setCurrentText(patternKind("incast").title);
        driver.settle();
        QTest::keyClicks(&driver.find<QAbstractSpinBox>("senders"), "3");
        driver.clickButton("Replace the traffic");
        driver.settle();
        QCOMPARE(tile(driver, "delivered_gbps"), "100 Gb/s");
    }

    void aSliderDragIsOneUndoStep() {
        Driver driver(smallFabric());
        paste(driver, "src,dst,gbps\na,b,40\n");
        driver.clickTab("Traffic");
        auto& slider = driver.find<QSlider>("loadScale");
        driver.drag(slider, slider.rect().center(), {slider.width() + 40, slider.height() / 2});
        driver.settle();
        QCOMPARE(tile(driver, "delivered_gbps"), "80 Gb/s");
        QCOMPARE(driver.document().undoStack().count(), 2);
        driver.choose("undo");
        driver.settle();
        QCOMPARE(slider.value(), 100);
    }

    void flowsAreEditedInPlace() {
        Driver driver(smallFabric());
        driver.choose("pattern.ring");
        driver.settle();
        driver.clickTab("Flows");
        auto& table = driver.find<QTableView>("flows");
        driver.clickRow(table, 0, 2);
        driver.press(Qt::Key_F2);
        driver.type("25G");
        driver.press(Qt::Key_Return);
        driver.settle();
        VERIFY_CONTAINS(textOf(table), "a | b | 25 Gb/s | 25 Gb/s | ok");
        driver.clickRow(table, 1);
        driver.clickButton("Remove");
        driver.settle();
        QCOMPARE(table.model()->rowCount(), 3);
        QVERIFY(!textOf(table).contains("b | c"));
    }

    void badInputIsExplainedAndChangesNothing() {
        Driver driver(smallFabric());
        paste(driver, "src,dst,gbps\na,b,40\n");
        const Scenario before = driver.scenario();
        driver.drop(fileWith("bad.csv", "src,dst,gbps\na,b,1\na,c,-5\n"));
        VERIFY_CONTAINS(driver.takeMessage(), "bad.csv:3:");
        driver.drop(fileWith("cut.closeup", "{\n\"version\": 1,\n\"fabric\": {"));
        VERIFY_CONTAINS(driver.takeMessage(), "cut.closeup:3:");
        driver.drop(folder_.filePath("missing.csv"));
        VERIFY_CONTAINS(driver.takeMessage(), "missing.csv");
        QVERIFY(driver.scenario() == before);
    }

    void chartsTheTableAndTheMapShareTheSelection() {
        Driver driver(smallFabric());
        paste(driver, "src,dst\na,b\n");
        auto& matrix = driver.find<MatrixChart>("loadMatrix");
        clickPlot(matrix, 1, 0);
        QCOMPARE(driver.workspace().selection(), Elements{driver.element("l1--s2")});
        driver.clickOnMap("l2");
        QCOMPARE(matrix.outlines(), std::vector{QRect(0, 1, 2, 1)});
        driver.press(Qt::Key_Escape);
        driver.settle();
        clickPlot(driver.find<ChartPanel>("histogram"), 9, 1);
        QCOMPARE(driver.workspace().selection(), (Elements{driver.element("a--l1"), driver.element("b--l1")}));

        driver.clickTab("Charts");
        QCOMPARE(driver.find<MatrixChart>("bisectionMatrix").matrix().at(0, 1).value, 200.0);
        QCOMPARE(driver.find<MatrixChart>("trafficMatrix").matrix().at(0, 1).value, 100.0);

        driver.clickTab("Links");
        auto& table = driver.find<QTableView>("links");
        QTest::keyClicks(&driver.find<QLineEdit>("Filter the table"), "l1");
        QCOMPARE(table.model()->rowCount(), 8);
        table.sortByColumn(7, Qt::DescendingOrder);
        driver.clickRow(table, 0);
        driver.settle();
        QCOMPARE(driver.find<QLabel>("inspectorTitle").text(), "a – l1");
        VERIFY_CONTAINS(textOf(driver.find<QTreeWidget>("Figures")), "Utilisation, fair share | 100 % | 0 %");
        QCOMPARE(textOf(driver.find<QTreeWidget>("Parts and flows")), "↑ a → b | 100");
    }

    void aRightClickOnAPlotOffersItsExport() {
        Driver driver(smallFabric());
        QCustomPlot& plot = driver.find<MatrixChart>("loadMatrix").plot();
        QStringList offered;
        QTimer::singleShot(0, &plot, [&offered] {
            if (QWidget* menu = QApplication::activePopupWidget()) {
                for (const QAction* action : menu->actions())
                    offered << action->text();
                menu->close();
            }
        });
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {60, 60}, plot.mapToGlobal(QPoint(60, 60)));
        QApplication::sendEvent(&plot, &rightClick);
        QCOMPARE(offered, (QStringList{"Copy picture", "Export picture…"}));
    }

    void noTwoCommandsShareAShortcut() {
        Driver driver(smallFabric());
        QHash<QKeySequence, const QAction*> owners;
        for (const auto& [path, action] : commandsOf(driver.window())) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(owners.value(keys, action) == action, qPrintable(path));
                owners[keys] = action;
            }
        }
        QVERIFY(owners.contains(Qt::Key_F));
    }

    void aTraceFollowsAFailure() {
        Driver driver(smallFabric());
        driver.clickOnMap("a");
        driver.clickOnMap("d", Qt::ShiftModifier);
        driver.press(Qt::Key_T);
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("traceSummary").text(), "one of 2 equal-cost paths");
        driver.clickOnMap("s1");
        driver.press(Qt::Key_F);
        driver.settle();
        VERIFY_CONTAINS(textOf(driver.find<QTreeWidget>("Hops")), "s2 | 1 of 1");
        QVERIFY(driver.workspace().hasHighlights());
    }

    void unsavedChangesAreOfferedForSavingAndOpenAgain() {
        Driver driver(smallFabric());
        driver.clickOnMap("s1");
        driver.press(Qt::Key_F);
        driver.whenDialogOpens([&](QWidget& dialog) { driver.clickButton("Cancel", &dialog); });
        QVERIFY(!driver.window().close());

        const QString path = folder_.filePath("saved.closeup");
        driver.whenDialogOpens([&](QWidget& dialog) { driver.clickButton("Save", &dialog); });
        driver.answerFileDialog(path);
        driver.drop(smallFabric());
        QTRY_VERIFY(driver.scenario().failures.empty());
        driver.answerFileDialog(path);
        driver.choose("open");
        driver.settle();
        QVERIFY(driver.scenario().failures == Failures{{driver.element("s1")}});
        VERIFY_CONTAINS(driver.window().windowTitle(), "saved.closeup");
    }

    void exportsHoldTheSameNumbersAsTheCore() {
        Driver driver(smallFabric());
        paste(driver, "src,dst\na,c\nb,c\n");
        driver.whenDialogOpens([](QWidget& dialog) {
            dialog.findChild<QComboBox*>()->setCurrentText("2500x900");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        driver.answerFileDialog(folder_.filePath("map.png"));
        driver.choose("exportPicture");
        driver.settle();
        QCOMPARE(QImage(folder_.filePath("map.png")).size(), QSize(2500, 900));

        driver.answerFileDialog(folder_.path());
        driver.choose("exportResults");
        driver.settle();
        QCOMPARE(contentsOf(folder_.filePath("links.csv")),
                 tableCsv(linksTable(withAllDraws(evaluatePair(driver.scenario())).result)));
        VERIFY_CONTAINS(contentsOf(folder_.filePath("flows.csv")), "a,c,,50,ok");
    }
};

CLOSEUP_TEST_SUITE(WalkthroughTest)

} // namespace closeup::test

#include "walkthrough_test.moc"
