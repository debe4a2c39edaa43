
#include "core/analysis/analyses/live_parts.h"
#include "core/analysis/evidence/readings.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/findings/flow_owner.h"
#include "core/analysis/findings/pause_findings.h"
#include "core/analysis/metrics/metric.h"
#include "core/analysis/report/analysis.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/congestion/input.h"
#include "core/engine/congestion/pause_trees.h"
#include "core/engine/congestion/result.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"

#include <array>

namespace closeup {
namespace {

Table pausedLinksTable(const CongestionResult& run, const PauseTree& tree) {
    const Fabric& fabric = run.input->fabric();
    Table table{.title = Text::tr("Paused links"),
                .columns = {{"id"},
                            {"cause_id"},
                            {"from", Text::tr("Paused")},
                            {"to", Text::tr("By")},
                            {"depth_links", Text::tr("Hops from root"), Quantity::Count},
                            {"pause_fraction", Text::tr("Of the time"), Quantity::Fraction}},
                .jsonKey = "tree.links"};
    std::vector<Row> rows;
    rows.reserve(tree.branches.size());
    for (const PauseBranch& branch : tree.branches)
        rows.push_back({branch.arc.value, branch.cause.valid() ? Cell(branch.cause.value) : Cell(),
                        uniqueName(fabric, fabric.from(branch.arc)), uniqueName(fabric, fabric.to(branch.arc)),
                        branch.depth, branch.pausedUs / run.simulatedUs});
    table.setRows(std::move(rows));
    return table;
}

Table treeFlowsTable(const QString& key, const QString& title, const Result& result,
                     const std::vector<TreeFlow>& flows) {
    const Fabric& fabric = result.fabric();
    Table table{.title = title,
                .columns = {{"src", Text::tr("From")},
                            {"dst", Text::tr("To")},
                            {"simulated_gbps", Text::tr("Simulated"), Quantity::Gbps},
                            {"fair_gbps", Text::tr("Fair share"), Quantity::Gbps},
                            {"lost_gbps", Text::tr("Loses"), Quantity::Gbps},
                            {"job", titleIf(result.jobs != nullptr, Text::tr("Job"))}},
                .jsonKey = key};
    std::vector<Row> rows;
    for (const TreeFlow& member : flows) {
        const Sender& sender = result.congestion->input->senders[member.flow];
        rows.push_back({uniqueName(fabric, sender.flow.source), uniqueName(fabric, sender.flow.destination),
                        member.simulatedGbps, member.fairGbps, member.lostGbps(),
                        jobOfSender(result, sender.row, sender.flow)});
    }
    table.setRows(std::move(rows));
    return table;
}

Report runPauses(Scenario scenario, const Arguments& arguments, const RunControl& control) {
    scenario.congestion.enabled = true;
    std::optional<LinkId> link;
    arguments.forEach("link", [&](const QString& text) { link = resolveOneLink(*scenario.fabric, text); });
    const ResultPtr result = evaluateFor(control, scenario, {.bisection = false, .completion = false});
    const CongestionResult& run = *result->congestion;
    Report report{
        .headline = describePauses(run),
        .figures = {countFigure("paused_links", Text::tr("Paused links"), run.pausedLinks),
                    countFigure("pause_roots", Text::tr("Roots"), run.pauseTrees->size()),
                    countFigure("victim_flows", Text::tr("Victim flows"), run.victimFlows),
                    countFigure("buffer_cycle_links", Text::tr("Links in a buffer cycle"), run.bufferCycle.size())},
        .tables = {pauseRootsTable(*result)},
        .caveats = caveatsOf(*result)};

    const std::optional<std::size_t> worst = run.pauseTrees->empty() ? std::nullopt : std::optional<std::size_t>(0);
    if (const std::optional<std::size_t> chosen = link ? treeOfLink(run, *link) : worst) {
        const PauseTree& tree = (*run.pauseTrees)[*chosen];
        report.paragraphs.emplace_back(
            (describePauseTree(run, tree) + ' ' + describePauseOwners(*result, tree)).trimmed());
        report.facts = {{"tree.root_id", static_cast<double>(tree.root.value)}};
        report.tables.push_back(pausedLinksTable(run, tree));
        report.tables.push_back(treeFlowsTable("tree.culprits", Text::tr("Culprits"), *result, tree.culprits));
        report.tables.push_back(treeFlowsTable("tree.victims", Text::tr("Victims"), *result, tree.victims));
    } else if (link) {
        report.paragraphs.emplace_back(Text::tr("That link was never paused, and is the root of no pauses."));
    }
    if (const Shared<PortReadings>& readings = scenario.observed.ports; readings && readings->pauseMeasure())
        report.tables.push_back(measuredPauseRootsTable(*scenario.fabric, *readings));
    return report;
}

} // namespace

Table pauseRootsTable(const Result& result) {
    constexpr std::array originKeys{"congestion", "storm", "cycle"};
    const Fabric& fabric = result.fabric();
    Table table{.name = "roots",
                .title = Text::tr("Roots"),
                .columns = {{"id"},
                            {"from", Text::tr("Root port on")},
                            {"from_port"},
                            {"to", Text::tr("Towards")},
                            {.key = "origin", .title = Text::tr("Origin"), .isStatus = true},
                            {"paused_links", Text::tr("Links"), Quantity::Count},
                            {"depth_links"},
                            {"paused_us", Text::tr("Paused time"), Quantity::Microseconds},
                            {"first_pause_us"},
                            {"peak_queue_bytes"},
                            {"culprit_flows", Text::tr("Culprits"), Quantity::Count},
                            {"victim_flows", Text::tr("Victims"), Quantity::Count},
                            {"lost_gbps", Text::tr("They lose"), Quantity::Gbps}},
                .jsonKey = "roots"};
    std::vector<Row> rows;
    for (const PauseTree& tree : *result.congestion->pauseTrees)
        rows.push_back({tree.root.value, uniqueName(fabric, fabric.from(tree.root)), fabric.fromPort(tree.root),
                        uniqueName(fabric, fabric.to(tree.root)),
                        QString(originKeys[static_cast<std::size_t>(tree.origin)]), tree.branches.size(),
                        std::ranges::max(tree.branches, {}, &PauseBranch::depth).depth, tree.pausedUs,
                        tree.firstPauseUs, metrics::peakQueue.of(result)[tree.root], tree.culprits.size(),
                        tree.victims.size(), tree.lostGbps});
    table.setRows(std::move(rows));
    return table;
}

Analysis pausesAnalysis() {
    return {.key = "pauses",
            .title = Text::tr("Pauses"),
            .summary = Text::tr("Rank the ports where pauses start, with their culprits and victims"),
            .parameters = {{.key = "link",
                            .help = Text::tr("Show this link's pause tree, not the worst one"),
                            .valueName = "A--B"}},
            .run = runPauses,
            .output = Analysis::Output::OneTable,
            .simulates = true,
            .readsObserved = true,
            .hasOwnPage = true};
}

} // namespace closeup
