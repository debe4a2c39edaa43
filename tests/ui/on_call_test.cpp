#include "core/analysis/analyses/compare.h"
#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"
#include "core/io/scenario/source.h"
#include "core/io/text/output_file.h"
#include "core/model/base/text.h"
#include "core/model/jobs/job_spec.h"
#include "tests/support/fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/report/group_tree.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/map/map_view.h"
#include "ui/shell/window/analysis_page.h"

#include <QAbstractSpinBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTemporaryDir>

namespace closeup::test {

/// What an on-call engineer or an architect comes to do, on a small screen.
class OnCallTest : public QObject {
    Q_OBJECT

    static constexpr QSize laptop{1366, 768};
    QTemporaryDir folder_;

    static Scenario withJobsOn(Scenario scenario, const QStringList& specs) {
        for (const QString& spec : specs)
            scenario.workload = withJob(scenario.workload, parseJob(*scenario.fabric, spec));
        return scenario;
    }

    static void replaceText(QWidget& field, const QString& text) {
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
    }

    static void addToComparison(Driver& driver, const QString& item) {
        driver.choose("compare");
        driver.settle();
        const QList<QPushButton*> buttons = driver.find<AnalysisPage>().findChildren<QPushButton*>();
        QMenu* menu = (*std::ranges::find(buttons, "Add", &QPushButton::text))->menu();
        Q_EMIT menu->aboutToShow();
        menu->findChild<QAction*>(item)->trigger();
        driver.settle();
    }

    /// Eight servers on two rails, under switches named as InfiniBand's are. The cables of n3 are crossed.
    QString crossedFabric() {
        const auto leaf = [](int rail) { return QString("MF0;hall-A-row-9-rack-12-leaf-%1:MQM9701/U1").arg(rail); };
        QString csv = "from,from_server,to,to_port,gbps\n";
        for (int server = 0; server < 8; ++server) {
            for (int rail = 0; rail < 2; ++rail)
                csv += QString("n%1 mlx5_%2,n%1,%3,%4,400\n")
                           .arg(server)
                           .arg(rail)
                           .arg(leaf(server == 3 ? 1 - rail : rail))
                           .arg(server + 11);
        }
        for (int rail = 0; rail < 2; ++rail)
            csv += QString("%1,,MF0;hall-A-row-9-rack-12-spine-0:MQM9701/U1,%2,400\n").arg(leaf(rail)).arg(rail + 1);
        writeFile(folder_.filePath("crossed.csv"), csv.toUtf8());
        return folder_.filePath("crossed.csv");
    }

private slots:
    void miscablingIsToldUnaskedAndDownPortsCanBePasted() {
        Driver driver(crossedFabric(), laptop);
        driver.settle();
        const QString notice = driver.find<QLabel>("cablingNotice").text();
        VERIFY_CONTAINS(notice, "n3 has two rails swapped");
        VERIFY_CONTAINS(notice, "n3 mlx5_0 belongs on rail 0 but is cabled to port 14 on hall-A-row-9-rack-12-leaf-1");
        driver.clickButton("Show all");
        driver.settle();
        QCOMPARE(driver.find<QLabel>("checksVerdict").text(), "1 problem");
        QCOMPARE(driver.workspace().selection().size(), 2);

        QGuiApplication::clipboard()->setText("hall-A-row-9-rack-12-leaf-0 11\nhall-A-row-9-rack-12-leaf-1:12 200G\n");
        driver.map().setFocus();
        driver.press(Qt::Key_V, Qt::ControlModifier);
        driver.settle();
        driver.clickButton("Apply", &driver.find<QDialog>());
        driver.settle();
        VERIFY_CONTAINS(textOf(driver.find<RowList>("Failures")), "hall-A-row-9-rack-12-leaf-1:12 | 200 of 400 Gb/s");
        QCOMPARE(driver.scenario().failures.size(), 2);
    }

