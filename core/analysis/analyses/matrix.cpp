// The traffic matrix that the window draws, as a table.

#include "core/analysis/findings/findings.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/metrics/chart_data.h"
#include "core/analysis/report/analysis.h"
#include "core/model/base/text.h"

namespace closeup {
namespace {

Report runMatrix(const Scenario& scenario, const Arguments& arguments, const RunControl& control) {
    const UnitId container = arguments.container("within", *scenario.fabric);
    const ResultPtr result = evaluateFor(control, scenario);
    return {
        .tables = {matrixTable(*scenario.fabric, trafficMatrix(*result, container, arguments.as<MatrixLevel>("by")))},
        .caveats = QStringList{Text::tr("Each cell is what is delivered, at fair shares, from its row to its column."),
                               Text::tr("What stays on NVLink counts only for a demand that names servers or "
                                        "containers. An endpoint under several ToRs counts under its first.")} +
                   caveatsOf(*result)};
}

} // namespace

Analysis matrixAnalysis() {
    return {.key = "matrix",
            .title = Text::tr("Traffic matrix"),
            .summary = Text::tr("Tabulate who delivers how much to whom, in a form that --traffic reads back"),
            .parameters = {{.key = "by",
                            .type = Parameter::Type::Choice,
                            .defaultValue = 0,
                            .choices = matrixLevelKeys(),
                            .help = Text::tr("What the rows and columns are"),
                            .valueName = "LEVEL"},
                           {.key = "within",
                            .type = Parameter::Type::Names,
                            .help = Text::tr("Only inside this container")}},
            .run = runMatrix,
            .output = Analysis::Output::OneTable,
            .hasOwnPage = true,
            .appliesTo = hasTraffic};
}

} // namespace closeup
