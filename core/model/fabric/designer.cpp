#include "core/model/fabric/designer.h"

#include "core/model/base/error.h"
#include "core/model/base/language.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/gpu_catalogue.h"
#include "core/model/fabric/hardware.h"

#include <algorithm>
#include <array>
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

/// The largest divisor of `number` that is no more than `max`; at least 1.
int largestDivisor(int number, int max) {
    int divisor = std::clamp(max, 1, number);
    while (number % divisor != 0)
        --divisor;
    return divisor;
}

struct SwitchChip {
    const char* key;
    const char* title;
    /// At its fastest port speed.
    int ports;
    double portGbps;
};

constexpr std::array switchChips{SwitchChip{"tomahawk3", "Tomahawk 3", 32, 400},
                                 SwitchChip{"tomahawk4", "Tomahawk 4", 64, 400},
                                 SwitchChip{"tomahawk5", "Tomahawk 5", 64, 800}};

/// The place after the last is that of a custom chip, which is null.
const SwitchChip* chipAt(double place) {
    return place < switchChips.size() ? &switchChips[static_cast<std::size_t>(place)] : nullptr;
}

int portsAt(const SwitchChip& chip, double portGbps) {
    constexpr double slowestGbps = 100;
    if (!(portGbps >= slowestGbps && portGbps <= chip.portGbps))
        throw InputError(Text::tr("the ports of a %1 run at %2 to %3; other speeds need a custom chip")
                             .arg(chip.title, formatRate(slowestGbps), formatRate(chip.portGbps)));
    return static_cast<int>(chip.ports * chip.portGbps / portGbps);
}

/// The chip whose ports the brief has; null for a custom one.
const SwitchChip* chipOf(const DesignBrief& brief) {
    const auto* found = std::ranges::find_if(switchChips, [&](const SwitchChip& chip) {
        return chip.ports * chip.portGbps == brief.switchPorts * brief.portGbps && brief.portGbps <= chip.portGbps;
    });
    return found == switchChips.end() ? nullptr : &*found;
}

Setting<DesignBrief> chipParameter() {
    Parameter parameter{"chip", Text::tr("Switch chip"), Parameter::Type::Choice};
    for (const SwitchChip& chip : switchChips) {
        parameter.choices << chip.key;
        parameter.choiceTitles << chip.title;
    }
    parameter.choices << "custom";
    parameter.choiceTitles << Text::tr("Custom");
    const auto get = [](const DesignBrief& brief) {
        const SwitchChip* chip = chipOf(brief);
        return static_cast<double>(chip != nullptr ? chip - switchChips.data() : std::ssize(switchChips));
    };
    return settingThrough<DesignBrief>(parameter, get, [](DesignBrief& brief, double place) {
        if (const SwitchChip* chip = chipAt(place)) {
            brief.switchPorts = chip->ports;
            brief.portGbps = chip->portGbps;
        }
    });
}

