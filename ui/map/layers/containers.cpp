// Pods, blocks, groups, planes and chassis: their boxes, names and gauges.

#include "core/model/base/text.h"
#include "ui/map/layers/frame.h"

#include <bit>
#include <cmath>

namespace closeup {
namespace {

constexpr double gaugeWidth = 46;

/// As "group3" does. Such names are English in every language.
bool namesItsKind(const Unit& unit) {
    static const QStringList kinds{"pod", "block", "group", "server", "plane", "chassis", "rack"};
    return unit.name.startsWith(kinds[static_cast<int>(unit.kind)], Qt::CaseInsensitive);
}

QStringList containerWordings(const Frame& frame, UnitId id) {
    const Unit& unit = frame.fabric.unit(id);
    const QString local = localName(frame.fabric, unit.name, unit.parent);
    const QString kind = unitKindTitle(frame.fabric, id);
    const QString label = planeLabel(frame.fabric, id);
    const QString titled =
        namesItsKind(unit) || label.startsWith(kind, Qt::CaseInsensitive) ? label : kind + ' ' + label;
    const QString contents =
        frame.layout.shownEndpoints[id] == 0
            ? formatCount(frame.layout.shownMembers[id], Text::tr("%1 switch"), Text::tr("%1 switches"))
            : formatEndpointCount(frame.fabric, frame.layout.shownEndpoints[id]);
    return {titled + " · " + contents, titled, label, label == unit.name ? local : label,
            unit.parent.valid() && unit.kind != UnitKind::Group ? QString() : trailingNumber(local)};
}

void drawGauge(const Frame& frame, const QRectF& bar, double share) {
    frame.list.add(FillShape{bar, frame.theme.border.rgb()});
    frame.list.add(FillShape{{bar.topLeft(), QSizeF(bar.width() * share, bar.height())}, frame.theme.warning.rgb()});
}

/// Writes a container's name, and its gauge if it has one, in the part of `row` that is in view.
void drawContainerName(const Frame& frame, UnitId unit, QRectF row) {
    row.setLeft(std::max(row.left(), Projection::gutter));
    row.setRight(std::min(row.right(), frame.view.view().right()));
    if (row.width() < 12 || !frame.showsHeights(row.top(), row.bottom()))
        return;
    const bool isPod = frame.fabric.unit(unit).kind == UnitKind::Pod;
    const int size = row.height() < 18 ? 11 : isPod && row.width() > 120 ? 14 : 12;
    const QFont::Weight weight = isPod ? QFont::DemiBold : QFont::Normal;
    QStringList wordings = containerWordings(frame, unit);
    QColor color = isPod ? frame.theme.text : frame.theme.mutedText;
    if (const auto gauge = frame.coloring.gauges.find(unit); gauge != frame.coloring.gauges.end()) {
        // Never round a loss up to 100 %.
        constexpr double steps = 1000;
        constexpr double rounding = 1e-6;
        const QString share = formatPercent(std::floor(gauge->second * steps + rounding) / steps);
        const QString full = frame.fabric.unit(unit).kind == UnitKind::Plane ? Text::tr("%1 · %2 of its links")
                                                                             : Text::tr("%1 · %2 of uplinks");
        wordings = QStringList{full.arg(wordings[1], share), wordings[2] + " · " + share, wordings[3] + " · " + share,
                               wordings[3]};
        if (gauge->second < 1) {
            const double width = std::min(gaugeWidth, row.width() - 6);
            drawGauge(frame, {row.center().x() - width / 2, row.bottom() - 4, width, 2}, gauge->second);
            color = frame.theme.warning;
        }
    }
    frame.list.add(TextShape{row, firstFitting(wordings, row.width() - std::min(row.width() * 0.2, 16.0), size, weight),
                             color, size, weight});
}

/// Groups that are too narrow for a name each are numbered like a ruler: every second, fourth and so on.
void drawGroupTick(const Frame& frame, UnitId group, const QRectF& box, std::size_t index, std::size_t count) {
    constexpr double tickRoom = 34;
    const auto stride = std::bit_ceil(static_cast<std::size_t>(std::ceil(tickRoom / box.width())));
    if (index % stride != 0 || 2 * stride > count || index + stride > count || box.left() < Projection::gutter)
        return;
    const Unit& unit = frame.fabric.unit(group);
    const QString local = localName(frame.fabric, unit.name, unit.parent);
    const QRectF row(box.left() + 3, box.bottom() - frame.sizes.footerRow, tickRoom - 4, frame.sizes.footerRow);
    frame.list.add(FillShape{{box.left(), row.top() + 1, 1, row.height() * 0.7}, frame.theme.border.rgb()});
    frame.list.add(TextShape{row, firstFitting({local, trailingNumber(local)}, row.width(), 11), frame.theme.mutedText,
                             11, QFont::Normal, Qt::AlignLeft});
}

void drawNested(const Frame& frame, UnitId parent) {
    constexpr double narrowestNamedGroup = 22;
    const std::span<const UnitId> children = frame.fabric.children(parent);
    for (std::size_t index = 0; index < children.size(); ++index) {
        const UnitId unit = children[index];
        const UnitKind kind = frame.fabric.unit(unit).kind;
        if (kind == UnitKind::Server || !frame.layout.shows(unit) ||
            !frame.layout.unitSpans[unit].overlaps(frame.visible))
            continue;
        const QRectF box = frame.view.rectOf(unit);
        const bool isTick = kind == UnitKind::Group && box.width() < narrowestNamedGroup;
        if (isTick)
            drawGroupTick(frame, unit, box, index, children.size());
        if (box.width() < 4)
            continue;
        frame.list.targets.push_back({box, unit});
        if (kind != UnitKind::Group && box.width() > (kind == UnitKind::Pod ? 12 : 30)) {
            const bool isOutermost = !frame.fabric.unit(unit).parent.valid();
            frame.list.add(BoxShape{box & frame.clipRect(), std::min(9.0, box.width() / 8),
                                    isOutermost ? frame.theme.container : QColor(),
                                    withAlpha(frame.theme.border, isOutermost ? 1 : 0.6)});
        }
        if (!isTick)
            drawContainerName(frame, unit,
                              {box.left(), box.bottom() - frame.sizes.footerRow, box.width(), frame.sizes.footerRow});
        if (kind != UnitKind::Group)
            drawNested(frame, unit);
    }
}

void drawPlanes(const Frame& frame) {
    for (const Shelf& shelf : frame.layout.shelves) {
        if (!shelf.plane.valid() || shelf.container.valid() || shelf.tier != frame.layout.topTier ||
            !shelf.span.overlaps(frame.visible) || frame.fabric.unit(shelf.plane).kind != UnitKind::Plane)
            continue;
        const double padding = std::min(7.0, shelf.span.width() * frame.sizes.columnWidth * 0.08);
        const QRectF box(QPointF(frame.view.x(shelf.span.left) - padding, frame.view.tierTop(shelf.tier) - 27),
                         QPointF(frame.view.x(shelf.span.right) + padding, frame.view.tierBottom(shelf.tier) + 6));
        frame.list.add(BoxShape{box & frame.clipRect(), padding, frame.theme.container, frame.theme.border});
        frame.list.targets.push_back({box, shelf.plane});
        const QRectF row(box.topLeft(), QSizeF(box.width(), 26));
        if (box.width() > 56)
            drawContainerName(frame, shelf.plane, row);
        else // Only the number at the end of the name has room.
            frame.list.add(
                TextShape{row, firstFitting({trailingNumber(frame.fabric.unit(shelf.plane).name)}, row.width() - 2, 11),
                          frame.theme.mutedText, 11});
    }
}

void drawChassis(const Frame& frame) {
    for (const ChassisBox& each : frame.layout.chassisBoxes) {
        if (!each.span.overlaps(frame.visible))
            continue;
        const double padding = std::min(7.0, each.span.width() * frame.sizes.columnWidth * 0.08);
        const QRectF box(QPointF(frame.view.x(each.span.left) - padding, frame.view.tierTop(each.highestTier) - 27),
                         QPointF(frame.view.x(each.span.right) + padding, frame.view.tierBottom(each.lowestTier) + 6));
        frame.list.add(BoxShape{box & frame.clipRect(), padding, frame.theme.container, frame.theme.mutedText});
        frame.list.targets.push_back({box, each.chassis});
        drawContainerName(frame, each.chassis, {box.topLeft(), QSizeF(box.width(), 26)});
    }
}

} // namespace

void drawContainers(const Frame& frame) {
    drawNested(frame, {});
    drawPlanes(frame);
    drawChassis(frame);
}

} // namespace closeup
