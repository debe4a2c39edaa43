
#include "core/analysis/analyses/live_parts.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/metrics/metric.h"
#include "core/analysis/report/analysis.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/routing/router.h"
#include "core/engine/solver/solution.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"

namespace closeup {
namespace {

Report runTrace(const Scenario& scenario, const Arguments& arguments, const RunControl& control) {
    const Fabric& fabric = *scenario.fabric;
    Connection connection{resolveEndpoint(fabric, arguments.text("from")),
                          resolveEndpoint(fabric, arguments.text("to"))};
    const Parameter inUse{.key = {}, .type = Parameter::Type::Whole, .max = scenario.routing.queuePairs - 1.0};
    arguments.forEach(
        "qp", [&](const QString& text) { connection.queuePair = static_cast<std::uint32_t>(inUse.parse(text)); });
    const ResultPtr result = evaluateFor(control, scenario);
    const Router& router = *result->solution->routes->router;
    const Trace trace = tracePath(router, connection);
    const QString obstacle = describeObstacle(fabric, trace);

    const auto links = std::ranges::count_if(trace.hops, [](const TraceHop& hop) { return hop.arc.valid(); });
    Report report{.figures = {countFigure("path_links", Text::tr("Links"), links),
                              countFigure("equal_cost_paths", Text::tr("Equal-cost paths"), trace.equalCostPaths),
                              {"bottleneck_gbps", Text::tr("Narrowest link"), Quantity::Gbps, trace.bottleneckGbps},
                              {"delay_us", Text::tr("Delay in cables"), Quantity::Microseconds, trace.delayUs}},
                  .tables = {hopsTable(*result, trace)},
                  .caveats = caveatsOf(*result),
                  .facts = {{"status", flowStatusKey(trace.status)}, {"obstacle", obstacle}}};
    if (!router.routing().keepsOnePath && trace.equalCostPaths > 1)
        report.caveats << Text::tr("This routing spreads a flow over all its equal-cost paths; this is one of them.");
    if (trace.status == FlowStatus::Unroutable) {
        report.paragraphs.emplace_back(obstacle, Tone::Worse);
        // With no path, "delay_us<=10" must not pass.
        for (Figure& figure : report.figures) {
            if (figure.key == "path_links" || figure.key == "delay_us")
                figure = {.key = figure.key, .title = figure.title, .note = Text::tr("there is no path")};
        }
    }
    return report;
}

} // namespace

Table hopsTable(const Result& result, const Trace& trace) {
    const Fabric& fabric = result.fabric();
    const MetricValues paused = metrics::paused.of(result);
    Table table{
        .name = "hops",
        .title = Text::tr("Hops"),
        .columns = {{"from", Text::tr("From")},
                    {"from_port", Text::tr("Port")},
                    {"to", Text::tr("To")},
                    {"to_port", Text::tr("Port")},
                    {"nvlink", {}, Quantity::Flag},
                    {"id"},
                    {"capacity_gbps", Text::tr("Capacity"), Quantity::Gbps},
                    {"load_gbps"},
                    {"utilization", Text::tr("Load"), Quantity::Fraction},
                    {"pause_fraction", titleIf(static_cast<bool>(paused), Text::tr("Paused")), Quantity::Fraction},
                    {"choices", Text::tr("Choice"), Quantity::Count}},
        .jsonKey = "hops",
        .isWhole = true};
    std::vector<Row> rows;
    for (const auto& [from, to, arc, choices] : trace.hops) {
        const Cell nvlink(Cell(), "NVLink");
        if (arc.valid())
            rows.push_back({uniqueName(fabric, from),
                            fabric.fromPort(arc),
                            uniqueName(fabric, to),
                            fabric.toPort(arc),
                            false,
                            arc.value,
                            metrics::capacity.of(result)[arc],
                            metrics::load.of(result)[arc],
                            metrics::utilization.of(result)[arc],
                            paused[arc],
                            {choices, Text::tr("1 of %1").arg(choices)}});
        else
            rows.push_back({uniqueName(fabric, from),
                            nvlink,
                            uniqueName(fabric, to),
                            nvlink,
                            true,
                            {},
                            {Cell(), formatRate(fabric.traits().nvlinkGbps)},
                            {},
                            {},
                            {},
                            nvlink});
    }
    table.setRows(std::move(rows));
    table.subjectOf = [hops = trace.hops](std::size_t row) {
        return hops[row].arc.valid() ? Elements{linkOf(hops[row].arc)} : Elements{hops[row].to};
    };
    return table;
}

Analysis traceAnalysis() {
    const auto end = [](const QString& key, const QString& help) {
        return Parameter{.key = key, .help = help, .use = Parameter::Use::Required, .isPositional = true};
    };
    return {.key = "trace",
            .title = Text::tr("Trace"),
            .summary = Text::tr("Follow the path between two endpoints, hop by hop"),
            .parameters = {end("from", Text::tr("An endpoint, by name or index")),
                           end("to", Text::tr("Another endpoint")),
                           {.key = "qp",
                            .help = Text::tr("Which of the --qps queue pairs to follow (0)"),
                            .valueName = "N"}},
            .run = runTrace,
            .output = Analysis::Output::OneTable,
            .hasOwnPage = true};
}

} // namespace closeup
