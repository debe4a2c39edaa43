// The JSON in which Arista EOS, lldpd (Cumulus Linux, SONiC, servers) and NVUE list LLDP neighbours.

#include "core/io/fabric/lldp.h"
#include "core/io/json/json.h"
#include "core/model/base/text.h"

namespace closeup {
namespace {

using LldpNeighbours = std::vector<LldpNeighbour>;

/// lldpd's "json0" wraps every value in a list, and its "json" only those that repeat.
const Json* lldpValueAt(const Json* json, std::initializer_list<const char*> path) {
    const auto unwrapped = [](const Json* value) {
        return value && value->isArray() ? value->items().empty() ? nullptr : &value->items().front() : value;
    };
    for (const char* key : path) {
        json = unwrapped(json);
        json = json && json->isObject() ? json->find(key) : nullptr;
    }
    return unwrapped(json);
}

QString lldpTextAt(const Json* json, std::initializer_list<const char*> path) {
    const Json* value = lldpValueAt(json, path);
    if (value && value->isObject())
        value = value->find("value");
    return value && value->isText() ? value->text().trimmed() : QString();
}

void addEosNeighbours(LldpNeighbours& found, const Json& list) {
    if (list.isArray()) {
        for (const Json& each : list.items())
            found.push_back({.port = lldpTextAt(&each, {"port"}),
                             .systemName = lldpTextAt(&each, {"neighborDevice"}),
                             .portId = lldpTextAt(&each, {"neighborPort"})});
        return;
    }
    for (const auto& [port, entry] : list.members()) {
        const Json* details = entry.find("lldpNeighborInfo");
        if (!details)
            throw InputError(entry.where(), Text::tr("the port %1 has no \"lldpNeighborInfo\"").arg(quoted(port)));
        for (const Json& each : details->items())
            found.push_back({.port = port,
                             .systemName = lldpTextAt(&each, {"systemName"}),
                             .chassisId = lldpTextAt(&each, {"chassisId"}).remove(u'"'),
                             .portId = lldpTextAt(&each, {"neighborInterfaceInfo", "interfaceId"}).remove(u'"'),
                             .portDescription = lldpTextAt(&each, {"neighborInterfaceInfo", "interfaceDescription"})});
    }
}

LldpNeighbour lldpdNeighbour(const QString& port, const Json& entry) {
    const Json* chassis = lldpValueAt(&entry, {"chassis"});
    QString name = lldpTextAt(chassis, {"name"});
    // "json" puts a chassis that has a name under that name.
    if (chassis && !chassis->find("id") && chassis->members().size() == 1) {
        name = chassis->members().front().first;
        chassis = &chassis->members().front().second;
    }
    return {.port = port,
            .systemName = name,
            .chassisId = lldpTextAt(chassis, {"id"}),
            .portId = lldpTextAt(&entry, {"port", "id"}),
            .portDescription = lldpTextAt(&entry, {"port", "descr"})};
}

void addLldpdNeighbours(LldpNeighbours& found, const Json& interfaces) {
    if (interfaces.isArray()) {
        for (const Json& each : interfaces.items())
            addLldpdNeighbours(found, each);
    } else if (interfaces.find("name")) {
        found.push_back(lldpdNeighbour(lldpTextAt(&interfaces, {"name"}), interfaces));
    } else {
        for (const auto& [port, entry] : interfaces.members())
            found.push_back(lldpdNeighbour(port, entry));
    }
}

bool addNvueNeighbours(LldpNeighbours& found, const Json& ports) {
    bool isNvue = false;
    for (const auto& [port, entry] : ports.members()) {
        const Json* neighbours = lldpValueAt(&entry, {"lldp", "neighbor"});
        if (!neighbours)
            continue;
        isNvue = true;
        for (const auto& [name, each] : neighbours->members()) {
            const QString systemName = lldpTextAt(&each, {"chassis", "system-name"});
            found.push_back({.port = port,
                             .systemName = systemName.isEmpty() ? name : systemName,
                             .chassisId = lldpTextAt(&each, {"chassis", "chassis-id"}),
                             .portId = lldpTextAt(&each, {"port", "name"}),
                             .portDescription = lldpTextAt(&each, {"port", "description"}),
                             .gbps = lldpSpeedGbps(lldpTextAt(&entry, {"link", "speed"}))});
        }
    }
    return isNvue;
}

bool addJsonNeighbours(LldpNeighbours& found, const Json& json) {
    if (json.isArray()) {
        bool isLldp = false;
        for (const Json& item : json.items())
            isLldp = addJsonNeighbours(found, item) || isLldp;
        return isLldp;
    }
    if (!json.isObject())
        return false;
    if (const Json* list = json.find("lldpNeighbors")) {
        addEosNeighbours(found, *list);
        return true;
    }
    if (json.find("lldp")) {
        const Json* lldp = lldpValueAt(&json, {"lldp"});
        if (!lldp || !lldp->isObject())
            return false;
        if (const Json* interfaces = lldp->find("interface"))
            addLldpdNeighbours(found, *interfaces);
        return lldp->find("interface") != nullptr || lldp->members().empty();
    }
    // Arista's eAPI wraps the outputs of its commands.
    const Json* results = json.find("result");
    return results ? addJsonNeighbours(found, *results) : addNvueNeighbours(found, json);
}

} // namespace

std::optional<std::vector<LldpNeighbour>> lldpNeighboursOf(const Json& json) {
    LldpNeighbours found;
    if (!addJsonNeighbours(found, json))
        return std::nullopt;
    return found;
}

} // namespace closeup
