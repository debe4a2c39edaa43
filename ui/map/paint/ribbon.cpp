#include "ui/map/paint/ribbon.h"

#include "ui/kit/theme/theme.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

constexpr double sameWidthWithin = 1e-9;

double slantOfCurve(QPointF reach, double t) {
    const double slope = reach.x() * 6 * t * (1 - t) / (std::max(std::abs(reach.y()), 1.0) * (1.5 - 3 * t + 3 * t * t));
    return std::sqrt(1 + slope * slope);
}

QColor stripeColor(const Coloring& coloring, const Theme& theme, Level level) {
    if (level == downLevel)
        return withAlpha(theme.failure, 0.7);
    return withAlpha(coloring.color(level), 0.6 + 0.35 * coloring.palette.emphasis[level]);
}

} // namespace

QPointF alongCurve(QPointF reach, double t) {
    return {reach.x() * t * t * (3 - 2 * t), reach.y() * t * (1.5 - 1.5 * t + t * t)};
}

std::vector<CrossSection> curvedSections(QPointF from, QPointF to, double width) {
    const QPointF reach = to - from;
    const int steps = std::abs(reach.x()) < 1 ? 1 : std::abs(reach.x()) < 60 ? 10 : 32;
    std::vector<CrossSection> sections(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        // A ribbon narrows where it runs sideways, since that is where ribbons cross.
        const double slant = slantOfCurve(reach, 1.0 * step / steps);
        sections[step] = {from + alongCurve(reach, 1.0 * step / steps), std::max(std::min(width, 4.0), width / slant),
                          slant};
    }
    return sections;
}

void drawStriped(const Coloring& coloring, const Theme& theme, const std::vector<LinkId>& links,
                 std::vector<CrossSection> sections, DrawList& list) {
    if (sections.front().middle.y() > sections.back().middle.y())
        std::ranges::reverse(sections);
    Stripes stripes(coloring.palette);
    stripes.add(coloring.links, links);
    StripesShape shape;
    shape.heights.reserve(sections.size());
    std::vector<Stripes::Stripe> across;
    for (const CrossSection& section : sections) {
        if (across.empty() || std::abs(section.width - across.back().to) > sameWidthWithin)
            across = stripes.across(section.width);
        const double left = section.middle.x() - section.width * section.slant / 2;
        shape.heights.push_back(section.middle.y());
        shape.edges.reserve(sections.size() * (across.size() + 1));
        shape.edges.push_back(left);
        for (const Stripes::Stripe& stripe : across)
            shape.edges.push_back(left + stripe.to * section.slant);
    }
    shape.colors.reserve(across.size());
    for (const Stripes::Stripe& stripe : across)
        shape.colors.push_back(stripeColor(coloring, theme, stripe.level).rgba());
    list.targets.push_back({shape.outline(0, across.size()), links.front(), links});
    list.add(std::move(shape));
}

} // namespace closeup
