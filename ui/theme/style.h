#pragma once

namespace closeup {

struct Theme;

/// Gives every widget of the application a theme's font, palette and style sheet.
void applyTheme(const Theme& theme);

} // namespace closeup
