#include "ui/map/paint/draw_list.h"

#include "ui/kit/theme/theme.h"
#include "ui/map/paint/glyphs.h"
#include "ui/map/paint/pixel_painter.h"

#include <QFontMetricsF>
#include <QHash>
#include <QImage>
#include <QPaintEngine>
#include <QPainter>

#include <cmath>
#include <map>

namespace closeup {
namespace {

using FontKey = std::pair<int, QFont::Weight>;

class ShapePainter {
public:
    explicit ShapePainter(QPainter& painter)
        : painter_(painter), isRaster_(painter.paintEngine()->type() == QPaintEngine::Raster),
          scale_(isRaster_ ? painter.deviceTransform().m11() : 1) {}

    void operator()(const FillShape& shape) {
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.fillRect(isRaster_ ? snapped(shape.rect) : shape.rect, QColor::fromRgba(shape.color));
    }

    void operator()(const CellsShape& shape) {
        for (std::size_t column = 0; column < shape.columns.size(); ++column) {
            const Extent across = shape.columns[column];
            shape.forEachRun(column, false, [&](Extent run, QRgb color) {
                (*this)(FillShape{{QPointF(across.from, run.from), QPointF(across.to, run.to)}, color});
            });
        }
    }

    void operator()(const BoxShape& shape) {
        smooth();
        const double inset = shape.outline.isValid() ? shape.outlineWidth / 2 : 0;
        painter_.setPen(shape.outline.isValid() ? QPen(shape.outline, shape.outlineWidth) : QPen(Qt::NoPen));
        painter_.setBrush(shape.fill.isValid() ? QBrush(shape.fill) : QBrush());
        painter_.drawRoundedRect(snapped(shape.rect).adjusted(inset, inset, -inset, -inset), shape.radius,
                                 shape.radius);
    }

    void operator()(const LineShape& shape) {
        smooth();
        painter_.setPen(pen(shape.color, shape.width, shape.dashed));
        painter_.drawLine(shape.line);
    }

    void operator()(const PolylineShape& shape) {
        smooth();
        painter_.setPen(pen(shape.color, shape.width, shape.dashed));
        painter_.drawPolyline(shape.points);
    }

    void operator()(const PolygonShape& shape) {
        smooth();
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(shape.color);
        painter_.drawPolygon(shape.points, Qt::WindingFill);
    }

    void operator()(const StripesShape& shape) {
        for (std::size_t stripe = 0; stripe < shape.colors.size(); ++stripe)
            (*this)(PolygonShape{shape.outline(stripe, stripe + 1), QColor::fromRgba(shape.colors[stripe])});
    }

    void operator()(const TextShape& shape) {
        if (shape.text.isEmpty())
            return;
        painter_.setPen(shape.color);
        if (const FontKey key(shape.pixelSize, shape.weight); key != font_) {
            font_ = key;
            if (!fonts_.contains(key))
                fonts_.emplace(key, uiFont(shape.pixelSize, shape.weight));
            painter_.setFont(fonts_.at(key));
        }
        const QPointF start = baselineStart(shape, textWidth(shape.text, shape.pixelSize, shape.weight));
        painter_.drawText(QPointF(start.x(), snapped(start.y())), shape.text);
    }

private:
    void smooth() { painter_.setRenderHint(QPainter::Antialiasing, true); }
    double snapped(double coordinate) const { return std::floor(coordinate * scale_ + 0.5) / scale_; }
    QRectF snapped(const QRectF& rect) const {
        return {QPointF(snapped(rect.left()), snapped(rect.top())),
                QPointF(snapped(rect.right()), snapped(rect.bottom()))};
    }
    static QPen pen(const QColor& color, double width, bool dashed) {
        return {color, width, dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin};
    }

