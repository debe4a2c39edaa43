#include "app/commands.h"
#include "app/console.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/text.h"
#include "core/io/congestion/congestion_tables.h"
#include "core/scenario/evaluate.h"
#include "core/scenario/findings.h"

namespace closeup {
namespace {

/// Keys such as "dcqcn.victim_flows", for --require.
Summary figuresByControl(const FigureTable& table) {
    Summary figures;
    for (const std::vector<FigureTable::Cell>& row : table.rows) {
        for (std::size_t index = 0; index < row.size(); ++index) {
            const FigureTable::Column& column = table.columns[index];
            if (const double* value = std::get_if<double>(&row[index])) {
                figures.push_back({std::get<QString>(row.front()) + '.' + column.key, column.title, column.quantity,
                                   *value == unlimited ? std::nullopt : std::optional(*value)});
            }
        }
    }
    return figures;
}

int runControls(const Arguments& arguments) {
    const Scenario scenario = simulatedScenarioFrom(arguments);
    const ResultPtr result = evaluate(scenario, {.stages = loadOnly});
    std::vector<ControlOutcome> outcomes;
    {
        ProgressLine progress(Text::tr("Simulating four controls"));
        outcomes = compareControls(*result->solution->routes, scenario.failures, scenario.congestion,
                                   [&](double share) { progress.report(share); });
    }
    const FigureTable table = controlsTable(outcomes);
    Report report{.heading = headingOf(scenario),
                  .figures = figuresByControl(table),
                  .paragraphs = {formatColumns(table.textRows())},
                  .caveats = caveatsOf(*result) + controlsCaveats(outcomes),
                  .hidesFigures = true};
    if (arguments.has("--out"))
        report.files = {{arguments.value("--out"), table.csv()}};
    return deliver(arguments, report);
}

} // namespace

Command controlsCommand() {
    const Options own{sourceOption(), {"--out", "FILE", Text::tr("Write the table as CSV")}};
    return {"controls", Text::tr("Compare PFC alone, DCQCN, Swift and the hybrid on one scenario"),
            own + scenarioOptions() + reportOptions(), runControls};
}

} // namespace closeup
