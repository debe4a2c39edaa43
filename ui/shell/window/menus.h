#pragma once

class QDialog;
class QWidget;

namespace closeup {

class Panes;
class SearchBox;
class Shell;

// The menu items that the shell has of its own.
void installEditing(Shell& shell, SearchBox& search);
void installKeyboard(Shell& shell);
void installViewing(Shell& shell);
/// Fills `switcher` with the buttons for the map, the schematic and a lens.
void installLenses(Shell& shell, QWidget& switcher);
void installEmptyOverlayButton(Shell& shell);
void installHelp(Shell& shell);
QDialog* openManual(QWidget& window);
/// The part of the View menu that shows, hides and visits panes and pages. Call it once every page has been added.
void installPaneActions(Shell& shell, Panes& panes);

} // namespace closeup
