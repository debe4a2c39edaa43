#include "core/io/fabric/attributes.h"

#include "core/io/parameters/parameter_text.h"
#include "core/io/text/link_speed.h"
#include "core/io/text/table_reader.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/element.h"
#include "core/model/fabric/inference/name_hints.h"
#include "core/model/fabric/kinds.h"

#include <QRegularExpression>

namespace closeup {
namespace {

bool isOneOf(const QString& word, std::initializer_list<QStringView> choices) {
    return std::ranges::find(choices, word) != choices.end();
}

int tierOfKey(const QString& key) {
    for (int tier = torTier; tier <= coreTier; ++tier) {
        if (key == tierKey(tier))
            return tier;
    }
    return key.startsWith("tier") ? std::clamp(key.sliced(4).toInt(), 0, limits::nestingDepth) : 0;
}

/// A label may say anything, so it is a speed only if it cannot be a length, a port or a count.
std::optional<double> speedOfLabel(const QString& label) {
    static const QRegularExpression rate(
        R"((?:\d ?(?:[GT]|[MGT]b|[MGTg]b(?:ps|/s)|G[bi]g?E|GE)|\d{3}M|[SDQFEHNX]DR)(?![a-z]))");
    return label.contains(rate) ? namedSpeedGbps(label) : std::nullopt;
}

} // namespace

bool isRoleKey(const QString& key) {
    return isOneOf(foldedWord(key),
                   {u"role", u"function", u"type", u"kind", u"devicetype", u"devicerole", u"nodetype"});
}

bool isLabelKey(const QString& key) {
    return isOneOf(key.toLower(), {u"label", u"xlabel"});
}

bool applyRole(Device& device, const QString& word) {
    if (word.isEmpty() || (device.hints.role == NodeRole::Endpoint && word == u"endpoint") ||
        (device.roleTier > 0 && word == tierKey(device.roleTier)))
        return true;
    const QString folded = foldedWord(word);
    const NameReading reading = readName(word);
    const int tier = tierOfKey(folded);
    if (reading.isOutOfBand || folded.startsWith("mgmt") || folded.startsWith("management")) {
        device.leftOutAs = folded == "fake" ? Text::tr("Fake nodes") : Text::tr("Management nodes");
        return true;
    }
    NodeRole role = tier > 0 ? NodeRole::Switch : reading.role;
    if (isOneOf(folded, {u"ca", u"storage", u"tier0"}))
        role = NodeRole::Endpoint;
    if (role == NodeRole::Unknown)
        return false;
    if (device.hints.role != NodeRole::Unknown && device.hints.role != role)
        throw InputError(Text::tr("%1 is a switch in one place and an endpoint in another").arg(quoted(device.id)));
    device.hints.role = role;
    device.roleTier = tier;
    if (folded == "storage")
        device.hints.hostClass = HostClass::Storage;
    if (role == NodeRole::Switch && reading.rank != SwitchRank::Unknown)
        device.hints.rank = reading.rank;
    return true;
}

bool applyDeviceAttribute(Device& device, const QString& key, const QString& value) {
    const QString name = foldedWord(key);
    NodeHints& hints = device.hints;
    if (value.isEmpty())
        return true;
    if (isRoleKey(key))
        return applyRole(device, value);
    if (name == "label" && !device.name.isEmpty())
        return device.name == value.trimmed();
    if (isOneOf(name, {u"label", u"name", u"hostname"})) {
        device.name = value.trimmed();
    } else if (name == "server") {
        hints.server = value;
    } else if (name == "rail" && value.front().isDigit()) {
        hints.rail = static_cast<int>(parseCount(value, Text::tr("a rail"), limits::endpoints));
    } else if (name == "portcount") {
        device.portCount = static_cast<int>(parseCount(value, Text::tr("a port count"), limits::endpoints));
    } else if (name == "ingroup") {
        hints.group = value;
    } else if (name == "inblock") {
        hints.block = value;
    } else if (name == "inpod") {
        hints.pod = value;
    } else if (name == "inplane") {
        hints.plane = value;
    } else if (name == "inchassis") {
        hints.chassis = value;
    } else if (name == "hostclass" && hostClassKeys().contains(value)) {
        hints.hostClass = static_cast<HostClass>(hostClassKeys().indexOf(value));
    } else if (name == "innetwork" && networkKeys().contains(value)) {
        hints.network = static_cast<NetworkClass>(networkKeys().indexOf(value));
    } else {
        return false;
    }
    return true;
}

bool applyCableAttribute(Cable& cable, const QString& key, const QString& value) {
    static const QRegularExpression speedKey(
        "^(?:link|port)?(?:speed|bandwidth|bw|capacity|rate|(?=[kmgt]bps))([kmgt]?bps)?$");
    static const QRegularExpression delayKey("^(?:delay|latency)([num]s)?$");
    const QString name = foldedWord(key);
    if (value.isEmpty())
        return true;
    if (isLabelKey(key)) {
        const std::optional<double> gbps = speedOfLabel(value);
        if (gbps && cable.gbps == 0)
            cable.gbps = *gbps;
        return gbps.has_value();
    }
    const bool hasUnit = value.back().isLetter();
    if (const QRegularExpressionMatch speed = speedKey.match(name == "linkspeedraw" ? "speedbps" : name);
        speed.hasMatch()) {
        static const QHash<QString, double> gbpsOfUnit{{"bps", 1e-9}, {"kbps", 1e-6}, {"mbps", 1e-3}, {"tbps", 1e3}};
        const double gbps = parseQuantity(value, Dimension::Rate, gbpsOfUnit.value(speed.captured(1), 1));
        // Graph editors write 0 for a number that nobody has set.
        if (gbps == 0)
            return false;
        cable.gbps = gbps;
        cable.speedLacksUnit = !hasUnit && speed.captured(1).isEmpty() && !namedSpeedGbps(value);
    } else if (const QRegularExpressionMatch delay = delayKey.match(name);
               delay.hasMatch() && (hasUnit || !delay.captured(1).isEmpty())) {
        cable.delayUs =
            parseQuantity(value, Dimension::Time, unitScale(delay.captured(1), Dimension::Time).value_or(1));
    } else if (isOneOf(name,
                       {u"count", u"cables", u"links", u"numlinks", u"numcables", u"linkcount", u"multiplicity"})) {
        // As with a speed, 0 is what an editor writes where nothing was set.
        cable.count = std::max<qint64>(1, parseCount(value, Text::tr("a number of cables"), limits::links));
    } else if (isOneOf(name, {u"fromport", u"sourceport", u"srcport", u"tailport", u"sourceinterface"})) {
        cable.fromPort = value;
    } else if (isOneOf(name, {u"toport", u"targetport", u"dstport", u"headport", u"targetinterface"})) {
        cable.toPort = value;
    } else {
        return false;
    }
    return true;
}

bool applyFabricAttribute(FileWiring& wiring, const QString& key, const QString& value) {
    const Parameters hardware = hardwareParameters();
    const auto parameter = std::ranges::find(hardware, key, &Parameter::key);
    if (parameter != hardware.end() && !value.isEmpty())
        stateHardware(wiring.hardware, key, parseHardware(*parameter, value));
    else if (key == "switch_model")
        wiring.traits.switchModel = value;
    else if (key == "assumptions")
        wiring.traits.assumptions << value.split(u'\n', Qt::SkipEmptyParts);
    else
        return value.isEmpty();
    return true;
}

void takeRolesFromPorts(FileWiring& wiring) {
    IdVector<NodeId, bool> hasSwitchPort(wiring.devices.size());
    IdVector<NodeId, bool> hasOtherPort(wiring.devices.size());
    for (const Cable& cable : wiring.cables) {
        for (const auto& [node, port] : {std::pair{cable.from, cable.fromPort}, {cable.to, cable.toPort}}) {
            if (!isHostPort(port))
                (port.startsWith(u"swp") ? hasSwitchPort : hasOtherPort)[node] = true;
        }
    }
    if (std::ranges::count(hasSwitchPort, true) == 0)
        return;
    for (const NodeId node : wiring.devices.ids()) {
        Device& device = wiring.devices[node];
        if (device.hints.role != NodeRole::Unknown || readName(device.id).isOutOfBand)
            continue;
        if (hasSwitchPort[node] || !hasOtherPort[node])
            device.hints.role = hasSwitchPort[node] ? NodeRole::Switch : NodeRole::Endpoint;
    }
}

void leaveOutManagementPorts(FileWiring& wiring, const std::function<bool(NodeId)>& isSuchSwitch) {
    std::erase_if(wiring.cables, [&](const Cable& cable) {
        const bool isLeftOut = (cable.fromPort == u"eth0" && isSuchSwitch(cable.from)) ||
                               (cable.toPort == u"eth0" && isSuchSwitch(cable.to));
        if (isLeftOut)
            wiring.summary.skip(wiring.file.at(cable.line), Text::tr("Cables to a switch's management port, eth0"));
        return isLeftOut;
    });
}

Attributes attributesOf(const Fabric& fabric) {
    const FabricTraits& traits = fabric.traits();
    HardwareChoice hardware = hardwareOf(fabric);
    hardware.nvlinkGbps = traits.nvlinkGbps;
    Attributes attributes;
    for (const Parameter& parameter : hardwareParameters()) {
        const std::optional<double> value = statedHardware(hardware, parameter.key);
        attributes.push_back({parameter.key, value ? parameter.format(*value) : QString()});
    }
    attributes.push_back({"switch_model", traits.switchModel});
    attributes.push_back({"assumptions", traits.assumptions.join(u'\n')});
    return attributes;
}

Attributes attributesOf(const Fabric& fabric, NodeId node) {
    const Node& each = fabric.node(node);
    const auto container = [&](UnitKind kind) {
        const UnitId unit = fabric.enclosing(node, kind);
        return unit.valid() && each.isEndpoint() == (kind == UnitKind::Server) ? fabric.unit(unit).name : QString();
    };
    return {{"label", each.name == each.id ? QString() : each.name},
            {"role", tierKey(each.tier)},
            {"server", container(UnitKind::Server)},
            {"rail", each.rail == noRail ? QString() : QString::number(each.rail)},
            {"port_count", each.portCount == 0 ? QString() : QString::number(each.portCount)},
            {"in_group", container(UnitKind::Group)},
            {"in_block", container(UnitKind::Block)},
            {"in_pod", container(UnitKind::Pod)},
            {"in_plane", container(UnitKind::Plane)},
            {"in_chassis", each.chassis.valid() ? fabric.unit(each.chassis).name : QString()},
            {"host_class", each.isEndpoint() ? hostClassKeys()[static_cast<int>(each.hostClass)] : QString()},
            {"in_network", each.isEndpoint() ? QString() : networkKeys()[static_cast<int>(each.network)]}};
}

} // namespace closeup
