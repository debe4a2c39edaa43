#pragma once

#include "ui/features/home/home.h"

namespace closeup {

class Panes;
class RecentFiles;
class Shell;

void installRecovery(Shell& shell, const QString& folder);
void installWelcome(Shell& shell, Panes& panes, RecentFiles& recent, QSettings& settings, Launch launch);

} // namespace closeup
