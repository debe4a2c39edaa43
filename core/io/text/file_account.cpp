#include "core/io/text/file_account.h"

#include "core/io/text/text_file.h"
#include "core/model/base/text.h"

#include <algorithm>

namespace closeup {
namespace {

constexpr qsizetype skippedLinesNamed = 4;

FileAccount::Skipped* findSkipped(FileAccount& account, const Location& where, const QString& reason) {
    const auto found = std::ranges::find_if(account.skipped, [&](const FileAccount::Skipped& each) {
        return each.reason == reason && each.first.file == where.file;
    });
    return found == account.skipped.end() ? nullptr : &*found;
}

QString describeSkipped(const FileAccount::Skipped& kind) {
    QStringList details;
    if (!kind.firstText.isEmpty())
        details << kind.firstText;
    if (kind.lines.size() > 1)
        details << Text::tr("lines %1").arg(kind.lines.join(", ") + (kind.count > kind.lines.size() ? "…" : ""));
    const QString count = formatNumber(static_cast<double>(kind.count));
    return locatedMessage(kind.first, details.isEmpty()
                                          ? Text::tr("%1: %2").arg(kind.reason, count)
                                          : Text::tr("%1: %2 (%3)").arg(kind.reason, count, details.join("; ")));
}

} // namespace

void FileAccount::skip(const Location& where, const QString& reason, QStringView text) {
    Skipped* kind = findSkipped(*this, where, reason);
    if (!kind)
        kind = &skipped.emplace_back(Skipped{reason, where, text.isEmpty() ? QString() : quoted(text)});
    ++kind->count;
    if (where.line > 0 && kind->lines.size() < skippedLinesNamed)
        kind->lines << QString::number(where.line);
}

void FileAccount::skipNamed(const Location& where, const QString& kind, const QStringList& names) {
    constexpr int maxNamed = 24;
    if (!names.isEmpty())
        leftOut << locatedMessage(where, Text::tr("%1: %2").arg(kind, quotedList(names, maxNamed)));
}

void FileAccount::warn(const Location& where, const QString& cause) {
    warnings << locatedMessage(where, cause);
}

void FileAccount::add(const FileAccount& other) {
    leftOut << other.leftOut;
    warnings << other.warnings;
    for (const Skipped& theirs : other.skipped) {
        if (Skipped* ours = findSkipped(*this, theirs.first, theirs.reason)) {
            ours->count += theirs.count;
            ours->lines = (ours->lines + theirs.lines).mid(0, skippedLinesNamed);
        } else {
            skipped.push_back(theirs);
        }
    }
}

QStringList FileAccount::notUsed() const {
    QStringList sentences = leftOut;
    for (const Skipped& kind : skipped)
        sentences << describeSkipped(kind);
    return sentences;
}

QStringList FileAccount::notes() const {
    QStringList sentences = warnings;
    for (const QString& sentence : notUsed())
        sentences << Text::tr("not used: %1").arg(sentence);
    return sentences;
}

} // namespace closeup
