#include "app/command.h"
#include "app/console.h"
#include "app/delivery.h"
#include "app/scenario_options.h"
#include "core/analysis/metrics/summary.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/io/fabric/fabric_export.h"
#include "core/io/scenario/scenario_file.h"
#include "core/model/base/text.h"

#include <QFileInfo>

#include <algorithm>

namespace closeup {
namespace {

int runExport(const Arguments& arguments) {
    const QString path = arguments.text("out");
    const QString word = arguments.text("format", QFileInfo(path).suffix()).toLower();
    const std::optional<FabricFormat> format = fabricFormatNamed(word);
    if (!format && word != "closeup")
        throw InputError({path}, Text::tr("\"%1\" is no format to export to: end the name in .closeup, .csv, .dot or "
                                          ".graphml, or give --format closeup, csv, dot, graphml or simai")
                                     .arg(word));
    const Scenario scenario = scenarioFrom(arguments, {.savesScenario = !format, .disregard = disregardLoad});
    if (format && !std::ranges::all_of(scenario.failures, &Failure::isFound))
        printWarnings({Text::tr("this format holds the healthy fabric; only a .closeup file keeps failures")});
    if (format)
        printWarnings(exportWarnings(*scenario.fabric, *format));

    // Evaluating also proves that the traffic fits the fabric, so that the file will open.
    Stages stages = loadOnly;
    stages.bisection = arguments.has("json") || arguments.has("require");
    const ResultPtr result = evaluate(scenario, {.stages = stages});
    return deliver(arguments, {.figures = structureFigures(*result), .showsFigures = false},
                   {{path, format ? exportFabric(*scenario.fabric, *format) : scenarioText(scenario)}});
}

} // namespace

Command exportCommand() {
    const Parameters own{
        sourceOption(),
        option("out", "FILE", Text::tr(".closeup (scenario), .csv (cabling), .dot or .graphml"), Use::Required),
        option("format", "NAME", Text::tr("closeup, csv, dot, graphml or simai, whatever the file's name"))};
    return {"export", Text::tr("Save a scenario, or write its fabric in another format"),
            own + scenarioOptions() + reportOptions(), runExport};
}

} // namespace closeup
