#include "ui/kit/picture/text_wrap.h"

#include "ui/kit/theme/theme.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextLayout>

namespace closeup {

namespace {

constexpr QChar wordJoiner = u'\u2060';

/// A line would otherwise break inside "400 Gb/s", at the space or after the slash.
QString withUnitsJoined(QString text) {
    static const QRegularExpression numberAndUnit(R"((\d) (%|[kMGT]b/s|[kMGT]B\b|[mµ]?s\b))");
    return text.replace(numberAndUnit, "\\1\u00A0\\2").replace("b/s", QString("b/") + wordJoiner + 's');
}

} // namespace

QStringList wrappedLines(const QString& text, double width, int pixelSize, qsizetype maxLines) {
    QTextLayout layout(withUnitsJoined(text.trimmed()).replace(u'\n', QChar::LineSeparator), uiFont(pixelSize));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        if (lines.size() == maxLines) {
            lines.last() = QFontMetricsF(layout.font()).elidedText(lines.last() + u'…', Qt::ElideRight, width);
            break;
        }
        line.setLineWidth(width);
        lines << layout.text()
                     .mid(line.textStart(), line.textLength())
                     .remove(wordJoiner)
                     .replace(QChar::Nbsp, u' ')
                     .trimmed();
    }
    layout.endLayout();
    return lines;
}

} // namespace closeup
