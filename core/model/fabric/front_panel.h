#pragma once

#include "core/model/fabric/fabric.h"

namespace closeup {

/// One socket of a switch.
struct PanelPort {
    /// Several for the legs of a breakout cable, and none if it is empty.
    std::vector<ArcId> arcs{};
    /// As the ports' names count, such as "12" or "3/12"; empty where they give no numbers.
    QString number{};
};

/// The sockets of a switch, each at the place that its name gives: "12", "swp12", "Ethernet12/1", "et-0/0/12:1".
/// Ports that are named otherwise come last. If the names give no places, the order is that of physicalPorts.
std::vector<PanelPort> frontPanel(const Fabric& fabric, NodeId node);

} // namespace closeup
