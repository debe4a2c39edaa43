#pragma once

#include "core/model/fabric/fabric.h"

#include <variant>

namespace closeup {

/// The ToRs of one rail inside a container, or in the whole cluster if there is no container.
struct Rail {
    UnitId container;
    int index = 0;

    auto operator<=>(const Rail&) const = default;
};

/// Anything in a fabric that a user can name, select or fail.
using Element = std::variant<NodeId, LinkId, UnitId, Rail>;
using Elements = std::vector<Element>;

/// The nodes that an element consists of, by rising id; none for a link.
std::vector<NodeId> nodesOf(const Fabric& fabric, const Element& element);

/// The endpoints in or directly under some elements, by rising id: a ToR or a rail stands for those cabled to it.
std::vector<NodeId> endpointsOf(const Fabric& fabric, const Elements& elements);

/// Whether each link is among the elements, or ends at a node of theirs.
IdVector<LinkId, bool> linksAt(const Fabric& fabric, const Elements& elements);

/// Exactly these nodes, as whole containers where they fill one and singly otherwise.
Elements inFewestElements(const Fabric& fabric, const std::vector<NodeId>& nodes);

/// The arcs of a node by physical port, in the order of the ports' names: the legs of a breakout cable share one,
/// and a free port has none.
std::vector<std::vector<ArcId>> physicalPorts(const Fabric& fabric, NodeId node);

/// The word for a row of the fabric in files and flags: "endpoint", "tor", "spine", "core", "tier4".
QString tierKey(int tier);
/// The same for people: "GPU" or "Host", "ToR", "Spine", "Core", "Tier 4".
QString tierTitle(const Fabric& fabric, int tier);
QString unitKindTitle(UnitKind kind);
/// A unit of the kind Plane is either a network of its own, down to the ToRs, or else a slice of one network's core.
bool isCoreSlice(const Fabric& fabric, UnitId unit);
/// "Planes", or "Core slices" if that is what the fabric's are.
QString planesTitle(const Fabric& fabric);
/// Also "Site", "Tray" and "Core slice".
QString unitKindTitle(const Fabric& fabric, UnitId unit);
/// "Core slice 2" for a slice that is named plane2, and otherwise the unit's name.
QString planeLabel(const Fabric& fabric, UnitId unit);
/// "64 GPUs", or "64 hosts" where the endpoints are not GPUs in servers.
QString formatEndpointCount(const Fabric& fabric, double count);

} // namespace closeup
