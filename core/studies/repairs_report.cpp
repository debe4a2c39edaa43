#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/studies/repairs.h"

#include <algorithm>

namespace closeup {
namespace {

using RepairsPtr = std::shared_ptr<const RepairResult>;

/// The share of what is lost now that is back after some steps.
double shareWonBack(const RepairResult& repairs, std::size_t steps) {
    const double now = repairs.worthOf(repairs.yardstick.present);
    const double lost = repairs.worthOf(repairs.yardstick.healthy) - now;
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

void addCableEnds(StudyRow& cells, const Fabric& fabric, const Element& element) {
    const auto* id = std::get_if<LinkId>(&element);
    if (id == nullptr) {
        cells.resize(cells.size() + 4);
        return;
    }
    const Link& link = fabric.link(*id);
    cells.insert(cells.end(),
                 {uniqueName(fabric, link.lower), link.lowerPort, uniqueName(fabric, link.upper), link.upperPort});
}

void addCableEndColumns(std::vector<StudyColumn>& columns, const RepairResult& repairs) {
    const bool hasPorts = std::ranges::any_of(repairs.presentFailures, [&](const Failure& failure) {
        const auto* link = std::get_if<LinkId>(&failure.element);
        return link != nullptr &&
               !(repairs.fabric->link(*link).lowerPort + repairs.fabric->link(*link).upperPort).isEmpty();
    });
    // The name in the column before these has both devices already.
    columns.insert(columns.end(), {{"from", Text::tr("From"), {}, false},
                                   {"from_port", Text::tr("From port"), {}, hasPorts},
                                   {"to", Text::tr("To"), {}, false},
                                   {"to_port", Text::tr("To port"), {}, hasPorts}});
}

StudyTable repairStepsTable(const RepairsPtr& repairs) {
    StudyTable table{"repairs",
                     Text::tr("Order"),
                     {{"rank", Text::tr("Rank"), Quantity::Count}, {"repair", Text::tr("Repair")}},
                     repairs->steps.size()};
    addCableEndColumns(table.columns, *repairs);
    table.columns.push_back({"share_won_back", Text::tr("Won back"), Quantity::Fraction});
    addImpactColumns(table.columns, repairs->yardstick);
    table.columns.push_back({"note", Text::tr("Note")});
    table.subjectOf = [repairs](std::size_t row) { return Elements{repairs->steps[row].failure.element}; };
    table.failuresOf = [repairs](std::size_t row) {
        Failures left = repairs->presentFailures;
        for (const RepairStep& step : std::span(repairs->steps).first(row + 1))
            std::erase(left, step.failure);
        return left;
    };
    table.row = [repairs](std::size_t row) {
        const RepairStep& step = repairs->steps[row];
        StudyRow cells{static_cast<double>(row + 1), nameOf(*repairs->fabric, step.failure.element)};
        addCableEnds(cells, *repairs->fabric, step.failure.element);
        cells.emplace_back(shareWonBack(*repairs, row + 1));
        addImpactCells(cells, repairs->yardstick, step.impact);
        QStringList notes;
        if (step.failure.isDegradation())
            notes << Text::tr("runs at %1").arg(formatRate(step.failure.degradedGbps));
        if (step.waitsForLater)
            notes << Text::tr("pays off with a later repair");
        cells.emplace_back(notes.join("; "));
        return cells;
    };
    return table;
}

StudyTable degradedLinksTable(const RepairsPtr& repairs) {
    StudyTable table{"degraded",
                     Text::tr("Up or shut"),
                     {{"advice", Text::tr("Advice")}, {"link", Text::tr("Link")}},
                     repairs->degraded.size()};
    addCableEndColumns(table.columns, *repairs);
    table.columns.push_back({"speed_gbps", Text::tr("Runs at"), Quantity::Gbps});
    table.columns.push_back({"if_shut", Text::tr("If shut")});
    const std::size_t shown = table.columns.size();
    addImpactColumns(table.columns, repairs->yardstick);
    for (StudyColumn& column : std::span(table.columns).subspan(shown)) {
        column.key.prepend("shut_");
        column.isShown = false;
    }
    table.subjectOf = [repairs](std::size_t row) { return Elements{repairs->degraded[row].link}; };
    table.failuresOf = [repairs](std::size_t row) {
        return withFailed(repairs->presentFailures, {repairs->degraded[row].link});
    };
    table.row = [repairs](std::size_t row) {
        const ShutAdvice& advice = repairs->degraded[row];
        StudyRow cells{statusCell(advice.isBetterShut ? "shut" : "leave up"), nameOf(*repairs->fabric, advice.link)};
        addCableEnds(cells, *repairs->fabric, advice.link);
        cells.insert(cells.end(), {advice.gbps, describeChange(repairs->yardstick, advice.ifShut)});
        addImpactCells(cells, repairs->yardstick, advice.ifShut);
        return cells;
    };
    return table;
}

QString repairsHeadline(const RepairResult& repairs, double betterShut) {
    if (repairs.steps.empty())
        return Text::tr("Nothing has failed, so there is nothing to repair.");
    QStringList sentences{
        Text::tr("Begin with %1.").arg(nameOf(*repairs.fabric, repairs.steps.front().failure.element))};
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

StudyReport repairsReport(RepairResult repairs) {
    const auto shared = std::make_shared<const RepairResult>(std::move(repairs));
    const auto betterShut = static_cast<double>(std::ranges::count_if(shared->degraded, &ShutAdvice::isBetterShut));
    StudyReport report{
        repairsHeadline(*shared, betterShut),
        {{"repairs", Text::tr("Repairs"), Quantity::Count, shared->presentFailures.size()},
         {"repairs_for_half", Text::tr("To win back half"), Quantity::Count, stepsToWinBack(*shared, 0.5)},
         {"repairs_for_90_percent", Text::tr("To win back 90 %"), Quantity::Count, stepsToWinBack(*shared, 0.9)},
         {"better_shut", Text::tr("Links better shut"), Quantity::Count, betterShut}},
        {repairStepsTable(shared)},
        {},
        {Text::tr("Each repair is taken to last equally long."), bisectionCaveat()},
        shared->isComplete};
    std::ranges::copy(impactFigures(shared->yardstick, shared->yardstick.present), std::back_inserter(report.figures));
    if (!shared->isBest)
        report.caveats.prepend(Text::tr("This is the best order found: there are too many to try them all."));
    if (!shared->degraded.empty()) {
        report.tables.push_back(degradedLinksTable(shared));
        report.caveats << Text::tr("Each degraded link is judged on its own, by this scenario's traffic and jobs.");
    }
    StudySeries wonBack{Text::tr("Won back")};
    for (std::size_t steps = 0; steps <= shared->steps.size(); ++steps)
        wonBack.points.push_back({static_cast<double>(steps), 100 * shareWonBack(*shared, steps)});
    if (!shared->steps.empty())
        report.charts.push_back({Text::tr("Won back"),
                                 Text::tr("Repairs made"),
                                 Text::tr("Won back, %"),
                                 StudyChart::Shape::Line,
                                 {wonBack}});
    return report;
}

} // namespace closeup
