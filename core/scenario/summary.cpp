#include "core/scenario/summary.h"

#include "core/base/text.h"
#include "core/bisection/bisection.h"
#include "core/congestion/result.h"
#include "core/fabric/endpoint_words.h"
#include "core/scenario/job_findings.h"
#include "core/scenario/reach.h"
#include "core/scenario/scenario.h"
#include "core/solver/solution.h"

#include <algorithm>

namespace closeup {
namespace {

QString whyMissing(bool isPending) {
    return isPending ? Text::tr("being computed") : Text::tr("not computed");
}

Summary loadFigures(const Solution& solution) {
    const SolutionTotals& totals = solution.totals;
    const QString fairShare = Text::tr("fair share");
    return {countFigure("flows", Text::tr("Flows"), totals.flows),
            countFigure("unroutable_flows", Text::tr("Flows with no path"), totals.unroutableFlows, Better::Lower),
            countFigure("nvlink_flows", Text::tr("Flows inside a server"), totals.nvlinkFlows),
            {"offered_gbps", Text::tr("Offered"), Quantity::Gbps, totals.offeredGbps},
            {"delivered_gbps", Text::tr("Delivered"), Quantity::Gbps, totals.deliveredGbps, Better::Higher, fairShare},
            {"mean_rate_gbps", Text::tr("Mean flow"), Quantity::Gbps, totals.meanRateGbps, Better::Higher, fairShare},
            {"min_rate_gbps", Text::tr("Slowest flow"), Quantity::Gbps, totals.minRateGbps, Better::Higher, fairShare},
            // A failure that starves flows leaves fewer, which is no good news.
            countFigure("saturated_links", Text::tr("Saturated links"), totals.saturatedLinks)};
}

Figure completionFigure(const Result& result) {
    Figure figure{"completion_s", Text::tr("Last flow finishes"), Quantity::Seconds, {}, Better::Lower};
    if (!result.solution->routes->traffic->hasByteFlows())
        figure.note = Text::tr("no flow is given in bytes");
    else if (!result.timeline)
        figure.note = whyMissing(result.pending.completion);
    else if (result.timeline->lastFinishUs() == 0 && result.solution->totals.unroutableFlows > 0)
        figure.note = Text::tr("no flow finishes");
    else {
        figure.value = result.timeline->lastFinishUs() / 1e6;
        figure.note = result.solution->totals.unroutableFlows > 0 ? Text::tr("fair share, of the flows with a path")
                                                                  : Text::tr("fair share");
    }
    return figure;
}

Summary simulationFigures(const Result& result) {
    const CongestionResult nothing;
    const CongestionResult& run = result.congestion ? *result.congestion : nothing;
    Summary figures{
        countFigure("paused_links", Text::tr("Paused links"), run.pausedLinks, Better::Lower),
        countFigure("settled_paused_links", Text::tr("Paused in the second half"), run.settledPausedLinks,
                    Better::Lower),
        countFigure("victim_flows", Text::tr("Victims of pauses"), run.victimFlows, Better::Lower),
        {"simulated_gbps", Text::tr("Throughput"), Quantity::Gbps, run.deliveredGbps, Better::Higher},
        {"peak_queue_bytes", Text::tr("Peak queue"), Quantity::Bytes, run.largestQueueBytes, Better::Lower}};
    for (Figure& figure : figures) {
        if (result.congestion) {
            figure.note = run.isComplete() ? Text::tr("simulated")
                                           : Text::tr("simulating, %1").arg(formatPercent(run.progress(), 0));
            continue;
        }
        figure.value.reset();
        figure.note =
            result.scenario->congestion.enabled ? whyMissing(result.pending.simulation) : Text::tr("not simulated");
    }
    return figures;
}

} // namespace

Summary structureFigures(const Result& result) {
    const Fabric& fabric = result.fabric();
    const QString endpoints = endpointsTitle(fabric);
    Figure bisection{"bisection_gbps", Text::tr("Bisection"), Quantity::Gbps, {}, Better::Higher};
    if (result.bisection) {
        bisection.value = result.bisection->gbps;
        bisection.note = result.bisection->exact ? QString() : Text::tr("lowest found");
    } else {
        bisection.note = whyMissing(result.pending.bisection);
    }
    return {countFigure("endpoints", endpoints, fabric.endpointCount()),
            countFigure("live_endpoints", Text::tr("%1 with a live NIC").arg(endpoints),
                        fabric.endpointCount() - result.reach->withoutLink.size(), Better::Higher),
            countFigure("endpoints_cut_off", Text::tr("%1 cut off").arg(endpoints), result.reach->cutOffCount(),
                        Better::Lower),
            countFigure("switches", Text::tr("Switches"), fabric.switchCount()),
            countFigure("links", Text::tr("Links"), fabric.linkCount()),
            bisection};
}

Summary summarize(const Result& result) {
    return structureFigures(result) + loadFigures(*result.solution) + Summary{completionFigure(result)} +
           simulationFigures(result) + jobFigures(result);
}

QStringList headlineKeys(const Result& result) {
    QStringList keys{"live_endpoints", "bisection_gbps", "delivered_gbps", "saturated_links", "paused_links"};
    if (result.jobs)
        return keys << "gpu_hours_lost_per_day";
    if (result.solution->totals.unroutableFlows > 0)
        return keys << "unroutable_flows";
    const std::vector<Flow>& flows = result.solution->routes->traffic->flows;
    const bool hasLongFlows = std::ranges::find(flows, unlimited, &Flow::bytes) != flows.end();
    return keys << (result.solution->routes->traffic->hasByteFlows() && !hasLongFlows ? "completion_s"
                                                                                      : "min_rate_gbps");
}

} // namespace closeup
