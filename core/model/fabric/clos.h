#pragma once

#include "core/model/fabric/draft.h"

namespace closeup {

/// A Clos fabric of two or three tiers. The defaults are one MegaScale pod.
struct ClosDesign {
    int gpusPerServer = 8;
    int serversPerGroup = 64;
    int groupsPerBlock = 4;
    int spinesPerBlock = 32;
    int blocksPerPod = 2;
    int pods = 1;
    /// Each spine is cabled to every core of its plane. 0 leaves the core out.
    int coresPerPlane = 32;
    int switchPorts = 64;
    double portGbps = 400;
    /// A slower NIC shares a switch port with others through a breakout cable.
    double nicGbps = 200;
    double linkDelayUs = 1;

    /// GPUs that share a NIC each get an equal part of its speed.
    int gpusPerNic = 1;
    /// A group has a ToR for each NIC of a server; otherwise one ToR takes them all.
    bool hasRails = true;
    /// 2 gives each NIC a second port, on a second ToR.
    int torsPerNic = 1;
    /// Separate networks that meet only in the servers. A group's ToRs are dealt out to them in turn, and a block's
    /// spines in equal runs.
    int networks = 1;
    /// Parallel cables between a ToR and each of its spines, and between a spine and each of its cores.
    int torSpineLinks = 1;
    int spineCoreLinks = 1;
    /// Planes of cores in each network; 0 takes the fewest that fit.
    int corePlanes = 0;
    /// Legs of a breakout cable; 0 takes as many as a port's speed allows.
    int breakout = 0;
    /// 0 for as many as a ToR has.
    int spinePorts = 0;
    int corePorts = 0;
    /// The endpoints are plain hosts, in no server. It needs one "GPU" per server.
    bool hasPlainHosts = false;
    /// What the names of containers begin with. With no word for pods, there are none.
    QString podWord = "p";
    QString blockWord = "b";
    QString groupWord = "g";

    bool operator==(const ClosDesign&) const = default;
};

/// How the switches of one tier spend their ports.
struct TierBudget {
    int tier = torTier;
    double switches = 0;
    double portsDown = 0;
    double portsUp = 0;
    double ports = 0;
    /// Capacity down ÷ capacity up; 0 at the top.
    double oversubscription = 0;
};

/// From the ToRs up, without building anything. Throws InputError for counts or speeds that make no sense, but not
/// for too few ports.
std::vector<TierBudget> portBudget(const ClosDesign& design);

/// Throws InputError, saying what does not fit, for a design that cannot be built.
FabricDraft generateClos(const ClosDesign& design, FabricTraits traits);

} // namespace closeup
