#include "core/model/design/clos.h"

#include "core/model/base/error.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

void checkCounts(const ClosDesign& design) {
    const auto [min, max] =
        std::minmax({design.gpusPerServer, design.serversPerGroup, design.groupsPerBlock, design.spinesPerBlock,
                     design.blocksPerPod, design.pods, design.switchPorts, design.gpusPerNic, design.torsPerNic,
                     design.networks, design.torSpineLinks, design.spineCoreLinks});
    if (min < 1 ||
        std::min({design.coresPerPlane, design.corePlanes, design.breakout, design.spinePorts, design.corePorts}) < 0)
        throw InputError(Text::tr("every count in a design must be at least 1"));
    if (!(design.nicGbps > 0 && design.nicGbps <= design.portGbps && design.portGbps <= limits::linkGbps))
        throw InputError(Text::tr("a NIC's speed must be above 0 and no higher than a switch port's"));
    if (design.breakout * design.nicGbps > design.portGbps)
        throw InputError(
            Text::tr("%1 legs of %2 need more than a port's %3")
                .arg(formatNumber(design.breakout), formatRate(design.nicGbps), formatRate(design.portGbps)));
    if (max > limits::endpoints || design.gpus() > limits::endpoints)
        throw InputError(
            Text::tr("the design has more than the limit of %1 endpoints").arg(formatNumber(limits::endpoints)));
    if (design.gpusPerServer % design.gpusPerNic != 0 || design.torsPerNic > maxNicPorts ||
        (design.hasPlainHosts && design.gpusPerServer > 1))
        throw InputError(
            Text::tr("a server's GPUs must share its NICs evenly, and a NIC has at most %1 ports").arg(maxNicPorts));
    if (design.hasRailSpines && (!design.hasRails || design.coresPerPlane == 0))
        throw InputError(Text::tr("spines for each rail need rails, and a third tier to join them"));
}

/// The counts that follow from a design. Those "of a spine" or "of a ToR" are inside one network.
struct ClosShape {
    explicit ClosShape(const ClosDesign& design) {
        checkCounts(design);
        nics = design.gpusPerServer / design.gpusPerNic;
        legs =
            design.breakout > 0 ? design.breakout : static_cast<int>(std::min(design.portGbps / design.nicGbps, 64.0));
        torsPerGroup = (design.hasRails ? nics : 1) * design.torsPerNic;
        hostLinksOfTor = design.serversPerGroup * (design.hasRails ? 1 : nics);
        torDownPorts = (hostLinksOfTor + legs - 1) / legs;
        spineSets = design.hasRailSpines ? torsPerGroup : design.networks;
        if (torsPerGroup % design.networks != 0 || design.spinesPerBlock % spineSets != 0)
            throw InputError(Text::tr("%1 planes cannot share a group's %2 ToRs and a block's %3 spines evenly")
                                 .arg(design.networks)
                                 .arg(torsPerGroup)
                                 .arg(design.spinesPerBlock));
        torsOfSpine = design.groupsPerBlock * torsPerGroup / spineSets;
        spinesOfTor = design.spinesPerBlock / spineSets;
        blocks = design.pods * design.blocksPerPod;
        spinePorts = design.spinePorts > 0 ? design.spinePorts : design.switchPorts;
        corePorts = design.corePorts > 0 ? design.corePorts : design.switchPorts;
        if (design.coresPerPlane == 0)
            return;
        // The fewest planes, dividing the spines evenly, whose cores have a port for every spine of their plane.
        corePlanes = std::max(design.corePlanes, 1);
        while (design.corePlanes == 0 && corePlanes < spinesOfTor &&
               (spinesOfTor % corePlanes != 0 || coreDownPorts(design) > corePorts))
            ++corePlanes;
        if (spinesOfTor % corePlanes != 0)
            throw InputError(Text::tr("%1 core slices cannot share %2 spines evenly").arg(corePlanes).arg(spinesOfTor));
    }

    double coreDownPorts(const ClosDesign& design) const {
        return 1.0 * spinesOfTor / corePlanes * spineSets / design.networks * blocks / design.sites() *
               design.spineCoreLinks;
    }

    int nics = 0;
    int legs = 0;
    int torsPerGroup = 0;
    int hostLinksOfTor = 0;
    int torDownPorts = 0;
    /// The runs of a block's spines that serve different ToRs.
    int spineSets = 0;
    int torsOfSpine = 0;
    int spinesOfTor = 0;
    int blocks = 0;
    int spinePorts = 0;
    int corePorts = 0;
    int corePlanes = 0;
};

