#include "app/commands.h"
#include "app/console.h"
#include "app/drain_options.h"
#include "app/scenario_options.h"
#include "app/study_delivery.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/io/results/job_table.h"
#include "core/scenario/findings.h"
#include "core/scenario/summary.h"
#include "core/studies/monte_carlo.h"
#include "core/studies/repairs.h"
#include "core/studies/sweep.h"
#include "ui/map/layout/navigation.h"
#include "ui/report/report_files.h"

namespace closeup {
namespace {

std::vector<ReportedStudy> studiesFrom(const Arguments& arguments, const Scenario& scenario) {
    const SweepSettings sweep{static_cast<SweepKind>(arguments.choice("--sweep", sweepKindKeys(), 0))};
    const MonteCarloSettings monteCarlo{.samples = arguments.whole("--montecarlo", 1, 1'000'000, 1)};
    ProgressLine progress(Text::tr("Studying"));
    const StudyControl control{.onProgress = [&](double fraction) { progress.report(fraction); }};
    std::vector<ReportedStudy> studies;
    const auto add = [&](const QString& key, const QString& title, StudyReport report) {
        studies.push_back({key, title, scenario.failures, std::move(report)});
    };
    if (std::ranges::any_of(drainOptions(), [&](const Option& option) { return arguments.has(option.name); }))
        add("drain", Text::tr("Drain"),
            drainReport(runDrain(scenario, drainSettingsFrom(arguments, *scenario.fabric), control)));
    if (arguments.has("--sweep"))
        add("sweep", Text::tr("Sweep"), sweepReport(runSweep(scenario, sweep, control)));
    if (arguments.has("--montecarlo"))
        add("montecarlo", Text::tr("Monte Carlo"),
            monteCarloReport(runMonteCarlo(scenario, monteCarlo, {}, control), &scenario));
    if (arguments.has("--repairs"))
        add("repairs", Text::tr("Repairs"), repairsReport(runRepairs(scenario, {}, control)));
    return studies;
}

int runReport(const Arguments& arguments) {
    const Scenario scenario = scenarioFrom(arguments);
    std::function<Camera(const Projection&)> view;
    if (const Elements focus = elementsFrom(arguments, "--focus", *scenario.fabric); !focus.empty())
        view = [focus](const Projection& whole) { return framing(whole, focus); };
    const ChangeAssessment assessment = [&] {
        const ChangeRequest request{.scenario = scenario,
                                    .title = arguments.value("--title"),
                                    .remarks = arguments.value("--remarks"),
                                    .studies = studiesFrom(arguments, scenario),
                                    .withMeasures = !arguments.has("--no-measures")};
        ProgressLine progress(Text::tr("Measuring"));
        return assessChange(request,
                            {.observer = [&](const Comparison& partial) { progress.report(partial.progress()); }});
    }();

    const Result& after = *assessment.after.result;
    Report report{.heading = headingOf(*after.scenario),
                  .figures = summarize(after),
                  .details = {{"jobs", jobsJson(after)}},
                  .files = reportFiles(arguments.value("--out"), assessment, view),
                  .hidesFigures = true};
    if (assessment.request.withMeasures)
        report.scriptFigures = assessment.measures.columns.back().summary();
    for (const ReportedStudy& study : assessment.request.studies) {
        report.paragraphs << study.title + " · " + study.report.headline;
        for (Figure figure : study.report.figures) {
            figure.key.prepend(study.key + u'.');
            report.scriptFigures.push_back(std::move(figure));
        }
    }
    QStringList findings;
    for (const Finding& finding : findingsOf(after, assessment.before.get()))
        findings << finding.text;
    report.paragraphs << findings.join(u'\n');
    report.details.emplace_back("findings", findings);
    report.caveats = caveatsOf(after);
    return deliver(arguments, report);
}

} // namespace

Command reportCommand() {
    const Options own{sourceOption(),
                      {"--out", "FILE", Text::tr(".html or .pdf; the CSV files and the scenario go beside it"),
                       Use::Required, checkReportPath},
                      {"--title", "TEXT", Text::tr("The report's title, such as a ticket's")},
                      {"--remarks", "TEXT", Text::tr("Your own words, to stand at the top")},
                      {"--focus", "NAME", Text::tr("Zoom the pictures to a container, a server, a switch or a link")},
                      {"--no-measures", {}, Text::tr("Leave out the ten measures, which take longest")},
                      {"--sweep", "KIND", Text::tr("Include a sweep, as by sweep --each KIND")},
                      {"--montecarlo", "N", Text::tr("Include a Monte Carlo study of N samples")},
                      {"--repairs", {}, Text::tr("Include the order of repairs")}};
    return {"report", Text::tr("Write a report for a change ticket: of the failures, or with --take of a drain"),
            own + drainOptions() + scenarioOptions() + reportOptions(), runReport, Platform::Painting};
}

} // namespace closeup
