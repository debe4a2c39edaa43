#include "core/analysis/metrics/summary.h"
#include "core/analysis/studies/sweep.h"
#include "core/io/report/report_writers.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/widgets/parameter_field.h"
#include "ui/shell/window/analysis_page.h"

#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTemporaryDir>

namespace closeup::test {
namespace {

/// Two leaves under four spines of 50 to 200 Gb/s, with traffic across.
Scenario unevenSpines(const QString& failed = {}) {
    Scenario scenario{.fabric = sketchFabric("h0-a:400 h1-a:400 h2-b:400 h3-b:400 a-w:50 b-w:50 a-x b-x a-y:150 "
                                             "b-y:150 a-z:200 b-z:200")};
    scenario.traffic.parts.push_back({parsePattern(*scenario.fabric, "all-to-all:gbps=10")});
    if (!failed.isEmpty())
        scenario.failures = withFailed({}, resolveName(*scenario.fabric, failed));
    return scenario;
}

QString failedNames(Driver& driver) {
    Elements failed;
    for (const Failure& failure : driver.scenario().failures)
        failed.push_back(failure.element);
    return nameOf(driver.fabric(), failed);
}

void runStudy(Driver& driver) {
    driver.clickButton("Run", &driver.find<AnalysisPage>());
    driver.settle();
}

void chooseByKeys(Driver& driver, const QString& box, const QString& text) {
    QTest::keyClicks(&driver.find<QComboBox>(box), text);
}

void chooseFromButton(Driver& driver, const QString& button, int item) {
    driver.find<QPushButton>(button).menu()->actions().at(item)->trigger();
}

void typeNames(Driver& driver, const QString& names) {
    QTest::keyClicks(&driver.find<QLineEdit>("take"), names);
}

QString studyHeadline(Driver& driver) {
    return driver.find<QLabel>("analysisHeadline").text();
}

void typeNumberAndAccept(QWidget& dialog, const QString& name, const QString& number) {
    auto* box = dialog.findChild<QAbstractSpinBox*>(name);
    box->selectAll();
    QTest::keyClicks(box, number);
    QTest::keyClick(box, Qt::Key_Return);
}

} // namespace

class StudiesTest : public QObject {
    Q_OBJECT
private slots:
    void aRowAppliesItsCaseAndUndoTakesItBack() {
        Driver driver(unevenSpines("w"));
        driver.clickTab("Studies");
        chooseByKeys(driver, "each", "Spines");
        runStudy(driver);
        VERIFY_CONTAINS(studyHeadline(driver), "The worst of 3 cases is z");
        auto& table = driver.find<QTableView>("study");
        driver.clickRow(table, 0);
        driver.settle();
        QCOMPARE(failedNames(driver), "w + z");
        QCOMPARE(findFigure(summarize(*driver.document().result()), "bisection_gbps")->value, 250.0);
        VERIFY_CONTAINS(textOf(table).section('\n', 0, 0), "250 Gb/s");
        driver.clickRow(table, 2);
        QCOMPARE(failedNames(driver), "w + x");
        QVERIFY(!driver.find<AnalysisPage>().isStale());
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(failedNames(driver), "w + z");
        driver.clickButton("Take");
        QCOMPARE(failedNames(driver), "w");
    }

    void anEditMakesTheReportAndItsOverlaysStale() {
        Driver driver(unevenSpines());
        driver.choose("sweep");
        runStudy(driver);
        chooseFromButton(driver, "sweepOverlays", 0);
        QCOMPARE(driver.workspace().scene().coloring->notice, "");
        driver.clickOnMap("y");
        driver.choose("fail");
        driver.settle();
        VERIFY_CONTAINS(studyHeadline(driver), "has changed");
        VERIFY_CONTAINS(driver.workspace().scene().coloring->notice, "Out of date");
        driver.clickRow(driver.find<QTableView>("study"), 0);
        QCOMPARE(failedNames(driver), "y");
        driver.choose("undo");
        QVERIFY(!driver.find<AnalysisPage>().isStale());
    }

    void theOverlaysShowHarmAndWorstLoadWithItsCause() {
        Driver driver(unevenSpines("w + x"));
        driver.choose("sweep");
        chooseByKeys(driver, "each", "Spines");
        runStudy(driver);
        chooseFromButton(driver, "sweepOverlays", 0);
        const auto harm = driver.workspace().scene().coloring;
        const NodeId worst = nodeNamed(driver.fabric(), "z");
        QCOMPARE(harm->nodes[worst], topLevel);
        QCOMPARE(harm->nodes[nodeNamed(driver.fabric(), "y")], levelOf(0.75));
        VERIFY_CONTAINS(harm->nodeReadOut(worst), "bisection −57.1 %");
        chooseFromButton(driver, "sweepOverlays", 1);
        QCOMPARE(driver.workspace().scene().coloring->readOut(arcNamed(driver.fabric(), "a", "y")),
                 "40 Gb/s if z fails");
    }

