#pragma once

#include "app/command.h"
#include "core/io/fabric/import_options.h"
#include "core/io/text/text_file.h"

namespace closeup {

struct Scenario;

/// --encoding and --sheet.
Parameters readingOptions();
/// Calls `read` with --sheet. Where it is meant for another workbook, one that lacks that sheet is read without it.
void readMaybeWithoutSheet(const Arguments& arguments, const std::function<void(const QString& sheet)>& read);
/// Reads a file as those two options say.
TextFile readInput(const QString& path, const Arguments& arguments);

/// --column, --exclude, --down and the rest that say how users' own files are read.
Parameters fileOptions();

ImportOptions importOptionsFrom(const Arguments& arguments);
void applyDownLists(const Arguments& arguments, Scenario& scenario);
void applyPartsFile(const QString& path, const Arguments& arguments, Scenario& scenario);

} // namespace closeup
