// Networks that never meet, each as a bar of its own between two rows of switches.

#include "core/model/base/text.h"
#include "ui/map/layers/frame.h"
#include "ui/map/paint/ribbon.h"

namespace closeup {
namespace {

constexpr double tallestBus = 15;
constexpr double narrowestStripedTap = 7;

Level worstLevel(const Frame& frame, const std::vector<LinkId>& links) {
    return frame.coloring.links[std::ranges::max(links, {}, [&](LinkId link) { return frame.coloring.links[link]; })];
}

void drawTaps(const Frame& frame, const std::vector<Bus::Tap>& taps, double top, double bottom) {
    for (const Bus::Tap& tap : taps) {
        if (!tap.span.overlaps(frame.visible))
            continue;
        const double x = frame.view.x(tap.span.centre());
        const double room = tap.span.width() * frame.sizes.columnWidth;
        const Level worst = worstLevel(frame, tap.links);
        if (room >= narrowestStripedTap) {
            drawStriped(frame.coloring, frame.theme, tap.links,
                        curvedSections({x, top}, {x, bottom}, std::clamp(room * 0.3, 3.0, 44.0)), frame.list);
        } else {
            const QColor color = worst == downLevel ? frame.theme.failure
                                                    : withAlpha(frame.coloring.color(worst), std::min(0.8, room / 3));
            frame.list.add(FillShape{{x - 0.5, top, 1, bottom - top}, color.rgba()});
        }
    }
}

void drawBar(const Frame& frame, const Bus& bus, QRectF bar) {
    std::vector<LinkId> links;
    for (const Bus::Tap& tap : bus.upper)
        links.insert(links.end(), tap.links.begin(), tap.links.end());
    bar &= frame.clipRect();
    if (bar.isEmpty())
        return;
    // A bar is in its network's own colour where the overlay has one; loads are in the taps.
    const Level level = frame.coloring.links[links.front()];
    const bool hasOwnColor = !frame.coloring.switchesShowLinks && level != downLevel;
    frame.list.add(BoxShape{bar.adjusted(-1, -1, 1, 1), bar.height() / 2, frame.theme.canvas});
    frame.list.add(BoxShape{bar, bar.height() / 2, hasOwnColor ? frame.coloring.color(level) : frame.theme.card,
                            hasOwnColor ? QColor() : frame.theme.mutedText});
    const QString count = formatCount(static_cast<double>(links.size()), Text::tr("%1 link"), Text::tr("%1 links"));
    frame.list.targets.push_back({bar, links.front(), std::move(links)});
    QRectF label = bar & frame.view.view().adjusted(Projection::gutter, 0, 0, 0);
    label.adjust(10, 0, -10, 0);
    const int size = bar.height() < 13 ? 9 : 11;
    if (bar.height() >= 8)
        frame.list.add(TextShape{
            label, firstFitting({bus.name + " · " + count, bus.name}, label.width(), size, QFont::DemiBold),
            hasOwnColor ? frame.coloring.textOn(level) : frame.theme.text, size, QFont::DemiBold, Qt::AlignLeft});
}

} // namespace

void drawBuses(const Frame& frame, int lowerTier) {
    const std::vector<Bus>& buses = frame.scene.model->wiring.tiers[lowerTier].buses;
    const double top = frame.view.tierBottom(lowerTier + 1) + 1;
    const double bottom = frame.view.tierTop(lowerTier) - 1;
    const double pitch = (bottom - top) / static_cast<double>(buses.size() + 1);
    const auto middleOf = [&](std::size_t index) { return top + pitch * static_cast<double>(index + 1); };
    for (std::size_t index = 0; index < buses.size(); ++index) {
        drawTaps(frame, buses[index].upper, top, middleOf(index));
        drawTaps(frame, buses[index].lower, middleOf(index), bottom);
    }
    // Other networks' taps pass behind a bar.
    const double height = std::min(pitch * 0.42, tallestBus);
    for (std::size_t index = 0; index < buses.size(); ++index) {
        const Span& span = buses[index].span;
        drawBar(
            frame, buses[index],
            {frame.view.x(span.left), middleOf(index) - height / 2, span.width() * frame.sizes.columnWidth, height});
    }
}

} // namespace closeup
