#pragma once

// Small widgets and helpers that keep the window alike everywhere, and keep a user's text from being read as markup.

#include <QKeySequence>
#include <QString>

#include <functional>
#include <vector>

class QAction;
class QBoxLayout;
class QLabel;
class QLayout;
class QMenu;
class QPushButton;
class QWidget;

namespace closeup {

/// A label of plain text. The roles are "heading", "title", "muted", "warning" and "alarm"; see the style sheet.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
/// The same, wrapping to whatever width it is given.
QLabel* makeParagraph(const QString& text = {}, const char* role = "");
/// Changes the role of a label or a button; "primary" is a button's.
void setRole(QWidget& widget, const char* role);
/// An InputError from `action` is shown in a message box, here and in addAction.
QPushButton* makeButton(const QString& text, const std::function<void()>& action, const char* role = "");
/// `name` is the action's object name, by which tests find it.
QAction* addAction(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut,
                   const std::function<void()>& action);

/// Every item of a window's menu bar, with its path: "View › Overlay › Link load".
std::vector<std::pair<QString, QAction*>> commandsOf(const QWidget& window);

/// Layouts with no margins and the usual spacing. A null widget is a stretch.
QBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);
QBoxLayout* makeColumn(QWidget* owner = nullptr, int margin = 0);
/// Removes a layout's widgets. One of them may be the sender of the signal at hand.
void clearLayout(QLayout& layout);

/// For a tool tip, which would otherwise guess that "<b>x" is HTML.
QString plainToolTip(const QString& text);
/// For a menu, a tab or a button, where "&" would mark a shortcut.
QString plainMenuText(QString text);

void showProblem(QWidget* parent, const QString& message);
/// Runs `action`, and shows the message of anything that it throws. Returns whether it went well.
bool runOrExplain(QWidget* parent, const std::function<void()>& action);
/// Asks where to save, adding the ending of the chosen filter if the name has none. Empty if the user declines.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters);

} // namespace closeup
