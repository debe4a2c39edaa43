#include "core/analysis/fabric/bill.h"

#include "core/analysis/report/analysis.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/fabric/failures.h"
#include "core/model/fabric/hardware.h"

namespace closeup {
namespace {

Report runBill(const Scenario& scenario, const Arguments& /*arguments*/, const RunControl& /*control*/) {
    const Fabric& fabric = *scenario.fabric;
    const Bill bill = billOfMaterials(applyFailures(scenario.fabric, scenario.failures), scenario.parts);
    Table parts = billTable(bill);
    parts.columns.front().title = Text::tr("Key");
    return {
        .figures = {countFigure("endpoints", Text::tr("Endpoints"), fabric.endpointCount()),
                    countFigure("switches", Text::tr("Switches"), fabric.switchCount()),
                    countFigure("links", Text::tr("Links"), fabric.linkCount()),
                    {"power_kw", Text::tr("Power"), Quantity::Kilowatts, bill.kilowatts(), Better::Lower,
                     Text::tr("estimate")},
                    {"cost", Text::tr("Cost"), Quantity::Dollars, bill.cost(), Better::Lower, Text::tr("estimate")}},
        .tables = {parts},
        .caveats = fabricCaveats(fabric) + QStringList{billCaveat()}};
}

} // namespace

Analysis billAnalysis() {
    return {.key = "bill",
            .title = Text::tr("Bill of materials"),
            .summary = Text::tr("Count a fabric's switches, cables, optics and NICs, with power and cost"),
            .run = runBill,
            .output = Analysis::Output::OneTable,
            .hasOwnPage = true};
}

} // namespace closeup
