#pragma once

#include "core/analysis/studies/sweep_cases.h"
#include "core/io/text/text_file.h"

namespace closeup {

/// Reads a table with the columns `group` and `member`: a row for each member, written as for --fail.
/// Throws InputError with file, line and cause. What is not used goes to the account.
RiskGroups readRiskGroups(const TextFile& file, const Fabric& fabric, FileAccount* account = nullptr);
QByteArray riskGroupsCsv(const RiskGroups& groups, const Fabric& fabric);

} // namespace closeup
