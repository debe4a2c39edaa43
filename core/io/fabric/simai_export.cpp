#include "core/io/fabric/formats.h"
#include "core/model/base/text.h"
#include "core/model/fabric/gpu_catalogue.h"

#include <algorithm>
#include <map>

namespace closeup {
namespace {

/// SimAI expects each server's GPUs side by side, then one NVSwitch for each server, then the other switches.
struct SimAiOrder {
    std::vector<NodeId> gpus{};
    /// Those that get an NVSwitch.
    std::vector<UnitId> servers{};
    std::size_t gpusPerServer = 1;
};

SimAiOrder simAiOrderOf(const Fabric& fabric) {
    SimAiOrder order;
    for (const NodeId node : fabric.endpoints()) {
        const UnitId server = fabric.serverOf(node);
        if (!server.valid()) {
            order.gpus.push_back(node);
        } else if (fabric.members(server).front() == node) {
            std::ranges::copy(fabric.members(server), std::back_inserter(order.gpus));
            order.gpusPerServer = std::max(order.gpusPerServer, fabric.members(server).size());
            order.servers.push_back(server);
        }
    }
    if (fabric.traits().nvlinkGbps == 0) {
        if (order.gpus.size() != order.servers.size() * order.gpusPerServer)
            order.gpusPerServer = 1;
        order.servers.clear();
    }
    return order;
}

/// SimAI keeps only the last link between two nodes, so parallel cables become one, as fast as all together.
std::vector<Link> simAiLinksOf(const Fabric& fabric) {
    std::vector<Link> links;
    std::map<std::pair<NodeId, NodeId>, std::size_t> placeOfPair;
    for (const Link& link : fabric.draft().links) {
        const auto [place, isNew] = placeOfPair.try_emplace(std::minmax(link.lower, link.upper), links.size());
        if (isNew) {
            links.push_back(link);
        } else {
            links[place->second].gbps += link.gbps;
            links[place->second].delayUs = std::max(links[place->second].delayUs, link.delayUs);
        }
    }
    return links;
}

} // namespace

QStringList simAiWarnings(const Fabric& fabric) {
    QStringList warnings;
    if (const std::size_t links = simAiLinksOf(fabric).size(); links < fabric.linkCount())
        warnings << Text::tr("SimAI keeps one link between two nodes, so parallel cables are written as one link at "
                             "their summed speed: %1 cables became %2 links")
                        .arg(formatNumber(static_cast<double>(fabric.linkCount())),
                             formatNumber(static_cast<double>(links)));
    const SimAiOrder order = simAiOrderOf(fabric);
    for (std::size_t gpu = 1; gpu < order.gpus.size(); ++gpu) {
        const UnitId server = fabric.serverOf(order.gpus[gpu]);
        const bool startsServer = !server.valid() || server != fabric.serverOf(order.gpus[gpu - 1]);
        if (startsServer != (gpu % order.gpusPerServer == 0)) {
            warnings << Text::tr("SimAI takes GPU i to be in server i / %1, but the servers differ in size: it will "
                                 "put GPUs in the wrong server, from %2 on")
                            .arg(QString::number(order.gpusPerServer), quoted(fabric.node(order.gpus[gpu]).name));
            break;
        }
    }
    return warnings;
}

QByteArray writeSimAi(const Fabric& fabric) {
    const SimAiOrder order = simAiOrderOf(fabric);
    const std::vector<UnitId>& servers = order.servers;
    IdVector<NodeId, std::size_t> number(fabric.nodeCount());
    for (const NodeId node : fabric.nodes())
        number[fabric.isEndpoint(node) ? order.gpus[node.value] : node] =
            node.value + (fabric.isEndpoint(node) ? 0 : servers.size());

    QString links;
    std::size_t linkCount = 0;
    const auto addLink = [&](std::size_t from, std::size_t to, double gbps, double delayUs) {
        links += QString::number(from) + ' ' + QString::number(to) + ' ' + formatExact(gbps) + "Gbps " +
                 formatExact(delayUs) + "us 0\n";
        ++linkCount;
    };
    constexpr double nvlinkDelayUs = 0.025;
    for (std::size_t index = 0; index < servers.size(); ++index) {
        for (const NodeId gpu : fabric.members(servers[index]))
            addLink(number[gpu], fabric.endpointCount() + index, fabric.traits().nvlinkGbps, nvlinkDelayUs);
    }
    for (const Link& link : simAiLinksOf(fabric))
        addLink(number[link.lower], number[link.upper], link.gbps, link.delayUs);

    const std::size_t nodeCount = fabric.nodeCount() + servers.size();
    QString text;
    for (const std::size_t field : {nodeCount, order.gpusPerServer, servers.size(), fabric.switchCount(), linkCount})
        text += QString::number(field) + ' ';
    text += gpuFigures(fabric.traits().gpu).name + '\n';
    for (std::size_t node = fabric.endpointCount(); node < nodeCount; ++node)
        text += QString::number(node) + ' ';
    return (text + '\n' + links).toUtf8();
}

} // namespace closeup
