#include "ui/map/paint/coloring.h"

#include "core/model/base/parallel.h"
#include "ui/kit/theme/theme.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace closeup {
namespace {

constexpr std::uint8_t downStripe = stripeCount - 1;
constexpr double thinnestWorstStripe = 2;
constexpr std::size_t colorsPerChunk = 8192;
/// Rounding in a sum of rates must not make a full link look less than full, or an unchanged one changed.
constexpr double negligibleFraction = 1e-6;

QColor neutralColor(const Theme& theme) {
    return theme.isDark ? QColor(0x283149) : QColor(0xdfe5ee);
}

Palette withDownLevel(Palette palette, const Theme& theme) {
    // Dark in both themes, since a pale red would pass for the pink of a rail.
    palette.colors[downLevel] =
        (theme.isDark ? blend(theme.failureFill, theme.failure, 0.25) : blend(theme.failure, Qt::black, 0.55)).rgb();
    palette.stripes[downLevel] = downStripe;
    return palette;
}

/// `sharpness` is how late along the ramp a line begins to stand out.
Palette sequential(const Theme& theme, std::vector<QColor> ramp, double sharpness) {
    Palette palette;
    for (int level = 0; level <= topLevel; ++level) {
        const double fraction = 1.0 * level / topLevel;
        palette.colors[level] = alongRamp(ramp, fraction).rgb();
        palette.stripes[level] = level == 0 ? 0 : level == topLevel ? 7 : static_cast<std::uint8_t>(1 + 6 * fraction);
        palette.emphasis[level] = static_cast<float>(std::pow(fraction, sharpness));
    }
    palette.ramp = std::move(ramp);
    return withDownLevel(std::move(palette), theme);
}

} // namespace

Palette Palette::load(const Theme& theme) {
    if (theme.isDark)
        return sequential(theme, {neutralColor(theme), 0x2d5a8e, 0x2a8496, 0x43a88c, 0xb4c451, 0xffa53a}, 7);
    return sequential(theme, {neutralColor(theme), 0xa5c8e8, 0x5fb0c4, 0x55a682, 0xb09a25, 0xc8500a}, 7);
}

Palette Palette::pause(const Theme& theme) {
    // Any pause at all matters, so the ramp leaves the neutral colour at once.
    Palette palette = theme.isDark ? sequential(theme, {0x5a4fc0, 0x9a68e6, 0xe08ee8, 0xffc9d8, 0xfff6cf}, 0.3)
                                   : sequential(theme, {0xbfb4f2, 0x9a7ae6, 0x8a45c4, 0x70208f, 0x3d0a52}, 0.3);
    palette.colors[0] = neutralColor(theme).rgb();
    return palette;
}

Palette Palette::change(const Theme& theme) {
    Palette palette;
    palette.ramp = theme.isDark ? std::vector<QColor>{0x8fd3ff, 0x3f8fd6, neutralColor(theme), 0xd9822b, 0xffcf70}
                                : std::vector<QColor>{0x0a4f8f, 0x5aa5e0, neutralColor(theme), 0xf0a04a, 0xa84300};
    for (int level = 0; level <= topLevel; ++level) {
        const double size = std::ceil(level / 2.0) / (topLevel / 2.0);
        const double sign = level % 2 == 0 ? 1 : -1;
        palette.colors[level] = alongRamp(palette.ramp, 0.5 + sign * size / 2).rgb();
        palette.stripes[level] = static_cast<std::uint8_t>(4 + sign * std::ceil(size * 4));
        palette.emphasis[level] = static_cast<float>(std::min(1.0, size * 1.6));
    }
    return withDownLevel(std::move(palette), theme);
}

Palette Palette::categories(const Theme& theme, const std::vector<QColor>& colors, float emphasis) {
    Palette palette;
    palette.colors.fill(neutralColor(theme).rgb());
    for (std::size_t level = 1; level <= std::min<std::size_t>(colors.size(), topLevel); ++level) {
        palette.colors[level] = colors[level - 1].rgb();
        palette.stripes[level] = static_cast<std::uint8_t>(1 + (level - 1) % (downStripe - 1));
        palette.emphasis[level] = emphasis;
    }
    return withDownLevel(std::move(palette), theme);
}

Level levelOf(double fraction) {
    // With no branch, since it is asked of every arc. Anything that is not a number becomes 0.
    const double inRange = std::min(1.0, std::max(0.0, fraction));
    const int isSome = inRange > negligibleFraction ? 1 : 0;
    const int isAll = inRange >= 1 - negligibleFraction ? 1 : 0;
    return static_cast<Level>(isSome + isAll + std::min(static_cast<int>(inRange * (topLevel - 1)), topLevel - 2));
}

Level signedLevelOf(double fraction) {
    if (!(std::abs(fraction) > negligibleFraction))
        return 0;
    const int size = static_cast<int>(std::ceil(std::min(std::abs(fraction), 1.0) * topLevel / 2));
    return static_cast<Level>(2 * size - (fraction < 0 ? 1 : 0));
}

