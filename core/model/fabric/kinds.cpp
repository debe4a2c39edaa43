#include "core/model/fabric/kinds.h"

#include "core/model/base/text.h"
#include "core/model/fabric/inference/clusters.h"
#include "core/model/fabric/inference/name_hints.h"

#include <map>
#include <optional>

namespace closeup {
namespace {

std::vector<CabledHost> cabledHosts(const Fabric& fabric) {
    std::vector<CabledHost> hosts;
    for (const NodeId node : fabric.endpoints()) {
        const UnitId server = fabric.serverOf(node);
        if (!server.valid())
            hosts.push_back({node, fabric.node(node).name, {node}});
        else if (fabric.members(server).front() == node)
            hosts.push_back({server, fabric.unit(server).name, nodesOf(fabric, server)});
    }
    for (CabledHost& host : hosts) {
        for (const NodeId node : host.endpoints)
            host.cables += fabric.arcsFrom(node).size();
    }
    return hosts;
}

template <class Key, class Value>
std::vector<Value> valuesInKeyOrder(std::map<Key, Value> map) {
    std::vector<Value> values;
    values.reserve(map.size());
    for (auto& entry : map)
        values.push_back(std::move(entry.second));
    return values;
}

/// A host's number of cables and their highest speed, negated so that the fuller wins a tie.
using HostBuild = std::pair<qint64, double>;

HostBuild buildOf(const Fabric& fabric, const CabledHost& host) {
    double gbps = 0;
    for (const NodeId node : host.endpoints) {
        for (const ArcId arc : fabric.arcsFrom(node))
            gbps = std::max(gbps, fabric.link(linkOf(arc)).gbpsAsFound());
    }
    return {-static_cast<qint64>(host.cables), -gbps};
}

} // namespace

std::vector<std::vector<CabledHost>> hostsByKind(const Fabric& fabric) {
    std::vector<CabledHost> hosts = cabledHosts(fabric);
    // An adapter with a factory name is a part of some server, and of no family.
    using FamilyKey = std::pair<HostClass, std::optional<QString>>;
    std::vector<FamilyKey> familyOf;
    familyOf.reserve(hosts.size());
    std::map<FamilyKey, std::vector<HostBuild>> builds;
    for (const CabledHost& host : hosts) {
        familyOf.emplace_back(fabric.node(host.endpoints.front()).hostClass,
                              isFactoryName(host.name) ? std::nullopt : std::optional(nameFamily(host.name)));
        builds[familyOf.back()].push_back(buildOf(fabric, host));
    }
    std::vector<HostBuild> computeBuilds;
    for (const auto& [family, each] : builds) {
        if (family.first == HostClass::Compute && family.second)
            computeBuilds.insert(computeBuilds.end(), each.begin(), each.end());
    }
    const HostBuild usualCompute = commonest(computeBuilds).first;
    std::map<FamilyKey, HostBuild> meant;
    for (const auto& [family, each] : builds) {
        const auto [usual, alike] = commonest(each);
        meant[family] = !family.second                                    ? HostBuild()
                        : family.first != HostClass::Compute || alike > 1 ? usual
                                                                          : usualCompute;
    }
    std::map<std::pair<HostClass, HostBuild>, std::vector<CabledHost>> kinds;
    for (std::size_t index = 0; index < hosts.size(); ++index)
        kinds[{familyOf[index].first, meant[familyOf[index]]}].push_back(std::move(hosts[index]));
    return valuesInKeyOrder(std::move(kinds));
}

std::vector<std::vector<LinkId>> linksByKind(const Fabric& fabric) {
    IdVector<NodeId, int> hostKind(fabric.nodeCount());
    int number = 0;
    for (const std::vector<CabledHost>& kind : hostsByKind(fabric)) {
        for (const CabledHost& host : kind) {
            for (const NodeId node : host.endpoints)
                hostKind[node] = number;
        }
        ++number;
    }
    std::map<std::tuple<NetworkClass, NetworkClass, int, int, bool, int>, std::vector<LinkId>> kinds;
    for (const LinkId id : fabric.links()) {
        const Link& link = fabric.link(id);
        const Node& lower = fabric.node(link.lower);
        const Node& upper = fabric.node(link.upper);
        const bool isInside = lower.chassis.valid() && lower.chassis == upper.chassis;
        kinds[{upper.network, lower.network, lower.tier, upper.tier, isInside, hostKind[link.lower]}].push_back(id);
    }
    return valuesInKeyOrder(std::move(kinds));
}

const QStringList& hostClassKeys() {
    static const QStringList keys{"compute", "storage", "management", "other"};
    return keys;
}

const QStringList& networkKeys() {
    static const QStringList keys{"back-end", "front-end", "storage", "management"};
    return keys;
}

QString hostClassTitle(HostClass hostClass) {
    const QStringList titles{Text::tr("Compute"), Text::tr("Storage"), Text::tr("Management"), Text::tr("Other")};
    return titles[static_cast<int>(hostClass)];
}

QString networkTitle(NetworkClass network) {
    const QStringList titles{Text::tr("Back end"), Text::tr("Front end"), Text::tr("Storage"), Text::tr("Management")};
    return titles[static_cast<int>(network)];
}

} // namespace closeup
