// What looks wrong in the cabling. The arguments' attachment, if any, is the FabricPtr of the design that it should
// match.

#include "core/analysis/fabric/check.h"

#include "core/analysis/report/analysis.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/fabric/names.h"

namespace closeup {
namespace {

Table anomaliesTable(const Fabric& fabric, const Anomalies& anomalies) {
    Table table{.name = "findings",
                .title = Text::tr("Findings"),
                .columns = {{"kind", Text::tr("Kind")},
                            {"severity"},
                            {"elements"},
                            {"text", Text::tr("Finding")},
                            {"count", {}, Quantity::Count},
                            {"details"}},
                .subjectOf = [anomalies](std::size_t row) { return anomalies[row].elements; },
                .jsonKey = "findings",
                .isWhole = true};
    std::vector<Row> rows;
    rows.reserve(anomalies.size());
    for (const Anomaly& anomaly : anomalies)
        rows.push_back({{anomalyKey(anomaly.kind), anomalyTitle(anomaly.kind)},
                        QString(anomaly.isProblem() ? "problem" : "doubtful"),
                        nameOf(fabric, anomaly.elements),
                        anomaly.text,
                        std::max<qsizetype>(anomaly.members.size(), 1),
                        anomaly.members.join(u' ')});
    table.setRows(std::move(rows));
    return table;
}

Report runCheck(const Scenario& scenario, const Arguments& arguments, const RunControl& /*control*/) {
    const Fabric& fabric = *scenario.fabric;
    const auto* design = std::any_cast<FabricPtr>(&arguments.attachment);
    const CablingCheck check = checkCabling(fabric, design != nullptr ? design->get() : nullptr);
    const Anomalies groups = grouped(check.found);
    const auto problems = std::ranges::count_if(groups, &Anomaly::isProblem);
    std::size_t doubtful = 0;
    for (const Anomaly& anomaly : groups)
        doubtful += anomaly.kind == AnomalyKind::Doubtful ? anomaly.elements.size() : 0;

    Report report{.headline = problems == 0 ? Text::tr("No problem was found in what was compared.") : QString(),
                  .figures = {countFigure("problems", Text::tr("Problems"), problems, Better::Lower),
                              countFigure("problem_places", Text::tr("Places that have them"),
                                          std::ranges::count_if(check.found, &Anomaly::isProblem), Better::Lower),
                              countFigure("doubtful_hosts", Text::tr("Doubtful hosts"), doubtful)},
                  .tables = {anomaliesTable(fabric, arguments.has("each") ? check.found : groups)},
                  .caveats = shownTexts(fabric.traits().assumptions),
                  .title = displayTitle(scenario),
                  .facts = {{"compared", check.compared}, {"not_compared", check.notCompared}}};
    report.points.emplace_back(Text::tr("Compared: %1.").arg(check.compared.join("; ")));
    if (!check.notCompared.isEmpty())
        report.points.emplace_back(Text::tr("Not compared: %1.").arg(check.notCompared.join("; ")));
    return report;
}

} // namespace

Analysis checkAnalysis() {
    return {.key = "check",
            .title = Text::tr("Checks"),
            .summary = Text::tr("List what looks wrong in a fabric's cabling"),
            .parameters = {{.key = "each",
                            .type = Parameter::Type::Flag,
                            .help = Text::tr("List each finding by itself, not in groups")}},
            .run = runCheck,
            .output = Analysis::Output::OneTable,
            .hasOwnPage = true};
}

} // namespace closeup
