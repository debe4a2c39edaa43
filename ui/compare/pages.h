#pragma once

class QWidget;

namespace closeup {

class Shell;

// Two pages of the Studies place.
QWidget* makeScorecardPage(Shell& shell);
QWidget* makeComparePage(Shell& shell);

} // namespace closeup
