#pragma once

#include "ui/kit/theme/theme.h"
#include "ui/map/layout/projection.h"
#include "ui/map/layout/wiring.h"
#include "ui/map/paint/coloring.h"
#include "ui/map/paint/draw_list.h"
#include "ui/map/scene.h"

namespace closeup {

/// What the layers of the map draw from, and the list that they draw into. Each layer culls and folds for itself.
struct Frame {
    Frame(const MapScene& mapScene, const Projection& mapProjection, DrawList& drawList)
        : scene(mapScene), view(mapProjection), layout(scene.model->layout), fabric(*layout.fabric),
          coloring(*scene.coloring), theme(*scene.theme), sizes(view.sizes()), visible(view.visibleColumns()),
          list(drawList) {}

    static constexpr double clipMargin = 20;

    const MapScene& scene;
    const Projection& view;
    const MapLayout& layout;
    const Fabric& fabric;
    const Coloring& coloring;
    const Theme& theme;
    const MapSizes& sizes;
    Span visible;
    DrawList& list;

    /// A little more than the view, so that the corners of a box that is cut to it stay out of sight.
    QRectF clipRect() const { return view.view().adjusted(-clipMargin, -clipMargin, clipMargin, clipMargin); }
    bool showsHeights(double top, double bottom) const { return bottom > 0 && top < view.view().height(); }
};

/// A row this tall shows a server's insides.
constexpr double detailedRowHeight = 96;

enum class LinkDetail { Ribbons, Lines, Stubs, Buses };
/// How the links above a tier of switches are drawn at this zoom.
LinkDetail linkDetail(const Frame& frame, int lowerTier);
/// The course of any one link, whether or not the map draws it singly at this zoom.
QPolygonF linkCourse(const Projection& view, LinkId link);

// The layers, from the bottom up.
void drawContainers(const Frame& frame);
void drawGrids(const Frame& frame);
void drawServer(const Frame& frame, const Grid& grid, int row);
void drawRacks(const Frame& frame);
void drawDirectGroups(const Frame& frame);
void drawLinks(const Frame& frame);
void drawBuses(const Frame& frame, int lowerTier);
void drawDirectEndpoints(const Frame& frame);
void drawFeeders(const Frame& frame);
void drawSwitches(const Frame& frame);
void drawHighlights(const Frame& frame);
void drawFailureMarks(const Frame& frame);
void drawNotes(const Frame& frame);

/// Outlines elements, and draws the links among them boldly.
void drawOutlines(const Frame& frame, const Elements& elements, const QColor& color);

/// Where the sentence of an empty overlay stands; empty if there is none.
QRectF noticeRect(const Coloring& coloring, const QRectF& view);

/// The whole picture: of the map, or of the schematic if the scene has one.
DrawList drawMap(const MapScene& scene, const Projection& projection);

} // namespace closeup
