#include "core/model/fabric/matching.h"

#include "core/model/fabric/name_index.h"
#include "core/model/fabric/spelling.h"

#include <QHash>

#include <map>

namespace closeup {
namespace {

std::vector<quint64> guidsOf(const Node& node) {
    std::vector<quint64> guids;
    if (const std::optional<quint64> own = parseGuid(node.id))
        guids.push_back(*own);
    for (const IbAddress& address : node.ibAddresses) {
        if (address.portGuid != 0)
            guids.push_back(address.portGuid);
    }
    return guids;
}

IdVector<NodeId, NodeId> matchNodes(const Fabric& earlier, const Fabric& later) {
    IdVector<NodeId, NodeId> matches(earlier.nodeCount());
    IdVector<NodeId, bool> isTaken(later.nodeCount());
    const auto take = [&](NodeId node, NodeId other) {
        if (!matches[node].valid() && other.valid() && !isTaken[other] &&
            earlier.isEndpoint(node) == later.isEndpoint(other)) {
            matches[node] = other;
            isTaken[other] = true;
        }
    };
    QHash<quint64, NodeId> byGuid;
    for (const NodeId node : later.nodes()) {
        for (const quint64 guid : guidsOf(later.node(node)))
            byGuid.insert(guid, node);
    }
    for (const NodeId node : earlier.nodes()) {
        for (const quint64 guid : guidsOf(earlier.node(node)))
            take(node, byGuid.value(guid));
    }
    for (const auto text : {&Node::id, &Node::name}) {
        for (const NodeId node : earlier.nodes()) {
            if (const std::vector<NodeId> named = later.nameIndex().nodes(earlier.node(node).*text); named.size() == 1)
                take(node, named.front());
        }
    }
    for (const NodeId node : earlier.nodes()) {
        if (matches[node].valid())
            continue;
        if (const auto alike = later.nameIndex().spelledLike(earlier.node(node).name);
            alike.size() == 1 && std::holds_alternative<NodeId>(alike.front()))
            take(node, std::get<NodeId>(alike.front()));
    }
    return matches;
}

IdVector<LinkId, LinkId> matchLinks(const Fabric& earlier, const Fabric& later, const IdVector<NodeId, NodeId>& nodes) {
    const auto isAlike = [](const QString& port, const QString& other) {
        return port.isEmpty() || other.isEmpty() || port.compare(other, Qt::CaseInsensitive) == 0;
    };
    IdVector<LinkId, LinkId> matches(earlier.linkCount());
    IdVector<LinkId, bool> isTaken(later.linkCount());
    for (const LinkId id : earlier.links()) {
        const Link& link = earlier.link(id);
        if (!nodes[link.lower].valid())
            continue;
        for (const ArcId arc : later.arcsFrom(nodes[link.lower])) {
            if (!isTaken[linkOf(arc)] && later.to(arc) == nodes[link.upper] &&
                isAlike(link.lowerPort, later.fromPort(arc)) && isAlike(link.upperPort, later.toPort(arc))) {
                matches[id] = linkOf(arc);
                isTaken[linkOf(arc)] = true;
                break;
            }
        }
    }
    return matches;
}

IdVector<UnitId, UnitId> matchUnits(const Fabric& earlier, const Fabric& later, const IdVector<NodeId, NodeId>& nodes) {
    IdVector<UnitId, UnitId> matches(earlier.unitCount());
    IdVector<UnitId, bool> isTaken(later.unitCount());
    for (const UnitId unit : earlier.units()) {
        const UnitKind kind = earlier.unit(unit).kind;
        std::map<UnitId, std::size_t> votes;
        std::size_t voters = 0;
        for (const NodeId member : earlier.members(unit)) {
            if (const NodeId node = nodes[member]; node.valid()) {
                ++voters;
                ++votes[later.enclosing(node, kind)];
            }
        }
        for (const auto& [other, count] : votes) {
            if (other.valid() && 2 * count > voters && !isTaken[other]) {
                matches[unit] = other;
                isTaken[other] = true;
            }
        }
    }
    return matches;
}

} // namespace

FabricMatch matchFabrics(const Fabric& earlier, const Fabric& later) {
    const IdVector<NodeId, NodeId> nodes = matchNodes(earlier, later);
    return {nodes, matchLinks(earlier, later, nodes), matchUnits(earlier, later, nodes)};
}

FabricPtr withLaterNames(const Fabric& earlier, const Fabric& later) {
    const FabricMatch match = matchFabrics(earlier, later);
    // What is gone must not be taken for something else that now has its name.
    const auto markGone = [&](QString& name) {
        if (!later.nameIndex().nodes(name).empty() || later.nameIndex().unit(name).valid())
            name += QStringLiteral(" (earlier)");
    };
    FabricDraft draft = earlier.draft();
    for (const NodeId id : earlier.nodes()) {
        Node& node = draft.nodes[id];
        if (match.nodes[id].valid()) {
            node.id = later.node(match.nodes[id]).id;
            node.name = later.node(match.nodes[id]).name;
        } else {
            markGone(node.id);
            markGone(node.name);
        }
    }
    for (const UnitId id : earlier.units()) {
        if (match.units[id].valid())
            draft.units[id].name = later.unit(match.units[id]).name;
        else
            markGone(draft.units[id].name);
    }
    return std::make_shared<Fabric>(std::move(draft));
}

} // namespace closeup