/// Pads to the width of the last number, so that names sort as they count.
QString numbered(const QString& prefix, int index, int count) {
    return prefix + QString::number(index).rightJustified(QString::number(count - 1).size(), u'0');
}

class ClosBuilder {
public:
    ClosBuilder(const ClosDesign& design, FabricDraft& draft) : design_(design), shape_(design), draft_(draft) {}

    void build() {
        addPlanes();
        const bool hasPods = !design_.podWord.isEmpty();
        for (int index = 0; index < shape_.blocks; ++index) {
            if (hasPods && index % design_.blocksPerPod == 0)
                pod_ = addUnit({}, design_.podWord + QString::number(index / design_.blocksPerPod), UnitKind::Pod);
            if (index % (shape_.blocks / design_.sites()) == 0)
                addCores(design_.sites() > 1 ? pod_ : UnitId());
            addBlock(addUnit(pod_, design_.blockWord + QString::number(hasPods ? index % design_.blocksPerPod : index),
                             UnitKind::Block));
        }
        if (design_.sites() > 1)
            joinSites();
    }

private:
    QString nameInside(UnitId parent, const QString& name) const {
        return parent.valid() ? draft_.units[parent].name + '.' + name : name;
    }

    UnitId addUnit(UnitId parent, const QString& name, UnitKind kind) {
        return draft_.units.add({nameInside(parent, name), kind, parent});
    }

    /// Half a million link ends share a few dozen strings.
    const QString& portName(int port) {
        while (portNames_.size() <= port)
            portNames_ << "swp" + QString::number(portNames_.size());
        return portNames_[port];
    }

    void addTrunks(int count, NodeId lower, int lowerPort, NodeId upper, int upperPort, double lengthM) {
        for (int cable = 0; cable < count; ++cable)
            draft_.links.add({.lower = lower,
                              .upper = upper,
                              .gbps = design_.portGbps,
                              .delayUs = design_.linkDelayUs,
                              .lowerPort = portName(lowerPort + cable),
                              .upperPort = portName(upperPort + cable),
                              .lengthM = lengthM});
    }

    /// Separate networks are the planes; in a single network, the slices of the core are.
    void addPlanes() {
        for (int index = 0; index < (design_.networks > 1 ? design_.networks : shape_.corePlanes); ++index)
            planes_.push_back(addUnit({}, "plane" + QString::number(index), UnitKind::Plane));
    }

    void addCores(UnitId site) {
        const int sets = design_.networks * shape_.corePlanes;
        cores_.clear();
        for (const UnitId plane : planes_) {
            const int cores = sets / static_cast<int>(planes_.size()) * design_.coresPerPlane;
            for (int core = 0; core < cores; ++core)
                cores_.push_back(
                    draft_.nodes.add({.name = nameInside(site, nameInside(plane, numbered("core", core, cores))),
                                      .tier = coreTier,
                                      .unit = site,
                                      .plane = plane,
                                      .portCount = shape_.corePorts}));
        }
        topsOfSites_.push_back(cores_);
        nextCorePort_.assign(sets, 0);
    }

    void addBlock(UnitId block) {
        std::vector<NodeId> tors;
        for (int group = 0; group < design_.groupsPerBlock; ++group)
            addGroup(addUnit(block, design_.groupWord + QString::number(group), UnitKind::Group), tors);

        const int down = design_.torSpineLinks;
        const int up = design_.spineCoreLinks;
        for (int index = 0; index < design_.spinesPerBlock; ++index) {
            const int spineSet = index / shape_.spinesOfTor;
            const int place = index % shape_.spinesOfTor;
            const int network = spineSet % design_.networks;
            const int slice = place * shape_.corePlanes / shape_.spinesOfTor;
            const NodeId spine =
                draft_.nodes.add({.name = nameInside(block, numbered("spine", index, design_.spinesPerBlock)),
                                  .tier = spineTier,
                                  .unit = block,
                                  .plane = planes_.empty() ? UnitId() : planes_[design_.networks > 1 ? network : slice],
                                  .portCount = shape_.spinePorts});
            for (int tor = 0; tor < shape_.torsOfSpine; ++tor)
                addTrunks(down, tors[tor * shape_.spineSets + spineSet], shape_.torDownPorts + place * down, spine,
                          tor * down, design_.spineCableM);
            if (cores_.empty()) {
                topsOfSites_.back().push_back(spine);
                continue;
            }
            const int set = network * shape_.corePlanes + slice;
            for (int core = 0; core < design_.coresPerPlane; ++core)
                addTrunks(up, spine, shape_.torsOfSpine * down + core * up, cores_[set * design_.coresPerPlane + core],
                          nextCorePort_[set], design_.coreCableM);
            nextCorePort_[set] += up;
        }
    }

