#pragma once

#include "core/analysis/report/table.h"
#include "core/engine/evaluate/result.h"

namespace closeup {

/// The rails that have a ToR in a container, or anywhere. A fabric whose ToRs take whole servers has none.
Elements railsOf(const Fabric& fabric, UnitId container = {});
Elements planesOf(const Fabric& fabric);
/// "rail 3", "rail 3 of p0", or else the element's brief name.
QString railOrPlaneTitle(const Fabric& fabric, const Element& element);

/// As nodesOf, but of a plane every switch, and not its top row alone.
std::vector<NodeId> switchesAndMembers(const Fabric& fabric, const Element& element);
/// Every link of a rail's ToRs or of a plane's switches, once.
std::vector<LinkId> linksOfRailOrPlane(const Fabric& fabric, const Element& element);

/// A row for each of some rails and planes: the load of its links, and how many are full, paused or down.
Table railsTable(const Result& result, const Elements& railsAndPlanes);

} // namespace closeup
