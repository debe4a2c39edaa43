#include "core/analysis/measures/subject.h"
#include "core/engine/routing/diameter.h"
#include "core/model/base/text.h"

#include <cmath>

namespace closeup {
namespace {

/// The share of the pairs at each whole value; past a dozen values, between powers of two.
Chart shareChart(const QString& title, const QString& categoryTitle, const Distribution& distribution) {
    constexpr std::size_t maxBars = 12;
    const bool isFolded = distribution.counts.size() > maxBars;
    Distribution bars;
    for (const auto& [value, pairs] : distribution.counts)
        bars.add(isFolded && value > 0 ? std::ldexp(1, std::ilogb(value)) : value, pairs);
    Chart chart = categoryChart(title, categoryTitle, Quantity::Fraction);
    for (const auto& [value, pairs] : bars.counts)
        chart.series[0].add(formatNumber(value) + (isFolded && value > 1 ? "+" : ""), pairs / distribution.total(),
                            value);
    return chart;
}

Chart latencyChart(const Distribution& latencyUs) {
    Chart chart = categoryChart(Text::tr("Latency by percentile"), Text::tr("Percentile of the pairs"),
                                Quantity::Microseconds, Series::Mark::Line);
    for (const double percent : {0.0, 1.0, 10.0, 25.0, 50.0, 75.0, 90.0, 99.0, 99.9, 100.0}) {
        if (const std::optional<double> us = latencyUs.quantile(percent / 100))
            chart.series[0].add(formatTrimmed(percent), *us);
    }
    return chart;
}

QString pairsNote(const PairCensus& pairs, const QString& otherwise) {
    if (pairs.equalCostPaths.counts.empty())
        return Text::tr("no two endpoints are joined");
    return pairs.isSample ? Text::tr("estimate, from a sample of the pairs") : otherwise;
}

} // namespace

void measureLatency(Subject& subject, Measure& measure) {
    const PairCensus& pairs = subject.pairs();
    const bool exists = !pairs.latencyUs.counts.empty();
    const QString note = pairsNote(pairs, subject.result().congestion ? Text::tr("estimate, with simulated queues")
                                                                      : Text::tr("estimate, with empty queues"));
    const auto figure = [&](const QString& key, const QString& title, double us) {
        return Figure{key,           title, Quantity::Microseconds, exists ? std::optional(us) : std::nullopt,
                      Better::Lower, note};
    };
    measure.figures = {figure("mean_us", Text::tr("Mean"), pairs.meanLatencyUs),
                       figure("p99_us", Text::tr("99th percentile"), pairs.latencyUs.quantile(0.99).value_or(0)),
                       figure("max_us", Text::tr("Maximum"), pairs.maxLatencyUs)};
    measure.charts = {latencyChart(pairs.latencyUs)};
}

void measureDiameter(Subject& subject, Measure& measure) {
    const DistanceCensus census = countDistances(subject.state(), subject.stop());
    measure.figures = {countFigure("links", Text::tr("In links"), census.diameterLinks(), Better::Lower),
                       countFigure("switches", Text::tr("In switches"), census.diameterSwitches(), Better::Lower)};
    Distribution distances;
    for (std::size_t links = 0; links < census.pairsAtDistance.size(); ++links)
        distances.add(static_cast<double>(links), census.pairsAtDistance[links]);
    for (const auto& [links, pairs] : distances.counts)
        measure.figures.push_back(
            countFigure(QString("pairs_at_%1_links").arg(links),
                        formatCount(links, Text::tr("Pairs %1 link apart"), Text::tr("Pairs %1 links apart")), pairs));
    measure.figures.push_back(
        countFigure("unreachable_pairs", Text::tr("Pairs with no path"), census.unreachablePairs, Better::Lower));
    if (census.unreachablePairs > 0 && subject.fabric().traits().nvlinkGbps > 0)
        measure.figures.back().note = Text::tr("NVLink left out");
    measure.charts = {shareChart(Text::tr("Endpoint pairs by distance"), Text::tr("Links"), distances)};
}

void measurePathDiversity(Subject& subject, Measure& measure) {
    const Distribution& equal = subject.pairs().equalCostPaths;
    const Distribution& disjoint = subject.torConnectivity().linkDisjointPaths;
    const QString equalNote = pairsNote(subject.pairs(), {});
    const QString disjointNote = disjoint.counts.empty() ? Text::tr("no two ToRs are joined") : QString();
    const auto paths = [](const QString& key, const QString& title, std::optional<double> count, const QString& note) {
        return Figure{key, title, Quantity::Count, count, Better::Higher, note};
    };
    measure.figures = {
        paths("equal_cost_median", Text::tr("Equal-cost paths, median"), equal.quantile(0.5), equalNote),
        paths("equal_cost_min", Text::tr("Equal-cost paths, least"), equal.quantile(0), equalNote),
        paths("equal_cost_max", Text::tr("Equal-cost paths, most"), equal.quantile(1), equalNote),
        paths("disjoint_median", Text::tr("Link-disjoint ToR paths, median"), disjoint.quantile(0.5), disjointNote),
        paths("disjoint_min", Text::tr("Link-disjoint ToR paths, least"), disjoint.quantile(0), disjointNote),
        paths("disjoint_max", Text::tr("Link-disjoint ToR paths, most"), disjoint.quantile(1), disjointNote)};
    measure.charts = {shareChart(Text::tr("Endpoint pairs by equal-cost paths"), Text::tr("Paths"), equal),
                      shareChart(Text::tr("ToR pairs by link-disjoint paths"), Text::tr("Paths"), disjoint)};
}

} // namespace closeup
