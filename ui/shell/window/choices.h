#pragma once

#include <QString>

#include <functional>

class QAction;
class QMenu;

namespace closeup {

class Document;
class Shell;
struct Scenario;

/// A chooser of the top bar that is also in the Analyse menu, where the keyboard and the search field reach it.
QMenu& addMirroredChooser(Shell& shell, const QString& title, const std::function<QString()>& text);
/// Ticks an item, or not, each time that the menu opens.
void tickWhen(QMenu& menu, QAction& item, const std::function<bool()>& isChosen);
/// An item that is ticked whenever making its change would change nothing.
void addChoice(Document& document, QMenu& menu, const QString& name, const QString& text,
               const std::function<void(Scenario&)>& change);

} // namespace closeup
