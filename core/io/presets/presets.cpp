#include "core/io/presets/presets.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/fabric/clos.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace closeup {
namespace {

QJsonObject presetJson(const QString& name) {
    QFile file(":/presets/" + name + ".json");
    if (!presetNames().contains(name) || !file.open(QIODevice::ReadOnly))
        throw InputError(
            Text::tr("there is no preset \"%1\"; the nearest is \"%2\"").arg(name, nearestText(name, presetNames())));
    return QJsonDocument::fromJson(file.readAll()).object();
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
    return presetJson(name).value("description").toString();
}

FabricPtr loadPreset(const QString& name) {
    const QJsonObject preset = presetJson(name);
    const QJsonObject json = preset["design"].toObject();
    const ClosDesign design{.gpusPerServer = json["gpus_per_server"].toInt(),
                            .serversPerGroup = json["servers_per_group"].toInt(),
                            .groupsPerBlock = json["groups_per_block"].toInt(),
                            .spinesPerBlock = json["spines_per_block"].toInt(),
                            .blocksPerPod = json["blocks_per_pod"].toInt(),
                            .pods = json["pods"].toInt(),
                            .coresPerPlane = json["cores_per_plane"].toInt(),
                            .switchPorts = json["switch_ports"].toInt(),
                            .portGbps = json["port_gbps"].toDouble(),
                            .nicGbps = json["nic_gbps"].toDouble()};
    return std::make_shared<Fabric>(
        generateClos(design, {.name = name,
                              .description = preset["description"].toString(),
                              .switchModel = preset["switch_model"].toString(),
                              .nvlinkGbps = preset["nvlink_gbps"].toDouble(),
                              .assumptions = preset["assumptions"].toVariant().toStringList()}));
}

} // namespace closeup
