#include "ui/theme/style.h"

#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

namespace closeup {
namespace {

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.card, theme.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(theme.mutedText, theme.panel, 0.4));
    }
    palette.setColor(QPalette::Base, theme.canvas);
    palette.setColor(QPalette::AlternateBase, theme.container);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Highlight, theme.accentFill);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

} // namespace

void applyTheme(const Theme& theme) {
    QFile file(":/themes/closeup.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@canvas", theme.canvas},
        {"@panel", theme.panel},
        {"@card", theme.card},
        {"@border", theme.border},
        {"@text", theme.text},
        {"@muted", theme.mutedText},
        {"@fill", theme.accentFill},
        {"@accent", theme.accent},
        {"@failure", theme.failure},
        {"@good", theme.good},
        {"@warning", theme.warning},
        {"@hover", blend(theme.card, theme.text, 0.08)},
        {"@disabled", blend(theme.mutedText, theme.panel, 0.4)}};
    for (const auto& [token, color] : colors)
        sheet.replace(token, color.name());
    if (qApp->styleSheet() == sheet)
        return;
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    QApplication::setFont(uiFont(13));
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(sheet);
}

} // namespace closeup
