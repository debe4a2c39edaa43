#pragma once

#include "core/scenario/figure.h"
#include "core/scenario/result.h"

#include <QStringList>

namespace closeup {

/// Every figure of a result, always the same keys in the same order. One of a stage that is pending or was not run
/// has no value, and a note that says so.
Summary summarize(const Result& result);

/// The first few of them, which do not depend on the traffic.
Summary structureFigures(const Result& result);

/// The keys of the figures that deserve a tile, in order.
QStringList headlineKeys(const Result& result);

} // namespace closeup
