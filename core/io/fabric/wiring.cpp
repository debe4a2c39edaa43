#include "core/io/fabric/wiring.h"

#include "core/model/base/cancel.h"
#include "core/model/base/disjoint_sets.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/fabric/element.h"
#include "core/model/fabric/inference/name_hints.h"
#include "core/model/fabric/kinds.h"
#include "core/model/fabric/titles.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace closeup {
namespace {

QString countedList(const QString& title, QStringList names) {
    const auto count = static_cast<double>(names.size());
    names.removeDuplicates();
    return Text::tr("%1: %2 (%3)").arg(title, formatNumber(count), formatList(names, 4));
}

/// Counts those that are endpoints whatever is inferred, which takes far longer.
void refuseTooManyEndpoints(const FileWiring& wiring) {
    IdVector<NodeId, int> cables(wiring.devices.size());
    for (const Cable& cable : wiring.cables) {
        ++cables[cable.from];
        ++cables[cable.to];
    }
    qint64 count = 0;
    for (const NodeId node : wiring.devices.ids()) {
        const NodeRole role = wiring.devices[node].hints.role;
        const bool isEndpoint = role == NodeRole::Endpoint || (role == NodeRole::Unknown && cables[node] == 1);
        count += isEndpoint && wiring.devices[node].leftOutAs.isEmpty() ? 1 : 0;
    }
    if (count > limits::endpoints)
        throw InputError(
            wiring.file.at(),
            Text::tr("the file has more than the limit of %1 endpoints").arg(formatNumber(limits::endpoints)));
}

/// Out-of-band switches would otherwise relay, and shorten every path.
void markManagement(FileWiring& wiring) {
    static const QRegularExpression outOfBand("(?<![a-z])oob(?![a-z])", QRegularExpression::CaseInsensitiveOption);
    for (Device& device : wiring.devices) {
        if (device.name.isEmpty())
            device.name = device.id;
        if (device.hints.role == NodeRole::Unknown && device.leftOutAs.isEmpty() &&
            device.name.contains(u"oob", Qt::CaseInsensitive) && device.name.contains(outOfBand))
            device.leftOutAs = Text::tr("Management nodes");
    }
}

/// Keeps the first listing of each cable whose ports are named, at the lower of its speeds.
void mergeNamedRepeats(FileWiring& wiring) {
    using End = std::pair<quint32, QString>;
    QHash<std::pair<End, End>, std::size_t> firstListing;
    QHash<End, qint64> lineOfPort;
    std::vector<Cable> kept;
    double repeats = 0;
    std::vector<qint64> disagreeing;
    QStringList sharedPorts;
    for (Cable& cable : wiring.cables) {
        const End from{cable.from.value, cable.fromPort};
        const End to{cable.to.value, cable.toPort};
        if (!cable.fromPort.isEmpty() || !cable.toPort.isEmpty()) {
            const std::pair<End, End> ends = std::minmax(from, to);
            if (const auto first = firstListing.constFind(ends); first != firstListing.cend()) {
                double& gbps = kept[*first].gbps;
                if (gbps > 0 && cable.gbps > 0 && gbps != cable.gbps)
                    disagreeing.push_back(cable.line);
                gbps = gbps > 0 && cable.gbps > 0 ? std::min(gbps, cable.gbps) : gbps + cable.gbps;
                ++repeats;
                continue;
            }
            firstListing.insert(ends, kept.size());
        }
        for (const End& end : {from, to}) {
            if (!end.second.isEmpty() && std::exchange(lineOfPort[end], cable.line + 1) > 0)
                sharedPorts << wiring.devices[NodeId(end.first)].name + ':' + end.second;
        }
        kept.push_back(std::move(cable));
    }
    wiring.cables = std::move(kept);
    if (repeats > 0)
        wiring.summary.read << Text::tr("Cables listed twice, and counted once: %1").arg(formatNumber(repeats));
    if (!disagreeing.empty())
        wiring.warn(disagreeing.front(), Text::tr("cables whose two ends report different speeds, of which the lower "
                                                  "is used: %1")
                                             .arg(disagreeing.size()));
    if (!sharedPorts.isEmpty())
        wiring.warn(0, countedList(Text::tr("ports with more than one cable"), sharedPorts));
}

/// Without port names, "A,B" and "B,A" are two cables, unless every cable has such a twin.
void mergeMirrored(FileWiring& wiring) {
    std::map<std::tuple<NodeId, NodeId, double>, int> balance;
    for (const Cable& cable : wiring.cables) {
        if (!cable.fromPort.isEmpty() || !cable.toPort.isEmpty())
            return;
        balance[{std::min(cable.from, cable.to), std::max(cable.from, cable.to), cable.gbps}] +=
            cable.from < cable.to ? 1 : -1;
    }
    if (balance.size() < 2 || std::ranges::any_of(balance, [](const auto& entry) { return entry.second != 0; }))
        return;
    std::erase_if(wiring.cables, [](const Cable& cable) { return cable.to < cable.from; });
    wiring.traits.assumptions << Text::tr(
        "Every cable is listed in both directions; each pair was taken as one cable.");
}

void leaveOutCables(FileWiring& wiring) {
    std::erase_if(wiring.cables, [&](const Cable& cable) {
        if (wiring.devices[cable.from].leftOutAs.isEmpty() && wiring.devices[cable.to].leftOutAs.isEmpty())
            return false;
        // A switch that is left with one cable must not pass for an endpoint.
        for (Device* end : {&wiring.devices[cable.from], &wiring.devices[cable.to]}) {
            if (end->hints.role == NodeRole::Unknown && readName(end->name).role == NodeRole::Switch)
                end->hints.role = NodeRole::Switch;
        }
        return true;
    });
    mergeNamedRepeats(wiring);
    QStringList loops;
    std::erase_if(wiring.cables, [&](const Cable& cable) {
        if (cable.from != cable.to)
            return false;
        loops << wiring.devices[cable.from].name;
        wiring.devices[cable.from].loops.push_back({cable.fromPort, cable.toPort});
        return true;
    });
    if (!loops.isEmpty())
        wiring.summary.leftOut << countedList(Text::tr("Cables from a device to itself"), loops);
    if (wiring.mayListBothEnds)
        mergeMirrored(wiring);
    if (wiring.cables.empty())
        throw InputError(wiring.file.at(), loops.isEmpty() ? Text::tr("there are no cables to make a fabric of")
                                                           : Text::tr("every cable joins a device to itself"));
}

/// The devices that stay, in natural order of name, so that the order of a file's lines changes no index.
std::vector<NodeId> keptDevices(FileWiring& wiring) {
    IdVector<NodeId, bool> cabled(wiring.devices.size());
    for (const Cable& cable : wiring.cables)
        cabled[cable.from] = cabled[cable.to] = true;
    std::vector<NodeId> kept;
    std::map<QString, QStringList> leftOut;
    for (const NodeId node : wiring.devices.ids()) {
        const Device& device = wiring.devices[node];
        if (!device.leftOutAs.isEmpty())
            leftOut[device.leftOutAs] << device.name;
        else if (!cabled[node] && device.hints.role != NodeRole::Switch)
            leftOut[Text::tr("Endpoints with no cable")] << device.name;
        else
            kept.push_back(node);
    }
    for (const auto& [reason, names] : leftOut)
        wiring.summary.leftOut << countedList(reason, names);
    std::ranges::sort(kept, [&](NodeId leftNode, NodeId rightNode) {
        const Device& left = wiring.devices[leftNode];
        const Device& right = wiring.devices[rightNode];
        return left.name != right.name ? naturalLess(left.name, right.name) : naturalLess(left.id, right.id);
    });
    return kept;
}

FabricHints fillDraft(FabricDraft& draft, FileWiring& wiring) {
    const std::vector<NodeId> kept = keptDevices(wiring);
    // "spine" is the second row only where no "agg" or "leaf" might be.
    const bool rolesAreTiers = std::ranges::all_of(kept, [&](NodeId node) {
        return wiring.devices[node].hints.role == NodeRole::Endpoint || wiring.devices[node].roleTier > 0;
    });
    IdVector<NodeId, NodeId> placed(wiring.devices.size());
    FabricHints hints;
    for (const NodeId node : kept) {
        Device& device = wiring.devices[node];
        placed[node] = draft.nodes.add({.id = device.id,
                                        .name = device.name,
                                        .portCount = device.portCount,
                                        .loops = device.loops,
                                        .ibAddresses = device.ibAddresses});
        if (rolesAreTiers && device.hints.tier == 0)
            device.hints.tier = device.roleTier;
        hints.add(std::move(device.hints));
    }
    for (const Cable& cable : wiring.cables)
        draft.links.add(
            {placed[cable.from], placed[cable.to], cable.gbps, cable.delayUs, cable.fromPort, cable.toPort});
    return hints;
}

/// Turns each link upwards, and finds the legs of breakout cables by their ports: "swp3s0", "et-0/0/3:1".
void orientLinks(FabricDraft& draft) {
    static const QRegularExpression leg(R"(^(.*\d)[s:]\d$)");
    QHash<std::pair<quint32, QString>, int> cableOfPort;
    for (Link& link : draft.links) {
        if (draft.nodes[link.lower].tier > draft.nodes[link.upper].tier) {
            std::swap(link.lower, link.upper);
            link.lowerPort.swap(link.upperPort);
        }
        if (const QRegularExpressionMatch match = leg.match(link.upperPort); match.hasMatch()) {
            const std::pair port{link.upper.value, match.captured(1)};
            link.breakout = *cableOfPort.insert(port, cableOfPort.value(port, static_cast<int>(cableOfPort.size())));
        }
    }
}

QStringList describeContents(const Fabric& fabric) {
    std::vector<double> counts(fabric.topTier() + 1);
    for (const NodeId node : fabric.nodes())
        ++counts[fabric.node(node).tier];
    QStringList tiers;
    for (int tier = torTier; tier <= fabric.topTier(); ++tier)
        tiers << tierTitle(fabric, tier) + " × " + formatNumber(counts[tier]);
    QStringList units;
    for (const UnitKind kind :
         {UnitKind::Server, UnitKind::Group, UnitKind::Block, UnitKind::Pod, UnitKind::Plane, UnitKind::Chassis}) {
        if (const std::size_t count = fabric.unitsOfKind(kind).size(); count > 0)
            units << unitKindTitle(kind) + " × " + formatNumber(static_cast<double>(count));
    }
    if (fabric.railCount() > 1)
        units << Text::tr("Rail") + " × " + formatNumber(fabric.railCount());
    return {
        Text::tr("%1, %2 and %3")
            .arg(formatEndpointCount(fabric, counts[endpointTier]),
                 formatCount(static_cast<double>(fabric.switchCount()), Text::tr("%1 switch"), Text::tr("%1 switches")),
                 formatCount(static_cast<double>(fabric.linkCount()), Text::tr("%1 link"), Text::tr("%1 links"))),
        Text::tr("Inferred: %1").arg((tiers + units).join(", "))};
}

/// Nothing for a fabric of compute hosts on one network.
QStringList describeClasses(const Fabric& fabric) {
    std::map<HostClass, QStringList> hosts;
    for (const NodeId node : fabric.endpoints()) {
        const UnitId server = fabric.serverOf(node);
        if (!server.valid() || fabric.members(server).front() == node)
            hosts[fabric.node(node).hostClass] << (server.valid() ? fabric.unit(server).name : fabric.node(node).name);
    }
    std::map<NetworkClass, QStringList> switches;
    for (const NodeId node : fabric.switches())
        switches[fabric.node(node).network] << briefName(fabric, node);
    QStringList lines;
    if (hosts.size() > hosts.count(HostClass::Compute)) {
        for (const auto& [hostClass, names] : hosts)
            lines << countedList(Text::tr("Hosts of the class %1").arg(quoted(hostClassTitle(hostClass))), names);
    }
    if (switches.size() > switches.count(NetworkClass::BackEnd)) {
        for (const auto& [network, names] : switches)
            lines << countedList(Text::tr("Switches of the network %1").arg(quoted(networkTitle(network))), names);
    }
    return lines;
}

void warnOfOddShape(const Fabric& fabric, FileWiring& wiring) {
    if (fabric.endpointCount() == 0)
        wiring.warn(0, Text::tr("no node looks like an endpoint, so nothing can send traffic. A correction such as "
                                "\"gpu*:tier=endpoint\" says which are"));
    if (fabric.switchCount() == 0)
        wiring.warn(0,
                    Text::tr("the file has no switches; endpoints do not relay, so only neighbours reach each other"));
    DisjointSets parts(fabric.nodeCount() + fabric.unitCount());
    for (const Link& link : fabric.draft().links)
        parts.join(link.lower.value, link.upper.value);
    QStringList ancillary;
    for (const NodeId node : fabric.nodes()) {
        if (const UnitId server = fabric.serverOf(node); server.valid())
            parts.join(node.value, fabric.nodeCount() + server.value);
        if (fabric.node(node).network != NetworkClass::BackEnd)
            ancillary << briefName(fabric, node);
    }
    int count = 0;
    for (std::size_t node = 0; node < fabric.nodeCount(); ++node)
        count += parts.find(node) == node ? 1 : 0;
    if (count > 1)
        wiring.warn(0, Text::tr("the cables form %1 separate networks").arg(count));
    if (!ancillary.isEmpty() && std::cmp_less(ancillary.size(), fabric.switchCount()))
        wiring.warn(0, Text::tr("traffic may be routed through %1; exclude what belongs to a front-end, management "
                                "or storage network")
                           .arg(formatList(ancillary, 3)));
}

} // namespace

