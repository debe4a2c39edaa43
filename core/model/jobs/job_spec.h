#pragma once

#include "core/model/jobs/job.h"

namespace closeup {

/// Reads a preset with parameters, such as "gpt-175b:gpus=12288,batch=6144,placement=packed". `dp` may stand in for
/// `gpus`, and with a list of servers both may be left out. Throws InputError.
Job parseJob(const Fabric& fabric, const QString& text);

/// Sets the placement from "packed", "scattered", or a Slurm hostlist of servers or of what holds them.
void setPlacement(const Fabric& fabric, Job& job, const QString& text);
/// Text that setPlacement turns back into the same placement.
QString placementText(const Fabric& fabric, const Job& job);

} // namespace closeup
