#include "core/analysis/report/hottest_links.h"

#include "core/analysis/metrics/metric.h"
#include "core/analysis/metrics/tables.h"
#include "core/engine/evaluate/draws.h"
#include "core/model/base/text.h"
#include "core/model/fabric/titles.h"

#include <algorithm>
#include <tuple>

namespace closeup {
namespace {

/// How hot each direction of a link is, in one result.
class LinkHeat {
public:
    explicit LinkHeat(const Result& result)
        : result_(result), utilization_(metrics::utilization.of(result)), offered_(metrics::offered.of(result)) {}

    double load(ArcId arc) const {
        return result_.state->isAlive(arc) ? std::min(utilization_[arc], saturatedUtilization) : 0;
    }
    double demand(ArcId arc) const {
        return result_.state->isAlive(arc) ? offered_[arc] / result_.state->capacityGbps(arc) : 0;
    }
    double chanceFull(ArcId arc) const { return result_.draws->fullShare[arc]; }

private:
    const Result& result_;
    MetricValues utilization_;
    MetricValues offered_;
};

/// By the rise in the chance of being full, which no single draw decides; then by load, and by overload.
std::vector<ArcId> hottestArcs(const ChangeAssessment& assessment) {
    constexpr std::ptrdiff_t maxListed = 12;
    constexpr double leastRise = 1e-6;
    const Fabric& fabric = assessment.before->fabric();
    const LinkHeat before(*assessment.before);
    const LinkHeat after(*assessment.after.result);
    const auto chanceRise = [&](ArcId arc) { return after.chanceFull(arc) - before.chanceFull(arc); };
    const auto isListed = [&](ArcId arc) {
        const bool isTrunk = fabric.linkTier(linkOf(arc)) != endpointTier;
        if (!assessment.hasChange())
            return isTrunk && after.load(arc) > 0;
        // A host link gets fuller when a reshuffle lets its flows run faster, which is no harm.
        const bool isFuller = after.load(arc) > before.load(arc) + leastRise;
        return (isTrunk && isFuller) || after.demand(arc) > before.demand(arc) + leastRise;
    };
    std::vector<ArcId> arcs;
    for (const ArcId arc : fabric.arcs()) {
        if (isListed(arc))
            arcs.push_back(arc);
    }
    const auto coolness = [&](ArcId arc) {
        return std::tuple(-chanceRise(arc), -after.load(arc), -after.demand(arc), arc);
    };
    const std::ptrdiff_t kept = std::min(maxListed, std::ssize(arcs));
    std::ranges::partial_sort(arcs, arcs.begin() + kept, {}, coolness);
    arcs.resize(kept);
    return arcs;
}

} // namespace

Report hottestLinksSection(const ChangeAssessment& assessment) {
    const ResultPtr& after = assessment.after.result;
    const bool hasChange = assessment.hasChange();
    const QString title = Text::tr("The hottest links");
    const std::vector<ArcId> arcs = hottestArcs(assessment);
    if (arcs.empty())
        return {.title = title,
                .paragraphs = {hasChange ? Text::tr("No link is loaded more than before.")
                                         : Text::tr("No link between switches carries any traffic.")}};
    Table table{.title = title, .rowCount = arcs.size(), .isWhole = true};
    const auto add = [&](const ResultPtr& result, const QString& key, const QString& heading = {}) {
        const Table links = linksTable(result);
        Column column = *std::ranges::find(links.columns, key, &Column::key);
        column.title = heading.isEmpty() ? column.title : heading;
        column.cell = [arcs, ofArc = column.cell](std::size_t row) { return ofArc(arcs[row].value); };
        table.columns.push_back(column);
    };
    const auto addChanceFull = [&](const ResultPtr& result, const QString& heading) {
        table.columns.push_back({{}, heading, Quantity::Fraction, [arcs, result](std::size_t row) {
                                     return Cell(result->draws->fullShare[arcs[row]]);
                                 }});
    };
    const FabricPtr fabric = after->scenario->fabric;
    table.columns.push_back(
        {{}, Text::tr("From"), {}, [=](std::size_t row) { return Cell(briefName(*fabric, fabric->from(arcs[row]))); }});
    table.columns.push_back(
        {{}, Text::tr("To"), {}, [=](std::size_t row) { return Cell(briefName(*fabric, fabric->to(arcs[row]))); }});
    for (const char* key : {"capacity_gbps", "offered_gbps", "flows"})
        add(after, key);
    if (hasChange)
        add(assessment.before, "utilization", Text::tr("Load before"));
    add(after, "utilization", hasChange ? Text::tr("Load after") : Text::tr("Load"));
    if (after->congestion)
        add(after, "pause_fraction");

    QStringList caveats{hasChange
                            ? Text::tr("Only links that carry or are offered more than before. Load is the fair share.")
                            : Text::tr("Only links between switches. Load is the fair share.")};
    if (after->draws->count > 1) {
        if (hasChange)
            addChanceFull(assessment.before, Text::tr("Full before"));
        addChanceFull(after, hasChange ? Text::tr("Full after") : Text::tr("Full"));
        caveats << Text::tr("\"Full\" is the share of the %1 hash draws in which the link is saturated. The other "
                            "figures are of the draw in the pictures.")
                       .arg(after->draws->count);
    }
    return {.tables = {table}, .caveats = caveats, .title = title};
}

} // namespace closeup
