// A schematic as mxGraph's XML, which diagrams.net opens. Labels have no html=1 in their style, so they are plain text.

#include "core/io/text/xml_text.h"
#include "ui/kit/theme/theme.h"
#include "ui/map/paint/coloring.h"
#include "ui/map/schematic/drawing.h"
#include "ui/map/schematic/sheet.h"

#include <algorithm>

namespace closeup {
namespace {

constexpr QSizeF drawioPage(1280, 720);

QString drawioNumber(double value) {
    return QString::number(value, 'f', 2);
}

QString drawioColor(const QColor& color) {
    return color.isValid() ? color.name() : "none";
}

QString drawioVertex(const QString& id, const BoxShape& shape, std::vector<TextShape> texts) {
    std::erase_if(texts, [](const TextShape& text) { return text.text.isEmpty(); });
    QString style = QStringLiteral("rounded=1;absoluteArcSize=1;arcSize=%1;fillColor=%2;strokeColor=%3;strokeWidth=%4;")
                        .arg(drawioNumber(2 * shape.radius), drawioColor(shape.fill), drawioColor(shape.outline),
                             drawioNumber(shape.outlineWidth));
    QStringList lines;
    for (const TextShape& text : texts)
        lines << xmlText(text.text);
    if (!texts.empty()) {
        const TextShape& text = texts.front();
        const bool isFooter = text.rect.top() > shape.rect.center().y();
        style += QStringLiteral("fontSize=%1;fontColor=%2;fontStyle=%3;align=%4;verticalAlign=%5;spacingLeft=%6;")
                     .arg(QString::number(text.pixelSize), text.color.name(), text.weight > QFont::Normal ? "1" : "0",
                          text.alignment == Qt::AlignLeft ? "left" : "center", isFooter ? "bottom" : "middle",
                          isFooter ? "8" : "0");
    }
    return QStringLiteral(R"(<mxCell id="%1" value="%2" style="%3" vertex="1" parent="1">)"
                          R"(<mxGeometry x="%4" y="%5" width="%6" height="%7" as="geometry"/></mxCell>)")
        .arg(id, lines.join("&#10;"), style, drawioNumber(shape.rect.x()), drawioNumber(shape.rect.y()),
             drawioNumber(shape.rect.width()), drawioNumber(shape.rect.height()));
}

void addVertices(QStringList& cells, const QString& prefix, const std::vector<SheetBox>& boxes) {
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const QString id = prefix + QString::number(index);
        for (int behind = boxes[index].sheetsBehind; behind > 0; --behind) {
            BoxShape sheet = boxes[index].shape;
            sheet.rect.translate(QPointF(behind, behind) * SchematicSheet::stackOffset);
            cells << drawioVertex(id + "-behind" + QString::number(behind), sheet, {});
        }
        cells << drawioVertex(id, boxes[index].shape, boxes[index].texts);
    }
}

/// An edge has one colour, which is that of its worst live link.
QString drawioEdge(const MapScene& scene, const SchematicSheet& sheet, std::size_t index) {
    const SheetLine& line = sheet.lines[index];
    const Coloring& coloring = *scene.coloring;
    const Level level = coloring.links[std::ranges::max(
        line.links, {}, [&](LinkId link) { return static_cast<Level>(coloring.links[link] + 1); })];
    QString style =
        QStringLiteral("endArrow=none;curved=1;opacity=70;strokeColor=%1;strokeWidth=%2;")
            .arg((level == downLevel ? scene.theme->failure : coloring.color(level)).name(), drawioNumber(line.width));
    QPolygonF waypoints({line.course[line.course.size() / 2]});
    if (line.course.size() == 2) {
        const auto across = [&](std::size_t box, QPointF end) {
            const QRectF& rect = sheet.boxes[box].shape.rect;
            return drawioNumber((end.x() - rect.left()) / rect.width());
        };
        style += QStringLiteral("exitX=%1;exitY=0;entryX=%2;entryY=1;")
                     .arg(across(line.lower, line.course[0]), across(line.upper, line.course[1]));
        const double middle = (line.course[0].y() + line.course[1].y()) / 2;
        waypoints = QPolygonF{QPointF(line.course[0].x(), middle), QPointF(line.course[1].x(), middle)};
    }
    QString points;
    for (const QPointF& point : std::as_const(waypoints))
        points += QStringLiteral(R"(<mxPoint x="%1" y="%2"/>)").arg(drawioNumber(point.x()), drawioNumber(point.y()));
    return QStringLiteral(
               R"(<mxCell id="link%1" style="%2" edge="1" parent="1" source="box%3" target="box%4">)"
               R"(<mxGeometry relative="1" as="geometry"><Array as="points">%5</Array></mxGeometry></mxCell>)")
        .arg(QString::number(index), style, QString::number(line.lower), QString::number(line.upper), points);
}

} // namespace

QByteArray schematicDrawio(const MapScene& scene, const QString& title) {
    const QSizeF size = leastSheetSize(*scene.schematic).expandedTo(drawioPage);
    const SchematicSheet sheet = layOutSheet(scene, size);
    QStringList cells{R"(<?xml version="1.0" encoding="UTF-8"?>)",
                      QStringLiteral(R"(<mxfile host="Closeup"><diagram id="schematic" name="%1">)"
                                     R"(<mxGraphModel page="1" pageWidth="%2" pageHeight="%3" background="%4"><root>)")
                          .arg(xmlText(title), QString::number(qRound(size.width())),
                               QString::number(qRound(size.height())), scene.theme->canvas.name()),
                      R"(<mxCell id="0"/><mxCell id="1" parent="0"/>)"};
    addVertices(cells, "card", sheet.cards);
    for (std::size_t index = 0; index < sheet.lines.size(); ++index)
        cells << drawioEdge(scene, sheet, index);
    addVertices(cells, "box", sheet.boxes);
    addVertices(cells, "label", sheet.labels);
    return (cells << "</root></mxGraphModel></diagram></mxfile>\n").join(u'\n').toUtf8();
}

} // namespace closeup
