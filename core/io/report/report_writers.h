#pragma once

#include "core/analysis/report/analysis.h"
#include "core/io/json/json.h"
#include "core/io/text/output_file.h"

#include <QByteArray>

namespace closeup {

/// For a terminal, with at most `maxRows` rows of any table that may be cut short. Charts are left out.
QString reportText(const Report& report, std::size_t maxRows);
/// Rows of cells as indented lines whose columns line up.
QString formatColumns(const QList<QStringList>& rows);

/// Figures and facts under their keys, then the tables, `notes` and `caveats`. A table with no key of its own gives
/// its first `maxRows` rows, under tables.NAME.
Json reportJson(const Report& report, std::size_t maxRows);

/// Every column that has a key, at full precision. The slowdown of a stopped job is written "inf".
QByteArray tableCsv(const Table& table);
/// A report's named tables, for writeFiles. `path` is a folder, or the file itself for one table.
std::vector<OutputFile> csvFiles(const QString& path, const Report& report,
                                 Analysis::Output output = Analysis::Output::TablesAndSummary);

/// One page that needs no other file, in markup that both browsers and Qt's rich text lay out. Every word is escaped.
/// Charts must have been drawn into pictures, which are `pictureWidth` wide.
QString reportHtml(const Report& report, const QString& styleSheet, int pictureWidth);

} // namespace closeup
