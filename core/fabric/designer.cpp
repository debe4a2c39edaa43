#include "core/fabric/designer.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/stored_text.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

int dividedUp(int total, int each) {
    return (total + each - 1) / each;
}

/// The ports up that keep so many ports' worth of capacity down within an oversubscription.
int portsUpFor(double portsDown, double oversubscription) {
    return std::max(1, static_cast<int>(std::ceil(portsDown / oversubscription - 1e-9)));
}

/// The largest divisor of `number` that is no more than `most`; at least 1.
int largestDivisor(int number, int most) {
    int divisor = std::clamp(most, 1, number);
    while (number % divisor != 0)
        --divisor;
    return divisor;
}

void checkBrief(const DesignBrief& brief) {
    constexpr int mostPorts = 4096;
    constexpr int largestServer = 1024;
    if (brief.gpus < 1 || brief.gpus > limits::endpoints)
        throw InputError(Text::tr("a design has from 1 to %1 GPUs").arg(formatNumber(limits::endpoints)));
    if (brief.tiers < 2 || brief.tiers > 3)
        throw InputError(Text::tr("a design has two or three tiers"));
    if (brief.switchPorts < 2 || brief.switchPorts > mostPorts)
        throw InputError(Text::tr("a switch has from 2 to %1 ports").arg(formatNumber(mostPorts)));
    for (const double ratio : {brief.torOversubscription, brief.spineOversubscription}) {
        if (!(ratio >= 0.1 && ratio <= 100))
            throw InputError(Text::tr("an oversubscription is from 0.1 to 100"));
    }
    if (brief.nicsPerServer < 1 || brief.gpusPerServer < 1 || brief.gpusPerServer > largestServer ||
        brief.gpusPerServer % brief.nicsPerServer != 0)
        throw InputError(
            Text::tr("%1 GPUs cannot share %2 NICs evenly").arg(brief.gpusPerServer).arg(brief.nicsPerServer));
    if (!(brief.nicGbps > 0 && brief.nicGbps <= brief.portGbps))
        throw InputError(Text::tr("a NIC of %1 does not fit a switch port of %2")
                             .arg(formatRate(brief.nicGbps), formatRate(brief.portGbps)));
}

class Sizer {
public:
    explicit Sizer(const DesignBrief& brief)
        : brief_(brief), ports_(brief.switchPorts),
          design_{.gpusPerServer = brief.gpusPerServer,
                  .blocksPerPod = 1,
                  .coresPerPlane = 0,
                  .switchPorts = brief.switchPorts,
                  .portGbps = brief.portGbps,
                  .nicGbps = brief.nicGbps,
                  .gpusPerNic = brief.gpusPerServer / brief.nicsPerServer,
                  .hasRails = brief.hasRails,
                  .torsPerNic = brief.hasDualTor ? 2 : 1,
                  .networks = brief.planes,
                  .breakout = brief.breakout > 0 ? brief.breakout
                                                 : static_cast<int>(std::min(brief.portGbps / brief.nicGbps, 8.0)),
                  .podWord = {}} {}

    ClosDesign size() {
        sizeGroups();
        sizeBlocks();
        // Whatever else is wrong with the design is found here.
        portBudget(design_);
        return design_;
    }

private:
    int torUplinks(int servers) const {
        return portsUpFor(servers * linksPerServer() * brief_.nicGbps / brief_.portGbps, brief_.torOversubscription);
    }
    int torDownPorts(int servers) const { return dividedUp(servers * linksPerServer(), design_.breakout); }
    int linksPerServer() const { return brief_.hasRails ? 1 : brief_.nicsPerServer; }

    void sizeGroups() {
        const int torsPerGroup = (brief_.hasRails ? brief_.nicsPerServer : 1) * design_.torsPerNic;
        if (brief_.planes < 1 || torsPerGroup % brief_.planes != 0)
            throw InputError(
                Text::tr("a server reaches %1, which cannot be dealt out evenly to %2 planes. Use rails or "
                         "dual ToR, or fewer planes")
                    .arg(formatCount(torsPerGroup, Text::tr("%1 ToR"), Text::tr("%1 ToRs")),
                         formatNumber(brief_.planes)));
        torsInNetwork_ = torsPerGroup / brief_.planes;
        const int servers = dividedUp(brief_.gpus, brief_.gpusPerServer);
        int fitting = 0;
        while (fitting < servers && torDownPorts(fitting + 1) + torUplinks(fitting + 1) <= ports_)
            ++fitting;
        if (fitting == 0)
            throw InputError(Text::tr("for one server a ToR needs %1 ports down and %2 up, and has %3")
                                 .arg(torDownPorts(1))
                                 .arg(torUplinks(1))
                                 .arg(ports_));
        design_.serversPerGroup = fitting;
        groups_ = dividedUp(servers, fitting);
    }

    QString gpusInGroups(int groups) const {
        return formatNumber(1.0 * groups * design_.serversPerGroup * brief_.gpusPerServer);
    }

