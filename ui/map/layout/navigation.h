#pragma once

#include "ui/map/layout/projection.h"

namespace closeup {

/// Zooms by `doublings`, keeping what lies under `anchor` there.
Camera zoomedAbout(const Projection& projection, QPointF anchor, double doublings);
/// Moves the map by a number of pixels.
Camera panned(const Projection& projection, QPointF shift);
/// The view in which an element fills the window, at the detail that belongs to its kind.
Camera focusedOn(const Projection& projection, const Element& element);
/// The view that shows all of some elements, zooming out no more than it must.
Camera revealing(const Projection& projection, const Elements& elements);
/// The closest view of one element, or of all of several.
Camera framing(const Projection& projection, const Elements& elements);
/// A step, from 0 to 1, of a smooth flight between two views.
Camera blendCameras(const Projection& projection, const Camera& from, const Camera& to, double progress);

/// What the view is inside of, from the outside in; empty for the whole cluster.
Elements viewTrail(const Projection& projection);

} // namespace closeup
