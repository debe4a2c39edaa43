#pragma once

namespace closeup {

class Panes;
class Shell;

/// The part of the View menu that shows, hides and visits panes and pages. Call it once every page has been added.
void installPaneActions(Shell& shell, Panes& panes);

} // namespace closeup
