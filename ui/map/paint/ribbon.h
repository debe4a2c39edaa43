#pragma once

#include "ui/map/paint/coloring.h"
#include "ui/map/paint/draw_list.h"

namespace closeup {

/// A level cut through a ribbon.
struct CrossSection {
    QPointF middle;
    /// Square to the ribbon's course.
    double width = 0;
    /// How many times longer the level cut is.
    double slant = 1;
};

/// An S from one point up or down to another: a cubic whose control points lie straight above and below its ends,
/// half way between them.
QPointF alongCurve(QPointF reach, double t);
/// A ribbon along that curve.
std::vector<CrossSection> curvedSections(QPointF from, QPointF to, double width);

/// Draws links as one ribbon, striped by their levels, which the pointer picks as a bundle.
void drawStriped(const Coloring& coloring, const Theme& theme, const std::vector<LinkId>& links,
                 std::vector<CrossSection> sections, DrawList& list);

} // namespace closeup
