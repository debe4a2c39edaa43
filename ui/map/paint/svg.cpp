// Shapes as SVG. Qt's generator names no group, and opens a new one at every change of pen.

#include "core/io/text/xml_text.h"
#include "core/model/base/text.h"
#include "ui/map/paint/layered_picture.h"

#include <cmath>
#include <map>

namespace closeup {
namespace {

QString svgNumber(double value) {
    constexpr double hundredths = 100;
    return QString::number(std::round(value * hundredths) / hundredths, 'g', 10);
}

QString svgPoint(QPointF point) {
    return svgNumber(point.x()) + u' ' + svgNumber(point.y());
}

/// `role` is "fill" or "stroke".
QString svgPaint(const QString& role, const QColor& color) {
    if (!color.isValid())
        return QStringLiteral(R"( %1="none")").arg(role);
    return QStringLiteral(R"( %1="%2")").arg(role, color.name()) +
           (color.alphaF() < 1 ? QStringLiteral(R"( %1-opacity="%2")").arg(role, svgNumber(color.alphaF()))
                               : QString());
}

QString svgStroke(const QColor& color, double width, const QString& dashes = {}) {
    return svgPaint("stroke", color) + QStringLiteral(R"( stroke-width="%1")").arg(svgNumber(width)) +
           (dashes.isEmpty() ? QString() : QStringLiteral(R"( stroke-dasharray="%1")").arg(dashes));
}

QString svgPolyline(const QPolygonF& points) {
    QString data;
    for (const QPointF& point : points)
        data += (data.isEmpty() ? u'M' : u'L') + svgPoint(point);
    return data;
}

class SvgWriter {
public:
    void addLayer(const PictureLayer& layer) {
        svg_ +=
            QStringLiteral(R"svg(<g id="%1" transform="translate(%2)">)svg").arg(layer.name, svgPoint(layer.offset)) +
            u'\n';
        for (const Shape& shape : layer.shapes)
            std::visit(*this, shape);
        addElement("</g>");
    }

    const QString& svg() const { return svg_; }

    void operator()(const FillShape& shape) {
        addPath(svgPaint("fill", QColor::fromRgba(shape.color)),
                QStringLiteral("M%1h%2v%3h%4z")
                    .arg(svgPoint(shape.rect.topLeft()), svgNumber(shape.rect.width()), svgNumber(shape.rect.height()),
                         svgNumber(-shape.rect.width())));
    }

    /// Rows are evenly spaced, so one pattern of dashes leaves the gaps between them.
    void operator()(const CellsShape& shape) {
        const double gap = shape.rows.size() > 1 ? shape.rows[1].from - shape.rows[0].to : 0;
        const auto precise = [](double length) { return QString::number(length, 'g', 6); };
        const QString dashes =
            gap > 0.01 ? precise(shape.rows[0].to - shape.rows[0].from) + u' ' + precise(gap) : QString();
        std::map<std::pair<QRgb, QString>, QString> runs;
        for (std::size_t column = 0; column < shape.columns.size(); ++column) {
            const auto [left, right] = shape.columns[column];
            shape.forEachRun(column, true,
                             [&, x = (left + right) / 2, width = svgNumber(right - left)](Extent run, QRgb color) {
                                 runs[{color, width}] += u'M' + svgPoint({x, run.from}) + u'V' + svgNumber(run.to);
                             });
        }
        for (const auto& [look, data] : runs)
            addPath(svgPaint("fill", {}) + svgStroke(look.first, look.second.toDouble(), dashes), data);
    }

    void operator()(const BoxShape& shape) {
        const double inset = shape.outline.isValid() ? shape.outlineWidth / 2 : 0;
        const QRectF rect = shape.rect.adjusted(inset, inset, -inset, -inset);
        if (rect.isValid())
            addElement(QStringLiteral(R"(<rect x="%1" y="%2" width="%3" height="%4" rx="%5"%6%7/>)")
                           .arg(svgNumber(rect.x()), svgNumber(rect.y()), svgNumber(rect.width()),
                                svgNumber(rect.height()), svgNumber(shape.radius), svgPaint("fill", shape.fill),
                                shape.outline.isValid() ? svgStroke(shape.outline, shape.outlineWidth) : QString()));
    }

    void operator()(const LineShape& shape) {
        (*this)(PolylineShape{QPolygonF({shape.line.p1(), shape.line.p2()}), shape.color, shape.width, shape.dashed});
    }

    void operator()(const PolylineShape& shape) {
        const QString dashes = shape.dashed ? svgPoint({4 * shape.width, 2 * shape.width}) : QString();
        addPath(svgPaint("fill", {}) + svgStroke(shape.color, shape.width, dashes), svgPolyline(shape.points));
    }

    void operator()(const PolygonShape& shape) {
        addPath(svgPaint("fill", shape.color), svgPolyline(shape.points) + u'z');
    }

    void operator()(const StripesShape& shape) {
        for (std::size_t stripe = 0; stripe < shape.colors.size(); ++stripe)
            (*this)(PolygonShape{shape.outline(stripe, stripe + 1), QColor::fromRgba(shape.colors[stripe])});
    }

    void operator()(const TextShape& shape) {
        if (shape.text.isEmpty())
            return;
        const char* anchor = shape.alignment == Qt::AlignLeft    ? "start"
                             : shape.alignment == Qt::AlignRight ? "end"
                                                                 : "middle";
        const QPointF at = baselineStart(shape, 0);
        addElement(QStringLiteral(R"(<text x="%1" y="%2" font-size="%3" font-weight="%4" text-anchor="%5"%6>%7</text>)")
                       .arg(svgNumber(at.x()), svgNumber(at.y()), QString::number(shape.pixelSize),
                            QString::number(shape.weight), anchor, svgPaint("fill", shape.color), xmlText(shape.text)));
    }

private:
    void addPath(const QString& style, const QString& data) {
        if (style != style_)
            endPath();
        style_ = style;
        path_ += data;
    }

    void endPath() {
        if (!path_.isEmpty())
            svg_ += "<path" + style_ + " d=\"" + path_ + "\"/>\n";
        path_.clear();
    }

    void addElement(const QString& element) {
        endPath();
        svg_ += element + u'\n';
    }

    QString svg_;
    QString style_;
    QString path_;
};

} // namespace

QByteArray layersSvg(const PictureLayers& layers, QSize pixels, const QString& title, double scale) {
    SvgWriter writer;
    for (const PictureLayer& layer : layers)
        writer.addLayer(layer);
    const QString head =
        QStringLiteral(R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %3" )"
                       R"(font-family="Inter, sans-serif" stroke-linejoin="round"><title>%4</title><desc>%5</desc>)")
            .arg(QString::number(pixels.width()), QString::number(pixels.height()),
                 svgPoint(QPointF(pixels.width(), pixels.height()) / scale), xmlText(title),
                 xmlText(Text::tr("Drawn by Closeup")));
    return QString("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + head + u'\n' + writer.svg() + "</svg>\n").toUtf8();
}

} // namespace closeup