Coloring blankColoring(const Fabric& fabric, Palette palette) {
    Coloring coloring;
    coloring.palette = std::move(palette);
    coloring.arcs.resize(fabric.arcCount());
    coloring.links.resize(fabric.linkCount());
    coloring.nodes.resize(fabric.nodeCount());
    return coloring;
}

Coloring colorArcs(const FabricState& state, Palette palette, const std::function<Level(ArcId)>& levelOfArc) {
    const Fabric& fabric = state.fabric();
    Coloring coloring = blankColoring(fabric, std::move(palette));
    parallelChunks(fabric.linkCount(), colorsPerChunk, [&](std::size_t first, std::size_t last) {
        const auto levelOrDown = [&](ArcId arc) { return state.isAlive(arc) ? levelOfArc(arc) : downLevel; };
        for (const LinkId link : IdRange<LinkId>{first, last}) {
            const Level up = levelOrDown(upArc(link));
            const Level down = levelOrDown(downArc(link));
            coloring.arcs[upArc(link)] = up;
            coloring.arcs[downArc(link)] = down;
            coloring.links[link] = std::max(up, down);
        }
    });
    parallelChunks(fabric.nodeCount(), colorsPerChunk, [&](std::size_t first, std::size_t last) {
        for (const NodeId node : IdRange<NodeId>{first, last}) {
            // One above its level, a link that is down wraps round to the lowest, and counts only if all are.
            Level aboveWorst = fabric.arcsFrom(node).empty() ? 1 : 0;
            for (const ArcId arc : fabric.arcsFrom(node))
                aboveWorst = std::max(aboveWorst, static_cast<Level>(coloring.links[linkOf(arc)] + 1));
            coloring.nodes[node] = state.isAlive(node) ? static_cast<Level>(aboveWorst - 1) : downLevel;
        }
    });
    return coloring;
}

void colorNodes(Coloring& coloring, const FabricState& state, const std::function<Level(NodeId)>& levelOfNode) {
    coloring.switchesShowLinks = false;
    for (const NodeId node : state.fabric().nodes()) {
        if (coloring.nodes[node] != downLevel)
            coloring.nodes[node] = levelOfNode(node);
    }
}

/// Keeps all the stripes in one vector, a byte to each, and empties it before a count can overflow.
template <class Ids, class LevelOf>
void Stripes::addAll(const Ids& ids, const LevelOf& levelOfId) {
    using StripeLanes = std::uint8_t __attribute__((vector_size(16)));
    static_assert(stripeCount <= sizeof(StripeLanes));
    static constexpr auto laneOfStripe = [] {
        std::array<std::array<std::uint8_t, sizeof(StripeLanes)>, stripeCount> lanes{};
        for (std::size_t stripe = 0; stripe < stripeCount; ++stripe)
            lanes[stripe][stripe] = UINT8_MAX;
        return lanes;
    }();
    for (std::size_t first = 0; first < ids.size(); first += UINT8_MAX) {
        StripeLanes counts{};
        StripeLanes worst{};
        for (const auto id : ids.subspan(first, std::min<std::size_t>(UINT8_MAX, ids.size() - first))) {
            const Level level = levelOfId(id);
            const auto lane = std::bit_cast<StripeLanes>(laneOfStripe[palette_.stripes[level]]);
            const StripeLanes levels = lane & level;
            counts -= lane;
            worst = worst > levels ? worst : levels;
        }
        for (std::size_t stripe = 0; stripe < stripeCount; ++stripe) {
            counts_[stripe] += counts[stripe];
            worst_[stripe] = std::max<Level>(worst_[stripe], worst[stripe]);
        }
    }
}

void Stripes::add(const IdVector<LinkId, Level>& levels, std::span<const LinkId> links) {
    addAll(links, [&](LinkId link) { return levels[link]; });
}

void Stripes::add(const IdVector<LinkId, Level>& levels, std::span<const ArcId> arcs) {
    addAll(arcs, [&](ArcId arc) { return levels[linkOf(arc)]; });
}

std::vector<Stripes::Stripe> Stripes::across(double width) const {
    const double total = std::accumulate(counts_.begin(), counts_.end(), 0.0);
    const auto worstLive =
        static_cast<std::size_t>(std::max_element(worst_.begin(), worst_.end() - 1) - worst_.begin());
    std::array<double, stripeCount> widths{};
    double room = width;
    double sharing = total;
    for (const std::size_t stripe : {std::size_t{downStripe}, worstLive}) {
        if (counts_[stripe] > 0 && width * counts_[stripe] / total < thinnestWorstStripe) {
            widths[stripe] = std::min(thinnestWorstStripe, width / 2);
            room -= widths[stripe];
            sharing -= counts_[stripe];
        }
    }
    std::vector<Stripe> stripes;
    stripes.reserve(stripeCount);
    double from = 0;
    for (std::size_t stripe = 0; stripe < stripeCount; ++stripe) {
        if (counts_[stripe] == 0)
            continue;
        const double to = from + (widths[stripe] > 0 ? widths[stripe] : room * counts_[stripe] / sharing);
        stripes.push_back({from, to, worst_[stripe], stripe == worstLive || stripe == downStripe});
        from = to;
    }
    return stripes;
}

} // namespace closeup
