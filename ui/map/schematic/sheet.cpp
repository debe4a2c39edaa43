#include "ui/map/schematic/sheet.h"

#include "core/model/base/text.h"
#include "core/model/fabric/titles.h"
#include "ui/kit/picture/text_wrap.h"
#include "ui/kit/theme/theme.h"
#include "ui/map/layers/labels.h"
#include "ui/map/layout/direct_layout.h"
#include "ui/map/paint/coloring.h"
#include "ui/map/schematic/wording.h"

#include <QFontMetricsF>
#include <QTransform>

#include <ranges>

namespace closeup {
namespace {

constexpr double sheetMargin = 22;
constexpr double sheetHeader = 76;
constexpr double notesWidth = 290;
constexpr double noteHeight = 37;
constexpr double switchRowHeight = 38;
constexpr double endpointRowHeight = 26;
constexpr double cardInset = 8;
constexpr double cardFooter = 25;
constexpr double stackDepth = 2 * SchematicSheet::stackOffset;
constexpr double leastRowGap = 30;
constexpr double widestSheetBox = 300;
/// Of the ribbons of the tier with most capacity, side by side.
constexpr double widestTier = 130;

/// The height of the names under the endpoints.
double footersOf(const SchematicCard& card) {
    double height = 0;
    for (const SchematicCard& inner : card.cards)
        height = std::max(height, footersOf(inner) + cardFooter + (inner.count.max > 1 ? stackDepth : 0));
    return height;
}

TextShape fittedText(const QRectF& row, const QStringList& wordings, const QColor& color, int size,
                     QFont::Weight weight = QFont::Normal, Qt::AlignmentFlag alignment = Qt::AlignHCenter) {
    return {row, firstFitting(wordings, row.width(), size, weight), color, size, weight, alignment};
}

/// A box that is a little too narrow for words gets smaller type, and a narrower one only a number.
int boxTextSize(QSizeF box) {
    if (box.height() < 22)
        return 9;
    return box.width() > 40 && box.width() < 58 ? 10 : box.width() < 58 || box.height() < switchRowHeight ? 12 : 13;
}

class SheetBuilder {
public:
    SheetBuilder(const MapScene& scene, QSizeF size)
        : schematic_(*scene.schematic), fabric_(schematic_.state->fabric()), coloring_(*scene.coloring),
          theme_(*scene.theme), size_(size),
          figure_(QPointF(sheetMargin, sheetHeader),
                  QPointF(size.width() - notesWidth - 2 * sheetMargin, size.height() - 14)) {}

    SchematicSheet build() && {
        addLine({sheetMargin, 10, size_.width() - 2 * sheetMargin, 32}, {schematic_.headline}, theme_.text, 22,
                QFont::Bold);
        addLine({sheetMargin, 42, size_.width() - 2 * sheetMargin, 20}, {schematic_.subtitle}, theme_.mutedText, 13);
        placeRows();
        if (schematic_.direct) {
            placeDirect(*schematic_.direct);
        } else {
            sheet_.boxes.resize(schematic_.boxes.size());
            placeContents(schematic_.whole, {figure_.left(), figure_.right()}, 0);
            std::ranges::reverse(sheet_.cards);
            addBundles();
        }
        addNotes();
        return std::move(sheet_);
    }

private:
    static double heightOf(int tier) { return tier == endpointTier ? endpointRowHeight : switchRowHeight; }
    double rowBottom(int tier) const { return rowTops_[tier] + heightOf(tier); }

    /// In the first wording that fits, or else in smaller type, or else cut short.
    void addLine(const QRectF& row, const QStringList& wordings, const QColor& color, int size,
                 QFont::Weight weight = QFont::Normal) {
        TextShape text = fittedText(row, wordings, color, size, weight, Qt::AlignLeft);
        for (int smaller = size - 1; text.text.isEmpty() && smaller >= size * 3 / 4; --smaller)
            text = fittedText(row, wordings, color, smaller, weight, Qt::AlignLeft);
        if (text.text.isEmpty() && !wordings.isEmpty())
            text.text =
                QFontMetricsF(uiFont(text.pixelSize, weight)).elidedText(wordings.last(), Qt::ElideRight, row.width());
        if (!text.text.isEmpty())
            sheet_.labels.push_back({{row}, {text}});
    }

