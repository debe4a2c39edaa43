#include "ui/map/paint/text_wrap.h"

#include "ui/theme/theme.h"

#include <QFontMetricsF>
#include <QTextLayout>

namespace closeup {

QStringList wrappedLines(const QString& text, double width, int pixelSize, qsizetype mostLines) {
    QTextLayout layout(text.trimmed().replace(u'\n', QChar::LineSeparator), uiFont(pixelSize));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        if (lines.size() == mostLines) {
            lines.last() = QFontMetricsF(layout.font()).elidedText(lines.last() + u'…', Qt::ElideRight, width);
            break;
        }
        line.setLineWidth(width);
        lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

} // namespace closeup
