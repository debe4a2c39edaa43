#include "ui/kit/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

#include <algorithm>
#include <array>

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

const Theme& Theme::dark() {
    static const Theme theme{.isDark = true,
                             .canvas = 0x10151c,
                             .panel = 0x171c25,
                             .card = 0x1f2631,
                             .container = 0x151b24,
                             .border = 0x303a49,
                             .text = 0xe6ebf2,
                             .mutedText = 0x97a3b4,
                             .accent = 0x56b4e9,
                             .accentFill = 0x21506c,
                             .failure = 0xff5470,
                             .failureFill = 0x5a2433,
                             .warning = 0xffc857,
                             .good = 0x4fd1a5};
    return theme;
}

const Theme& Theme::light() {
    static const Theme theme{.isDark = false,
                             .canvas = 0xffffff,
                             .panel = 0xf1f4f8,
                             .card = 0xffffff,
                             .container = 0xf6f8fb,
                             .border = 0xc9d2de,
                             .text = 0x18202c,
                             .mutedText = 0x566274,
                             .accent = 0x0b6fb0,
                             .accentFill = 0xcfe6f7,
                             .failure = 0xd11a45,
                             .failureFill = 0xf9ccd6,
                             .warning = 0x9a6200,
                             .good = 0x0b7d59};
    return theme;
}

QFont uiFont(int pixelSize, QFont::Weight weight) {
    QFont font(QStringList{"Inter", "DejaVu Sans"});
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    // Shaping would redraw the "x" of a name such as "8x16" as a multiplication sign.
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int first, int second) { return qRound(first + (second - first) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor alongRamp(const std::vector<QColor>& ramp, double fraction) {
    const double position = fraction * static_cast<double>(ramp.size() - 1);
    const std::size_t index = std::min(static_cast<std::size_t>(position), ramp.size() - 2);
    return blend(ramp[index], ramp[index + 1], position - static_cast<double>(index));
}

QColor categoryColor(int index) {
    // Okabe and Ito's palette, with grey in place of black, and a yellow that also shows on white.
    constexpr std::array<QRgb, 8> palette{0xe69f00, 0x56b4e9, 0x009e73, 0xdcc928,
                                          0x3d84d1, 0xd55e00, 0xcc79a7, 0xa8b0bd};
    return palette[static_cast<std::size_t>(index) % palette.size()];
}

void applyTheme(const Theme& theme) {
    QFile file(":/themes/closeup.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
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
