// What the ports' counters say, beside the model.

#include "core/analysis/evidence/readings.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/metrics/metric.h"
#include "core/analysis/report/analysis.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"
#include "core/model/scenario/scenario.h"

#include <cmath>

namespace closeup {
namespace {

/// A row for each port with a reading, first those with most errors, then those whose load the model misses by most.
Table measuredPortsTable(const ResultPtr& result) {
    const PortReadings& readings = *result->scenario->observed.ports;
    const bool isModelled = hasTraffic(*result->scenario);
    const auto missedGbps = [result](ArcId arc) {
        return metrics::ofMeasured(Measured::Gbps).of(*result)[arc] - metrics::load.of(*result)[arc];
    };
    const auto arcs = std::make_shared<std::vector<ArcId>>();
    for (const ArcId arc : result->fabric().arcs()) {
        if (readings.hasAny(arc))
            arcs->push_back(arc);
    }
    // What was not read sorts as 0.
    std::ranges::stable_sort(*arcs, std::greater(), [&](ArcId arc) {
        return std::pair(std::fmax(0, readings[Measured::Errors][arc]), std::fmax(0, std::abs(missedGbps(arc))));
    });
    const auto cells = [arcs](const auto& valueOf) {
        return [=](std::size_t row) { return Cell(valueOf((*arcs)[row])); };
    };
    const auto names = [&](auto end) {
        return cells([result, end](ArcId arc) {
            const NodeId node = (result->fabric().*end)(arc);
            return Cell(uniqueName(result->fabric(), node), briefName(result->fabric(), node));
        });
    };
    Table table{.name = "ports",
                .title = Text::tr("Ports"),
                .columns = {{"from", Text::tr("From"), {}, names(&Fabric::from)},
                            {"from_port", Text::tr("Port"), {}, cells([result](ArcId arc) {
                                 return result->fabric().fromPort(arc);
                             })},
                            {"to", Text::tr("To"), {}, names(&Fabric::to)}},
                .rowCount = arcs->size(),
                .subjectOf = [arcs](std::size_t row) { return Elements{linkOf((*arcs)[row])}; }};
    for (std::size_t what = 0; what < measuredCount; ++what) {
        const Metric& metric = metrics::measured[what];
        table.columns.push_back({metric.key, titleIf(readings.has(static_cast<Measured>(what)), metric.title()),
                                 metric.quantity,
                                 cells([result, &metric](ArcId arc) { return metric.of(*result)[arc]; })});
    }
    table.columns.push_back({"unexplained_gbps",
                             titleIf(isModelled && readings.has(Measured::Gbps), Text::tr("Measured less modelled")),
                             Quantity::Gbps, cells(missedGbps)});
    return table;
}

Report runCounters(const Scenario& scenario, const Arguments& /*arguments*/, const RunControl& control) {
    if (!scenario.observed.ports)
        return {.headline = Text::tr("No counters were read. Open, drop or paste some, query a Prometheus server, or "
                                     "give them with --observe.")};
    const PortReadings& readings = *scenario.observed.ports;
    const ResultPtr result = evaluateFor(control, scenario);
    const Table ports = measuredPortsTable(result);
    const Table roots = measuredPauseRootsTable(*scenario.fabric, readings);
    const std::optional<double> unexplained = hasTraffic(scenario) ? unexplainedShare(*result) : std::nullopt;
    QStringList sentences{describeReadings(readings), readings.notes.value(0)};
    if (unexplained)
        sentences << Text::tr("The model's traffic leaves %1 of the measured load unexplained.")
                         .arg(formatPercent(*unexplained));
    if (roots.rowCount > 0)
        sentences << describeMeasuredPauseTree(*scenario.fabric, readings,
                                               findMeasuredPauseTrees(*scenario.fabric, readings).front());
    Report report{
        .headline = sentences.join(u' '),
        .figures = {countFigure("measured_ports", Text::tr("Ports with a reading"), ports.rowCount),
                    countFigure("measured_pause_roots", Text::tr("Roots"), roots.rowCount, Better::Lower),
                    {"unexplained_share", Text::tr("Unexplained"), Quantity::Fraction, unexplained, Better::Lower}},
        .tables = {ports, roots},
        .caveats = caveatsOf(*result),
        .showsFigures = false};
    if (roots.rowCount == 0)
        report.tables.back().title.clear();
    return report;
}

} // namespace

Analysis countersAnalysis() {
    return {.key = "counters",
            .title = Text::tr("Counters"),
            .summary = Text::tr("List the measured ports beside the model, and the roots of measured pauses"),
            .run = runCounters,
            .readsObserved = true,
            .hasOwnPage = true,
            .appliesTo = [](const Scenario& scenario) { return static_cast<bool>(scenario.observed.ports); }};
}

} // namespace closeup
