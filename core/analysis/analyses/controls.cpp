// PFC alone, DCQCN, Swift and the hybrid, side by side.

#include "core/analysis/congestion/control_comparison.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/report/analysis.h"
#include "core/engine/solver/solution.h"
#include "core/model/base/text.h"

namespace closeup {
namespace {

Table controlsTable(const std::vector<ControlOutcome>& outcomes) {
    const bool anyFinish =
        std::ranges::any_of(outcomes, [](const auto& outcome) { return outcome.lastFinishUs.has_value(); });
    Table table{.name = "controls",
                .title = Text::tr("Controls"),
                .columns = {{"control"},
                            {"title", Text::tr("Control")},
                            {"simulated_gbps", Text::tr("Throughput"), Quantity::Gbps},
                            {"min_rate_gbps", Text::tr("Slowest flow"), Quantity::Gbps},
                            {"paused_links", Text::tr("Paused links"), Quantity::Count},
                            {"paused_us", Text::tr("Paused time"), Quantity::Microseconds},
                            {"victim_flows", Text::tr("Victims"), Quantity::Count},
                            {"peak_queue_bytes", Text::tr("Peak queue"), Quantity::Bytes},
                            {"tail_rtt_us", Text::tr("99 % RTT"), Quantity::Microseconds},
                            {"last_finish_us", titleIf(anyFinish, Text::tr("Last finish")), Quantity::Microseconds}},
                .isWhole = true};
    std::vector<Row> rows;
    rows.reserve(outcomes.size());
    for (const ControlOutcome& one : outcomes)
        rows.push_back({congestionControlKey(one.control), congestionControlTitle(one.control), one.deliveredGbps,
                        one.slowestFlowGbps, one.pausedLinks, one.pausedUs, one.victimFlows, one.peakQueueBytes,
                        one.tailRttUs, one.lastFinishUs});
    table.setRows(std::move(rows));
    table.applyCase = [](std::size_t row, Scenario& scenario) {
        scenario.congestion.enabled = true;
        scenario.congestion.control = congestionControls[row];
    };
    return table;
}

QStringList controlsCaveats(const std::vector<ControlOutcome>& outcomes) {
    QStringList caveats{
        Text::tr("All figures are a fluid model's estimates; paused time is summed over links."),
        Text::tr("PFC alone, DCQCN and Swift are checked against packet simulators. The hybrid is not, and is "
                 "Closeup's own reading: ByteDance has not published its algorithm.")};
    for (const ControlOutcome& outcome : outcomes) {
        for (const QString& note : outcome.notes) {
            const bool isShared =
                std::ranges::all_of(outcomes, [&](const ControlOutcome& other) { return other.notes.contains(note); });
            caveats << (isShared ? QString() : congestionControlTitle(outcome.control) + ": ") + note;
        }
    }
    caveats.removeDuplicates();
    return caveats;
}

/// A figure such as "dcqcn.victim_flows" for each number, and a chart of the columns that set the controls apart.
void addControlFiguresAndCharts(Report& report, const Table& table) {
    const QStringList charted{"simulated_gbps", "paused_us", "tail_rtt_us"};
    for (std::size_t place = 0; place < table.columns.size(); ++place) {
        const Column& column = table.columns[place];
        Series bars{.mark = Series::Mark::Bars};
        for (std::size_t row = 0; column.quantity && row < table.rowCount; ++row) {
            const Row cells = table.row(row);
            const std::optional<double> value = cells[place].number();
            report.figures.push_back({cells[0].text() + '.' + column.key, column.title, *column.quantity,
                                      value == unlimited ? std::nullopt : value});
            bars.add(cells[1].text(), value.value_or(0));
        }
        if (charted.contains(column.key))
            report.charts.push_back({column.title, {}, {.quantity = column.quantity}, {bars}});
    }
}

Report runControls(const Scenario& scenario, const Arguments& /*arguments*/, const RunControl& control) {
    const ResultPtr result = evaluateFor(control, scenario);
    const std::vector<ControlOutcome> outcomes = compareControls(*result->solution->routes, scenario.failures,
                                                                 scenario.congestion, control.onProgress, control.stop);
    const QString remark = Text::tr("A fluid model's estimates over %1; the hybrid is not checked against a "
                                    "packet simulator. Fair share delivers %2.")
                               .arg(formatDuration(scenario.congestion.durationMs / 1000),
                                    formatRate(result->solution->totals.deliveredGbps));
    Report report{.tables = {controlsTable(outcomes)},
                  .caveats = caveatsOf(*result) + controlsCaveats(outcomes),
                  .showsFigures = false,
                  .paragraphs = {remark}};
    addControlFiguresAndCharts(report, report.tables.front());
    return report;
}

} // namespace

Analysis controlsAnalysis() {
    const auto disregard = [](Scenario& scenario) {
        scenario.congestion.enabled = true;
        scenario.congestion.control = {};
        scenario.congestion.flap = {};
    };
    return {.key = "controls",
            .title = Text::tr("Controls"),
            .summary = Text::tr("Compare PFC alone, DCQCN, Swift and the hybrid on one scenario"),
            .introduction = Text::tr("Which congestion control does best? This simulates the scenario under PFC alone, "
                                     "DCQCN, Swift and the hybrid. Click a row to see it on the map."),
            .run = runControls,
            .output = Analysis::Output::OneTable,
            .disregard = disregard,
            .simulates = true,
            .hasOwnPage = true,
            .appliesTo = hasTraffic};
}

} // namespace closeup
