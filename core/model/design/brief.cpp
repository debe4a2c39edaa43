#include "core/model/design/brief.h"

#include "core/model/base/error.h"
#include "core/model/base/language.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/design/chip_catalogue.h"
#include "core/model/design/clos.h"
#include "core/model/fabric/gpu_catalogue.h"
#include "core/model/fabric/hardware.h"

#include <algorithm>

namespace closeup {
namespace {

using Brief = DesignBrief;

constexpr double maxSwitchPorts = 4096;

/// The place after the last is that of a custom chip, which is null.
const SwitchChip* chipAt(double place) {
    const auto index = static_cast<std::size_t>(place);
    return index < chipCatalogue().size() ? &chipCatalogue()[index] : nullptr;
}

Setting<Brief> chipParameter() {
    Parameter parameter{"chip", Text::tr("Switch chip"), Parameter::Type::Choice};
    for (const SwitchChip& chip : chipCatalogue()) {
        parameter.choices << chip.key;
        parameter.choiceTitles << chip.name;
    }
    parameter.choices << "custom";
    parameter.choiceTitles << Text::tr("Custom");
    const auto get = [](const Brief& brief) {
        const SwitchChip* chip = chipOf(brief);
        return static_cast<double>(chip != nullptr ? chip - chipCatalogue().data() : std::ssize(chipCatalogue()));
    };
    return settingThrough<Brief>(parameter, get, [](Brief& brief, double place) {
        brief.chip = static_cast<int>(place);
        if (const SwitchChip* chip = chipAt(place)) {
            brief.switchPorts = chip->ports;
            brief.portGbps = chip->portGbps;
        }
    });
}

Setting<Brief> briefSetting(Parameter parameter, auto member, const QString& help = {}, const QString& zeroMeans = {}) {
    parameter.help = help;
    parameter.zeroMeans = zeroMeans;
    return settingOf<Brief>(std::move(parameter), member);
}

/// One whose default follows other choices; see briefWith.
Setting<Brief> following(Setting<Brief> setting, const QString& meaning) {
    setting.defaultValue.reset();
    setting.blankMeans = meaning;
    return setting;
}

Parameter briefRate(const QString& key, const QString& title, double maxGbps = limits::linkGbps) {
    constexpr double slowestGbps = 0.001;
    return {key, title, Parameter::Type::Real, slowestGbps, maxGbps, {}, "Gb/s"};
}

SettingList<Brief> serverSettings() {
    using enum Parameter::Type;
    const Parameters hardware = hardwareParameters();
    Parameter domain = parameterNamed(hardware, "nvlink_domain");
    domain.min = 0;
    domain.zeroMeans = domain.blankMeans;
    return {
        settingOf<Brief>(parameterNamed(hardware, "gpu"), &Brief::gpu),
        briefSetting({"gpus", Text::tr("GPUs"), Whole, 1, limits::endpoints}, &Brief::gpus),
        briefSetting({"gpus_per_server", Text::tr("GPUs per server"), Whole, 1, maxGpusPerServer},
                     &Brief::gpusPerServer),
        following(briefSetting({"nics_per_server", Text::tr("NICs per server"), Whole, 1, maxGpusPerServer},
                               &Brief::nicsPerServer),
                  Text::tr("One per GPU")),
        briefSetting({"nic_ports", Text::tr("Ports per NIC"), Whole, 1, maxNicPorts}, &Brief::nicPorts,
                     Text::tr("Split each NIC over this many planes, with a port on each")),
        briefSetting(briefRate("nic_gbps", Text::tr("NIC port speed")), &Brief::nicGbps),
        following(settingOf<Brief>(parameterNamed(hardware, "nvlink_gbps"), &Brief::nvlinkGbps), Text::tr("The GPU's")),
        settingOf<Brief>(domain, &Brief::nvlinkDomain)};
}

SettingList<Brief> networkSettings() {
    using enum Parameter::Type;
    const auto ratio = [](const QString& key, const QString& title) {
        return Parameter{key, title, Real, 0.1, 100, {}, ratioUnit};
    };
    const Parameter noRails{.key = "no_rails",
                            .title = Text::tr("A server's NICs go to"),
                            .type = Flag,
                            .choiceTitles = {Text::tr("A ToR for each rail"), Text::tr("One ToR")},
                            .help = Text::tr("Cable all of a server's NICs to one ToR")};
    Parameter tiers{"tiers", Text::tr("Tiers"), Whole, 2, 3};
    tiers.choiceTitles = {Text::tr("Two"), Text::tr("Three")};
    return {briefSetting(tiers, &Brief::tiers, Text::tr("Tiers of switches")),
            chipParameter(),
            following(briefSetting(briefRate("port_gbps", Text::tr("Port speed")), &Brief::portGbps,
                                   Text::tr("Divide the chip into ports of this speed")),
                      Text::tr("The chip's")),
            following(briefSetting({"ports", Text::tr("Ports"), Whole, 2, maxSwitchPorts}, &Brief::switchPorts,
                                   Text::tr("Ports of a custom chip")),
                      Text::tr("The chip's")),
            briefSetting(ratio("tor_oversubscription", Text::tr("ToR down : up")), &Brief::torOversubscription,
                         Text::tr("Capacity down to capacity up at a ToR")),
            briefSetting(ratio("spine_oversubscription", Text::tr("Spine down : up")), &Brief::spineOversubscription,
                         Text::tr("Capacity down to capacity up at a spine")),
            briefSetting({"breakout", Text::tr("Breakout legs"), Whole, 0, maxSwitchPorts}, &Brief::breakout,
                         Text::tr("NIC ports on one switch port (as many as fit, up to 8)"),
                         Text::tr("As many as fit")),
            settingThrough<Brief>(
                noRails, [](const Brief& brief) { return brief.hasRails ? 0.0 : 1.0; },
                [](Brief& brief, double value) { brief.hasRails = value == 0; }),
            briefSetting({"dual_tor", Text::tr("Dual ToR"), Flag}, &Brief::hasDualTor,
                         Text::tr("Give each NIC a second port, on a second ToR")),
            briefSetting({"planes", Text::tr("Deal NICs to planes"), Whole, 1, 2 * maxGpusPerServer}, &Brief::planes,
                         Text::tr("Deal a server's whole NICs out to this many separate networks"))};
}

SettingList<Brief> distanceSettings() {
    using enum Parameter::Type;
    constexpr double maxSites = 64;
    constexpr double maxSiteKm = 20'000;
    constexpr double maxSiteGbps = 1e9;
    constexpr double maxCableM = 10'000;
    const auto length = [](const QString& key, const QString& title, double minM) {
        return Parameter{key, title, Real, minM, maxCableM, {}, "m"};
    };
    return {
        briefSetting({"sites", Text::tr("Sites"), Whole, 1, maxSites}, &Brief::sites,
                     Text::tr("Divide the GPUs among this many equal sites")),
        briefSetting({"site_km", Text::tr("Distance between sites"), Real, 0.01, maxSiteKm, {}, "km"}, &Brief::siteKm),
        briefSetting(briefRate("site_gbps", Text::tr("Bandwidth between sites"), maxSiteGbps), &Brief::siteGbps,
                     Text::tr("What joins each pair of sites, in all")),
        briefSetting(length("host_cable_m", Text::tr("Cable, NIC to ToR"), 0), &Brief::hostCableM,
                     Text::tr("Length from NIC to ToR: 2 m if the ToR serves one rack, else 20 m"),
                     Text::tr("By the layout")),
        briefSetting(length("spine_cable_m", Text::tr("Cable, ToR to spine"), 0.1), &Brief::spineCableM),
        briefSetting(length("core_cable_m", Text::tr("Cable, spine to core"), 0.1), &Brief::coreCableM)};
}

SettingList<Brief> layoutSettings() {
    const auto count = [](const QString& key, const QString& title, int Brief::* member, const QString& zeroMeans) {
        return briefSetting({key, title, Parameter::Type::Whole, 0, maxSwitchPorts}, member, {}, zeroMeans);
    };
    const QString most = Text::tr("As many as fit");
    return {count("servers_per_group", Text::tr("Servers per group"), &Brief::serversPerGroup, most),
            count("groups_per_block", Text::tr("Groups per block"), &Brief::groupsPerBlock, most),
            count("blocks_per_pod", Text::tr("Blocks per pod"), &Brief::blocksPerPod, Text::tr("No pods")),
            count("spine_ports", Text::tr("Ports of a spine"), &Brief::spinePorts, Text::tr("As a ToR")),
            count("core_ports", Text::tr("Ports of a core"), &Brief::corePorts, Text::tr("As a ToR")),
            count("core_slices", Text::tr("Core slices"), &Brief::coreSlices, Text::tr("The fewest")),
            count("tor_spine_links", Text::tr("Cables, ToR to a spine"), &Brief::torSpineLinks, most),
            count("spine_core_links", Text::tr("Cables, spine to a core"), &Brief::spineCoreLinks, most),
            briefSetting({"rail_spines", Text::tr("Spines for each rail"), Parameter::Type::Flag},
                         &Brief::hasRailSpines,
                         Text::tr("Give each rail spines of its own, so that rails meet only at the cores"))};
}

std::vector<SettingGroup<Brief>> describeBriefGroups() {
    return {{Text::tr("Servers"), serverSettings()},
            {Text::tr("Network"), networkSettings()},
            {Text::tr("Distances"), distanceSettings()},
            {Text::tr("Layout"), layoutSettings()}};
}

SettingList<Brief> describeBrief() {
    SettingList<Brief> all;
    for (const SettingGroup<Brief>& group : describeBriefGroups())
        all.insert(all.end(), group.settings.begin(), group.settings.end());
    return all;
}

double choiceOr(const DesignChoices& choices, const QString& key, double otherwise) {
    return choices.contains(key) ? choices.at(key) : otherwise;
}

/// Adds the server and the NICs that a given GPU usually comes with, and a chip that is fast enough for them.
DesignChoices withUsualServer(DesignChoices given) {
    const auto model = static_cast<GpuModel>(choiceOr(given, "gpu", 0));
    if (model == GpuModel::Auto)
        return given;
    const GpuFigures& gpu = gpuFigures(model);
    if (given.try_emplace("gpus_per_server", gpu.gpusPerServer).second)
        given.try_emplace("nics_per_server", gpu.nicsPerServer);

    const double ports = choiceOr(given, "dual_tor", 0) != 0 ? 2 : choiceOr(given, "nic_ports", 1);
    double nicGbps = choiceOr(given, "nic_gbps", gpu.nicGbps / ports);
    if (given.contains("port_gbps")) {
        nicGbps = std::min(nicGbps, given.at("port_gbps"));
    } else if (given.contains("chip")) {
        const SwitchChip* chip = chipAt(given.at("chip"));
        nicGbps = std::min(nicGbps, chip != nullptr ? chip->portGbps : Brief().portGbps);
    } else if (nicGbps > Brief().portGbps) {
        given["chip"] = chipParameter().parse("tomahawk5");
    }
    given.try_emplace("nic_gbps", nicGbps);
    return given;
}

} // namespace

const std::vector<SettingGroup<DesignBrief>>& designParameterGroups() {
    return cachedByLanguage<describeBriefGroups>();
}

const SettingList<DesignBrief>& designParameters() {
    return cachedByLanguage<describeBrief>();
}

DesignBrief briefWith(const DesignChoices& stated) {
    const DesignChoices given = withUsualServer(stated);
    DesignBrief brief;
    for (const Setting<DesignBrief>& setting : designParameters()) {
        if (given.contains(setting.key))
            setting.set(brief, given.at(setting.key));
    }
    if (const SwitchChip* chip = chipAt(brief.chip); chip != nullptr && !given.contains("ports")) {
        brief.switchPorts = chip->portsAt(brief.portGbps);
        if (brief.switchPorts == 0)
            throw InputError(Text::tr("the ports of a %1 run at %2 to %3; other speeds need a custom chip")
                                 .arg(chip->name, formatRate(slowestChipPortGbps), formatRate(chip->portGbps)));
    }
    brief.chip = static_cast<int>(parameterNamed(designParameters(), "chip").get(brief));
    if (!given.contains("nics_per_server"))
        brief.nicsPerServer = brief.gpusPerServer;
    if (!given.contains("nvlink_gbps"))
        brief.nvlinkGbps = gpuFigures(gpuOf(brief)).nvlinkGbps;
    return brief;
}

DesignBrief briefWith(const DesignChoices& stated, const DesignBrief& start) {
    const std::map<QString, QStringList> followers{
        {"chip", {"port_gbps", "ports"}},
        {"port_gbps", chipOf(start) != nullptr ? QStringList{"ports"} : QStringList()},
        {"gpus_per_server", {"nics_per_server"}},
        {"gpu", {"gpus_per_server", "nics_per_server", "nic_gbps", "nvlink_gbps", "nvlink_domain"}}};
    DesignChoices inherited = choicesOf(start);
    for (const auto& [leader, keys] : followers) {
        for (const QString& key : stated.contains(leader) ? keys : QStringList())
            inherited.erase(key);
    }
    DesignChoices all = stated;
    all.merge(inherited);
    DesignBrief brief = briefWith(all);
    brief.name = start.name;
    return brief;
}

DesignChoices choicesOf(const DesignBrief& brief) {
    DesignChoices choices;
    for (const Setting<DesignBrief>& setting : designParameters())
        choices[setting.key] = setting.get(brief);
    return choices;
}

QString designFlagsOf(const DesignBrief& brief) {
    static const QStringList alwaysStated{"gpus", "tiers", "chip", "port_gbps", "nic_gbps"};
    const DesignChoices all = choicesOf(brief);
    DesignChoices needed = all;
    QStringList flags;
    for (const Setting<DesignBrief>& setting : designParameters()) {
        DesignChoices fewer = needed;
        fewer.erase(setting.key);
        if (!alwaysStated.contains(setting.key) && choicesOf(briefWith(fewer)) == all) {
            needed = fewer;
            continue;
        }
        flags << "--" + QString(setting.key).replace(u'_', u'-');
        if (setting.type != Parameter::Type::Flag)
            flags << setting.format(all.at(setting.key));
    }
    return flags.join(u' ');
}

const SwitchChip* chipOf(const DesignBrief& brief) {
    const auto hasSuchPorts = [&](const SwitchChip& chip) { return chip.portsAt(brief.portGbps) == brief.switchPorts; };
    if (const SwitchChip* own = chipAt(brief.chip); own != nullptr && hasSuchPorts(*own))
        return own;
    const auto found = std::ranges::find_if(chipCatalogue(), [&](const SwitchChip& chip) {
        return !chip.isInfiniBand && hasSuchPorts(chip) &&
               chip.ports * chip.portGbps == brief.switchPorts * brief.portGbps;
    });
    return found == chipCatalogue().end() ? nullptr : &*found;
}

GpuModel gpuOf(const DesignBrief& brief) {
    return brief.gpu != GpuModel::Auto ? brief.gpu
                                       : likeliestGpu(brief.nicGbps * brief.nicPorts, brief.hasDualTor ? 2 : 1);
}

} // namespace closeup
