#include "app/commands.h"
#include "app/console.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/text.h"
#include "core/io/results/job_table.h"
#include "core/io/results/result_tables.h"
#include "core/scenario/findings.h"
#include "core/scenario/summary.h"

namespace closeup {
namespace {

int runSolve(const Arguments& arguments) {
    const Scenario scenario = scenarioFrom(arguments);
    const auto [result, healthy] = evaluateWithHealthy(scenario);
    QStringList findings;
    for (const Finding& finding : findingsOf(*result, healthy.get()))
        findings << finding.text;
    Report report{.heading = headingOf(scenario),
                  .figures = summarize(*result),
                  .baseline = summarize(*healthy),
                  .paragraphs = {findings.join('\n')},
                  .caveats = caveatsOf(*result),
                  .details = {{"jobs", jobsJson(*result)}, {"findings", findings}}};
    if (result->jobs)
        report.paragraphs.prepend(formatColumns(jobRows(*result)));
    if (!result->congestion)
        report.paragraphs.last() += '\n' + Text::tr("Pauses were not simulated: --cc does that.");
    if (arguments.has("--out"))
        report.files = resultFiles(arguments.value("--out"), *result, healthy.get());
    return deliver(arguments, report);
}

} // namespace

Command solveCommand() {
    const Option out{"--out", "DIR", Text::tr("Write links.csv, flows.csv, switches.csv, summary.csv and jobs.csv")};
    return {"solve", Text::tr("Route the traffic, and report loads, bisection and pauses"),
            Options{sourceOption(), out} + scenarioOptions() + reportOptions(), runSolve};
}

} // namespace closeup
