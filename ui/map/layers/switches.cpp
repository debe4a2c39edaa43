// The switches: striped cells from afar, named boxes nearer, and boxes with their ports from close up.

#include "core/base/text.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layers/ports.h"

#include <cmath>

namespace closeup {
namespace {

constexpr double narrowestNamedSwitch = 15;
constexpr double narrowestSwitchCell = 2;

Stripes linkStripes(const Frame& frame, std::span<const NodeId> switches) {
    Stripes stripes(frame.coloring.palette);
    for (const NodeId node : switches) {
        if (!frame.coloring.switchesShowLinks || frame.fabric.arcsFrom(node).empty()) {
            stripes.add(frame.coloring.nodes[node]);
            continue;
        }
        stripes.add(frame.coloring.links, frame.fabric.arcsFrom(node));
    }
    return stripes;
}

/// A cell is a column of its links' levels, sorted, with the worst on top.
void drawSwitchCells(const Frame& frame, const Shelf& shelf, double slot) {
    const auto perCell = static_cast<std::size_t>(std::ceil(narrowestSwitchCell / slot));
    const double bottom = frame.view.tierBottom(shelf.tier);
    for (std::size_t first = 0; first < shelf.switches.size(); first += perCell) {
        const auto switches =
            std::span(shelf.switches).subspan(first, std::min(perCell, shelf.switches.size() - first));
        const double left = frame.view.x(frame.layout.places[switches.front()].span.left);
        const double gap = slot >= 4 ? 1 : 0;
        const double width = std::max(1.0, slot * static_cast<double>(switches.size()) - gap);
        for (const Stripes::Stripe& stripe : linkStripes(frame, switches).across(frame.metrics.switchHeight))
            frame.list.add(FillShape{{left + gap / 2, bottom - stripe.to, width, stripe.to - stripe.from},
                                     frame.coloring.palette.colors[stripe.level]});
        if (const int rail = frame.fabric.node(switches[0]).rail; rail != noRail && slot >= 3)
            frame.list.add(FillShape{{left + gap / 2, bottom + 3, width, 3}, categoryColor(rail).rgb()});
    }
}

/// One wording for a whole shelf, so that neighbours are named alike: full, local, or only what differs.
QStringList shelfNames(const Frame& frame, const Shelf& shelf, double width, int size, QFont::Weight weight) {
    const UnitId container = shelf.container.valid() ? shelf.container : shelf.plane;
    QStringList full;
    QStringList local;
    for (const NodeId node : shelf.switches) {
        full << frame.fabric.node(node).name;
        local << localName(frame.fabric, full.last(), container);
    }
    const auto fits = [&](const QString& name) { return !firstFitting({name}, width, size, weight).isEmpty(); };
    // With room for it, what leads up to the part that differs tells one group's switches from another's.
    QStringList tails;
    for (qsizetype index = 0; index < full.size() && width > 70; ++index) {
        const QString& differing = shelf.shortNames[index];
        tails << elidedStart(full[index].left(full[index].lastIndexOf(differing) + differing.size()), width - 8, size,
                             weight);
    }
    for (const QStringList& names : {full, local, tails, shelf.shortNames}) {
        if (!names.isEmpty() && std::ranges::all_of(names, fits))
            return names;
    }
    QStringList names = shelf.shortNames;
    for (QString& name : names) {
        const QString elided = width > 40 ? elidedStart(name, width, size, weight) : QString();
        name = elided.isEmpty() ? firstFitting({name, trailingNumber(name)}, width, size, weight) : elided;
    }
    return names;
}

void drawStripeBar(const Frame& frame, NodeId node, const QRectF& bar) {
    for (const Stripes::Stripe& stripe : linkStripes(frame, std::span(&node, 1)).across(bar.width()))
        frame.list.add(FillShape{{bar.left() + stripe.from, bar.top(), stripe.to - stripe.from, bar.height()},
                                 frame.coloring.palette.colors[stripe.level]});
}

QString switchSubtitle(const Frame& frame, const Node& node) {
    QStringList parts{tierTitle(frame.fabric, node.tier), frame.fabric.traits().switchModel};
    if (node.rail != noRail)
        parts << Text::tr("rail %1").arg(node.rail);
    if (node.plane.valid())
        parts << frame.fabric.unit(node.plane).name;
    parts.removeAll(QString());
    return parts.join(" · ");
}

void drawSwitchBoxes(const Frame& frame, const Shelf& shelf) {
    const QSizeF size = frame.view.rectOf(shelf.switches[0]).size();
    const bool showsPorts = size.width() >= 84 && size.height() >= 46;
    const bool isLarge = size.width() > 420 && size.height() > 150;
    // In a short window there is room for only a thin bar under the name.
    const bool isLow = size.height() < 19;
    const double barHeight = isLow ? 2 : 4;
    const double barRise = isLow ? 3 : 8;
    const int textSize = isLarge                      ? 17
                         : size.width() < 24 || isLow ? 9
                         : size.width() < 36          ? 10
                         : size.width() < 60          ? 11
                                                      : 12;
    const QFont::Weight weight = showsPorts ? QFont::DemiBold : QFont::Medium;
    const QStringList names = shelfNames(frame, shelf, size.width() - (size.width() < 36 ? 2 : 6), textSize, weight);
    for (qsizetype index = 0; index < names.size(); ++index) {
        const NodeId node = shelf.switches[index];
        const QRectF box = frame.view.rectOf(node);
        if (!box.intersects(frame.view.view()))
            continue;
        const Level level = frame.coloring.nodes[node];
        const bool isDown = level == downLevel;
        const Node& details = frame.fabric.node(node);
        const double radius = std::min(box.width() / 7, 8.0);
        frame.list.add(BoxShape{box, radius, isDown ? frame.theme.failureFill : frame.theme.card,
                                isDown ? frame.theme.failure
                                       : blend(frame.theme.border, frame.coloring.color(level), level == 0 ? 0 : 0.6)});
        frame.list.targets.push_back({box, node});
        const double padding = isLarge ? 14 : std::min(box.width() * 0.14, 5.0);
        const QRectF title(box.left() + padding, box.top() + (isLarge ? 4 : 1), box.width() - 2 * padding,
                           isLarge      ? 38
                           : showsPorts ? 20
                                        : box.height() - barRise - 1);
        frame.list.add(TextShape{title, names[index], frame.theme.text, textSize, weight,
                                 isLarge ? Qt::AlignLeft : Qt::AlignHCenter});
        if (isLarge)
            frame.list.add(TextShape{title,
                                     firstFitting({switchSubtitle(frame, details)},
                                                  title.width() - textWidth(names[index], textSize, weight) - 20, 13),
                                     frame.theme.mutedText, 13, QFont::Normal, Qt::AlignRight});
        if (showsPorts)
            drawPortPanel(frame.fabric, frame.coloring, frame.theme, node,
                          {title.bottomLeft(), box.bottomRight() - QPointF(padding, padding)}, frame.list);
        else if (!isDown)
            drawStripeBar(frame, node, {title.left(), box.bottom() - barRise, title.width(), barHeight});
        if (details.rail != noRail)
            frame.list.add(FillShape{{box.left() + radius, box.bottom() + 1, box.width() - 2 * radius, 2},
                                     categoryColor(details.rail).rgb()});
    }
}

} // namespace

void drawSwitches(const Frame& frame) {
    for (const Shelf& shelf : frame.layout.shelves) {
        if (!shelf.span.overlaps(frame.visible) ||
            !frame.showsHeights(frame.view.tierTop(shelf.tier), frame.view.tierBottom(shelf.tier)))
            continue;
        const double slot = shelf.span.width() * frame.metrics.columnWidth / static_cast<double>(shelf.switches.size());
        if (slot < narrowestNamedSwitch)
            drawSwitchCells(frame, shelf, slot);
        else
            drawSwitchBoxes(frame, shelf);
    }
}

} // namespace closeup
