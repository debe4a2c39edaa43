// The switches: striped cells from afar, named boxes nearer, and boxes with their ports from close up.

#include "core/model/base/parallel.h"
#include "core/model/base/text.h"
#include "core/model/fabric/titles.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layers/labels.h"
#include "ui/map/layers/ports.h"

#include <cmath>
#include <map>
#include <tuple>
#include <utility>

namespace closeup {
namespace {

constexpr double narrowestNamedSwitch = 15;
constexpr double narrowestSwitchCell = 2;
constexpr double maxReservedRun = 63;

void addLinkLevels(const Frame& frame, NodeId node, Stripes& stripes) {
    if (!frame.coloring.switchesShowLinks || frame.fabric.arcsFrom(node).empty()) {
        stripes.add(frame.coloring.nodes[node]);
    } else if (!frame.layout.only) {
        stripes.add(frame.coloring.links, frame.fabric.arcsFrom(node));
    } else {
        for (const ArcId arc : frame.fabric.arcsFrom(node)) {
            if (frame.layout.shows(linkOf(arc)))
                stripes.add(frame.coloring.links[linkOf(arc)]);
        }
    }
}

double slotOf(const Frame& frame, const Shelf& shelf) {
    return shelf.span.width() * frame.sizes.columnWidth / static_cast<double>(shelf.switches.size());
}

/// The switches of a tier that are too narrow to name, in runs that are each wide enough for a cell. A run may span
/// the shelves of one container, which can be a single switch each.
std::vector<std::vector<NodeId>> switchRuns(const Frame& frame, int tier) {
    std::vector<std::vector<NodeId>> runs;
    UnitId container;
    double width = 0;
    for (const Shelf& shelf : frame.layout.shelves) {
        // Whole containers are taken, so that runs do not change while panning.
        if (shelf.tier != tier || slotOf(frame, shelf) >= narrowestNamedSwitch ||
            !(shelf.container.valid() ? frame.layout.unitSpans[shelf.container] : shelf.span).overlaps(frame.visible))
            continue;
        if (shelf.container != container || !container.valid())
            width = 0;
        container = shelf.container;
        for (const NodeId node : shelf.switches) {
            if (width == 0)
                runs.emplace_back().reserve(
                    static_cast<std::size_t>(std::min(narrowestSwitchCell / slotOf(frame, shelf), maxReservedRun)) + 1);
            runs.back().push_back(node);
            width += slotOf(frame, shelf);
            width = width < narrowestSwitchCell ? width : 0;
        }
    }
    return runs;
}

/// A cell is a column of its links' levels, sorted, with the worst on top.
void drawSwitchCells(const Frame& frame, int tier) {
    const std::vector<std::vector<NodeId>> runs = switchRuns(frame, tier);
    if (runs.empty())
        return;
    const double height = frame.sizes.switchHeight;
    const double bottom = frame.view.tierBottom(tier);
    const auto rowCount = static_cast<std::size_t>(std::ceil(height));
    const double rowsPerPixel = static_cast<double>(rowCount) / height;
    const auto rowTop = [&](std::size_t row) { return bottom - height + static_cast<double>(row) / rowsPerPixel; };
    CellsShape cells{std::vector<Extent>(runs.size()), std::vector<Extent>(rowCount),
                     std::vector<QRgb>(runs.size() * rowCount)};
    for (std::size_t row = 0; row < rowCount; ++row)
        cells.rows[row] = {rowTop(row), rowTop(row + 1)};
    for (std::size_t column = 0; column < runs.size(); ++column) {
        const std::vector<NodeId>& run = runs[column];
        const double slot = frame.layout.places[run.front()].span.width() * frame.sizes.columnWidth;
        const double gap = slot >= 4 ? 1 : 0;
        const double left = frame.view.x(frame.layout.places[run.front()].span.left) + gap / 2;
        const double right = std::max(left + 1, frame.view.x(frame.layout.places[run.back()].span.right) - gap / 2);
        // A gap between shelves that is far under a pixel would show here and there, as rounding falls.
        const bool touches = column > 0 && std::abs(left - cells.columns[column - 1].to) < 0.5;
        cells.columns[column] = {touches ? cells.columns[column - 1].to : left, right};
        if (slot < 3)
            continue;
        if (const int rail = frame.fabric.node(run.front()).rail; rail != noRail)
            frame.list.add(FillShape{{left, bottom + 3, right - left, 3}, categoryColor(rail).rgb()});
    }
    constexpr std::size_t cellsPerChunk = 256;
    parallelChunks(runs.size(), cellsPerChunk, [&](std::size_t first, std::size_t last) {
        for (std::size_t column = first; column < last; ++column) {
            Stripes stripes(frame.coloring.palette);
            for (const NodeId node : runs[column])
                addLinkLevels(frame, node, stripes);
            std::size_t filled = 0;
            for (const Stripes::Stripe& stripe : stripes.across(height)) {
                for (; filled < rowCount && static_cast<double>(filled) + 0.5 < stripe.to * rowsPerPixel; ++filled)
                    cells.colors[(rowCount - 1 - filled) * runs.size() + column] =
                        frame.coloring.palette.colors[stripe.level];
            }
        }
    });
    frame.list.add(std::move(cells));
}

/// A row in which only the first ten have a number would look broken.
QStringList allOrNone(const QStringList& labels) {
    return labels.contains(QString()) ? QStringList(labels.size()) : labels;
}

/// One wording for a whole shelf, so that neighbours are named alike: full, local, or only what differs.
QStringList shelfNames(const Frame& frame, const Shelf& shelf, double width, int size, QFont::Weight weight) {
    const UnitId container = shelf.container.valid() ? shelf.container : shelf.plane;
    QStringList names;
    for (const NodeId node : shelf.switches)
        names << briefName(frame.fabric, node);
    const auto fits = [&](const QString& name) { return !firstFitting({name}, width, size, weight).isEmpty(); };
    if (std::ranges::all_of(names, fits))
        return names;
    for (QString& name : names)
        name = localName(frame.fabric, name, container);
    return allOrNone(fittingLabels(names, width, size, weight));
}

/// Names the switches that have a shelf to themselves. Their neighbours are on other shelves, and inside its own
/// container each may be "tor0".
class LoneSwitchNames {
public:
    explicit LoneSwitchNames(const Frame& frame) : frame_(frame) {}

