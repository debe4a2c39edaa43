#include "core/analysis/studies/repairs.h"

#include "core/analysis/findings/found_notes.h"
#include "core/analysis/report/analysis.h"
#include "core/analysis/studies/study_report.h"
#include "core/model/base/text.h"
#include "core/model/fabric/brief_text.h"
#include "core/model/fabric/names.h"

#include <algorithm>

namespace closeup {
namespace {

using RepairsPtr = std::shared_ptr<const RepairResult>;

/// The share of what is lost now that is back after some steps.
double shareWonBack(const RepairResult& repairs, std::size_t steps) {
    const double now = repairs.worthOf(repairs.baseline.present);
    const double lost = repairs.worthOf(repairs.baseline.healthy) - now;
    if (lost <= 0)
        return 1;
    return steps == 0 ? 0 : (repairs.worthOf(repairs.steps[steps - 1].impact) - now) / lost;
}

std::optional<double> stepsToWinBack(const RepairResult& repairs, double share) {
    for (std::size_t steps = 0; steps <= repairs.steps.size(); ++steps) {
        if (shareWonBack(repairs, steps) >= share * (1 - 1e-9))
            return steps;
    }
    return std::nullopt;
}

void addCableEnds(Row& cells, const Fabric& fabric, const Element& element) {
    const auto* id = std::get_if<LinkId>(&element);
    if (id == nullptr) {
        cells.resize(cells.size() + 4, QString());
        return;
    }
    const Link& link = fabric.link(*id);
    cells.insert(cells.end(),
                 {uniqueName(fabric, link.lower), link.lowerPort, uniqueName(fabric, link.upper), link.upperPort});
}

void addCableEndColumns(std::vector<Column>& columns, const RepairResult& repairs) {
    const bool hasPorts = std::ranges::any_of(repairs.presentFailures, [&](const Failure& failure) {
        const auto* link = std::get_if<LinkId>(&failure.element);
        return link != nullptr &&
               !(repairs.fabric->link(*link).lowerPort + repairs.fabric->link(*link).upperPort).isEmpty();
    });
    // The name in the column before these has both devices already.
    columns.insert(columns.end(), {{"from"},
                                   {"from_port", titleIf(hasPorts, Text::tr("From port"))},
                                   {"to"},
                                   {"to_port", titleIf(hasPorts, Text::tr("To port"))}});
}

Table repairStepsTable(const RepairsPtr& repairs) {
    Table table{"repairs",
                Text::tr("Order"),
                {{"rank", Text::tr("Rank"), Quantity::Count}, {"repair", Text::tr("Repair")}},
                repairs->steps.size()};
    addCableEndColumns(table.columns, *repairs);
    table.columns.push_back({"share_won_back", Text::tr("Won back"), Quantity::Fraction});
    addImpactColumns(table.columns, repairs->baseline);
    table.columns.push_back({"note", Text::tr("Note")});
    table.columns.push_back({"ties_with_next", {}, Quantity::Flag});
    table.columns.push_back({"found_in_file", {}, Quantity::Flag});
    table.subjectOf = [repairs](std::size_t row) { return Elements{repairs->steps[row].failure.element}; };
    table.applyCase = settingFailures([repairs](std::size_t row) {
        Failures left = repairs->presentFailures;
        for (const RepairStep& step : std::span(repairs->steps).first(row + 1))
            std::erase(left, step.failure);
        return left;
    });
    table.makeRow = [repairs](std::size_t row) {
        const RepairStep& step = repairs->steps[row];
        Row cells{row + 1, nameOf(*repairs->fabric, step.failure.element)};
        addCableEnds(cells, *repairs->fabric, step.failure.element);
        cells.emplace_back(shareWonBack(*repairs, row + 1));
        addImpactCells(cells, repairs->baseline, step.impact);
        QStringList notes;
        if (step.failure.isDegradation())
            notes << Text::tr("runs at %1").arg(formatRate(step.failure.degradedGbps));
        if (step.failure.isLackOfNics())
            notes << Text::tr("lacks %1").arg(missingNicNames(*repairs->fabric, step.failure.element).join(", "));
        if (step.failure.isFound)
            notes << Text::tr("found in the file");
        if (step.waitsForLater)
            notes << Text::tr("pays off with a later repair");
        if (step.tiesWithNext)
            notes << Text::tr("ties with the next, within noise");
        cells.emplace_back(notes.join("; "));
        cells.emplace_back(step.tiesWithNext);
        cells.emplace_back(step.failure.isFound);
        return cells;
    };
    return table;
}

Table degradedLinksTable(const RepairsPtr& repairs) {
    Table table{"degraded",
                Text::tr("Up or shut"),
                {{.key = "advice", .title = Text::tr("Advice"), .isStatus = true}, {"link", Text::tr("Link")}},
                repairs->degraded.size()};
    addCableEndColumns(table.columns, *repairs);
    table.columns.push_back({"speed_gbps", Text::tr("Runs at"), Quantity::Gbps});
    table.columns.push_back({"if_shut", Text::tr("If shut")});
    const std::size_t shown = table.columns.size();
    addImpactColumns(table.columns, repairs->baseline);
    for (Column& column : std::span(table.columns).subspan(shown)) {
        column.key.prepend("shut_");
        column.title.clear();
    }
    table.columns.push_back({"within_noise", {}, Quantity::Flag});
    table.subjectOf = [repairs](std::size_t row) { return Elements{repairs->degraded[row].link}; };
    table.applyCase = settingFailures(
        [repairs](std::size_t row) { return withFailed(repairs->presentFailures, {repairs->degraded[row].link}); });
    table.makeRow = [repairs](std::size_t row) {
        const ShutAdvice& advice = repairs->degraded[row];
        Row cells{QString(advice.isBetterShut ? "shut" : "leave up"), nameOf(*repairs->fabric, advice.link)};
        addCableEnds(cells, *repairs->fabric, advice.link);
        const QString change = describeChange(repairs->baseline, advice.ifShut);
        cells.insert(
            cells.end(),
            {advice.gbps, advice.isNoise ? Text::tr("%1; traffic and jobs within noise").arg(change) : change});
        addImpactCells(cells, repairs->baseline, advice.ifShut);
        cells.emplace_back(advice.isNoise);
        return cells;
    };
    return table;
}

QString repairsHeadline(const RepairResult& repairs, double betterShut) {
    if (repairs.steps.empty())
        return repairs.presentFailures.empty() ? Text::tr("Nothing has failed, so there is nothing to repair.")
                                               : Text::tr("No repair had been ranked yet.");
    QStringList sentences{
        Text::tr("Begin with %1.").arg(briefNameOf(*repairs.fabric, repairs.steps.front().failure.element))};
    if (!repairs.isComplete)
        sentences << Text::tr("This order is provisional: it is not finished, nor checked for noise.");
    if (repairs.steps.front().tiesWithNext)
        sentences << Text::tr("The next repair is as useful, within noise.");
    if (const std::optional<double> steps = stepsToWinBack(repairs, 0.5); steps && *steps > 0)
        sentences << Text::tr("After %1 of %2, %3 of what is lost is back.")
                         .arg(formatNumber(*steps),
                              formatCount(static_cast<double>(repairs.presentFailures.size()), Text::tr("%1 repair"),
                                          Text::tr("%1 repairs")),
                              formatPercent(shareWonBack(repairs, static_cast<std::size_t>(*steps)), 0));
    if (betterShut > 0)
        sentences << formatCount(betterShut, Text::tr("%1 degraded link is better shut until then."),
                                 Text::tr("%1 degraded links are better shut until then."));
    return sentences.join(' ');
}

} // namespace

Report repairsReport(RepairResult repairs) {
    const auto shared = std::make_shared<const RepairResult>(std::move(repairs));
    const auto betterShut = static_cast<double>(std::ranges::count_if(shared->degraded, &ShutAdvice::isBetterShut));
    Report report{
        repairsHeadline(*shared, betterShut),
        {{"repairs", Text::tr("Repairs"), Quantity::Count, shared->presentFailures.size()},
         {"repairs_for_half", Text::tr("To win back half"), Quantity::Count, stepsToWinBack(*shared, 0.5)},
         {"repairs_for_90_percent", Text::tr("To win back 90 %"), Quantity::Count, stepsToWinBack(*shared, 0.9)},
         {"better_shut", Text::tr("Links better shut"), Quantity::Count, betterShut}},
        {repairStepsTable(shared)},
        {},
        {Text::tr("Each repair is taken to last equally long."), bisectionCaveat()},
        shared->isComplete,
        false};
    std::ranges::copy(impactFigures(shared->baseline, shared->baseline.present), std::back_inserter(report.figures));
    noteDraws(
        report, shared->steps.empty() ? 0 : shared->draws,
        shared->isComplete
            ? Text::tr("Figures are means over %1 hash draws. Repairs that do much the same good, within noise, keep "
                       "the order in which they are listed.")
            : Text::tr("Figures are means over %1 hash draws."));
    if (shared->isComplete && !shared->isBest)
        report.caveats.prepend(Text::tr("This is the best order found: there are too many to try them all."));
    report.caveats << foundCaveats({.fabric = shared->fabric, .failures = shared->presentFailures});
    if (!shared->degraded.empty()) {
        report.tables.push_back(degradedLinksTable(shared));
        report.caveats << Text::tr("Each degraded link is judged on its own, by this scenario's traffic and jobs.");
    }
    Series wonBack;
    for (std::size_t steps = 0; steps <= shared->steps.size(); ++steps)
        wonBack.points.push_back({static_cast<double>(steps), 100 * shareWonBack(*shared, steps)});
    if (!shared->steps.empty())
        report.charts.push_back(
            {Text::tr("Won back"), {Text::tr("Repairs made")}, {Text::tr("Won back, %")}, {wonBack}});
    return report;
}

Analysis repairsAnalysis() {
    const auto run = [](const Scenario& scenario, const Arguments& arguments, const RunControl& control) {
        return repairsReport(runRepairs(scenario, {repairGoalAt(arguments.as<qsizetype>("by"))}, control));
    };
    return {.key = "repairs",
            .title = Text::tr("Repairs"),
            .summary = Text::tr("Order the repairs so as to win back the most soonest"),
            .introduction =
                Text::tr("What should be repaired first? This orders the present failures so as to win back the "
                         "most soonest, and says whether each degraded link is better left up or shut. Click a row "
                         "to see the fabric after that repair."),
            .parameters = {{.key = "by",
                            .title = Text::tr("Win back"),
                            .type = Parameter::Type::Choice,
                            .defaultValue = 0,
                            .choices = repairGoalKeys(),
                            .choiceTitles = {Text::tr("Everything, weighed equally"), Text::tr("Connected GPUs"),
                                             Text::tr("Bisection"), Text::tr("Delivered bandwidth"),
                                             Text::tr("Job throughput")},
                            .help = Text::tr("What to win back first"),
                            .valueName = "GOAL"}},
            .run = run,
            .disregard = disregardSimulation};
}

} // namespace closeup
