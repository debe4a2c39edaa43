#include "core/engine/congestion/history.h"
#include "core/engine/congestion/pause_trees.h"
#include "tests/support/flows.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/charts/chart_view.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/analysis_page.h"

#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>

namespace closeup::test {
namespace {

/// Three senders overload h0, and h5 is their victim.
Scenario blockedScenario() {
    const FabricPtr fabric =
        sketchFabric("h0-t1:200 h1-t1:200 h2-t0:200 h3-t0:200 h4-t0:200 h5-t0:200 t0-s0:400 t1-s0:400");
    Scenario scenario = sketchScenario(fabric, "h2>h0 h3>h0 h4>h0 h5>h1");
    scenario.congestion.enabled = true;
    scenario.view.overlay = "pfc";
    return scenario;
}

template <class Widget>
Widget& fieldOf(QWidget& parent, const QString& name) {
    for (Widget* widget : parent.findChildren<Widget*>()) {
        if (widget->accessibleName() == name)
            return *widget;
    }
    throw std::runtime_error("no field is named " + name.toStdString());
}

void retype(QWidget& field, const QString& text) {
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Tab);
}

} // namespace

class CongestionWindowTest : public QObject {
    Q_OBJECT
private slots:
    void pausesPlayAndSpreadUpstream() {
        Driver driver(blockedScenario());
        driver.settle();
        const ArcId victimsLink = arcNamed(driver.fabric(), "h5", "t0");
        const auto level = [&] { return driver.workspace().scene().coloring->arcs[victimsLink]; };
        auto& moment = driver.find<QLabel>("playbackMoment");
        QCOMPARE(moment.text(), "All 20 ms: 6 links paused");

        auto& scrubber = driver.find<QAbstractSlider>("Simulated time");
        QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {1, 5});
        QCOMPARE(moment.text(), "200 µs: no pauses");
        QCOMPARE(level(), 0);
        VERIFY_CONTAINS(driver.workspace().scene().coloring->notice, "No pauses");
        QTest::keyClick(&scrubber, Qt::Key_Right);
        VERIFY_CONTAINS(moment.text(), "400 µs");

        driver.clickButton("Play");
        QTRY_VERIFY_WITH_TIMEOUT(level() > 0, 20'000);
        driver.clickButton("Pause");
        const QString stopped = moment.text();
        QTest::qWait(200);
        QCOMPARE(moment.text(), stopped);
        driver.clickButton("Whole run");
        VERIFY_CONTAINS(moment.text(), "All 20 ms");
    }

    void aSimulationUnderWayIsNotSetAgainstAFinishedOne() {
        Driver driver(blockedScenario());
        Document& document = driver.document();
        const auto tile = [&] {
            driver.settle();
            return driver.find<QWidget>("tile.paused_links").accessibleDescription();
        };
        document.setBaselinePinned(true);
        document.edit("One sender",
                      [](Scenario& scenario) { scenario.traffic = sketchScenario(scenario.fabric, "h2>h0").traffic; });
        QCOMPARE(tile(), "0 −6");
        const QObject listener;
        connect(&document, &Document::resultChanged, &listener, [&] {
            if (document.isCurrent() && document.isBusy() && document.result()->congestion)
                document.cancelEvaluation();
        });
        document.edit("Longer", [](Scenario& scenario) {
            scenario.congestion.durationMs = 1000;
            scenario.traffic = sketchScenario(scenario.fabric, "h2>h0 h3>h0").traffic;
        });
        const QString underWay = tile();
        QVERIFY(document.result()->pending.simulation && document.result()->congestion->pausedLinks != 6);
        QCOMPARE(underWay, QString::number(document.result()->congestion->pausedLinks));
    }

    void aPausedLinkShowsItsTreeAndTheRootsExport() {
        Driver driver(blockedScenario());
        driver.settle();
        driver.clickOnMap("t0--s0");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("pauseStory").text(), "t1 → h0 is overloaded by 3 flows");
        VERIFY_CONTAINS(textOf(driver.find<QAbstractItemView>("Victims")), "h5 → h1");
        QCOMPARE(driver.find<QAbstractItemView>("Culprits").model()->rowCount(), 3);
        QVERIFY(driver.workspace().hasHighlights());

        const QTemporaryDir folder;
        driver.answerFileDialog(folder.filePath("roots.csv"));
        driver.clickButton("Export roots");
        QFile file(folder.filePath("roots.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const CsvRow worst = csvRows(file.readAll()).front();
        QCOMPARE(worst["to"], "h0");
        QCOMPARE(worst["lost_gbps"].toDouble(), driver.document().result()->congestion->pauseTrees->front().lostGbps);

        driver.choose("cc.swift");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("pausesFinding").text(), "No pauses");
        QVERIFY(!driver.workspace().hasHighlights());
    }

