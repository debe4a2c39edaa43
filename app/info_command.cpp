#include "app/commands.h"
#include "app/comparison_report.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/io/presets/presets.h"
#include "core/io/results/comparison_tables.h"
#include "core/io/scenario/source.h"
#include "core/routing/diameter.h"
#include "core/scenario/summary.h"

#include <QDir>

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

void addMeasures(const Arguments& arguments, const ResultPair& known, Report& report) {
    const Comparison card = compareWithProgress(healthyAndNow(*known.result->scenario),
                                                {.withOverview = false, .earlier = {known.result, known.healthy}});
    report.scriptFigures = card.columns.back().summary();
    for (Figure figure : card.columns.front().summary()) {
        figure.key.prepend("healthy_");
        report.scriptFigures.push_back(std::move(figure));
    }
    report.paragraphs << formatComparison(card);
    report.caveats = card.caveats();
    if (arguments.has("--out"))
        report.files = {{QDir(arguments.value("--out")).filePath("measures.csv"), comparisonCsv(card)}};
}

/// What a preset's sources publish, or how a file was read. Warnings and assumptions are printed elsewhere.
void addOrigin(const OpenedSource& opened, Report& report) {
    if (!opened.scenario.preset.isEmpty())
        report.paragraphs << Text::tr("Published: %1").arg(presetPublishedFacts(opened.scenario.preset));
    if (opened.kind != SourceKind::FabricFile)
        return;
    const ImportSummary& summary = opened.import;
    report.paragraphs << Text::tr("Read") + "\n  " + summary.read.join("\n  ");
    if (!summary.leftOut.isEmpty())
        report.paragraphs << Text::tr("Left out") + "\n  " + summary.leftOut.join("\n  ");
    report.details.emplace_back("import", Json::Object{{"format", summary.format},
                                                       {"read", summary.read},
                                                       {"left_out", summary.leftOut},
                                                       {"warnings", summary.warnings}});
}

int runInfo(const Arguments& arguments) {
    if (arguments.has("--out") && !arguments.has("--measures"))
        throw InputError(Text::tr("--out writes the measures, so it needs --measures"));
    const OpenedSource opened = openWithOptions(arguments.value("SOURCE"), arguments);
    const Scenario& scenario = opened.scenario;
    const auto [result, healthy] = evaluateWithHealthy(scenario, {.completion = false, .simulation = false});
    const Figure diameter = countFigure("diameter_links", Text::tr("Diameter, in links"),
                                        countDistances(*result->state).diameterLinks(), Better::Lower);
    Report report{.heading = headingOf(scenario),
                  .figures = structureFigures(*result) + Summary{diameter} + hierarchyFigures(*scenario.fabric),
                  .baseline = structureFigures(*healthy),
                  .paragraphs = shownTexts({scenario.fabric->traits().description, scenario.explanation}),
                  .caveats = shownTexts(scenario.fabric->traits().assumptions)};
    addOrigin(opened, report);
    if (arguments.has("--measures"))
        addMeasures(arguments, {result, healthy}, report);
    return deliver(arguments, report);
}

} // namespace

Command infoCommand() {
    const Options own{sourceOption(),
                      {"--measures", {}, Text::tr("Add the ten measures, beside their healthy values")},
                      {"--out", "DIR", Text::tr("With --measures, write measures.csv")}};
    return {"info", Text::tr("Show a fabric's structure and bisection, or its ten measures"),
            own + scenarioOptions() + reportOptions(), runInfo};
}

} // namespace closeup
