#pragma once

#include "core/model/fabric/fabric.h"

/// Names for sentences and narrow lists. Files and scripts get those of names.h.
namespace closeup {

/// A switch's short name where that names it alone, and otherwise the node's unique name.
QString briefName(const Fabric& fabric, NodeId node);
/// "leaf1:35", the port that an arc leaves by; the node alone if its ports have no names.
QString portTitle(const Fabric& fabric, ArcId arc);

/// "p0.b1.g2.tor3 → p0.b1.spine07".
QString pairTitle(const Fabric& fabric, NodeId from, NodeId to);
QString arcTitle(const Fabric& fabric, ArcId arc);
/// "p0.b1.g2.tor3 → …spine07": the containers that both lie in are named once.
QString briefPairTitle(const Fabric& fabric, NodeId from, NodeId to);

/// "GPUs" or "Hosts", as a heading; "Endpoints" where an endpoint is not one GPU.
QString endpointsTitle(const Fabric& fabric);
/// "GPU" or "host", inside a sentence.
QString endpointNoun(const Fabric& fabric);

} // namespace closeup
