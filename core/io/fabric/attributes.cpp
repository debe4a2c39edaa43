#include "core/io/fabric/attributes.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/fabric/element.h"
#include "core/fabric/inference/name_hints.h"
#include "core/io/text/table_reader.h"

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

} // namespace

void applyRole(Device& device, const QString& word) {
    if (word.isEmpty() || (device.hints.role == NodeRole::Endpoint && word == u"endpoint") ||
        (device.roleTier > 0 && word == tierKey(device.roleTier)))
        return;
    const QString folded = foldedWord(word);
    const NameReading reading = readName(word);
    const int tier = tierOfKey(folded);
    if (reading.isOutOfBand || folded.startsWith("mgmt") || folded.startsWith("management")) {
        device.leftOutAs = folded == "fake" ? Text::tr("Fake nodes") : Text::tr("Management nodes");
        return;
    }
    NodeRole role = tier > 0 ? NodeRole::Switch : reading.role;
    if (isOneOf(folded, {u"ca", u"storage", u"tier0"}))
        role = NodeRole::Endpoint;
    if (role == NodeRole::Unknown)
        return;
    if (device.hints.role != NodeRole::Unknown && device.hints.role != role)
        throw InputError(Text::tr("%1 is a switch in one place and an endpoint in another").arg(quoted(device.id)));
    device.hints.role = role;
    device.roleTier = tier;
    if (role == NodeRole::Switch && reading.rank != SwitchRank::Unknown)
        device.hints.rank = reading.rank;
}

void applyDeviceAttribute(Device& device, const QString& key, const QString& value) {
    const QString name = foldedWord(key);
    NodeHints& hints = device.hints;
    if (value.isEmpty())
        return;
    if (isOneOf(name, {u"role", u"function", u"type", u"kind", u"devicetype", u"devicerole", u"nodetype"})) {
        applyRole(device, value);
    } else if (isOneOf(name, {u"label", u"name", u"hostname"})) {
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
    }
}

void applySpeed(Cable& cable, const QString& value) {
    cable.gbps = parseQuantity(value, Dimension::Rate);
    cable.speedLacksUnit = !value.back().isLetter();
}

void applyCableAttribute(Cable& cable, const QString& key, const QString& value) {
    static const QRegularExpression rateLabel(R"(^\d+(?:\.\d+)? ?[MGT](?:b|bps|b/s|bE)?$)");
    const QString name = foldedWord(key);
    if (value.isEmpty())
        return;
    if (isOneOf(name, {u"gbps", u"speedgbps", u"capacitygbps", u"bandwidthgbps", u"linkspeedraw"})) {
        cable.gbps = parseQuantity(value, Dimension::Rate, name == "linkspeedraw" ? 1e-9 : 1);
        cable.speedLacksUnit = false;
    } else if (isOneOf(name, {u"speed", u"bandwidth", u"bw", u"capacity", u"rate"}) ||
               (name == "label" && cable.gbps == 0 && value.contains(rateLabel))) {
        applySpeed(cable, value);
    } else if (name == "delayus" || (isOneOf(name, {u"delay", u"latency"}) && value.back().isLetter())) {
        cable.delayUs = parseQuantity(value, Dimension::Time);
    } else if (isOneOf(name, {u"fromport", u"sourceport", u"srcport", u"tailport", u"sourceinterface"})) {
        cable.fromPort = value;
    } else if (isOneOf(name, {u"toport", u"targetport", u"dstport", u"headport", u"targetinterface"})) {
        cable.toPort = value;
    }
}

void applyFabricAttribute(FileWiring& wiring, const QString& key, const QString& value) {
    if (key == "nvlink_gbps")
        wiring.nvlinkGbps = parseQuantity(value, Dimension::Rate);
    else if (key == "switch_model")
        wiring.traits.switchModel = value;
    else if (key == "assumptions")
        wiring.traits.assumptions << value.split(u'\n', Qt::SkipEmptyParts);
}

Attributes attributesOf(const Fabric& fabric) {
    const FabricTraits& traits = fabric.traits();
    return {{"nvlink_gbps", formatExact(traits.nvlinkGbps)},
            {"switch_model", traits.switchModel},
            {"assumptions", traits.assumptions.join(u'\n')}};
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
            {"in_plane", container(UnitKind::Plane)}};
}

} // namespace closeup
