#include "tests/support/fabrics.h"

#include "core/model/fabric/names.h"

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>

namespace closeup::test {
namespace {

constexpr double sketchNvlinkGbps = 1000;

FabricPtr withTiersByDistance(FabricDraft draft) {
    constexpr int unreached = 9;
    for (Node& node : draft.nodes)
        node.tier = node.isEndpoint() ? endpointTier : unreached;
    for (int round = 0; round < unreached; ++round) {
        for (const Link& link : draft.links) {
            int& lower = draft.nodes[link.lower].tier;
            int& upper = draft.nodes[link.upper].tier;
            lower = std::min(lower, upper + 1);
            upper = std::min(upper, lower + 1);
        }
    }
    return std::make_shared<Fabric>(std::move(draft));
}

} // namespace

FabricPtr sketchFabric(const QString& cables) {
    FabricDraft draft;
    draft.traits.name = "sketch";
    std::map<QString, NodeId> nodes;
    std::map<QString, UnitId> servers;
    const auto nodeFor = [&](const QString& name) {
        if (nodes.contains(name))
            return nodes[name];
        Node node{.name = name, .tier = name.startsWith('h') ? endpointTier : torTier};
        if (node.isEndpoint() && name.contains('.')) {
            const QString server = name.section('.', 0, 0);
            if (!servers.contains(server))
                servers[server] = draft.units.add({server, UnitKind::Server, {}});
            node.unit = servers[server];
            node.rail = name.section('.', 1).toInt();
            draft.traits.nvlinkGbps = sketchNvlinkGbps;
        }
        return nodes[name] = draft.nodes.add(node);
    };
    for (const QString& cable : cables.simplified().split(' ')) {
        const QStringList ends = cable.section(':', 0, 0).split('-');
        draft.links.add(
            {nodeFor(ends[0]), nodeFor(ends[1]), cable.contains(':') ? cable.section(':', 1).toDouble() : 100});
    }
    return withTiersByDistance(std::move(draft));
}

FabricPtr randomFabric(Random& random, int endpoints, int switches, int largestServer) {
    FabricDraft draft;
    draft.traits.name = "random";
    draft.traits.nvlinkGbps = largestServer > 1 ? sketchNvlinkGbps : 0;
    for (int index = 0; index < endpoints;) {
        const int size = std::min(1 + static_cast<int>(random.below(largestServer)), endpoints - index);
        const UnitId server =
            size > 1 ? draft.units.add({"server" + QString::number(index), UnitKind::Server, {}}) : UnitId();
        for (int rail = 0; rail < size; ++rail, ++index)
            draft.nodes.add({.name = "h" + QString::number(index), .unit = server, .rail = size > 1 ? rail : noRail});
    }
    for (int index = 0; index < switches; ++index)
        draft.nodes.add({.name = "s" + QString::number(index), .tier = torTier});
    const auto cableToSwitch = [&](NodeId from) {
        constexpr std::array speedsGbps{25.0, 100.0, 200.0, 400.0};
        const NodeId to(endpoints + random.below(switches));
        if (to != from)
            draft.links.add({from, to, speedsGbps[random.below(speedsGbps.size())]});
    };
    for (const NodeId node : draft.nodes.ids()) {
        const std::uint64_t cables = draft.nodes[node].isEndpoint() ? 1 + random.below(4) / 3 : 1 + random.below(4);
        for (std::uint64_t cable = 0; cable < cables; ++cable)
            cableToSwitch(node);
    }
    return withTiersByDistance(std::move(draft));
}

Failures randomFailures(Random& random, const Fabric& fabric, int count) {
    Failures failures;
    for (int index = 0; index < count; ++index) {
        const LinkId link(random.below(fabric.linkCount()));
        const std::uint64_t kind = random.below(4);
        if (kind == 0)
            failures = withFailed(failures, {NodeId(random.below(fabric.nodeCount()))});
        else if (kind == 1)
            failures = withDegraded(fabric, failures, {link}, fabric.link(link).gbps / 4);
        else
            failures = withFailed(failures, {link});
    }
    return failures;
}

FabricPtr latticeFabric(const std::vector<int>& sizes, bool wraps, const QStringList& missing) {
    const auto nameAt = [](const std::vector<int>& place) {
        QStringList numbers;
        for (const int number : place)
            numbers << QString::number(number);
        return 's' + numbers.join(u'_');
    };
    QStringList cables;
    for (std::vector<int> place(sizes.size()); place.front() < sizes.front();) {
        cables << 'h' + nameAt(place) + '-' + nameAt(place);
        for (std::size_t dimension = 0; dimension < sizes.size(); ++dimension) {
            std::vector<int> next = place;
            next[dimension] = (next[dimension] + 1) % sizes[dimension];
            if (const QString cable = nameAt(place) + '-' + nameAt(next);
                (wraps || next[dimension] > 0) && !missing.contains(cable))
                cables << cable;
        }
        ++place.back();
        for (std::size_t dimension = sizes.size() - 1; dimension > 0 && place[dimension] == sizes[dimension];
             --dimension) {
            place[dimension] = 0;
            ++place[dimension - 1];
        }
    }
    return sketchFabric(cables.join(u' '));
}

FabricPtr dragonflyFabric(int switchesInGroup, int globalLinksOfSwitch) {
    const int otherGroups = switchesInGroup * globalLinksOfSwitch;
    const auto nameAt = [](int group, int place) { return QString("g%1r%2").arg(group).arg(place); };
    QStringList cables;
    for (int group = 0; group <= otherGroups; ++group) {
        for (int place = 0; place < switchesInGroup; ++place) {
            cables << 'h' + nameAt(group, place) + '-' + nameAt(group, place);
            for (int other = 0; other < place; ++other)
                cables << nameAt(group, place) + '-' + nameAt(group, other);
        }
        for (int port = 0; group + port < otherGroups; ++port)
            cables << nameAt(group, port / globalLinksOfSwitch) + '-' +
                          nameAt(group + port + 1, (otherGroups - 1 - port) / globalLinksOfSwitch);
    }
    return sketchFabric(cables.join(u' '));
}

std::vector<NodeId> everyEndpoint(const Fabric& fabric) {
    std::vector<NodeId> endpoints;
    for (const NodeId endpoint : fabric.endpoints())
        endpoints.push_back(endpoint);
    return endpoints;
}

NodeId nodeNamed(const Fabric& fabric, const QString& name) {
    return std::get<NodeId>(resolveName(fabric, name).front());
}

ArcId arcNamed(const Fabric& fabric, const QString& from, const QString& to) {
    const NodeId target = nodeNamed(fabric, to);
    for (const ArcId arc : fabric.arcsFrom(nodeNamed(fabric, from))) {
        if (fabric.to(arc) == target)
            return arc;
    }
    throw std::invalid_argument("no cable joins " + from.toStdString() + " and " + to.toStdString());
}

} // namespace closeup::test
