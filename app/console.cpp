#include "app/console.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <cstdio>

namespace closeup {
namespace {

constexpr int standardErrorDescriptor = 2;
constexpr auto eraseLine = "\r\033[K";

/// A name from a user's file must not steer the terminal.
bool writeLine(QString text, std::FILE* stream) {
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control && letter != u'\n' && letter != u'\t')
            letter = QChar::ReplacementCharacter;
    }
    return std::fputs((text + '\n').toUtf8().constData(), stream) >= 0 && std::fflush(stream) == 0;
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

ProgressLine::ProgressLine(QString activity) : activity_(std::move(activity)) {
    sinceShown_.start();
}

ProgressLine::~ProgressLine() {
    erase();
}

void ProgressLine::erase() {
    if (std::exchange(isShown_, false))
        std::fputs(eraseLine, stderr);
}

void ProgressLine::report(double fraction) {
    constexpr int intervalMs = 250;
    const std::scoped_lock lock(mutex_);
    if (sinceShown_.elapsed() < intervalMs || isatty(standardErrorDescriptor) == 0)
        return;
    sinceShown_.restart();
    isShown_ = true;
    std::fputs((eraseLine + activity_ + ' ' + formatPercent(fraction, 0)).toUtf8().constData(), stderr);
}

} // namespace closeup