    void sizeBlocks() {
        int mostDown = ports_;
        while (brief_.tiers == 3 && mostDown + portsUpFor(mostDown, brief_.spineOversubscription) > ports_)
            --mostDown;
        const int mostGroups = mostDown / torsInNetwork_;
        if (mostGroups == 0)
            throw InputError(Text::tr("a spine needs a port down for each of a group's %1 ToRs, and has %2 to spare")
                                 .arg(torsInNetwork_)
                                 .arg(mostDown));
        if (brief_.tiers == 2 && groups_ > mostGroups)
            throw InputError(
                Text::tr("a spine needs %1 ports, one for each ToR, and has %2. Two tiers of this switch hold "
                         "%3 GPUs: add a tier, planes or oversubscription, or use more, slower ports")
                    .arg(formatNumber(1.0 * groups_ * torsInNetwork_), formatNumber(ports_), gpusInGroups(mostGroups)));
        const int blocks = dividedUp(groups_, mostGroups);
        if (blocks > ports_)
            throw InputError(
                Text::tr("a core needs %1 ports, one for each block, and has %2. Three tiers of this switch "
                         "hold %3 GPUs: add planes or oversubscription, or use more, slower ports")
                    .arg(formatNumber(blocks), formatNumber(ports_), gpusInGroups(mostGroups * ports_)));
        design_.blocksPerPod = blocks;
        design_.groupsPerBlock = dividedUp(groups_, blocks);
        const int tors = design_.groupsPerBlock * torsInNetwork_;
        const int uplinks = torUplinks(design_.serversPerGroup);
        design_.torSpineLinks = largestDivisor(uplinks, mostDown / tors);
        const int spines = uplinks / design_.torSpineLinks;
        design_.spinesPerBlock = spines * brief_.planes;
        if (brief_.tiers == 2)
            return;
        const int spinesInPlane = largestDivisor(spines, ports_ / blocks);
        const int spineUplinks = portsUpFor(tors * design_.torSpineLinks, brief_.spineOversubscription);
        design_.corePlanes = spines / spinesInPlane;
        design_.spineCoreLinks = largestDivisor(spineUplinks, ports_ / (spinesInPlane * blocks));
        design_.coresPerPlane = spineUplinks / design_.spineCoreLinks;
    }

    const DesignBrief& brief_;
    int ports_;
    ClosDesign design_;
    int torsInNetwork_ = 0;
    int groups_ = 0;
};

double gpusOf(const ClosDesign& design) {
    return 1.0 * design.gpusPerServer * design.serversPerGroup * design.groupsPerBlock * design.blocksPerPod;
}

} // namespace

const std::vector<SwitchChip>& switchChips() {
    static const std::vector<SwitchChip> chips{{"tomahawk3", "Tomahawk 3", 32, 400},
                                               {"tomahawk4", "Tomahawk 4", 64, 400},
                                               {"tomahawk5", "Tomahawk 5", 64, 800}};
    return chips;
}

int portsAt(const SwitchChip& chip, double portGbps) {
    constexpr double slowestGbps = 100;
    if (!(portGbps >= slowestGbps && portGbps <= chip.portGbps))
        throw InputError(Text::tr("the ports of a %1 run at %2 to %3; other speeds need a custom chip")
                             .arg(chip.title, formatRate(slowestGbps), formatRate(chip.portGbps)));
    return static_cast<int>(chip.ports * chip.portGbps / portGbps);
}

const SwitchChip* chipOf(const DesignBrief& brief) {
    const auto found = std::ranges::find_if(switchChips(), [&](const SwitchChip& chip) {
        return chip.ports * chip.portGbps == brief.switchPorts * brief.portGbps && brief.portGbps <= chip.portGbps;
    });
    return found == switchChips().end() ? nullptr : &*found;
}

ClosDesign designFor(const DesignBrief& brief) {
    checkBrief(brief);
    return Sizer(brief).size();
}

FabricPtr buildDesign(const DesignBrief& brief) {
    const ClosDesign design = designFor(brief);
    FabricTraits traits{.name = StoredText::tr("Design of %1 GPUs").arg(formatNumber(gpusOf(design))),
                        .description = StoredText::tr("%1 tiers of %2 × %3G switches")
                                           .arg(formatNumber(brief.tiers), formatNumber(brief.switchPorts),
                                                formatTrimmed(brief.portGbps)),
                        .nvlinkGbps = brief.nvlinkGbps};
    if (const SwitchChip* chip = chipOf(brief))
        traits.switchModel = chip->title;
    if (design.gpusPerNic > 1)
        traits.assumptions << StoredText::tr(
                                  "%1 GPUs share each NIC. Each has a link of its own with an equal, fixed part of "
                                  "the NIC's speed.")
                                  .arg(design.gpusPerNic);
    return std::make_shared<Fabric>(generateClos(design, std::move(traits)));
}

QStringList describeDesign(const DesignBrief& brief) {
    const ClosDesign design = designFor(brief);
    const QStringList rows{Text::tr("%1 ToRs"), Text::tr("%1 spines"), Text::tr("%1 cores")};
    QStringList sentences;
    for (const TierBudget& tier : portBudget(design)) {
        QString sentence =
            Text::tr("%1: %2 ports down, %3 up, %4 free")
                .arg(rows[tier.tier - torTier].arg(formatNumber(tier.switches)), formatNumber(tier.portsDown),
                     formatNumber(tier.portsUp), formatNumber(tier.ports - tier.portsDown - tier.portsUp));
        if (tier.oversubscription > 0)
            sentence += " (" + formatTrimmed(tier.oversubscription, 2) + ":1)";
        sentences << sentence;
    }
    if (gpusOf(design) != brief.gpus)
        sentences << Text::tr("Rounded up to %1 GPUs, for equal groups and blocks").arg(formatNumber(gpusOf(design)));
    return sentences;
}

} // namespace closeup