NodeId FileWiring::device(const QString& written) {
    const QString id = written.trimmed();
    if (const NodeId known = find(id); known.valid())
        return known;
    if (id.isEmpty())
        throw InputError(Text::tr("a device has no name"));
    requireDeviceCount(std::ssize(devices) + 1);
    return *deviceById_.insert(id, devices.add({id}));
}

void FileWiring::requireDeviceCount(qint64 count) {
    if (count > limits::endpoints + limits::switches)
        throw InputError(Text::tr("the file has more than the limit of %1 endpoints and %2 switches")
                             .arg(formatNumber(limits::endpoints), formatNumber(limits::switches)));
}

void FileWiring::requireCableCount(qint64 count, qint64 line) const {
    if (count > limits::links)
        throw InputError(file.at(line),
                         Text::tr("the file has more than the limit of %1 links").arg(formatNumber(limits::links)));
}

void FileWiring::addCable(Cable cable) {
    requireCableCount(std::ssize(cables) + cable.count, cable.line);
    if (!cable.speedLacksUnit && cable.gbps > limits::linkGbps)
        throw InputError(file.at(cable.line),
                         Text::tr("a speed of %1 Gb/s is over the limit of %2 Gb/s: is the unit right?")
                             .arg(formatExact(cable.gbps), formatNumber(limits::linkGbps)));
    if (cable.delayUs > limits::linkDelayUs)
        throw InputError(file.at(cable.line),
                         Text::tr("a delay of %1 µs is over the limit of %2 µs: is the unit right?")
                             .arg(formatExact(cable.delayUs), formatNumber(limits::linkDelayUs)));
    const qint64 count = std::exchange(cable.count, 1);
    for (qint64 index = 0; index < count; ++index) {
        Cable& added = cables.emplace_back(cable);
        added.fromPort = parallelPort(cable.fromPort, index);
        added.toPort = parallelPort(cable.toPort, index);
    }
}

