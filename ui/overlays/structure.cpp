#include "core/base/text.h"
#include "ui/overlays/overlay.h"
#include "ui/theme/theme.h"

namespace closeup {
namespace {

constexpr int railColors = 8;
constexpr int planeColors = 4;
constexpr int plainLevel = 1 + railColors + planeColors;

QColor planeColor(const Theme& theme, int index) {
    constexpr std::array<QRgb, planeColors> colors{0x8f7ff0, 0x3fc1c9, 0xe58f7b, 0x9ccc65};
    return blend(colors[index], theme.canvas, 0.12);
}

} // namespace

Coloring colorStructure(const FabricState& state, const Theme& theme) {
    const Fabric& fabric = state.fabric();
    const std::vector<UnitId> planes = fabric.unitsOfKind(UnitKind::Plane);
    std::vector<QColor> colors;
    colors.reserve(plainLevel);
    for (int rail = 0; rail < railColors; ++rail)
        colors.push_back(blend(categoryColor(rail), theme.canvas, 0.25));
    for (int plane = 0; plane < planeColors; ++plane)
        colors.push_back(planeColor(theme, plane));
    colors.push_back(blend(theme.accent, theme.canvas, 0.35));

    IdVector<NodeId, Level> levels(fabric.nodeCount(), plainLevel);
    for (const NodeId id : fabric.nodes()) {
        const Node& node = fabric.node(id);
        if (node.rail != noRail)
            levels[id] = static_cast<Level>(1 + node.rail % railColors);
        else if (node.plane.valid())
            levels[id] = static_cast<Level>(
                1 + railColors + (std::ranges::lower_bound(planes, node.plane) - planes.begin()) % planeColors);
    }
    Coloring coloring = colorArcs(state, Palette::categories(theme, colors, 0.1F), [&](ArcId arc) {
        const Link& link = fabric.link(linkOf(arc));
        return levels[link.upper] != plainLevel ? levels[link.upper] : levels[link.lower];
    });
    colorNodes(coloring, state, [&](NodeId node) { return levels[node]; });
    coloring.shortValue = [state](ArcId arc) { return formatTrimmed(state.capacityGbps(arc)) + 'G'; };

    for (int rail = 0; rail < std::min(fabric.railCount(), railColors); ++rail) {
        coloring.legend.title = Text::tr("Rail");
        coloring.legend.swatches.emplace_back(colors[rail], QString::number(rail));
    }
    for (int plane = 0; plane < std::min(static_cast<int>(planes.size()), planeColors); ++plane)
        coloring.legend.swatches.emplace_back(planeColor(theme, plane), fabric.unit(planes[plane]).name);
    if (planes.size() > planeColors)
        coloring.legend.swatches.back().second += Text::tr(", repeating");
    if (coloring.legend.swatches.empty())
        coloring.legend.title = Text::tr("Structure: no rails or planes");
    return coloring;
}

} // namespace closeup
