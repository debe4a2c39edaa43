#pragma once

#include "core/model/fabric/element.h"

#include <QColor>
#include <QFont>
#include <QLineF>
#include <QPolygonF>
#include <QRectF>

#include <functional>

class QPainter;

namespace closeup {

/// A plain rectangle, whose edges are snapped to whole pixels.
struct FillShape {
    QRectF rect;
    QRgb color;
};

/// A stretch along one axis.
struct Extent {
    double from = 0;
    double to = 0;
};

/// A table of plain rectangles, as FillShapes would be. Its rows go from the top down.
struct CellsShape {
    std::vector<Extent> columns;
    std::vector<Extent> rows;
    /// Row by row: opaque, or 0 where there is no cell.
    std::vector<QRgb> colors;

    /// Visits each run of cells of one colour down a column. A gap between rows ends a run, unless it may `spanGaps`.
    void forEachRun(std::size_t column, bool spanGaps, const std::function<void(Extent, QRgb)>& visit) const;
};

struct BoxShape {
    QRectF rect;
    double radius = 0;
    QColor fill{};
    QColor outline{};
    double outlineWidth = 1;
};

struct LineShape {
    QLineF line;
    QColor color;
    double width = 1;
    bool dashed = false;
};

struct PolylineShape {
    QPolygonF points;
    QColor color;
    double width = 1;
    bool dashed = false;
};

struct PolygonShape {
    QPolygonF points;
    QColor color;
};

/// Stripes that run side by side from top to bottom, straight from each level cross-section to the next.
struct StripesShape {
    std::vector<QRgb> colors;
    /// Of the sections, from the top down.
    std::vector<double> heights;
    /// For each section, the left edge of every stripe and then the right edge of the last.
    std::vector<double> edges;

    /// The outline of the stripes from `first` up to, but not including, `end`.
    QPolygonF outline(std::size_t first, std::size_t end) const;
};

/// One line of plain text, centred vertically.
struct TextShape {
    QRectF rect;
    QString text;
    QColor color;
    int pixelSize = 12;
    QFont::Weight weight = QFont::Normal;
    Qt::AlignmentFlag alignment = Qt::AlignHCenter;
};

using Shape =
    std::variant<FillShape, CellsShape, BoxShape, LineShape, PolylineShape, PolygonShape, StripesShape, TextShape>;

/// A part of the picture that the pointer can pick: one element, a bundle of links, or all that a card stands for.
struct Target {
    std::variant<QRectF, QLineF, QPolygonF> area;
    Element element{};
    std::vector<LinkId> bundle{};
    Elements members{};
};

inline QPointF middleOf(const QPolygonF& course) {
    return (course[(course.size() - 1) / 2] + course[course.size() / 2]) / 2;
}

/// One frame of the map. The screen, PNG, SVG and PDF are all painted from such a list.
struct DrawList {
    std::vector<Shape> shapes;
    /// Later ones lie on top.
    std::vector<Target> targets;
    /// Names for a vector file, each with its first shape.
    std::vector<std::pair<QString, std::size_t>> groups;
    /// Nothing is picked by its place on the map, since this is no map.
    bool hasOnlyTargets = false;

    void beginGroup(QString name) { groups.emplace_back(std::move(name), shapes.size()); }
    void add(Shape shape) { shapes.push_back(std::move(shape)); }
};

void paintShapes(QPainter& painter, const std::vector<Shape>& shapes);

/// Where a text of this width begins.
QPointF baselineStart(const TextShape& shape, double width);
double textWidth(const QString& text, int pixelSize, QFont::Weight weight = QFont::Normal);
/// The first of some wordings that fits; empty if none does.
QString firstFitting(const QStringList& wordings, double width, int pixelSize, QFont::Weight weight = QFont::Normal);
/// The text with its start, which similar names share, cut off to fit; empty if too little would be left.
QString elidedStart(const QString& text, double width, int pixelSize, QFont::Weight weight = QFont::Normal);

} // namespace closeup
