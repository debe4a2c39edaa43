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
class QScrollArea;
class QTimer;
class QWidget;

namespace closeup {

class BackgroundJob;

/// A label of plain text. The roles are "heading", "title", "muted", "warning" and "alarm"; see the style sheet.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
/// The same, wrapping to whatever width it is given.
QLabel* makeParagraph(const QString& text = {}, const char* role = "");
/// Changes the role of a label or a button; "primary" is a button's.
void setRole(QWidget& widget, const char* role);
/// An InputError from `action` is shown in a message box, here and in addAction.
QPushButton* makeButton(const QString& text, const std::function<void()>& action, const char* role = "");
/// See setKey.
QAction* addAction(QMenu& menu, const char* key, const QString& text, const QKeySequence& shortcut,
                   const std::function<void()>& action);

/// Gives an action the English word by which the command palette finds it in any language. Tests find it so too.
void setKey(QAction& action, const char* key);
QString keyOf(const QAction& action);

/// Parts the names in the path of a menu item.
inline constexpr auto menuPathSeparator = " › ";
/// Every item of a window's menu bar, with its path: "View › Overlay › Link load".
std::vector<std::pair<QString, QAction*>> commandsOf(const QWidget& window);

/// Layouts with no margins and the usual spacing. A null widget is a stretch.
QBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);
QBoxLayout* makeColumn(QWidget* owner = nullptr, int margin = 0);
void addWidgets(QLayout& layout, std::initializer_list<QWidget*> widgets);
/// `content` fills it, and scrolls if it needs more room. `name` is for screen readers.
QScrollArea* makeScroller(QWidget* content, const QString& name = {});
/// Removes a layout's widgets. One of them may be the sender of the signal at hand.
void clearLayout(QLayout& layout);

/// Makes a timer call `action` once, this long after it is started.
void setUpDelay(QTimer& timer, int milliseconds, const std::function<void()>& action);

/// For a tool tip, which would otherwise guess that "<b>x" is HTML.
QString plainToolTip(const QString& text);
/// For a menu, a tab or a button, where "&" would mark a shortcut.
QString plainMenuText(QString text);

void showProblem(QWidget* parent, const QString& message);
/// Runs `action`, and shows the message of anything that it throws. Returns whether it went well.
bool runOrExplain(QWidget* parent, const std::function<void()>& action);
/// Shows the message of each failure of the job.
void explainFailures(const BackgroundJob& job, QWidget& parent);
/// Runs work that cannot be given up on another thread, and returns when it is done, passing on what it throws. If that
/// takes more than a moment, the window goes on painting behind a modal notice, and other jobs' results arrive.
void runBehindNotice(QWidget& window, const QString& notice, const std::function<void()>& work);
/// Asks where to save, adding the ending of the chosen filter if the name has none. Empty if the user declines.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters);

} // namespace closeup
