#pragma once

#include "core/model/base/parameter.h"
#include "core/model/fabric/clos.h"
#include "core/model/fabric/fabric.h"

#include <map>

namespace closeup {

/// What an architect asks for. The defaults give the MegaScale cluster of 12,288 GPUs.
struct DesignBrief {
    int gpus = 12'288;
    int tiers = 3;
    int switchPorts = 64;
    double portGbps = 400;
    /// Capacity down ÷ capacity up, at most.
    double torOversubscription = 1;
    double spineOversubscription = 1;
    int gpusPerServer = 8;
    int nicsPerServer = 8;
    /// Of each of a NIC's ports.
    double nicGbps = 200;
    /// NIC ports on one switch port; 0 takes as many as its speed allows.
    int breakout = 0;
    bool hasRails = true;
    bool hasDualTor = false;
    /// Separate networks that meet only in the servers.
    int planes = 1;
    double nvlinkGbps = 1880;
    /// Auto assumes the likeliest for the NICs.
    GpuModel gpu = GpuModel::Auto;
    /// GPUs that share NVLink; 0 for those of one server.
    int nvlinkDomain = 0;

    bool operator==(const DesignBrief&) const = default;
};

/// The choices of a brief. "chip" stands for a number of ports and their speed.
const SettingList<DesignBrief>& designParameters();

/// The brief with these values of designParameters, by their keys. A known chip has as many ports as its capacity
/// allows at the chosen speed, unless "ports" is given. A GPU brings its NVLink and its usual server and NICs. Throws
/// InputError for a speed that the chip does not reach.
DesignBrief briefWith(const std::map<QString, double>& stated);

/// The design with the fewest switches that fills each ToR, in equal groups and blocks, so it may hold more GPUs than
/// were asked for. A group holds whole NVLink domains if the ports allow. Throws InputError that says what does not
/// fit, and what would.
ClosDesign designFor(const DesignBrief& brief);

/// The fabric of designFor, named and described after the brief.
FabricPtr buildDesign(const DesignBrief& brief);

/// A sentence for each tier on its switches and their ports, and one on any rounding of the size.
QStringList describeDesign(const DesignBrief& brief);

} // namespace closeup
