#pragma once

#include "app/command.h"
#include "core/analysis/report/analysis.h"
#include "core/io/text/output_file.h"

namespace closeup {

/// --json and --require.
Parameters reportOptions();
/// --top.
Parameter topOption();

/// Writes the files, all or none; prints the report, as JSON if asked; checks each --require, unless the report is
/// incomplete. Returns the exit status.
int deliver(const Arguments& arguments, Report report, const std::vector<OutputFile>& files = {});

/// Runs an analysis with its progress on the terminal. Ctrl-C or SIGTERM stops it: it then gives what it has, or throws
/// Cancelled.
Report runInTerminal(const Arguments& arguments, const std::function<Report(const RunControl&)>& run);
/// Throws InputError at once, since a mistyped folder should not cost an hour's run.
void checkWritable(const QString& folder);
/// The same for an --out that is a file which has been read. Writing checks again, for every file.
void checkOutSparesInputs(const Arguments& arguments);

} // namespace closeup
