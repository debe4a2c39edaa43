#include "ui/studies/sweep_overlays.h"

#include "core/base/text.h"
#include "core/solver/solution.h"

namespace closeup {
namespace {

using SweepColorer = Coloring (*)(const SweepResultPtr&, const OverlayInput&);

Coloring colorHarm(const SweepResultPtr& sweep, const OverlayInput& input) {
    using Place = std::optional<std::uint32_t>;
    const auto worst = std::make_shared<WorstCases>(worstCasesOf(*sweep));
    const auto harmAt = [sweep](Place place) {
        return place ? harmOf(sweep->yardstick, sweep->cases[*place].impact) : 0;
    };
    double largest = 0;
    for (std::uint32_t place = 0; place < sweep->cases.size(); ++place)
        largest = std::max(largest, harmAt(place));
    const auto levelAt = [&](Place place) { return levelOf(largest > 0 ? harmAt(place) / largest : 0); };
    const auto describe = [sweep](Place place) {
        if (!place)
            return QString();
        const SweepCase& one = sweep->cases[*place];
        const QString change = describeChange(sweep->yardstick, one.impact);
        return sweep->failedIn(one.candidates).size() == 1
                   ? Text::tr("If it fails: %1").arg(change)
                   : Text::tr("If %1 fails: %2").arg(sweep->titleOf(one.candidates), change);
    };

    const FabricState& state = *input.result->state;
    Coloring coloring =
        colorArcs(state, Palette::load(*input.theme), [&](ArcId arc) { return levelAt(worst->ofLink[linkOf(arc)]); });
    if (std::ranges::any_of(worst->ofNode, &Place::has_value))
        colorNodes(coloring, state, [&](NodeId node) { return levelAt(worst->ofNode[node]); });
    coloring.legend = {Text::tr("Harm if it fails: largest share lost"), "0",
                       formatQuantity(Quantity::Fraction, largest)};
    coloring.shortValue = [=](ArcId arc) {
        const Place place = worst->ofLink[linkOf(arc)];
        return place ? formatQuantity(Quantity::Fraction, harmAt(place)) : QString();
    };
    coloring.readOut = [=](ArcId arc) { return describe(worst->ofLink[linkOf(arc)]); };
    coloring.nodeReadOut = [=](NodeId node) { return describe(worst->ofNode[node]); };
    return coloring;
}

Coloring colorWorstLoad(const SweepResultPtr& sweep, const OverlayInput& input) {
    Coloring coloring = colorArcs(*input.result->state, Palette::load(*input.theme), [&](ArcId arc) {
        const double utilization = sweep->worstUtilization(arc);
        return levelOf(utilization >= saturatedUtilization ? 1 : utilization);
    });
    coloring.legend = {Text::tr("Worst load in any case of the sweep"), "0", "100 %"};
    coloring.shortValue = [sweep](ArcId arc) { return formatPercent(sweep->worstUtilization(arc), 0); };
    coloring.readOut = [sweep](ArcId arc) {
        const WorstLoad& worst = sweep->worstLoads[arc];
        return worst.cause ? Text::tr("%1 if %2 fails").arg(formatRate(worst.gbps), sweep->titleOf(*worst.cause))
                           : Text::tr("%1 already; no case adds to it").arg(formatRate(worst.gbps));
    };
    if (!sweep->yardstick.hasTraffic)
        coloring.notice = Text::tr("There is no traffic, so every link is idle.");
    return coloring;
}

auto sweepColoring(const SweepResultPtr& sweep, bool isStale, SweepColorer color) {
    return [=](const OverlayInput& input) {
        const bool fits = sweep && sweep->presentState->sharedFabric() == input.result->state->sharedFabric();
        Coloring coloring = fits
                                ? color(sweep, input)
                                : colorArcs(*input.result->state, Palette::load(*input.theme), [](ArcId) { return 0; });
        if (!fits)
            coloring.notice = Text::tr("This overlay appears when a sweep has ended.");
        else if (isStale)
            coloring.notice = Text::tr("Out of date: the scenario has changed since the sweep.");
        else if (!sweep->isComplete)
            coloring.notice = Text::tr("Partial: the sweep was cancelled.");
        return coloring;
    };
}

} // namespace

Overlay harmOverlay(const SweepResultPtr& sweep, bool isStale) {
    return {"harm", Text::tr("Harm"), Text::tr("How much the loss of each element hurts, from the last sweep"),
            sweepColoring(sweep, isStale, colorHarm), false};
}

Overlay worstLoadOverlay(const SweepResultPtr& sweep, bool isStale) {
    return {"worst-load", Text::tr("Worst load"),
            Text::tr("Each link's highest load in the last sweep, and the failure that causes it"),
            sweepColoring(sweep, isStale, colorWorstLoad), false};
}

} // namespace closeup
