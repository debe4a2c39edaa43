#include "core/base/text.h"
#include "core/congestion/result.h"
#include "core/fabric/bill.h"
#include "core/scenario/evaluate.h"
#include "core/scenario/reach.h"
#include "core/scenario/scenario.h"
#include "core/solver/solution.h"
#include "core/studies/measures/subject.h"

#include <algorithm>

namespace closeup {
namespace {

/// Of the utilisations of one tier's live link directions.
struct Spread {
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

} // namespace

void measureLoadBalancing(Subject& subject, Measure& measure) {
    const Fabric& fabric = subject.fabric();
    const Solution& solution = *subject.result().solution;
    const QString idle = Text::tr("no traffic crosses it");
    const std::optional<double> efficiency = ratioOf(solution.totals.deliveredGbps, deliveredUnderAdaptive(subject));
    measure.figures = {{"efficiency", Text::tr("Throughput against adaptive routing"), Quantity::Fraction, efficiency,
                        Better::Higher, efficiency ? Text::tr("fair share") : idle}};
    std::map<int, Spread> tiers;
    for (const ArcId arc : fabric.arcs()) {
        Spread& spread = tiers[fabric.linkTier(linkOf(arc))];
        if (subject.state().isAlive(arc))
            spread.add(solution.utilization(arc));
    }
    MeasureChart chart{Text::tr("Highest utilisation over the mean"), Text::tr("Links up from"), Quantity::Ratio};
    for (const auto& [tier, spread] : tiers) {
        const QString title = tierTitle(fabric, tier);
        const QString note = spread.sum > 0 ? QString() : idle;
        const std::optional<double> peak = ratioOf(spread.highest * spread.count, spread.sum);
        measure.figures.push_back({"max_over_mean_" + tierKey(tier), Text::tr("Max ÷ mean, %1 uplinks").arg(title),
                                   Quantity::Ratio, peak, Better::Lower, note});
        measure.figures.push_back(
            {"jain_" + tierKey(tier), Text::tr("Jain's index, %1 uplinks").arg(title), Quantity::Ratio,
             ratioOf(spread.sum * spread.sum, spread.count * spread.sumOfSquares), Better::Higher, note});
        if (peak)
            chart.add(title, *peak);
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
        {"watts_per_endpoint", Text::tr("Power for each %1").arg(subject.endpointWord()), Quantity::Watts,
         ratioOf(watts, served), Better::Lower, served > 0 ? estimate : Text::tr("all are cut off")},
        {"pj_per_bit", Text::tr("Energy for each delivered bit"), Quantity::Picojoules,
         ratioOf(1000 * watts, deliveredGbps), Better::Lower,
         deliveredGbps > 0 ? estimate : Text::tr("nothing is delivered")},
        {"total_kw", Text::tr("Total"), Quantity::Kilowatts, bill.kilowatts(), Better::Neither, estimate}};
    MeasureChart chart{Text::tr("Power by kind of part"), {}, Quantity::Kilowatts};
    const auto addKind = [&](PartKind kind, const QString& key, const QString& title) {
        measure.figures.push_back({key, title, Quantity::Kilowatts, bill.kilowatts(kind), Better::Neither, estimate});
        chart.add(title, bill.kilowatts(kind));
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