    void joinSites() {
        constexpr double fibreUsPerKm = 5;
        const SiteLinks links = siteLinksOf(design_);
        const int firstPort = static_cast<int>(portBudget(design_).back().portsDown);
        for (int site = 0; site < design_.sites(); ++site) {
            for (int other = site + 1; other < design_.sites(); ++other) {
                for (int cable = 0; cable < links.switches * links.cablesOfSwitch; ++cable) {
                    const std::size_t top = cable / links.cablesOfSwitch * topsOfSites_[site].size() / links.switches;
                    const int port = firstPort + cable % links.cablesOfSwitch;
                    draft_.links.add({.lower = topsOfSites_[site][top],
                                      .upper = topsOfSites_[other][top],
                                      .gbps = links.gbps,
                                      .delayUs = design_.linkDelayUs + fibreUsPerKm * design_.siteKm,
                                      .lowerPort = portName(port + (other - 1) * links.cablesOfSwitch),
                                      .upperPort = portName(port + site * links.cablesOfSwitch),
                                      .lengthM = 1000 * design_.siteKm});
                }
            }
        }
    }

    void addGroup(UnitId group, std::vector<NodeId>& tors) {
        const std::size_t firstTor = tors.size();
        const bool torsAreRails = design_.hasRails && design_.gpusPerNic == 1 && !design_.hasPlainHosts;
        for (int index = 0; index < shape_.torsPerGroup; ++index) {
            const int rail = index / design_.torsPerNic;
            const QString side = design_.torsPerNic == 1 ? QString() : QChar(u'a' + index % design_.torsPerNic);
            tors.push_back(
                draft_.nodes.add({.name = nameInside(group, "tor" + QString::number(rail) + side),
                                  .tier = torTier,
                                  .unit = group,
                                  .plane = design_.networks > 1 ? planes_[index % design_.networks] : UnitId(),
                                  .rail = torsAreRails ? rail : noRail,
                                  .portCount = design_.switchPorts}));
        }
        for (int index = 0; index < design_.serversPerGroup; ++index) {
            if (design_.hasPlainHosts) {
                const QString name = nameInside(group, numbered("h", index, design_.serversPerGroup));
                addHostLinks(draft_.nodes.add({.name = name, .unit = group}), index, 0, &tors[firstTor]);
                continue;
            }
            const UnitId server = addUnit(group, numbered("s", index, design_.serversPerGroup), UnitKind::Server);
            for (int rail = 0; rail < design_.gpusPerServer; ++rail)
                addHostLinks(
                    draft_.nodes.add(
                        {.name = nameInside(server, "gpu" + QString::number(rail)), .unit = server, .rail = rail}),
                    index, rail / design_.gpusPerNic, &tors[firstTor]);
        }
        nextBreakout_ += shape_.torsPerGroup * shape_.torDownPorts;
    }

    void addHostLinks(NodeId endpoint, int server, int nic, const NodeId* groupTors) {
        const int socket = design_.hasRails ? server : server * shape_.nics + nic;
        const int port = socket / shape_.legs;
        while (socketNames_.size() <= socket) {
            const auto next = static_cast<int>(socketNames_.size());
            socketNames_ << (shape_.legs > 1 ? portName(next / shape_.legs) + 's' + QString::number(next % shape_.legs)
                                             : portName(next));
        }
        const bool sharesPort = shape_.legs > 1 || design_.gpusPerNic > 1;
        for (int side = 0; side < design_.torsPerNic; ++side) {
            const int tor = (design_.hasRails ? nic : 0) * design_.torsPerNic + side;
            draft_.links.add({endpoint, groupTors[tor], design_.nicGbps / design_.gpusPerNic, design_.linkDelayUs,
                              nicPorts_[side], socketNames_[socket],
                              sharesPort ? nextBreakout_ + tor * shape_.torDownPorts + port : noBreakout, 0,
                              design_.hostCableM});
        }
    }

