#include "core/analysis/measures/scorecard.h"

#include "core/analysis/fabric/bill.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/measures/subject.h"
#include "core/analysis/studies/statistics.h"
#include "core/engine/evaluate/draws.h"
#include "core/model/base/cancel.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>

namespace closeup {
namespace {

struct MeasureRule {
    Measure blank;
    void (*fill)(Subject&, Measure&);
};

std::vector<MeasureRule> measureRules() {
    return {
        {{"bisection", Text::tr("Bisection bandwidth"),
          Text::tr("The least maximum flow between two equal halves of all endpoints, per direction, with servers kept "
                   "whole. The non-blocking figure is that of the same healthy NICs around one ideal switch.")},
         measureBisection},
        {{"latency", Text::tr("Fabric latency"),
          Text::tr("One way, for a full packet between any two endpoints on shortest live paths: cables, switches and "
                   "serialisation at each hop, plus the switches' queues once congestion is simulated. The maximum is "
                   "that of the slowest single path.")},
         measureLatency},
        {{"diameter", Text::tr("Network diameter"),
          Text::tr("The longest shortest live path between two endpoints, NVLink left out, and how many ordered pairs "
                   "lie at each distance.")},
         measureDiameter},
        {{"path_diversity", Text::tr("Path diversity"),
          Text::tr("Equal-cost shortest paths for each pair of endpoints that has a path, and paths that share no link "
                   "for each pair of ToRs that the healthy fabric joins.")},
         measurePathDiversity},
        {{"fault_tolerance", Text::tr("Fault tolerance"),
          Text::tr("What the worst one more failure of a link or a switch would cost, and the fewest losses that take "
                   "an endpoint's last link or part two ToRs.")},
         measureFaultTolerance},
        {{"scalability", Text::tr("Scalability"),
          Text::tr("Free ports in each tier; the endpoints that fit before the top tier's ports run out; and the "
                   "ceiling for these switches, tiers and port ratios. The curves are those of a Clos fabric built "
                   "the same way.")},
         measureScalability},
        {{"load_balancing", Text::tr("Load-balancing efficiency"),
          Text::tr("Throughput under the chosen routing, divided by that under adaptive routing. For each tier's live "
                   "link directions: the highest utilisation divided by the mean, and Jain's index, which is 1 when "
                   "all are equal.")},
         measureLoadBalancing},
        {{"energy", Text::tr("Energy efficiency"),
          Text::tr("The power of the live switches, optics and NICs, from the editable parts table; that power for "
                   "each endpoint that is not cut off; and for each bit that is delivered.")},
         measureEnergy},
        {{"flexibility", Text::tr("Topology flexibility"),
          Text::tr("Throughput divided by what the healthy NICs alone would allow, with the fabric full of 128-server "
                   "jobs. Five patterns are each run on packed and on scattered servers, under the chosen routing.")},
         measureFlexibility},
        {{"congestion_control", Text::tr("Congestion control"),
          Text::tr("From the fluid simulation: throughput divided by the max-min fair share, the time that links spend "
                   "paused, the flows that pauses slow although they do not cross the congested port, and the longest "
                   "queue.")},
         measureCongestionControl},
    };
}

} // namespace

QString measureKey(const Measure& measure, const QString& figureKey) {
    return "measures." + measure.key + '.' + figureKey;
}

Summary Scorecard::summary() const {
    Summary all;
    for (const Measure& measure : measures) {
        for (Figure figure : measure.figures) {
            figure.key = measureKey(measure, figure.key);
            all.push_back(std::move(figure));
        }
    }
    return all;
}

double Scorecard::progress() const {
    const auto done = std::ranges::count_if(measures, [](const Measure& measure) { return !measure.figures.empty(); });
    return ratioOf(static_cast<double>(done), static_cast<double>(measures.size())).value_or(0);
}

Scorecard blankScorecard() {
    Scorecard card;
    for (const MeasureRule& rule : measureRules())
        card.measures.push_back(rule.blank);
    return card;
}

Scorecard scoreScenario(const Scenario& scenario, const ScoreOptions& options) {
    return withMeasuresTaken(startScorecard(scenario, options), options);
}

Scorecard startScorecard(const Scenario& scenario, const ScoreOptions& options) {
    Scorecard card = blankScorecard();
    Scenario loaded = scenario;
    if (!hasTraffic(scenario) && scenario.fabric->endpointCount() > 1) {
        loaded.traffic = {{{Pattern{"permutation"}}}};
        card.caveats << Text::tr("The scenario has no traffic, so the measures that need some use a permutation.");
    }
    const ResultPtr shown = evaluate(loaded, {.earlier = options.earlier, .stop = options.stop});
    card.result = attachDraws(shown, evaluateDraws(shown, {.earlier = options.earlier, .stop = options.stop}));
    card.caveats << caveatsOf(*card.result) << billCaveat();
    return card;
}

Scorecard withMeasuresTaken(Scorecard card, const ScoreOptions& options) {
    Subject subject(card.result, options.stop);
    const std::vector<MeasureRule> rules = measureRules();
    for (std::size_t index = 0; index < rules.size(); ++index) {
        throwIfCancelled(options.stop);
        Measure& measure = card.measures[index];
        rules[index].fill(subject, measure);
        std::erase_if(measure.charts, [](const Chart& chart) { return chart.series[0].points.empty(); });
        if (options.observer)
            options.observer(card);
    }
    return card;
}

} // namespace closeup
