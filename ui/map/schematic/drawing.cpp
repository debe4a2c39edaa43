#include "ui/map/schematic/drawing.h"

#include "core/model/fabric/element.h"
#include "ui/kit/theme/theme.h"
#include "ui/map/layers/notes.h"
#include "ui/map/paint/legend.h"
#include "ui/map/paint/ribbon.h"
#include "ui/map/schematic/sheet.h"

#include <QTransform>

#include <algorithm>
#include <set>

namespace closeup {
namespace {

constexpr double largestSheetScale = 1.65;

class SheetPainter {
public:
    SheetPainter(const MapScene& scene, double scale, DrawList& list)
        : state_(*scene.schematic->state), coloring_(*scene.coloring), theme_(*scene.theme), scale_(scale),
          toView_(QTransform::fromScale(scale, scale)), selected_(scene.selection.begin(), scene.selection.end()),
          list_(list) {}

    void paint(const SchematicSheet& sheet) {
        list_.beginGroup("containers");
        for (const SheetBox& card : sheet.cards)
            addBox(card);
        list_.beginGroup("links");
        for (const SheetLine& line : sheet.lines)
            addLine(line);
        list_.beginGroup("switches-and-endpoints");
        for (const SheetBox& box : sheet.boxes) {
            addBox(box);
            addLevels(box);
        }
        list_.beginGroup("labels");
        for (const SheetBox& label : sheet.labels)
            addBox(label);
        list_.beginGroup("failures");
        for (const auto& [kind, place] : marks_)
            std::ranges::move(markShapes(kind, place, theme_), std::back_inserter(list_.shapes));
    }

    /// On the line, the card or the box into which the element is folded.
    std::optional<QPointF> pinPlace(const SchematicSheet& sheet, const Element& element) const {
        if (const auto* link = std::get_if<LinkId>(&element)) {
            const auto line = std::ranges::find_if(
                sheet.lines, [&](const SheetLine& each) { return std::ranges::count(each.links, *link) > 0; });
            return line == sheet.lines.end() ? std::nullopt : std::optional(middleOf(toView_.map(line->course)));
        }
        const std::vector<NodeId> nodes = nodesOf(state_.fabric(), element);
        for (const Element& sought : {element, nodes.empty() ? element : Element(nodes.front())}) {
            for (const std::vector<SheetBox>* boxes : {&sheet.cards, &sheet.boxes}) {
                for (const SheetBox& box : *boxes) {
                    if (std::ranges::count(box.members, sought) > 0)
                        return toView_.map(QPointF(box.shape.rect.center().x(), box.shape.rect.bottom()));
                }
            }
        }
        return std::nullopt;
    }

private:
    void addBox(const SheetBox& box) {
        BoxShape shape = box.shape;
        shape.radius *= scale_;
        for (int behind = box.sheetsBehind; behind >= 0 && (shape.fill.isValid() || shape.outline.isValid());
             --behind) {
            shape.rect =
                toView_.mapRect(box.shape.rect.translated(QPointF(behind, behind) * SchematicSheet::stackOffset));
            list_.add(shape);
        }
        for (TextShape text : box.texts) {
            text.rect = toView_.mapRect(text.rect);
            text.pixelSize = std::max(1, static_cast<int>(text.pixelSize * scale_));
            list_.add(std::move(text));
        }
        if (box.members.empty())
            return;
        list_.targets.push_back({shape.rect, box.members.front(), {}, box.members});
        if (std::ranges::any_of(box.members, [this](const Element& member) { return selected_.contains(member); }))
            list_.add(BoxShape{shape.rect.adjusted(-2, -2, 2, 2), shape.radius + 2, {}, theme_.text, 2});
    }

    /// A bar of all that a box folds together, unless its own colour says it all.
    void addLevels(const SheetBox& box) {
        const Fabric& fabric = state_.fabric();
        const QRectF rect = toView_.mapRect(box.shape.rect);
        Stripes stripes(coloring_.palette);
        bool hasNodeDown = false;
        for (const Element& member : box.members) {
            const auto node = std::get<NodeId>(member);
            hasNodeDown |= !state_.isAlive(node);
            if (coloring_.switchesShowLinks && !fabric.arcsFrom(node).empty())
                stripes.add(coloring_.links, fabric.arcsFrom(node));
            else
                stripes.add(coloring_.nodes[node]);
        }
        if (hasNodeDown)
            marks_.emplace_back(MarkKind::Down, rect.topRight());
        const double inset = std::min(5 * scale_, rect.height() / 5);
        const std::vector<Stripes::Stripe> across = stripes.across(rect.width() - 2 * inset);
        if (!box.shape.outline.isValid() || (across.size() == 1 && !coloring_.switchesShowLinks))
            return;
        for (const Stripes::Stripe& stripe : across)
            list_.add(FillShape{
                {rect.left() + inset + stripe.from, rect.bottom() - 1.4 * inset, stripe.to - stripe.from, 0.8 * inset},
                coloring_.palette.colors[stripe.level]});
    }

    void addLine(const SheetLine& line) {
        const QPolygonF course = toView_.map(line.course);
        const double width = std::max(1.0, line.width * scale_);
        if (course.size() == 2) {
            drawStriped(coloring_, theme_, line.links, curvedSections(course[0], course[1], width), list_);
        } else {
            const Level worst =
                coloring_
                    .links[std::ranges::max(line.links, {}, [this](LinkId link) { return coloring_.links[link]; })];
            const QColor color = worst == downLevel
                                     ? theme_.failure
                                     : blend(coloring_.color(worst), theme_.mutedText, worst == 0 ? 0.4 : 0);
            list_.add(PolylineShape{course, withAlpha(color, line.width < 1 ? 0.25 : 0.7), width});
            for (qsizetype index = 1; index < course.size(); ++index)
                list_.targets.push_back({QLineF(course[index - 1], course[index]), line.links.front(), line.links});
        }
        // A link that is down with its switch is told by the switch's mark.
        LinkState worstState = LinkState::Up;
        for (const LinkId id : state_.isHealthy() ? std::span<const LinkId>() : std::span(line.links)) {
            if (state_.isAlive(state_.fabric().link(id).lower) && state_.isAlive(state_.fabric().link(id).upper))
                worstState = std::max(worstState, state_.stateOf(id));
        }
        if (worstState != LinkState::Up)
            marks_.emplace_back(worstState == LinkState::Down ? MarkKind::Down : MarkKind::Degraded, middleOf(course));
    }

    const FabricState& state_;
    const Coloring& coloring_;
    const Theme& theme_;
    double scale_;
    QTransform toView_;
    std::set<Element> selected_;
    DrawList& list_;
    std::vector<std::pair<MarkKind, QPointF>> marks_;
};

} // namespace

void drawSchematic(const MapScene& scene, QSizeF size, DrawList& list) {
    const QSizeF least = leastSheetSize(*scene.schematic);
    const double scale = std::min({size.width() / least.width(), size.height() / least.height(), largestSheetScale});
    list.hasOnlyTargets = true;
    if (scale <= 0)
        return;
    const SchematicSheet sheet = layOutSheet(scene, size / scale);
    SheetPainter painter(scene, scale, list);
    painter.paint(sheet);
    list.beginGroup("notes");
    drawNoteCards(
        scene, [&](const Element& element) { return painter.pinPlace(sheet, element); },
        QRectF(QPointF(), size).adjusted(4, 4, -4, -4), list);
}

} // namespace closeup