    void aDeadTorIsNamedAndOnlyItsServersAreReplaced() {
        Driver driver(withJobsOn(presetScenario("megascale-pod"), {"all-gather:gpus=512", "all-reduce:gpus=1024"}),
                      laptop);
        const Element tor = driver.element("p0.b0.g2.tor3");
        driver.document().edit("Fail", [&](Scenario& scenario) { scenario.failures = {{tor}}; });
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("findings").text(), "Cause: p0.b0.g2.tor3 is down");
        driver.clickTab("Jobs");
        driver.clickButton("Suggest spares");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("suggestion").text(), "Replace only p0.b0.g2.s[00-63]");
        driver.clickButton("Copy hostlist");
        QCOMPARE(QGuiApplication::clipboard()->text(), "p0.b0.g3.s[00-63]");
        driver.clickButton("Apply");
        driver.settle();
        QCOMPARE(placementText(driver.fabric(), driver.scenario().workload.jobs[1]),
                 "p0.b0.g1.s[00-63],p0.b0.g3.s[00-63]");
    }

    void undoingAStudysCaseMovesItsHighlightBack() {
        Driver driver(sketchScenario(sketchFabric("h0-a h1-b a-x b-x a-y b-y"), "h0>h1"), laptop);
        driver.choose("sweep");
        driver.clickButton("Run", &driver.find<AnalysisPage>());
        driver.settle();
        auto& table = *driver.find<AnalysisPage>().findChild<QTableView*>();
        driver.clickRow(table, 0);
        driver.clickRow(table, 1);
        driver.choose("undo");
        QCOMPARE(table.selectionModel()->selectedRows(), QModelIndexList{table.model()->index(0, 0)});
        driver.choose("undo");
        QVERIFY(!table.selectionModel()->hasSelection());
    }

    void aSlowAllReduceLeadsToItsCollisionAndToMoreQueuePairs() {
        Driver driver(withJobsOn(presetScenario("fat-tree-8"), {"all-reduce:gpus=128,placement=scattered"}), laptop);
        VERIFY_CONTAINS(driver.find<QLabel>("findings").text(), "all-reduce waits for a hash collision");
        const JobReport slow = driver.document().result()->jobs->reports[0];
        driver.choose("showEcmp");
        driver.settle();
        driver.clickRow(driver.find<QTableView>("collisions"), 0);
        QCOMPARE(driver.workspace().selection(), Elements{linkOf(slow.bottlenecks[indexOf(JobPhase::Collective)])});
        QCOMPARE(driver.workspace().scene().highlights.at(0).elements, driver.workspace().selection());
        driver.clickTab("Jobs");
        driver.clickButton("Try queue pairs", driver.find<QLabel>("jobSpeed").parentWidget());
        driver.settle();
        auto& spread = driver.find<QTableView>("study");
        driver.clickRow(spread, 4);
        driver.settle();
        QCOMPARE(driver.scenario().routing.queuePairs, 16);
        QCOMPARE_LT(driver.document().result()->jobs->reports[0].step.totalS, slow.step.totalS);
    }

    void theOverviewNamesTheRootOfAStorm() {
        Driver driver("pause-storm", laptop);
        VERIFY_CONTAINS(driver.find<QLabel>("findings").text(), "The NIC of p0.b1.g2.s17.gpu3 has stopped draining");
        driver.clickTab("Pauses");
        VERIFY_CONTAINS(textOf(driver.find<RowList>("Pause roots")), "p0.b1.g2.tor3 → …s17.gpu3");
    }

    void theEditorForetellsWhatAJobDoesToItsNeighbours() {
        Driver driver(withJobsOn({.fabric = sketchFabric("h0-a h1-b h2-a h3-b a-b")}, {"all-gather:placement=h[0-1]"}),
                      laptop);
        driver.workspace().select({driver.element("h0")});
        driver.whenDialogOpens([&](QWidget& dialog) {
            const QString placement = dialog.findChild<QComboBox*>("jobPlacement")->currentText();
            QTest::keyClicks(dialog.findChild<QComboBox*>("jobPreset"), "all-reduce");
            QStringList forecasts;
            for (const char* gpus : {"4", "2"}) {
                replaceText(*dialog.findChild<QAbstractSpinBox*>("gpus"), gpus);
                driver.settle();
                forecasts << dialog.findChild<QLabel*>("jobForecast")->text();
            }
            dialog.close();
            QCOMPARE(placement, "Packed");
            VERIFY_CONTAINS(forecasts[0], "2 too few. Removing any one of these jobs would make room: all-gather.");
            VERIFY_CONTAINS(forecasts[1], "On h[2-3] a step would take");
            VERIFY_CONTAINS(forecasts[1], "a step (+100 %)");
        });
        driver.choose("addJob");
    }

    void aDesignIsComparedWithoutLeavingTheOpenScenario() {
        Driver driver("fat-tree-8", laptop);
        addToComparison(driver, "compareDesign");
        replaceText(driver.find<QAbstractSpinBox>("gpus"), "1024");
        driver.settle();
        driver.clickButton("Compare this design", &driver.find<QDialog>());
        driver.settle();
        QCOMPARE(driver.fabric().endpointCount(), 128);
        VERIFY_CONTAINS(driver.find<QLabel>("analysisHeadline").text(), "sizes differ: 128 hosts and 1,024 GPUs");
        const auto rows = driver.find<GroupTree>().findItems("Network diameter", Qt::MatchExactly);
        QCOMPARE(rows.first()->text(1).trimmed(), "6 links");
    }

    void compareAsksForColumnsThatItDoesNotKnow() {
        writeFile(folder_.filePath("plant.csv"), "Up,Down\nleaf,a\nleaf,b\n");
        Driver driver("fat-tree-8", laptop);
        driver.answerFileDialog(folder_.filePath("plant.csv"));
        addToComparison(driver, "compareFile");
        QTest::keyClick(&driver.find<QComboBox>("Down"), Qt::Key_F);
        QTest::keyClick(&driver.find<QComboBox>("Up"), Qt::Key_T);
        const QList<QPushButton*> buttons = driver.find<QDialog>().findChildren<QPushButton*>();
        QPushButton* open = *std::ranges::find(buttons, "Open", &QPushButton::text);
        QTRY_VERIFY(open->isEnabled());
        open->click();
        driver.settle();
        QCOMPARE(std::any_cast<Comparison>(driver.find<AnalysisPage>().report()->outcome)
                     .columns.at(1)
                     .scenario.fabric->endpointCount(),
                 2);
    }

    void aChangeThatRoundsAwayIsNotColoured() {
        Comparison comparison;
        for (const double gbps : {400.0, 399.999, 390.0}) {
            const Measure rate{"rate", "Rate", {}, {{"rate", "Rate", Quantity::Gbps, gbps, Better::Higher}}};
            comparison.columns.push_back({formatExact(gbps), {.fabric = twoTorFabric()}, {.measures = {rate}}});
        }
        const Theme& theme = Theme::dark();
        GroupTree tree;
        tree.setTable(comparisonTable(comparison, {}), theme, false);
        QCOMPARE(tree.topLevelItem(0)->foreground(2).color(), theme.text);
        QCOMPARE(tree.topLevelItem(0)->foreground(3).color(), theme.failure);
    }
};

CLOSEUP_TEST_SUITE(OnCallTest)

} // namespace closeup::test

#include "on_call_test.moc"
