#include "core/analysis/metrics/summary.h"

#include "core/analysis/findings/demand_findings.h"
#include "core/analysis/findings/job_findings.h"
#include "core/analysis/metrics/job_spread.h"
#include "core/engine/bisection/bisection.h"
#include "core/engine/congestion/result.h"
#include "core/engine/evaluate/draws.h"
#include "core/engine/evaluate/reach.h"
#include "core/engine/solver/solution.h"
#include "core/model/base/text.h"
#include "core/model/fabric/titles.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>

namespace closeup {
namespace {

QString whyMissing(bool isPending) {
    return isPending ? Text::tr("being computed") : Text::tr("not computed");
}

Summary loadFigures(const Solution& solution) {
    const SolutionTotals& totals = solution.totals;
    const QString fairShare = Text::tr("fair share");
    Summary figures{
        countFigure("flows", Text::tr("Flows"), totals.flows),
        countFigure("unroutable_flows", Text::tr("Flows with no path"), totals.unroutableFlows, Better::Lower),
        countFigure("nvlink_flows", Text::tr("Flows over NVLink"), totals.nvlinkFlows),
        {"offered_gbps", Text::tr("Offered"), Quantity::Gbps, totals.offeredGbps},
        {"delivered_gbps", Text::tr("Delivered"), Quantity::Gbps, totals.deliveredGbps, Better::Higher, fairShare},
        {"mean_rate_gbps", Text::tr("Mean flow"), Quantity::Gbps, totals.meanRateGbps, Better::Higher, fairShare},
        {"min_rate_gbps", Text::tr("Slowest flow"), Quantity::Gbps, totals.minRateGbps, Better::Higher, fairShare},
        // A failure that starves flows leaves fewer, which is no good news.
        countFigure("saturated_links", Text::tr("Saturated links"), totals.saturatedLinks)};
    for (Figure& figure : figures) {
        figure.isOfNothing = figure.key.endsWith("_rate_gbps") && totals.flows == 0;
        if (figure.isOfNothing)
            figure.note = Text::tr("there is no traffic");
    }
    return figures;
}

QString shareMetNote(double unmetGbps, double demandGbps) {
    return Text::tr("%1 of the demand is met").arg(formatShareMet(1 - unmetGbps / demandGbps));
}

Summary demandFigures(const DemandTotals& totals) {
    const bool hasDemand = totals.demandGbps > 0;
    const QString none = Text::tr("no flow states a demand");
    const QString met = hasDemand ? shareMetNote(totals.unmetGbps, totals.demandGbps) : none;
    const QString fills = totals.isUpperBound ? Text::tr("at most: other traffic is left out")
                                              : Text::tr("times the demand, until a link fills");
    Summary figures{{"demand_gbps", Text::tr("Demanded"), Quantity::Gbps, totals.demandGbps, Better::Neither,
                     hasDemand ? QString() : none},
                    {"unmet_gbps", Text::tr("Demand not met"), Quantity::Gbps, totals.unmetGbps, Better::Lower, met},
                    {"headroom", Text::tr("Headroom"), Quantity::Factor, totals.headroom, Better::Higher,
                     hasDemand ? fills : none}};
    for (Figure& figure : figures)
        figure.isOfNothing = !hasDemand;
    return figures;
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

double worstSlowdownOf(const DrawSample& sample) {
    return std::ranges::max(sample.jobs, {}, &JobSample::slowdown).slowdown;
}

/// No draw's loss is negative, so the mean of the losses would count bad luck and leave out good. These means come from
/// the jobs' mean steps instead, and the samples keep their sign.
void cancelLuck(const Result& result, Figure& worstSlowdown, Figure& hoursLost) {
    const std::vector<JobSpread> jobs = jobSpreadsOf(result);
    if (worstSlowdown.value && worstSlowdown.spread->varies()) {
        const JobSpread& worst = *std::ranges::max_element(jobs, {}, [](const auto& job) { return job.slowdown.mean; });
        worstSlowdown.spread->mean = worst.slowdown.mean;
        std::ranges::transform(worst.addedS, worstSlowdown.samples.begin(),
                               [&](double addedS) { return 1 + addedS / worst.healthyStepS.mean; });
    }
    if (!hoursLost.spread->varies())
        return;
    hoursLost.spread->mean = 0;
    std::ranges::fill(hoursLost.samples, 0);
    for (const JobSpread& job : jobs) {
        const double hours = job.gpuHoursLostPerDay.mean;
        if (hours == 0)
            continue;
        hoursLost.spread->mean += hours;
        const double meanAddedS = job.stepS.mean - job.healthyStepS.mean;
        for (std::size_t draw = 0; draw < hoursLost.samples.size(); ++draw)
            hoursLost.samples[draw] += job.slowdown.varies() ? hours * job.addedS[draw] / meanAddedS : hours;
    }
}

void addSpreads(const Result& result, Summary& figures) {
    const std::vector<DrawSample> samples = samplesOf(result);
    const auto figureOf = [&](const QString& key) -> Figure& { return *std::ranges::find(figures, key, &Figure::key); };
    const auto add = [&](const QString& key, const std::function<double(const DrawSample&)>& valueOf) {
        Figure& figure = figureOf(key);
        figure.spread = Spread();
        if (!figure.value)
            return;
        std::vector<double> values(samples.size());
        std::ranges::transform(samples, values.begin(), valueOf);
        figure.spread = spreadOf(values);
        if (dependsOnDraw(result))
            figure.samples = std::move(values);
    };
    add("offered_gbps", [](const DrawSample& sample) { return sample.totals.offeredGbps; });
    add("delivered_gbps", [](const DrawSample& sample) { return sample.totals.deliveredGbps; });
    add("mean_rate_gbps", [](const DrawSample& sample) { return sample.totals.meanRateGbps; });
    add("min_rate_gbps", [](const DrawSample& sample) { return sample.totals.minRateGbps; });
    add("saturated_links", [](const DrawSample& sample) { return static_cast<double>(sample.totals.saturatedLinks); });
    add("unmet_gbps", [](const DrawSample& sample) { return sample.demand.unmetGbps; });
    const DemandTotals& demand = result.demand->totals();
    if (Figure& unmet = figureOf("unmet_gbps"); unmet.value && demand.demandGbps > 0)
        unmet.note = shareMetNote(unmet.spread->mean, demand.demandGbps);
    // Only the shown draw is searched.

    if (!demand.hasRivals || demand.isUpperBound)
        add("headroom", [](const DrawSample& sample) { return sample.demand.headroom.value_or(0); });
    add("jobs_slowed", [](const DrawSample& sample) {
        return static_cast<double>(std::ranges::count_if(sample.jobs, &JobSample::isSlowed));
    });
    add("worst_job_slowdown", worstSlowdownOf);
    add("gpu_hours_lost_per_day", &DrawSample::gpuHoursLostPerDay);
    if (std::ranges::all_of(samples, [](const DrawSample& sample) { return sample.lastFinishUs.has_value(); }))
        add("completion_s", [](const DrawSample& sample) { return sample.lastFinishUs.value_or(0) / 1e6; });
    if (!dependsOnDraw(result))
        return;
    if (result.jobs)
        cancelLuck(result, figureOf("worst_job_slowdown"), figureOf("gpu_hours_lost_per_day"));
    for (const char* key : {"completion_s", "paused_links", "settled_paused_links", "victim_flows", "simulated_gbps",
                            "peak_queue_bytes", "headroom"}) {
        if (Figure& figure = figureOf(key); figure.value && figure.samples.empty())
            figure.samples = {*figure.value};
    }
}

/// While a result's draws come in, only the same draws of its baseline compare with them.
Result inSameDraws(Result baseline, const Result& result) {
    if (!baseline.draws || !dependsOnDraw(result) || (result.draws && result.draws->isComplete()))
        return baseline;
    if (result.draws) {
        auto fewer = std::make_shared<Draws>(*baseline.draws);
        fewer->samples.resize(std::min(fewer->samples.size(), result.draws->samples.size()));
        baseline.draws = std::move(fewer);
    } else {
        baseline.draws.reset();
    }
    return baseline;
}

} // namespace

Summary structureFigures(const Result& result) {
    const Fabric& fabric = result.fabric();
    const QString endpoints = endpointsTitle(fabric);
    Figure bisection{"bisection_gbps", Text::tr("Bisection"), Quantity::Gbps, {}, Better::Higher};
    Figure atLeast{"bisection_at_least_gbps", Text::tr("Bisection, at least"), Quantity::Gbps, {}, Better::Higher,
                   Text::tr("proven")};
    if (result.bisection) {
        bisection.value = result.bisection->gbps;
        bisection.note = result.bisection->exact ? Text::tr("exact") : Text::tr("lowest found");
        atLeast.value = result.bisection->atLeastGbps;
    } else {
        bisection.note = whyMissing(result.pending.bisection);
        atLeast.note = bisection.note;
    }
    return {countFigure("endpoints", endpoints, fabric.endpointCount()),
            countFigure("live_endpoints",
                        fabric.gpus().total() == fabric.endpointCount() ? Text::tr("%1 with a live NIC").arg(endpoints)
                                                                        : Text::tr("Live endpoints"),
                        fabric.endpointCount() - result.reach->withoutLink.size(), Better::Higher),
            countFigure("endpoints_cut_off", Text::tr("%1 cut off").arg(endpoints), result.reach->cutOffCount(),
                        Better::Lower),
            countFigure("switches", Text::tr("Switches"), fabric.switchCount()),
            countFigure("links", Text::tr("Links"), fabric.linkCount()),
            bisection,
            atLeast};
}

Summary summarize(const Result& result) {
    Summary figures = structureFigures(result) + loadFigures(*result.solution) +
                      demandFigures(result.demand->totals()) + Summary{completionFigure(result)} +
                      simulationFigures(result) + jobFigures(result);
    addSpreads(result, figures);
    return figures;
}

Summary summarizeBaseline(const Result& baseline, const Result& result) {
    // Where flows have lost their paths, the others can truly gain.
    const bool isTwin = inputsOf(*baseline.scenario) == inputsOf(healthyTwin(*result.scenario)) &&
                        baseline.solution->totals.unroutableFlows == result.solution->totals.unroutableFlows;
    Summary figures = summarize(inSameDraws(baseline, result));
    for (Figure& figure : figures)
        figure.isHealthyTwin = isTwin;
    return figures;
}

Summary withSpreadKeys(const Summary& figures) {
    const int draws = findFigure(figures, "delivered_gbps")->spread.value_or(Spread()).draws;
    return figures + Summary{countFigure("spread.draws", {}, draws)} + spreadFigures(figures);
}

QStringList headlineKeys(const Result& result) {
    if (result.solution->totals.flows == 0 && !result.jobs)
        return {"live_endpoints", "bisection_gbps", "switches", "links"};
    QStringList keys{"live_endpoints", "bisection_gbps", "delivered_gbps", "saturated_links", "paused_links"};
    if (result.jobs)
        return keys << "gpu_hours_lost_per_day";
    if (result.solution->totals.unroutableFlows > 0)
        return keys << "unroutable_flows";
    if (const DemandTotals& demand = result.demand->totals(); demand.demandGbps > 0)
        return keys << (demand.unmetGbps > 0 ? "unmet_gbps" : "headroom");
    const std::vector<Flow>& flows = result.solution->routes->traffic->flows;
    const bool hasLongFlows = std::ranges::find(flows, unlimited, &Flow::bytes) != flows.end();
    return keys << (result.solution->routes->traffic->hasByteFlows() && !hasLongFlows ? "completion_s"
                                                                                      : "min_rate_gbps");
}

} // namespace closeup
