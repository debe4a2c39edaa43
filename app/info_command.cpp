#include "app/commands.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/text.h"
#include "core/io/scenario/source.h"
#include "core/routing/diameter.h"
#include "core/scenario/summary.h"

namespace closeup {
namespace {

Summary hierarchyFigures(const Fabric& fabric) {
    std::vector<int> nodesOfTier(std::max(fabric.topTier(), coreTier) + 1);
    for (const NodeId node : fabric.switches())
        ++nodesOfTier[fabric.node(node).tier];
    const auto units = [&](UnitKind kind) { return fabric.unitsOfKind(kind).size(); };
    return {countFigure("tiers", Text::tr("Tiers of switches"), fabric.topTier()),
            countFigure("tors", Text::tr("ToRs"), nodesOfTier[torTier]),
            countFigure("spines", Text::tr("Spines"), nodesOfTier[spineTier]),
            countFigure("cores", Text::tr("Cores"), nodesOfTier[coreTier]),
            countFigure("servers", Text::tr("Servers"), units(UnitKind::Server)),
            countFigure("rails", Text::tr("Rails"), fabric.railCount()),
            countFigure("groups", Text::tr("Groups"), units(UnitKind::Group)),
            countFigure("blocks", Text::tr("Blocks"), units(UnitKind::Block)),
            countFigure("pods", Text::tr("Pods"), units(UnitKind::Pod)),
            countFigure("planes", Text::tr("Planes"), units(UnitKind::Plane))};
}

int runInfo(const Arguments& arguments) {
    const OpenedSource opened = openWithOptions(arguments.value("SOURCE"), arguments);
    const Scenario& scenario = opened.scenario;
    const auto [result, healthy] = evaluateWithHealthy(scenario, {.completion = false, .simulation = false});
    const Figure diameter = countFigure("diameter_links", Text::tr("Diameter, in links"),
                                        countDistances(*result->state).diameterLinks(), Better::Lower);
    const Report report{.heading = headingOf(scenario),
                        .figures = structureFigures(*result) + Summary{diameter} + hierarchyFigures(*scenario.fabric),
                        .baseline = structureFigures(*healthy),
                        .paragraphs = {scenario.fabric->traits().description, scenario.explanation,
                                       (opened.import.read + opened.import.leftOut).join('\n')},
                        .caveats = scenario.fabric->traits().assumptions};
    return deliver(arguments, report);
}

} // namespace

Command infoCommand() {
    return {"info", Text::tr("Show a fabric's structure and bisection"),
            Options{sourceOption()} + scenarioOptions() + reportOptions(), runInfo};
}

} // namespace closeup
