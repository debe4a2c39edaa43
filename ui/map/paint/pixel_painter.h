#pragma once

#include "ui/map/paint/draw_list.h"

#include <span>

class QImage;
class QTransform;

namespace closeup {

/// Whether paintPixels can stand in for a QPainter that has this image and transform.
bool canPaintPixels(const QImage& image, const QTransform& toPixels);

/// Paints shapes with Raster, in bands of rows that fit the processor's cache, on all cores. It stops before the first
/// text that needs Qt's own layout, and returns how many it has painted.
std::size_t paintPixels(QImage& image, const QTransform& toPixels, std::span<const Shape> shapes);

} // namespace closeup
