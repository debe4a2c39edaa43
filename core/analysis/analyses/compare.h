#pragma once

#include "core/analysis/compare/comparison.h"
#include "core/analysis/report/analysis.h"

namespace closeup {

/// What the arguments of `compare` may carry as their attachment: the scenarios to set side by side, the first being
/// the one that changes are measured against. Without it they are the healthy twin and the scenario itself.
using ContenderSource = std::function<std::vector<Contender>()>;

/// A row for each figure, grouped by measure, and a column for each scenario.
Table comparisonTable(const Comparison& comparison, const QString& name);
/// "a", "b" and so on, under which a column's figures stand in the JSON.
QString columnLetter(std::size_t column);

} // namespace closeup
