#include "app/commands.h"
#include "app/console.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/io/fabric/check_file.h"
#include "core/io/scenario/source.h"

#include <algorithm>

namespace closeup {
namespace {

int runCheck(const Arguments& arguments) {
    const Scenario scenario = scenarioFrom(arguments);
    const Fabric& fabric = *scenario.fabric;
    FabricPtr design;
    arguments.forEach("--against", [&](const QString& source) {
        const OpenedSource opened = openSource(source);
        printWarnings(opened.import.warnings);
        design = opened.scenario.fabric;
    });
    const Anomalies anomalies = checkFabric(fabric, design.get());
    const auto problems = std::ranges::count_if(anomalies, &Anomaly::isProblem);

    Report report{.heading = displayTitle(scenario), .caveats = shownTexts(fabric.traits().assumptions)};
    Json::Array findings;
    std::size_t doubtful = 0;
    std::optional<AnomalyKind> kind;
    if (problems == 0)
        report.paragraphs << Text::tr("Nothing in the cabling looks wrong.");
    for (const Anomaly& anomaly : anomalies) {
        if (std::exchange(kind, anomaly.kind) != anomaly.kind)
            report.paragraphs << anomalyTitle(anomaly.kind);
        report.paragraphs.last() += "\n  " + anomaly.text;
        doubtful += anomaly.isProblem() ? 0 : anomaly.elements.size();
        findings.emplace_back(Json::Object{{"kind", anomalyKey(anomaly.kind)},
                                           {"elements", nameOf(fabric, anomaly.elements)},
                                           {"text", anomaly.text}});
    }
    report.figures = {countFigure("problems", Text::tr("Problems"), problems, Better::Lower),
                      countFigure("doubtful_hosts", Text::tr("Doubtful hosts"), doubtful)};
    report.details = {{"findings", std::move(findings)}};
    if (arguments.has("--out"))
        report.files = {{arguments.value("--out"), anomaliesCsv(fabric, anomalies)}};
    return deliver(arguments, report);
}

} // namespace

Command checkCommand() {
    const Options own{sourceOption(),
                      {"--against", "SOURCE", Text::tr("The design that the cabling should match")},
                      {"--out", "FILE", Text::tr("Write the findings as CSV")}};
    return {"check", Text::tr("List what looks wrong in a fabric's cabling"), own + scenarioOptions() + reportOptions(),
            runCheck};
}

} // namespace closeup
