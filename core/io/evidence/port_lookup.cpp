#include "core/io/evidence/port_lookup.h"

#include "core/model/fabric/names.h"
#include "core/model/fabric/ports.h"
#include "core/model/fabric/spelling.h"

#include <QDir>
#include <QRegularExpression>

namespace closeup {

QString PortName::text() const {
    QStringList words{lid > 0 ? "LID " + QString::number(lid) : device, adapter};
    words.removeAll(QString());
    return words.join(u' ') + (port.isEmpty() ? QString() : u':' + port);
}

PortLookup::PortLookup(const Fabric& fabric) : fabric_(fabric) {
    for (const NodeId node : fabric.nodes()) {
        for (const IbAddress& address : fabric.node(node).ibAddresses) {
            if (address.lid > 0)
                byLid_.insert(address.lid, {byLid_.contains(address.lid) ? NodeId() : node, address.port});
        }
    }
}

std::optional<Element> PortLookup::device(const QString& name) const {
    if (const auto known = devices_.constFind(name); known != devices_.cend())
        return *known;
    std::optional<Element>& found = devices_[name];
    try {
        found = name.isEmpty() ? std::nullopt : findNamed(fabric_, name);
    } catch (const InputError&) {
        found.reset();
    }
    return found;
}

ArcId PortLookup::arcOn(NodeId node, const QString& port) const {
    const std::span<const ArcId> own = fabric_.arcsFrom(node);
    // Many files do not name an endpoint's only port.
    if (fabric_.isEndpoint(node) && own.size() == 1 &&
        (port.isEmpty() || (port == u"1" && fabric_.fromPort(own.front()).toInt() == 0)))
        return own.front();
    try {
        const std::vector<ArcId> arcs = port.isEmpty() ? std::vector<ArcId>() : arcsOnPort(fabric_, node, port);
        return arcs.size() == 1 ? arcs.front() : ArcId();
    } catch (const InputError&) {
        return {};
    }
}

ArcId PortLookup::arcOfInterface(const Element& host, const QString& interface) const {
    for (const NodeId node : nodesOf(fabric_, host)) {
        for (const ArcId arc : fabric_.arcsFrom(node)) {
            if (fabric_.fromPort(arc).compare(interface, Qt::CaseInsensitive) == 0)
                return arc;
        }
        if (const QString& name = fabric_.node(node).name;
            name.size() > interface.size() && name.endsWith(interface, Qt::CaseInsensitive) &&
            QStringView(u" .:/-").contains(name[name.size() - interface.size() - 1]))
            return arcOn(node, {});
    }
    return {};
}

ArcId PortLookup::arcOf(const PortName& name) const {
    if (name.lid > 0) {
        const auto [node, port] = byLid_.value(name.lid);
        return node.valid() ? arcOn(node, port > 0 ? QString::number(port) : name.port) : ArcId();
    }
    const auto nodeIn = [](const std::optional<Element>& found) {
        return found && std::holds_alternative<NodeId>(*found) ? std::get<NodeId>(*found) : NodeId();
    };
    if (const NodeId adapter = name.adapter.isEmpty() ? NodeId() : nodeIn(device(name.device + u' ' + name.adapter));
        adapter.valid() && fabric_.node(adapter).name.endsWith(name.adapter, Qt::CaseInsensitive))
        return arcOn(adapter, name.port);
    const std::optional<Element> found = device(name.device);
    const NodeId node = nodeIn(found);
    const QString& interface = name.adapter.isEmpty() ? name.port : name.adapter;
    if (node.valid() && (name.adapter.isEmpty() || !fabric_.isEndpoint(node))) {
        // An adapter's port has a GUID of its own, and so needs no number.
        const std::vector<IbAddress>& addresses = fabric_.node(node).ibAddresses;
        const auto own = std::ranges::find(addresses, interface.isEmpty() ? parseGuid(name.device) : std::nullopt,
                                           &IbAddress::portGuid);
        if (const ArcId arc = arcOn(node, own != addresses.end() ? QString::number(own->port) : interface); arc.valid())
            return arc;
    }
    return found && !interface.isEmpty() ? arcOfInterface(*found, interface) : ArcId();
}

std::pair<QString, QString> PortLookup::deviceOfFile(const TextFile& file) const {
    static const QRegularExpression partition(R"([._ -])");
    static const QRegularExpression nextWord(R"(^[._ -]+(?:ethtool[._ -]+)?([^. -]+))");
    const QFileInfo info(file.name);
    const QString name = info.fileName();
    QList<qsizetype> cuts{-1};
    for (const QRegularExpressionMatch& match : partition.globalMatch(name))
        cuts << match.capturedStart();
    cuts << name.size();
    // From the first word on before any later one, and the longest first. The ending is no domain.
    for (qsizetype first = 0; first + 1 < cuts.size(); ++first) {
        for (qsizetype last = std::max(first + 1, cuts.size() - 2); last > first; --last) {
            const QString part = name.sliced(cuts[first] + 1, cuts[last] - cuts[first] - 1);
            const std::optional<Element> found = device(part);
            const UnitId* unit = found ? std::get_if<UnitId>(&*found) : nullptr;
            const bool isByDomain =
                hasDomain(part) && !nameOf(fabric_, found.value_or(NodeId(0))).contains(u'.') && last > first + 1;
            if (found && !isByDomain && (unit == nullptr || fabric_.unit(*unit).kind == UnitKind::Server))
                return {part, nextWord.match(name.sliced(cuts[last])).captured(1)};
        }
    }
    const QString folder = info.dir().dirName();
    return device(folder) ? std::pair(folder, info.baseName()) : std::pair<QString, QString>();
}

} // namespace closeup
