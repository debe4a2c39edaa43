#include "app/input_notes.h"

#include "app/console.h"
#include "core/io/text/input_files.h"
#include "core/io/text/text_file.h"
#include "core/model/base/text.h"

#include <QSet>

#include <span>

namespace closeup {
namespace {

struct InputNotes {
    QStringList notUsed;
    QStringList warnings;
    QStringList idleOptions;
    QSet<QString> told;
    QSet<QString> takenKeys;
};

InputNotes& inputNotes() {
    static InputNotes notes;
    return notes;
}

/// Adds those that have not been told, and returns them. A comparison reads a file once for each source.
QStringList keepNew(QStringList& kept, const QStringList& sentences) {
    QStringList fresh;
    for (const QString& sentence : sentences) {
        if (!inputNotes().told.contains(sentence))
            fresh << sentence;
        inputNotes().told << sentence;
    }
    kept << fresh;
    return fresh;
}

void tellNotUsed(const QStringList& sentences) {
    constexpr qsizetype maxPrinted = 12;
    const QStringList fresh = keepNew(inputNotes().notUsed, sentences);
    for (const QString& note : FileAccount{.leftOut = fresh.mid(0, maxPrinted)}.notes())
        printErr("closeup: " + note);
    if (fresh.size() > maxPrinted)
        printErr(Text::tr("closeup: not used: %1 more, which --json lists").arg(fresh.size() - maxPrinted));
}

void tellUnreadSheets(const std::vector<InputFile>& files) {
    FileAccount account;
    for (const InputFile& file : files) {
        QStringList unread = file.otherSheets;
        for (const InputFile& other : unread.isEmpty() ? std::span<const InputFile>() : std::span(files)) {
            if (other.name == file.name)
                unread.removeOne(other.sheet);
        }
        account.skipNamed({file.name}, Text::tr("Sheets"), unread);
    }
    tellNotUsed(account.notUsed());
}

} // namespace

void tellAccount(const FileAccount& account) {
    printWarnings(keepNew(inputNotes().warnings, account.warnings));
    QStringList notUsed = account.notUsed();
    // Another option may yet read one of a workbook's other sheets, so those are told last.
    for (const InputFile& file : inputFiles())
        notUsed.removeIf([&](const QString& sentence) { return file.otherSheetNotes.contains(sentence); });
    tellNotUsed(notUsed);
}

void tellIdleOption(const QString& option, const QString& reason) {
    printWarnings(keepNew(inputNotes().idleOptions, {Text::tr("%1 had no effect: %2").arg(option, reason)}));
}

void noteTaken(const QString& key) {
    inputNotes().takenKeys << key;
}

void tellUntakenOptions(const Arguments& arguments) {
    tellUnreadSheets(inputFiles());
    for (const InputFile& file : inputFiles()) {
        if (file.tookEncoding)
            noteTaken("encoding");
        if (file.tookSheet)
            noteTaken("sheet");
    }
    for (const auto& [key, reason] :
         {std::pair{"encoding", Text::tr("no text file was read, or only a scenario, which is always UTF-8")},
          {"sheet", Text::tr("no workbook was read whose sheet was left to choose")},
          {"matrix_unit", Text::tr("no traffic matrix was read with cells that lack a unit")},
          {"start_unit", Text::tr("no htsim file was read with start times above 0")}}) {
        if (arguments.has(key) && !inputNotes().takenKeys.contains(key))
            tellIdleOption(flagOf({key}), reason);
    }
}

std::vector<Fact> inputFacts() {
    const InputNotes& notes = inputNotes();
    return {{"input.not_used", notes.notUsed},
            {"input.warnings", notes.warnings},
            {"input.idle_options", notes.idleOptions}};
}

QString otherSheetsHint(const InputError& error) {
    for (const InputFile& file : inputFiles()) {
        if (!file.isSheetChosen && !file.otherSheets.isEmpty() && error.where().file.startsWith(file.name + '['))
            return '\n' + Text::tr("closeup: %1 also has the sheets %2; choose one with --sheet NAME")
                              .arg(file.name, quotedList(file.otherSheets, 24));
    }
    return {};
}

} // namespace closeup
