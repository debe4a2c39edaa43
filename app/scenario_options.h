#pragma once

#include "app/command.h"
#include "core/scenario/result_pair.h"
#include "core/scenario/scenario.h"

namespace closeup {

struct OpenedSource;

/// The positional SOURCE.
Option sourceOption(Use use = Use::Required);
/// --fail, --traffic, --cc, --set and the rest that change a scenario.
Options scenarioOptions();

/// Opens a source, prints what is odd about it, and applies the options to its scenario. Throws InputError.
OpenedSource openWithOptions(const QString& source, const Arguments& arguments);
/// The same for SOURCE, where only the scenario matters.
Scenario scenarioFrom(const Arguments& arguments);
/// The same for a command that simulates, with or without --cc.
Scenario simulatedScenarioFrom(const Arguments& arguments);

/// As evaluatePair, and shows the simulation's progress. To halve the wait, the twin is not simulated.
ResultPair evaluateWithHealthy(const Scenario& scenario, Stages stages = {});

/// The scenario's title and its failures, to head a report.
QString headingOf(const Scenario& scenario);

} // namespace closeup
