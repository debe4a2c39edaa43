#pragma once

// What makes every control of a window and of its dialogs usable by keyboard and by screen reader, with no code in
// each feature.

#include <vector>

class QWidget;

namespace closeup {

/// Names each control that has no accessible name after its label, as it is shown, and rings whichever control the
/// keyboard moves the focus to.
void installAccessibilityAids(QWidget& window);

/// The controls in an area that Tab can reach now, in the order in which they are laid out. Qt's own order is that in
/// which they were made, which scatters the pages of a window that features fill in turn.
std::vector<QWidget*> tabStops(QWidget& area);

/// Moves the focus to a window's next tab stop, or to the one before. Returns whether there is any.
bool focusNeighbour(QWidget& window, bool goesForward);

} // namespace closeup
