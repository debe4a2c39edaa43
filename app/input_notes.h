#pragma once

#include "core/analysis/report/arguments.h"
#include "core/analysis/report/report.h"
#include "core/io/text/file_account.h"

/// What a command did not use of its files and options. Each note is printed once on standard error, and kept for the
/// JSON.
namespace closeup {

void tellAccount(const FileAccount& account);
void tellIdleOption(const QString& option, const QString& reason);

/// For an option that only some files take: one did.
void noteTaken(const QString& key);
/// Tells of those that no file took, and of the sheets that none read, once all files are read.
void tellUntakenOptions(const Arguments& arguments);

/// The keys under "input".
std::vector<Fact> inputFacts();

/// What to add to an error in a workbook's sheet that the user did not choose; otherwise empty.
QString otherSheetsHint(const InputError& error);

} // namespace closeup
