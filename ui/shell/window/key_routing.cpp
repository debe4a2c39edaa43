// Decides whether a key goes to the focused control or to a menu item with that shortcut.

#include "core/model/base/text.h"
#include "ui/kit/widgets/accessibility.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/window/menus.h"
#include "ui/shell/window/shell.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QTableView>

namespace closeup {
namespace {

bool isTyping(const QKeyEvent& event) {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
           !event.text().isEmpty() && event.text().front().isPrint();
}

/// Single letters and digits are shortcuts, but not where they would be typed into a control.
bool controlNeeds(const QWidget& control, const QKeyEvent& event) {
    if (control.inherits("QAbstractItemView") && event.key() >= Qt::Key_Left && event.key() <= Qt::Key_PageDown)
        return true;
    if (!isTyping(event))
        return false;
    if (const auto* table = qobject_cast<const QTableView*>(&control)) {
        const bool wouldEdit = table->editTriggers().testFlag(QAbstractItemView::AnyKeyPressed) &&
                               table->currentIndex().flags().testFlag(Qt::ItemIsEditable);
        return wouldEdit || event.text().front().isDigit();
    }
    return control.inherits("QComboBox");
}

/// On X11 a text field would keep Ctrl+E, Ctrl+K and others for itself, as Emacs does.
bool commandNeeds(const QWidget& window, const QKeyEvent& event) {
    if (!event.modifiers().testFlag(Qt::ControlModifier) || event.key() < Qt::Key_A || event.key() > Qt::Key_Z)
        return false;
    const QList<int> editingKeys{Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X, Qt::Key_Y, Qt::Key_Z};
    return !editingKeys.contains(event.key()) && std::ranges::any_of(commandsOf(window), [&](const auto& command) {
        return command.second->shortcuts().contains(QKeySequence(event.keyCombination()));
    });
}

class KeyRouter : public QObject {
public:
    explicit KeyRouter(QWidget& window) : QObject(&window), window_(window) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride || !watched->isWidgetType())
            return false;
        const QWidget& control = *static_cast<QWidget*>(watched);
        const QKeyEvent& key = *static_cast<QKeyEvent*>(event);
        if (control.window() != &window_)
            return false;
        const bool isForControl = controlNeeds(control, key);
        if (!isForControl && !commandNeeds(window_, key))
            return false;
        event->setAccepted(isForControl);
        return true;
    }

private:
    QWidget& window_;
};

/// For keyboards with no Menu key.
void openContextMenu(const QWidget& window) {
    if (QWidget* control = window.focusWidget()) {
        const QPoint middle = control->visibleRegion().boundingRect().center();
        QContextMenuEvent request(QContextMenuEvent::Keyboard, middle, control->mapToGlobal(middle));
        QApplication::sendEvent(control, &request);
    }
}

} // namespace

void installKeyboard(Shell& shell) {
    addAction(shell.menu(Menu::Edit), "contextMenuKey", Text::tr("Open the &context menu"), Qt::SHIFT | Qt::Key_F10,
              [&shell] { openContextMenu(shell.widget()); });
    new KeyRouter(shell.widget());
    installAccessibilityAids(shell.widget());
}

} // namespace closeup
