#pragma once

#include "core/analysis/report/figure.h"
#include "core/engine/evaluate/evaluate.h"
#include "ui/map/paint/draw_list.h"
#include "ui/map/scene.h"

namespace closeup {

/// What stands around the map in a presentation. The full screen and the exported deck are both drawn from this.
struct Slide {
    QString title{};
    QString caption{};
    /// Set where the presenter has changed the scenario: the caption then tells what that did.
    bool isWhatIf = false;
    Summary figures{};
    Summary healthyFigures{};
    QString footer{};
    /// From 0.
    std::size_t index = 0;
    std::size_t count = 1;
};

/// The slide for one of a scenario's views. The results are those of the scenario, or null while they are on the way.
Slide slideOf(const Scenario& scenario, std::size_t viewIndex, const ResultPair& results);

/// A slide is laid out at the size of a small screen, and drawn this many times as large.
double slideScale(QSizeF pixels);
/// The same for every slide, so that the map does not jump. It and the shapes are in units of the layout.
QRectF slideMapArea(QSizeF size);

/// What is drawn around the map, in the parts that a deck keeps editable.
struct SlideParts {
    /// Backdrops, the legend, the figures and the footer.
    std::vector<Shape> frame;
    /// These two are whole, and the caption is wrapped within its rectangle.
    TextShape title;
    TextShape caption;

    std::vector<Shape> shapes() const;
};

SlideParts slideParts(const Slide& slide, const MapScene& scene, QSizeF size);

} // namespace closeup
