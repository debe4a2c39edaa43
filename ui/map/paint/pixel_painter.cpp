#include "ui/map/paint/pixel_painter.h"

#include "core/model/base/parallel.h"
#include "ui/map/paint/glyphs.h"
#include "ui/map/paint/stripe_painter.h"
#include "ui/map/paint/stroke.h"

#include <QImage>
#include <QTransform>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>

namespace closeup {
namespace {

constexpr int bandRows = 56;

/// A magnification and a shift.
struct PixelMapping {
    double scale = 1;
    QPointF shift;

    QPointF operator()(QPointF point) const { return point * scale + shift; }
    PixelRun columns(double left, double right) const { return {whole(left, shift.x()), whole(right, shift.x())}; }
    PixelRun rows(double top, double bottom) const { return {whole(top, shift.y()), whole(bottom, shift.y())}; }
    QRect operator()(const QRectF& rect) const {
        const PixelRun across = columns(rect.left(), rect.right());
        const PixelRun down = rows(rect.top(), rect.bottom());
        return {QPoint(across.first, down.first), QPoint(across.end - 1, down.end - 1)};
    }

private:
    /// From close up, a far corner of the map is more pixels away than an int holds.
    int whole(double coordinate, double offset) const {
        constexpr int farthest = 1'000'000;
        const double pixel = coordinate * scale + offset + 0.5;
        return std::abs(pixel) < farthest ? static_cast<int>(pixel + farthest) - farthest
               : pixel < 0                ? -farthest
                                          : farthest;
    }
};

/// A shape that touches a band. A text comes with its run of glyphs.
struct BandEntry {
    const Shape* shape = nullptr;
    std::uint32_t firstGlyph = 0;
    std::uint32_t lastGlyph = 0;
};

/// Sorts shapes into the bands that they touch, in order.
class BandSorter {
public:
    BandSorter(QSize size, const PixelMapping& toPixels)
        : bands((size.height() + bandRows - 1) / bandRows), size_(size), toPixels_(toPixels) {}

    void add(const Shape& shape) {
        const auto firstGlyph = static_cast<std::uint32_t>(glyphs.size());
        const auto [top, bottom] = std::visit(*this, shape);
        const PixelRun rows = toPixels_.rows(top, bottom);
        const int end = std::min(rows.end + 1, size_.height());
        for (int band = std::max(rows.first - 1, 0) / bandRows; band * bandRows < end; ++band)
            bands[band].push_back({&shape, firstGlyph, static_cast<std::uint32_t>(glyphs.size())});
    }

    // The heights that each kind of shape lies within.
    Extent operator()(const FillShape& shape) const { return {shape.rect.top(), shape.rect.bottom()}; }
    Extent operator()(const BoxShape& shape) const { return {shape.rect.top(), shape.rect.bottom()}; }
    Extent operator()(const CellsShape& shape) const {
        return shape.rows.empty() ? nowhere : Extent{shape.rows.front().from, shape.rows.back().to};
    }
    Extent operator()(const LineShape& shape) const {
        return around(std::array{shape.line.p1(), shape.line.p2()}, shape.width);
    }
    Extent operator()(const PolylineShape& shape) const { return around(shape.points, shape.width); }
    Extent operator()(const PolygonShape& shape) const { return around(shape.points, 0); }
    Extent operator()(const StripesShape& shape) const {
        return shape.heights.empty() ? nowhere : Extent{shape.heights.front(), shape.heights.back()};
    }
    Extent operator()(const TextShape& shape) {
        Typeface& typeface = Typeface::of(shape.pixelSize, shape.weight);
        const double width = typeface.width(shape.text);
        const QPointF start = baselineStart(shape, width);
        const QPointF pixel = toPixels_(start);
        const double margin = 2 * shape.pixelSize * toPixels_.scale;
        if (!QRectF({}, size_).adjusted(-width * toPixels_.scale - margin, -margin, margin, margin).contains(pixel))
            return nowhere;
        typeface.place(shape.text, pixel, toPixels_.scale, glyphs);
        return {start.y() - 1.5 * shape.pixelSize - 2, start.y() + 0.5 * shape.pixelSize + 3};
    }

    std::vector<std::vector<BandEntry>> bands;
    std::vector<PlacedGlyph> glyphs;

private:
    static constexpr double beyondAnyView = 1e12;
    static constexpr Extent nowhere{beyondAnyView, -beyondAnyView};

    static Extent around(std::span<const QPointF> points, double margin) {
        Extent heights = nowhere;
        for (const QPointF& point : points)
            heights = {std::min(heights.from, point.y() - margin), std::max(heights.to, point.y() + margin)};
        return heights;
    }

    QSize size_;
    PixelMapping toPixels_;
};

class BandPainter {
public:
    BandPainter(const PixelRows& target, const PixelMapping& toPixels)
        : target_(target), raster_(target), stripes_(target), toPixels_(toPixels) {}

    void paint(const Shape& shape, std::span<const PlacedGlyph> glyphs) {
        glyphs_ = glyphs;
        std::visit(*this, shape);
    }

