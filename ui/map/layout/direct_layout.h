#pragma once

#include "ui/map/layout/map_layout.h"

#include <QPolygonF>

namespace closeup {

/// A torus or a mesh is a lattice, with a third dimension drawn obliquely. A Dragonfly is a ring of small rings, and
/// any other network one ring. Each switch has its endpoints under it, if `withEndpoints`.
DirectPlaces placeDirectNetwork(const Fabric& fabric, const DirectNetwork& network, bool withEndpoints);

/// In columns.
QPolygonF directCourse(const Fabric& fabric, const DirectPlaces& places, LinkId link);

/// Fills in a layout that knows only what it shows.
MapLayout layOutDirectNetwork(MapLayout layout, const DirectNetwork& network);

} // namespace closeup
