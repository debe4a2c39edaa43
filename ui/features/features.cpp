#include "ui/features/features.h"

namespace closeup {

// Each is defined in its feature's folder.
void installFabricTools(Shell& shell);
void installDownLists(Shell& shell);
void installOverview(Shell& shell);
void installTraffic(Shell& shell);
void installJobs(Shell& shell);
void installRouting(Shell& shell);
void installLinkTable(Shell& shell);
void installCongestion(Shell& shell);
void installTrace(Shell& shell);
void installStudies(Shell& shell);
void installChecks(Shell& shell);
void installEvidence(Shell& shell);
void installExports(Shell& shell);
void installReport(Shell& shell);
void installPresenting(Shell& shell);

void installFeatures(Shell& shell) {
    // In the order of their tabs and menu items.
    installFabricTools(shell);
    installDownLists(shell);
    installOverview(shell);
    installTraffic(shell);
    installJobs(shell);
    installRouting(shell);
    installLinkTable(shell);
    installCongestion(shell);
    installTrace(shell);
    installStudies(shell);
    installChecks(shell);
    installEvidence(shell);
    installExports(shell);
    installReport(shell);
    installPresenting(shell);
}

} // namespace closeup
