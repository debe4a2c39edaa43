#include "core/model/design/sizer.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/design/chip_catalogue.h"
#include "core/model/fabric/gpu_layout.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace closeup {
namespace {

int dividedUp(int total, int each) {
    return (total + each - 1) / each;
}

/// The ports up that keep so many ports' worth of capacity down within an oversubscription.
int portsUpFor(double portsDown, double oversubscription) {
    return std::max(1, static_cast<int>(std::ceil(portsDown / oversubscription - 1e-9)));
}

/// The largest divisor of `number` that is no more than `max`; at least 1.
int largestDivisor(int number, int max) {
    int divisor = std::clamp(max, 1, number);
    while (number % divisor != 0)
        --divisor;
    return divisor;
}

int statedOr(int stated, int otherwise) {
    return stated > 0 ? stated : otherwise;
}

void checkBrief(const DesignBrief& brief) {
    checkSettings(designParameters(), brief);
    if (brief.gpusPerServer % brief.nicsPerServer != 0)
        throw InputError(
            Text::tr("%1 GPUs cannot share %2 NICs evenly").arg(brief.gpusPerServer).arg(brief.nicsPerServer));
    if (brief.nvlinkDomain > 0)
        checkNvlinkDomain(brief.nvlinkDomain, brief.gpusPerServer);
    if (brief.nicGbps > brief.portGbps)
        throw InputError(Text::tr("a NIC of %1 does not fit a switch port of %2")
                             .arg(formatRate(brief.nicGbps), formatRate(brief.portGbps)));
    if (brief.hasDualTor && brief.nicPorts > 1)
        throw InputError(Text::tr("dual ToR gives each NIC two ports already; choose it or several ports per NIC"));
    if (brief.sites > 1 && brief.blocksPerPod > 0)
        throw InputError(Text::tr("sites take the place of pods, so leave out the blocks per pod"));
}

/// Parallel cables divide the uplinks evenly.
int parallelCables(int stated, int uplinks, int most) {
    if (stated > 0 && uplinks % stated != 0)
        throw InputError(
            Text::tr("%1 uplinks cannot be divided into runs of %2 parallel cables").arg(uplinks).arg(stated));
    return statedOr(stated, largestDivisor(uplinks, most));
}

class Sizer {
public:
    /// A group that is not the only one holds a multiple of `serversTogether`, if so many fit. The top switches keep
    /// `portsAcross` free for other sites.
    Sizer(const DesignBrief& brief, int serversTogether, int portsAcross)
        : brief_(brief),
          spinePorts_(statedOr(brief.spinePorts, brief.switchPorts) - (brief.tiers == 2 ? portsAcross : 0)),
          corePorts_(statedOr(brief.corePorts, brief.switchPorts) - portsAcross), serversTogether_(serversTogether),
          design_{.gpusPerServer = brief.gpusPerServer,
                  .blocksPerPod = 1,
                  .pods = brief.sites,
                  .coresPerPlane = 0,
                  .switchPorts = brief.switchPorts,
                  .portGbps = brief.portGbps,
                  .nicGbps = brief.nicGbps,
                  .gpusPerNic = brief.gpusPerServer / brief.nicsPerServer,
                  .hasRails = brief.hasRails,
                  .torsPerNic = brief.hasDualTor ? 2 : brief.nicPorts,
                  .networks = brief.planes * brief.nicPorts,
                  .hasRailSpines = brief.hasRailSpines,
                  .breakout = statedOr(brief.breakout, static_cast<int>(std::min(brief.portGbps / brief.nicGbps, 8.0))),
                  .spinePorts = brief.spinePorts,
                  .corePorts = brief.corePorts,
                  .siteKm = brief.sites > 1 ? brief.siteKm : 0,
                  .siteGbps = brief.sites > 1 ? brief.siteGbps : 0,
                  .spineCableM = brief.spineCableM,
                  .coreCableM = brief.coreCableM,
                  .podWord = brief.sites > 1          ? "site"
                             : brief.blocksPerPod > 0 ? "p"
                                                      : ""} {}

    ClosDesign size() {
        sizeGroups();
        sizeBlocks();
        if (brief_.tiers == 3)
            sizeCore();
        design_.hostCableM = brief_.hostCableM > 0 ? brief_.hostCableM : usualHostCableM();
        return design_;
    }

private:
    int torUplinks(int servers) const {
        return portsUpFor(servers * linksPerServer() * brief_.nicGbps / brief_.portGbps, brief_.torOversubscription);
    }
    int torDownPorts(int servers) const { return dividedUp(servers * linksPerServer(), design_.breakout); }
    int linksPerServer() const { return brief_.hasRails ? 1 : brief_.nicsPerServer; }

    double usualHostCableM() const {
        // Four air-cooled servers fill a rack.
        constexpr int gpusOfUsualRack = 32;
        const int gpus = design_.serversPerGroup * brief_.gpusPerServer;
        return !brief_.hasRails && gpus <= std::max(gpusOfUsualRack, brief_.nvlinkDomain) ? 2 : 20;
    }

