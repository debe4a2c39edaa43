#include "core/analysis/analyses/compare.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/scenario_file.h"
#include "tests/support/fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/charts/chart_frame.h"
#include "ui/kit/report/group_tree.h"
#include "ui/shell/window/analysis_page.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTemporaryDir>

namespace closeup::test {
namespace {

Scenario twoSpineScenario() {
    Scenario scenario = sketchScenario(sketchFabric("h0-t0 h1-t0 h2-t1 h3-t1 t0-s0 t1-s0 t0-s1 t1-s1"), "h0>h2 h1>h3");
    scenario.routing.mode = RoutingMode::Spray;
    return scenario;
}

QTreeWidgetItem& measureRow(Driver& driver, const QString& title) {
    const auto rows = driver.find<GroupTree>().findItems(title, Qt::MatchExactly | Qt::MatchRecursive);
    if (rows.isEmpty())
        throw std::runtime_error("there is no row " + title.toStdString());
    return *rows.first();
}

QString measureCell(Driver& driver, const QString& title, int column) {
    return measureRow(driver, title).text(column).trimmed();
}

void clickMeasure(Driver& driver, const QString& title) {
    auto& tree = driver.find<GroupTree>();
    QTreeWidgetItem& row = measureRow(driver, title);
    tree.scrollToItem(&row);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, {60, tree.visualItemRect(&row).center().y()});
    driver.settle();
}

/// A button's menu runs an event loop of its own, so the item is clicked from inside that.
void clickInButtonMenu(Driver& driver, const QString& button, const QString& actionName) {
    QTimer::singleShot(0, [actionName] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (menu == nullptr)
            return;
        auto* action = menu->findChild<QAction*>(actionName);
        if (action != nullptr && action->isEnabled())
            clickInMenu(*menu, *action);
        else
            menu->close();
    });
    driver.clickButton(button, &driver.find<AnalysisPage>());
    driver.settle();
}

} // namespace

class ComparePagesTest : public QObject {
    Q_OBJECT
private slots:
    void theScorecardFollowsFailuresAndExplainsItself() {
        Driver driver(twoSpineScenario());
        driver.choose("scorecard");
        driver.settle();
        QCOMPARE(driver.find<GroupTree>().topLevelItemCount(), 10);
        QCOMPARE(measureCell(driver, "Bisection bandwidth", 1), "200 Gb/s");
        VERIFY_CONTAINS(measureRow(driver, "Network diameter").toolTip(1), "longest shortest live path");
        VERIFY_CONTAINS(measureCell(driver, "Fabric latency", 2), "estimate");

        driver.clickOnMap("s1");
        // So small a scorecard may be ready again before the key is up.
        bool wasOutOfDate = false;
        connect(
            &driver.document(), &Document::scenarioChanged, this,
            [&] { wasOutOfDate = !driver.find<AnalysisPage>().isCurrent(); }, Qt::SingleShotConnection);
        driver.press(Qt::Key_F);
        QVERIFY(wasOutOfDate);
        driver.settle();
        QCOMPARE(measureCell(driver, "Bisection bandwidth", 2), QString::fromUtf8("100 Gb/s (−50 %)"));

        clickMeasure(driver, "Path diversity");
        QVERIFY(measureRow(driver, "Path diversity").isExpanded());
        QCOMPARE(measureCell(driver, "Link-disjoint ToR paths, least", 2), QString::fromUtf8("1 (−1)"));
        QVERIFY(driver.find<AnalysisPage>().findChild<ChartFrame*>()->isVisible());
    }

