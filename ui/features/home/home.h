#pragma once

// The features that last from one run to the next: welcome page, recent files, recovery, layout, theme and language.

#include "ui/kit/theme/system_theme.h"

#include <QSettings>

namespace closeup {

class MainWindow;
struct Theme;

/// Everything of the user's and their desktop's that a window reads or writes unasked. Tests pass in one of their own.
struct UserProfile {
    QSettings settings;
    QString recoveryFolder;
    SystemTheme systemTheme;
};

/// The one that the user chose, or else the system's.
const Theme& themeOf(const UserProfile& profile);

/// The welcome page greets only those who named nothing to open.
enum class Launch { Bare, WithSource };

/// Call it before showing the window. The profile must outlive the window.
void installHome(MainWindow& window, UserProfile& profile, Launch launch);

} // namespace closeup
