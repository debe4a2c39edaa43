#pragma once

#include "core/analysis/measures/measure.h"
#include "core/engine/evaluate/result.h"

namespace closeup {

constexpr auto summarySectionKey = "summary";
constexpr auto stepsSectionKey = "step_s";

/// What a comparison shows above the ten measures: the jobs, the parts with their power and cost, and the summary.
/// With no result, the same sections without figures.
std::vector<Measure> overviewOf(const Result* result);

} // namespace closeup
