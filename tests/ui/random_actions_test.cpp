#include "core/engine/evaluate/evaluate.h"
#include "core/engine/solver/solution.h"
#include "core/io/fabric/fabric_export.h"
#include "core/io/presets/presets.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/text/input_files.h"
#include "core/io/text/output_file.h"
#include "core/model/base/random.h"
#include "tests/support/fabrics.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/map/map_view.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabBar>
#include <QTemporaryDir>

namespace closeup::test {

/// Works a window at random, without waiting for anything to finish.
class RandomUser {
public:
    RandomUser(const Scenario& scenario, Launch launch, Random& random, QMap<QString, int>& tally)
        : opened(scenario), driver(scenario, {1366, 768}, {.launch = launch}), random_(random), tally_(tally) {
        QObject::connect(&driver.document(), &Document::opened, &answering_, [this] {
            opened = driver.scenario();
            ++tally_["opened"];
        });
        answering_.callOnTimeout([this] { answerDialogs(); });
        answering_.start(3);
    }

    void takeAStep() {
        const std::uint64_t kind = random_.below(24);
        if (kind < 4)
            chooseAnyCommand();
        else if (kind < 8)
            failOrRestore();
        else if (kind < 10)
            dragAndZoom();
        else if (kind < 17)
            clickSomething();
        else if (kind < 19)
            trigger(random_.below(3) == 0 ? "redo" : "undo");
        else if (kind < 20)
            replaceFabric();
        else if (kind < 22)
            dropAnyFile();
        else if (kind < 23)
            cancelASolve();
        else
            present();
        QTest::qWait(static_cast<int>(random_.below(3) * 10));
    }

    void closeDuringASolve() {
        startALongSolve();
        // The question about unsaved changes would give the solve time to end.
        driver.document().undoStack().setClean();
        QVERIFY(driver.document().isBusy());
        driver.window().close();
        ++tally_["closed during a solve"];
    }

    /// What undoing everything must lead back to.
    Scenario opened;
    QStringList internalErrors;
    Driver driver;

private:
    template <class Widget>
    Widget* anyVisible() {
        QList<Widget*> widgets = driver.window().findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : widgets[static_cast<qsizetype>(random_.below(widgets.size()))];
    }

    QPoint anyPointIn(const QWidget& widget) {
        return {static_cast<int>(1 + random_.below(widget.width() + 1)),
                static_cast<int>(1 + random_.below(widget.height() + 1))};
    }

    FabricPtr anyFabric() {
        const int endpoints = 4 + static_cast<int>(random_.below(40));
        return randomFabric(random_, endpoints, 3 + static_cast<int>(random_.below(8)), 4);
    }

    void trigger(const char* name) {
        auto* action = driver.window().findChild<QAction*>(name);
        tally_[name] += action->isEnabled() ? 1 : 0;
        action->trigger();
    }

    /// Discards changes, takes an import once it has been read, and declines everything else.
    void answerDialogs() {
        for (QDialog* dialog : driver.window().findChildren<QDialog*>()) {
            const auto* box = qobject_cast<QMessageBox*>(dialog);
            if (box != nullptr && box->text().startsWith("Internal"))
                internalErrors << box->text();
            const auto* summary = dialog->findChild<QPlainTextEdit*>("importSummary");
            if (!dialog->isVisible())
                continue;
            if (box != nullptr && box->button(QMessageBox::Discard) != nullptr)
                box->button(QMessageBox::Discard)->click();
            else if (summary != nullptr && !summary->toPlainText().isEmpty())
                QMetaObject::invokeMethod(dialog, "accept", Qt::QueuedConnection);
            else
                dialog->reject();
        }
    }

    void chooseAnyCommand() {
        auto commands = commandsOf(driver.window());
        // Presets and examples are large, and they and a change of theme would only make the test slow.
        static const QRegularExpression skipped(
            R"(^(preset|example|duration|theme|language|recent)\.|^(quit|welcome|find|palette|contextMenuKey|present\.tour)$)");
        std::erase_if(commands, [](const auto& command) { return command.second->objectName().contains(skipped); });
        commands[random_.below(commands.size())].second->trigger();
    }

    void failOrRestore() {
        const Fabric& fabric = driver.fabric();
        if (const Failures& failures = driver.scenario().failures; !failures.empty() && random_.below(3) == 0) {
            driver.workspace().select({failures[random_.below(failures.size())].element});
            trigger("restore");
            return;
        }
        driver.workspace().select({random_.below(2) == 0 ? Element(NodeId(random_.below(fabric.nodeCount())))
                                                         : LinkId(random_.below(fabric.linkCount()))});
        trigger("fail");
    }

    void dragAndZoom() {
        const QPoint from = anyPointIn(driver.map());
        const QPoint to = anyPointIn(driver.map());
        driver.drag(driver.map(), from, to, random_.below(2) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        driver.map().zoomBy(random_.uniform() * 6 - 3);
        ++tally_["zoom"];
    }

    void clickSomething() {
        const std::uint64_t kind = random_.below(7);
        if (kind < 3) {
            if (auto* tabs = anyVisible<QTabBar>())
                QTest::mouseClick(tabs, Qt::LeftButton, {},
                                  tabs->tabRect(static_cast<int>(random_.below(tabs->count()))).center());
        } else if (kind < 5) {
            if (auto* button = anyVisible<QPushButton>(); button != nullptr && button->menu() == nullptr)
                button->click();
        } else if (auto* view = anyVisible<QAbstractItemView>()) {
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, anyPointIn(*view->viewport()));
        }
    }

