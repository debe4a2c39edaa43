// Notes: a pin on each element, and a card placed where it hides least.

#include "ui/map/layers/notes.h"

#include "core/model/scenario/presentation.h"
#include "ui/kit/picture/text_wrap.h"

#include <cmath>

namespace closeup {
namespace {

constexpr int noteTextSize = 13;
constexpr double noteLineHeight = 18;
constexpr double notePadding = 9;
constexpr double widestNoteText = 250;
constexpr qsizetype maxNoteLines = 8;
constexpr double pinRadius = 4;

/// Missing if the element is out of view.
std::optional<QPointF> pinPlace(const Frame& frame, const Element& element) {
    if (!frame.layout.shows(element))
        return std::nullopt;
    const QRectF shown = frame.view.view().adjusted(Projection::gutter - 6, 0, 0, 0);
    if (const auto* link = std::get_if<LinkId>(&element)) {
        const QPolygonF course = linkCourse(frame.view, *link);
        const QPointF middle = middleOf(course);
        for (const QPointF& place : {middle, course.front(), course.back()}) {
            if (shown.contains(place))
                return place;
        }
        return std::nullopt;
    }
    const auto* unit = std::get_if<UnitId>(&element);
    QRectF rect = unit != nullptr ? frame.view.rectOf(*unit) & shown : QRectF();
    for (const NodeId node : unit != nullptr ? std::vector<NodeId>() : frame.layout.shownNodesOf(element)) {
        if (rect.isEmpty())
            rect = frame.view.rectOf(node) & shown;
    }
    if (rect.isEmpty())
        return std::nullopt;
    // A box that is large enough to hold a name is pinned at its edge.
    return rect.height() > 16 ? QPointF(rect.center().x(), rect.bottom() - 1) : rect.center();
}

/// The first place around the pin that is in view and covers nothing that is taken; missing if there is none.
std::optional<QRectF> cardPlace(QPointF pin, QSizeF size, const QRectF& view, const std::vector<QRectF>& taken) {
    const std::array<QPointF, 8> ways{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
    for (const double reach : {26, 70, 130}) {
        for (const QPointF& way : ways) {
            QRectF card(QPointF(), size);
            card.moveCenter(pin + QPointF(way.x() * (reach + size.width() / 2), way.y() * (reach + size.height() / 2)));
            card.moveTopLeft(card.topLeft().toPoint());
            if (view.contains(card) && std::ranges::none_of(taken, [&](const QRectF& other) {
                    return other.adjusted(-6, -6, 6, 6).intersects(card);
                }))
                return card;
        }
    }
    return std::nullopt;
}

} // namespace

void drawNotes(const Frame& frame) {
    drawNoteCards(
        frame.scene, [&](const Element& element) { return pinPlace(frame, element); },
        frame.view.view().adjusted(Projection::gutter, 4, -4, -4), frame.list);
}

void drawNoteCards(const MapScene& scene, const PinPlacer& placePin, const QRectF& room, DrawList& list) {
    const Theme& theme = *scene.theme;
    std::vector<std::pair<QPointF, const Note*>> pins;
    std::vector<QRectF> taken;
    for (const Note& note : scene.notes ? std::span(*scene.notes) : std::span<const Note>()) {
        if (const std::optional<QPointF> pin = placePin(note.element)) {
            pins.emplace_back(*pin, &note);
            taken.emplace_back(*pin - QPointF(pinRadius, pinRadius), QSizeF(2 * pinRadius, 2 * pinRadius));
        }
    }
    std::vector<Shape> overLeaders;
    for (std::size_t index = 0; index < pins.size(); ++index) {
        const auto [pin, note] = pins[index];
        overLeaders.emplace_back(
            BoxShape{taken[index].adjusted(-1, -1, 1, 1), pinRadius, theme.text, theme.canvas, 1.5});
        const QStringList lines = wrappedLines(note->text, widestNoteText, noteTextSize, maxNoteLines);
        double width = 0;
        for (const QString& line : lines)
            width = std::max(width, textWidth(line, noteTextSize));
        const QSizeF size(std::ceil(width) + 2 * notePadding + 2, noteLineHeight * lines.size() + 2 * notePadding - 4);
        const std::optional<QRectF> card = cardPlace(pin, size, room, taken);
        if (!card)
            continue;
        taken.push_back(*card);
        const QLineF leader(pin, {std::clamp(pin.x(), card->left() + 4, card->right() - 4),
                                  std::clamp(pin.y(), card->top() + 4, card->bottom() - 4)});
        list.add(LineShape{leader, theme.canvas, 4});
        list.add(LineShape{leader, theme.text, 1.5});
        overLeaders.emplace_back(BoxShape{*card, 6, theme.card, theme.text, 1.2});
        QRectF row(card->topLeft() + QPointF(notePadding, notePadding - 2), QSizeF(width + 4, noteLineHeight));
        for (const QString& line : lines) {
            overLeaders.emplace_back(TextShape{row, line, theme.text, noteTextSize, QFont::Normal, Qt::AlignLeft});
            row.translate(0, noteLineHeight);
        }
        list.targets.push_back({*card, note->element});
    }
    for (Shape& shape : overLeaders)
        list.add(std::move(shape));
}

} // namespace closeup
