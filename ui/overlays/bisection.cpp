#include "core/bisection/bisection.h"

#include "core/base/text.h"
#include "ui/overlays/overlay.h"
#include "ui/theme/theme.h"

namespace closeup {

Coloring colorBisection(const OverlayInput& input) {
    constexpr Level halfA = 1;
    constexpr Level halfB = 2;
    constexpr Level inCut = 3;
    const Theme& theme = *input.theme;
    const std::shared_ptr<const FabricState> state = input.result->state;
    const std::shared_ptr<const Bisection> bisection = input.result->bisection;
    const std::vector<QColor> colors{blend(0x3d84d1, theme.canvas, 0.25), blend(0xcc79a7, theme.canvas, 0.3),
                                     theme.isDark ? QColor(0xf0e442) : QColor(0xb88a00)};
    Palette palette = Palette::categories(theme, colors, 0);
    palette.emphasis[inCut] = 1;
    if (!bisection) {
        Coloring waiting = colorArcs(*state, palette, [](ArcId) { return 0; });
        waiting.notice = Text::tr("Searching for the bisection…");
        return waiting;
    }

    const Fabric& fabric = state->fabric();
    const auto levelOfNode = [&](NodeId node) { return bisection->half[node] == Half::A ? halfA : halfB; };
    const auto isCut = [bisection](ArcId arc) { return std::ranges::binary_search(bisection->cut, arc); };
    Coloring coloring = colorArcs(*state, palette, [&](ArcId arc) { return levelOfNode(fabric.from(arc)); });
    for (const ArcId arc : bisection->cut)
        coloring.arcs[arc] = coloring.links[linkOf(arc)] = inCut;
    colorNodes(coloring, *state, levelOfNode);
    // A cut through host links would be invisible from afar, where no line leads to an endpoint.
    for (const ArcId arc : bisection->cut) {
        if (const NodeId lower = fabric.link(linkOf(arc)).lower; fabric.isEndpoint(lower))
            coloring.nodes[lower] = static_cast<Level>(inCut + levelOfNode(lower));
    }
    for (const Level half : {halfA, halfB})
        coloring.palette.colors[inCut + half] = blend(colors[half - 1], colors[2], 0.3).rgb();

    for (const UnitId unit : fabric.units()) {
        const UplinkCapacity& uplinks = bisection->uplinks[unit];
        if (uplinks.healthyGbps > 0 && fabric.unit(unit).kind != UnitKind::Server)
            coloring.gauges[unit] = uplinks.remainingGbps / uplinks.healthyGbps;
    }
    const QString cut =
        formatCount(static_cast<double>(bisection->cut.size()), Text::tr("Cut: %1 link"), Text::tr("Cut: %1 links"));
    coloring.legend = {
        .title = (bisection->exact ? Text::tr("Bisection %1") : Text::tr("Bisection %1, lowest found"))
                     .arg(formatRate(bisection->gbps)),
        .swatches = {{colors[0], Text::tr("Half A")}, {colors[1], Text::tr("Half B")}, {colors[2], cut}}};
    const auto cutsHostLinks = [&](ArcId arc) { return fabric.linkTier(linkOf(arc)) == endpointTier; };
    if (const auto found = std::ranges::find_if(bisection->cut, cutsHostLinks); found != bisection->cut.end())
        coloring.legend.swatches.emplace_back(coloring.color(coloring.nodes[fabric.link(linkOf(*found)).lower]),
                                              Text::tr("Host link in the cut"));
    coloring.shortValue = [=](ArcId arc) { return isCut(arc) ? Text::tr("cut") : QString(); };
    coloring.readOut = [=](ArcId arc) {
        return isCut(arc) ? Text::tr("in the cut, with %1").arg(formatRate(state->capacityGbps(arc)))
                          : Text::tr("not in the cut");
    };
    coloring.nodeReadOut = [bisection](NodeId node) {
        return bisection->half[node] == Half::A ? Text::tr("In half A") : Text::tr("In half B");
    };
    return coloring;
}

} // namespace closeup
