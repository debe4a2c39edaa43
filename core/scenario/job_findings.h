#pragma once

#include "core/scenario/figure.h"
#include "core/scenario/findings.h"

namespace closeup {

struct Job;
struct PlacementSuggestion;

/// The jobs that are stopped or slowed against the healthy fabric, gravest first. A sentence's element is the link
/// that is the cause, or the servers that it names.
std::vector<Finding> jobFindings(const Result& result);
/// The same of one job.
std::vector<Finding> findingsOfJob(const Result& result, std::size_t index);

/// Its kind, sizes, GPU and placement, in a line.
QString describeJob(const Fabric& fabric, const Job& job);
/// What a suggestion gains, and what it does to the other jobs; or that there is none.
QString describeSuggestion(const Job& job, const std::optional<PlacementSuggestion>& suggestion);

/// Always the same keys; they have no value if there is no job.
Summary jobFigures(const Result& result);
QStringList jobCaveats(const Result& result);

/// A step time, with the digits that a small change needs.
QString formatStepTime(double seconds);
/// "+3.1 %" for a slowdown of 1.031.
QString formatSlowdown(double slowdown);

} // namespace closeup
