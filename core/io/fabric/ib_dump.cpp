#include "core/io/fabric/ib_dump.h"

#include "core/io/text/link_speed.h"
#include "core/model/base/text.h"
#include "core/model/fabric/inference/name_hints.h"

#include <QRegularExpression>

#include <array>
#include <map>

namespace closeup {
namespace {

/// The generation that a lane's name, nominal rate or signal rate stands for; empty if none.
QStringView generationOf(QStringView lane) {
    constexpr std::array<std::pair<QStringView, double>, 9> signalGbps{{{u"SDR", 2.5},
                                                                        {u"DDR", 5},
                                                                        {u"QDR", 10},
                                                                        {u"FDR10", 10.3125},
                                                                        {u"FDR", 14.0625},
                                                                        {u"EDR", 25.78125},
                                                                        {u"HDR", 53.125},
                                                                        {u"NDR", 106.25},
                                                                        {u"XDR", 212.5}}};
    const double number = lane.toDouble();
    for (const auto& [name, signal] : signalGbps) {
        if (lane == name || number == signal || (number > 0 && number == laneGbps(name)))
            return name;
    }
    return {};
}

QString ibNodeId(IbNodeKind kind, quint64 guid) {
    const char* prefix = kind == IbNodeKind::Switch ? "S-" : kind == IbNodeKind::Router ? "R-" : "H-";
    return prefix + QString::number(guid, 16).rightJustified(16, u'0');
}

/// The director in "MF0;core1:CS7500/L01/U1" or "QLogic 12800-180 GUID=0x00066a00e8001310 L101", if any.
QString directorIn(const QString& description) {
    static const QRegularExpression chip(R"(^(?|MF0;([^:;]+):[^/]+/[LS]\d+/U\d+|(.* GUID=0x\w+) [LS]\d+[AB]?)$)");
    return chip.match(description).captured(1);
}

QString hexOf(quint64 guid) {
    return "0x" + QString::number(guid, 16).rightJustified(16, u'0');
}

} // namespace

NodeId IbDump::addNode(const QString& id, const IbNode& node) {
    const NodeId added = wiring.device(id);
    Device& device = wiring.devices[added];
    device.hints.role = node.kind == IbNodeKind::Switch ? NodeRole::Switch : NodeRole::Endpoint;
    if (node.kind == IbNodeKind::Router)
        device.leftOutAs = Text::tr("Routers to other subnets");
    if (node.kind == IbNodeKind::Switch)
        device.portCount = std::max(device.portCount, node.portCount);
    if (const QString name = node.description.trimmed(); !name.isEmpty())
        device.name = name;
    if (systemGuids_.size() < wiring.devices.size())
        systemGuids_.add(0);
    if (node.systemGuid != 0)
        systemGuids_[added] = node.systemGuid;
    return added;
}

NodeId IbDump::addNode(quint64 guid, const IbNode& node) {
    return addNode(ibNodeId(node.kind, guid), node);
}

void IbDump::addAddress(NodeId node, IbAddress address) {
    // Higher LIDs are for multicast, or stand for none.
    constexpr int highestLid = 0xbfff;
    Device& device = wiring.devices[node];
    address.lid = address.lid > 0 && address.lid <= highestLid ? address.lid : 0;
    if (device.hints.role == NodeRole::Switch)
        address = {.lid = address.lid};
    else if (address.port <= 0)
        return;
    if (address.lid == 0 && address.portGuid == 0)
        return;
    auto known = std::ranges::lower_bound(device.ibAddresses, address.port, {}, &IbAddress::port);
    if (known == device.ibAddresses.end() || known->port != address.port)
        known = device.ibAddresses.insert(known, address);
    known->lid = address.lid != 0 ? address.lid : known->lid;
    known->portGuid = address.portGuid != 0 ? address.portGuid : known->portGuid;
}

void IbDump::markRecorded(NodeId node, qint64 line) {
    if (recorded_.contains(node.value))
        repeatedLines_ << line;
    recorded_ << node.value;
}

double IbDump::linkGbps(int lanes, QStringView lane, qint64 line) {
    const QStringView generation = generationOf(lane);
    if (generation.isEmpty() || lanes <= 0) {
        unknownSpeedLines_ << line;
        return 0;
    }
    hasEightInTenCoding_ = hasEightInTenCoding_ || generation == u"SDR" || generation == u"DDR" || generation == u"QDR";
    return lanes * laneGbps(generation).value_or(0);
}

void IbDump::skip(const LineReader& lines) {
    static const QRegularExpression failure("bad status|ibwarn|Connection timed out");
    if (lines.line().startsWith(u'#'))
        return;
    if (!hasDiscoveryError_ && lines.line().contains(failure)) {
        hasDiscoveryError_ = true;
        wiring.warn(lines.where().line, Text::tr("discovery reported an error, so part of the fabric may be missing"));
    }
    wiring.summary.skip(lines.where(), Text::tr("Lines that are no part of the dump"), lines.line());
}

void IbDump::warnOfMissingRecords() {
    if (const auto missing = std::ssize(wiring.devices) - recorded_.size(); missing > 0)
        wiring.warn(
            0, Text::tr("nodes that appear as a peer but have no record, so the dump may be cut off: %1").arg(missing));
}

void IbDump::findDirectors() {
    // A director has line chips and spine chips. Two chips with one system GUID are only a large switch.
    constexpr std::size_t fewestChips = 3;
    std::map<QString, std::vector<NodeId>> byName;
    std::map<quint64, std::vector<NodeId>> bySystem;
    std::size_t switches = 0;
    for (const NodeId node : wiring.devices.ids()) {
        const Device& device = wiring.devices[node];
        if (device.hints.role != NodeRole::Switch)
            continue;
        ++switches;
        if (const QString director = directorIn(device.name); !director.isEmpty())
            byName[director].push_back(node);
        else if (systemGuids_[node] != 0)
            bySystem[systemGuids_[node]].push_back(node);
    }
    const auto namesOf = [&](const std::vector<NodeId>& chips) {
        QStringList names;
        for (const NodeId chip : chips)
            names << wiring.devices[chip].name;
        return names;
    };
    for (const auto& [name, chips] : byName) {
        // A slot that is filled twice shows that directors share this name.
        const bool isShared = namesOf(chips).removeDuplicates() > 0;
        for (const NodeId chip : chips) {
            if (!isShared || systemGuids_[chip] != 0)
                wiring.devices[chip].hints.chassis = isShared ? name + ' ' + hexOf(systemGuids_[chip]) : name;
        }
    }
    // Chips that a node-name map renamed, or that never had a host name.
    for (const auto& [guid, chips] : bySystem) {
        if (chips.size() < fewestChips || chips.size() == switches)
            continue;
        QString name = sharedPrefix(namesOf(chips));
        if (name.isEmpty() || !byName.try_emplace(name).second)
            name = hexOf(guid);
        for (const NodeId chip : chips)
            wiring.devices[chip].hints.chassis = name;
    }
}

void IbDump::finish() {
    findDirectors();
    const auto warnOf = [&](const QList<qint64>& lines, const QString& cause) {
        if (!lines.isEmpty())
            wiring.warn(lines.front(), cause.arg(lines.size()));
    };
    warnOf(repeatedLines_, Text::tr("nodes with a second record, so the file may hold several dumps, whose cables "
                                    "were merged: %1"));
    warnOf(inactiveLines_,
           Text::tr("ports that are up but not active, and so carry no data, were taken as working: %1"));
    warnOf(unknownSpeedLines_, Text::tr("ports whose width or speed is not understood: %1"));
    if (hasEightInTenCoding_)
        wiring.traits.assumptions << Text::tr(
            "SDR, DDR and QDR links have their nominal speed, of which 80 % carries data.");
}

IbNodeKind likelyIbKind(const QString& description, int highestPort) {
    constexpr int mostAdapterPorts = 2;
    if (description.startsWith(u"MF0;"))
        return description.endsWith(u"/RT") ? IbNodeKind::Router : IbNodeKind::Switch;
    return highestPort > mostAdapterPorts ? IbNodeKind::Switch : IbNodeKind::Adapter;
}

void refuseCutLine(QStringView line) {
    throw InputError(Text::tr("%1 is no complete node or port line: the file may be cut off").arg(quoted(line)));
}

} // namespace closeup
