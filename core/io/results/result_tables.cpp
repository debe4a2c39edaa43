#include "core/io/results/result_tables.h"

#include "core/base/parallel.h"
#include "core/congestion/result.h"
#include "core/fabric/names.h"
#include "core/io/results/job_table.h"
#include "core/io/text/csv_writer.h"
#include "core/scenario/findings.h"
#include "core/scenario/flow_owner.h"
#include "core/scenario/summary.h"
#include "core/solver/solution.h"

#include <QDir>

#include <algorithm>
#include <utility>

namespace closeup {
namespace {

/// CsvWriter leaves a cell blank for this.
constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// Rows are formatted on all cores, and joined in order.
QByteArray tableOf(const QStringList& headings, std::size_t rowCount,
                   const std::function<void(CsvWriter&, std::size_t row)>& writeRow) {
    constexpr std::size_t rowsPerChunk = 8192;
    QByteArray table = CsvWriter(headings).bytes();
    const qsizetype headerSize = table.size();
    std::vector<QByteArray> chunks((rowCount + rowsPerChunk - 1) / rowsPerChunk);
    parallelChunks(rowCount, rowsPerChunk, [&](std::size_t first, std::size_t last) {
        CsvWriter csv(headings);
        for (std::size_t row = first; row < last; ++row) {
            writeRow(csv, row);
            csv.endRow();
        }
        chunks[first / rowsPerChunk] = csv.bytes().sliced(headerSize);
    });
    qsizetype size = headerSize;
    for (const QByteArray& chunk : chunks)
        size += chunk.size();
    table.reserve(size);
    for (QByteArray& chunk : chunks)
        table += std::exchange(chunk, {});
    return table;
}

/// A simulation that is still running is not handed over as a result.
const CongestionResult* finishedSimulation(const Result& result) {
    return result.pending.simulation ? nullptr : result.congestion.get();
}

QString pathText(const std::vector<ArcId>& arcs) {
    QString text;
    for (const ArcId arc : arcs) {
        if (!text.isEmpty())
            text += u' ';
        text += QString::number(arc.value);
    }
    return text;
}

void writeListedFlow(CsvWriter& csv, const Result& result, std::size_t stream) {
    const Solution& solution = *result.solution;
    const Routes& routes = *solution.routes;
    const Flow flow = routes.flowOf(stream);
    const CongestionResult* simulation = finishedSimulation(result);
    const SimulatedFlow* simulated = simulation != nullptr ? simulation->flowOfRow(stream) : nullptr;
    const double startUs = result.timeline ? result.timeline->startUs[stream] : flow.startUs;
    const double finishUs = result.timeline ? result.timeline->finishUs[stream] : noValue;
    csv.text(uniqueName(routes.fabric(), flow.source)).text(uniqueName(routes.fabric(), flow.destination));
    csv.number(flow.demandGbps).number(solution.rateGbps[stream]).text(flowStatusKey(routes.status[stream]));
    csv.text(pathText(routes.path(stream))).number((finishUs - startUs) / 1e6);
    csv.number(simulated != nullptr ? simulated->gbps : noValue);
    const std::size_t index = stream / routes.queuePairs;
    csv.number(static_cast<double>(index)).number(static_cast<double>(stream % routes.queuePairs)).number(1);
    csv.number(flow.bytes).number(startUs).number(finishUs / 1e6);
    csv.number(simulated != nullptr ? simulated->completionUs.value_or(noValue) / 1e6 : noValue);
    csv.text(jobOfFlow(result, index));
}

void writeAggregate(CsvWriter& csv, const Result& result, const Aggregate& aggregate) {
    const Routes& routes = *result.solution->routes;
    const DenseTraffic& dense = routes.traffic->dense[aggregate.part];
    double finishUs = noValue;
    if (result.timeline && aggregate.firstStream < aggregate.lastStream)
        finishUs = *std::max_element(result.timeline->finishUs.begin() + aggregate.firstStream,
                                     result.timeline->finishUs.begin() + aggregate.lastStream);
    csv.text(uniqueName(routes.fabric(), aggregate.sourceTor));
    csv.text(uniqueName(routes.fabric(), aggregate.destinationTor));
    csv.number(dense.demandGbps * aggregate.flowCount).number(result.solution->aggregateRateGbps(aggregate));
    csv.text(flowStatusKey(aggregate.status)).blank().number(finishUs / 1e6).blank().blank().blank();
    csv.number(aggregate.flowCount).number(dense.bytes * aggregate.flowCount).number(0).number(finishUs / 1e6).blank();
    csv.text(jobOfAggregate(result, aggregate));
}

void writeSwitch(CsvWriter& csv, const Result& result, NodeId id) {
    const Fabric& fabric = result.fabric();
    const Solution& solution = *result.solution;
    const CongestionResult* simulation = finishedSimulation(result);
    double down = 0;
    double loadGbps = 0;
    double busiest = 0;
    double saturated = 0;
    double pausing = simulation != nullptr ? 0 : noValue;
    double queueBytes = pausing;
    for (const ArcId arc : fabric.arcsFrom(id)) {
        const double utilization = std::max(solution.utilization(arc), solution.utilization(reversed(arc)));
        down += result.state->stateOf(linkOf(arc)) == LinkState::Down ? 1 : 0;
        loadGbps += solution.loadGbps[arc];
        busiest = std::max(busiest, utilization);
        saturated += utilization >= saturatedUtilization ? 1 : 0;
        if (simulation != nullptr) {
            pausing = std::max(pausing, simulation->pausedFraction[reversed(arc)]);
            queueBytes = std::max(queueBytes, simulation->peakQueueBytes[arc]);
        }
    }
    const Node& node = fabric.node(id);
    const auto unitName = [&](UnitId unit) { return unit.valid() ? fabric.unit(unit).name : QString(); };
    csv.text(node.name).text(node.id).text(tierKey(node.tier)).text(unitName(node.unit)).text(unitName(node.plane));
    csv.number(node.rail == noRail ? noValue : node.rail);
    csv.text(linkStateKey(result.state->isAlive(id) ? LinkState::Up : LinkState::Down));
    csv.number(static_cast<double>(fabric.arcsFrom(id).size())).number(down).number(result.state->outCapacityGbps(id));
    csv.number(loadGbps).number(busiest).number(saturated).number(pausing).number(queueBytes);
}

} // namespace

QByteArray linksCsv(const Result& result) {
    const Fabric& fabric = result.fabric();
    const Solution& solution = *result.solution;
    const CongestionResult* simulation = finishedSimulation(result);
    const QStringList headings{"id",
                               "from",
                               "from_port",
                               "to",
                               "to_port",
                               "tier",
                               "state",
                               "capacity_gbps",
                               "offered_gbps",
                               "load_gbps",
                               "utilization",
                               "flows",
                               "pause_fraction",
                               "settled_pause_fraction",
                               "simulated_gbps",
                               "peak_queue_bytes"};
    return tableOf(headings, fabric.arcCount(), [&](CsvWriter& csv, std::size_t row) {
        const ArcId arc(row);
        const Link& link = fabric.link(linkOf(arc));
        csv.number(arc.value).text(uniqueName(fabric, fabric.from(arc))).text(fabric.fromPort(arc));
        csv.text(uniqueName(fabric, fabric.to(arc))).text(fabric.toPort(arc));
        csv.text(tierKey(fabric.node(link.lower).tier) + u'-' + tierKey(fabric.node(link.upper).tier));
        csv.text(linkStateKey(result.state->stateOf(arc))).number(result.state->capacityGbps(arc));
        csv.number(solution.offeredGbps[arc]).number(solution.loadGbps[arc]).number(solution.utilization(arc));
        csv.number(solution.flowCount[arc]);
        for (const auto column : {&CongestionResult::pausedFraction, &CongestionResult::settledPausedFraction,
                                  &CongestionResult::settledGbps, &CongestionResult::peakQueueBytes})
            csv.number(simulation != nullptr ? (simulation->*column)[arc] : noValue);
    });
}

QByteArray flowsCsv(const Result& result) {
    const Routes& routes = *result.solution->routes;
    const QStringList headings{
        "src",  "dst", "demand_gbps", "rate_gbps", "status",   "path",     "completion_s",           "simulated_gbps",
        "flow", "qp",  "flows",       "bytes",     "start_us", "finish_s", "simulated_completion_s", "job"};
    return tableOf(headings, routes.listedStreamCount() + routes.aggregates.size(),
                   [&](CsvWriter& csv, std::size_t row) {
                       if (routes.isListed(row))
                           writeListedFlow(csv, result, row);
                       else
                           writeAggregate(csv, result, routes.aggregates[row - routes.listedStreamCount()]);
                   });
}

QByteArray switchesCsv(const Result& result) {
    const Fabric& fabric = result.fabric();
    const QStringList headings{"name",
                               "id",
                               "tier",
                               "container",
                               "plane",
                               "rail",
                               "state",
                               "links",
                               "links_down",
                               "capacity_gbps",
                               "load_gbps",
                               "max_utilization",
                               "saturated_links",
                               "max_pause_fraction",
                               "peak_queue_bytes"};
    return tableOf(headings, fabric.switchCount(), [&](CsvWriter& csv, std::size_t row) {
        writeSwitch(csv, result, NodeId(fabric.endpointCount() + row));
    });
}

QByteArray summaryCsv(const Summary& summary, const Summary& baseline, const QStringList& caveats) {
    CsvWriter csv({"key", "value", "unit", "healthy_value", "title", "note"});
    for (const Figure& figure : summary) {
        const Figure* before = findFigure(baseline, figure.key);
        csv.text(figure.key).number(figure.value.value_or(noValue)).text(unitSymbol(figure.quantity));
        csv.number(before != nullptr ? before->value.value_or(noValue) : noValue);
        csv.text(figure.title).text(figure.note).endRow();
    }
    for (qsizetype index = 0; index < caveats.size(); ++index)
        csv.text("caveat_" + QString::number(index + 1)).blank().blank().blank().blank().text(caveats[index]).endRow();
    return csv.bytes();
}

std::vector<OutputFile> resultFiles(const QString& folder, const Result& result, const Result* healthy) {
    const QDir place(folder);
    const Summary baseline = healthy != nullptr ? summarize(*healthy) : Summary();
    return {{place.filePath("links.csv"), linksCsv(result)},
            {place.filePath("flows.csv"), flowsCsv(result)},
            {place.filePath("switches.csv"), switchesCsv(result)},
            {place.filePath("summary.csv"), summaryCsv(summarize(result), baseline, caveatsOf(result))},
            {place.filePath("jobs.csv"), jobsCsv(result)}};
}

} // namespace closeup