    QString nameOn(const Shelf& shelf, double width, int size, QFont::Weight weight) {
        // Shelves are compared in fixed runs, so that labels do not change while panning.
        constexpr std::size_t shelvesCompared = 256;
        const std::vector<Shelf>& shelves = frame_.layout.shelves;
        const std::size_t first = static_cast<std::size_t>(&shelf - shelves.data()) / shelvesCompared * shelvesCompared;
        auto& labels = labels_[{first, shelf.tier, static_cast<int>(width), size, weight}];
        if (labels.empty()) {
            std::vector<NodeId> nodes;
            QStringList names;
            for (std::size_t index = first; index < std::min(first + shelvesCompared, shelves.size()); ++index) {
                if (shelves[index].tier == shelf.tier && shelves[index].switches.size() == 1) {
                    nodes.push_back(shelves[index].switches.front());
                    names << briefName(frame_.fabric, nodes.back());
                }
            }
            names = allOrNone(fittingLabels(names, std::floor(width), size, weight));
            for (qsizetype index = 0; index < names.size(); ++index)
                labels[nodes[index]] = names[index];
        }
        return labels[shelf.switches.front()];
    }

private:
    const Frame& frame_;
    std::map<std::tuple<std::size_t, int, int, int, QFont::Weight>, std::map<NodeId, QString>> labels_;
};

void drawStripeBar(const Frame& frame, NodeId node, const QRectF& bar) {
    Stripes stripes(frame.coloring.palette);
    addLinkLevels(frame, node, stripes);
    for (const Stripes::Stripe& stripe : stripes.across(bar.width()))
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

void drawSwitchBoxes(const Frame& frame, const Shelf& shelf, LoneSwitchNames& loneNames) {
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
    const double room = size.width() - (size.width() < 36 ? 2 : 6);
    const QStringList names = shelf.switches.size() == 1 ? QStringList{loneNames.nameOn(shelf, room, textSize, weight)}
                                                         : shelfNames(frame, shelf, room, textSize, weight);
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
            drawPortPanel(frame.scene, node, {title.bottomLeft(), box.bottomRight() - QPointF(padding, padding)},
                          frame.list);
        else if (!isDown)
            drawStripeBar(frame, node, {title.left(), box.bottom() - barRise, title.width(), barHeight});
        if (details.rail != noRail)
            frame.list.add(FillShape{{box.left() + radius, box.bottom() + 1, box.width() - 2 * radius, 2},
                                     categoryColor(details.rail).rgb()});
    }
}

void drawDirectSwitches(const Frame& frame) {
    constexpr double narrowestBox = 26;
    const Shelf& shelf = frame.layout.shelves.front();
    LoneSwitchNames loneNames(frame);
    if (frame.sizes.columnWidth >= narrowestBox) {
        drawSwitchBoxes(frame, shelf, loneNames);
        return;
    }
    for (const NodeId node : shelf.switches) {
        frame.list.add(FillShape{frame.view.rectOf(node), frame.coloring.palette.colors[frame.coloring.nodes[node]]});
        frame.list.targets.push_back({frame.view.rectOf(node), node});
    }
}

} // namespace

void drawSwitches(const Frame& frame) {
    if (frame.layout.direct) {
        drawDirectSwitches(frame);
        return;
    }
    const auto showsTier = [&](int tier) {
        return frame.showsHeights(frame.view.tierTop(tier), frame.view.tierBottom(tier));
    };
    for (int tier = torTier; tier <= frame.layout.topTier; ++tier) {
        if (showsTier(tier))
            drawSwitchCells(frame, tier);
    }
    LoneSwitchNames loneNames(frame);
    for (const Shelf& shelf : frame.layout.shelves) {
        if (shelf.span.overlaps(frame.visible) && showsTier(shelf.tier) && slotOf(frame, shelf) >= narrowestNamedSwitch)
            drawSwitchBoxes(frame, shelf, loneNames);
    }
}

} // namespace closeup
