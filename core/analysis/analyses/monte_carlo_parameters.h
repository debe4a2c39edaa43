#pragma once

#include "core/analysis/report/arguments.h"
#include "core/analysis/studies/monte_carlo.h"

namespace closeup {

/// Those of `montecarlo`.
Parameters monteCarloParameters();
/// One kind of part's value of --rate or --repair-hours, under the key of that kind.
Parameter failureRateParameter(std::size_t kind);
Parameter repairHoursParameter(std::size_t kind);
/// Throws InputError, also for an argument that belongs to the other kind of sampling.
MonteCarloSettings monteCarloSettingsFrom(const Arguments& arguments, const Scenario& scenario);
Shard shardFrom(const Arguments& arguments);

} // namespace closeup
