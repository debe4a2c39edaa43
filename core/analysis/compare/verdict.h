#pragma once

#include "core/analysis/compare/comparison.h"

namespace closeup {

/// As changeOf, but stricter: a comparison has dozens of figures, and some would pass the usual test by luck.
FigureChange changeAmongMany(const Figure& figure, const Figure& first);

/// The column with the lowest value of a figure of the overview; none if another is as low, within noise.
std::optional<std::size_t> lowestColumn(const Comparison& comparison, const QString& key);

/// The keys of the jobs' step times, in the order in which they first appear.
QStringList stepKeysOf(const Comparison& comparison);

/// Sentences on where each of the first few jobs is quickest, and on which costs least.
QString comparisonVerdict(const Comparison& comparison);

} // namespace closeup
