#pragma once

#include "core/scenario/result.h"
#include "core/studies/measures/measure.h"

namespace closeup {

constexpr auto summarySectionKey = "summary";
constexpr auto stepsSectionKey = "step_s";

/// What a comparison shows above the ten measures: the summary, the jobs, and the parts with their power and cost.
/// With no result, the same sections without figures.
std::vector<Measure> overviewOf(const Result* result);

} // namespace closeup
