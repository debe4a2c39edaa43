#include "ui/map/layout/places.h"

#include "core/model/scenario/presentation.h"
#include "ui/map/layout/navigation.h"

#include <cmath>

namespace closeup {
namespace {

constexpr int closestStop = static_cast<int>(Stop::Switch);

double zoomOfStop(const Projection& projection, int stop) {
    return projection.ladder().zoomOf(static_cast<Stop>(stop));
}

/// Finer than a pixel at any zoom, and short enough to read in a file.
double roundedPlace(double value) {
    constexpr double stepsPerUnit = 1e8;
    return std::round(value * stepsPerUnit) / stepsPerUnit;
}

} // namespace

MapPlace mapPlaceOf(const Projection& projection) {
    const Camera& camera = projection.camera();
    int stop = 0;
    while (stop + 1 < closestStop && zoomOfStop(projection, stop + 1) < camera.zoom)
        ++stop;
    const double from = zoomOfStop(projection, stop);
    const double stride = zoomOfStop(projection, stop + 1) - from;
    const double level = stop + (stride > 0 ? std::clamp((camera.zoom - from) / stride, 0.0, 1.0) : 0);
    return {roundedPlace(level), roundedPlace(std::clamp(camera.column / projection.layout().width, 0.0, 1.0)),
            roundedPlace(camera.depth)};
}

Camera cameraAt(const Projection& projection, const MapPlace& place) {
    const int stop = std::min(static_cast<int>(place.level), closestStop - 1);
    return {std::lerp(zoomOfStop(projection, stop), zoomOfStop(projection, stop + 1), place.level - stop),
            place.across * projection.layout().width, place.depth};
}

Camera cameraOf(const Projection& projection, const SavedView& view) {
    if (view.camera)
        return cameraAt(projection, *view.camera);
    // From the whole cluster, so that the view is the same wherever the camera was before.
    const Projection whole(projection.layout(), projection.view().size(), {});
    return view.focus.empty() ? Camera() : framing(whole, view.focus);
}

} // namespace closeup
