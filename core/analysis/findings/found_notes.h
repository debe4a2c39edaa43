#pragma once

#include "core/analysis/findings/findings.h"
#include "core/analysis/report/report.h"
#include "core/model/scenario/scenario.h"

namespace closeup {

/// Those that a host lacks and was not built without: "mlx5_3", or "a NIC on leaf3" where the neighbours name none.
QStringList missingNicNames(const Fabric& fabric, const Element& host);

/// Those of a job's hosts that are without their missing NICs.
Elements hostsLackingNics(const Result& result, std::size_t job);

/// What of a scenario's failures was in its fabric's file, if anything.
std::optional<Finding> foundFinding(const Scenario& scenario);

/// What has to be assumed about found damage, and what has been restored or accepted.
QStringList foundCaveats(const Scenario& scenario);

/// For scripts: the count, and the names that --restore and --accept take.
void addFoundFacts(const Scenario& scenario, Report& report);

} // namespace closeup