    void placeRows() {
        const int topTier = fabric_.topTier();
        const double top = figure_.top() + (schematic_.whole.boxes.empty() ? 3 * cardInset : 0);
        const double room =
            figure_.bottom() - top - footersOf(schematic_.whole) - endpointRowHeight - topTier * switchRowHeight;
        const double gap = std::min(room / std::max(topTier, 1), 130.0);
        double rowTop = top + (room - gap * topTier) / 2;
        rowTops_.resize(topTier + 1);
        for (int tier = topTier; tier >= endpointTier; --tier) {
            rowTops_[tier] = rowTop;
            rowTop += heightOf(tier) + gap;
        }
    }

    /// In the colour of its nodes, where the overlay gives them all the same.
    SheetBox nodeBox(const QRectF& rect, const std::vector<NodeId>& nodes, const QStringList& wordings,
                     const QStringList& details) const {
        const Level level = coloring_.nodes[nodes.front()];
        const bool isPlain = std::ranges::all_of(nodes, [&](NodeId node) { return coloring_.nodes[node] == level; });
        const bool isFilled = isPlain && (fabric_.isEndpoint(nodes.front()) || level == downLevel || rect.width() < 16);
        const QColor color = isPlain && level > 0 ? coloring_.color(level) : theme_.mutedText;
        SheetBox box{{rect, std::min(6.0, rect.width() / 5), isFilled ? coloring_.color(level) : theme_.card,
                      isFilled ? QColor() : color, 1.6},
                     {},
                     {nodes.begin(), nodes.end()}};
        const QColor ink = isFilled ? coloring_.textOn(level) : theme_.text;
        QRectF row = rect.adjusted(2, 0, -2, isPlain && !coloring_.switchesShowLinks ? 0 : isFilled ? 0 : -5);
        TextShape detail =
            fittedText(row.adjusted(0, row.height() / 2 - 1, 0, -2), details, isFilled ? ink : theme_.mutedText, 11);
        if (!detail.text.isEmpty() && rect.height() >= switchRowHeight)
            row.adjust(0, 3, 0, -row.height() / 2 + 1);
        else
            detail.text.clear();
        box.texts = {fittedText(row, wordings, ink, boxTextSize(rect.size()), QFont::DemiBold), detail};
        return box;
    }

    /// Returns the top of the highest row.
    double placeRowsOf(const SchematicCard& card, bool beside, Span span) {
        std::map<int, std::vector<std::size_t>> rows;
        for (const std::size_t index : card.boxes) {
            if (schematic_.boxes[index].standsBeside == beside)
                rows[schematic_.boxes[index].tier].push_back(index);
        }
        for (const auto& [tier, row] : rows) {
            for (std::size_t place = 0; place < row.size(); ++place) {
                const SchematicBox& box = schematic_.boxes[row[place]];
                const Span slot = span.part(place, row.size());
                const double width = std::min(slot.width() - std::min(slot.width() * 0.14, 22.0), widestSheetBox);
                sheet_.boxes[row[place]] =
                    nodeBox({slot.centre() - width / 2, rowTops_[tier], width, heightOf(tier)}, box.nodes,
                            boxWordings(fabric_, box), boxDetails(*schematic_.state, box));
            }
        }
        return rowTops_[rows.empty() ? endpointTier : rows.rbegin()->first];
    }

    /// Returns the top of all that is in the card.
    double placeContents(const SchematicCard& card, Span span, int depth) {
        double top = placeRowsOf(card, false, span);
        double innerWidth = 0;
        for (const SchematicCard& inner : card.cards)
            innerWidth += inner.width;
        const bool hasBoxesBeside =
            std::ranges::any_of(card.boxes, [this](std::size_t box) { return schematic_.boxes[box].standsBeside; });
        const double unit =
            span.width() / std::max(hasBoxesBeside ? card.width - Schematic::cardPadding : innerWidth, 1.0);
        double left = span.left;
        for (const SchematicCard& inner : card.cards) {
            top = std::min(
                top,
                placeCard(inner, {left, left + inner.width * unit - (&inner == &card.cards.back() ? 0 : 6)}, depth));
            left += inner.width * unit;
        }
        return std::min(top, placeRowsOf(card, true, {left, span.right}));
    }

