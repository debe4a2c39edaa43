#pragma once

#include "core/io/text/output_file.h"
#include "core/io/text/text_file.h"
#include "core/studies/study_report.h"
#include "core/studies/sweep_cases.h"

namespace closeup {

/// Every column of a table. The slowdown of a stopped job is written "inf".
QByteArray studyCsv(const StudyTable& table);

/// A CSV file for each table and summary.csv, in a folder, for writeFiles.
std::vector<OutputFile> studyFiles(const QString& folder, const StudyReport& report);

/// Reads a table with the columns `group` and `member`: a row for each member, written as for --fail.
/// Throws InputError with file, line and cause.
RiskGroups readRiskGroups(const TextFile& file, const Fabric& fabric);
QByteArray riskGroupsCsv(const RiskGroups& groups, const Fabric& fabric);

/// Adds to the group of this name, or starts one.
void addToRiskGroup(RiskGroups& groups, const QString& name, const Elements& members);

} // namespace closeup
