// A better placement for a job. The report's outcome is the Scenario with that placement.

#include "core/analysis/analyses/solve.h"
#include "core/analysis/findings/job_findings.h"
#include "core/analysis/metrics/summary.h"
#include "core/analysis/studies/placement_advice.h"
#include "core/analysis/studies/study_report.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/jobs/job_spec.h"

namespace closeup {
namespace {

std::size_t chosenJob(const Arguments& arguments, const std::vector<Job>& jobs) {
    if (jobs.empty())
        throw InputError(Text::tr("the scenario has no job to place: add one with --job"));
    Parameter choice{.key = {}, .type = Parameter::Type::Choice};
    for (const Job& job : jobs)
        choice.choices << job.name;
    std::size_t chosen = jobs.size() - 1;
    arguments.forEach("for", [&](const QString& name) { chosen = static_cast<std::size_t>(choice.parse(name)); });
    return chosen;
}

Report runPlace(const Scenario& given, const Arguments& arguments, RunControl control) {
    Scenario scenario = given;
    const std::size_t job = chosenJob(arguments, scenario.workload.jobs);
    const auto evaluateWithDraws = [&] {
        const ResultPtr shown = evaluateFor(control, withDraw(scenario, 0));
        return attachDraws(shown, evaluateDraws(shown, {.earlier = control.earlier, .stop = control.stop}));
    };
    ResultPtr result = evaluateWithDraws();
    std::vector<PlacementSuggestion> suggestions = suggestPlacements(result, job, control.stop);
    if (arguments.as<bool>("spares_only"))
        std::erase_if(suggestions, [](const PlacementSuggestion& each) { return each.spares.empty(); });

    Report report;
    for (const PlacementSuggestion& suggestion : suggestions)
        report.paragraphs.emplace_back(describeSuggestion(*scenario.fabric, suggestion));
    if (suggestions.empty()) {
        report.paragraphs.emplace_back(describeNoSuggestion(scenario.workload.jobs[job]));
    } else {
        scenario.workload.jobs = suggestions.back().jobs;
        control.earlier.push_back(result);
        result = evaluateWithDraws();
    }
    const QString placement = placementText(*scenario.fabric, scenario.workload.jobs[job]);
    report.paragraphs.emplace_back("placement=" + placement);
    const Summary summary = summarize(*result);
    for (const Figure& figure : jobFigures(*result))
        report.figures.push_back(*findFigure(summary, figure.key));
    report.figures = report.figures + spreadFigures(report.figures);
    report.tables = {jobsTable(result)};
    report.caveats = jobCaveats(*result);
    noteDraws(
        report, dependsOnDraw(*result) ? drawCountOf(*result) : 0,
        Text::tr("Placements are compared over %1 hash draws. A move that wins by no more than noise is not advised."));
    report.facts = {{"improved", !suggestions.empty()}, {"placement", placement}};
    report.outcome = scenario;
    return report;
}

} // namespace

Analysis placeAnalysis() {
    return {.key = "place",
            .title = Text::tr("Placement"),
            .summary = Text::tr("Suggest a better placement for a job, around the present failures and jobs"),
            .parameters = {{.key = "for", .help = Text::tr("The job to move (the last one)"), .valueName = "JOB"},
                           {.key = "spares_only",
                            .type = Parameter::Type::Flag,
                            .help = Text::tr("Replace its damaged servers, and move no other")}},
            .run = runPlace,
            .hasOwnPage = true,
            .appliesTo = [](const Scenario& scenario) { return !scenario.workload.jobs.empty(); }};
}

} // namespace closeup
