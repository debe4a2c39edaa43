#include "core/workload/collectives.h"

#include "core/traffic/generators.h"

#include <algorithm>
#include <bit>

namespace closeup {
namespace {

constexpr std::size_t mostLinksPerNic = 8;
constexpr int lanesPerPhase = 4;

int firstTreeParent(int server, int count) {
    if (server == 0)
        return -1;
    const int lowestBit = server & -server;
    const int parent = (server ^ lowestBit) | (2 * lowestBit);
    return parent < count ? parent : server ^ lowestBit;
}

template <class Servers>
std::size_t channelCount(const Servers& servers) {
    // With no NICs to spread over, more channels would be copies of the first.
    return servers.size() == 1 ? 1 : std::ranges::min(servers, {}, &Servers::value_type::size).size();
}

} // namespace

int treeParent(int server, int count, int tree) {
    if (tree == 0)
        return firstTreeParent(server, count);
    // The second tree mirrors or shifts the first, so that a leaf of one is an inner node of the other.
    const bool isMirrored = count % 2 == 0;
    const int parent = firstTreeParent(isMirrored ? count - 1 - server : (server + count - 1) % count, count);
    return parent < 0 ? -1 : isMirrored ? count - 1 - parent : (parent + 1) % count;
}

void CollectiveWriter::begin(std::uint32_t job, JobPhase phase) {
    open_ = {job, phase, static_cast<std::uint32_t>(traffic_.flows.size())};
}

bool CollectiveWriter::sharesNvlink(NodeId left, NodeId right) const {
    return fabric_.traits().nvlinkGbps > 0 && fabric_.serverOf(left).valid() &&
           fabric_.serverOf(left) == fabric_.serverOf(right);
}

std::vector<CollectiveWriter::Server> CollectiveWriter::splitIntoServers(const std::vector<NodeId>& ranks) const {
    std::vector<Server> servers;
    for (std::size_t first = 0, last = 1; last <= ranks.size(); ++last) {
        if (last == ranks.size() || !sharesNvlink(ranks[first], ranks[last])) {
            servers.emplace_back(ranks.data() + first, last - first);
            first = last;
        }
    }
    return servers;
}

void CollectiveWriter::addHop(NodeId from, NodeId to, int lane) {
    if (from == to)
        return;
    const std::size_t links =
        sharesNvlink(from, to) ? 1 : std::clamp<std::size_t>(fabric_.arcsFrom(from).size(), 1, mostLinksPerNic);
    requireListable(static_cast<double>(traffic_.flows.size() + links));
    for (std::size_t link = 0; link < links; ++link) {
        const std::size_t connection =
            1 + (static_cast<int>(open_.phase) * lanesPerPhase + lane) * mostLinksPerNic + link;
        traffic_.flows.push_back({.source = from,
                                  .destination = to,
                                  .pxn = layout_.jobs[open_.job].pxn,
                                  .firstLink = links > 1 ? static_cast<std::uint8_t>(link) : anyLink,
                                  .connection = static_cast<std::uint16_t>(connection)});
        layout_.flowShares.push_back(1 / static_cast<double>(links));
    }
}

void CollectiveWriter::endTransfer(double bytes, double serialHops) {
    open_.lastFlow = static_cast<std::uint32_t>(traffic_.flows.size());
    open_.bytes = bytes;
    open_.serialHops = serialHops;
    if (open_.lastFlow > open_.firstFlow)
        layout_.transfers.push_back(open_);
    open_.firstFlow = open_.lastFlow;
}

void CollectiveWriter::ring(const std::vector<NodeId>& ranks, double bytes, double laps) {
    const std::vector<Server> servers = splitIntoServers(ranks);
    const std::size_t channels = channelCount(servers);
    for (std::size_t channel = 0; channel < channels; ++channel) {
        for (std::size_t index = 0; index < servers.size(); ++index) {
            const Server& gpus = servers[index];
            for (std::size_t gpu = 0; gpu < gpus.size(); ++gpu)
                addHop(gpus[gpu], gpus[(gpu + 1) % gpus.size()]);
            addHop(gpus[channel], servers[(index + 1) % servers.size()][channel]);
        }
        endTransfer(bytes / static_cast<double>(channels), laps * static_cast<double>(servers.size() - 1));
    }
}

void CollectiveWriter::doubleTree(const std::vector<NodeId>& ranks, double bufferBytes) {
    const std::vector<Server> servers = splitIntoServers(ranks);
    const std::size_t channels = channelCount(servers);
    const auto count = static_cast<int>(servers.size());
    const auto addEdge = [&](NodeId child, NodeId parent, int tree) {
        addHop(child, parent, tree);
        addHop(parent, child, tree);
    };
    for (std::size_t channel = 0; channel < channels; ++channel) {
        for (const int tree : {0, 1}) {
            for (int index = 0; index < count; ++index) {
                const Server& gpus = servers[index];
                for (std::size_t link = 1; link < gpus.size(); ++link)
                    addEdge(gpus[(channel + link) % gpus.size()], gpus[(channel + link - 1) % gpus.size()], tree);
                if (const int parent = treeParent(index, count, tree); parent >= 0)
                    addEdge(gpus[channel], servers[parent][channel], tree);
            }
            endTransfer(bufferBytes / static_cast<double>(2 * channels), 2.0 * std::bit_width(servers.size() - 1));
        }
    }
}

void CollectiveWriter::allToAll(const std::vector<NodeId>& ranks, double pairBytes, double calls) {
    if (DenseTraffic dense{.endpoints = ranks, .pxn = layout_.jobs[open_.job].pxn};
        dense.flowCount() > mostListedPairs) {
        std::ranges::sort(dense.endpoints);
        traffic_.dense.push_back(std::move(dense));
        layout_.denseTransfers.push_back({open_.job, open_.phase, 0, 0, pairBytes, calls});
        return;
    }
    for (const NodeId from : ranks) {
        for (const NodeId to : ranks)
            send(from, to, pairBytes, calls);
    }
}

void CollectiveWriter::send(NodeId from, NodeId to, double bytes, double messages, int lane) {
    addHop(from, to, lane);
    endTransfer(bytes, sharesNvlink(from, to) ? 0 : messages);
}

} // namespace closeup