    void sizeGroups() {
        const int torsPerGroup = (brief_.hasRails ? brief_.nicsPerServer : 1) * design_.torsPerNic;
        if (torsPerGroup % design_.networks != 0)
            throw InputError(
                Text::tr("a server reaches %1, which cannot be dealt out evenly to %2 planes. Use rails or "
                         "dual ToR, or fewer planes")
                    .arg(formatCount(torsPerGroup, Text::tr("%1 ToR"), Text::tr("%1 ToRs")),
                         formatNumber(design_.networks)));
        spineSets_ = brief_.hasRailSpines ? torsPerGroup : design_.networks;
        torsOfGroupAtSpine_ = torsPerGroup / spineSets_;

        const int servers = dividedUp(dividedUp(brief_.gpus, brief_.sites), brief_.gpusPerServer);
        const auto fits = [&](int count) { return torDownPorts(count) + torUplinks(count) <= brief_.switchPorts; };
        int fitting = statedOr(brief_.serversPerGroup, 1);
        if (!fits(fitting))
            throw InputError(formatCount(fitting,
                                         Text::tr("for %1 server a ToR needs %2 ports down and %3 up, and has %4"),
                                         Text::tr("for %1 servers a ToR needs %2 ports down and %3 up, and has %4"))
                                 .arg(torDownPorts(fitting))
                                 .arg(torUplinks(fitting))
                                 .arg(brief_.switchPorts));
        while (brief_.serversPerGroup == 0 && fitting < servers && fits(fitting + 1))
            ++fitting;
        if (brief_.serversPerGroup == 0 && fitting < servers && fitting > serversTogether_)
            fitting -= fitting % serversTogether_;
        design_.serversPerGroup = fitting;
        groups_ = dividedUp(servers, fitting);
    }

    QString gpusInGroups(double groups) const {
        return formatNumber(groups * design_.serversPerGroup * brief_.gpusPerServer * brief_.sites);
    }

    void sizeBlocks() {
        int maxDown = spinePorts_;
        while (brief_.tiers == 3 && maxDown + portsUpFor(maxDown, brief_.spineOversubscription) > spinePorts_)
            --maxDown;
        const int maxGroups = maxDown / torsOfGroupAtSpine_;
        if (maxGroups < statedOr(brief_.groupsPerBlock, 1))
            throw InputError(Text::tr("a spine needs a port down for each of %1 ToRs, and has %2 to spare")
                                 .arg(statedOr(brief_.groupsPerBlock, 1) * torsOfGroupAtSpine_)
                                 .arg(std::max(maxDown, 0)));
        if (brief_.tiers == 2 && groups_ > maxGroups)
            throw InputError(
                Text::tr("a spine needs %1 ports, one for each ToR, and has %2. Two tiers of this switch hold "
                         "%3 GPUs: add a tier, planes or oversubscription, or use more, slower ports")
                    .arg(formatNumber(1.0 * groups_ * torsOfGroupAtSpine_), formatNumber(spinePorts_),
                         gpusInGroups(maxGroups)));
        blocks_ = dividedUp(groups_, statedOr(brief_.groupsPerBlock, maxGroups));
        if (brief_.blocksPerPod > 0) {
            design_.pods = dividedUp(blocks_, brief_.blocksPerPod);
            blocks_ = design_.pods * brief_.blocksPerPod;
        }
        if (brief_.tiers == 2 && blocks_ > 1)
            throw InputError(Text::tr("two tiers are one block, and this layout has %1").arg(blocks_));
        if (const int fanIn = spineSets_ / design_.networks; brief_.tiers == 3 && blocks_ * fanIn > corePorts_)
            throw InputError(
                Text::tr("a core needs %1 ports, one for each block, and has %2. Three tiers of this switch "
                         "hold %3 GPUs: add planes or oversubscription, or use more, slower ports")
                    .arg(formatNumber(blocks_ * fanIn), formatNumber(std::max(corePorts_, 0)),
                         gpusInGroups(maxGroups * std::floor(1.0 * std::max(corePorts_, 0) / fanIn))));
        design_.blocksPerPod = statedOr(brief_.blocksPerPod, blocks_);
        design_.groupsPerBlock = statedOr(brief_.groupsPerBlock, dividedUp(groups_, blocks_));

        const int uplinks = torUplinks(design_.serversPerGroup);
        design_.torSpineLinks = parallelCables(brief_.torSpineLinks, uplinks, maxDown / torsOfSpine());
        design_.spinesPerBlock = uplinks / design_.torSpineLinks * spineSets_;
    }

    int torsOfSpine() const { return design_.groupsPerBlock * torsOfGroupAtSpine_; }

