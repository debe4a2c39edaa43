#pragma once

#include "core/model/base/parameter.h"
#include "core/model/fabric/draft.h"

#include <map>

namespace closeup {

struct SwitchChip;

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
    /// Separate networks, among which a server's NICs are dealt out.
    int planes = 1;
    double nvlinkGbps = 1880;
    /// Auto assumes the likeliest for the NICs.
    GpuModel gpu = GpuModel::Auto;
    /// GPUs that share NVLink; 0 for those of one server.
    int nvlinkDomain = 0;
    /// Each is on a network of its own.
    int nicPorts = 1;
    /// A place in chipCatalogue, which tells apart chips that have the same ports; see chipOf.
    int chip = 1;
    int sites = 1;
    double siteKm = 10;
    /// Between every two sites.
    double siteGbps = 25'600;
    /// 0 leaves it to the designer.
    double hostCableM = 0;
    double spineCableM = 50;
    double coreCableM = 100;
    bool hasRailSpines = false;
    // Each of these is left to the designer while it is 0. See ClosDesign.
    int serversPerGroup = 0;
    int groupsPerBlock = 0;
    int blocksPerPod = 0;
    int spinePorts = 0;
    int corePorts = 0;
    int coreSlices = 0;
    int torSpineLinks = 0;
    int spineCoreLinks = 0;
    /// Empty for one that gives its size.
    QString name{};

    bool operator==(const DesignBrief&) const = default;
};

/// Values of designParameters, by their keys.
using DesignChoices = std::map<QString, double>;

/// The choices of a brief, as the pages of a form. "chip" stands for a number of ports and their speed.
const std::vector<SettingGroup<DesignBrief>>& designParameterGroups();
const SettingList<DesignBrief>& designParameters();

/// A known chip has as many ports as it allows at the chosen speed, unless "ports" is given. A GPU brings its NVLink
/// and its usual server and NICs. Throws InputError for a speed that the chip does not reach.
DesignBrief briefWith(const DesignChoices& stated);
/// `start` with some choices changed. What follows from a changed chip or GPU changes too, unless it is stated.
DesignBrief briefWith(const DesignChoices& stated, const DesignBrief& start);

/// All of them, so that no default has a part in what they build.
DesignChoices choicesOf(const DesignBrief& brief);
/// The flags of `closeup design` that give this brief, less its name.
QString designFlagsOf(const DesignBrief& brief);

/// The brief's own chip if it has such ports, or else the first Ethernet chip that has; null for a custom one.
const SwitchChip* chipOf(const DesignBrief& brief);
/// Never Auto.
GpuModel gpuOf(const DesignBrief& brief);

} // namespace closeup
