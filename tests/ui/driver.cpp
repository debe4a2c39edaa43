#include "tests/ui/driver.h"

#include "core/io/scenario/source.h"
#include "core/model/fabric/names.h"
#include "ui/features/features.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/map/map_view.h"
#include "ui/shell/window/page_list.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QTabBar>
#include <QTest>

namespace closeup::test {
namespace {

/// Only a hang takes this long.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
// The default example's simulation takes minutes there.
constexpr int patienceMs = 900'000;
#else
constexpr int patienceMs = 120'000;
#endif

void require(bool condition, const QString& complaint) {
    if (!condition)
        throw std::runtime_error(complaint.toStdString());
}

UserProfile profileIn(const QString& folder) {
    return {QSettings(folder + "/settings.conf", QSettings::IniFormat), folder + "/recovery", SystemTheme(true)};
}

} // namespace

Driver::Driver(const Scenario& scenario, QSize size, const Visit& visit)
    : profile_(profileIn(visit.profileFolder.isEmpty() ? ownFolder_.path() : visit.profileFolder)),
      window_(installFeatures, scenario) {
    installHome(window_, profile_, visit.launch);
    dialogWatch_.callOnTimeout([this] { answerDialogs(); });
    dialogWatch_.start(5);
    if (size.isValid()) {
        window_.setWindowState(Qt::WindowNoState);
        window_.resize(size);
    }
    window_.show();
    window_.activateWindow();
    // A question may have the focus by then.
    require(QTest::qWaitFor([this] { return window_.isActiveWindow() || QApplication::activeModalWidget() != nullptr; },
                            patienceMs),
            "the window did not open");
    settle();
}

Driver::Driver(const QString& source, QSize size, const Visit& visit)
    : Driver(openSource(source).scenario, size, visit) {}

void Driver::settle() {
    const auto isAtRest = [this] {
        const QWidget* dialog = QApplication::activeModalWidget();
        const bool awaitsAnswer = dialog != nullptr && !answers_.empty() && !dialog->property("answered").toBool();
        return !awaitsAnswer && !document().isBusy() && !document().isAddingDraws() && !map().isFlying() &&
               !workspace().isSceneBehind() &&
               std::ranges::none_of(window_.findChildren<BackgroundJob*>(), &BackgroundJob::isRunning) &&
               std::ranges::none_of(window_.findChildren<Panel*>(), &Panel::isRefreshing);
    };
    // Work that has just ended may start more.
    do {
        require(QTest::qWaitFor(isAtRest, patienceMs), "the window never came to rest");
        QTest::qWait(30);
    } while (!isAtRest());
}

Element Driver::element(const QString& name) {
    return resolveName(fabric(), name).front();
}

QPoint Driver::placeOf(const QString& name) {
    const Element named = element(name);
    const Projection projection = map().projection();
    if (const auto* link = std::get_if<LinkId>(&named))
        return projection.lineOf(*link).center().toPoint();
    const auto* node = std::get_if<NodeId>(&named);
    return (node != nullptr ? projection.rectOf(*node) : projection.rectOf(std::get<UnitId>(named))).center().toPoint();
}

void Driver::clickOnMap(const QString& name, Qt::KeyboardModifiers modifiers) {
    map().setFocus();
    QTest::mouseClick(&map(), Qt::LeftButton, modifiers, placeOf(name));
}

void Driver::drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    constexpr int steps = 4;
    QTest::mousePress(&widget, Qt::LeftButton, modifiers, from);
    for (int step = 1; step <= steps; ++step) {
        const QPoint point = from + (to - from) * step / steps;
        QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(&widget, &move);
        QApplication::processEvents();
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to);
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    if (QApplication::activeModalWidget() == nullptr && !window_.isActiveWindow()) {
        // With no window manager, nothing hands the focus back when a dialog closes.
        window_.activateWindow();
        require(QTest::qWaitForWindowActive(&window_, patienceMs), "the window did not get the focus back");
    }
    QTest::keyClick(static_cast<QWidget*>(nullptr), key, modifiers);
}

void Driver::type(const QString& text) {
    QTest::keyClicks(nullptr, text);
}

void Driver::choose(const QString& actionName) {
    auto* action = window_.findChild<QAction*>(actionName);
    require(action != nullptr && action->isEnabled(), "there is no enabled menu item " + actionName);
    action->trigger();
}

void Driver::clickButton(const QString& text, QWidget* within) {
    const QList<QAbstractButton*> buttons = (within != nullptr ? within : &window_)->findChildren<QAbstractButton*>();
    const auto found = std::ranges::find_if(buttons, [&](const QAbstractButton* button) {
        return button->isVisible() && button->isEnabled() && button->text().remove('&').startsWith(text);
    });
    require(found != buttons.end(), "there is no button " + text);
    QTest::mouseClick(*found, Qt::LeftButton, {}, {8, (*found)->height() / 2});
}

void Driver::clickTab(const QString& title) {
    for (QTabBar* bar : window_.findChildren<QTabBar*>()) {
        for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                settle();
                return;
            }
        }
    }
    for (PageList* pages : window_.findChildren<PageList*>()) {
        auto* list = pages->findChild<QListWidget*>();
        if (const QList<QListWidgetItem*> found = list->findItems(title, Qt::MatchExactly); !found.isEmpty()) {
            window_.showPage(list);
            settle();
            clickRow(*list, list->row(found.front()));
            settle();
            return;
        }
    }
    require(false, "there is no tab " + title);
}

void Driver::clickRow(QAbstractItemView& view, int row, int column) {
    const QModelIndex index = view.model()->index(row, column);
    require(index.isValid(), "there is no row " + QString::number(row));
    view.scrollTo(index);
    view.setFocus();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

void Driver::drop(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF middle = window_.rect().center();
#else
    const QPoint middle = window_.rect().center();
#endif
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window_, &enter);
    QDropEvent dropped(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window_, &dropped);
}

void Driver::whenDialogOpens(const std::function<void(QWidget& dialog)>& answer) {
    answers_.push_back(answer);
}

void Driver::answerDialogs() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog == nullptr || answers_.empty() || dialog->property("answered").toBool())
        return;
    dialog->setProperty("answered", true);
    // Posted, so that this timer goes on while an answer opens a further dialog.
    QMetaObject::invokeMethod(dialog, [answer = answers_.front(), dialog] { answer(*dialog); }, Qt::QueuedConnection);
    answers_.erase(answers_.begin());
}

void Driver::answerFileDialog(const QString& path) {
    whenDialogOpens([path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        require(name != nullptr, "the dialog is no file dialog: " + dialog.windowTitle());
        name->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

QString Driver::takeMessage() {
    settle();
    auto& box = find<QMessageBox>();
    QString text = box.text();
    box.close();
    return text;
}

void clickInMenu(QMenu& menu, QAction& action) {
    const QPoint place = menu.actionGeometry(&action).center();
    // Qt 6.8 closes a menu that is pressed before the pointer has moved about in it.
    for (int step = 8; step >= 0; --step) {
        const QPoint near = place + QPoint(step, 0);
        QMouseEvent move(QEvent::MouseMove, near, menu.mapToGlobal(near), Qt::NoButton, {}, {});
        QApplication::sendEvent(&menu, &move);
    }
    QTest::mouseClick(&menu, Qt::LeftButton, {}, place);
}

QString textOf(const QAbstractItemView& view) {
    QStringList lines;
    for (int row = 0; row < view.model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < view.model()->columnCount(); ++column)
            cells << view.model()->index(row, column).data().toString();
        lines << cells.join(" | ");
    }
    return lines.join('\n');
}

} // namespace closeup::test
