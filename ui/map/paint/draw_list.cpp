#include "ui/map/paint/draw_list.h"

#include "ui/map/paint/raster.h"
#include "ui/theme/theme.h"

#include <QFontMetricsF>
#include <QHash>
#include <QImage>
#include <QPaintEngine>
#include <QPainter>

#include <cmath>
#include <map>
#include <optional>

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
        double left = shape.rect.left();
        if (shape.alignment != Qt::AlignLeft)
            left += (shape.rect.width() - textWidth(shape.text, shape.pixelSize, shape.weight)) /
                    (shape.alignment == Qt::AlignRight ? 1 : 2);
        // Capitals and digits are about 0.72 of the font's size tall.
        painter_.drawText(QPointF(left, snapped(shape.rect.center().y() + 0.36 * shape.pixelSize)), shape.text);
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

/// Takes the shapes that Raster draws, and leaves text and dashes to QPainter.
class PixelPainter {
public:
    PixelPainter(QImage& image, const QTransform& toPixels) : raster_(image), toPixels_(toPixels) {}

    bool operator()(const FillShape& shape) {
        raster_.fill(pixelsOf(shape.rect), shape.color);
        return true;
    }

    bool operator()(const BoxShape& shape) {
        const auto colorOf = [](const QColor& color) { return color.isValid() ? color.rgba() : 0; };
        // A shape's radius is that of the middle of its outline.
        const double outerRadius = shape.radius + (shape.outline.isValid() ? shape.outlineWidth / 2 : 0);
        raster_.roundedBox(pixelsOf(shape.rect), outerRadius * toPixels_.m11(), colorOf(shape.fill),
                           colorOf(shape.outline), shape.outlineWidth * toPixels_.m11());
        return true;
    }

    bool operator()(const LineShape& shape) {
        if (!shape.dashed)
            raster_.line(toPixels_.map(shape.line.p1()), toPixels_.map(shape.line.p2()), shape.width * toPixels_.m11(),
                         shape.color.rgba());
        return !shape.dashed;
    }

    bool operator()(const PolylineShape& shape) {
        for (qsizetype index = 1; !shape.dashed && index < shape.points.size(); ++index)
            (*this)(LineShape{{shape.points[index - 1], shape.points[index]}, shape.color, shape.width});
        return !shape.dashed;
    }

    bool operator()(const PolygonShape& shape) {
        raster_.polygon(toPixels_.map(shape.points), shape.color.rgba());
        return true;
    }

    bool operator()(const TextShape& /*shape*/) const { return false; }

private:
    QRect pixelsOf(const QRectF& rect) const {
        // From close up, a far corner of the map is more pixels away than an int holds.
        const auto whole = [](double coordinate) {
            return static_cast<int>(std::clamp(coordinate + 0.5, -1e6, 1e6) + 1e6) - 1'000'000;
        };
        const QPointF first = toPixels_.map(rect.topLeft());
        const QPointF end = toPixels_.map(rect.bottomRight());
        return {QPoint(whole(first.x()), whole(first.y())), QPoint(whole(end.x()) - 1, whole(end.y()) - 1)};
    }

    Raster raster_;
    QTransform toPixels_;
};

} // namespace

void paintShapes(QPainter& painter, const std::vector<Shape>& shapes) {
    auto* image = dynamic_cast<QImage*>(painter.device());
    std::optional<PixelPainter> pixelPainter;
    if (image != nullptr && image->format() == QImage::Format_RGB32 && !painter.hasClipping() &&
        !painter.deviceTransform().isRotating())
        pixelPainter.emplace(*image, painter.deviceTransform());
    painter.save();
    ShapePainter shapePainter(painter);
    for (const Shape& shape : shapes) {
        if (!pixelPainter || !std::visit(*pixelPainter, shape))
            std::visit(shapePainter, shape);
    }
    painter.restore();
}

double textWidth(const QString& text, int pixelSize, QFont::Weight weight) {
    constexpr qsizetype mostRemembered = 20'000;
    // Every frame asks for the same few hundred.
    thread_local std::map<FontKey, QHash<QString, double>> remembered;
    QHash<QString, double>& widths = remembered[{pixelSize, weight}];
    if (const auto known = widths.constFind(text); known != widths.cend())
        return *known;
    if (widths.size() > mostRemembered)
        widths.clear();
    return widths[text] = QFontMetricsF(uiFont(pixelSize, weight)).horizontalAdvance(text);
}

QString firstFitting(const QStringList& wordings, double width, int pixelSize, QFont::Weight weight) {
    for (const QString& wording : wordings) {
        // No script is narrower than this, and most wordings are ruled out without measuring.
        const double leastWidth = 0.25 * pixelSize * static_cast<double>(wording.size());
        if (leastWidth > width)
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
    const QString elided = QFontMetricsF(uiFont(pixelSize, weight)).elidedText(text, Qt::ElideLeft, width);
    return elided.size() > 3 ? elided : QString();
}

} // namespace closeup
