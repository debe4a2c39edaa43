#pragma once

#include "ui/home/home.h"

namespace closeup {

class Panes;
class RecentFiles;
class Shell;

void installAppearance(Shell& shell, UserProfile& profile);
void installLayoutMemory(Shell& shell, Panes& panes, QSettings& settings);
void installRecovery(Shell& shell, const QString& folder);
void installWelcome(Shell& shell, Panes& panes, RecentFiles& recent, QSettings& settings, Launch launch);

} // namespace closeup
