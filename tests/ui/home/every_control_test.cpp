#include "core/io/presets/presets.h"
#include "core/io/scenario/source.h"
#include "core/io/text/text_file.h"
#include "core/model/scenario/scenario.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/shell/frame/panes.h"
#include "ui/shell/window/editing.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QListWidget>
#include <QPointer>
#include <QStackedWidget>

namespace closeup::test {

/// Walks every page of the window and every dialog of its menus, at 1366 × 768, so that a new one is checked too.
class EveryControlTest : public QObject {
    Q_OBJECT

    /// What is left of that screen under a title bar and a desktop's panel.
    static constexpr QSize roomOnScreen{1366, 700};

    QStringList unnamed_;
    QStringList outOfReach_;
    QStringList withoutCsv_;
    QStringList tooLarge_;
    QSet<QString> dialogs_;
    QSet<QString> copiedTables_;

    static QString describe(const QWidget& widget, const QString& place) {
        return QString("%1: %2 \"%3\" in %4")
            .arg(place, widget.metaObject()->className(), widget.objectName() + widget.accessibleName(),
                 widget.parentWidget() != nullptr ? widget.parentWidget()->metaObject()->className() : "");
    }

    static bool takesTab(const QWidget& widget) {
        return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
    }

    void checkName(const QWidget& widget, const QString& place) {
        const bool hasText = (widget.inherits("QAbstractButton") && !widget.property("text").toString().isEmpty()) ||
                             widget.inherits("QLabel");
        if (widget.isVisible() && takesTab(widget) && widget.accessibleName().isEmpty() && !hasText)
            unnamed_ << describe(widget, place);
    }

    void checkCsv(const QAbstractItemView& view, const QString& place) {
        auto* copy = view.findChild<QAction*>("copyCsv");
        if (copy == nullptr || view.findChild<QAction*>("exportCsv") == nullptr ||
            view.contextMenuPolicy() != Qt::ActionsContextMenu) {
            withoutCsv_ << describe(view, place);
        } else if (view.isVisible() && view.model()->rowCount() > 0) {
            QGuiApplication::clipboard()->clear();
            copy->trigger();
            if (QGuiApplication::clipboard()->text().count('\n') < 2)
                withoutCsv_ << describe(view, place);
            copiedTables_ << view.accessibleName();
        }
    }

    /// Tab must come to every control.
    void checkTabbing(QWidget& top, const QString& place) {
        const QList<QWidget*> all = top.findChildren<QWidget*>();
        // A page may rebuild a part of itself meanwhile.
        QList<QPointer<QWidget>> missed(all.begin(), all.end());
        missed.removeIf([&](const QWidget* each) {
            const auto* button = qobject_cast<const QAbstractButton*>(each);
            // Arrow keys move among exclusive buttons.
            return !each->isVisible() || !each->isEnabled() || !takesTab(*each) || each->window() != &top ||
                   each->inherits("QLabel") || (button != nullptr && button->autoExclusive());
        });
        for (qsizetype presses = 2 * missed.size() + 50; presses > 0 && !missed.isEmpty(); --presses) {
            QTest::keyClick(top.focusWidget() != nullptr ? top.focusWidget() : &top, Qt::Key_Tab);
            missed.removeIf([&](const QWidget* each) { return each == nullptr || each == top.focusWidget(); });
        }
        for (const QWidget* each : missed)
            outOfReach_ << describe(*each, place);
    }

    void check(QWidget& top, const QString& place) {
        for (const QWidget* widget : top.findChildren<QWidget*>()) {
            if (widget->window() != &top)
                continue;
            checkName(*widget, place);
            if (widget->inherits("QTableView") || widget->inherits("QTreeView"))
                checkCsv(*static_cast<const QAbstractItemView*>(widget), place);
        }
        checkTabbing(top, place);
        if (top.width() > roomOnScreen.width() || top.height() > roomOnScreen.height())
            tooLarge_ << QString("%1: %2 × %3").arg(place).arg(top.width()).arg(top.height());
    }

