#include "app/command.h"
#include "app/delivery.h"
#include "app/scenario_options.h"
#include "core/analysis/analyses/solve.h"
#include "core/analysis/findings/found_notes.h"
#include "core/analysis/metrics/summary.h"
#include "core/engine/routing/diameter.h"
#include "core/io/presets/presets.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/source.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/fabric/gpu_catalogue.h"
#include "core/model/fabric/hardware.h"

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
            countFigure("planes", planesTitle(fabric), units(UnitKind::Plane)),
            countFigure("chassis", Text::tr("Chassis"), units(UnitKind::Chassis)),
            countFigure("racks", Text::tr("Racks"), units(UnitKind::Rack)),
            countFigure("sites", Text::tr("Sites"), fabric.hasSites() ? units(UnitKind::Pod) : 1)};
}

void addHardware(const Fabric& fabric, Report& report) {
    const GpuLayout& gpus = fabric.gpus();
    // The notes show them.
    report.figures = report.figures + Summary{countFigure("gpus", {}, gpus.total()),
                                              countFigure("gpus_per_server", {}, gpus.perServer()),
                                              countFigure("nvlink_domain", {}, gpus.perDomain()),
                                              {"nvlink_gbps", {}, Quantity::Gbps, fabric.traits().nvlinkGbps}};
    report.facts.push_back({"gpu", gpuFigures(fabric.traits().gpu).key});
}

void addMeasures(const Arguments& arguments, const ResultPair& known, Report& report) {
    Report card = runInTerminal(Arguments({}), [&](RunControl control) {
        control.earlier = {known.result, known.healthy};
        return analysisNamed("scorecard").run(*known.result->scenario, arguments, control);
    });
    // The table shows them.
    for (Figure& figure : card.figures)
        figure.title.clear();
    report.figures = report.figures + card.figures;
    report.tables = card.tables;
    report.caveats = card.caveats;
}

/// What a preset's sources publish, or how a file was read. Warnings and assumptions are printed elsewhere.
void addOrigin(const OpenedSource& opened, Report& report) {
    if (!opened.scenario.preset.isEmpty())
        report.paragraphs.emplace_back(Text::tr("Published: %1").arg(presetPublishedFacts(opened.scenario.preset)));
    if (opened.kind != SourceKind::FabricFile)
        return;
    const ImportSummary& summary = opened.import;
    report.paragraphs.emplace_back(Text::tr("Read") + "\n  " + summary.read.join("\n  "));
    if (const QStringList notUsed = summary.notUsed(); !notUsed.isEmpty())
        report.paragraphs.emplace_back(Text::tr("Left out") + "\n  " + notUsed.join("\n  "));
    report.facts = {{"import.format", summary.format},
                    {"import.read", summary.read},
                    {"import.left_out", summary.notUsed()},
                    {"import.warnings", summary.warnings}};
}

int runInfo(const Arguments& arguments) {
    if (arguments.has("out") && !arguments.has("measures"))
        throw InputError(Text::tr("--out writes the measures, so it needs --measures"));
    const OpenedSource opened = openWithOptions(arguments.text("source"), arguments,
                                                arguments.has("measures") ? ScenarioUse{.measures = true}
                                                                          : ScenarioUse{.disregard = disregardLoad});
    const Scenario& scenario = opened.scenario;
    const auto [result, healthy] = evaluateWithHealthy({}, scenario, {.completion = false, .simulation = false});
    const Figure diameter = countFigure("diameter_links", Text::tr("Diameter, in links"),
                                        countDistances(*result->state).diameterLinks(), Better::Lower);
    Report report{.figures = structureFigures(*result) + Summary{diameter} + hierarchyFigures(*scenario.fabric),
                  .caveats = fabricCaveats(*scenario.fabric) + foundCaveats(scenario),
                  .baseline = structureFigures(*healthy),
                  .title = headingOf(scenario)};
    for (const QString& text : shownTexts({scenario.fabric->traits().description, scenario.explanation}))
        report.paragraphs.emplace_back(text);
    addOrigin(opened, report);
    addHardware(*scenario.fabric, report);
    addFoundFacts(scenario, report);
    if (arguments.has("measures"))
        addMeasures(arguments, {result, healthy}, report);
    return deliver(arguments, report,
                   arguments.has("out") ? csvFiles(arguments.text("out"), report, Analysis::Output::Tables)
                                        : std::vector<OutputFile>());
}

} // namespace

Command infoCommand() {
    const Parameters own{sourceOption(),
                         option("measures", {}, Text::tr("Add the ten measures, beside their healthy values")),
                         option("out", "DIR", Text::tr("With --measures, write measures.csv"))};
    return {"info", Text::tr("Show a fabric's structure and bisection, or its ten measures"),
            own + scenarioOptions() + reportOptions(), runInfo};
}

} // namespace closeup
