#include "core/analysis/fabric/bill.h"
#include "core/analysis/measures/subject.h"
#include "core/analysis/metrics/metric.h"
#include "core/analysis/studies/statistics.h"
#include "core/engine/congestion/result.h"
#include "core/engine/evaluate/draws.h"
#include "core/engine/evaluate/reach.h"
#include "core/engine/solver/solution.h"
#include "core/model/base/parallel.h"
#include "core/model/base/text.h"
#include "core/model/fabric/titles.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <map>

namespace closeup {
namespace {

/// Of the utilisations of one tier's live link directions.
struct LoadMoments {
    double count = 0;
    double sum = 0;
    double sumOfSquares = 0;
    double highest = 0;

    void add(double utilization) {
        ++count;
        sum += utilization;
        sumOfSquares += utilization * utilization;
        highest = std::max(highest, utilization);
    }
};

double deliveredUnderAdaptive(const Subject& subject) {
    Scenario adaptive = subject.scenario();
    adaptive.routing.mode = RoutingMode::Adaptive;
    if (subject.result().solution->routes->traffic->hasByteFlows())
        adaptive.instantUs = subject.result().solution->instantUs;
    return evaluate(adaptive, {.stages = loadOnly, .earlier = {subject.sharedResult()}, .stop = subject.stop()})
        ->solution->totals.deliveredGbps;
}

/// Flows given in bytes end at different times in the two models, so each counts with its mean over its own life.
std::optional<double> shareOfFairThroughput(const Result& result) {
    const Solution& solution = *result.solution;
    if (!result.timeline)
        return ratioOf(result.congestion->deliveredGbps, solution.totals.deliveredGbps);
    double simulatedGbps = 0;
    double fairGbps = 0;
    for (const SimulatedFlow& flow : result.congestion->flows) {
        if (!solution.routes->isListed(flow.row) || result.timeline->startUs[flow.row] >= result.congestion->durationUs)
            continue;
        const double lifeUs = result.timeline->finishUs[flow.row] - result.timeline->startUs[flow.row];
        simulatedGbps += flow.gbps;
        fairGbps += lifeUs > 0 && lifeUs != unlimited
                        ? solution.routes->flowOf(flow.row).bytes / (lifeUs * bytesPerGbpsUs)
                        : solution.rateGbps[flow.row];
    }
    return ratioOf(simulatedGbps, fairGbps);
}

using TierMoments = std::map<int, LoadMoments>;

TierMoments loadMomentsOf(const Result& result) {
    const Fabric& fabric = result.fabric();
    const MetricValues utilization = metrics::utilization.of(result);
    TierMoments tiers;
    for (const ArcId arc : fabric.arcs()) {
        LoadMoments& moments = tiers[fabric.linkTier(linkOf(arc))];
        if (result.state->isAlive(arc))
            moments.add(utilization[arc]);
    }
    return tiers;
}

std::vector<TierMoments> loadMomentsByDraw(const Subject& subject) {
    if (!dependsOnDraw(subject.result()))
        return {loadMomentsOf(subject.result())};
    std::vector<TierMoments> byDraw(measureDrawsOf(subject.scenario()));
    parallelFor(byDraw.size(), [&](std::size_t draw) {
        byDraw[draw] = loadMomentsOf(*evaluate(
            withDraw(subject.scenario(), static_cast<int>(draw)),
            {.stages = loadOnly, .earlier = {subject.sharedResult()}, .stop = subject.stop(), .explainJobs = false}));
    });
    return byDraw;
}

/// A figure that follows from the delivered bandwidth, over the draws.
Figure fromDelivered(const Subject& subject, Figure figure,
                     const std::function<std::optional<double>(double gbps)>& valueOf) {
    std::vector<std::optional<double>> values;
    for (const DrawSample& sample : samplesOf(subject.result()))
        values.push_back(valueOf(sample.totals.deliveredGbps));
    return overDraws(std::move(figure), values);
}

} // namespace

void measureLoadBalancing(Subject& subject, Measure& measure) {
    const QString idle = Text::tr("no traffic crosses it");
    const double adaptiveGbps = deliveredUnderAdaptive(subject);
    measure.figures = {fromDelivered(subject,
                                     {"efficiency",
                                      Text::tr("Throughput against adaptive routing"),
                                      Quantity::Fraction,
                                      {},
                                      Better::Higher,
                                      adaptiveGbps > 0 ? Text::tr("fair share") : idle},
                                     [&](double gbps) { return ratioOf(gbps, adaptiveGbps); })};
    const std::vector<TierMoments> byDraw = loadMomentsByDraw(subject);
    Chart chart =
        categoryChart(Text::tr("Highest utilisation over the mean"), Text::tr("Links up from"), Quantity::Ratio);
    for (const auto& [tier, first] : byDraw.front()) {
        std::vector<std::optional<double>> peaks;
        std::vector<std::optional<double>> fairness;
        for (const TierMoments& tiers : byDraw) {
            const LoadMoments& moments = tiers.at(tier);
            peaks.push_back(ratioOf(moments.highest * moments.count, moments.sum));
            fairness.push_back(ratioOf(moments.sum * moments.sum, moments.count * moments.sumOfSquares));
        }
        const QString title = tierTitle(subject.fabric(), tier);
        const QString note = first.sum > 0 ? QString() : idle;
        const Figure peak = overDraws({"max_over_mean_" + tierKey(tier),
                                       Text::tr("Max ÷ mean, %1 uplinks").arg(title),
                                       Quantity::Ratio,
                                       {},
                                       Better::Lower,
                                       note},
                                      peaks);
        measure.figures.push_back(peak);
        measure.figures.push_back(overDraws({"jain_" + tierKey(tier),
                                             Text::tr("Jain's index, %1 uplinks").arg(title),
                                             Quantity::Ratio,
                                             {},
                                             Better::Higher,
                                             note},
                                            fairness));
        if (peak.value)
            chart.series[0].add(title, *peak.value);
    }
    measure.charts = {chart};
}

void measureEnergy(Subject& subject, Measure& measure) {
    const Bill bill = billOfMaterials(subject.state(), subject.scenario().parts);
    const double watts = 1000 * bill.kilowatts();
    const auto served = static_cast<double>(subject.fabric().endpointCount() - subject.result().reach->cutOffCount());
    const double deliveredGbps = subject.result().solution->totals.deliveredGbps;
    const QString estimate = Text::tr("estimate");
    // A watt for each Gb/s is a nanojoule for each bit.
    measure.figures = {
        {"watts_per_endpoint", Text::tr("Power for each %1").arg(endpointNoun(subject.fabric())), Quantity::Watts,
         ratioOf(watts, served), Better::Lower, served > 0 ? estimate : Text::tr("all are cut off")},
        fromDelivered(subject,
                      {"pj_per_bit",
                       Text::tr("Energy for each delivered bit"),
                       Quantity::Picojoules,
                       {},
                       Better::Lower,
                       deliveredGbps > 0 ? estimate : Text::tr("nothing is delivered")},
                      [&](double gbps) { return ratioOf(1000 * watts, gbps); }),
        {"total_kw", Text::tr("Total"), Quantity::Kilowatts, bill.kilowatts(), Better::Neither, estimate}};
    Chart chart = categoryChart(Text::tr("Power by kind of part"), {}, Quantity::Kilowatts);
    const auto addKind = [&](PartKind kind, const QString& key, const QString& title) {
        measure.figures.push_back({key, title, Quantity::Kilowatts, bill.kilowatts(kind), Better::Neither, estimate});
        chart.series[0].add(title, bill.kilowatts(kind));
    };
    addKind(PartKind::Switch, "switches_kw", Text::tr("Switches"));
    addKind(PartKind::Optics, "optics_kw", Text::tr("Optics"));
    addKind(PartKind::Nic, "nics_kw", Text::tr("NICs"));
    measure.charts = {chart};
}

void measureCongestionControl(Subject& subject, Measure& measure) {
    const CongestionResult* run = subject.result().congestion.get();
    const auto add = [&](const QString& key, const QString& title, Quantity quantity, Better better,
                         const auto& value) {
        Figure figure{key, title, quantity, {}, better, Text::tr("not simulated: choose a congestion control")};
        if (run != nullptr) {
            figure.value = value();
            figure.note = figure.value ? Text::tr("simulated, %1").arg(congestionControlTitle(run->control))
                                       : Text::tr("there is nothing to divide by");
        }
        measure.figures.push_back(figure);
    };
    const auto liveArcs = static_cast<double>(
        std::ranges::count_if(subject.state().capacitiesGbps(), [](double gbps) { return gbps > 0; }));
    add("throughput_share", Text::tr("Throughput against fair share"), Quantity::Fraction, Better::Higher,
        [&] { return shareOfFairThroughput(subject.result()); });
    add("paused_us", Text::tr("Paused time, all links together"), Quantity::Microseconds, Better::Lower,
        [&] { return run->pausedUs; });
    add("paused_share", Text::tr("Share of link time paused"), Quantity::Fraction, Better::Lower,
        [&] { return ratioOf(run->pausedUs, liveArcs * run->durationUs); });
    add("victim_flows", Text::tr("Victim flows"), Quantity::Count, Better::Lower, [&] { return run->victimFlows; });
    add("peak_queue_bytes", Text::tr("Peak queue"), Quantity::Bytes, Better::Lower,
        [&] { return run->largestQueueBytes; });
}

} // namespace closeup
