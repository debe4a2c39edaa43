#pragma once

#include "core/fabric/fabric.h"

/// Names for sentences and narrow lists. Files and scripts get those of names.h.
namespace closeup {

/// "leaf1" from an InfiniBand switch's description "MF0;leaf1:MQM9701/U1"; empty for any other name.
QString switchHostName(const QString& description);

/// A switch's host name where that names it alone, and otherwise the node's unique name.
QString briefName(const Fabric& fabric, NodeId node);
/// "leaf1:35", the port that an arc leaves by; the node alone if its ports have no names.
QString portTitle(const Fabric& fabric, ArcId arc);

/// "p0.b1.g2.tor3 → p0.b1.spine07".
QString pairTitle(const Fabric& fabric, NodeId from, NodeId to);
QString arcTitle(const Fabric& fabric, ArcId arc);
/// "p0.b1.g2.tor3 → …spine07": the containers that both lie in are named once.
QString briefPairTitle(const Fabric& fabric, NodeId from, NodeId to);

} // namespace closeup
