#pragma once

#include "ui/features/home/home.h"
#include "ui/shell/window/main_window.h"

#include <QAction>
#include <QMenu>
#include <QTemporaryDir>
#include <QTimer>

class QAbstractButton;
class QAbstractItemView;

namespace closeup::test {

/// How a window starts: by default as a new user's, whose settings vanish with it.
struct Visit {
    /// Where the settings and recovery copies are, for windows that should share them.
    QString profileFolder{};
    Launch launch = Launch::WithSource;
};

/// A real window, worked by mouse and keyboard. Whatever cannot be found or waited for throws, which fails the test.
class Driver {
public:
    /// With no valid size, the window takes the one that it remembers.
    explicit Driver(const Scenario& scenario, QSize size = {1600, 900}, const Visit& visit = {});
    /// A preset, an example or a file.
    explicit Driver(const QString& source, QSize size = {1600, 900}, const Visit& visit = {});

    MainWindow& window() { return window_; }
    UserProfile& profile() { return profile_; }
    Workspace& workspace() { return window_.workspace(); }
    Document& document() { return workspace().document(); }
    const Scenario& scenario() { return document().scenario(); }
    const Fabric& fabric() { return document().fabric(); }
    MapView& map() { return window_.map(); }

    /// Waits until nothing is being solved, read or written, the camera rests, and the panels have caught up.
    void settle();

    Element element(const QString& name);
    /// Where a node, a container or a link is on the map.
    QPoint placeOf(const QString& name);
    void clickOnMap(const QString& name, Qt::KeyboardModifiers modifiers = {});
    void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    /// To whichever widget has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Chooses a menu item by its object name.
    void choose(const QString& actionName);
    /// Clicks the visible button whose text starts so.
    void clickButton(const QString& text, QWidget* within = nullptr);
    /// Clicks a tab of the side panel or the drawer, or a page in the list of one.
    void clickTab(const QString& title);
    void clickRow(QAbstractItemView& view, int row, int column = 0);
    void drop(const QString& path);

    /// Has `answer` work the next modal dialog that opens. Call it before whatever opens the dialog.
    void whenDialogOpens(const std::function<void(QWidget& dialog)>& answer);
    /// Types a path into the next file dialog.
    void answerFileDialog(const QString& path);
    /// The text of the message box that is open, which is then closed.
    QString takeMessage();

    /// The first visible widget of a class, with this object name or accessible name if one is given.
    template <class Widget>
    Widget& find(const QString& name = {}) {
        for (Widget* widget : window_.findChildren<Widget*>()) {
            if (widget->isVisible() &&
                (name.isEmpty() || widget->objectName() == name || widget->accessibleName() == name))
                return *widget;
        }
        throw std::runtime_error("no visible widget is named " + name.toStdString());
    }

private:
    void answerDialogs();

    QTemporaryDir ownFolder_;
    UserProfile profile_;
    MainWindow window_;
    std::vector<std::function<void(QWidget&)>> answers_;
    QTimer dialogWatch_;
};

void clickInMenu(QMenu& menu, QAction& action);

/// All the cells of a list or a table, a line for each row.
QString textOf(const QAbstractItemView& view);

} // namespace closeup::test
