#include "core/analysis/findings/demand_findings.h"

#include "core/analysis/metrics/summary.h"
#include "core/engine/evaluate/draws.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"
#include "core/model/scenario/scenario.h"

#include <cmath>
#include <set>

namespace closeup {
namespace {

Finding shareMetFinding(const Result& result) {
    const Summary summary = summarize(result);
    const Figure& unmet = *findFigure(summary, "unmet_gbps");
    const double demandGbps = result.demand->totals().demandGbps;
    const double unmetGbps = meanValue(unmet).value_or(0);
    if (unmetGbps == 0)
        return {Text::tr("All %1 of the demand is met.").arg(formatRate(demandGbps))};
    const QString shortfall = describeSpread(Quantity::Gbps, unmet.spread.value_or(spreadOf({unmetGbps})));
    return {.text = Text::tr("%1 of the %2 demanded is delivered. Not met: %3.")
                        .arg(formatShareMet(1 - unmetGbps / demandGbps), formatRate(demandGbps), shortfall),
            .isMean = true};
}

Finding headroomFinding(const Result& result) {
    const DemandTotals& totals = result.demand->totals();
    const QString factor = formatQuantity(Quantity::Factor, totals.headroom.value_or(0));
    if (totals.headroom == 0.0)
        return {Text::tr("Some demand has no path, so no lighter load would be met in full.")};
    if (!totals.fullArc.valid())
        return {Text::tr("NVLink fills first, at %1 of the demand.").arg(factor)};
    const QString form = totals.isUpperBound
                             ? Text::tr("The headroom is %1 at most. Without the other traffic, %2 would fill first.")
                             : Text::tr("The first link fills at %1 of the demand: %2.");
    return ofShownDraw(result, {form.arg(factor, arcTitle(result.fabric(), totals.fullArc)), {linkOf(totals.fullArc)}});
}

} // namespace

QString formatShareMet(double share) {
    constexpr double justUnderAll = 0.999;
    return formatPercent(share < 1 ? std::min(share, justUnderAll) : share);
}

std::vector<Finding> demandFindings(const Result& result) {
    if (result.demand->totals().demandGbps == 0)
        return {};
    return {shareMetFinding(result), headroomFinding(result)};
}

Fact headroomLinkFact(const Result& result) {
    const ArcId arc = result.demand->totals().fullArc;
    if (!arc.valid())
        return {"headroom_link", std::monostate()};
    return {"headroom_link", nameOf(result.fabric(), linkOf(arc))};
}

Chart demandCurve(const Result& result, const std::stop_token& stop) {
    const DemandTotals& totals = result.demand->totals();
    Chart chart{.title = dependsOnDraw(result)
                             ? Text::tr("Delivered against demanded, draw %1").arg(result.scenario->draws.shown)
                             : Text::tr("Delivered against demanded"),
                .x = {.label = Text::tr("Demanded"), .quantity = Quantity::Gbps, .min = 0},
                .y = {.label = Text::tr("Delivered"), .quantity = Quantity::Gbps, .min = 0}};
    if (totals.demandGbps == 0) {
        chart.whyEmpty = Text::tr("No flow states a demand. Give the traffic a rate, or scale it below 1.");
        return chart;
    }
    // The curve is straight up to the headroom, so the points are spent on its bend.
    constexpr int steps = 10;
    const double headroom = totals.headroom.value_or(0);
    const double lastFactor = std::max(1.25, 3 * headroom);
    const double firstFactor = headroom > 0 ? headroom : lastFactor / steps;
    std::set<double> factors{0, 1};
    constexpr double tooNearTheLoad = 0.01;
    for (int step = 0; step <= steps; ++step) {
        if (const double factor = firstFactor * std::pow(lastFactor / firstFactor, 1.0 * step / steps);
            step == 0 || std::abs(factor - 1) > tooNearTheLoad)
            factors.insert(factor);
    }
    Series curve{.name = Text::tr("Delivered")};
    for (const double factor : factors)
        curve.points.push_back({factor * totals.demandGbps, result.demand->deliveredGbps(factor, stop)});
    const double topGbps = curve.points.back().y;
    chart.series = {
        curve,
        {Text::tr("All of it"), Series::Mark::Dashes, {{0, 0}, {topGbps, topGbps}}, Tone::Muted},
        {Text::tr("Now"), Series::Mark::Diamonds, {{totals.demandGbps, totals.demandGbps - totals.unmetGbps}}}};
    return chart;
}

} // namespace closeup
