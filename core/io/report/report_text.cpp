
#include "core/io/report/report_writers.h"
#include "core/model/base/text.h"

#include <cwchar>

namespace closeup {
namespace {

/// A Chinese character takes two columns of a terminal.
qsizetype terminalWidth(const QString& text) {
    qsizetype width = 0;
    for (const uint letter : text.toUcs4()) {
        const int columns = wcwidth(static_cast<wchar_t>(letter));
        width += columns < 0 ? 1 : columns;
    }
    return width;
}

QString figuresText(const Report& report) {
    QList<QStringList> lines;
    for (const Figure& figure : report.figures) {
        if (!report.showsFigures || figure.title.isEmpty() || !figure.value)
            continue;
        const Figure* before = findFigure(report.baseline, figure.key);
        const QString remark = remarkOn(figure);
        QStringList remarks{before != nullptr ? changeOf(figure, *before).text : QString(),
                            remark.isEmpty() ? QString() : '(' + remark + ')'};
        remarks.removeAll(QString());
        lines << QStringList{figure.title, formatValue(figure), remarks.join(' ')};
    }
    return formatColumns(lines);
}

QString tableText(const Table& table, std::size_t maxRows) {
    constexpr qsizetype widestCell = 90;
    const std::size_t rowCount = table.isWhole ? table.rowCount : std::min(maxRows, table.rowCount);
    if (table.title.isEmpty() || rowCount == 0)
        return {};
    const std::vector<std::size_t> shown = table.shownColumns();
    QList<QStringList> lines(1);
    for (const std::size_t place : shown)
        lines.first() << table.columns[place].title;
    for (std::size_t row = 0; row < rowCount; ++row) {
        if (const RowGroup* group = table.groupStartingAt(row))
            lines << QStringList{group->title};
        const Row cells = table.row(row);
        QStringList& line = lines.emplace_back();
        for (const std::size_t place : shown) {
            const QString text = table.columns[place].textOf(cells[place]);
            line << (text.size() > widestCell && !table.isWhole ? text.first(widestCell) + u'…' : text);
        }
        if (!table.groups.empty())
            line.first().prepend("  ");
    }
    return titleOfFirst(table, rowCount) + '\n' + formatColumns(lines);
}

} // namespace

QString reportText(const Report& report, std::size_t maxRows) {
    QStringList blocks{report.title, figuresText(report), report.headline};
    for (const Paragraph& paragraph : report.paragraphs)
        blocks << paragraph.text;
    for (const Table& table : report.tables)
        blocks << tableText(table, maxRows);
    QStringList points;
    for (const Paragraph& point : report.points)
        points << point.text;
    blocks << points.join(u'\n');
    if (const QStringList caveats = caveatsOf(report); !caveats.isEmpty())
        blocks << Text::tr("Notes") + "\n  - " + caveats.join("\n  - ");
    blocks.removeAll(QString());
    return blocks.join("\n\n");
}

QString formatColumns(const QList<QStringList>& rows) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], terminalWidth(row[column]));
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line +=
                "  " + row[column] + QString(std::max<qsizetype>(0, widths[column] - terminalWidth(row[column])), u' ');
        while (line.endsWith(u' '))
            line.chop(1);
        lines << line;
    }
    return lines.join('\n');
}

} // namespace closeup
