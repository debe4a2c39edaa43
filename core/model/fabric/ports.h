#pragma once

#include "core/model/fabric/fabric.h"

namespace closeup {

enum class PortSpelling {
    /// The port's name in any case, abbreviated or in full: "Et3/1" for "Ethernet3/1".
    ByName,
    /// Also its place on the front panel, however that is written: "swp3", "Eth1/3", "IB 1/3" or "3".
    ByNameOrPlace
};

/// The arcs that leave a node by the port that a user wrote; none if no cabled port fits. An exact name wins, and that
/// of a split port stands for all its legs. Throws InputError, with the candidates, if different ports fit alike.
std::vector<ArcId> arcsOnPort(const Fabric& fabric, NodeId node, const QString& port,
                              PortSpelling spelling = PortSpelling::ByNameOrPlace);

} // namespace closeup