    double placeCard(const SchematicCard& card, Span span, int depth) {
        const int sheetsBehind = static_cast<int>(std::min<std::size_t>(card.count.max - 1, 2));
        span.right -= sheetsBehind * SchematicSheet::stackOffset;
        const double inset = span.width() < 150 ? cardInset / 2 : cardInset;
        const double top = placeContents(card, {span.left + inset, span.right - inset}, depth + 1) - cardInset;
        const QRectF rect(QPointF(span.left, top),
                          QPointF(span.right, rowBottom(endpointTier) + footersOf(card) + cardFooter));
        QRectF footer(rect.left() + inset + 2, rect.bottom() - cardFooter + 1, rect.width() - 2 * inset - 2,
                      cardFooter - 2);
        if (card.members.size() > 1 && card.count.max > 1) {
            const QString times = "× " + card.count.text();
            QRectF badge(0, 0, textWidth(times, 12, QFont::Bold) + 14, 18);
            badge.moveCenter({footer.right() - badge.width() / 2, footer.center().y()});
            sheet_.labels.push_back({{badge, 9, theme_.text}, {{badge, times, theme_.canvas, 12, QFont::Bold}}});
            footer.setRight(badge.left() - 3);
        }
        const QColor fill = blend(theme_.canvas, theme_.text, depth % 2 == 0 ? 0.035 : 0);
        sheet_.cards.push_back(
            {{rect, 8, fill, card.isDamaged ? theme_.failure : blend(theme_.border, theme_.mutedText, 0.2)},
             {fittedText(footer, cardWordings(fabric_, card), theme_.text, footer.width() < 110 ? 11 : 13,
                         QFont::DemiBold, Qt::AlignLeft)},
             card.members,
             sheetsBehind});
        return top;
    }

    /// Ribbons are as wide as their capacity, so that a narrow tier shows as a neck.
    void addBundles() {
        double mostGbps = 0;
        for (const TierFacts& tier : schematic_.tiers)
            mostGbps = std::max(mostGbps, tier.uplinks.gbps());
        double narrowest = widestTier;
        std::vector<double> shares;
        for (const SchematicBundle& bundle : schematic_.bundles) {
            double gbps = 0;
            for (const LinkId link : bundle.links)
                gbps += fabric_.link(link).gbps;
            shares.push_back(gbps / std::max(mostGbps, gbps));
            narrowest = std::min(narrowest, 0.4 * sheet_.boxes[bundle.lower].shape.rect.width() / shares.back());
        }
        const double tierWidth = std::max(narrowest, widestTier / 2) * (schematic_.bundles.size() > 20 ? 0.7 : 1);
        for (std::size_t index = 0; index < shares.size(); ++index) {
            const SchematicBundle& bundle = schematic_.bundles[index];
            const QRectF lower = sheet_.boxes[bundle.lower].shape.rect;
            const QRectF upper = sheet_.boxes[bundle.upper].shape.rect;
            // Each end leans toward the other, so that the ribbons of a wide box fan out.
            const auto endOn = [](const QRectF& box, const QRectF& far) {
                return std::clamp(far.center().x(), box.center().x() - box.width() * 0.3,
                                  box.center().x() + box.width() * 0.3);
            };
            const double lowerX = endOn(lower, upper);
            const double upperX = endOn(upper, lower);
            // Two boxes that stand over each other are joined by an upright ribbon.
            const bool isUpright = lowerX == upper.center().x() && upperX == lower.center().x();
            SheetLine line{
                bundle.lower, bundle.upper, bundle.links,
                QPolygonF{QPointF(isUpright ? upperX : lowerX, lower.top()), QPointF(upperX, upper.bottom())},
                std::max(2.0, tierWidth * shares[index])};
            if (lower.top() == upper.top()) {
                const double from = lower.right() - lower.width() * 0.16;
                const double to =
                    bundle.lower == bundle.upper ? from + lower.width() * 0.1 : upper.left() + upper.width() * 0.1;
                line.course =
                    QPolygonF({{from, lower.top()}, {from, lower.top() - 6}, {to, lower.top() - 6}, {to, lower.top()}});
                line.width = 2;
            }
            sheet_.lines.push_back(std::move(line));
        }
        for (const TierFacts& tier : schematic_.tiers) {
            if (isOversubscribed(tier))
                addRatio(tier);
        }
    }

    void addRatio(const TierFacts& tier) {
        const QString ratio = briefOversubscription(tier);
        QRectF pill(0, 0, textWidth(ratio, 19, QFont::Bold) + 26, 30);
        pill.moveCenter(
            {figure_.center().x() + pill.width() / 2 + 30, (rowTops_[tier.tier] + rowBottom(tier.tier + 1)) / 2 - 4});
        sheet_.labels.push_back({{pill, 15, theme_.warning}, {{pill, ratio, theme_.canvas, 19, QFont::Bold}}});
    }

