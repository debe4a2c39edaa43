// What changed when the scenario was put on a newer dump of its fabric.

#include "core/analysis/evidence/fabric_changes.h"
#include "core/analysis/evidence/job_reach.h"
#include "core/analysis/report/analysis.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"

namespace closeup {
namespace {

/// For each change, the jobs whose traffic may feel it.
std::vector<QStringList> jobsTouchedBy(const std::vector<FabricChange>& changes, const Scenario& scenario,
                                       const RunControl& control) {
    std::vector<QStringList> touched(changes.size());
    if (scenario.workload.jobs.empty() || changes.empty())
        return touched;
    const ResultPtr result = evaluateFor(control, scenario);
    for (const Job& job : scenario.workload.jobs) {
        const JobReach reach(*result, job.name);
        for (std::size_t index = 0; index < changes.size(); ++index) {
            const FabricChange& change = changes[index];
            const auto touches = [&](const Element& each) { return reach.touches(each); };
            // A cable matters to a job that uses both its ends, or whose own it was.
            const bool isFelt = change.kind == FabricChange::Kind::CableGone
                                    ? std::ranges::all_of(change.elements, touches)
                                    : std::ranges::any_of(change.elements, touches);
            if (isFelt && change.kind != FabricChange::Kind::Renamed)
                touched[index] << job.name;
        }
    }
    return touched;
}

Report runDiff(const Scenario& scenario, const Arguments& /*arguments*/, const RunControl& control) {
    const Fabric& fabric = *scenario.fabric;
    const FabricPtr& earlier = scenario.observed.earlierFabric;
    if (!earlier)
        return {.headline = Text::tr("Update the fabric from a newer dump, and this lists what changed."),
                .tables = {{.name = "changes"}}};
    const std::vector<FabricChange> changes = changesBetween(*earlier, fabric);
    const std::vector<QStringList> touched = jobsTouchedBy(changes, scenario, control);
    Table table{.name = "changes",
                .title = Text::tr("Changes"),
                .columns = {{"kind", Text::tr("Kind")},
                            {"elements"},
                            {"text", Text::tr("Change")},
                            {"jobs", titleIf(!scenario.workload.jobs.empty(), Text::tr("Jobs"))}},
                .subjectOf = [changes](std::size_t row) { return changes[row].elements; },
                .jsonKey = "changes"};
    Table renames{.name = "renamed", .columns = {{"text"}}, .jsonKey = "renamed"};
    std::vector<Row> rows;
    std::vector<Row> renamed;
    QStringList jobs;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const FabricChange& change = changes[index];
        if (change.kind == FabricChange::Kind::Renamed)
            renamed.push_back({change.text});
        else
            rows.push_back({{changeKindKey(change.kind), changeKindTitle(change.kind)},
                            nameOf(fabric, change.elements),
                            change.text,
                            touched[index].join(", ")});
        jobs << touched[index];
    }
    jobs.removeDuplicates();
    table.setRows(std::move(rows));
    renames.setRows(std::move(renamed));

    QStringList sentences{table.rowCount == 0
                              ? Text::tr("The cabling is as it was in %1.").arg(earlier->traits().name)
                              : Text::tr("Changes since %1: %2.")
                                    .arg(earlier->traits().name, formatNumber(static_cast<double>(table.rowCount)))};
    if (renames.rowCount > 0)
        sentences << Text::tr("Devices that have only a new name: %1.")
                         .arg(formatNumber(static_cast<double>(renames.rowCount)));
    if (!jobs.isEmpty())
        sentences << Text::tr("Jobs touched: %1.").arg(formatList(jobs, 8));
    return {.headline = sentences.join(u' '),
            .figures = {countFigure("change_count", Text::tr("Changes"), table.rowCount),
                        countFigure("renamed_count", Text::tr("Renamed"), renames.rowCount),
                        countFigure("jobs_touched", Text::tr("Jobs touched"), jobs.size())},
            .tables = {table, renames},
            .showsFigures = false};
}

} // namespace

Analysis diffAnalysis() {
    return {.key = "diff",
            .title = Text::tr("Changes"),
            .summary = Text::tr("List what changed between two dumps of a fabric, and the jobs that it touches"),
            .run = runDiff,
            .output = Analysis::Output::OneTable,
            .readsObserved = true,
            .hasOwnPage = true,
            .appliesTo = [](const Scenario& scenario) { return scenario.observed.earlierFabric != nullptr; }};
}

} // namespace closeup
