#pragma once

#include "core/analysis/findings/findings.h"
#include "core/analysis/report/figure.h"

namespace closeup {

struct Job;
struct PlacementSuggestion;

/// The jobs that are stopped or slowed against the healthy fabric, gravest first. A sentence's element is the link
/// that is the cause, or the servers that it names.
std::vector<Finding> jobFindings(const Result& result);
/// The same of one job.
std::vector<Finding> findingsOfJob(const Result& result, std::size_t index);

/// The hash collision that a job waits for, if any; and that of the job which loses the most GPU time to one.
std::optional<Finding> collisionFinding(const Result& result, std::size_t index);
std::optional<Finding> worstCollisionFinding(const Result& result);

/// Its kind, sizes, GPU and placement, in a line.
QString describeJob(const Fabric& fabric, const Job& job);
/// Which servers a suggestion takes, what it gains, and what it does to the other jobs.
QString describeSuggestion(const Fabric& fabric, const PlacementSuggestion& suggestion);
QString describeNoSuggestion(const Job& job);
/// Where a new or changed job lands, its step time, and what it does to the jobs of an earlier result.
QString describeArrival(const Result& result, std::size_t index, const Result* before);
/// If the jobs ask for more GPUs than there are, which others could make way for this one; otherwise empty.
QString describeLackOfRoom(const Fabric& fabric, const std::vector<Job>& jobs, std::size_t index);

/// Always the same keys; they have no value if there is no job.
Summary jobFigures(const Result& result);
QStringList jobCaveats(const Result& result);

/// A step time, with the digits that a small change needs.
QString formatStepTime(double seconds);

} // namespace closeup
