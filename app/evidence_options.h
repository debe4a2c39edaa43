#pragma once

#include "core/analysis/report/arguments.h"

namespace closeup {

struct Scenario;

/// --routes, --observe, --probes, --jobs and the rest that bring in the real cluster.
Parameters evidenceOptions();
/// --fabric, which comes before all that names things.
void applyFabricOption(const Arguments& arguments, Scenario& scenario);
/// --routes, --observe and --probes.
void applyEvidenceOptions(const Arguments& arguments, Scenario& scenario);
void applyJobsFile(const QString& path, const Arguments& arguments, Scenario& scenario);

} // namespace closeup
