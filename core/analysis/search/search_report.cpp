#include "core/analysis/search/search_report.h"

#include "core/analysis/fabric/bill.h"
#include "core/model/base/text.h"
#include "core/model/design/chip_catalogue.h"
#include "core/model/fabric/gpu_catalogue.h"

#include <algorithm>

namespace closeup {
namespace {

/// Designs often differ only in the third or fourth digit.
QString stepText(double stepS) {
    return stepS < 1 ? formatQuantity(Quantity::Seconds, stepS) : formatNumber(stepS, 3) + " s";
}

QString lossText(const SwitchLoss& loss) {
    const QStringList kinds{Text::tr("ToR"), Text::tr("Spine"), Text::tr("Core")};
    const QString& kind = kinds[loss.tier - torTier];
    return loss.stopsAJob ? Text::tr("%1: stops a job, cuts off %2").arg(kind, formatNumber(loss.gpusCutOff))
                          : Text::tr("%1: %2 of the work").arg(kind, formatPercent(loss.workLost));
}

Table designsTable(const DesignSearch& search) {
    Table table{
        .name = "designs",
        .title = Text::tr("Designs"),
        .columns = {{.key = "design", .holdsFlags = true},
                    {{}, Text::tr("Design")},
                    {"cost", Text::tr("Cost"), Quantity::Dollars},
                    {"power_kw", Text::tr("Power"), Quantity::Kilowatts},
                    {"step_s", Text::tr("Step"), Quantity::Seconds},
                    {.key = "pareto",
                     .title = Text::tr("Pareto"),
                     .help = Text::tr("Whether no other design beats it on cost, power and step time together")},
                    {"worst_failure_work_lost", Text::tr("Worst switch failure")},
                    {"worst_failure"},
                    {"worst_failure_gpus_cut_off"},
                    {"pareto_with_failure"},
                    {"name"},
                    {"gpu"},
                    {"gpus", Text::tr("GPUs"), Quantity::Count},
                    {"switches", Text::tr("Switches"), Quantity::Count},
                    {"routing", Text::tr("Routing")},
                    {"draws"},
                    {"step_min_s"},
                    {"step_max_s"}},
        .jsonKey = "designs"};
    std::vector<Row> rows;
    for (const TriedDesign& design : search.designs) {
        const SwitchLoss& loss = design.worstLoss;
        const QString front = design.isPareto           ? Text::tr("yes")
                              : design.isParetoWithLoss ? Text::tr("with failure")
                                                        : Text::tr("no");
        rows.push_back({designFlagsOf(design.brief), design.brief.name, design.cost, design.powerKw,
                        Cell(design.stepS(), stepText(design.stepS())),
                        Cell(design.isPareto ? 1 : 0, front, design.isParetoWithLoss ? Tone::Better : Tone::Muted),
                        Cell(loss.workLost, lossText(loss)), loss.name, loss.gpusCutOff,
                        design.isParetoWithLoss ? 1 : 0, design.brief.name, gpuFigures(design.brief.gpu).key,
                        design.gpus, design.switches,
                        Cell(routingModeKey(design.routing), routingModeTitle(design.routing)), design.stepsS.size(),
                        std::ranges::min(design.stepsS), std::ranges::max(design.stepsS)});
    }
    table.setRows(std::move(rows));
    return table;
}

struct SearchAxis {
    QString label;
    Quantity quantity;
    double (*of)(const TriedDesign&);
};

/// The designs differ by a few percent, so an axis spans only them.
ChartAxis axisAround(const std::vector<TriedDesign>& designs, const SearchAxis& axis) {
    const auto [lowest, highest] = std::ranges::minmax_element(designs, {}, axis.of);
    const double margin = std::max({0.06 * (axis.of(*highest) - axis.of(*lowest)), 0.002 * axis.of(*highest), 1e-9});
    return {axis.label, axis.quantity, axis.of(*lowest) - margin, axis.of(*highest) + margin};
}

Chart designsChart(const std::vector<TriedDesign>& designs, const SearchAxis& x, const SearchAxis& y,
                   bool TriedDesign::* isOnFront) {
    Chart chart{Text::tr("%1 against %2").arg(y.label, x.label.toLower()),
                axisAround(designs, x),
                axisAround(designs, y),
                {{Text::tr("Others"), Series::Mark::Discs},
                 {Text::tr("Pareto front"), Series::Mark::Diamonds, {}, Tone::Better}}};
    for (std::size_t row = 0; row < designs.size(); ++row)
        chart.series[designs[row].*isOnFront ? 1 : 0].points.push_back(
            {.x = x.of(designs[row]), .y = y.of(designs[row]), .row = row, .name = designs[row].brief.name});
    return chart;
}

std::vector<Chart> designsCharts(const std::vector<TriedDesign>& designs) {
    const SearchAxis cost{Text::tr("Cost"), Quantity::Dollars, [](const TriedDesign& design) { return design.cost; }};
    const SearchAxis power{Text::tr("Power"), Quantity::Kilowatts,
                           [](const TriedDesign& design) { return design.powerKw; }};
    const SearchAxis step{Text::tr("Step time"), Quantity::Seconds,
                          [](const TriedDesign& design) { return design.stepS(); }};
    const SearchAxis loss{Text::tr("Work lost to a switch"), Quantity::Fraction,
                          [](const TriedDesign& design) { return design.worstLoss.workLost; }};
    return {designsChart(designs, cost, step, &TriedDesign::isPareto),
            designsChart(designs, power, step, &TriedDesign::isPareto),
            designsChart(designs, cost, loss, &TriedDesign::isParetoWithLoss),
            designsChart(designs, power, loss, &TriedDesign::isParetoWithLoss)};
}

QString searchHeadline(const std::vector<TriedDesign>& designs) {
    if (designs.empty())
        return Text::tr("No design keeps to these limits.");
    const auto say = [&](const QString& sentence, const auto& order) {
        const TriedDesign& best = *std::ranges::min_element(designs, {}, order);
        return sentence.arg(best.brief.name, formatQuantity(Quantity::Dollars, best.cost), stepText(best.stepS()));
    };
    return say(Text::tr("Quickest: %1 (%2, %3 a step)."),
               [](const TriedDesign& one) { return std::pair(!one.isPareto, one.stepS()); }) +
           u' ' + say(Text::tr("Cheapest: %1 (%2, %3 a step). All are estimates."), [](const TriedDesign& one) {
               return std::pair(one.cost, one.stepS());
           });
}

QStringList searchCaveats(const DesignSearch& search) {
    QStringList caveats{
        billCaveat(),
        Text::tr("Each design routes as it is built to: split NICs spray, InfiniBand adapts, and the rest hash. A step "
                 "under "
                 "ECMP is the mean of several hash draws, and designs within its range are as good as each other."),
        Text::tr("The worst failure is that of a ToR which the first job uses, or of a spine or core above it.")};
    if (search.workload.workload.jobs.size() > 1)
        caveats << Text::tr("The step is the geometric mean of the jobs' steps, weighted by their GPUs.");
    for (const TriedDesign& design : search.designs) {
        const SwitchChip& chip = *chipOf(design.brief);
        if (chip.isUnverifiedAs(design.brief.switchPorts))
            caveats << Text::tr("That a %1 can be divided into %2 ports is unverified.")
                           .arg(chip.name)
                           .arg(design.brief.switchPorts);
    }
    caveats.removeDuplicates();
    return caveats;
}

} // namespace

Report searchReport(const DesignSearch& search) {
    const std::vector<TriedDesign>& designs = search.designs;
    QStringList jobs;
    for (const Job& job : search.workload.workload.jobs)
        jobs << Text::tr("%1 on %2 GPUs").arg(job.name, formatNumber(job.gpus));
    return {.headline = searchHeadline(designs),
            .figures = {countFigure("designs_tried", Text::tr("Designs tried"), search.tried),
                        countFigure("designs_within_limits", Text::tr("Within the limits"), designs.size()),
                        countFigure("pareto_designs", Text::tr("On the Pareto front"),
                                    std::ranges::count_if(designs, &TriedDesign::isPareto))},
            .tables = {designsTable(search)},
            .charts = designs.empty() ? std::vector<Chart>() : designsCharts(designs),
            .caveats = searchCaveats(search),
            .isComplete = search.tried == search.candidates.size(),
            .showsFigures = false,
            .title = Text::tr("Designs of %1 GPUs for %2")
                         .arg(formatNumber(std::ranges::min(search.candidates, {}, &DesignBrief::gpus).gpus),
                              formatList(jobs, 3)),
            .outcome = search};
}

} // namespace closeup
