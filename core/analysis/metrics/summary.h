#pragma once

#include "core/analysis/report/figure.h"
#include "core/engine/evaluate/result.h"

#include <QStringList>

namespace closeup {

/// Every figure of a result, always the same keys in the same order. One of a stage that is pending or was not run
/// has no value, and a note that says so. Those that the hashes move have a spread over the result's draws.
Summary summarize(const Result& result);

/// Those of a result that another is measured against, which know whether it is that one's healthy twin.
Summary summarizeBaseline(const Result& baseline, const Result& result);

/// One of those summaries, followed by spread.draws and the spreadFigures, for scripts.
Summary withSpreadKeys(const Summary& figures);

/// The first few of them, which do not depend on the traffic.
Summary structureFigures(const Result& result);

/// The keys of the figures that deserve a tile, in order.
QStringList headlineKeys(const Result& result);

} // namespace closeup