    void sizeCore() {
        const int spines = design_.spinesPerBlock / spineSets_;
        const int spinesInEachPlace = blocks_ * spineSets_ / design_.networks;
        design_.corePlanes =
            statedOr(brief_.coreSlices, spines / largestDivisor(spines, corePorts_ / spinesInEachPlace));
        const int uplinks = portsUpFor(torsOfSpine() * design_.torSpineLinks, brief_.spineOversubscription);
        const int spinesOfCore = dividedUp(spines, design_.corePlanes) * spinesInEachPlace;
        design_.spineCoreLinks = parallelCables(brief_.spineCoreLinks, uplinks, corePorts_ / spinesOfCore);
        design_.coresPerPlane = uplinks / design_.spineCoreLinks;
    }

    const DesignBrief& brief_;
    int spinePorts_;
    int corePorts_;
    int serversTogether_;
    ClosDesign design_;
    int spineSets_ = 0;
    int torsOfGroupAtSpine_ = 0;
    // Of one site.
    int groups_ = 0;
    int blocks_ = 0;
};

/// Keeping ports free for other sites may take more top switches, each of which then needs fewer such ports.
ClosDesign sizedWithSiteLinks(const DesignBrief& brief, int serversTogether) {
    for (int portsAcross = 0;; portsAcross += brief.sites - 1) {
        ClosDesign design = Sizer(brief, serversTogether, portsAcross).size();
        if (portBudget(design).back().portsAcross > portsAcross)
            continue;
        checkFit(design);
        return design;
    }
}

/// Whether a brief gives the same switches and cables as a design.
bool buildsAlike(const DesignBrief& brief, const ClosDesign& design) {
    try {
        const ClosDesign own = designFor(brief);
        return portBudget(own) == portBudget(design) && own.serversPerGroup == design.serversPerGroup &&
               own.groupsPerBlock == design.groupsPerBlock;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

ClosDesign designFor(const DesignBrief& brief) {
    checkBrief(brief);
    if (brief.nvlinkDomain > brief.gpusPerServer) {
        try {
            return sizedWithSiteLinks(brief, brief.nvlinkDomain / brief.gpusPerServer);
        } catch (const InputError&) {
            // Full ToRs are fewer, and may still fit the spines.
            return sizedWithSiteLinks(brief, 1);
        }
    }
    return sizedWithSiteLinks(brief, 1);
}

DesignBrief briefFor(const ClosDesign& design, const FabricTraits& traits) {
    const std::vector<TierBudget> budget = portBudget(design);
    const auto roundedUp = [](double ratio) { return ratio > 0 ? std::ceil(ratio * 100 - 1e-9) / 100 : 1; };
    const bool isSplit = design.torsPerNic > 1 && design.networks % design.torsPerNic == 0;
    const auto chip = std::ranges::find(chipCatalogue(), traits.switchModel, &SwitchChip::name);
    DesignBrief brief{.gpus = static_cast<int>(design.gpus()),
                      .tiers = static_cast<int>(budget.size()),
                      .switchPorts = design.switchPorts,
                      .portGbps = design.portGbps,
                      .torOversubscription = roundedUp(budget[0].oversubscription),
                      .spineOversubscription = roundedUp(budget[1].oversubscription),
                      .gpusPerServer = design.gpusPerServer,
                      .nicsPerServer = design.gpusPerServer / design.gpusPerNic,
                      .nicGbps = design.nicGbps,
                      .breakout = design.breakout,
                      .hasRails = design.hasRails,
                      .hasDualTor = design.torsPerNic > 1 && !isSplit,
                      .planes = design.networks / (isSplit ? design.torsPerNic : 1),
                      .nvlinkGbps = traits.nvlinkGbps,
                      .gpu = traits.gpu,
                      .nvlinkDomain = traits.nvlinkDomain,
                      .nicPorts = isSplit ? design.torsPerNic : 1,
                      .chip = static_cast<int>(chip - chipCatalogue().begin()),
                      .sites = design.sites(),
                      .hasRailSpines = design.hasRailSpines,
                      .serversPerGroup = design.serversPerGroup,
                      .groupsPerBlock = design.groupsPerBlock,
                      .blocksPerPod = design.podWord.isEmpty() || design.sites() > 1 ? 0 : design.blocksPerPod,
                      .spinePorts = design.spinePorts,
                      .corePorts = design.corePorts,
                      .coreSlices = design.coresPerPlane > 0
                                        ? static_cast<int>(budget.back().switches) / design.sites() / design.networks /
                                              design.coresPerPlane
                                        : 0,
                      .torSpineLinks = design.torSpineLinks,
                      .spineCoreLinks = design.spineCoreLinks};
    if (design.sites() > 1) {
        brief.siteKm = design.siteKm;
        brief.siteGbps = design.siteGbps;
    }
    for (int DesignBrief::* const choice :
         {&DesignBrief::spineCoreLinks, &DesignBrief::coreSlices, &DesignBrief::torSpineLinks,
          &DesignBrief::groupsPerBlock, &DesignBrief::serversPerGroup}) {
        const int stated = std::exchange(brief.*choice, 0);
        if (!buildsAlike(brief, design))
            brief.*choice = stated;
    }
    return brief;
}

} // namespace closeup
