#include "core/model/fabric/gpu_layout.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/fabric.h"

#include <algorithm>
#include <map>

namespace closeup {
namespace {

std::vector<std::vector<NodeId>> endpointsByServer(const Fabric& fabric) {
    std::vector<std::vector<NodeId>> servers;
    for (const NodeId endpoint : fabric.endpoints()) {
        const UnitId server = fabric.serverOf(endpoint);
        if (!server.valid())
            servers.push_back({endpoint});
        else if (const auto members = fabric.members(server); members.front() == endpoint)
            servers.emplace_back(members.begin(), members.end());
    }
    return servers;
}

/// Takes the storage and management hosts out of a list that has compute hosts too.
void keepThoseWithGpus(const Fabric& fabric, std::vector<std::vector<NodeId>>& servers) {
    const auto classOf = [&](const auto& server) { return fabric.node(server.front()).hostClass; };
    if (std::ranges::find(servers, HostClass::Compute, classOf) == servers.end())
        return;
    std::erase_if(servers, [&](const auto& server) {
        return classOf(server) == HostClass::Storage || classOf(server) == HostClass::Management;
    });
}

/// Of the compute hosts, if there are any.
int usualEndpointCount(const Fabric& fabric, const std::vector<std::vector<NodeId>>& servers) {
    const auto isCompute = [&](const auto& server) {
        return fabric.node(server.front()).hostClass == HostClass::Compute;
    };
    const bool hasCompute = std::ranges::any_of(servers, isCompute);
    std::map<std::size_t, std::size_t, std::greater<>> endpointsBySize;
    for (const auto& server : servers)
        endpointsBySize[server.size()] += !hasCompute || isCompute(server) ? server.size() : 0;
    const auto usual = std::ranges::max_element(endpointsBySize, {}, [](const auto& entry) { return entry.second; });
    return usual == endpointsBySize.end() ? 1 : static_cast<int>(usual->first);
}

} // namespace

void checkNvlinkDomain(int gpusPerDomain, int gpusPerServer) {
    if (gpusPerDomain % gpusPerServer != 0 && gpusPerServer % gpusPerDomain != 0)
        throw InputError(Text::tr("an NVLink domain of %1 GPUs is no whole number of servers of %2")
                             .arg(formatNumber(gpusPerDomain), formatNumber(gpusPerServer)));
}

GpuLayout::GpuLayout(const Fabric& fabric)
    : counts_(fabric.endpointCount()), domainOf_(fabric.endpointCount()), peers_(fabric.endpointCount()),
      relays_(fabric.endpointCount()) {
    const FabricTraits& traits = fabric.traits();
    std::vector<Server> servers = endpointsByServer(fabric);
    if (traits.nvlinkGbps > 0)
        keepThoseWithGpus(fabric, servers);
    endpointsPerServer_ = usualEndpointCount(fabric, servers);
    perServer_ = traits.gpusPerServer > 0 ? traits.gpusPerServer : endpointsPerServer_;
    countGpus(servers, traits.gpusPerServer);
    // A server that lacks a NIC still has its GPU, which shares another over NVLink.
    for (const MissingNic& nic : fabric.draft().missingNics) {
        if (!nic.isPort && traits.gpusPerServer == 0 && traits.nvlinkGbps > 0 && counts_[nic.beside] > 0) {
            ++counts_[std::ranges::min(fabric.members(fabric.serverOf(nic.beside)), {},
                                       [this](NodeId endpoint) { return counts_[endpoint]; })];
            ++total_;
        }
    }
    if (traits.nvlinkGbps == 0 && std::ranges::any_of(counts_, [](int count) { return count > 1; }))
        throw InputError(Text::tr("GPUs that share a NIC need an NVLink rate above 0, to reach each other"));
    if (traits.nvlinkGbps == 0)
        return;
    perDomain_ = traits.nvlinkDomain > 0 ? traits.nvlinkDomain : perServer_;
    checkNvlinkDomain(perDomain_, perServer_);
    if (perDomain_ > perServer_) {
        joinServers(fabric, std::move(servers));
        return;
    }
    for (const Server& server : servers) {
        if (perDomain_ < perServer_)
            divideServer(server);
        else if (fabric.serverOf(server.front()).valid() || counts_[server.front()] > 1)
            addDomain({&server, 1});
    }
}

void GpuLayout::countGpus(const std::vector<Server>& servers, int statedPerServer) {
    for (const Server& server : servers) {
        const std::int64_t endpoints = std::ssize(server);
        const std::int64_t gpus = statedPerServer > 0 && isGpuServer(server) ? statedPerServer : endpoints;
        const auto gpusBefore = [&](std::int64_t place) { return (place * gpus + endpoints - 1) / endpoints; };
        for (std::int64_t place = 0; place < endpoints; ++place)
            counts_[server[place]] = static_cast<int>(gpusBefore(place + 1) - gpusBefore(place));
        total_ += gpus;
    }
}

void GpuLayout::divideServer(const Server& server) {
    Server part;
    int gpus = 0;
    for (const NodeId endpoint : server) {
        if (gpus >= perDomain_ && counts_[endpoint] > 0) {
            addDomain({&part, 1});
            part.clear();
            gpus = 0;
        }
        part.push_back(endpoint);
        gpus += counts_[endpoint];
    }
    addDomain({&part, 1});
}

void GpuLayout::joinServers(const Fabric& fabric, std::vector<Server> servers) {
    const auto nameOf = [&](const Server& server) -> const QString& {
        const UnitId unit = fabric.serverOf(server.front());
        return unit.valid() ? fabric.unit(unit).name : fabric.node(server.front()).name;
    };
    std::ranges::stable_sort(servers, naturalLess, nameOf);
    std::vector<Server> gpuServers;
    std::map<UnitId, std::vector<Server>> groups;
    std::size_t largestGroup = 0;
    for (const Server& server : servers) {
        if (!isGpuServer(server)) {
            addDomain({&server, 1});
            continue;
        }
        gpuServers.push_back(server);
        std::vector<Server>& group = groups[fabric.enclosing(server.front(), UnitKind::Group)];
        group.push_back(server);
        largestGroup = std::max(largestGroup, group.size());
    }
    const auto serversPerDomain = static_cast<std::size_t>(perDomain_ / perServer_);
    if (largestGroup % serversPerDomain != 0)
        groups = {{UnitId(), gpuServers}};
    for (const auto& [unit, group] : groups) {
        for (std::size_t first = 0; first < group.size(); first += serversPerDomain)
            addDomain(std::span(group).subspan(first, std::min(serversPerDomain, group.size() - first)));
    }
}

void GpuLayout::addDomain(std::span<const Server> parts) {
    const auto end = [this] { return static_cast<std::uint32_t>(ordered_.size()); };
    const std::uint32_t first = end();
    for (const Server& part : parts) {
        for (const NodeId endpoint : part)
            relays_[endpoint] = {end(), static_cast<std::uint32_t>(part.size())};
        ordered_.insert(ordered_.end(), part.begin(), part.end());
    }
    const Run domain{first, end() - first};
    for (const NodeId endpoint : domain.of(ordered_)) {
        domainOf_[endpoint] = NvlinkDomainId(domainCount_);
        peers_[endpoint] = domain;
    }
    ++domainCount_;
}

} // namespace closeup