    void theWorstFailureIsOneClickAwayAndUndoes() {
        Driver driver(twoSpineScenario());
        driver.choose("scorecard");
        driver.settle();
        clickMeasure(driver, "Fault tolerance");
        clickMeasure(driver, "Cut off by the worst single failure");
        QVERIFY(driver.scenario().failures == Failures{{driver.element("t0")}});
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.scenario().failures.empty());
    }

    void theExportEqualsTheCommandLines() {
        const QTemporaryDir folder;
        Scenario scenario = twoSpineScenario();
        scenario.failures = {{nodeNamed(*scenario.fabric, "s0")}};
        Driver driver(scenario);
        driver.choose("scorecard");
        driver.settle();
        driver.answerFileDialog(folder.filePath("m.csv"));
        driver.clickButton("Export", &driver.find<AnalysisPage>());
        QFile file(folder.filePath("m.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(),
                 tableCsv(comparisonTable(compareScenarios(healthyAndNow(scenario), {.withOverview = false}), {})));
    }

    void aSnapshotIsComparedAndMapped() {
        Driver driver(twoSpineScenario());
        driver.choose("compare");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("analysisHeadline").text(), "Add a design");
        clickInButtonMenu(driver, "Add", "compareSnapshot");
        driver.clickOnMap("s1");
        driver.choose("fail");
        driver.settle();
        QCOMPARE(driver.find<GroupTree>().headerItem()->text(1), "Snapshot");
        QCOMPARE(measureCell(driver, "Delivered", 2), QString::fromUtf8("100 Gb/s (−50 %)"));

        clickInButtonMenu(driver, "1 other", "mapDifference");
        const auto coloring = driver.workspace().scene().coloring;
        QCOMPARE(coloring->legend.title, "Load against Snapshot");
        VERIFY_CONTAINS(coloring->readOut(arcNamed(driver.fabric(), "h0", "t0")), "from 100 to 50 Gb/s");

        clickInButtonMenu(driver, "1 other", "putOnMap");
        QVERIFY(driver.scenario().failures.empty());
        driver.choose("undo");
        QCOMPARE(driver.scenario().failures.size(), 1);
    }

    void anotherRoutingFollowsTheOpenScenario() {
        Driver driver(twoSpineScenario());
        driver.choose("compare");
        clickInButtonMenu(driver, "Add", "compareRouting");
        driver.clickOnMap("s1");
        driver.choose("fail");
        driver.settle();
        QCOMPARE(driver.find<GroupTree>().headerItem()->text(2), "ECMP");
        QCOMPARE(measureCell(driver, "Bisection bandwidth", 2), "100 Gb/s");
    }

    void aFileGetsTheOpenWorkloadAndABadOneIsExplained() {
        const QTemporaryDir folder;
        saveScenario(folder.filePath("thin.closeup"), sketchScenario(twoTorFabric(), "h0>h1:5"));
        Driver driver(twoSpineScenario());
        driver.choose("compare");
        driver.answerFileDialog(folder.filePath("thin.closeup"));
        clickInButtonMenu(driver, "Add", "compareFile");
        QCOMPARE(measureCell(driver, "Delivered", 2), QString::fromUtf8("100 Gb/s (−50 %)"));
        QCOMPARE(measureCell(driver, "Transceivers", 2), QString::fromUtf8("4 (−4)"));
        driver.clickButton("Same workload");
        driver.settle();
        VERIFY_CONTAINS(measureCell(driver, "Delivered", 2), "5 Gb/s");

        driver.answerFileDialog(QCoreApplication::applicationFilePath());
        clickInButtonMenu(driver, "Add", "compareFile");
        VERIFY_CONTAINS(driver.takeMessage(), QCoreApplication::applicationFilePath());
        QCOMPARE(std::any_cast<Comparison>(driver.find<AnalysisPage>().report()->outcome).columns.size(), 2);
    }

    void measuringCanBeCancelledAndRunAgain() {
        Driver driver("megascale-pod");
        driver.settle();
        driver.choose("scorecard");
        auto& page = driver.find<AnalysisPage>();
        QVERIFY(QTest::qWaitFor([&] { return page.findChild<BackgroundJob*>()->isRunning(); }));
        driver.clickButton("Cancel", &page);
        driver.settle();
        QVERIFY(!page.isCurrent());
        driver.clickButton("Run", &page);
        driver.settle();
        QVERIFY(page.isCurrent());
    }
};

CLOSEUP_TEST_SUITE(ComparePagesTest)

} // namespace closeup::test

#include "compare_pages_test.moc"
