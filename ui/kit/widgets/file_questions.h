#pragma once

#include "core/io/text/text_file.h"

#include <optional>

class QWidget;

namespace closeup {

/// Asks which sheet to read, if the file is a workbook with several. Nothing if the user declines.
std::optional<TextFile> withChosenSheet(QWidget& parent, const TextFile& file);
/// Reads a file that the user chose, as withChosenSheet does. Nothing for an empty path. Throws InputError.
std::optional<TextFile> readChosenFile(QWidget& parent, const QString& path);

/// Shows what was odd in a file and what was not used of it, if anything.
void showAccount(QWidget& parent, const FileAccount& account);

/// Asks before any of these replaces a file that was read, and permits it if the user agrees.
bool mayOverwriteInputs(QWidget* parent, const QStringList& paths);

} // namespace closeup
