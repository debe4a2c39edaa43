#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/studies/sweep.h"

#include <algorithm>

namespace closeup {
namespace {

StudyTable sweepCasesTable(const SweepResultPtr& sweep) {
    const bool hasGroups = !sweep->candidates->front().name.isEmpty();
    StudyTable table{"sweep", Text::tr("Cases"), {{"failed", Text::tr("Failed"), {}, !hasGroups}}, sweep->cases.size()};
    addImpactColumns(table.columns, sweep->yardstick);
    table.columns.push_back({"largest_share_lost", Text::tr("Harm"), Quantity::Fraction});
    table.columns.push_back({"risk_group", Text::tr("Risk group"), {}, hasGroups});
    table.subjectOf = [sweep](std::size_t row) { return sweep->failedIn(sweep->cases[row].candidates); };
    table.failuresOf = [sweep](std::size_t row) {
        return withFailed(sweep->presentFailures, sweep->failedIn(sweep->cases[row].candidates));
    };
    table.row = [sweep, hasGroups](std::size_t row) {
        const SweepCase& one = sweep->cases[row];
        StudyRow cells{nameOf(sweep->presentState->fabric(), sweep->failedIn(one.candidates))};
        addImpactCells(cells, sweep->yardstick, one.impact);
        cells.emplace_back(harmOf(sweep->yardstick, one.impact));
        cells.emplace_back(hasGroups ? sweep->titleOf(one.candidates) : QString());
        return cells;
    };
    return table;
}

StudyTable worstLoadsTable(const SweepResultPtr& sweep) {
    const auto arcs = std::make_shared<std::vector<ArcId>>();
    for (const ArcId arc : sweep->worstLoads.ids()) {
        if (sweep->presentState->isAlive(arc))
            arcs->push_back(arc);
    }
    // Of equally full links, those that a failure fills are the news.
    std::ranges::stable_sort(*arcs, std::greater(), [&](ArcId arc) {
        return std::pair(sweep->worstUtilization(arc), sweep->worstLoads[arc].cause.has_value());
    });
    StudyTable table{"worst_loads",
                     Text::tr("Worst loads"),
                     {{"id", Text::tr("Id"), Quantity::Count, false},
                      {"from", Text::tr("From")},
                      {"to", Text::tr("To")},
                      {"capacity_gbps", Text::tr("Capacity"), Quantity::Gbps, false},
                      {"worst_load_gbps", Text::tr("Worst load"), Quantity::Gbps},
                      {"worst_utilization", Text::tr("Utilisation"), Quantity::Fraction},
                      {"failed", Text::tr("When this fails")}},
                     arcs->size()};
    const auto causeOf = [sweep, arcs](std::size_t row) {
        const std::optional<CandidatePair>& cause = sweep->worstLoads[(*arcs)[row]].cause;
        return cause ? sweep->failedIn(*cause) : Elements();
    };
    table.subjectOf = [arcs](std::size_t row) { return Elements{linkOf((*arcs)[row])}; };
    table.failuresOf = [sweep, causeOf](std::size_t row) { return withFailed(sweep->presentFailures, causeOf(row)); };
    table.row = [sweep, arcs, causeOf](std::size_t row) {
        const Fabric& fabric = sweep->presentState->fabric();
        const ArcId arc = (*arcs)[row];
        return StudyRow{static_cast<double>(arc.value),     uniqueName(fabric, fabric.from(arc)),
                        uniqueName(fabric, fabric.to(arc)), sweep->presentState->capacityGbps(arc),
                        sweep->worstLoads[arc].gbps,        sweep->worstUtilization(arc),
                        nameOf(fabric, causeOf(row))};
    };
    return table;
}

/// Each figure at its worst, which need not all be in one case.
Summary worstFigures(const SweepResult& sweep) {
    Impact worst = sweep.cases.front().impact;
    double mostStopped = 0;
    for (const SweepCase& one : sweep.cases) {
        worst.endpointsCutOff = std::max(worst.endpointsCutOff, one.impact.endpointsCutOff);
        worst.unroutableFlows = std::max(worst.unroutableFlows, one.impact.unroutableFlows);
        worst.deliveredGbps = std::min(worst.deliveredGbps, one.impact.deliveredGbps);
        worst.bisectionGbps = std::min(worst.bisectionGbps, one.impact.bisectionGbps);
        std::ranges::transform(worst.jobSlowdowns, one.impact.jobSlowdowns, worst.jobSlowdowns.begin(),
                               std::ranges::max);
        mostStopped = std::max(mostStopped, one.impact.jobsStopped());
    }
    Summary figures = impactFigures(sweep.yardstick, worst);
    for (Figure& figure : figures) {
        if (figure.value && figure.key == "jobs_stopped")
            figure.value = mostStopped;
        figure.note = figure.value ? Text::tr("at worst") : figure.note;
    }
    figures.insert(figures.begin(), {"cases", Text::tr("Cases"), Quantity::Count, sweep.cases.size()});
    return figures;
}

StudyChart harmChart(const SweepResult& sweep) {
    std::vector<double> harms;
    harms.reserve(sweep.cases.size());
    for (const SweepCase& one : sweep.cases)
        harms.push_back(100 * harmOf(sweep.yardstick, one.impact));
    std::ranges::sort(harms, std::greater());
    StudySeries series{Text::tr("Harm")};
    constexpr std::size_t mostPoints = 2000;
    for (std::size_t rank = 0; rank < harms.size(); rank += 1 + harms.size() / mostPoints)
        series.points.push_back({static_cast<double>(rank), harms[rank]});
    series.points.push_back({static_cast<double>(harms.size()), harms.back()});
    return {Text::tr("Harm"),
            Text::tr("Cases, sorted by harm"),
            Text::tr("Largest share lost, %"),
            StudyChart::Shape::Steps,
            {series}};
}

} // namespace

StudyReport sweepReport(const SweepResultPtr& sweep) {
    const SweepCase& worst = sweep->cases.front();
    const QString cases =
        formatCount(static_cast<double>(sweep->cases.size()), Text::tr("%1 case"), Text::tr("%1 cases"));
    const QString form = sweep->isGuided ? Text::tr("A guided search of %1. The worst found is %2: %3.")
                                         : Text::tr("The worst of %1 is %2: %3.");
    StudyReport report{
        form.arg(cases, sweep->titleOf(worst.candidates), describeChange(sweep->yardstick, worst.impact)),
        worstFigures(*sweep),
        {sweepCasesTable(sweep)},
        {harmChart(*sweep)},
        {bisectionCaveat()},
        sweep->isComplete};
    report.caveats.prepend(Text::tr("Cases are ranked by endpoints cut off first, so the worst need not have the "
                                    "largest harm. Counts include the present failures."));
    if (sweep->yardstick.hasTraffic)
        report.tables.push_back(worstLoadsTable(sweep));
    if (sweep->isGuided)
        report.caveats.prepend(
            Text::tr("This guided search tries few of the %1 pairs, so a worse one may exist. Within a selection, "
                     "every pair is tried.")
                .arg(formatNumber(sweep->possibleCases)));
    return report;
}

} // namespace closeup
