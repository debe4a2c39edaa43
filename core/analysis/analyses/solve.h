#pragma once

#include "core/analysis/report/analysis.h"
#include "core/engine/evaluate/evaluate.h"

namespace closeup {

/// A scenario's result, beside that of its healthy twin. To halve the wait, the twin is not simulated.
ResultPair evaluateWithHealthy(RunControl control, const Scenario& scenario, Stages stages = {});
/// The summary against the healthy one, the findings, and the tables of jobs, links, flows and switches.
/// `results.healthy` may be null.
Report solveReport(const ResultPair& results);
/// A row for each job, with all of jobs.csv for files and its gist for people.
Table jobsTable(const ResultPtr& result);

} // namespace closeup
