#pragma once

#include "core/model/scenario/scenario.h"

namespace closeup {

struct JobLayout;

/// The GPUs that the jobs are timed on, or the fabric's if there are no jobs: "H100", or "A100 + H100".
QString gpuNamesOf(const Scenario& scenario);

/// Sentences on the hardware that the jobs are timed on; none if there are no jobs.
QStringList hardwareNotes(const Scenario& scenario);

/// Sentences on what crosses between sites, on TP or EP groups that do not each lie in one NVLink domain, and on jobs
/// that had to take unlike servers.
QStringList placementNotes(const Fabric& fabric, const JobLayout& layout);

/// A sentence if scenarios differ in their GPUs, or else in their servers or NVLink; empty if they do not.
QString hardwareDifference(const std::vector<const Scenario*>& scenarios);

} // namespace closeup
