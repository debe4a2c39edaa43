#include "app/commands.h"
#include "app/console.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/routing/trace.h"
#include "core/scenario/evaluate.h"
#include "core/scenario/findings.h"
#include "core/solver/solution.h"

#include <algorithm>

namespace closeup {
namespace {

Json hopJson(const Solution& solution, const TraceHop& hop) {
    const Fabric& fabric = solution.state().fabric();
    Json json = Json::Object{
        {"from", uniqueName(fabric, hop.from)}, {"to", uniqueName(fabric, hop.to)}, {"nvlink", !hop.arc.valid()}};
    if (hop.arc.valid()) {
        json.member("id") = hop.arc.value;
        json.member("from_port") = fabric.fromPort(hop.arc);
        json.member("to_port") = fabric.toPort(hop.arc);
        json.member("capacity_gbps") = solution.state().capacityGbps(hop.arc);
        json.member("load_gbps") = solution.loadGbps[hop.arc];
        json.member("choices") = hop.choices;
    }
    return json;
}

QStringList hopRow(const Solution& solution, const TraceHop& hop) {
    const Fabric& fabric = solution.state().fabric();
    const QString from = uniqueName(fabric, hop.from);
    const QString to = uniqueName(fabric, hop.to);
    if (!hop.arc.valid())
        return {from, "NVLink", to, "NVLink", formatRate(fabric.traits().nvlinkGbps)};
    return {from,
            fabric.fromPort(hop.arc),
            to,
            fabric.toPort(hop.arc),
            formatRate(solution.state().capacityGbps(hop.arc)),
            formatPercent(solution.utilization(hop.arc), 0),
            formatNumber(hop.choices)};
}

int runTrace(const Arguments& arguments) {
    const Scenario scenario = scenarioFrom(arguments);
    const Fabric& fabric = *scenario.fabric;
    const Connection connection{
        .source = resolveEndpoint(fabric, arguments.value("FROM")),
        .destination = resolveEndpoint(fabric, arguments.value("TO")),
        .queuePair = static_cast<std::uint32_t>(arguments.whole("--qp", 0, scenario.routing.queuePairs - 1, 0))};
    const ResultPtr result = evaluate(scenario, {.stages = loadOnly});
    const Trace trace = tracePath(*result->solution->routes->router, connection);

    Json::Array hops;
    QList<QStringList> rows{{Text::tr("From"), Text::tr("Port"), Text::tr("To"), Text::tr("Port"), Text::tr("Capacity"),
                             Text::tr("Load"), Text::tr("Choices")}};
    for (const TraceHop& hop : trace.hops) {
        hops.push_back(hopJson(*result->solution, hop));
        rows << hopRow(*result->solution, hop);
    }
    const auto links = std::ranges::count_if(trace.hops, [](const TraceHop& hop) { return hop.arc.valid(); });
    Report report{
        .heading = headingOf(scenario),
        .figures = {countFigure("path_links", Text::tr("Links"), links),
                    countFigure("equal_cost_paths", Text::tr("Equal-cost paths"), trace.equalCostPaths),
                    {"bottleneck_gbps", Text::tr("Narrowest link"), Quantity::Gbps, trace.bottleneckGbps},
                    {"delay_us", Text::tr("Delay in cables"), Quantity::Microseconds, trace.delayUs}},
        .paragraphs = {trace.hops.empty() ? trace.obstacle : formatColumns(rows)},
        .caveats = caveatsOf(*result),
        .details = {{"status", flowStatusKey(trace.status)}, {"obstacle", trace.obstacle}, {"hops", std::move(hops)}}};
    if (scenario.routing.mode != RoutingMode::Ecmp && trace.equalCostPaths > 1)
        report.caveats << Text::tr("This routing spreads a flow over all its equal-cost paths; this is one of them.");
    if (trace.status == FlowStatus::Unroutable) {
        // With no path, "delay_us<=10" must not pass.
        for (Figure& figure : report.figures) {
            if (figure.key == "path_links" || figure.key == "delay_us")
                figure = {.key = figure.key, .title = figure.title, .note = Text::tr("there is no path")};
        }
    }
    return deliver(arguments, report);
}

} // namespace

Command traceCommand() {
    const Options own{sourceOption(),
                      {"FROM", {}, Text::tr("An endpoint, by name or index"), Use::Required},
                      {"TO", {}, Text::tr("Another endpoint"), Use::Required},
                      {"--qp", "N", Text::tr("Which of the --qps queue pairs to follow (0)")}};
    return {"trace", Text::tr("Follow the path between two endpoints, hop by hop"),
            own + scenarioOptions() + reportOptions(), runTrace};
}

} // namespace closeup
