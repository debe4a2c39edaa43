#include "ui/kit/theme/system_theme.h"

#include <QPalette>

#include <utility>

namespace closeup {

void SystemTheme::setDark(bool isDark) {
    if (std::exchange(isDark_, isDark) != isDark)
        Q_EMIT changed();
}

bool looksDark(const QPalette& platformPalette, const QString& desktopName) {
    return desktopName.isEmpty() || platformPalette.color(QPalette::Window).lightness() <
                                        platformPalette.color(QPalette::WindowText).lightness();
}

} // namespace closeup
