#pragma once

namespace closeup {

class Shell;

/// Puts every feature's menu items, pages and overlays into a window.
void installFeatures(Shell& shell);

} // namespace closeup
