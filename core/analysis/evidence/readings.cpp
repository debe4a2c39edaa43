#include "core/analysis/evidence/readings.h"

#include "core/analysis/metrics/metric.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/engine/evidence/traffic_estimate.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/brief_text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"

#include <cmath>

namespace closeup {
namespace {

/// The failures that held when the counters were read.
Failures failuresAsMeasured(const Scenario& scenario, const IdVector<ArcId, double>& measuredGbps) {
    const Fabric& fabric = *scenario.fabric;
    const auto carries = [&](ArcId arc) { return measuredGbps[arc] > 0 || measuredGbps[reversed(arc)] > 0; };
    Failures failures = scenario.failures;
    std::erase_if(failures, [&](const Failure& failure) {
        if (!failure.isDown())
            return !failure.isFound;
        if (const auto* link = std::get_if<LinkId>(&failure.element))
            return carries(upArc(*link));
        return std::ranges::any_of(nodesOf(fabric, failure.element),
                                   [&](NodeId node) { return std::ranges::any_of(fabric.arcsFrom(node), carries); });
    });
    return failures;
}

FlowList listOf(TrafficEstimate estimate) {
    if (!estimate.isSpread)
        return makeFlowList(std::move(estimate.flows));
    DemandList list;
    list.isSpread = true;
    for (const Flow& flow : estimate.flows)
        list.demands.push_back({list.indexOf({flow.source}), list.indexOf({flow.destination}), flow.demandGbps});
    return makeFlowList({}, {}, std::move(list));
}

QString pauseOriginTitle(MeasuredPauseTree::Origin origin) {
    return QStringList{Text::tr("a full link"), Text::tr("an endpoint that does not take its traffic"),
                       Text::tr("a switch, none of whose links is known to be full"),
                       Text::tr("links that wait for each other")}
        .at(static_cast<int>(origin));
}

} // namespace

QString describeReadings(const PortReadings& readings) {
    return readings.timeS ? Text::tr("Measured: %1, at %2.").arg(readings.source, formatMoment(*readings.timeS))
                          : Text::tr("Measured: %1.").arg(readings.source);
}

std::optional<double> unexplainedShare(const Result& result) {
    const MetricValues measured = metrics::ofMeasured(Measured::Gbps).of(result);
    const MetricValues modelled = metrics::load.of(result);
    double missedGbps = 0;
    double allGbps = 0;
    for (const ArcId arc : result.fabric().arcs()) {
        if (!std::isnan(measured[arc])) {
            missedGbps += std::abs(measured[arc] - modelled[arc]);
            allGbps += measured[arc];
        }
    }
    return allGbps > 0 ? std::optional(missedGbps / allGbps) : std::nullopt;
}

TrafficPart measuredTraffic(const Scenario& scenario, const std::stop_token& stop) {
    const Shared<PortReadings>& readings = scenario.observed.ports;
    if (!readings || !readings->has(Measured::Gbps))
        throw InputError(Text::tr("no load was measured: open counters that give rates, or give them with --observe"));
    Scenario measured{.fabric = scenario.fabric,
                      .failures = failuresAsMeasured(scenario, (*readings)[Measured::Gbps]),
                      .routing = scenario.routing,
                      .observed = scenario.observed};
    TrafficEstimate estimate = estimateTraffic(applyFailures(measured.fabric, measured.failures), measured.routing,
                                               (*readings)[Measured::Gbps], stop);
    if (estimate.flows.empty())
        throw InputError(Text::tr("the counters show no traffic between endpoints"));
    TrafficPart part{listOf(std::move(estimate)), Text::tr("Measured")};
    measured.traffic.parts = {part};
    const double unexplained = unexplainedShare(*evaluate(measured, {.stages = loadOnly, .stop = stop})).value_or(0);
    part.assumptions << Text::tr("The traffic is an estimate from the counters in %1, which do not say who sends to "
                                 "whom. It leaves %2 of their load unexplained.")
                            .arg(readings->source, formatPercent(unexplained));
    const auto unread =
        std::ranges::count_if((*readings)[Measured::Gbps], [](double gbps) { return std::isnan(gbps); });
    if (unread > 0)
        part.assumptions << Text::tr(
                                "%1 of %2 ports have no measured load. Traffic that crosses only those is missing.")
                                .arg(formatNumber(static_cast<double>(unread)),
                                     formatNumber(static_cast<double>(scenario.fabric->arcCount())));
    return part;
}

QString describeMeasuredPauseTree(const Fabric& fabric, const PortReadings& readings, const MeasuredPauseTree& tree) {
    const auto count = static_cast<double>(tree.paused.size());
    const QString links =
        readings.pauseMeasure() == Measured::WaitPerS
            ? formatCount(count, Text::tr("%1 link waits for credits"), Text::tr("%1 links wait for credits"))
            : formatCount(count, Text::tr("%1 link is paused"), Text::tr("%1 links are paused"));
    QString text =
        Text::tr("%1 behind %2, %3.").arg(links, briefNameOf(fabric, tree.root), pauseOriginTitle(tree.origin));
    // No authority gives a tick's length. This is the longest that any public tool takes.
    constexpr double longestTickS = 4e-9;
    constexpr double slightShare = 0.001;
    if (readings.pauseMeasure() == Measured::WaitPerS && tree.total / count * longestTickS < slightShare)
        text += u' ' + Text::tr("The waits are slight: under %1 of the time, if a tick is at most 4 ns.")
                           .arg(formatPercent(slightShare));
    return text;
}

Table measuredPauseRootsTable(const Fabric& fabric, const PortReadings& readings) {
    const std::vector<MeasuredPauseTree> trees = findMeasuredPauseTrees(fabric, readings);
    const Metric& metric = metrics::ofMeasured(readings.pauseMeasure().value_or(Measured::PauseFraction));
    Table table{.name = "measured_roots",
                .title = Text::tr("Roots of measured pauses"),
                .columns = {{"name", Text::tr("Root")},
                            {"origin", Text::tr("Origin")},
                            {"paused_links", Text::tr("Links"), Quantity::Count},
                            {"total", Text::tr("%1, summed").arg(Text::tr(metric.name)), metric.quantity}},
                .subjectOf =
                    [trees](std::size_t row) {
                        Elements elements{trees[row].root};
                        std::ranges::transform(trees[row].paused, std::back_inserter(elements), linkOf);
                        return elements;
                    },
                .jsonKey = "measured_roots"};
    constexpr std::array originKeys{"congestion", "storm", "switch", "cycle"};
    std::vector<Row> rows;
    rows.reserve(trees.size());
    for (const MeasuredPauseTree& tree : trees)
        rows.push_back({{nameOf(fabric, tree.root), briefNameOf(fabric, tree.root)},
                        {QString(originKeys[static_cast<std::size_t>(tree.origin)]), pauseOriginTitle(tree.origin)},
                        tree.paused.size(),
                        tree.total});
    table.setRows(std::move(rows));
    return table;
}

} // namespace closeup
