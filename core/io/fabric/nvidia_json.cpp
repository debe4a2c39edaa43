// NVIDIA Air's topology, bare or as the "content" of a simulation, and NetQ's topology graph.

#include "core/io/fabric/attributes.h"
#include "core/io/fabric/document.h"
#include "core/io/fabric/formats.h"
#include "core/model/base/text.h"
#include "core/model/fabric/inference/name_hints.h"

#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

bool startsAsJson(const QString& front) {
    return front.startsWith(u'{') || front.startsWith(u'[');
}

Json parseJsonFile(FileWiring& wiring) {
    return parseJson(withoutPrompts(wiring.file, &wiring.summary).text.toUtf8());
}

void applyCableKeys(Cable& cable, const Json& object, std::initializer_list<QStringView> used, UnusedNames& unused) {
    for (const auto& member : object.members()) {
        if (member.second.isNull() || std::ranges::find(used, member.first) != used.end())
            continue;
        const QString value = scalarOf(member.second);
        if (value.isEmpty() ||
            !atLocation(member.second.where(), [&] { return applyCableAttribute(cable, member.first, value); }))
            unused.add(member.first);
    }
}

/// Both write a cable as two of {"node": …, "interface": …}.
template <class FindNode>
void addCableBetween(FileWiring& wiring, Cable cable, const Json& ends, const FindNode& find, UnusedNames& unused) {
    if (ends.items().size() != 2)
        throw InputError(ends.where(), Text::tr("a link needs two ends"));
    const auto readEnd = [&](const Json& end) {
        applyCableKeys(cable, end, {u"node", u"interface"}, unused);
        const QString name = scalarOf(memberOf(end, "node"));
        const NodeId node = find(name);
        if (!node.valid())
            throw InputError(end.where(),
                             Text::tr("a link ends at %1, which is not among the nodes").arg(quoted(name)));
        return std::pair(node, scalarOf(memberOf(end, "interface")));
    };
    std::tie(cable.from, cable.fromPort) = readEnd(ends.items()[0]);
    std::tie(cable.to, cable.toPort) = readEnd(ends.items()[1]);
    cable.line = ends.where().line;
    wiring.addCable(std::move(cable));
}

void leaveOutCablesToEth0(FileWiring& wiring) {
    leaveOutManagementPorts(wiring, [&](NodeId node) { return wiring.devices[node].hints.role == NodeRole::Switch; });
}