    QPainter& painter_;
    bool isRaster_;
    double scale_;
    FontKey font_;
    std::map<FontKey, QFont> fonts_;
};

QString withEndThatFits(const QString& text, double width, Typeface& typeface) {
    constexpr QChar ellipsis = u'…';
    double room = width - typeface.advance(ellipsis);
    qsizetype start = text.size();
    for (; start > 0 && typeface.advance(text[start - 1]) <= room; --start)
        room -= typeface.advance(text[start - 1]);
    return ellipsis + text.sliced(start);
}

} // namespace

void CellsShape::forEachRun(std::size_t column, bool spanGaps, const std::function<void(Extent, QRgb)>& visit) const {
    const auto colorAt = [&](std::size_t row) { return colors[row * columns.size() + column]; };
    for (std::size_t first = 0, end = 1; first < rows.size(); first = end++) {
        while (end < rows.size() && colorAt(end) == colorAt(first) && (spanGaps || rows[end].from <= rows[end - 1].to))
            ++end;
        if (colorAt(first) != 0)
            visit({rows[first].from, rows[end - 1].to}, colorAt(first));
    }
}

QPolygonF StripesShape::outline(std::size_t first, std::size_t end) const {
    const std::size_t count = heights.size();
    QPolygonF points(static_cast<qsizetype>(2 * count));
    for (std::size_t section = 0; section < count; ++section) {
        const double* across = &edges[section * (colors.size() + 1)];
        points.data()[section] = {across[first], heights[section]};
        points.data()[2 * count - 1 - section] = {across[end], heights[section]};
    }
    return points;
}

void paintShapes(QPainter& painter, const std::vector<Shape>& shapes) {
    auto* image = dynamic_cast<QImage*>(painter.device());
    const bool paintsPixels =
        image != nullptr && !painter.hasClipping() && canPaintPixels(*image, painter.deviceTransform());
    painter.save();
    ShapePainter shapePainter(painter);
    for (std::size_t next = 0; next < shapes.size(); ++next) {
        if (paintsPixels)
            next += paintPixels(*image, painter.deviceTransform(), std::span(shapes).subspan(next));
        if (next < shapes.size())
            std::visit(shapePainter, shapes[next]);
    }
    painter.restore();
}

QPointF baselineStart(const TextShape& shape, double width) {
    const double spare = shape.rect.width() - width;
    const double indent = shape.alignment == Qt::AlignLeft ? 0 : shape.alignment == Qt::AlignRight ? spare : spare / 2;
    // Capitals and digits are about 0.72 of the font's size tall.
    return {shape.rect.left() + indent, shape.rect.center().y() + 0.36 * shape.pixelSize};
}

double textWidth(const QString& text, int pixelSize, QFont::Weight weight) {
    if (standsLetterByLetter(text))
        return Typeface::of(pixelSize, weight).width(text);
    constexpr qsizetype maxRemembered = 20'000;
    // Every frame asks for the same few hundred.
    thread_local std::map<FontKey, QHash<QString, double>> remembered;
    QHash<QString, double>& widths = remembered[{pixelSize, weight}];
    if (const auto known = widths.constFind(text); known != widths.cend())
        return *known;
    if (widths.size() > maxRemembered)
        widths.clear();
    const double width = QFontMetricsF(uiFont(pixelSize, weight)).horizontalAdvance(text);
    widths.insert(text, width);
    return width;
}

QString firstFitting(const QStringList& wordings, double width, int pixelSize, QFont::Weight weight) {
    for (const QString& wording : wordings) {
        // No script is narrower than this, and most wordings are ruled out without measuring.
        const double minWidth = 0.25 * pixelSize * static_cast<double>(wording.size());
        if (minWidth > width)
            continue;
        // With all digits alike, neighbours that differ only in their numbers get the same wording.
        QString sample = wording;
        std::replace_if(sample.begin(), sample.end(), [](QChar letter) { return letter.isDigit(); }, u'0');
        if (textWidth(sample, pixelSize, weight) <= width)
            return wording;
    }
    return {};
}

QString elidedStart(const QString& text, double width, int pixelSize, QFont::Weight weight) {
    if (textWidth(text, pixelSize, weight) <= width)
        return text;
    const QString elided = standsLetterByLetter(text)
                               ? withEndThatFits(text, width, Typeface::of(pixelSize, weight))
                               : QFontMetricsF(uiFont(pixelSize, weight)).elidedText(text, Qt::ElideLeft, width);
    return elided.size() > 3 ? elided : QString();
}

} // namespace closeup
