#include "core/io/presets/presets.h"
#include "core/model/base/random.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/frame/panes.h"
#include "ui/shell/map/map_view.h"
#include "ui/shell/map/map_walk.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QTabBar>
#include <QTableView>
#include <QTreeWidget>

#include <set>

namespace closeup::test {

class KeyboardTest : public QObject {
    Q_OBJECT

    static Scenario twoLeaves() {
        return {.fabric = sketchFabric("h0-l0 h1-l0 h2-l1 h3-l1 l0-s0 l0-s1 l1-s0 l1-s1"),
                .traffic = {{{Pattern{"permutation"}}}}};
    }

    static QStringList suggestions() {
        return textOf(*qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget())).split('\n');
    }

    static void runFromPalette(Driver& driver, const QString& words) {
        driver.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        driver.type(words);
        driver.press(Qt::Key_Return);
        driver.settle();
    }

private slots:
    void thePaletteListsEveryCommandAndPage() {
        Driver driver(twoLeaves());
        driver.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        const QStringList listed = suggestions();
        for (const auto& [path, action] : commandsOf(driver.window()))
            QVERIFY2(listed.contains(path.section(" › ", -1)), qPrintable(path));
        for (const Panes::Page& page : driver.window().panes().pages())
            QVERIFY2(listed.contains(page.title), qPrintable(page.title));
        driver.type("link lo");
        const auto* list = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
        QCOMPARE(list->currentIndex().data(Qt::AccessibleTextRole).toString(), "Link load, View › Overlay, 2");
        driver.press(Qt::Key_Escape);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        QVERIFY(driver.map().hasFocus());
    }

    void thePaletteRunsTheBestMatchButNoGreyedOne() {
        Driver driver(twoLeaves());
        runFromPalette(driver, "flows");
        QVERIFY(driver.find<QTableView>("flows").isVisible());
        runFromPalette(driver, "routing spray");
        QCOMPARE(driver.scenario().routing.mode, RoutingMode::Spray);
        runFromPalette(driver, "restore everything");
        QVERIFY(QApplication::activePopupWidget() != nullptr || driver.find<QLineEdit>("search").hasFocus());
        driver.press(Qt::Key_Escape);
        driver.press(Qt::Key_K, Qt::ControlModifier);
        driver.type("h0 + h3");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.workspace().selection(), (Elements{driver.element("h0"), driver.element("h3")}));
    }

    void theSheetListsEveryShortcut() {
        Driver driver(twoLeaves());
        driver.press(Qt::Key_F1);
        QString sheet;
        for (const QTreeWidget* list : driver.find<QDialog>("keySheet").findChildren<QTreeWidget*>())
            sheet += textOf(*list) + '\n';
        for (const auto& [path, action] : commandsOf(driver.window())) {
            if (!action->shortcut().isEmpty())
                VERIFY_CONTAINS(sheet, path.section(" › ", -1) + " | " +
                                           action->shortcut().toString(QKeySequence::NativeText));
        }
        VERIFY_CONTAINS(sheet, "Save | Ctrl+S");
    }

    void aTextFieldKeepsItsTypingButNotTheCommands() {
        Driver driver(twoLeaves());
        driver.clickTab("Links");
        auto& filter = driver.find<QLineEdit>("Filter the table");
        filter.setFocus();
        driver.type("f4");
        driver.press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(filter.selectedText(), "f4");
        bool wasAsked = false;
        driver.whenDialogOpens([&](QWidget& dialog) {
            wasAsked = true;
            dialog.close();
        });
        driver.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(wasAsked);
        filter.setFocus();
        filter.home(false);
        driver.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(filter.text(), "f4");
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        driver.press(Qt::Key_Escape);
    }

    void aDigitInATableIsTyping() {
        Driver driver(twoLeaves());
        const QString overlay = driver.workspace().shownOverlay().key;
        driver.clickTab("Links");
        driver.clickRow(driver.find<QTableView>("links"), 0);
        driver.type("4");
        QCOMPARE(driver.workspace().shownOverlay().key, overlay);
        driver.type("f");
        QCOMPARE(driver.scenario().failures.size(), 1U);

        driver.clickTab("Flows");
        auto& flows = driver.find<QTableView>("flows");
        driver.clickRow(flows, 0, 2);
        QVERIFY(flows.currentIndex().flags().testFlag(Qt::ItemIsEditable));
        driver.type("4");
        QCOMPARE(driver.workspace().shownOverlay().key, overlay);
        QCOMPARE(flows.findChild<QLineEdit*>()->text(), "4");
    }

    void panesAndTheDrawerAnswerToKeys() {
        Driver driver(twoLeaves());
        driver.press(Qt::Key_F6);
        auto& tabs = driver.find<QTabBar>("drawerTabs");
        QVERIFY(tabs.hasFocus());
        driver.press(Qt::Key_Return);
        QVERIFY(driver.window().panes().arrangement().showsDrawer);
        // Into the open page, though the side panel was made before it.
        driver.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), tabs.tabText(tabs.currentIndex()));
        driver.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(tabs.hasFocus());
        driver.press(Qt::Key_F6);
        QVERIFY(driver.find<QWidget>("sidePages").isAncestorOf(QApplication::focusWidget()));
        driver.press(Qt::Key_F6);
        QVERIFY(driver.map().hasFocus());
        QCOMPARE(driver.find<QWidget>("focusRing").parentWidget(), &driver.map());
        driver.press(Qt::Key_F10, Qt::ShiftModifier);
        QVERIFY(driver.find<QWidget>("contextMenu").close());
    }

    void keysWalkFromAHostOverASpineAndFailIt() {
        Driver driver(twoLeaves());
        driver.workspace().select({driver.element("h0")});
        QStringList visited;
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Right, Qt::Key_Up, Qt::Key_Up}) {
            driver.press(key, Qt::ControlModifier);
            visited << nameOf(driver.fabric(), driver.workspace().selection());
        }
        QCOMPARE(visited, (QStringList{"h0--l0", "l0", "l0--s0", "l0--s1", "s1", "s1"}));
        VERIFY_CONTAINS(driver.map().accessibleDescription(), "s1");
        driver.press(Qt::Key_F);
        QVERIFY(driver.scenario().failures == Failures{{driver.element("s1")}});
    }

    void theWalkReachesEveryNodeAndLink() {
        Random random(7);
        for (const FabricPtr& fabric : {loadPreset("fat-tree-8"), randomFabric(random, 40, 9, 4), twoLeaves().fabric}) {
            const MapLayout layout = layOutFabric(fabric);
            std::set<Element> reached{NodeId(0)};
            for (Elements waiting{NodeId(0)}; !waiting.empty();) {
                const Element from = waiting.back();
                waiting.pop_back();
                for (const MapStep step : {MapStep::Left, MapStep::Right, MapStep::Up, MapStep::Down, MapStep::Out}) {
                    if (const auto next = stepFrom(layout, from, step); next && reached.insert(*next).second)
                        waiting.push_back(*next);
                }
            }
            QCOMPARE(reached.size(), fabric->nodeCount() + fabric->linkCount() + fabric->unitCount());
        }
    }
};

CLOSEUP_TEST_SUITE(KeyboardTest)

} // namespace closeup::test

#include "keyboard_test.moc"
