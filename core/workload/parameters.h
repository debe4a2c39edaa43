#pragma once

#include "core/workload/job.h"

#include <functional>

namespace closeup {

/// One editable field of a Job. The command line, the scenario file and the editor are all made from these.
struct JobParameter {
    enum class Type { Whole, Real, Bytes, Flag, Choice };
    enum class Group { Size, Model, Assumptions };

    QString key;
    QString title;
    Group group = Group::Size;
    Type type = Type::Whole;
    double least = 0;
    double most = 0;
    std::function<bool(const Job&)> appliesTo{};
    /// A flag is 0 or 1, and a choice is its place in `choices`.
    std::function<double(const Job&)> get{};
    std::function<void(Job&, double)> set{};
    QStringList choices{};
    /// What 0 stands for, where it is special.
    QString zeroMeans{};
};

const std::vector<JobParameter>& jobParameters();

struct JobPreset {
    QString description;
    Job job;
    /// The compute efficiency at some batch sizes. A job that gives none takes that of the nearest.
    std::vector<std::pair<int, double>> efficiencyByBatch{};
};

const std::vector<JobPreset>& jobPresets();
/// Throws InputError, with the nearest name, if there is no such preset.
const JobPreset& jobPreset(const QString& name);
/// The job's own, or else its preset's.
double efficiencyOf(const Job& job);

} // namespace closeup
