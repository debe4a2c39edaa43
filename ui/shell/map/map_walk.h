#pragma once

#include "ui/map/layout/map_layout.h"

#include <optional>

class QMenu;

namespace closeup {

class MapView;
class Workspace;

enum class MapStep { Left, Right, Up, Down, Out };

/// Where a key moves the selection from an element; nothing at the edge of the map. Left and right keep to its kind
/// and tier. Up and down go from a node to its nearest link, and on to that link's other end. Out goes to the
/// container around it, and down goes back in.
std::optional<Element> stepFrom(const MapLayout& layout, const Element& element, MapStep step);

/// Adds the submenu whose keys take these steps.
void addMapWalkMenu(QMenu& parent, Workspace& workspace, MapView& map);

} // namespace closeup
