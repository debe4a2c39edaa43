#pragma once

#include "core/analysis/studies/study_runner.h"
#include "core/model/scenario/scenario.h"

namespace closeup::test {

/// 96 GPUs in three pods, non-blocking: 24 ToRs, 12 spines and 4 cores in one plane. 9,600 Gb/s of bisection.
FabricPtr smallCluster();

/// `failed` as for --fail and `traffic` as a pattern; either may be empty.
Scenario studyScenario(const FabricPtr& fabric, const QString& failed = {}, const QString& traffic = {});
Scenario withFlows(Scenario scenario, std::vector<Flow> flows);

/// Each as for --job.
Scenario withJobs(Scenario scenario, const QStringList& specs);

/// What a user gets by setting these failures and evaluating from scratch.
Impact impactByHand(Scenario scenario, const Failures& failures);
/// Empty if the two agree: exactly, but for the last digits of rates and times.
QString difference(const Impact& actual, const Impact& expected);

/// A cell of a report's table, by its column's key.
Cell cellOf(const Table& table, std::size_t row, const QString& key);
/// The whole list of failures in a row's case.
Failures failuresOf(const Table& table, std::size_t row);
double figureOf(const Report& report, const QString& key);

/// Asks a study to stop as soon as it has come this far.
RunControl stopAt(double fraction);

} // namespace closeup::test
