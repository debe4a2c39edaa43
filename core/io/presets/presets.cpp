#include "core/io/presets/presets.h"

#include "core/io/json/fields.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/design/clos.h"
#include "core/model/design/sizer.h"
#include "core/model/fabric/gpu_catalogue.h"

#include <QDir>

#include <algorithm>

namespace closeup {
namespace {

struct Preset {
    FabricTraits traits;
    QString published;
    ClosDesign design;
};

void describeClos(Fields& fields, ClosDesign& design) {
    for (const auto& [key, count] : {std::pair{"gpus_per_server", &design.gpusPerServer},
                                     {"servers_per_group", &design.serversPerGroup},
                                     {"groups_per_block", &design.groupsPerBlock},
                                     {"spines_per_block", &design.spinesPerBlock},
                                     {"blocks_per_pod", &design.blocksPerPod},
                                     {"pods", &design.pods},
                                     {"cores_per_plane", &design.coresPerPlane},
                                     {"switch_ports", &design.switchPorts},
                                     {"tors_per_nic", &design.torsPerNic},
                                     {"networks", &design.networks},
                                     {"tor_spine_links", &design.torSpineLinks},
                                     {"core_planes", &design.corePlanes},
                                     {"breakout", &design.breakout},
                                     {"spine_ports", &design.spinePorts},
                                     {"core_ports", &design.corePorts}})
        fields.whole(key, *count, 0, limits::endpoints);
    fields.number("port_gbps", design.portGbps, 0, limits::linkGbps);
    fields.number("nic_gbps", design.nicGbps, 0, limits::linkGbps);
    fields.number("site_km", design.siteKm, 0, limits::linkLengthM / 1000);
    fields.number("site_gbps", design.siteGbps, 0, limits::links * limits::linkGbps);
    fields.flag("rails", design.hasRails);
    fields.flag("rail_spines", design.hasRailSpines);
    fields.flag("plain_hosts", design.hasPlainHosts);
    fields.text("pod_word", design.podWord);
    fields.text("block_word", design.blockWord);
    fields.text("group_word", design.groupWord);
}

Preset readPreset(const QString& name) {
    QFile file(":/presets/" + name + ".json");
    if (!presetNames().contains(name) || !file.open(QIODevice::ReadOnly))
        throw InputError(
            Text::tr("there is no preset \"%1\"; the nearest is \"%2\"").arg(name, nearestText(name, presetNames())));
    Preset preset;
    preset.traits.name = name;
    Fields::read(parseJson(file.readAll()), [&](Fields& fields) {
        fields.text("description", preset.traits.description);
        fields.text("published", preset.published);
        fields.texts("assumptions", preset.traits.assumptions);
        fields.text("switch_model", preset.traits.switchModel);
        fields.choice("gpu", preset.traits.gpu, gpuParameter({}).choices);
        fields.whole("nvlink_domain", preset.traits.nvlinkDomain, 0, limits::endpoints);
        fields.flag("infiniband", preset.traits.isInfiniBand);
        fields.number("split_nic_gbps", preset.traits.splitNicGbps, 0, limits::linkGbps);
        fields.object("design", [&](Fields& design) { describeClos(design, preset.design); });
    });
    if (preset.traits.gpu != GpuModel::Auto)
        preset.traits.nvlinkGbps = gpuFigures(preset.traits.gpu).nvlinkGbps;
    return preset;
}

} // namespace

QStringList presetNames() {
    QStringList names;
    for (const QFileInfo& file : QDir(":/presets").entryInfoList())
        names << file.completeBaseName();
    std::sort(names.begin(), names.end(), naturalLess);
    return names;
}

QString presetDescription(const QString& name) {
    return shownText(readPreset(name).traits.description);
}

QString presetPublishedFacts(const QString& name) {
    return shownText(readPreset(name).published);
}

DesignBrief presetBrief(const QString& name) {
    const Preset preset = readPreset(name);
    return briefFor(preset.design, preset.traits);
}

FabricPtr loadPreset(const QString& name) {
    Preset preset = readPreset(name);
    return std::make_shared<Fabric>(generateClos(preset.design, std::move(preset.traits)));
}

} // namespace closeup
