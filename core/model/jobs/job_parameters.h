#pragma once

#include "core/model/base/parameter.h"
#include "core/model/jobs/job.h"

namespace closeup {

/// The editable fields of a Job. One has no default if the presets differ in it.
const std::vector<SettingGroup<Job>>& jobParameterGroups();
/// Those of all the groups.
const SettingList<Job>& jobParameters();
/// "dp", which a training job may give in place of "gpus".
Parameter dataParallelParameter(const Job& job);

struct JobPreset {
    QString description;
    Job job;
    /// The compute efficiency at some rising batch sizes. Between them it follows the batch's logarithm, and beyond
    /// them it stays level.
    std::vector<std::pair<int, double>> efficiencyByBatch{};
};

const std::vector<JobPreset>& jobPresets();
/// Throws InputError, with the nearest name, if there is no such preset.
const JobPreset& jobPreset(const QString& name);
/// The job's own, or else its preset's.
double efficiencyOf(const Job& job);

} // namespace closeup
