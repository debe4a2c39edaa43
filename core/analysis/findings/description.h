#pragma once

#include "core/model/scenario/scenario.h"

namespace closeup {

/// Each failure by name, with its speed if it is a degraded link.
QStringList failureNames(const Fabric& fabric, const Failures& failures);

/// One line on what a picture or a report is of: fabric, traffic, routing, seed, failures.
QString scenarioCaption(const Scenario& scenario);
/// The same for a chart of one result, or its map under an overlay: led by the hash draw that it shows.
QString mapCaption(const Scenario& scenario, const QString& overlayKey = {});

} // namespace closeup
