#include "core/analysis/shape/schematic.h"
#include "core/io/presets/presets.h"
#include "core/model/scenario/scenario.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/map/layout/wiring.h"
#include "ui/shell/map/map_view.h"

#include <QDialog>
#include <QListWidget>
#include <QThread>

#include <atomic>

namespace closeup::test {

/// What a fabric too large to lay out or colour between two frames does in the background.
class LargeMapTest : public QObject {
    Q_OBJECT

    static constexpr auto large = "megascale-131k";

private slots:
    void requestsThatComeTooFastStillGetAnswers() {
        BackgroundJob job;
        QList<int> answers;
        const auto ask = [&](int number) {
            job.startNext([number](const std::stop_token&) { return number; }, [&](int answer) { answers << answer; });
        };
        for (const int number : {1, 2, 3})
            ask(number);
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(answers, QList<int>({1, 3}));
        ask(4);
        ask(5);
        job.cancel();
        ask(6);
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(answers, QList<int>({1, 3, 6}));
    }

    void noOverlayIsColouredOnTheGuiThread() {
        std::atomic<int> onGuiThread = 0;
        Driver driver(large);
        driver.settle();
        Workspace& workspace = driver.workspace();
        const auto color = [&](const OverlayInput& input) {
            onGuiThread += QThread::currentThread() == qApp->thread() ? 1 : 0;
            Coloring coloring = colorStructure(*input.result->state, *input.theme);
            coloring.legend.title = input.theme->isDark ? "dark" : "light";
            return coloring;
        };
        workspace.setOverlay({"own", "Own", {}, color});
        workspace.showOverlay("own");
        driver.settle();
        QCOMPARE(workspace.scene().coloring->legend.title, "dark");
        workspace.setTheme(Theme::light());
        workspace.select({driver.element("p0.b0.spine00")});
        driver.press(Qt::Key_F);
        driver.settle();
        QCOMPARE(workspace.scene().coloring->legend.title, "light");
        QCOMPARE(workspace.scene().coloring->nodes[std::get<NodeId>(driver.element("p0.b0.spine00"))], downLevel);
        QCOMPARE(onGuiThread.load(), 0);
        workspace.setTheme(Theme::dark());
    }

    void aLensArrivesWithItsLayoutAndNoStepIsLost() {
        Driver driver(large);
        Workspace& workspace = driver.workspace();
        workspace.setLens(parseLens(driver.fabric(), "rail3"));
        QVERIFY(!workspace.drawnLook().lens && !workspace.mapModel()->layout.only);
        driver.settle();
        QVERIFY(workspace.mapModel()->layout.shows(driver.element("p0.b0.g0.tor3")));
        for (int step = 0; step < 2; ++step)
            driver.window().findChild<QAction*>("nextRail")->trigger();
        driver.settle();
        QCOMPARE(lensText(driver.fabric(), workspace.lens()), "rail5");
        QVERIFY(workspace.mapModel()->layout.shows(driver.element("p0.b0.g0.tor5")));
        QVERIFY(!workspace.mapModel()->layout.shows(driver.element("p0.b0.g0.tor3")));
    }

    void keysGoByWhatWasAskedForThoughItIsNotDrawnYet() {
        Driver driver(large);
        driver.settle();
        Workspace& workspace = driver.workspace();
        const auto pressWithoutPause = [&](std::initializer_list<const char*> actions) {
            for (const char* name : actions)
                driver.window().findChild<QAction*>(name)->trigger();
            driver.settle();
        };
        pressWithoutPause({"schematic", "schematic"});
        QVERIFY(!workspace.scene().schematic);
        workspace.select({driver.element("rail3")});
        pressWithoutPause({"onlySelection", "leaveLens"});
        QVERIFY(!workspace.mapModel()->layout.only);
        driver.whenDialogOpens([](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
        pressWithoutPause({"schematic", "present.save"});
        QVERIFY(driver.scenario().presentation.views.at(0).isSchematic);
    }

    void aSavedViewsCameraWaitsForItsLens() {
        Driver driver(large);
        driver.workspace().setLens(parseLens(driver.fabric(), "rail3"));
        driver.settle();
        driver.workspace().focus(driver.element("p1.b0.g2.tor3"));
        driver.settle();
        const QPoint saved = driver.placeOf("p1.b0.g2.tor3");
        driver.whenDialogOpens([](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
        driver.choose("present.save");
        driver.workspace().setLens({});
        driver.clickTab("Views");
        driver.clickRow(driver.find<QListWidget>("Saved views"), 0);
        driver.settle();
        QCOMPARE(lensText(driver.fabric(), driver.workspace().lens()), "rail3");
        QVERIFY((driver.placeOf("p1.b0.g2.tor3") - saved).manhattanLength() <= 2);
    }

    void theSchematicFollowsFailuresAndNothingOfAnOldFabricArrives() {
        Driver driver(large);
        Workspace& workspace = driver.workspace();
        workspace.showSchematic();
        driver.settle();
        const std::shared_ptr<const Schematic> healthy = workspace.scene().schematic;
        QVERIFY(healthy);
        workspace.select({driver.element("p0.b0.spine00")});
        driver.press(Qt::Key_F);
        driver.settle();
        QVERIFY(workspace.scene().schematic && workspace.scene().schematic != healthy);

        workspace.setLens(parseLens(driver.fabric(), "rail3"));
        workspace.showOverlay("structure");
        driver.document().open({.fabric = loadPreset("fat-tree-8")});
        driver.settle();
        QVERIFY(!workspace.lens() && !workspace.scene().schematic);
        QVERIFY(workspace.mapModel()->layout.fabric == driver.scenario().fabric);
        QCOMPARE(workspace.scene().coloring->links.size(), driver.fabric().linkCount());
    }
};

CLOSEUP_TEST_SUITE(LargeMapTest)

} // namespace closeup::test

#include "large_map_test.moc"
