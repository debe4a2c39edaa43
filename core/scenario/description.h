#pragma once

#include "core/scenario/scenario.h"

namespace closeup {

/// Each failure by name, with its speed if it is a degraded link.
QStringList failureNames(const Fabric& fabric, const Failures& failures);

/// One line on what a picture or a report is of: fabric, traffic, routing, seed, failures.
QString scenarioCaption(const Scenario& scenario);

} // namespace closeup