    void replaceFabric() {
        driver.document().edit("another fabric", [&](Scenario& scenario) {
            scenario = {.fabric = anyFabric(), .traffic = {{{Pattern{"permutation"}}}}};
        });
    }

    void dropAnyFile() {
        const QByteArray everyFeature = readTextFile(dataPath("every-feature.closeup")).text.toUtf8();
        const std::vector<OutputFile> files{
            {"every-feature.closeup", everyFeature},
            {"cut-off.closeup", everyFeature.left(static_cast<qsizetype>(random_.below(everyFeature.size())))},
            {"random.closeup", scenarioText({.fabric = anyFabric(), .traffic = {{{Pattern{"all-to-all"}}}}})},
            {"cabling.csv", exportFabric(*anyFabric(), FabricFormat::CablingCsv)},
            {"topology.conf", "SwitchName=a Nodes=n[1-4]\nSwitchName=b Nodes=n[5-8]\nSwitchName=c Switches=a,b\n"},
            {"flows.csv", "src,dst,bytes\n0,3,1 MB\n1,3,2 MB\n2,0,\n"},
            {"down.csv", "device,port,state\ns0,,down\n"}};
        const OutputFile& file = files[random_.below(files.size())];
        permitOverwrite(folder_.filePath(file.path));
        writeFile(folder_.filePath(file.path), file.contents);
        driver.drop(folder_.filePath(file.path));
    }

    /// The stage stays open while the steps go on in the window behind it.
    void present() {
        const auto* stage = driver.window().findChild<QWidget*>("stage");
        if (stage == nullptr || !stage->isVisible()) {
            if (driver.scenario().presentation.views.empty())
                trigger("present.makeTour");
            trigger("present.start");
            return;
        }
        const QList<QAction*> keys = stage->actions();
        trigger("stage.next");
        keys[static_cast<qsizetype>(random_.below(keys.size()))]->trigger();
    }

    void startALongSolve() {
        driver.document().edit("simulate", [&](Scenario& scenario) {
            scenario.traffic.parts = {{Pattern{"all-to-all"}}};
            scenario.congestion.enabled = true;
            scenario.seed = random_.below(maxSeed);
        });
    }

    void cancelASolve() {
        startALongSolve();
        QTest::qWait(static_cast<int>(random_.below(2) * 10));
        tally_["cancelled"] += driver.document().isBusy() ? 1 : 0;
        driver.window().findChild<QAbstractButton*>("stopOrResume")->click();
    }

    Random& random_;
    QMap<QString, int>& tally_;
    QTemporaryDir folder_;
    QTimer answering_;
};

/// CLOSEUP_RANDOM_STEPS makes a longer run.
class RandomActionsTest : public QObject {
    Q_OBJECT

    static void verifyItComesToRest(RandomUser& user) {
        Document& document = user.driver.document();
        for (QWidget* stage : user.driver.window().findChildren<QWidget*>("stage"))
            stage->close();
        // A simulation of whatever the steps have left could take long.
        document.edit("no simulation", [](Scenario& scenario) { scenario.congestion.enabled = false; });
        user.driver.settle();
        document.evaluateAgain();
        user.driver.settle();
        ResultPtr expected;
        QCOMPARE(document.problem(), errorOf([&] { expected = evaluate(document.scenario(), {.stages = loadOnly}); }));
        QVERIFY(!expected || document.result()->solution->loadGbps == expected->solution->loadGbps);
        document.undoStack().setIndex(0);
        QVERIFY(document.scenario() == user.opened);
    }

private slots:
    void theWindowEndsWithTheResultOfItsScenario_data() {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3})
            QTest::addRow("%d", seed) << seed;
    }
    void theWindowEndsWithTheResultOfItsScenario() {
        constexpr int stepsOfAWindow = 100;
        QFETCH(int, seed);
        Random random(seed);
        const Scenario start{.fabric = loadPreset("fat-tree-8"),
                             .traffic = {{{Pattern{"permutation"}}, {Pattern{"incast"}}}}};
        const int steps = std::max(2 * stepsOfAWindow, qEnvironmentVariableIntValue("CLOSEUP_RANDOM_STEPS"));
        QMap<QString, int> tally;
        // Few steps open a file, so a run goes on for a while if none has yet.
        const auto windowCount = [&] { return steps / stepsOfAWindow + (tally["opened"] == 0 ? 6 : 0); };
        for (int window = 0; window < windowCount() && !QTest::currentTestFailed(); ++window) {
            RandomUser user(start, window % 2 == 0 ? Launch::WithSource : Launch::Bare, random, tally);
            for (int step = 0; step < stepsOfAWindow; ++step)
                user.takeAStep();
            // Every other window is closed with its studies and its reading still under way.
            if (window % 2 == 0)
                verifyItComesToRest(user);
            user.closeDuringASolve();
            QCOMPARE(user.internalErrors, QStringList());
        }
        qInfo() << tally;
        for (const char* action :
             {"fail", "undo", "opened", "zoom", "cancelled", "present.start", "closed during a solve"})
            QVERIFY2(tally[action] > 0, action);
    }
};

CLOSEUP_TEST_SUITE(RandomActionsTest)

} // namespace closeup::test

#include "random_actions_test.moc"
