#include "core/base/random.h"
#include "core/io/presets/presets.h"
#include "core/scenario/evaluate.h"
#include "core/scenario/scenario.h"
#include "core/solver/solution.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/map/map_view.h"
#include "ui/widgets/basics.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QTabBar>

namespace closeup::test {

/// Works the window at random, without waiting for anything to finish. CLOSEUP_RANDOM_STEPS makes a longer run.
class RandomActionsTest : public QObject {
    Q_OBJECT

    template <class Widget>
    static Widget* anyVisible(Driver& driver, Random& random) {
        QList<Widget*> widgets = driver.window().findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : widgets[static_cast<qsizetype>(random.below(widgets.size()))];
    }

    static QPoint anyPointIn(const QWidget& widget, Random& random) {
        return {static_cast<int>(1 + random.below(widget.width() + 1)),
                static_cast<int>(1 + random.below(widget.height() + 1))};
    }

    static void chooseAnyCommand(Driver& driver, Random& random) {
        auto commands = commandsOf(driver.window());
        // Presets and examples are large, and would only make the test slow.
        std::erase_if(commands, [](const auto& command) {
            const QString name = command.second->objectName();
            return name.startsWith("preset.") || name.startsWith("example.") || name.startsWith("duration.") ||
                   name == "quit" || name == "lightTheme";
        });
        commands[random.below(commands.size())].second->trigger();
    }

    static void takeAStep(Driver& driver, Random& random) {
        const std::uint64_t kind = random.below(20);
        if (kind < 4) {
            chooseAnyCommand(driver, random);
        } else if (kind < 8) {
            driver.workspace().select({random.below(2) == 0 ? Element(NodeId(random.below(driver.fabric().nodeCount())))
                                                            : LinkId(random.below(driver.fabric().linkCount()))});
            driver.window().findChild<QAction*>(random.below(3) == 0 ? "restore" : "fail")->trigger();
        } else if (kind < 10) {
            driver.drag(driver.map(), anyPointIn(driver.map(), random), anyPointIn(driver.map(), random),
                        random.below(2) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
            driver.map().zoomBy(random.uniform() * 6 - 3);
        } else if (kind < 13) {
            QTabBar* tabs = anyVisible<QTabBar>(driver, random);
            QTest::mouseClick(tabs, Qt::LeftButton, {},
                              tabs->tabRect(static_cast<int>(random.below(tabs->count()))).center());
        } else if (kind < 15) {
            if (auto* button = anyVisible<QPushButton>(driver, random); button != nullptr && button->menu() == nullptr)
                button->click();
        } else if (kind < 17) {
            if (auto* view = anyVisible<QAbstractItemView>(driver, random))
                QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, anyPointIn(*view->viewport(), random));
        } else if (kind < 19) {
            driver.window().findChild<QAction*>(random.below(3) == 0 ? "redo" : "undo")->trigger();
        } else {
            const FabricPtr fabric =
                randomFabric(random, 4 + static_cast<int>(random.below(40)), 3 + static_cast<int>(random.below(8)), 4);
            driver.document().edit("another fabric", [&](Scenario& scenario) {
                scenario = {.fabric = fabric, .traffic = {{{Pattern{"permutation"}}}}};
            });
        }
    }

private slots:
    void theWindowEndsWithTheResultOfItsScenario_data() {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3})
            QTest::addRow("%d", seed) << seed;
    }
    void theWindowEndsWithTheResultOfItsScenario() {
        QFETCH(int, seed);
        Random random(seed);
        const Scenario start{.fabric = loadPreset("fat-tree-8"),
                             .traffic = {{{Pattern{"permutation"}}, {Pattern{"incast"}}}}};
        Driver driver(start, {1366, 768});
        QStringList internalErrors;
        QTimer dismissal;
        dismissal.callOnTimeout([&] {
            for (QDialog* dialog : driver.window().findChildren<QDialog*>()) {
                if (const auto* box = qobject_cast<QMessageBox*>(dialog);
                    box != nullptr && box->text().startsWith("Internal"))
                    internalErrors << box->text();
                if (dialog->isVisible())
                    dialog->reject();
            }
        });
        dismissal.start(3);
        for (int step = 0; step < std::max(150, qEnvironmentVariableIntValue("CLOSEUP_RANDOM_STEPS")); ++step) {
            takeAStep(driver, random);
            QTest::qWait(static_cast<int>(random.below(3) * 10));
        }
        driver.document().evaluateAgain();
        QTRY_VERIFY_WITH_TIMEOUT(!driver.document().isBusy(), 120000);
        QCOMPARE(internalErrors, QStringList());
        QCOMPARE(driver.document().problem(), QString());
        QVERIFY(driver.document().result()->solution->loadGbps ==
                evaluate(driver.scenario(), {.stages = loadOnly})->solution->loadGbps);
        driver.document().undoStack().setIndex(0);
        QVERIFY(driver.scenario() == start);
    }
};

CLOSEUP_TEST_SUITE(RandomActionsTest)

} // namespace closeup::test

#include "random_actions_test.moc"