SettingList<DesignBrief> describeBrief() {
    using enum Parameter::Type;
    using Brief = DesignBrief;
    constexpr double maxPorts = 4096;
    constexpr double largestServer = maxGpusPerServer;
    constexpr double slowestGbps = 0.001;
    const auto setting = [](Parameter parameter, auto member, const QString& help = {}) {
        parameter.help = help;
        return settingOf<Brief>(std::move(parameter), member);
    };
    const auto ratio = [](const QString& key, const QString& title) {
        return Parameter{key, title, Real, 0.1, 100, {}, ratioUnit};
    };
    const auto rate = [](const QString& key, const QString& title, double min) {
        return Parameter{key, title, Real, min, limits::linkGbps, {}, "Gb/s"};
    };
    const Parameter noRails{.key = "no_rails",
                            .title = Text::tr("A server's NICs go to"),
                            .type = Flag,
                            .choiceTitles = {Text::tr("A ToR for each rail"), Text::tr("One ToR")},
                            .help = Text::tr("Cable all of a server's NICs to one ToR")};
    const Parameters hardware = hardwareParameters();
    Parameter domain = parameterNamed(hardware, "nvlink_domain");
    domain.min = 0;
    domain.zeroMeans = domain.blankMeans;
    SettingList<Brief> settings{
        settingOf<Brief>(parameterNamed(hardware, "gpu"), &Brief::gpu),
        setting({"gpus", Text::tr("GPUs"), Whole, 1, limits::endpoints}, &Brief::gpus),
        setting({"tiers", Text::tr("Tiers"), Whole, 2, 3}, &Brief::tiers, Text::tr("Tiers of switches")),
        chipParameter(),
        setting(rate("port_gbps", Text::tr("Port speed"), slowestGbps), &Brief::portGbps,
                Text::tr("Divide the chip into ports of this speed")),
        setting({"ports", Text::tr("Ports"), Whole, 2, maxPorts}, &Brief::switchPorts,
                Text::tr("Ports of a custom chip")),
        setting(ratio("tor_oversubscription", Text::tr("ToR down : up")), &Brief::torOversubscription,
                Text::tr("Capacity down to capacity up at a ToR")),
        setting(ratio("spine_oversubscription", Text::tr("Spine down : up")), &Brief::spineOversubscription,
                Text::tr("Capacity down to capacity up at a spine")),
        setting({"gpus_per_server", Text::tr("GPUs per server"), Whole, 1, largestServer}, &Brief::gpusPerServer),
        setting({"nics_per_server", Text::tr("NICs per server"), Whole, 1, largestServer}, &Brief::nicsPerServer),
        setting(rate("nic_gbps", Text::tr("NIC port speed"), slowestGbps), &Brief::nicGbps),
        settingOf<Brief>(parameterNamed(hardware, "nvlink_gbps"), &Brief::nvlinkGbps),
        settingOf<Brief>(domain, &Brief::nvlinkDomain),
        setting({"breakout", Text::tr("Breakout legs"), Whole, 0, maxPorts}, &Brief::breakout,
                Text::tr("NIC ports on one switch port (as many as fit, up to 8)")),
        settingThrough<Brief>(
            noRails, [](const Brief& brief) { return brief.hasRails ? 0.0 : 1.0; },
            [](Brief& brief, double value) { brief.hasRails = value == 0; }),
        setting({"dual_tor", Text::tr("Dual ToR"), Flag}, &Brief::hasDualTor,
                Text::tr("Give each NIC a second port, on a second ToR")),
        setting({"planes", Text::tr("Separate planes"), Whole, 1, 2 * largestServer}, &Brief::planes,
                Text::tr("Separate networks that meet only in the servers")),
    };
    parameterNamed(settings, "tiers").choiceTitles = {Text::tr("Two"), Text::tr("Three")};
    parameterNamed(settings, "breakout").zeroMeans = Text::tr("As many as fit");
    // These follow other choices; see briefWith.
    for (const auto& [key, meaning] : {std::pair("port_gbps", Text::tr("The chip's")),
                                       {"ports", Text::tr("The chip's")},
                                       {"nics_per_server", Text::tr("One per GPU")},
                                       {"nvlink_gbps", Text::tr("The GPU's")}}) {
        Parameter& follower = parameterNamed(settings, key);
        follower.defaultValue.reset();
        follower.blankMeans = meaning;
    }
    return settings;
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
}

class Sizer {
public:
    /// A group that is not the only one holds a multiple of `serversTogether`, if so many fit.
    Sizer(const DesignBrief& brief, int serversTogether)
        : brief_(brief), ports_(brief.switchPorts), serversTogether_(serversTogether),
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
        if (torsPerGroup % brief_.planes != 0)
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
        if (fitting < servers && fitting > serversTogether_)
            fitting -= fitting % serversTogether_;
        design_.serversPerGroup = fitting;
        groups_ = dividedUp(servers, fitting);
    }

    QString gpusInGroups(int groups) const {
        return formatNumber(1.0 * groups * design_.serversPerGroup * brief_.gpusPerServer);
    }

    void sizeBlocks() {
        int maxDown = ports_;
        while (brief_.tiers == 3 && maxDown + portsUpFor(maxDown, brief_.spineOversubscription) > ports_)
            --maxDown;
        const int maxGroups = maxDown / torsInNetwork_;
        if (maxGroups == 0)
            throw InputError(Text::tr("a spine needs a port down for each of a group's %1 ToRs, and has %2 to spare")
                                 .arg(torsInNetwork_)
                                 .arg(maxDown));
        if (brief_.tiers == 2 && groups_ > maxGroups)
            throw InputError(
                Text::tr("a spine needs %1 ports, one for each ToR, and has %2. Two tiers of this switch hold "
                         "%3 GPUs: add a tier, planes or oversubscription, or use more, slower ports")
                    .arg(formatNumber(1.0 * groups_ * torsInNetwork_), formatNumber(ports_), gpusInGroups(maxGroups)));
        const int blocks = dividedUp(groups_, maxGroups);
        if (blocks > ports_)
            throw InputError(
                Text::tr("a core needs %1 ports, one for each block, and has %2. Three tiers of this switch "
                         "hold %3 GPUs: add planes or oversubscription, or use more, slower ports")
                    .arg(formatNumber(blocks), formatNumber(ports_), gpusInGroups(maxGroups * ports_)));
        design_.blocksPerPod = blocks;
        design_.groupsPerBlock = dividedUp(groups_, blocks);
        const int tors = design_.groupsPerBlock * torsInNetwork_;
        const int uplinks = torUplinks(design_.serversPerGroup);
        design_.torSpineLinks = largestDivisor(uplinks, maxDown / tors);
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
    int serversTogether_;
    ClosDesign design_;
    int torsInNetwork_ = 0;
    int groups_ = 0;
};

