#pragma once

namespace closeup {

class Shell;

// Each of these puts one feature's menu items, pages and overlays into the window, from a file of its own.
void installEditing(Shell& shell);
void installMapWalk(Shell& shell);
void installKeyboard(Shell& shell);
void installViewing(Shell& shell);
void installFabricTools(Shell& shell);
void installOverview(Shell& shell);
void installTraffic(Shell& shell);
void installJobs(Shell& shell);
void installSettings(Shell& shell);
void installCongestion(Shell& shell);
void installTrace(Shell& shell);
void installLinkTable(Shell& shell);
void installStudies(Shell& shell);
void installChecks(Shell& shell);
void installExports(Shell& shell);
void installReport(Shell& shell);
void installPresenting(Shell& shell);
void installHelp(Shell& shell);

/// In the order of their tabs and menu items.
inline void installFeatures(Shell& shell) {
    installEditing(shell);
    installMapWalk(shell);
    installKeyboard(shell);
    installViewing(shell);
    installFabricTools(shell);
    installOverview(shell);
    installTraffic(shell);
    installJobs(shell);
    installSettings(shell);
    installLinkTable(shell);
    installCongestion(shell);
    installTrace(shell);
    installStudies(shell);
    installChecks(shell);
    installExports(shell);
    installReport(shell);
    installPresenting(shell);
    installHelp(shell);
}

} // namespace closeup
