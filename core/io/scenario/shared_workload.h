#pragma once

#include "core/analysis/compare/comparison.h"

namespace closeup {

/// Gives every contender the traffic, jobs and seed of the first that has any traffic or jobs. On another fabric,
/// names are looked up again; listed flows whose names are not there go by endpoint index, and results say so.
/// Throws InputError, naming the contender, if the workload does not fit one; `advice` ends its message.
void shareWorkload(std::vector<Contender>& contenders, const QString& advice);

/// What a scenario is called beside its rivals, none of which has that name.
QString ownNameOf(const Scenario& scenario);

/// A scenario and its rivals, led by the one that changes are measured against. Throws as shareWorkload does.
std::vector<Contender> contendersOf(const Scenario& scenario, const QString& advice);

} // namespace closeup