    void exportWritesTheCommandLinesFiles() {
        Driver driver(unevenSpines());
        driver.choose("sweep");
        runStudy(driver);
        const QTemporaryDir folder;
        driver.answerFileDialog(folder.path());
        driver.clickButton("Export", &driver.find<AnalysisPage>());
        for (const OutputFile& expected : csvFiles(folder.path(), sweepReport(runSweep(driver.scenario(), {})))) {
            QFile file(expected.path);
            QVERIFY(file.open(QFile::ReadOnly));
            QCOMPARE(file.readAll(), expected.contents);
        }
    }

    void aRiskGroupIsMadeFromTheSelection() {
        Driver driver(unevenSpines());
        driver.choose("sweep");
        driver.clickOnMap("y");
        driver.clickOnMap("z", Qt::ShiftModifier);
        driver.whenDialogOpens([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "feed B");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        chooseFromButton(driver, "riskGroups", 0);
        runStudy(driver);
        VERIFY_CONTAINS(studyHeadline(driver), "is feed B: bisection −70 %");
    }

    void cancellingKeepsAPartialReportAndAnotherFabricClearsIt() {
        Driver driver("megascale-pod");
        driver.choose("montecarlo");
        driver.find<ParameterField>("samples").setValue(2'000'000);
        auto& page = driver.find<AnalysisPage>();
        driver.clickButton("Run", &page);
        QTRY_VERIFY_WITH_TIMEOUT(page.report() != nullptr, 60000);
        driver.clickButton("Cancel", &page);
        driver.settle();
        VERIFY_CONTAINS(studyHeadline(driver), "Cancelled, so partial");
        driver.clickButton("Run", &page);
        driver.document().open(unevenSpines());
        driver.settle();
        QVERIFY(!page.isRunning() && page.report() == nullptr);
    }

    void aMonteCarloSampleIsReplayedAtTheUsersRates() {
        Driver driver(unevenSpines());
        driver.choose("montecarlo");
        driver.whenDialogOpens([](QWidget& dialog) { typeNumberAndAccept(dialog, "switch_rate", "100000"); });
        driver.clickButton("Rates");
        driver.settle();
        runStudy(driver);
        chooseByKeys(driver, "tableChooser", "Samples");
        driver.clickRow(driver.find<QTableView>("study"), 0);
        for (const char* spine : {"w", "x", "y", "z"})
            QVERIFY(failedNames(driver).split(" + ").contains(spine));
    }

    void aDrainIsJudgedByTheUsersLimits() {
        Driver driver(unevenSpines());
        driver.choose("drain");
        runStudy(driver);
        VERIFY_CONTAINS(driver.takeMessage(), "Select what to take out");
        chooseByKeys(driver, "one_more", "Nothing");
        typeNames(driver, "x + y");
        runStudy(driver);
        VERIFY_CONTAINS(studyHeadline(driver),
                        "GO IN BATCHES · It takes 2 batches. Not all at once: bisection falls to 50 %, below 70 %.");
        chooseByKeys(driver, "tableChooser", "Plan");
        driver.clickRow(driver.find<QTableView>("study"), 2);
        QCOMPARE(failedNames(driver), "y");
        driver.choose("undo");
        driver.whenDialogOpens([](QWidget& dialog) { typeNumberAndAccept(dialog, "min_bisection", "50"); });
        driver.clickButton("Limits");
        driver.settle();
        VERIFY_CONTAINS(studyHeadline(driver), "A setting has changed");
        runStudy(driver);
        VERIFY_CONTAINS(studyHeadline(driver), "GO · It can all be taken out at once");
    }

    void aDrainsSlurmCommandsAreCopied() {
        Driver driver("fat-tree-8");
        const Fabric& fabric = driver.fabric();
        driver.workspace().select({fabric.to(fabric.arcsFrom(NodeId(0)).front())});
        driver.choose("drain");
        runStudy(driver);
        VERIFY_CONTAINS(studyHeadline(driver), "NO-GO");
        chooseFromButton(driver, "copyCommands", 0);
        const QString command = QGuiApplication::clipboard()->text();
        QVERIFY(command.startsWith("scontrol update NodeName="));
        const QStringList hosts = expandHostlist(command.section(u'\'', 1, 1));
        QVERIFY(hosts.size() == 4 && hosts.contains(fabric.node(NodeId(0)).name));
    }

    void aRepairsRowShowsTheFabricAfterIt() {
        Driver driver(unevenSpines("w + a--z + x"));
        driver.choose("repairs");
        runStudy(driver);
        VERIFY_CONTAINS(studyHeadline(driver), "Begin with a--z");
        driver.clickRow(driver.find<QTableView>("study"), 1);
        QCOMPARE(failedNames(driver), "w");
    }
};

CLOSEUP_TEST_SUITE(StudiesTest)

} // namespace closeup::test

#include "studies_test.moc"