QString parallelPort(const QString& port, qint64 index) {
    return index == 0 || port.isEmpty() ? port : port + '#' + QString::number(index + 1);
}

ImportedFabric buildFabric(FileWiring wiring, const ImportOptions& options, const std::stop_token& stop) {
    markManagement(wiring);
    applyUserChoices(wiring, options);
    refuseTooManyEndpoints(wiring);
    settleSpeedUnit(wiring);
    leaveOutCables(wiring);
    throwIfCancelled(stop);

    FabricDraft draft;
    FabricHints hints = fillDraft(draft, wiring);
    draft.traits = wiring.traits;
    draft.traits.name = QFileInfo(wiring.file.name).fileName();
    draft.traits.description = Text::tr("Imported: %1").arg(shownText(wiring.summary.format));
    splitHostsIntoNics(draft, hints, options.hardware.gpusPerServer, stop);
    const QStringList guesses = inferHierarchy(draft, std::move(hints), stop);
    orientLinks(draft);
    assumeSpeeds(draft, wiring, options);
    assumeHardware(draft, wiring, options);

    const FabricPtr fabric = atLocation(wiring.file.at(), [&] { return std::make_shared<Fabric>(std::move(draft)); });
    warnOfOddShape(*fabric, wiring);
    wiring.summary.read = describeContents(*fabric) + describeClasses(*fabric) + guesses + wiring.summary.read;
    wiring.summary.add(wiring.file.account);
    return {fabric, std::move(wiring.summary)};
}

} // namespace closeup
