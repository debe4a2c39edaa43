#pragma once

#include <QStringList>

#include <vector>

/// The files that this process has read, which writeFile will not replace unasked. Any thread may call these.
namespace closeup {

struct InputFile {
    /// As the user spelt it.
    QString name{};
    /// Whether it was text, and its encoding was named rather than detected.
    bool tookEncoding = false;
    /// Whether it was a workbook, and its sheet was named apart from its path.
    bool tookSheet = false;
    /// Of a workbook: the sheet that was read, whether the user chose it, and the rest with the sentences that list
    /// them.
    QString sheet{};
    bool isSheetChosen = false;
    QStringList otherSheets{};
    QStringList otherSheetNotes{};

    bool operator==(const InputFile&) const = default;
};

/// readTextFile calls this.
void noteInputFile(const InputFile& file);
std::vector<InputFile> inputFiles();

/// Whether a path leads to a file that was read, through whatever links.
bool isInputFile(const QString& path);
/// Lets the next write to this path replace an input.
void permitOverwrite(const QString& path);
/// Throws InputError if writing here would replace an input without permission.
void requireNoInput(const QString& path);
/// After a write, which uses up its permission.
void endOverwrite(const QString& path);

} // namespace closeup