    void placeDirect(const DirectNetwork& network) {
        const DirectPlaces places = placeDirectNetwork(fabric_, network, false);
        QRectF bounds;
        for (const QRectF& rect : places.discs.empty() ? places.boxes : places.discs)
            bounds |= rect;
        bounds.adjust(-0.6, -0.6, 0.1, 0.1);
        const double scale = std::min({figure_.width() / bounds.width(), figure_.height() / bounds.height(), 110.0});
        const QPointF origin = figure_.center() - bounds.center() * scale;
        const QTransform toSheet(scale, 0, 0, scale, origin.x(), origin.y());
        for (const QRectF& disc : places.discs)
            sheet_.cards.push_back(
                {{toSheet.mapRect(disc), disc.width() * scale / 2, theme_.container, theme_.border}});
        QStringList names;
        for (const NodeId node : fabric_.switches())
            names << briefName(fabric_, node);
        names = fittingLabels(names, scale - 5, boxTextSize({scale, scale / 2}), QFont::DemiBold);
        // Half a name would pass for another switch's.
        if (QStringList(names).removeDuplicates() > 0 || !names.filter("…").isEmpty())
            names.clear();
        for (const NodeId node : fabric_.switches())
            sheet_.boxes.push_back(
                nodeBox(toSheet.mapRect(places.boxes[node]), {node}, {names.value(std::ssize(sheet_.boxes))}, {}));
        for (const LinkId id : fabric_.links()) {
            if (const Link& link = fabric_.link(id); !fabric_.isEndpoint(link.lower))
                sheet_.lines.push_back({link.lower.value - fabric_.endpointCount(),
                                        link.upper.value - fabric_.endpointCount(),
                                        {id},
                                        toSheet.map(directCourse(fabric_, places, id)),
                                        fabric_.switchCount() > 100 ? 0.6 : 1.4});
        }
    }

    void addNotes() {
        const double left = size_.width() - notesWidth - sheetMargin + 8;
        double lowest = sheetHeader - 6;
        const auto add = [&](const SideNote& note, double middle, const QColor& color, double indent) {
            const double top = std::max(lowest, middle - noteHeight / 2);
            addLine({left + indent, top, notesWidth - indent, 19}, note.title, color, indent > 0 ? 14 : 15,
                    QFont::DemiBold);
            addLine({left + indent, top + 18, notesWidth - indent, 16}, note.detail, theme_.mutedText, 12);
            if (indent > 0)
                sheet_.labels.push_back({{{left, top + 2, 3, noteHeight - 6}, 1.5, color}});
            lowest = top + noteHeight;
        };
        for (const TierFacts& tier : schematic_.tiers | std::views::reverse) {
            const double above =
                tier.tier < fabric_.topTier() ? rowBottom(tier.tier + 1) : rowTops_[tier.tier] - noteHeight;
            if (tier.uplinks.total() + tier.sideLinks.total() > 0)
                add(cableNote(tier), (above + rowTops_[tier.tier]) / 2,
                    isOversubscribed(tier) ? theme_.warning : theme_.accent, 12);
            if (tier.nodes > 0)
                add(tierNote(fabric_, tier), rowTops_[tier.tier] + heightOf(tier.tier) / 2, theme_.text, 0);
        }
        constexpr double remarkHeight = 15;
        const auto room = static_cast<qsizetype>((figure_.bottom() - lowest) / remarkHeight);
        const QStringList lines =
            wrappedLines(schematic_.remarks.join(u' '), notesWidth - 12, 11, std::clamp<qsizetype>(room, 1, 4));
        for (qsizetype line = 0; line < lines.size(); ++line)
            addLine({left, figure_.bottom() - remarkHeight * static_cast<double>(lines.size() - line), notesWidth,
                     remarkHeight},
                    {lines[line]}, theme_.mutedText, 11);
    }

    const Schematic& schematic_;
    const Fabric& fabric_;
    const Coloring& coloring_;
    const Theme& theme_;
    QSizeF size_;
    QRectF figure_;
    std::vector<double> rowTops_;
    SchematicSheet sheet_;
};

} // namespace

QSizeF leastSheetSize(const Schematic& schematic) {
    const auto rows = static_cast<double>(schematic.tiers.size());
    const double figure = rows * (switchRowHeight + leastRowGap) + footersOf(schematic.whole);
    return {schematic.whole.width > 16 || schematic.direct ? 1180.0 : 1000.0,
            std::max(sheetHeader + figure, sheetHeader + (2 * rows + 1) * noteHeight)};
}

SchematicSheet layOutSheet(const MapScene& scene, QSizeF size) {
    return SheetBuilder(scene, size).build();
}

} // namespace closeup