    void operator()(const FillShape& shape) { raster_.fill(toPixels_(shape.rect), shape.color); }

    void operator()(const BoxShape& shape) {
        const auto colorOf = [](const QColor& color) { return color.isValid() ? color.rgba() : 0; };
        // A shape's radius is that of the middle of its outline.
        const double outerRadius = shape.radius + (shape.outline.isValid() ? shape.outlineWidth / 2 : 0);
        raster_.roundedBox(toPixels_(shape.rect), outerRadius * toPixels_.scale, colorOf(shape.fill),
                           colorOf(shape.outline), shape.outlineWidth * toPixels_.scale);
    }

    void operator()(const CellsShape& shape) {
        std::vector<PixelRun> columns(shape.columns.size());
        std::vector<PixelRun> rows(shape.rows.size());
        std::ranges::transform(shape.columns, columns.begin(),
                               [&](const Extent& each) { return toPixels_.columns(each.from, each.to); });
        std::ranges::transform(shape.rows, rows.begin(),
                               [&](const Extent& each) { return toPixels_.rows(each.from, each.to); });
        raster_.cells(columns, rows, shape.colors);
    }

    void operator()(const LineShape& shape) {
        const QLineF line(toPixels_(shape.line.p1()), toPixels_(shape.line.p2()));
        if (std::abs(line.dx()) + std::abs(line.dy()) > 0 && shape.width > 0)
            Stroke(line, shape.width * toPixels_.scale, shape.color.rgba(), shape.dashed).paint(target_);
    }

    void operator()(const PolylineShape& shape) {
        for (qsizetype index = 1; index < shape.points.size(); ++index)
            (*this)(LineShape{{shape.points[index - 1], shape.points[index]}, shape.color, shape.width, shape.dashed});
    }

    void operator()(const PolygonShape& shape) {
        points_.resize(shape.points.size());
        std::ranges::transform(shape.points, points_.begin(), [&](QPointF point) { return toPixels_(point); });
        raster_.polygon(points_, shape.color.rgba());
    }

    void operator()(const StripesShape& shape) {
        stripes_.setColors(shape.colors);
        edges_.resize(shape.edges.size());
        std::ranges::transform(shape.edges, edges_.begin(), [&](double x) { return toPixels_(QPointF(x, 0)).x(); });
        const std::size_t across = shape.colors.size() + 1;
        const auto edgesAt = [&](std::size_t section) { return std::span(edges_).subspan(section * across, across); };
        const auto heightAt = [&](std::size_t section) { return toPixels_(QPointF(0, shape.heights[section])).y(); };
        for (std::size_t section = 1; section < shape.heights.size(); ++section)
            stripes_.paint(heightAt(section - 1), edgesAt(section - 1), heightAt(section), edgesAt(section));
    }

    void operator()(const TextShape& shape) {
        const QRgb color = shape.color.rgba();
        for (const PlacedGlyph& glyph : glyphs_)
            raster_.stamp(*glyph.mask, glyph.offset, color);
    }

private:
    PixelRows target_;
    Raster raster_;
    StripePainter stripes_;
    PixelMapping toPixels_;
    std::span<const PlacedGlyph> glyphs_;
    std::vector<QPointF> points_;
    std::vector<double> edges_;
};

} // namespace

bool canPaintPixels(const QImage& image, const QTransform& toPixels) {
    return image.format() == QImage::Format_RGB32 && toPixels.type() <= QTransform::TxScale && toPixels.m11() > 0 &&
           qFuzzyCompare(toPixels.m11(), toPixels.m22());
}

std::size_t paintPixels(QImage& image, const QTransform& toPixels, std::span<const Shape> shapes) {
    Typeface::forgetMasksIfMany();
    const PixelMapping mapping{toPixels.m11(), {toPixels.dx(), toPixels.dy()}};
    BandSorter sorter(image.size(), mapping);
    std::size_t count = 0;
    for (const Shape& shape : shapes) {
        if (const auto* text = std::get_if<TextShape>(&shape); text != nullptr && !standsLetterByLetter(text->text))
            break;
        sorter.add(shape);
        ++count;
    }
    if (count == 0)
        return 0;
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const std::ptrdiff_t stride = image.bytesPerLine() / static_cast<qsizetype>(sizeof(QRgb));
    // Most of a frame's work lies in a few neighbouring bands, so each thread takes the fullest that is left.
    std::vector<std::size_t> order(sorter.bands.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(), [&](std::size_t band) { return sorter.bands[band].size(); });
    std::atomic<std::size_t> taken = 0;
    parallelFor(order.size(), [&, size = image.size()](std::size_t) {
        const std::size_t band = order[taken.fetch_add(1)];
        const int top = static_cast<int>(band) * bandRows;
        BandPainter painter({pixels, stride, size.width(), {top, std::min(top + bandRows, size.height())}}, mapping);
        for (const BandEntry& entry : sorter.bands[band])
            painter.paint(*entry.shape,
                          std::span(sorter.glyphs).subspan(entry.firstGlyph, entry.lastGlyph - entry.firstGlyph));
    });
    return count;
}

} // namespace closeup
