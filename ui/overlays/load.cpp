// The overlays of fair-share load: as it is, and against a baseline.

#include "core/base/text.h"
#include "core/scenario/scenario.h"
#include "core/solver/solution.h"
#include "ui/overlays/overlay.h"

namespace closeup {
namespace {

/// A change of this share of a link's speed gets the strongest colour.
constexpr double fullChange = 0.5;

/// The levels from here up all look full, and rank saturated links by how much of their offered load does not fit.
constexpr int firstSaturatedLevel = 200;

Palette rankedLoadPalette(const Theme& theme) {
    const Palette plain = Palette::load(theme);
    Palette ranked = plain;
    for (int level = 0; level <= topLevel; ++level) {
        const int looksLike = std::min<int>(level * topLevel / firstSaturatedLevel, topLevel);
        ranked.colors[level] = plain.colors[looksLike];
        ranked.stripes[level] = plain.stripes[looksLike];
        ranked.emphasis[level] = plain.emphasis[looksLike];
    }
    return ranked;
}

/// Works out both cases and picks one: under hashing, a branch on whether a link is full is a coin toss.
Level rankedLoadLevel(double loadGbps, double offeredGbps, double capacityGbps) {
    const double utilization = loadGbps / capacityGbps;
    const double excess = 1 - loadGbps / std::max({offeredGbps, loadGbps, std::numeric_limits<double>::min()});
    const std::array<Level, 2> levels{
        static_cast<Level>((levelOf(utilization) * (firstSaturatedLevel - 1) + topLevel - 1) / topLevel),
        static_cast<Level>(firstSaturatedLevel +
                           std::sqrt(static_cast<float>(excess)) * (topLevel - firstSaturatedLevel))};
    return levels[utilization < saturatedUtilization ? 0 : 1];
}

QString withSign(double value, const QString& size) {
    return (value > 0 ? "+" : value < 0 ? "−" : "") + size;
}

} // namespace

Coloring colorLoad(const OverlayInput& input) {
    const SolutionPtr solution = input.result->solution;
    Coloring coloring =
        colorArcs(*input.result->state, rankedLoadPalette(*input.theme),
                  [&state = solution->state(), &solved = *solution](ArcId arc) {
                      return rankedLoadLevel(solved.loadGbps[arc], solved.offeredGbps[arc], state.capacityGbps(arc));
                  });
    coloring.legend = {Text::tr("Link load, fair share"), "0", "100 %"};
    coloring.shortValue = [solution](ArcId arc) { return formatPercent(solution->utilization(arc), 0); };
    coloring.readOut = [solution](ArcId arc) {
        return Text::tr("%1 of %2 · offered %3 · %4")
            .arg(formatTrimmed(solution->loadGbps[arc]), formatRate(solution->state().capacityGbps(arc)),
                 formatTrimmed(solution->offeredGbps[arc]),
                 formatCount(solution->flowCount[arc], Text::tr("%1 flow"), Text::tr("%1 flows")));
    };
    if (solution->totals.flows == 0)
        coloring.notice = Text::tr("There is no traffic, so every link is idle.");
    return coloring;
}

Coloring colorChange(const OverlayInput& input) {
    const SolutionPtr now = input.result->solution;
    const SolutionPtr before = input.baseline ? input.baseline->solution : now;
    const auto changeGbps = [now, before](ArcId arc) { return now->loadGbps[arc] - before->loadGbps[arc]; };
    const Fabric& fabric = input.result->fabric();
    Coloring coloring = colorArcs(*input.result->state, Palette::change(*input.theme), [&](ArcId arc) {
        return signedLevelOf(changeGbps(arc) / fabric.link(linkOf(arc)).gbps / fullChange);
    });
    coloring.legend = {input.baselineIsPinned ? Text::tr("Load against the pinned baseline")
                                              : Text::tr("Load against healthy"),
                       "−" + formatPercent(fullChange), Text::tr("+%1 of link speed").arg(formatPercent(fullChange))};
    coloring.shortValue = [=](ArcId arc) {
        return withSign(changeGbps(arc), formatNumber(std::abs(changeGbps(arc)))) + 'G';
    };
    coloring.readOut = [=](ArcId arc) {
        return Text::tr("%1 · from %2 to %3")
            .arg(withSign(changeGbps(arc), formatRate(std::abs(changeGbps(arc)))), formatTrimmed(before->loadGbps[arc]),
                 formatRate(now->loadGbps[arc]));
    };
    if (!input.baseline)
        coloring.notice = Text::tr("Solving the healthy fabric to compare with…");
    else if (!input.baselineIsPinned && input.result->state->isHealthy())
        coloring.notice = Text::tr("Nothing has failed, so nothing differs from the healthy fabric.");
    else if (now->loadGbps == before->loadGbps)
        coloring.notice = Text::tr("No link's load differs from the baseline.");
    return coloring;
}

} // namespace closeup
