#pragma once

#include "core/fabric/draft.h"

namespace closeup {

/// A rail-optimised Clos fabric of two or three tiers. The defaults are one MegaScale pod.
struct ClosDesign {
    int gpusPerServer = 8;
    int serversPerGroup = 64;
    int groupsPerBlock = 4;
    int spinesPerBlock = 32;
    int blocksPerPod = 2;
    int pods = 1;
    /// Also a spine's number of uplinks. 0 leaves the core out.
    int coresPerPlane = 32;
    int switchPorts = 64;
    double portGbps = 400;
    /// A slower NIC shares a switch port with others through a breakout cable.
    double nicGbps = 200;
    double linkDelayUs = 1;

    bool operator==(const ClosDesign&) const = default;
};

/// Throws InputError, saying what does not fit, for a design that cannot be built.
FabricDraft generateClos(const ClosDesign& design, FabricTraits traits);

} // namespace closeup
