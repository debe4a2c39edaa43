#include "app/command.h"
#include "app/delivery.h"
#include "app/input_notes.h"
#include "app/scenario_options.h"
#include "core/analysis/report/analysis.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/source.h"
#include "core/model/base/text.h"

#include <algorithm>

namespace closeup {
namespace {

/// Each design brings its own.
void disregardNetwork(Scenario& scenario) {
    scenario.traffic = {};
    scenario.routing = {};
    scenario.congestion = {};
}

int runSearchCommand(const Arguments& arguments) {
    const Analysis& search = analysisNamed("search");
    Arguments ofScenario = arguments;
    for (const Parameter& own : search.allParameters())
        ofScenario.set(own.key, {});
    // With no source, this preset gives the GPU that is assumed.
    const Scenario scenario =
        openWithOptions(arguments.text("source", "dgx-superpod-1k"), ofScenario,
                        {.measures = true, .ignoresFailures = true, .disregard = disregardNetwork})
            .scenario;
    arguments.forEach("out", checkWritable);
    const Report report =
        runInTerminal(arguments, [&](const RunControl& control) { return search.run(scenario, arguments, control); });
    return deliver(arguments, report,
                   arguments.has("out") ? csvFiles(arguments.text("out"), report, search.output)
                                        : std::vector<OutputFile>());
}

} // namespace

Command searchCommand() {
    const Analysis& search = analysisNamed("search");
    const Parameters own = search.allParameters();
    Parameters others = scenarioOptions();
    std::erase_if(others, [&](const Parameter& one) { return std::ranges::count(own, one.key, &Parameter::key) > 0; });
    return {"search", search.summary,
            Parameters{sourceOption(Use::Optional)} + own +
                Parameters{option("out", "DIR", Text::tr("Write designs.csv and summary.csv")), topOption()} +
                reportOptions() + others,
            runSearchCommand};
}

} // namespace closeup
