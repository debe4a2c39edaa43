#pragma once

#include "core/studies/compare/comparison.h"

namespace closeup {

/// Compares, and shows the progress.
Comparison compareWithProgress(std::vector<Contender> contenders, CompareOptions options);

/// A table with a column for each scenario, and each change against the first.
QString formatComparison(const Comparison& comparison);

} // namespace closeup
