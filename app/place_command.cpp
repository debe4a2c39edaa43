#include "app/commands.h"
#include "app/console.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/text.h"
#include "core/io/results/job_table.h"
#include "core/io/scenario/scenario_file.h"
#include "core/scenario/evaluate.h"
#include "core/scenario/job_findings.h"
#include "core/workload/job_spec.h"
#include "core/workload/suggestion.h"

namespace closeup {
namespace {

std::size_t chosenJob(const Arguments& arguments, const std::vector<Job>& jobs) {
    if (jobs.empty())
        throw InputError(Text::tr("the scenario has no job to place: add one with --job"));
    QStringList names;
    for (const Job& job : jobs)
        names << job.name;
    return arguments.choice("--for", names, names.size() - 1);
}

int runPlace(const Arguments& arguments) {
    Scenario scenario = scenarioFrom(arguments);
    const std::size_t job = chosenJob(arguments, scenario.workload.jobs);
    ResultPtr result = evaluate(scenario, {.stages = loadOnly});
    const std::optional<PlacementSuggestion> suggestion = suggestPlacement(*result->jobs, job);
    const QString verdict = describeSuggestion(scenario.workload.jobs[job], suggestion);
    if (suggestion) {
        scenario.workload.jobs = suggestion->jobs;
        result = evaluate(scenario, {.stages = loadOnly, .earlier = {result}});
    }
    const QString placement = placementText(*scenario.fabric, scenario.workload.jobs[job]);
    Report report{
        .heading = headingOf(scenario),
        .figures = jobFigures(*result),
        .paragraphs = {verdict, "placement=" + placement, formatColumns(jobRows(*result))},
        .caveats = jobCaveats(*result),
        .details = {{"improved", suggestion.has_value()}, {"placement", placement}, {"jobs", jobsJson(*result)}}};
    if (arguments.has("--out"))
        report.files = {{arguments.value("--out"), scenarioText(scenario)}};
    return deliver(arguments, report);
}

} // namespace

Command placeCommand() {
    const Options own{sourceOption(),
                      {"--for", "JOB", Text::tr("The job to move (the last one)")},
                      {"--out", "FILE", Text::tr("Write the scenario with the new placement")}};
    return {"place", Text::tr("Suggest a better placement for a job, on the fabric as it stands"),
            own + scenarioOptions() + reportOptions(), runPlace};
}

} // namespace closeup
