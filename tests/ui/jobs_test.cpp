#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"
#include "core/io/scenario/source.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/job_spec.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/shell/document/workspace.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace closeup::test {

class JobsTest : public QObject {
    Q_OBJECT

    static Scenario podWith(const QStringList& specs) {
        Scenario scenario = openSource("megascale-pod").scenario;
        for (const QString& spec : specs)
            scenario.workload = withJob(scenario.workload, parseJob(*scenario.fabric, spec));
        return scenario;
    }

    static void retype(QWidget& dialog, const QString& name, const QString& text) {
        QWidget* field = dialog.findChildren<QWidget*>(name).last();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
    }

private slots:
    void theEditorSaysWhatWouldFitAndUndoTakesTheJobBack() {
        Driver driver("megascale-pod");
        driver.clickTab("Jobs");
        driver.whenDialogOpens([&](QWidget& dialog) {
            retype(dialog, "gpus", "1000");
            const QString refusal = dialog.findChild<QLabel*>("jobVerdict")->text();
            QTest::keyClick(&dialog, Qt::Key_Return);
            const bool stayedOpen = dialog.isVisible();
            retype(dialog, "dp", "8");
            retype(dialog, "jobName", "<b>mine");
            driver.clickButton("OK", &dialog);
            QVERIFY(stayedOpen);
            VERIFY_CONTAINS(refusal, "gpus=960 or gpus=1024 would fit");
        });
        driver.clickButton("Add…");
        driver.settle();
        QCOMPARE(driver.scenario().workload.jobs,
                 std::vector{parseJob(driver.fabric(), "gpt-175b:gpus=512,name=<b>mine")});
        VERIFY_CONTAINS(textOf(driver.find<RowList>("Jobs")), "<b>mine");
        VERIFY_CONTAINS(driver.find<QLabel>("jobSpeed").text(), "MFU");
        driver.choose("undo");
        QVERIFY(driver.scenario().workload.jobs.empty());
    }

    void aJobRunsOnTheSelectedServers() {
        Driver driver("megascale-pod");
        driver.workspace().select({driver.element("p0.b1.g2")});
        driver.whenDialogOpens([&](QWidget& dialog) { driver.clickButton("OK", &dialog); });
        driver.choose("addJob");
        driver.settle();
        QCOMPARE(placementText(driver.fabric(), driver.scenario().workload.jobs.at(0)), "p0.b1.g2.s[00-63]");
        driver.clickButton("Remove");
        QVERIFY(driver.scenario().workload.jobs.empty());
    }

    void aFailureNamesTheJobAndASuggestionRepairsIt() {
        Driver driver(podWith({"all-reduce", "gpt-175b:gpus=256,name=run"}));
        const Element link = driver.element("p0.b0.g1.s05.gpu3--p0.b0.g1.tor3");
        driver.document().edit("Fail", [&](Scenario& scenario) { scenario.failures = {{link}}; });
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("findings").text(), "run is stopped");
        VERIFY_CONTAINS(driver.find<QWidget>("tile.gpu_hours_lost_per_day").accessibleDescription(), "6,144");
        driver.clickTab("Jobs");
        driver.settle();
        driver.clickRow(driver.find<RowList>("Jobs"), 1);
        driver.settle();
        driver.clickButton("Show the cause");
        QCOMPARE(driver.workspace().selection(), Elements{link});
        driver.settle();
        driver.clickButton("Suggest");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("suggestion").text(), "run runs again");
        QCOMPARE(driver.document().result()->jobs->reports[1].status, JobStatus::Stopped);
        driver.clickButton("Apply");
        driver.settle();
        QCOMPARE(driver.document().result()->jobs->reports[1].status, JobStatus::Ok);
    }

    void thePhaseChangesTheHeatmap() {
        Driver driver(podWith({"gpt-175b:gpus=256"}));
        driver.clickTab("Jobs");
        driver.settle();
        const ArcId nic = driver.fabric().arcsFrom(NodeId(0)).front();
        QVERIFY(driver.document().result()->solution->utilization(nic) < 0.1);
        QTest::keyClick(&driver.find<QComboBox>("phase"), Qt::Key_Down);
        driver.settle();
        QCOMPARE(driver.scenario().workload.phase, ShownPhase::Data);
        QCOMPARE(driver.document().result()->solution->utilization(nic), 1);
    }

    void pickingAGpuShowsItsPeers() {
        Driver driver(podWith({"moe:tp=2,pp=4,ep=8,dp=16"}));
        driver.clickTab("Jobs");
        driver.settle();
        driver.clickButton("By stage");
        driver.workspace().focus(driver.element("p0.b0.g0"));
        driver.settle();
        driver.clickOnMap("p0.b0.g0.s05.gpu3");
        driver.settle();
        const MapScene scene = driver.workspace().scene();
        QStringList groups;
        for (const Highlight& highlight : scene.highlights)
            groups << highlight.label + ' ' + QString::number(highlight.elements.size());
        QCOMPARE(groups, (QStringList{"TP peers 1", "DP peers 15", "PP peers 3", "EP peers 7"}));
        QVERIFY(scene.coloring->nodes[NodeId(31)] != scene.coloring->nodes[NodeId(32)]);
        QCOMPARE(scene.coloring->nodes[NodeId(128)], 0);
    }
};

CLOSEUP_TEST_SUITE(JobsTest)

} // namespace closeup::test

#include "jobs_test.moc"
