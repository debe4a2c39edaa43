#include "core/model/fabric/element.h"

#include "core/model/base/text.h"

#include <algorithm>
#include <map>

namespace closeup {
namespace {

bool hasGpus(const Fabric& fabric) {
    return fabric.traits().nvlinkGbps > 0;
}

std::vector<NodeId> torsOfRail(const Fabric& fabric, const Rail& rail) {
    std::vector<NodeId> tors;
    for (const NodeId id : fabric.switches()) {
        if (fabric.node(id).rail == rail.index &&
            (!rail.container.valid() || fabric.enclosing(id, fabric.unit(rail.container).kind) == rail.container))
            tors.push_back(id);
    }
    return tors;
}

/// Appends each unit that is chosen whole, and looks inside those that are not.
void appendWholeUnits(const Fabric& fabric, UnitId parent, IdVector<NodeId, bool>& chosen, Elements& elements) {
    for (const UnitId unit : fabric.children(parent)) {
        const auto members = fabric.members(unit);
        if (members.size() < 2 || !std::ranges::all_of(members, [&](NodeId node) -> bool { return chosen[node]; })) {
            appendWholeUnits(fabric, unit, chosen, elements);
            continue;
        }
        elements.emplace_back(unit);
        for (const NodeId node : members)
            chosen[node] = false;
    }
}

} // namespace

std::vector<NodeId> nodesOf(const Fabric& fabric, const Element& element) {
    if (const auto* node = std::get_if<NodeId>(&element))
        return {*node};
    if (const auto* unit = std::get_if<UnitId>(&element))
        return {fabric.members(*unit).begin(), fabric.members(*unit).end()};
    if (const auto* rail = std::get_if<Rail>(&element))
        return torsOfRail(fabric, *rail);
    return {};
}

IdVector<LinkId, bool> linksAt(const Fabric& fabric, const Elements& elements) {
    IdVector<LinkId, bool> chosen(fabric.linkCount());
    for (const Element& element : elements) {
        if (const auto* link = std::get_if<LinkId>(&element))
            chosen[*link] = true;
        for (const NodeId node : nodesOf(fabric, element)) {
            for (const ArcId arc : fabric.arcsFrom(node))
                chosen[linkOf(arc)] = true;
        }
    }
    return chosen;
}

std::vector<NodeId> endpointsOf(const Fabric& fabric, const Elements& elements) {
    std::vector<NodeId> found;
    const auto take = [&](NodeId id) {
        if (fabric.isEndpoint(id))
            found.push_back(id);
    };
    for (const Element& element : elements) {
        if (const auto* link = std::get_if<LinkId>(&element))
            take(fabric.link(*link).lower);
        const std::vector<NodeId> nodes = nodesOf(fabric, element);
        const bool holdsEndpoints = !nodes.empty() && fabric.isEndpoint(nodes.front());
        for (const NodeId id : nodes) {
            take(id);
            if (holdsEndpoints)
                continue;
            for (const ArcId arc : fabric.arcsFrom(id))
                take(fabric.to(arc));
        }
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

Elements inFewestElements(const Fabric& fabric, const std::vector<NodeId>& nodes) {
    IdVector<NodeId, bool> chosen(fabric.nodeCount());
    for (const NodeId node : nodes)
        chosen[node] = true;
    Elements elements;
    appendWholeUnits(fabric, {}, chosen, elements);
    std::ranges::copy_if(nodes, std::back_inserter(elements), [&](NodeId node) -> bool { return chosen[node]; });
    return elements;
}

std::vector<std::vector<ArcId>> physicalPorts(const Fabric& fabric, NodeId node) {
    std::vector<ArcId> arcs(fabric.arcsFrom(node).begin(), fabric.arcsFrom(node).end());
    std::stable_sort(arcs.begin(), arcs.end(), [&](ArcId left, ArcId right) {
        return naturalLess(fabric.fromPort(left), fabric.fromPort(right));
    });
    std::vector<std::vector<ArcId>> ports;
    std::map<int, std::size_t> portOfBreakout;
    for (const ArcId arc : arcs) {
        const int breakout = isUpArc(arc) ? noBreakout : fabric.link(linkOf(arc)).breakout;
        const std::size_t port =
            breakout == noBreakout ? ports.size() : portOfBreakout.try_emplace(breakout, ports.size()).first->second;
        ports.resize(std::max(ports.size(), port + 1));
        ports[port].push_back(arc);
    }
    ports.resize(std::max(ports.size(), static_cast<std::size_t>(fabric.node(node).portCount)));
    return ports;
}

QString tierKey(int tier) {
    static const QStringList keys{"endpoint", "tor", "spine", "core"};
    return keys.value(tier, "tier" + QString::number(tier));
}

QString tierTitle(const Fabric& fabric, int tier) {
    if (tier == endpointTier && fabric.gpus().total() != fabric.endpointCount())
        return Text::tr("NIC");
    const QStringList titles{hasGpus(fabric) ? Text::tr("GPU") : Text::tr("Host"), Text::tr("ToR"), Text::tr("Spine"),
                             Text::tr("Core")};
    return titles.value(tier, Text::tr("Tier %1").arg(tier));
}

QString unitKindTitle(UnitKind kind) {
    const QStringList titles{Text::tr("Pod"),   Text::tr("Block"),   Text::tr("Group"), Text::tr("Server"),
                             Text::tr("Plane"), Text::tr("Chassis"), Text::tr("Rack")};
    return titles[static_cast<int>(kind)];
}

bool isCoreSlice(const Fabric& fabric, UnitId unit) {
    return fabric.unit(unit).kind == UnitKind::Plane &&
           std::ranges::all_of(fabric.members(unit), [&](NodeId node) { return fabric.node(node).tier > torTier; });
}

QString planesTitle(const Fabric& fabric) {
    const std::vector<UnitId> planes = fabric.unitsOfKind(UnitKind::Plane);
    return !planes.empty() && isCoreSlice(fabric, planes.front()) ? Text::tr("Core slices") : Text::tr("Planes");
}

QString unitKindTitle(const Fabric& fabric, UnitId unit) {
    const UnitKind kind = fabric.unit(unit).kind;
    if (kind == UnitKind::Pod && fabric.hasSites())
        return Text::tr("Site");
    if (kind == UnitKind::Server && !fabric.members(unit).empty() &&
        fabric.enclosing(fabric.members(unit).front(), UnitKind::Rack).valid())
        return Text::tr("Tray");
    return isCoreSlice(fabric, unit) ? Text::tr("Core slice") : unitKindTitle(kind);
}

QString planeLabel(const Fabric& fabric, UnitId unit) {
    const QString& name = fabric.unit(unit).name;
    bool isNumbered = false;
    const int number = name.startsWith("plane") ? name.sliced(5).toInt(&isNumbered) : 0;
    return isNumbered && isCoreSlice(fabric, unit) ? Text::tr("Core slice %1").arg(number) : name;
}

QString formatEndpointCount(const Fabric& fabric, double count) {
    if (fabric.gpus().total() != fabric.endpointCount())
        return formatCount(count, Text::tr("%1 NIC"), Text::tr("%1 NICs"));
    return hasGpus(fabric) ? formatCount(count, Text::tr("%1 GPU"), Text::tr("%1 GPUs"))
                           : formatCount(count, Text::tr("%1 host"), Text::tr("%1 hosts"));
}

} // namespace closeup