void readAirNode(Device& device, const Json& node, UnusedNames& unused) {
    static const QRegularExpression switchSystem("cumulus|sonic|nvos|onyx", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hostSystem("ubuntu|debian|centos|rocky|rhel|fedora|suse|dgx",
                                               QRegularExpression::CaseInsensitiveOption);
    const QString system = scalarOf(memberOf(node, "os"));
    if (readName(device.id).isOutOfBand || system.contains("oob-mgmt") || system.startsWith("netq")) {
        device.leftOutAs = Text::tr("Management nodes");
        return;
    }
    for (const Json* owner : {&node, &memberOf(node, "labels")}) {
        if (!owner->isObject())
            continue;
        for (const auto& [key, value] : owner->members()) {
            if (key != "os" && key != "labels" && !value.isNull() &&
                !(isRoleKey(key) && applyRole(device, scalarOf(value))))
                unused.add(key);
        }
    }
    if (device.hints.role == NodeRole::Unknown && system.contains(switchSystem))
        device.hints.role = NodeRole::Switch;
    // A Linux machine may stand in for a switch.
    else if (device.hints.role == NodeRole::Unknown && system.contains(hostSystem))
        device.hints.role = readName(device.id).role == NodeRole::Switch ? NodeRole::Switch : NodeRole::Endpoint;
}

void readAirTopology(FileWiring& wiring, const Json& root) {
    UnusedNames unused;
    const bool isWrapped = !memberOf(root, "content").isNull();
    const Json& topology = isWrapped ? memberOf(root, "content") : root;
    if (isWrapped)
        unused.addKeysOf(root, {u"format", u"content"});
    unused.addKeysOf(topology, {u"nodes", u"links"});
    const Json& nodes = memberOf(topology, "nodes");
    if (!nodes.isObject())
        throw InputError(topology.where(), Text::tr("the topology has no \"nodes\""));
    for (const auto& entry : nodes.members())
        atLocation(wiring.file.at(entry.second.where().line),
                   [&] { readAirNode(wiring.devices[wiring.device(entry.first)], entry.second, unused); });
    // Air adds its own management nodes, which links may name.
    const auto find = [&](const QString& name) {
        if (!wiring.find(name).valid() && (name.startsWith("oob-mgmt-") || name == "netq-ts"))
            wiring.devices[wiring.device(name)].leftOutAs = Text::tr("Management nodes");
        return wiring.find(name);
    };
    for (const Json& link : itemsOf(memberOf(topology, "links"))) {
        const auto word = std::ranges::find_if(link.items(), &Json::isText);
        if (word == link.items().end())
            addCableBetween(wiring, {}, link, find, unused);
        else if (QStringList{"unconnected", "outbound", "exit"}.contains(word->text()))
            wiring.summary.skip(wiring.file.at(link.where().line),
                                Text::tr("Ports that are unconnected or lead outside"));
        else
            throw InputError(
                word->where(),
                Text::tr("expected %1, not %2").arg(R"({"node": …, "interface": …})", quoted(word->text())));
    }
    takeRolesFromPorts(wiring);
    leaveOutCablesToEth0(wiring);
    wiring.summary.skipNamed(wiring.file.at(), Text::tr("Keys"), unused.names());
}

/// NetQ folds the devices of a tier into one node, and the cables between two devices into one link.
class NetqReader {
public:
    explicit NetqReader(FileWiring& wiring) : wiring_(wiring) {}

    void read(const Json& root) {
        const Json::Array* graphs = root.isArray() ? &root.items() : nullptr;
        const Json& graph = graphs != nullptr && !graphs->empty() ? graphs->front() : root;
        if (graphs != nullptr && graphs->size() > 1)
            wiring_.warn((*graphs)[1].where().line, Text::tr("another graph starts here; only the first was read"));
        unused_.addKeysOf(graph, {u"nodes", u"links"});
        for (const Json& node : itemsOf(memberOf(graph, "nodes")))
            readNode(node);
        if (wiring_.devices.empty())
            throw InputError(graph.where(), Text::tr("the topology has no \"nodes\""));
        for (const Json& link : itemsOf(memberOf(graph, "links")))
            readLink(link);
        takeRolesFromPorts(wiring_);
        for (const NodeId node : bottomRow_) {
            if (NodeRole& role = wiring_.devices[node].hints.role; role == NodeRole::Unknown)
                role =
                    readName(wiring_.devices[node].id).role == NodeRole::Switch ? NodeRole::Switch : NodeRole::Endpoint;
        }
        leaveOutCablesToEth0(wiring_);
        wiring_.summary.skipNamed(wiring_.file.at(), Text::tr("Keys"), unused_.names());
    }

private:
    void readNode(const Json& node) {
        if (const Json& folded = memberOf(node, "compounded_nodes");
            !itemsOf(folded).empty() || scalarOf(memberOf(node, "node_type")) == "tier") {
            for (const Json& inner : itemsOf(folded))
                readNode(inner);
            return;
        }
        unused_.addKeysOf(node, {u"id", u"name", u"device_type", u"node_type", u"tier", u"compounded_nodes"});
        const QString id = scalarOf(memberOf(node, "id"));
        const QString name = scalarOf(memberOf(node, "name")).trimmed();
        if (nodeById_.contains(id)) {
            wiring_.summary.skip(wiring_.file.at(node.where().line),
                                 Text::tr("Nodes that repeat an id, and were taken as one"), id);
            return;
        }
        // NetQ's ids are only numbers for one drawing, so they serve only where a name is missing or shared.
        const QString unique = name.isEmpty() ? id : wiring_.find(name).valid() ? name + ' ' + id : name;
        const NodeId added = atLocation(node.where(), [&] { return wiring_.device(unique); });
        nodeById_.insert(id, added);
        Device& device = wiring_.devices[added];
        device.name = name;
        if (readName(name).isOutOfBand)
            device.leftOutAs = Text::tr("Management nodes");
        else if (!applyRole(device, scalarOf(memberOf(node, "device_type"))) &&
                 scalarOf(memberOf(node, "tier")) == "-1")
            bottomRow_.push_back(added);
    }

    void readLink(const Json& link) {
        const Json::Array& folded = itemsOf(memberOf(link, "compounded_links"));
        if (const Json& size = memberOf(link, "size");
            size.isNumber() && size.number() > static_cast<double>(std::max<std::size_t>(folded.size(), 1)))
            wiring_.summary.skip(
                wiring_.file.at(link.where().line),
                Text::tr("Links that count more cables than they list, of which the listed ones were read"));
        for (const Json& inner : folded)
            readLink(inner);
        if (!folded.empty())
            return;
        const Json& ends = memberOf(link, "interfaces");
        if (!ends.isArray())
            throw InputError(link.where(), Text::tr("a link needs two ends"));
        Cable cable;
        applyCableKeys(cable, link, {u"id", u"interfaces", u"compounded_links", u"size", u"src", u"target"}, unused_);
        addCableBetween(wiring_, cable, ends, [&](const QString& id) { return nodeById_.value(id); }, unused_);
    }

    FileWiring& wiring_;
    QHash<QString, NodeId> nodeById_;
    /// Those that NetQ puts below its switches.
    std::vector<NodeId> bottomRow_;
    UnusedNames unused_;
};

} // namespace

bool isAirJson(const TextFile& file) {
    static const QRegularExpression nodes(R"("nodes"\s*:\s*\{)");
    static const QRegularExpression links(R"re("links"\s*:\s*\[\s*\[\s*\{\s*"(?:node|interface|mac|network_pci)")re");
    static const QRegularExpression system(R"("os"\s*:)");
    const QString front = frontOf(file);
    return front.startsWith(u'{') && (front.contains(links) || (front.contains(nodes) && front.contains(system)));
}

bool isNetqJson(const TextFile& file) {
    static const QRegularExpression folded(R"re("compounded_(?:nodes|links)"\s*:)re");
    const QString front = frontOf(file);
    return startsAsJson(front) && front.contains(folded);
}

void readAirJson(FileWiring& wiring) {
    wiring.summary.format = QT_TRANSLATE_NOOP("stored", "NVIDIA Air topology");
    atLocation(wiring.file.at(), [&] { readAirTopology(wiring, parseJsonFile(wiring)); });
}

void readNetqJson(FileWiring& wiring) {
    wiring.summary.format = QT_TRANSLATE_NOOP("stored", "NetQ topology");
    atLocation(wiring.file.at(), [&] { NetqReader(wiring).read(parseJsonFile(wiring)); });
}

} // namespace closeup
