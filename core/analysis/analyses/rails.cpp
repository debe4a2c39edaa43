// The table of rails and planes that stands beside a lens.

#include "core/analysis/shape/rails.h"

#include "core/analysis/findings/findings.h"
#include "core/analysis/report/analysis.h"
#include "core/model/base/text.h"

namespace closeup {
namespace {

Report runRails(const Scenario& scenario, const Arguments& arguments, const RunControl& control) {
    const Fabric& fabric = *scenario.fabric;
    Elements rows = railsOf(fabric, arguments.container("within", fabric));
    std::ranges::copy(planesOf(fabric), std::back_inserter(rows));
    const ResultPtr result = evaluateFor(control, scenario, {.bisection = false, .completion = false});
    return {.headline = rows.empty() ? Text::tr("This fabric has no rails or planes.") : QString(),
            .tables = {railsTable(*result, rows)},
            .caveats = caveatsOf(*result)};
}

} // namespace

Analysis railsAnalysis() {
    return {.key = "rails",
            .title = Text::tr("Rails and planes"),
            .summary = Text::tr("List each rail and plane with its load, and its full, paused and down links"),
            .parameters = {{.key = "within",
                            .type = Parameter::Type::Names,
                            .help = Text::tr("Only the rails of this container")}},
            .run = runRails,
            .output = Analysis::Output::OneTable,
            .hasOwnPage = true};
}

} // namespace closeup
