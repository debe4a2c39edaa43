#pragma once

#include "core/engine/routing/router.h"
#include "core/engine/routing/usage.h"
#include "core/engine/workload/traffic.h"

#include <stop_token>

namespace closeup {

using TorSetId = Id<struct TorSetTag>;

/// The flows of a dense part that go from the endpoints under one ToR to those under another, with one status.
struct Aggregate {
    /// An endpoint's first switch; the endpoint itself if it is cabled to none.
    NodeId sourceTor;
    NodeId destinationTor;
    /// Into Traffic::dense.
    std::uint32_t part = 0;
    FlowStatus status = FlowStatus::Ok;
    double flowCount = 0;
    /// Its streams, up to but not including the last.
    std::uint32_t firstStream = 0;
    std::uint32_t lastStream = 0;
    /// If valid, it stands for the flows between every two of these ToRs, and its own two are the first of each.
    TorSetId sourceTors{};
    TorSetId destinationTors{};
};

/// An aggregate's flows from one ToR to another.
struct TorPair {
    const Aggregate* aggregate = nullptr;
    NodeId source;
    NodeId destination;
    /// Of the aggregate's flows.
    double share = 1;
};

/// Where all the traffic goes. The first streams are the listed flows in order, `queuePairs` to each, so that
/// stream = flow * queuePairs + queue pair. Those of the aggregates follow; each stands for many flows of equal rate.
struct Routes {
    RouterPtr router;
    TrafficPtr traffic;
    /// 1 unless the routing uses them.
    std::size_t queuePairs = 1;
    Usage usage;
    /// Of each stream.
    std::vector<FlowStatus> status;
    std::vector<Aggregate> aggregates;
    /// How many flows each stream after the listed ones stands for.
    std::vector<double> aggregatedFlows;
    IdVector<TorSetId, std::vector<NodeId>> torSets{};
    /// For each aggregate, the place after its last TorPair. Empty if each has one.
    std::vector<std::size_t> torPairEnds{};

    const Fabric& fabric() const { return router->fabric(); }
    std::size_t streamCount() const { return status.size(); }
    std::size_t listedStreamCount() const { return traffic->flows.size() * queuePairs; }
    bool isListed(std::size_t stream) const { return stream < listedStreamCount(); }
    const Aggregate& aggregateOf(std::size_t stream) const;
    std::size_t torPairCount() const { return torPairEnds.empty() ? aggregates.size() : torPairEnds.back(); }
    TorPair torPair(std::size_t index) const;
    double multiplicity(std::size_t stream) const {
        return isListed(stream) ? 1 : aggregatedFlows[stream - listedStreamCount()];
    }
    /// A listed stream as a flow of its own, with its share of the demand and the bytes. For an aggregate's stream,
    /// one of its flows, with ToRs for ends.
    Flow flowOf(std::size_t stream) const;
    FlowStatus flowStatus(std::size_t flow) const { return status[flow * queuePairs]; }
    /// The arcs of a listed stream in order, if it keeps one path; otherwise none.
    std::vector<ArcId> path(std::size_t stream) const;
};

using RoutesPtr = std::shared_ptr<const Routes>;

/// `before` only saves time: routes of the same traffic, settings and seed on a state in which everything that is
/// alive now was alive. Throws InputError if there would be too many streams.
RoutesPtr routeTraffic(RouterPtr router, TrafficPtr traffic, const std::stop_token& stop = {},
                       const Routes* before = nullptr);

std::vector<double> streamDemandsGbps(const Routes& routes);

/// Connection::repeat of each flow.
std::vector<std::uint32_t> repeatNumbers(const Fabric& fabric, const std::vector<Flow>& flows);

} // namespace closeup
