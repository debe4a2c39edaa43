#pragma once

#include "core/model/fabric/element.h"
#include "core/model/fabric/fabric.h"

#include <optional>

namespace closeup {

// Each edit gives a new fabric, in which all else keeps its name. A new cable takes the first free port of each end,
// or one past the last: editNotes then says which switches have too few. All throw InputError.

/// With no speed, it is as fast as the other cables between such nodes.
FabricPtr withCable(const Fabric& fabric, NodeId one, NodeId other, std::optional<double> gbps = {});

/// Plugs one end in elsewhere: the end that is in the tier of `to`, or else the upper one.
FabricPtr withCableMoved(const Fabric& fabric, LinkId link, NodeId to);

/// These two take the links among some elements, and every link of the nodes among them.
FabricPtr withoutCables(const Fabric& fabric, const Elements& elements);
FabricPtr withSpeed(const Fabric& fabric, const Elements& elements, double gbps);

constexpr int maxSwitchesAdded = 64;

/// Adds switches beside one, cabled to other switches as it is, or as its neighbours are if it lacks cables. They
/// are the last of the nodes, and have no hosts.
FabricPtr withSwitchesLike(const Fabric& fabric, NodeId model, int count);

/// For an edited fabric: that it is one, and which switches now have more cables than ports.
QStringList editNotes(const Fabric& fabric);

} // namespace closeup
