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
    std::vector<PlacementSuggestion> suggestions = suggestPlacements(*result->jobs, job);
    if (arguments.has("--spares-only"))
        std::erase_if(suggestions, [](const PlacementSuggestion& each) { return each.spares.empty(); });
    QStringList verdicts;
    for (const PlacementSuggestion& suggestion : suggestions)
        verdicts << describeSuggestion(*scenario.fabric, suggestion);
    if (suggestions.empty()) {
        verdicts << describeNoSuggestion(scenario.workload.jobs[job]);
    } else {
        scenario.workload.jobs = suggestions.back().jobs;
        result = evaluate(scenario, {.stages = loadOnly, .earlier = {result}});
    }
    const QString placement = placementText(*scenario.fabric, scenario.workload.jobs[job]);
    Report report{
        .heading = headingOf(scenario),
        .figures = jobFigures(*result),
        .paragraphs = verdicts + QStringList{"placement=" + placement, formatColumns(jobRows(*result))},
        .caveats = jobCaveats(*result),
        .details = {{"improved", !suggestions.empty()}, {"placement", placement}, {"jobs", jobsJson(*result)}}};
    if (arguments.has("--out"))
        report.files = {{arguments.value("--out"), scenarioText(scenario)}};
    return deliver(arguments, report);
}

} // namespace

Command placeCommand() {
    const Options own{sourceOption(),
                      {"--for", "JOB", Text::tr("The job to move (the last one)")},
                      {"--spares-only", "", Text::tr("Replace its damaged servers, and move no other")},
                      {"--out", "FILE", Text::tr("Write the scenario with the new placement")}};
    return {"place", Text::tr("Suggest a better placement for a job, on the fabric as it stands"),
            own + scenarioOptions() + reportOptions(), runPlace};
}

} // namespace closeup
