#include "core/engine/workload/collectives.h"

#include "core/engine/workload/step_time.h"
#include "core/model/jobs/servers.h"
#include "core/model/scenario/validation.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <ranges>

namespace closeup {
namespace {

constexpr std::size_t maxLinksPerNic = 8;
constexpr std::size_t lanesPerPhase = 4;
/// Flow::connection has the phase, the lane and the link in its lower byte, and a serial number in the upper.
constexpr std::size_t connectionsApart = 256;
static_assert(phaseCount * lanesPerPhase * maxLinksPerNic < connectionsApart);
/// NCCL's 32 channels, two to a NIC.
constexpr std::size_t maxRails = 16;

int firstTreeParent(int domain, int count) {
    if (domain == 0)
        return -1;
    const int lowestBit = domain & -domain;
    const int parent = (domain ^ lowestBit) | (2 * lowestBit);
    return parent < count ? parent : domain ^ lowestBit;
}

/// The pairs of links that load those of both ends evenly.
std::size_t linkPairsBetween(const Fabric& fabric, NodeId from, NodeId to) {
    const std::size_t sending = std::max<std::size_t>(1, fabric.arcsFrom(from).size());
    const std::size_t receiving = std::max<std::size_t>(1, fabric.arcsFrom(to).size());
    const std::size_t even = std::lcm(sending, receiving);
    return even <= maxLinksPerNic ? even : std::min(sending, maxLinksPerNic);
}

} // namespace

int treeParent(int domain, int count, int tree) {
    if (tree == 0)
        return firstTreeParent(domain, count);
    // The second tree mirrors or shifts the first, so that a leaf of one is an inner node of the other.
    const bool isMirrored = count % 2 == 0;
    const int parent = firstTreeParent(isMirrored ? count - 1 - domain : (domain + count - 1) % count, count);
    return parent < 0 ? -1 : isMirrored ? count - 1 - parent : (parent + 1) % count;
}

CollectiveWriter::CollectiveWriter(const Fabric& fabric, std::uint32_t job, JobLayout& layout, Traffic& traffic)
    : fabric_(fabric), jobIndex_(job), job_(layout.jobs[job]), layout_(layout), traffic_(traffic),
      gpu_(gpuFigures(fabric, job_.gpu)),
      nvlinkWireGbps_(gpu_.nvlinkGbps > 0 ? gpu_.nvlinkGbps / payloadShare : unlimited),
      firstOpenFlow_(traffic.flows.size()) {}

CollectiveWriter::Domains CollectiveWriter::splitIntoDomains(const std::vector<NodeId>& ranks) const {
    Domains domains;
    std::map<NodeId, std::size_t> placeByFirstPeer;
    for (const NodeId rank : ranks) {
        const std::span<const NodeId> peers = fabric_.gpus().nvlinkPeersOf(rank);
        const auto [entry, isNew] = placeByFirstPeer.try_emplace(peers.empty() ? rank : peers.front(), domains.size());
        Domain& domain = isNew ? domains.emplace_back() : domains[entry->second];
        if (isNew || domain.nics.back().endpoint != rank)
            domain.nics.push_back({rank});
        ++domain.nics.back().gpus;
        ++domain.gpus;
    }
    return domains;
}

std::vector<std::size_t> CollectiveWriter::railsOf(const Domains& domains) {
    if (domains.size() == 1)
        return {};
    std::size_t nics = SIZE_MAX;
    for (const Domain& domain : domains)
        nics = std::min(nics, domain.nics.size());
    std::vector<std::size_t> rails(std::min(nics, maxRails));
    // In a large domain, both the server and the place in it move on from one to the next.
    const std::size_t stride = nics / rails.size();
    for (std::size_t index = 0; index < rails.size(); ++index)
        rails[index] = index * stride + index % stride;
    return rails;
}

double CollectiveWriter::nvlinkHopUs(const Method& method) const {
    return ncclFigures().nvlinkHopUs + (method.isLowLatency ? 0 : ncclFigures().handshakeUs);
}

Pace CollectiveWriter::paceOf(double calls, const Method& method) const {
    return {.calls = calls,
            .efficiency = method.isLowLatency ? ncclFigures().lowLatencyShare : 1,
            .callUs = gpu_.callUs,
            .hopUs = job_.latencyUs + (method.isLowLatency ? 0 : ncclFigures().handshakeUs)};
}

Pace CollectiveWriter::allToAllPace(double calls) const {
    Pace pace = paceOf(calls);
    pace.efficiency = ncclFigures().allToAllShare;
    return pace;
}

int CollectiveWriter::connectionsWith(std::size_t peers) const {
    const auto count = static_cast<int>(std::max<std::size_t>(1, peers));
    return (job_.connections + count - 1) / count;
}

void CollectiveWriter::addFlow(const Flow& flow, double share) {
    requireListable(static_cast<double>(traffic_.flows.size() + 1));
    traffic_.flows.push_back(flow);
    layout_.flowShares.push_back(share);
}

void CollectiveWriter::addHop(NodeId from, NodeId to, int connections, int lane) {
    const std::size_t links = layout_.portUse == PortUse::Sprayed ? 1 : linkPairsBetween(fabric_, from, to);
    int first = 0;
    if (fabric_.gpus().countAt(from) > 1 || fabric_.gpus().countAt(to) > 1) {
        int& opened = sharedConnections_[{from, to}];
        first = opened;
        opened += connections;
    }
    for (std::size_t link = 0; link < links; ++link) {
        const std::size_t purpose = 1 + (indexOf(phase_) * lanesPerPhase + lane) * maxLinksPerNic + link;
        for (int serial = first; serial < first + connections; ++serial) {
            addFlow({.source = from,
                     .destination = to,
                     .pxn = job_.pxn,
                     .firstLink = links > 1 ? static_cast<std::uint8_t>(link) : anyLink,
                     .connection = static_cast<std::uint16_t>(serial * connectionsApart + purpose)},
                    1 / static_cast<double>(links * connections));
        }
    }
}

std::shared_ptr<const Pace> CollectiveWriter::sharedPace(const Pace& pace) {
    const auto known = std::ranges::find_if(paces_, [&](const auto& each) { return *each == pace; });
    return known != paces_.end() ? *known : paces_.emplace_back(std::make_shared<Pace>(pace));
}

void CollectiveWriter::endTransfer(double bytes, const Pace& pace, double maxGbps) {
    layout_.transfers.push_back({jobIndex_, phase_, static_cast<std::uint32_t>(firstOpenFlow_),
                                 static_cast<std::uint32_t>(traffic_.flows.size()), bytes, maxGbps, sharedPace(pace)});
    firstOpenFlow_ = traffic_.flows.size();
}

void CollectiveWriter::insideDomain(const Domain& domain, double gpuBytes, const Pace& pace) {
    if (domain.gpus == 1)
        return;
    const std::vector<Nic>& nics = domain.nics;
    for (std::size_t index = 0; nics.size() > 1 && index < nics.size(); ++index) {
        const Nic& next = nics[(index + 1) % nics.size()];
        addFlow({.source = nics[index].endpoint, .destination = next.endpoint}, std::min(nics[index].gpus, next.gpus));
    }
    endTransfer(gpuBytes, pace, nvlinkWireGbps_);
}

void CollectiveWriter::message(const Nic& from, NodeId to, double bytes, Pace pace, int connections, int lane) {
    if (from.endpoint != to && !sharesNvlink(fabric_, from.endpoint, to)) {
        addHop(from.endpoint, to, connections, lane);
        endTransfer(bytes, pace);
        return;
    }
    if (from.endpoint != to)
        addFlow({.source = from.endpoint, .destination = to}, 1);
    pace.nvlinkUs = nvlinkHopUs();
    endTransfer(bytes, pace, from.gpus * nvlinkWireGbps_);
}

void CollectiveWriter::collective(const std::vector<NodeId>& ranks, const Collective& collective,
                                  const Method& method) {
    if (ranks.size() < 2)
        return;
    if (method.algorithm == Algorithm::Ring)
        ring(splitIntoDomains(ranks), collective, method);
    else
        doubleTree(splitIntoDomains(ranks), collective, method);
}

void CollectiveWriter::ring(const Domains& domains, const Collective& collective, const Method& method) {
    double gpus = 0;
    for (const Domain& domain : domains)
        gpus += domain.gpus;
    const double nvlinkHops = gpus - static_cast<double>(domains.size() > 1 ? domains.size() : 0);
    Pace pace = paceOf(collective.calls, method);
    pace.isRing = true;
    pace.laps = (collective.isAllReduce ? 2 : 1) * (gpus - 1) / gpus;
    pace.nvlinkUs = pace.laps * nvlinkHops * nvlinkHopUs(method);
    const double bytes = pace.laps * collective.calls * collective.bufferBytes;
    for (const Domain& domain : domains)
        insideDomain(domain, bytes, pace);
    const std::vector<std::size_t> rails = railsOf(domains);
    const auto rings = static_cast<double>(rails.size());
    for (const std::size_t rail : rails) {
        for (std::size_t index = 0; index < domains.size(); ++index) {
            const Domain& next = domains[(index + 1) % domains.size()];
            addHop(domains[index].nics[rail].endpoint, next.nics[rail].endpoint, job_.connections);
        }
        endTransfer(bytes / rings, pace, nvlinkHops > 0 ? nvlinkWireGbps_ / rings : unlimited);
    }
}

void CollectiveWriter::addTreeHops(const Domains& domains, std::size_t rail, int tree) {
    const auto count = static_cast<int>(domains.size());
    std::vector<std::pair<int, int>> byDepth;
    for (int domain = 0; domain < count; ++domain) {
        int depth = 0;
        for (int above = treeParent(domain, count, tree); above >= 0; above = treeParent(above, count, tree))
            ++depth;
        if (depth > 0)
            byDepth.emplace_back(depth, domain);
    }
    std::ranges::sort(byDepth);
    const auto nicOf = [&](int domain) { return domains[domain].nics[rail].endpoint; };
    // The two trees have half of a NIC's connections each.
    const int connections = connectionsWith(2);
    for (const auto& [depth, child] : std::views::reverse(byDepth))
        addHop(nicOf(child), nicOf(treeParent(child, count, tree)), connections, tree);
    for (const auto& [depth, child] : byDepth)
        addHop(nicOf(treeParent(child, count, tree)), nicOf(child), connections, tree);
}

void CollectiveWriter::doubleTree(const Domains& domains, const Collective& collective, const Method& method) {
    const bool isNvls = method.algorithm == Algorithm::Nvls;
    const int largest = std::ranges::max_element(domains, {}, &Domain::gpus)->gpus;
    const double nvlinkHops = isNvls ? 1 : 2 * (largest - 1);
    const double stages = nvlinkHops + 2.0 * std::bit_width(domains.size() - 1);
    Pace pace = paceOf(collective.calls, method);
    pace.nvlinkUs = nvlinkHops * nvlinkHopUs(method);
    // Reducing in a switch and spreading its sum are two stages, though one hop.
    pace.chunkUs = method.isLowLatency ? 0 : (stages - (isNvls ? 0 : 1)) * ncclFigures().handshakeUs;

    const double bytes = collective.calls * collective.bufferBytes;
    Pace inside = pace;
    inside.efficiency *= isNvls ? gpu_.nvlsShare : ncclFigures().treeShare;
    double maxGpuBytes = 0;
    for (const Domain& domain : domains) {
        // By NVLS a GPU sends its buffer to the switch, and then its own part of the sum.
        const double gpus = domain.gpus;
        const double gpuBytes = bytes * (isNvls ? 1 + 1 / gpus : 2 * (gpus - 1) / gpus);
        insideDomain(domain, gpuBytes, inside);
        maxGpuBytes = std::max(maxGpuBytes, domain.gpus > 1 ? gpuBytes : 0);
    }
    // Between two domains, neither has to pass anything on.
    pace.efficiency *= domains.size() > 2 ? ncclFigures().treeShare : 1;
    const std::vector<std::size_t> rails = railsOf(domains);
    for (const std::size_t rail : rails) {
        const double treeBytes = bytes / static_cast<double>(2 * rails.size());
        const double maxGbps = maxGpuBytes > 0
                                   ? nvlinkWireGbps_ * (treeBytes / pace.efficiency) / (maxGpuBytes / inside.efficiency)
                                   : unlimited;
        for (const int tree : {0, 1}) {
            addTreeHops(domains, rail, tree);
            endTransfer(treeBytes, pace, maxGbps);
        }
    }
}

void CollectiveWriter::allToAll(const std::vector<NodeId>& ranks, double pairBytes, double calls) {
    const Domains domains = splitIntoDomains(ranks);
    const Pace pace = allToAllPace(calls);
    std::vector<Nic> nics;
    for (const Domain& domain : domains)
        nics.insert(nics.end(), domain.nics.begin(), domain.nics.end());
    if (nics.size() * (nics.size() - 1) > maxListedPairs) {
        std::vector<NodeId> endpoints(nics.size());
        std::ranges::transform(nics, endpoints.begin(), &Nic::endpoint);
        std::ranges::sort(endpoints);
        traffic_.dense.push_back(allToAllAmong(std::move(endpoints)));
        traffic_.dense.back().pxn = job_.pxn;
        const double gpusPerNic = static_cast<double>(ranks.size()) / static_cast<double>(nics.size());
        layout_.denseTransfers.push_back({.job = jobIndex_,
                                          .phase = phase_,
                                          .bytes = pairBytes * gpusPerNic * gpusPerNic,
                                          .pace = sharedPace(pace)});
        return;
    }
    for (const Domain& domain : domains) {
        const int connections = connectionsWith(nics.size() - domain.nics.size());
        for (const Nic& from : domain.nics) {
            for (const Nic& to : nics) {
                const int pairs = from.gpus * (to.gpus - (from.endpoint == to.endpoint ? 1 : 0));
                if (pairs > 0)
                    message(from, to.endpoint, pairs * pairBytes, pace, connections);
            }
        }
    }
}

void CollectiveWriter::forwardToExperts(const std::vector<NodeId>& ranks, double copyBytes, double calls) {
    const Domains domains = splitIntoDomains(ranks);
    const ExpertReach reach = expertReachOf(job_, static_cast<int>(domains.size()));
    if (domains.size() > 1 && ranks.size() * (ranks.size() - 1) > maxListedPairs) {
        allToAll(ranks, copyBytes * reach.domains / static_cast<double>(ranks.size()), calls);
        return;
    }
    Pace pace = allToAllPace(calls);
    pace.nvlinkUs = domains.front().gpus > 1 ? nvlinkHopUs() : 0;
    for (const Domain& domain : domains) {
        insideDomain(domain, copyBytes * reach.gpus * (domain.gpus - 1) / domain.gpus, pace);
        const std::size_t peers = job_.pxn ? domains.size() - 1 : ranks.size() - domain.gpus;
        for (std::size_t place = 0; place < domain.nics.size(); ++place) {
            const Nic& from = domain.nics[place];
            // Of what a GPU sends across the fabric, each GPU at the far end accounts for this much.
            const double pairBytes = from.gpus * copyBytes * reach.domains / static_cast<double>(ranks.size());
            for (const Domain& other : domains) {
                if (&other == &domain)
                    continue;
                const Nic onRail{other.nics[place % other.nics.size()].endpoint, other.gpus};
                for (const Nic& to : job_.pxn ? std::span(&onRail, 1) : std::span(other.nics))
                    message(from, to.endpoint, to.gpus * pairBytes, pace, connectionsWith(peers));
            }
        }
    }
}

void CollectiveWriter::send(NodeId from, NodeId to, double bytes, double messages, int lane) {
    message({from, 1}, to, bytes, paceOf(messages), job_.connections, lane);
}

} // namespace closeup
