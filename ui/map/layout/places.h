#pragma once

#include "ui/map/layout/projection.h"

namespace closeup {

struct MapPlace;
struct SavedView;

/// A camera's zoom means something else in a view of another size. These carry it from one size to another.
MapPlace mapPlaceOf(const Projection& projection);
Camera cameraAt(const Projection& projection, const MapPlace& place);

Camera cameraOf(const Projection& projection, const SavedView& view);

} // namespace closeup
