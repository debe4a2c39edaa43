#include "ui/map/paint/legend.h"

#include "core/model/base/text.h"
#include "ui/kit/theme/theme.h"
#include "ui/map/paint/coloring.h"

namespace closeup {
namespace {

constexpr int legendTextSize = 12;
constexpr double swatchSize = 11;
constexpr double legendSpacing = 7;

/// Lays things out from left to right, starting at 0.
class LegendRow {
public:
    LegendRow(const Theme& theme, const QRectF& area) : theme_(theme), area_(area) {}

    double width() const { return left_ - legendSpacing; }

    void addText(const QString& text, const QColor& color) {
        if (!text.isEmpty())
            shapes_.emplace_back(TextShape{take(textWidth(text, legendTextSize)), text, color, legendTextSize});
    }

    void addSwatch(const QColor& color, const QString& text) {
        left_ += 3;
        shapes_.emplace_back(BoxShape{take(swatchSize), 2, color});
        left_ -= 2;
        addText(text, theme_.mutedText);
    }

    void addRamp(const std::vector<QColor>& ramp, double rampWidth) {
        const QRectF bar = take(rampWidth);
        const int steps = static_cast<int>(rampWidth / 2);
        for (int step = 0; step < steps; ++step)
            shapes_.emplace_back(
                FillShape{{bar.left() + step * rampWidth / steps, bar.top(), rampWidth / steps + 0.3, bar.height()},
                          alongRamp(ramp, step / (steps - 1.0)).rgb()});
    }

    std::vector<Shape> againstTheRight() && {
        const double shift = area_.right() - width();
        for (Shape& shape : shapes_) {
            std::visit(
                [shift](auto& each) {
                    if constexpr (requires { each.rect; })
                        each.rect.translate(shift, 0);
                },
                shape);
        }
        return std::move(shapes_);
    }

private:
    QRectF take(double itemWidth) {
        const QRectF rect(left_, area_.center().y() - swatchSize / 2, itemWidth, swatchSize);
        left_ += itemWidth + legendSpacing;
        return rect;
    }

    const Theme& theme_;
    QRectF area_;
    double left_ = 0;
    std::vector<Shape> shapes_;
};

} // namespace

std::vector<Shape> legendShapes(const MapScene& scene, const QRectF& area) {
    const Coloring& coloring = *scene.coloring;
    const Theme& theme = *scene.theme;
    Legend legend = coloring.legend;
    for (const Highlight& highlight : scene.highlights) {
        if (!highlight.label.isEmpty())
            legend.swatches.emplace_back(highlight.color, highlight.label);
    }
    for (std::size_t shown = legend.swatches.size();; --shown) {
        LegendRow row(theme, area);
        row.addText(legend.title, theme.text);
        if (!coloring.palette.ramp.empty()) {
            row.addText(legend.low, theme.mutedText);
            row.addRamp(coloring.palette.ramp, std::clamp(area.width() * 0.22, 60.0, 180.0));
            row.addText(legend.high, theme.mutedText);
        }
        for (std::size_t index = 0; index < shown; ++index)
            row.addSwatch(legend.swatches[index].first, legend.swatches[index].second);
        if (shown < legend.swatches.size())
            row.addText(Text::tr("+%1").arg(legend.swatches.size() - shown), theme.mutedText);
        if (shown == 0 || row.width() <= area.width())
            return std::move(row).againstTheRight();
    }
}

std::vector<Shape> markShapes(MarkKind kind, QPointF centre, const Theme& theme) {
    const QPointF at(std::round(centre.x()), std::round(centre.y()));
    if (kind == MarkKind::Degraded) {
        return {
            PolygonShape{QPolygonF({at + QPointF(0, -11), at + QPointF(11, 8), at + QPointF(-11, 8)}), theme.canvas},
            PolygonShape{QPolygonF({at + QPointF(0, -8), at + QPointF(8.5, 6.5), at + QPointF(-8.5, 6.5)}),
                         theme.warning},
            LineShape{{at + QPointF(0, -3), at + QPointF(0, 2)}, theme.canvas, 2},
            LineShape{{at + QPointF(0, 3.2), at + QPointF(0, 5)}, theme.canvas, 2}};
    }
    const auto ring = [&](const QColor& color) {
        const QRectF box(at - QPointF(markRadius, markRadius), QSizeF(2 * markRadius, 2 * markRadius));
        return BoxShape{box, markRadius, theme.canvas, color, 1.8};
    };
    if (kind == MarkKind::Flapping) {
        const QPolygonF wave({{-5, -2.5}, {-2, -2.5}, {-2, 3}, {2, 3}, {2, -2.5}, {5, -2.5}});
        return {ring(theme.warning), PolylineShape{wave.translated(at), theme.warning, 1.6}};
    }
    constexpr double arm = 3.4;
    return {ring(theme.failure), LineShape{{at - QPointF(arm, arm), at + QPointF(arm, arm)}, theme.failure, 1.8},
            LineShape{{at - QPointF(arm, -arm), at + QPointF(arm, -arm)}, theme.failure, 1.8}};
}

} // namespace closeup