    void chartsFollowTheSelection() {
        Driver driver(blockedScenario());
        driver.choose("showHistory");
        driver.settle();
        driver.clickOnMap("t0--s0");
        driver.settle();
        const Series upward = driver.find<ChartView>("rateChart").chart().series.at(0);
        QCOMPARE(upward.name, "up");
        VERIFY_CONTAINS(driver.find<QLabel>("historySubject").text(), "Up is towards s0");
        // The incast's 200 Gb/s, and a third of that for the victim.
        VERIFY_NEAR(upward.points.back().y, 266.7, 3);
        VERIFY_NEAR(driver.find<ChartView>("pausedChart").chart().series.at(0).points.back().y, 1 / 3.0, 0.01);
    }

    void controlsAreComparedAndGoOutOfDate() {
        Driver driver(blockedScenario());
        driver.choose("compareControls");
        driver.settle();
        auto& table = driver.find<QAbstractItemView>("study");
        QTRY_COMPARE(table.model()->rowCount(), 4);
        VERIFY_CONTAINS(textOf(table), "Closeup's reading");
        driver.choose("cc.dcqcn");
        driver.settle();
        QVERIFY(driver.find<AnalysisPage>().isCurrent());
        driver.choose("duration.5");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("analysisHeadline").text(), "has changed");
    }

    void theEcmpViewListsCollisionsAndTriesSeeds() {
        Driver driver("downlinks");
        driver.choose("showEcmp");
        driver.settle();
        QVERIFY(driver.workspace().hasHighlights());
        driver.clickButton("Try queue pairs");
        driver.settle();
        QCOMPARE(driver.find<ChartView>().chart().series.at(1).points.size(), 7);
        VERIFY_CONTAINS(textOf(driver.find<QAbstractItemView>("study")), "ECMP, 16 QPs");
        driver.clickRow(driver.find<QAbstractItemView>("study"), 4);
        QCOMPARE(driver.scenario().routing.queuePairs, 16);
        QVERIFY(driver.find<AnalysisPage>().isCurrent());
    }

    void pfcAloneIsOneClickAway() {
        Scenario scenario = blockedScenario();
        scenario.congestion.control = CongestionControl::Hybrid;
        Driver driver(scenario);
        driver.choose("showPauseTrees");
        driver.settle();
        driver.clickButton("Try PFC alone");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("pausesFinding").text(), "under PFC alone");
    }

    void anEventAfterTheEndIsAFinding() {
        Scenario scenario = blockedScenario();
        scenario.congestion.events = {{TimedEvent::Kind::Fail, nodeNamed(*scenario.fabric, "h0"), 500}};
        Driver driver(scenario);
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("findings").text(), "has no effect");
    }

    void aFlapIsSurvivedWithTheRecommendation() {
        Scenario scenario = blockedScenario();
        scenario.congestion.flap.link = linkOf(arcNamed(*scenario.fabric, "h0", "t1"));
        Driver driver(scenario);
        driver.choose("showFlap");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("flapFlows").text(), "3 flows");
        retype(driver.find<QAbstractSpinBox>("NCCL_IB_TIMEOUT"), "14");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("flapOutcome").text(), "kills");
        driver.clickButton("Use the recommendation");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("flapOutcome").text(), "survives");
        QCOMPARE(driver.scenario().congestion.flap.timeoutExponent, 19);
    }

    void settingsAndEventsAreOneUndoableEdit() {
        Driver driver(blockedScenario());
        QString refusal;
        driver.whenDialogOpens([&](QWidget& dialog) {
            auto& name = fieldOf<QLineEdit>(dialog, "Name");
            retype(name, "s9");
            driver.clickButton("Add", &dialog);
            for (const QLabel* label : dialog.findChildren<QLabel*>())
                refusal += label->text();
            retype(name, "s0");
            driver.clickRow(fieldOf<QAbstractItemView>(dialog, "Sections"), 0);
            retype(fieldOf<QAbstractSpinBox>(dialog, "Buffer per switch"), "32");
            driver.clickButton("OK", &dialog);
        });
        driver.choose("timedEvents");
        driver.settle();
        VERIFY_CONTAINS(refusal, "s9");
        CongestionSettings expected = blockedScenario().congestion;
        expected.parameters.bufferBytes = 32e6;
        expected.events = {{TimedEvent::Kind::Fail, driver.element("s0"), 5}};
        QVERIFY(driver.scenario().congestion == expected);
        QCOMPARE(driver.document().result()->congestion->deliveredGbps, 0);
        driver.choose("undo");
        QVERIFY(driver.scenario().congestion == blockedScenario().congestion);
    }
};

CLOSEUP_TEST_SUITE(CongestionWindowTest)

} // namespace closeup::test

#include "congestion_window_test.moc"
