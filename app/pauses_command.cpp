#include "app/commands.h"
#include "app/console.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/text.h"
#include "core/io/congestion/congestion_fields.h"
#include "core/io/congestion/congestion_tables.h"
#include "core/scenario/findings.h"
#include "core/scenario/pause_findings.h"

namespace closeup {
namespace {

constexpr std::size_t mostPauseRowsShown = 12;

/// The tree of the link's more paused direction, or the worst tree if no link is named.
std::optional<std::size_t> chosenTree(const CongestionResult& run, std::optional<LinkId> link) {
    if (!link)
        return run.pauseTrees->empty() ? std::nullopt : std::optional<std::size_t>(0);
    return treeOfLink(run, *link);
}

void addTree(const Result& result, const PauseTree& tree, Report& report) {
    const CongestionResult& run = *result.congestion;
    report.paragraphs << (describePauseTree(run, tree) + ' ' + describePauseOwners(result, tree)).trimmed();
    Json json = Json::Object{{"root_id", tree.root.value}};
    const auto add = [&](const QString& key, const QString& title, const FigureTable& table) {
        json.member(key) = table.json();
        if (!table.rows.empty())
            report.paragraphs << title + '\n' + formatColumns(table.textRows(mostPauseRowsShown));
    };
    add("links", Text::tr("Paused links"), pausedLinksTable(run, tree));
    add("culprits", Text::tr("Culprits"), treeFlowsTable(result, tree.culprits));
    add("victims", Text::tr("Victims"), treeFlowsTable(result, tree.victims));
    report.details.emplace_back("tree", std::move(json));
}

int runPauses(const Arguments& arguments) {
    const Scenario scenario = simulatedScenarioFrom(arguments);
    std::optional<LinkId> link;
    arguments.forEach("--link", [&](const QString& text) { link = resolveOneLink(*scenario.fabric, text); });
    const ResultPtr result = evaluateWithHealthy(scenario, {.bisection = false, .completion = false}).result;
    const CongestionResult& run = *result->congestion;
    const FigureTable roots = pauseRootsTable(run);
    Report report{
        .heading = headingOf(scenario),
        .figures = {countFigure("paused_links", Text::tr("Paused links"), run.pausedLinks),
                    countFigure("pause_roots", Text::tr("Roots"), roots.rows.size()),
                    countFigure("victim_flows", Text::tr("Victim flows"), run.victimFlows),
                    countFigure("buffer_cycle_links", Text::tr("Links in a buffer cycle"), run.bufferCycle.size())},
        .paragraphs = {describePauses(run)},
        .caveats = caveatsOf(*result),
        .details = {{"roots", roots.json()}}};
    if (!roots.rows.empty())
        report.paragraphs << formatColumns(roots.textRows(mostPauseRowsShown));
    if (const std::optional<std::size_t> tree = chosenTree(run, link))
        addTree(*result, (*run.pauseTrees)[*tree], report);
    else if (link)
        report.paragraphs << Text::tr("That link was never paused, and is the root of no pauses.");
    if (arguments.has("--out"))
        report.files = {{arguments.value("--out"), roots.csv()}};
    return deliver(arguments, report);
}

} // namespace

Command pausesCommand() {
    const Options own{sourceOption(),
                      {"--link", "A--B", Text::tr("Show this link's pause tree, not the worst one")},
                      {"--out", "FILE", Text::tr("Write all the roots as CSV")}};
    return {"pauses", Text::tr("Rank the ports where pauses start, with their culprits and victims"),
            own + scenarioOptions() + reportOptions(), runPauses};
}

} // namespace closeup
