#pragma once

#include "core/model/fabric/state.h"

#include <QColor>

#include <array>
#include <functional>
#include <map>

namespace closeup {

struct Theme;

/// A value as the map holds it. A higher level is worse, so a folded cell shows the highest of its members.
using Level = std::uint8_t;
constexpr Level topLevel = 254;
constexpr Level downLevel = 255;
constexpr std::size_t stripeCount = 12;

/// What levels look like.
struct Palette {
    std::array<QRgb, 256> colors{};
    /// The stripe of a ribbon that each level falls in, from the left. The last is for links that are down.
    std::array<std::uint8_t, 256> stripes{};
    /// How much a level stands out, from 0 (a faint line) to 1 (a bold one, on top).
    std::array<float, 256> emphasis{};
    /// The colours from the legend's left end to its right; none for categories.
    std::vector<QColor> ramp;

    /// For levels made by levelOf.
    static Palette load(const Theme& theme);
    static Palette pause(const Theme& theme);
    /// For levels made by signedLevelOf.
    static Palette change(const Theme& theme);
    /// Level 0 is neutral, and level `n` has the `n - 1`th colour.
    static Palette categories(const Theme& theme, const std::vector<QColor>& colors, float emphasis);
};

/// For a fraction from 0 to 1. Only 0 gets the lowest level and only 1 the highest.
Level levelOf(double fraction);
/// For a fraction from -1 to 1, the larger either way being the worse.
Level signedLevelOf(double fraction);

struct Legend {
    QString title{};
    /// The ends of the palette's ramp, with their unit.
    QString low{};
    QString high{};
    std::vector<std::pair<QColor, QString>> swatches{};
};

/// What an overlay lacks when it has nothing to show.
enum class Lack { Nothing, Traffic, Simulation, Jobs, Failure, Counters, EarlierFabric };

/// An overlay's values, ready to draw.
struct Coloring {
    Palette palette;
    Legend legend;
    IdVector<ArcId, Level> arcs;
    /// The worse of each link's directions.
    IdVector<LinkId, Level> links;
    IdVector<NodeId, Level> nodes;
    /// Whether a switch is striped by its links' levels, or filled with its own.
    bool switchesShowLinks = true;
    /// A share from 0 to 1 to show as a bar beside a container's name.
    std::map<UnitId, double> gauges;
    /// A sentence to show over the map, as when there is nothing to colour.
    QString notice;
    Lack lack = Lack::Nothing;
    /// The value of one direction of a link, in a few characters and as a phrase. Either may be empty.
    std::function<QString(ArcId)> shortValue;
    std::function<QString(ArcId)> readOut;
    /// A phrase on a node, where the overlay has something to say of it.
    std::function<QString(NodeId)> nodeReadOut;

    QColor color(Level level) const { return QColor::fromRgb(palette.colors[level]); }
    /// Black or white, whichever reads on a level's colour.
    QColor textOn(Level level) const {
        constexpr int lightestDarkGray = 135;
        return qGray(palette.colors[level]) > lightestDarkGray ? 0x10151c : 0xf2f5f9;
    }
};

/// Everything at the lowest level.
Coloring blankColoring(const Fabric& fabric, Palette palette);
/// Colours each direction of each link, and each node as the worst of its live links. What is down is marked so.
/// Several threads call `levelOfArc` at once.
Coloring colorArcs(const FabricState& state, Palette palette, const std::function<Level(ArcId)>& levelOfArc);
/// Gives nodes levels of their own instead.
void colorNodes(Coloring& coloring, const FabricState& state, const std::function<Level(NodeId)>& levelOfNode);

/// How the links of a bundle divide among the stripes.
class Stripes {
public:
    struct Stripe {
        double from;
        double to;
        Level level;
        bool isWorst;
    };

    explicit Stripes(const Palette& palette) : palette_(palette) {}

    void add(Level level) {
        const std::uint8_t stripe = palette_.stripes[level];
        ++counts_[stripe];
        worst_[stripe] = std::max(worst_[stripe], level);
    }
    /// The same for many links at once, several times as fast.
    void add(const IdVector<LinkId, Level>& levels, std::span<const LinkId> links);
    void add(const IdVector<LinkId, Level>& levels, std::span<const ArcId> arcs);
    /// The stripes across a width. The worst one, and that of the links that are down, get two pixels at least.
    std::vector<Stripe> across(double width) const;

private:
    template <class Ids, class LevelOf>
    void addAll(const Ids& ids, const LevelOf& levelOfId);

    const Palette& palette_;
    std::array<std::uint32_t, stripeCount> counts_{};
    std::array<Level, stripeCount> worst_{};
};

} // namespace closeup
