// Runs of nccl-tests, beside what the model expects of the healthy fabric.

#include "core/analysis/evidence/collective_runs.h"
#include "core/analysis/report/analysis.h"
#include "core/model/base/text.h"
#include "core/model/fabric/hardware.h"
#include "core/model/fabric/hostlist.h"

#include <cmath>

namespace closeup {
namespace {

struct ComparedRun {
    const CollectiveRun* run = nullptr;
    /// None unless the fabric has its hosts.
    Elements ranks{};
    std::vector<double> expectedGBps{};

    /// At its largest size; NaN if it failed or cannot be modelled.
    double share() const {
        return run->points.empty() ? std::nan("") : run->points.back().busGBps / expectedGBps.back();
    }
};

Chart busBandwidthChart(const ComparedRun& compared) {
    Series measured{Text::tr("Measured"), Series::Mark::Dots};
    Series expected{Text::tr("Expected"), Series::Mark::Dashes};
    for (std::size_t point = 0; point < compared.expectedGBps.size(); ++point) {
        const auto [bytes, busGBps] = compared.run->points[point];
        measured.points.push_back({bytes, busGBps});
        expected.points.push_back({bytes, compared.expectedGBps[point]});
    }
    return {compared.run->name + ", " + collectiveKey(compared.run->kind),
            {.label = Text::tr("Size"), .quantity = Quantity::Bytes, .isLogarithmic = true},
            {.label = Text::tr("Bus bandwidth, GB/s"), .min = 0},
            {measured, expected}};
}

Table sizesTable(const std::vector<ComparedRun>& runs) {
    const auto rate = [](double gBps) { return std::isnan(gBps) ? Cell() : Cell(gBps, formatNumber(gBps, 2)); };
    std::vector<Row> rows;
    std::vector<Elements> subjects;
    for (const ComparedRun& each : runs) {
        const CollectiveRun& run = *each.run;
        for (std::size_t point = run.points.size(); point-- > 0;) {
            const auto [bytes, busGBps] = run.points[point];
            rows.push_back({run.name, collectiveKey(run.kind), compressHostlist(run.hosts), run.gpusPerHost, bytes,
                            rate(busGBps), rate(each.expectedGBps[point]), busGBps / each.expectedGBps[point]});
            subjects.push_back(each.ranks);
        }
    }
    Table table{.name = "sizes",
                .title = Text::tr("Bus bandwidth, GB/s"),
                .columns = {{"run"},
                            {"test", Text::tr("Test")},
                            {"hosts", Text::tr("Hosts")},
                            {"gpus_per_host", Text::tr("GPUs each"), Quantity::Count},
                            {"bytes", Text::tr("Size"), Quantity::Bytes},
                            {"measured_busbw_gb_per_s", Text::tr("Measured"), Quantity::Count},
                            {"expected_busbw_gb_per_s", Text::tr("Expected"), Quantity::Count},
                            {"share", Text::tr("Share"), Quantity::Fraction}},
                .subjectOf = [subjects](std::size_t row) { return subjects[row]; },
                .jsonKey = "sizes"};
    table.setRows(std::move(rows));
    return table;
}

Report runNccl(const Scenario& scenario, const Arguments& /*arguments*/, const RunControl& control) {
    constexpr std::size_t mostCharts = 5;
    if (!scenario.observed.runs)
        return {.headline =
                    Text::tr("No log of nccl-tests was read. Open, drop or paste some, or give them with --probes."),
                .tables = {sizesTable({})}};
    const std::vector<CollectiveRun>& runs = *scenario.observed.runs;
    const RunModel model(scenario, control.stop);
    std::vector<ComparedRun> compared;
    QStringList failed;
    QStringList moved;
    for (const CollectiveRun& run : runs) {
        const std::vector<NodeId> own = ranksOfRun(*scenario.fabric, run);
        const std::vector<NodeId> ranks = model.ranksFor(run);
        ComparedRun& each = compared.emplace_back(ComparedRun{&run, Elements(own.begin(), own.end())});
        for (const CollectiveRun::Point& point : run.points)
            each.expectedGBps.push_back(model.busGBps(run, ranks, point.bytes));
        if (run.points.empty() || own.empty())
            (run.points.empty() ? failed : moved) << run.name;
        control.onProgress(static_cast<double>(compared.size()) / static_cast<double>(runs.size()));
    }
    std::ranges::stable_sort(compared, {}, [](const ComparedRun& each) { return std::fmin(each.share(), unlimited); });

    const ComparedRun& worst = compared.front();
    const bool isModelled = !std::isnan(worst.share());
    Report report{
        .headline =
            isModelled
                ? Text::tr("The slowest run, %1 in %2, reaches %3 of the expected bus bandwidth at its largest size.")
                      .arg(collectiveKey(worst.run->kind), worst.run->name, formatPercent(worst.share(), 0))
                : Text::tr("No run has results and fits on this fabric."),
        .figures = {countFigure("runs", Text::tr("Runs"), runs.size()),
                    countFigure("failed_runs", Text::tr("Failed runs"), failed.size(), Better::Lower),
                    {"lowest_share", Text::tr("Share"), Quantity::Fraction,
                     isModelled ? std::optional(worst.share()) : std::nullopt}},
        .tables = {sizesTable(compared)},
        .caveats = {Text::tr("Expected is the model's estimate for the healthy fabric, with nothing else running."),
                    hardwareCaveat(*scenario.fabric)},
        .showsFigures = false};
    for (const ComparedRun& each : std::span(compared).first(std::min(compared.size(), mostCharts))) {
        if (each.expectedGBps.size() > 1)
            report.charts.push_back(busBandwidthChart(each));
    }
    failed.removeDuplicates();
    moved.removeDuplicates();
    if (!failed.isEmpty())
        report.paragraphs.emplace_back(Text::tr("Runs that gave no result: %1.").arg(formatList(failed, 3)),
                                       Tone::Worse);
    if (!moved.isEmpty())
        report.paragraphs.emplace_back(
            Text::tr("The fabric lacks the hosts of %1, so its first servers stand in.").arg(formatList(moved, 3)));
    return report;
}

} // namespace

Analysis ncclAnalysis() {
    return {.key = "nccl",
            .title = Text::tr("NCCL tests"),
            .summary = Text::tr("Show the bus bandwidth in nccl-tests logs beside what the model expects"),
            .run = runNccl,
            .output = Analysis::Output::OneTable,
            .readsObserved = true,
            .hasOwnPage = true,
            .appliesTo = [](const Scenario& scenario) { return static_cast<bool>(scenario.observed.runs); }};
}

} // namespace closeup
