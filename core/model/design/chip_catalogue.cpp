#include "core/model/design/chip_catalogue.h"

#include "core/model/fabric/hardware_file.h"

#include <QJsonArray>

#include <algorithm>

namespace closeup {
namespace {

std::vector<SwitchChip> readChipCatalogue() {
    const QJsonArray entries = readHardwareFile("switches.json")["chips"].toArray();
    std::vector<SwitchChip> chips;
    for (const auto& value : entries) {
        const QJsonObject entry = value.toObject();
        chips.push_back({.key = entry["key"].toString(),
                         .name = entry["name"].toString(),
                         .ports = entry["ports"].toInt(),
                         .portGbps = entry["port_gbps"].toDouble(),
                         .mostPorts = entry["most_ports"].toInt(),
                         .isMostPortsUnverified = entry["unverified"].toArray().contains("most_ports"),
                         .isInfiniBand = entry["infiniband"].toBool()});
    }
    return chips;
}

} // namespace

int SwitchChip::portsAt(double gbps) const {
    return gbps >= slowestChipPortGbps && gbps <= portGbps
               ? std::min(mostPorts, static_cast<int>(ports * portGbps / gbps))
               : 0;
}

const std::vector<SwitchChip>& chipCatalogue() {
    static const std::vector<SwitchChip> catalogue = readChipCatalogue();
    return catalogue;
}

} // namespace closeup