    const ClosDesign& design_;
    const ClosShape shape_;
    FabricDraft& draft_;
    const QStringList nicPorts_{"nic0", "nic1", "nic2", "nic3", "nic4", "nic5", "nic6", "nic7"};
    QStringList portNames_;
    QStringList socketNames_;
    UnitId pod_;
    std::vector<UnitId> planes_;
    /// Those of the site that is being built.
    std::vector<NodeId> cores_;
    std::vector<std::vector<NodeId>> topsOfSites_;
    std::vector<int> nextCorePort_;
    int nextBreakout_ = 0;
};

} // namespace

SiteLinks siteLinksOf(const ClosDesign& design) {
    if (design.sites() == 1)
        return {};
    const int sets = design.networks * std::max(1, ClosShape(design).corePlanes);
    const double tops = design.coresPerPlane > 0 ? 1.0 * sets * design.coresPerPlane : design.spinesPerBlock;
    const double cables = std::ceil(design.siteGbps / design.portGbps);
    if (!(cables >= 1 && cables * design.pods * (design.pods - 1) / 2 <= limits::links))
        throw InputError(Text::tr("the sites must be joined by at least one cable, and by at most %1 in all")
                             .arg(formatNumber(limits::links)));
    const double cablesOfSwitch = std::ceil(cables / tops);
    const double fewest = std::ceil(cables / cablesOfSwitch);
    const int step = fewest >= sets ? sets : design.networks;
    const double switches = std::ceil(fewest / step) * step;
    return {static_cast<int>(switches), static_cast<int>(cablesOfSwitch),
            design.siteGbps / (switches * cablesOfSwitch)};
}

std::vector<TierBudget> portBudget(const ClosDesign& design) {
    const ClosShape shape(design);
    const double torUp = 1.0 * shape.spinesOfTor * design.torSpineLinks;
    const double spineDown = 1.0 * shape.torsOfSpine * design.torSpineLinks;
    const double spineUp = 1.0 * design.coresPerPlane * design.spineCoreLinks;
    std::vector<TierBudget> tiers{{torTier, 1.0 * shape.blocks * design.groupsPerBlock * shape.torsPerGroup,
                                   1.0 * shape.torDownPorts, torUp, 1.0 * design.switchPorts,
                                   shape.hostLinksOfTor * design.nicGbps / (torUp * design.portGbps)},
                                  {spineTier, 1.0 * shape.blocks * design.spinesPerBlock, spineDown, spineUp,
                                   1.0 * shape.spinePorts, spineUp > 0 ? spineDown / spineUp : 0}};
    if (design.coresPerPlane > 0)
        tiers.push_back({coreTier, 1.0 * design.sites() * design.networks * shape.corePlanes * design.coresPerPlane,
                         shape.coreDownPorts(design), 0, 1.0 * shape.corePorts, 0});
    tiers.back().portsAcross = 1.0 * siteLinksOf(design).cablesOfSwitch * (design.sites() - 1);
    return tiers;
}

void checkFit(const ClosDesign& design) {
    double switches = 0;
    double trunks = design.gpus() * design.torsPerNic;
    for (const TierBudget& tier : portBudget(design)) {
        switches += tier.switches;
        trunks += tier.switches * tier.portsUp;
        if (tier.portsDown + tier.portsUp + tier.portsAcross <= tier.ports)
            continue;
        if (tier.portsAcross > 0)
            throw InputError(
                Text::tr("a top switch needs %1 ports down and %2 to other sites, and has %3")
                    .arg(formatNumber(tier.portsDown), formatNumber(tier.portsAcross), formatNumber(tier.ports)));
        if (tier.tier == coreTier)
            throw InputError(Text::tr("a core needs %1 ports for %2 blocks, and has %3")
                                 .arg(formatNumber(tier.portsDown), formatNumber(ClosShape(design).blocks),
                                      formatNumber(tier.ports)));
        throw InputError(Text::tr("a %1 needs %2 ports down and %3 up, and has %4")
                             .arg(tier.tier == torTier ? Text::tr("ToR") : Text::tr("spine"),
                                  formatNumber(tier.portsDown), formatNumber(tier.portsUp), formatNumber(tier.ports)));
    }
    if (switches > limits::switches || trunks > limits::links)
        throw InputError(Text::tr("the design has more than the limit of %1 switches or %2 links")
                             .arg(formatNumber(limits::switches), formatNumber(limits::links)));
}

FabricDraft generateClos(const ClosDesign& design, FabricTraits traits) {
    checkFit(design);
    FabricDraft draft;
    draft.traits = std::move(traits);
    ClosBuilder(design, draft).build();
    return draft;
}

} // namespace closeup
