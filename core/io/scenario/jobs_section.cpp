#include "core/io/scenario/sections.h"
#include "core/workload/job_spec.h"
#include "core/workload/layout.h"
#include "core/workload/parameters.h"

namespace closeup {
namespace {

Json parameterJson(const JobParameter& parameter, double value) {
    if (parameter.type == JobParameter::Type::Choice)
        return parameter.choices[static_cast<int>(value)];
    return parameter.type == JobParameter::Type::Flag ? Json(value != 0) : Json(value);
}

double parameterValue(const JobParameter& parameter, const Json& json) {
    switch (parameter.type) {
    case JobParameter::Type::Choice:
        return static_cast<double>(json.choice(parameter.choices));
    case JobParameter::Type::Flag:
        return json.flag() ? 1 : 0;
    case JobParameter::Type::Whole:
        return static_cast<double>(
            json.whole(static_cast<qint64>(parameter.least), static_cast<qint64>(parameter.most)));
    default:
        return json.number(parameter.least, parameter.most);
    }
}

/// A preset, and the fields that differ from it.
void describeJobFields(Fields& fields, Job& job, const Fabric& fabric) {
    fields.require("preset");
    fields.custom(
        "preset", [&] { return Json(job.preset); }, [&](const Json& json) { job = jobPreset(json.text()).job; });
    fields.text("name", job.name);
    for (const JobParameter& parameter : jobParameters()) {
        if (!parameter.appliesTo(job))
            continue;
        const auto write = [&] {
            const bool isGiven =
                parameter.key == "gpus" || parameter.get(job) != parameter.get(jobPreset(job.preset).job);
            return isGiven ? parameterJson(parameter, parameter.get(job)) : Json();
        };
        fields.custom(parameter.key, write,
                      [&](const Json& json) { parameter.set(job, parameterValue(parameter, json)); });
    }
    fields.custom(
        "placement", [&] { return Json(placementText(fabric, job)); },
        [&](const Json& json) { setPlacement(fabric, job, json.text()); });
}

} // namespace

void describeJobsSection(Fields& root, const QString& key, Scenario& scenario) {
    std::vector<Job>& jobs = scenario.workload.jobs;
    const Fabric& fabric = *scenario.fabric;
    const auto write = [&] {
        Json::Array records;
        for (Job& job : jobs)
            records.push_back(Fields::write([&](Fields& fields) { describeJobFields(fields, job, fabric); }));
        return records.empty() ? Json() : Json(std::move(records));
    };
    root.custom(key, write, [&](const Json& json) {
        jobs.clear();
        for (const Json& record : json.items()) {
            Job& job = jobs.emplace_back();
            Fields::read(record, [&](Fields& fields) { describeJobFields(fields, job, fabric); });
            atLocation(record.where(), [&] { validateJob(job); });
        }
        validateJobs(fabric, jobs, scenario.seed);
    });
}

void describePhaseSection(Fields& root, const QString& key, Scenario& scenario) {
    if (root.isReading() || scenario.workload != Workload())
        root.choice(key, scenario.workload.phase, shownPhaseKeys());
}

} // namespace closeup