    void walkPages(Driver& driver) {
        driver.choose("welcome");
        check(driver.window(), "Welcome");
        for (const Panes::Page& page : driver.window().panes().pages()) {
            driver.window().showPage(page.widget);
            driver.settle();
            check(driver.window(), page.title);
            // A list at the side of a page chooses among its views.
            auto* views = page.widget->findChild<QListWidget*>();
            for (int row = 0; views != nullptr && row < views->count(); ++row) {
                views->setCurrentRow(row);
                driver.settle();
                check(driver.window(), page.title + " › " + views->item(row)->text());
            }
        }
    }

    void checkDialog(QDialog& dialog) {
        check(dialog, dialog.windowTitle());
        for (QStackedWidget* pages : dialog.findChildren<QStackedWidget*>()) {
            for (int page = 0; page < pages->count(); ++page) {
                pages->setCurrentIndex(page);
                check(dialog, dialog.windowTitle());
            }
        }
    }

    void walkDialogs(Driver& driver) {
        QTimer watch;
        watch.callOnTimeout([&] {
            for (QDialog* dialog : driver.window().findChildren<QDialog*>()) {
                if (!dialog->isVisible())
                    continue;
                // The desktop supplies its own file dialog, and Qt its message boxes.
                if (!dialog->inherits("QFileDialog") && !dialog->inherits("QMessageBox")) {
                    dialogs_ << dialog->windowTitle();
                    checkDialog(*dialog);
                }
                dialog->reject();
            }
        });
        watch.start(20);
        for (const auto& [path, action] : commandsOf(driver.window())) {
            if ((path.endsWith(u'…') || action->objectName() == "shortcuts") && action->objectName() != "find" &&
                action->objectName() != "palette") {
                action->trigger();
                driver.settle();
                QTRY_VERIFY(std::ranges::none_of(driver.window().findChildren<QDialog*>(), &QWidget::isVisible));
            }
        }
    }

    static QString listed(QStringList faults) {
        faults.removeDuplicates();
        for (const QString& fault : faults)
            qWarning() << fault;
        return faults.value(0);
    }

private slots:
    void initTestCase() {
        Driver driver(Scenario{.fabric = loadPreset("fat-tree-8"), .traffic = {{{Pattern{"incast"}}}}}, roomOnScreen);
        failElements(driver.workspace(), {NodeId(driver.fabric().nodeCount() - 1)});
        driver.choose("duration.2");
        driver.choose("cc.none");
        driver.workspace().select({LinkId(0)});
        walkPages(driver);
        walkDialogs(driver);
        // Jobs bring controls of their own.
        driver.document().open(openSource("pxn").scenario);
        driver.clickTab("Jobs");
        check(driver.window(), "Jobs");
        QVERIFY(dialogs_.contains("Keys and gestures") && dialogs_.contains("Degrade") && dialogs_.size() >= 8);
    }

    void everyControlHasAnAccessibleName() { QCOMPARE(listed(unnamed_), QString()); }
    void tabReachesEveryControl() { QCOMPARE(listed(outOfReach_), QString()); }
    void everythingFitsASmallScreen() { QCOMPARE(listed(tooLarge_), QString()); }

    void everyTableCopiesAndExportsAsCsv() {
        QCOMPARE(listed(withoutCsv_), QString());
        for (const char* name : {"Failures", "Figures", "Measures", "links", "flows"})
            QVERIFY2(copiedTables_.contains(name), name);
    }

    void aShortListGivesItsCellsAsText() {
        Driver driver("fat-tree-8");
        auto* list = new RowList("Ports", 5, &driver.window());
        list->setRows({{{"=sum, \"x\"", "400 Gb/s"}}, {{"b"}}});
        const QString expected = "Ports,Value\r\n\"'=sum, \"\"x\"\"\",400 Gb/s\r\nb,\r\n";
        list->setFocus();
        driver.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), expected);
        const QTemporaryDir folder;
        driver.answerFileDialog(folder.filePath("ports.csv"));
        list->findChild<QAction*>("exportCsv")->trigger();
        QCOMPARE(readTextFile(folder.filePath("ports.csv")).text, QString(expected).remove('\r'));
    }
};

CLOSEUP_TEST_SUITE(EveryControlTest)

} // namespace closeup::test

#include "every_control_test.moc"