double gpusOf(const ClosDesign& design) {
    return 1.0 * design.gpusPerServer * design.serversPerGroup * design.groupsPerBlock * design.blocksPerPod;
}

GpuModel gpuOf(const DesignBrief& brief) {
    return brief.gpu != GpuModel::Auto ? brief.gpu : likeliestGpu(brief.nicGbps, brief.hasDualTor ? 2 : 1);
}

/// Adds the server and the NICs that a given GPU usually comes with, and a chip that is fast enough for them.
std::map<QString, double> withUsualServer(std::map<QString, double> given) {
    if (!given.contains("gpu") || static_cast<GpuModel>(given.at("gpu")) == GpuModel::Auto)
        return given;
    const GpuFigures& gpu = gpuFigures(static_cast<GpuModel>(given.at("gpu")));
    if (given.try_emplace("gpus_per_server", gpu.gpusPerServer).second)
        given.try_emplace("nics_per_server", gpu.nicsPerServer);
    const bool hasTwoPorts = given.contains("dual_tor") && given.at("dual_tor") != 0;
    double nicGbps = given.contains("nic_gbps") ? given.at("nic_gbps") : gpu.nicGbps / (hasTwoPorts ? 2 : 1);
    if (given.contains("port_gbps")) {
        nicGbps = std::min(nicGbps, given.at("port_gbps"));
    } else if (given.contains("chip")) {
        const SwitchChip* chip = chipAt(given.at("chip"));
        nicGbps = std::min(nicGbps, chip != nullptr ? chip->portGbps : DesignBrief().portGbps);
    } else if (nicGbps > DesignBrief().portGbps) {
        given["chip"] = switchChips.size() - 1;
    }
    given.try_emplace("nic_gbps", nicGbps);
    return given;
}

} // namespace

const SettingList<DesignBrief>& designParameters() {
    return cachedByLanguage<describeBrief>();
}

DesignBrief briefWith(const std::map<QString, double>& stated) {
    const std::map<QString, double> given = withUsualServer(stated);
    DesignBrief brief;
    const SwitchChip* chip = given.contains("chip") ? chipAt(given.at("chip")) : chipOf(brief);
    for (const Setting<DesignBrief>& setting : designParameters()) {
        if (given.contains(setting.key))
            setting.set(brief, given.at(setting.key));
    }
    if (chip != nullptr && !given.contains("ports"))
        brief.switchPorts = portsAt(*chip, brief.portGbps);
    if (!given.contains("nics_per_server"))
        brief.nicsPerServer = brief.gpusPerServer;
    if (!given.contains("nvlink_gbps"))
        brief.nvlinkGbps = gpuFigures(gpuOf(brief)).nvlinkGbps;
    return brief;
}

ClosDesign designFor(const DesignBrief& brief) {
    checkBrief(brief);
    if (brief.nvlinkDomain > brief.gpusPerServer) {
        try {
            return Sizer(brief, brief.nvlinkDomain / brief.gpusPerServer).size();
        } catch (const InputError&) {
            // Full ToRs are fewer, and may still fit the spines.
            return Sizer(brief, 1).size();
        }
    }
    return Sizer(brief, 1).size();
}

FabricPtr buildDesign(const DesignBrief& brief) {
    const ClosDesign design = designFor(brief);
    FabricTraits traits{.name = Text::tr("Design of %1 GPUs").arg(formatNumber(gpusOf(design))),
                        .description = Text::tr("%1 tiers of %2 × %3G switches")
                                           .arg(formatNumber(brief.tiers), formatNumber(brief.switchPorts),
                                                formatTrimmed(brief.portGbps)),
                        .nvlinkGbps = brief.nvlinkGbps,
                        .gpu = gpuOf(brief),
                        .isGpuAssumed = brief.gpu == GpuModel::Auto,
                        .nvlinkDomain = brief.nvlinkDomain};
    if (const SwitchChip* chip = chipOf(brief))
        traits.switchModel = chip->title;
    if (design.gpusPerNic > 1)
        traits.assumptions << Text::tr(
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
