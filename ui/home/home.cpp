#include "ui/home/home.h"

#include "ui/home/home_parts.h"
#include "ui/home/recent_files.h"
#include "ui/window/main_window.h"

namespace closeup {

void installHome(MainWindow& window, UserProfile& profile, Launch launch) {
    installLayoutMemory(window, window.panes(), profile.settings);
    installAppearance(window, profile);
    auto* recent = new RecentFiles(window, profile.settings);
    installRecovery(window, profile.recoveryFolder);
    installWelcome(window, window.panes(), *recent, profile.settings, launch);
}

} // namespace closeup
