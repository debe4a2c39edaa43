#pragma once

#include "app/command.h"
#include "app/idle_options.h"
#include "core/model/scenario/scenario.h"

namespace closeup {

struct OpenedSource;

/// The positional SOURCE.
Parameter sourceOption(Use use = Use::Required);
/// --fail, --traffic, --cc, --set and the rest that change a scenario.
Parameters scenarioOptions();

/// Opens a source, applies the options to its scenario, and tells what of the files and options is not used. Throws
/// InputError.
OpenedSource openWithOptions(const QString& source, const Arguments& arguments, const ScenarioUse& use);
/// The same for SOURCE, where only the scenario matters.
Scenario scenarioFrom(const Arguments& arguments, const ScenarioUse& use);

/// The scenario's title and its failures, to head a report.
QString headingOf(const Scenario& scenario);

} // namespace closeup
