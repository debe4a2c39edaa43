#include "app/console.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <unistd.h>

#include <cstdio>
#include <cwchar>

namespace closeup {
namespace {

constexpr auto eraseLine = "\r\033[K";

/// A name from a user's file must not steer the terminal.
bool writeLine(QString text, std::FILE* stream) {
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control && letter != u'\n' && letter != u'\t')
            letter = QChar::ReplacementCharacter;
    }
    return std::fputs((text + '\n').toUtf8().constData(), stream) >= 0 && std::fflush(stream) == 0;
}

/// A Chinese character takes two columns of a terminal.
qsizetype terminalWidth(const QString& text) {
    qsizetype width = 0;
    for (const uint letter : text.toUcs4()) {
        const int columns = wcwidth(static_cast<wchar_t>(letter));
        width += columns < 0 ? 1 : columns;
    }
    return width;
}

} // namespace

void printOut(const QString& text) {
    if (!writeLine(text, stdout))
        throw InputError(Text::tr("standard output cannot be written: %1").arg(qt_error_string()));
}

void printErr(const QString& text) {
    writeLine(text, stderr);
}

void printWarnings(const QStringList& warnings) {
    for (const QString& warning : warnings)
        printErr(Text::tr("closeup: warning: %1").arg(warning));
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

ProgressLine::ProgressLine(QString activity) : activity_(std::move(activity)) {
    sinceShown_.start();
}

ProgressLine::~ProgressLine() {
    if (isShown_)
        std::fputs(eraseLine, stderr);
}

void ProgressLine::report(double fraction) {
    constexpr int intervalMs = 250;
    const std::scoped_lock lock(mutex_);
    if (sinceShown_.elapsed() < intervalMs || isatty(STDERR_FILENO) == 0)
        return;
    sinceShown_.restart();
    isShown_ = true;
    std::fputs((eraseLine + activity_ + ' ' + formatPercent(fraction, 0)).toUtf8().constData(), stderr);
}

} // namespace closeup
