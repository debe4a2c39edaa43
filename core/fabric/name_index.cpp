#include "core/fabric/name_index.h"

#include "core/fabric/titles.h"

#include <algorithm>

namespace closeup {

NameIndex::NameIndex(const FabricDraft& fabric) {
    nodesById_.reserve(static_cast<qsizetype>(fabric.nodes.size()));
    for (const NodeId id : fabric.nodes.ids()) {
        const Node& node = fabric.nodes[id];
        nodesById_.insert(node.id, id);
        if (node.name != node.id)
            nodesByOtherName_.insert(node.name, id);
    }
    for (const UnitId id : fabric.units.ids())
        unitsByName_.insert(fabric.units[id].name, id);
    // People call an InfiniBand switch by its host name, unless that is something else's own.
    QMultiHash<QString, NodeId> byHostName;
    for (const NodeId id : fabric.nodes.ids()) {
        const QString host = switchHostName(fabric.nodes[id].name);
        if (!host.isEmpty() && !nodesByOtherName_.contains(host) && !unitsByName_.contains(host))
            byHostName.insert(host, id);
    }
    nodesByOtherName_.unite(byHostName);
}

std::vector<NodeId> NameIndex::nodes(const QString& text) const {
    if (const NodeId id = nodesById_.value(text); id.valid())
        return {id};
    const auto [first, last] = nodesByOtherName_.equal_range(text);
    std::vector<NodeId> found(first, last);
    std::ranges::sort(found);
    return found;
}

} // namespace closeup
