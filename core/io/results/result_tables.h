#pragma once

#include "core/io/text/output_file.h"
#include "core/scenario/figure.h"
#include "core/scenario/result.h"

#include <QStringList>

namespace closeup {

/// A row for each direction of each cable. Its id is the ArcId.
QByteArray linksCsv(const Result& result);
/// A row for each flow and queue pair, in input order; then one for each ToR pair of aggregated traffic.
QByteArray flowsCsv(const Result& result);
QByteArray switchesCsv(const Result& result);
/// A row for each figure, beside its value in `baseline`; then one for each caveat.
QByteArray summaryCsv(const Summary& summary, const Summary& baseline = {}, const QStringList& caveats = {});

/// links.csv, flows.csv, switches.csv, summary.csv and jobs.csv in a folder, for writeFiles. `healthy` may be null.
std::vector<OutputFile> resultFiles(const QString& folder, const Result& result, const Result* healthy);

} // namespace closeup
