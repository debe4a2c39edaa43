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
    /// The ports of a NIC, each on a ToR of its own.
    int torsPerNic = 1;
    /// Separate networks that meet only in the servers. A group's ToRs are dealt out to them in turn, and a block's
    /// spines in equal runs.
    int networks = 1;
    /// A block's spines are dealt out to the rails in equal runs, so that rails meet only at the cores.
    bool hasRailSpines = false;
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
    /// Above 0, each pod is a site with cores of its own, and the top switches of every two are joined over this
    /// distance, by `siteGbps` in all.
    double siteKm = 0;
    double siteGbps = 0;
    /// Of the cables from the NICs, from the ToRs and from the spines; 0 if unknown.
    double hostCableM = 0;
    double spineCableM = 0;
    double coreCableM = 0;
    /// What the names of containers begin with. With no word for pods, there are none.
    QString podWord = "p";
    QString blockWord = "b";
    QString groupWord = "g";

    int sites() const { return siteKm > 0 ? pods : 1; }
    double gpus() const { return 1.0 * gpusPerServer * serversPerGroup * groupsPerBlock * blocksPerPod * pods; }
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
    /// To other sites, on those switches that have any.
    double portsAcross = 0;

    bool operator==(const TierBudget&) const = default;
};

constexpr int maxNicPorts = 8;

/// What joins two sites: equal cables, on some of the top switches of each.
struct SiteLinks {
    int switches = 0;
    int cablesOfSwitch = 0;
    double gbps = 0;
};

/// The fewest that give the design's bandwidth exactly, and load its planes and core slices evenly.
SiteLinks siteLinksOf(const ClosDesign& design);

/// From the ToRs up, without building anything. Throws InputError for counts or speeds that make no sense, but not
/// for too few ports.
std::vector<TierBudget> portBudget(const ClosDesign& design);

/// Throws InputError, saying what does not fit, for a design that cannot be built.
void checkFit(const ClosDesign& design);
/// Throws as checkFit does.
FabricDraft generateClos(const ClosDesign& design, FabricTraits traits);

} // namespace closeup
