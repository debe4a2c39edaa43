#pragma once

#include <QColor>
#include <QFont>

#include <vector>

namespace closeup {

/// The colours of the window and of exported pictures.
struct Theme {
    bool isDark = true;
    QColor canvas;    ///< Behind the map.
    QColor panel;     ///< Behind bars and side panels.
    QColor card;      ///< Buttons, fields, tiles and switches.
    QColor container; ///< Pods and blocks on the map.
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor accentFill;
    QColor failure;
    QColor failureFill;
    QColor warning;
    QColor good;

    static const Theme& dark();
    static const Theme& light();
};

/// Gives every widget of the application a theme's font, palette and style sheet.
void applyTheme(const Theme& theme);

QFont uiFont(int pixelSize, QFont::Weight weight = QFont::Normal);
QColor withAlpha(QColor color, double alpha);
/// `share` of `to`, and the rest of `from`.
QColor blend(const QColor& from, const QColor& to, double share);
/// The colour at a fraction, from 0 to 1, of the way along evenly spaced colours.
QColor alongRamp(const std::vector<QColor>& ramp, double fraction);
/// A colour for a rail, a plane or any other category, from a palette that suits colour-blind eyes.
QColor categoryColor(int index);

} // namespace closeup
