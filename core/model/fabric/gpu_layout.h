#pragma once

#include "core/model/base/ids.h"

#include <span>
#include <vector>

namespace closeup {

class Fabric;

using NvlinkDomainId = Id<struct NvlinkDomainTag>;

/// Where a fabric's GPUs are, as follows from its servers and traits. An endpoint that is in no server counts as one.
///
/// A server's GPUs are spread evenly over its endpoints. Storage and management hosts have none. Any other server with
/// no more than half the usual endpoints has one GPU for each endpoint, and joins no larger domain.
/// Domains that span servers take them in the order of their names, starting afresh in each group if groups hold a
/// whole number of domains.
class GpuLayout {
public:
    GpuLayout() = default;
    /// Throws InputError if the servers do not divide into the NVLink domains.
    explicit GpuLayout(const Fabric& fabric);

    /// Above 1 where GPUs share an adapter, and 0 for some adapters of a server that has more adapters than GPUs.
    int countAt(NodeId endpoint) const { return counts_[endpoint]; }
    std::size_t total() const { return total_; }
    /// Of the kind of server that holds most of the endpoints.
    int perServer() const { return perServer_; }
    int endpointsPerServer() const { return endpointsPerServer_; }
    /// The GPUs of a whole domain; 1 with no NVLink.
    int perDomain() const { return perDomain_; }

    /// None for an endpoint without NVLink.
    NvlinkDomainId domainOf(NodeId endpoint) const { return domainOf_[endpoint]; }
    /// The endpoints of its domain, itself included; none without NVLink.
    std::span<const NodeId> nvlinkPeersOf(NodeId endpoint) const { return peers_[endpoint].of(ordered_); }
    /// Those of them that are in its own server, and can send for it (PXN).
    std::span<const NodeId> relaysOf(NodeId endpoint) const { return relays_[endpoint].of(ordered_); }

private:
    struct Run {
        std::uint32_t first = 0;
        std::uint32_t count = 0;

        std::span<const NodeId> of(std::span<const NodeId> all) const { return all.subspan(first, count); }
    };
    using Server = std::vector<NodeId>;

    bool isGpuServer(const Server& server) const { return 2 * std::ssize(server) > endpointsPerServer_; }
    void countGpus(const std::vector<Server>& servers, int statedPerServer);
    void divideServer(const Server& server);
    void joinServers(const Fabric& fabric, std::vector<Server> servers);
    void addDomain(std::span<const Server> parts);

    IdVector<NodeId, int> counts_;
    std::size_t total_ = 0;
    int perServer_ = 1;
    int endpointsPerServer_ = 1;
    int perDomain_ = 1;
    std::size_t domainCount_ = 0;
    IdVector<NodeId, NvlinkDomainId> domainOf_;
    /// The endpoints with NVLink, by domain and then by server.
    std::vector<NodeId> ordered_;
    IdVector<NodeId, Run> peers_;
    IdVector<NodeId, Run> relays_;
};

/// Throws InputError unless a domain is a whole number of servers, or a server a whole number of domains.
void checkNvlinkDomain(int gpusPerDomain, int gpusPerServer);

} // namespace closeup
