#pragma once

namespace closeup {

class Shell;

/// Adds the edits of cables and switches to the Fabric menu, and to the map's context menu.
void installCablingEdits(Shell& shell);

} // namespace closeup
