// The links between switches: single lines where they can be told apart, and otherwise striped ribbons or stubs.

#include "core/model/base/text.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layout/direct_layout.h"
#include "ui/map/paint/ribbon.h"

#include <cmath>
#include <numbers>

namespace closeup {
namespace {

/// More links than this in one tangle are a hairball at any zoom.
constexpr std::size_t maxMeshLinks = 2200;
constexpr std::size_t fewLinks = 600;
constexpr double narrowestWiredSwitch = 15;
constexpr std::size_t maxCrossingRibbons = 72;
constexpr double narrowestBundle = 9;
constexpr double widestRibbon = 30;
/// However many links are hot, only this many of the very worst are drawn boldly.
constexpr std::size_t maxBoldLinks = 20;
/// A switch this wide gets a stub of its own.
constexpr double widthForOwnStub = 110;
constexpr double widthForStubLabel = 90;
/// How many views wide a mesh may be, and still be followed as lines or as ribbons.
constexpr double maxViewsForLines = 6;
constexpr double maxViewsForRibbons = 1.6;

void drawRibbon(const Frame& frame, int tier, const Ribbon& ribbon) {
    const bool underPlane = tier + 1 > frame.layout.containedTier &&
                            frame.fabric.node(frame.fabric.link(ribbon.links[0]).upper).plane.valid();
    const QPointF from(frame.view.x(ribbon.lower.centre()), frame.view.tierTop(tier) - 1);
    const QPointF to(frame.view.x(ribbon.upper.centre()), frame.view.tierBottom(tier + 1) + (underPlane ? 6 : 1));
    const double room = std::min(ribbon.lower.width(), ribbon.upper.width()) * frame.sizes.columnWidth;
    const double width = std::clamp(room * 0.62, 4.0, std::max(widestRibbon, room * 0.25));
    drawStriped(frame.coloring, frame.theme, ribbon.links, curvedSections(from, to, width), frame.list);
}

void drawStub(const Frame& frame, int tier, const Stub& stub) {
    const double gap = frame.view.tierTop(tier) - frame.view.tierBottom(tier + 1);
    const double room = stub.span.width() * frame.sizes.columnWidth;
    const bool isLabelled = room > widthForStubLabel;
    const double length = (isLabelled ? std::min(gap / 2 - 24, 70.0) : gap / 2 - 3) * (stub.leadsUp ? -1 : 1);
    const QPointF base(frame.view.x(stub.span.centre()),
                       stub.leadsUp ? frame.view.tierTop(tier) - 1 : frame.view.tierBottom(tier + 1) + 1);
    // Without the switches that it leaves, a stub would seem to belong to those in view.
    const int ownTier = stub.leadsUp ? tier : tier + 1;
    const double inView = std::min(frame.sizes.switchHeight, 60.0) / 2;
    if (!frame.showsHeights(frame.view.tierTop(ownTier) + inView, frame.view.tierBottom(ownTier) - inView))
        return;
    constexpr int steps = 12;
    const double baseWidth = std::clamp(room * 0.86, 4.0, 2 * frame.sizes.widestSwitch);
    const double tipWidth = std::clamp(baseWidth * 0.22, std::min(baseWidth, 12.0), 64.0);
    std::vector<CrossSection> sections(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        const QPointF flare = alongCurve({tipWidth - baseWidth, length}, 1.0 * step / steps);
        sections[step] = {base + QPointF(0, flare.y()), baseWidth + flare.x()};
    }
    drawStriped(frame.coloring, frame.theme, stub.links, std::move(sections), frame.list);
    if (!isLabelled)
        return;
    const auto live =
        std::ranges::count_if(stub.links, [&](LinkId link) { return frame.coloring.links[link] != downLevel; });
    const QString all = formatCount(static_cast<double>(stub.links.size()), Text::tr("%1 link"), Text::tr("%1 links"));
    const QString count =
        live == std::ssize(stub.links) ? all : Text::tr("%1 of %2").arg(formatNumber(static_cast<double>(live)), all);
    const QString toward = Text::tr("to %1").arg(stub.destination);
    const QRectF label(base.x() - room / 2, base.y() + length + (stub.leadsUp ? -20 : 2), room, 18);
    frame.list.add(TextShape{label, firstFitting({toward + " · " + count, toward, count}, room - 6, 12),
                             frame.theme.mutedText, 12});
}

void drawSwitchStubs(const Frame& frame, int tier, const Stub& shelfStub) {
    for (const NodeId node : frame.layout.shelves[shelfStub.shelf].switches) {
        Stub own{frame.layout.places[node].span, shelfStub.leadsUp, -1, shelfStub.destination, {}};
        if (!own.span.overlaps(frame.visible))
            continue;
        for (const ArcId arc : frame.fabric.arcsFrom(node)) {
            if (frame.fabric.node(frame.fabric.to(arc)).tier == (own.leadsUp ? tier + 1 : tier) &&
                frame.layout.shows(linkOf(arc)))
                own.links.push_back(linkOf(arc));
        }
        own.span = own.span.scaled(frame.view.rectOf(node).width() / frame.sizes.columnWidth / own.span.width());
        if (!own.links.empty())
            drawStub(frame, tier, own);
    }
}

void drawStubs(const Frame& frame, int tier, const TierWiring& wiring) {
    const auto roomOf = [&](const Stub& stub) { return stub.span.width() * frame.sizes.columnWidth; };
    const auto level = std::find_if(wiring.stubLevels.begin(), wiring.stubLevels.end() - 1,
                                    [&](const auto& stubs) { return roomOf(stubs.front()) >= 2 * narrowestBundle; });
    const double middle = (frame.view.tierTop(tier) + frame.view.tierBottom(tier + 1)) / 2;
    if (roomOf(level->front()) <=
        widthForStubLabel) { // Unlabelled stubs meet in one bar, which stands for "each to each".
        const double left = std::max(
            frame.view.x(std::ranges::min(*level, {}, [](const Stub& stub) { return stub.span.left; }).span.left),
            frame.clipRect().left());
        const double right = std::min(
            frame.view.x(std::ranges::max(*level, {}, [](const Stub& stub) { return stub.span.right; }).span.right),
            frame.clipRect().right());
        frame.list.add(BoxShape{{left, middle - 3, right - left, 6}, 3, frame.theme.border});
    }
    for (const Stub& stub : *level) {
        if (!stub.span.overlaps(frame.visible))
            continue;
        if (stub.shelf >= 0 &&
            roomOf(stub) >= widthForOwnStub * static_cast<double>(frame.layout.shelves[stub.shelf].switches.size()))
            drawSwitchStubs(frame, tier, stub);
        else
            drawStub(frame, tier, stub);
    }
}

/// The finest ribbons that are neither slivers nor a tangle; none if there are no such.
const std::vector<Ribbon>* legibleRibbons(const Frame& frame, const TierWiring& wiring) {
    for (const std::vector<Ribbon>& ribbons : wiring.ribbonLevels) {
        const double perMesh = static_cast<double>(ribbons.size()) * wiring.meshWidth / frame.layout.width;
        const double room = frame.layout.width * frame.sizes.columnWidth / static_cast<double>(ribbons.size());
        // One ribbon between two whole rows would be a slab that ends nowhere.
        if (ribbons.size() > 1 && perMesh <= maxCrossingRibbons && room >= narrowestBundle)
            return &ribbons;
    }
    return nullptr;
}

/// Parallel cables fan out a little, so that each can be seen and picked.
double strandShift(const Projection& view, LinkId link) {
    const Strand strand = view.layout().strands[link];
    if (strand.count == 1)
        return 0;
    const double spread =
        std::min(5.0, view.rectOf(view.layout().fabric->link(link).lower).width() * 0.6 / strand.count);
    return (strand.place - (strand.count - 1) / 2.0) * spread;
}

bool liesWithinARow(const Fabric& fabric, LinkId link) {
    return fabric.node(fabric.from(upArc(link))).tier == fabric.node(fabric.to(upArc(link))).tier;
}

void drawSingleLink(const Frame& frame, LinkId link, LineShape style) {
    if (!liesWithinARow(frame.fabric, link) && !frame.layout.direct) {
        style.line = frame.view.lineOf(link).translated(strandShift(frame.view, link), 0);
        frame.list.shapes.emplace_back(style);
        frame.list.targets.push_back({style.line, link});
        return;
    }
    const QPolygonF course = linkCourse(frame.view, link);
    frame.list.add(PolylineShape{course, style.color, style.width, style.dashed});
    for (qsizetype index = 1; index < course.size(); ++index)
        frame.list.targets.push_back({QLineF(course[index - 1], course[index]), link});
}

/// Cold links are faint and hot ones lie on top. The more there are of either, the lighter each is drawn.
void drawSingleLinks(const Frame& frame, const std::vector<LinkId>& links) {
    // In the order of drawing: those that are down, then by rising level.
    std::array<std::vector<LinkId>, downLevel + 1> layers;
    std::size_t shown = 0;
    double hot = 0;
    for (const LinkId id : links) {
        const Span& lower = frame.layout.places[frame.fabric.from(upArc(id))].span;
        if (lower.united(frame.layout.places[frame.fabric.to(upArc(id))].span).overlaps(frame.visible)) {
            layers[static_cast<Level>(frame.coloring.links[id] + 1)].push_back(id);
            hot += frame.coloring.palette.emphasis[frame.coloring.links[id]];
            ++shown;
        }
    }
    // The links of a lattice seldom cross.
    const bool isLattice = frame.layout.direct && frame.layout.direct->discs.empty();
    const double coldAlpha = std::clamp((isLattice ? 14 : 6) / std::sqrt(static_cast<double>(shown) + 1), 0.14, 0.9);
    const double hotAlpha = std::clamp(5 / std::sqrt(hot + 1), 0.22, 1.0);
    std::size_t thisBadOrWorse = shown;
    for (const std::vector<LinkId>& layer : layers) {
        if (layer.empty())
            continue;
        const Level level = frame.coloring.links[layer.front()];
        const double emphasis = frame.coloring.palette.emphasis[level];
        // Links that are as bad as each other are drawn alike, so the bold ones are those above a level.
        const bool isBold = emphasis > 0.6 && level > 0 && thisBadOrWorse <= maxBoldLinks;
        const QColor color =
            level == downLevel
                ? withAlpha(frame.theme.failure, std::min(1.0, 2.5 * coldAlpha))
                : withAlpha(blend(frame.coloring.color(level), frame.theme.mutedText, level == 0 ? 0.25 : 0),
                            isBold ? 1 : std::lerp(coldAlpha, std::max(hotAlpha, coldAlpha), emphasis));
        for (const LinkId id : layer)
            drawSingleLink(frame, id, {{}, color, shown < 100 || isBold ? 1.8 : 1, level == downLevel});
        thisBadOrWorse -= layer.size();
    }
}

} // namespace

LinkDetail linkDetail(const Frame& frame, int lowerTier) {
    if (frame.layout.direct)
        return LinkDetail::Lines;
    const TierWiring& wiring = frame.scene.model->wiring.tiers[lowerTier];
    const double meshViews = wiring.meshWidth / frame.visible.width();
    const bool switchesAreNamed = wiring.narrowestSlot * frame.sizes.columnWidth >= narrowestWiredSwitch;
    const bool isSparse = static_cast<double>(wiring.meshLinks) <= 1.2 * wiring.meshWidth * frame.sizes.columnWidth;
    if (wiring.meshLinks <= maxMeshLinks && meshViews < maxViewsForLines &&
        (switchesAreNamed || wiring.links.size() <= fewLinks || (frame.layout.only && isSparse)))
        return LinkDetail::Lines;
    if (!wiring.buses.empty() && wiring.narrowestSlot * frame.sizes.columnWidth < widthForOwnStub)
        return LinkDetail::Buses;
    return meshViews < maxViewsForRibbons && legibleRibbons(frame, wiring) != nullptr ? LinkDetail::Ribbons
                                                                                      : LinkDetail::Stubs;
}

QPolygonF linkCourse(const Projection& view, LinkId link) {
    const Fabric& fabric = *view.layout().fabric;
    if (const auto& direct = view.layout().direct)
        return view.fromColumns().map(directCourse(fabric, *direct, link));
    const auto [place, parallel] = view.layout().strands[link];
    const double shift = strandShift(view, link);
    const QLineF line = view.lineOf(link).translated(shift, 0);
    if (!liesWithinARow(fabric, link))
        return QPolygonF({line.p1(), line.p2()});
    // Within one row, an arch over the top.
    const QPointF end(line.x2() - 2 * shift, view.rectOf(fabric.link(link).upper).top());
    const double rise = std::min(10 + std::abs(line.dx()) * 0.08, 30.0) + place * std::min(3.0, 8.0 / parallel);
    QPolygonF arch;
    constexpr int steps = 14;
    for (int step = 0; step <= steps; ++step) {
        const double angle = std::numbers::pi * step / steps;
        arch << line.p1() + (end - line.p1()) * (1 - std::cos(angle)) / 2 - QPointF(0, rise * std::sin(angle));
    }
    return arch;
}

void drawLinks(const Frame& frame) {
    const MapWiring& wiring = frame.scene.model->wiring;
    for (int tier = torTier; tier < frame.layout.topTier; ++tier) {
        const TierWiring& between = wiring.tiers[tier];
        if (between.links.empty() || (tier == torTier && frame.view.torsArePinned()) ||
            !frame.showsHeights(frame.view.tierBottom(tier + 1), frame.view.tierTop(tier)))
            continue;
        frame.list.beginGroup("links-" + tierKey(tier) + u'-' + tierKey(tier + 1));
        const LinkDetail detail = linkDetail(frame, tier);
        if (detail == LinkDetail::Lines) {
            drawSingleLinks(frame, between.links);
        } else if (detail == LinkDetail::Buses) {
            drawBuses(frame, tier);
        } else if (detail == LinkDetail::Stubs) {
            drawStubs(frame, tier, between);
        } else {
            for (const Ribbon& ribbon : *legibleRibbons(frame, between)) {
                if (ribbon.lower.united(ribbon.upper).overlaps(frame.visible))
                    drawRibbon(frame, tier, ribbon);
            }
        }
    }
    frame.list.beginGroup("links-other");
    drawSingleLinks(frame, wiring.irregularLinks);
}

} // namespace closeup
