#pragma once

#include "core/analysis/compare/comparison.h"
#include "ui/features/present/slide.h"

namespace closeup {

/// The slide that opens a comparison, and the bars that stand in place of its map: a column for each of the deciding
/// figures, and a row for each contender.
Slide verdictSlide(const Comparison& comparison);
std::vector<Shape> verdictBars(const Comparison& comparison, const QRectF& area, const Theme& theme);

/// What stands around one contender's schematic.
Slide contenderSlide(const Comparison& comparison, std::size_t column);

} // namespace closeup
