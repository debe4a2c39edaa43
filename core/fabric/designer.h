#pragma once

#include "core/fabric/clos.h"
#include "core/fabric/fabric.h"

namespace closeup {

struct SwitchChip {
    /// For flags: "tomahawk4".
    QString key;
    QString title;
    int ports = 0;
    double portGbps = 0;
};

/// The chips on offer, each at its fastest port speed.
const std::vector<SwitchChip>& switchChips();

/// How many ports a chip has at a speed. Throws InputError for a speed that it does not reach.
int portsAt(const SwitchChip& chip, double portGbps);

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

    bool operator==(const DesignBrief&) const = default;
};

/// The chip whose ports the brief has; null for a custom one.
const SwitchChip* chipOf(const DesignBrief& brief);

/// The design with the fewest switches that fills each ToR, in equal groups and blocks, so it may hold more GPUs than
/// were asked for. Throws InputError that says what does not fit, and what would.
ClosDesign designFor(const DesignBrief& brief);

/// The fabric of designFor, named and described after the brief.
FabricPtr buildDesign(const DesignBrief& brief);

/// A sentence for each tier on its switches and their ports, and one on any rounding of the size.
QStringList describeDesign(const DesignBrief& brief);

} // namespace closeup
