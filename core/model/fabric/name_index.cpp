#include "core/model/fabric/name_index.h"

#include "core/model/fabric/spelling.h"

#include <QSet>

#include <algorithm>

namespace closeup {

NameIndex::NameIndex(const FabricDraft& fabric) : fabric_(fabric) {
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
        const QString host = shortDeviceName(fabric.nodes[id].name);
        if (host != fabric.nodes[id].name && !nodesByOtherName_.contains(host) && !unitsByName_.contains(host))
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

void NameIndex::addSpellings(const QString& name, Named named) const {
    const QString folded = shortDeviceName(name).simplified().toCaseFolded();
    spellings_.byFoldedName.insert(folded, named);
    if (const std::optional<quint64> guid = parseGuid(name))
        spellings_.byGuid.insert(*guid, named);
    const QString host = folded.section(u' ', 0, 0);
    const QString rest = folded.sliced(host.size());
    const auto* node = std::get_if<NodeId>(&named);
    const bool isAdapter = !rest.isEmpty() && node != nullptr && fabric_.nodes[*node].isEndpoint();
    if (isAdapter)
        spellings_.byStem.insert(host, named);
    // The dots of an address or of "p0.b1.spine07" part no domain. Only the first may, as in "leaf1.dc1".
    const bool isQualified = hasDomain(host);
    if (!isQualified && (host.count(u'.') != 1 || host.front().isDigit()))
        return;
    for (qsizetype dot = host.indexOf(u'.'); dot > 0; dot = host.indexOf(u'.', dot + 1)) {
        spellings_.byStem.insert(host.first(dot) + rest, named);
        if (isAdapter)
            spellings_.byStem.insert(host.first(dot), named);
    }
}

/// What has the name that is left when some or all of the text's domain is dropped.
QList<NameIndex::Named> NameIndex::underDomain(const QString& folded) const {
    const QString host = folded.section(u' ', 0, 0);
    for (qsizetype dot = host.lastIndexOf(u'.'); dot > 0; dot = host.lastIndexOf(u'.', dot - 1)) {
        const QString stem = host.first(dot) + folded.sliced(host.size());
        QList<Named> found = spellings_.byFoldedName.values(stem);
        // "p0.b1.spien" is a slip of the hand, and not the block p0.b1 in some domain.
        found.removeIf([&](const Named& named) {
            const auto* unit = std::get_if<UnitId>(&named);
            return unit != nullptr && fabric_.units[*unit].kind != UnitKind::Server &&
                   fabric_.units[*unit].kind != UnitKind::Chassis;
        });
        if (!found.isEmpty())
            return found;
    }
    return {};
}

std::vector<NameIndex::Named> NameIndex::spelledLike(const QString& text) const {
    std::call_once(spellingsMade_, [this] {
        for (const UnitId id : fabric_.units.ids())
            addSpellings(fabric_.units[id].name, id);
        for (const NodeId id : fabric_.nodes.ids()) {
            addSpellings(fabric_.nodes[id].name, id);
            if (fabric_.nodes[id].id != fabric_.nodes[id].name)
                addSpellings(fabric_.nodes[id].id, id);
            for (const IbAddress& address : fabric_.nodes[id].ibAddresses) {
                if (address.portGuid != 0)
                    spellings_.byGuid.insert(address.portGuid, id);
            }
        }
    });
    const QString folded = shortDeviceName(text).simplified().toCaseFolded();
    QList<Named> found = spellings_.byFoldedName.values(folded);
    if (const std::optional<quint64> guid = found.isEmpty() ? parseGuid(text) : std::nullopt)
        found = spellings_.byGuid.values(*guid);
    if (found.isEmpty())
        found = spellings_.byStem.values(folded);
    if (found.isEmpty() && hasDomain(folded))
        found = underDomain(folded);
    QSet<quint32> units;
    for (const Named& named : found) {
        if (const auto* unit = std::get_if<UnitId>(&named))
            units << unit->value;
    }
    found.removeIf([&](const Named& named) {
        const auto* node = std::get_if<NodeId>(&named);
        return node != nullptr && units.contains(fabric_.nodes[*node].unit.value);
    });
    std::ranges::sort(found);
    return {found.begin(), std::unique(found.begin(), found.end())};
}

} // namespace closeup
