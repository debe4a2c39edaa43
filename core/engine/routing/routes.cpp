#include "core/engine/routing/routes.h"

#include "core/engine/routing/dense_routing.h"
#include "core/engine/routing/sprayer.h"
#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"
#include "core/model/scenario/validation.h"

#include <algorithm>
#include <numeric>

namespace closeup {
namespace {

constexpr std::size_t streamsPerChunk = 1024;

/// The NVLink hop that a flow makes, if any.
template <class Add>
void addNvlinkHop(const Fabric& fabric, const Flow& flow, const Access& access, const Add& add) {
    if (access.status == FlowStatus::Unroutable || access.sender == flow.source)
        return;
    add(nvlinkOut(fabric, flow.source));
    add(nvlinkIn(fabric, access.status == FlowStatus::Nvlink ? flow.destination : access.sender));
}

/// By resource. As bits they stay in the cache, which the capacities of a large fabric do not.
std::vector<bool> resourcesDown(const FabricState& state) {
    std::vector<bool> isDown(resourceCount(state.fabric()));
    for (const ArcId arc : state.fabric().arcs()) {
        if (!state.isAlive(arc))
            isDown[arc.value] = true;
    }
    return isDown;
}

/// Whether a stream crossed the fabric before and all that it used is still alive.
bool survives(const Routes& before, std::size_t stream, const Flow& flow, const FabricState& state,
              const std::vector<bool>& isDown) {
    return before.status[stream] == FlowStatus::Ok && state.isAlive(flow.source) &&
           std::ranges::none_of(before.usage.streams.itemsOf(stream),
                                [&](Resource resource) { return isDown[resource]; });
}

void findPaths(Routes& routes, const Routes* before, const std::stop_token& stop) {
    const Router& router = *routes.router;
    const std::vector<Flow>& flows = routes.traffic->flows;
    const std::vector<std::uint32_t> repeats = repeatNumbers(routes.fabric(), flows);
    const std::vector<bool> isDown = before != nullptr ? resourcesDown(router.state()) : std::vector<bool>();
    WeightedRows& rows = routes.usage.streams;
    const std::size_t count = routes.listedStreamCount();
    rows.starts.resize(count + 1);
    routes.status.resize(count);
    std::vector<std::vector<Resource>> chunks((count + streamsPerChunk - 1) / streamsPerChunk);
    parallelChunks(count, streamsPerChunk, [&](std::size_t first, std::size_t last) {
        throwIfCancelled(stop);
        std::vector<Resource> used;
        constexpr std::size_t usualHops = 6;
        used.reserve(usualHops * (last - first));
        std::vector<ArcId> arcs;
        for (std::size_t stream = first; stream < last; ++stream) {
            const std::size_t index = stream / routes.queuePairs;
            const Flow& flow = flows[index];
            const std::size_t start = used.size();
            if (before != nullptr && survives(*before, stream, flow, router.state(), isDown)) {
                std::ranges::copy(before->usage.streams.itemsOf(stream), std::back_inserter(used));
                routes.status[stream] = FlowStatus::Ok;
            } else {
                arcs.clear();
                const auto queuePair = static_cast<std::uint32_t>(stream % routes.queuePairs);
                const Access access = router.appendPath(
                    {flow.source, flow.destination, repeats[index], queuePair, flow.pxn, flow.firstLink}, arcs);
                addNvlinkHop(routes.fabric(), flow, access, [&](Resource resource) { used.push_back(resource); });
                for (const ArcId arc : arcs)
                    used.push_back(arc.value);
                routes.status[stream] = access.status;
            }
            rows.starts[stream + 1] = used.size() - start;
        }
        chunks[first / streamsPerChunk] = std::move(used);
    });
    std::partial_sum(rows.starts.begin(), rows.starts.end(), rows.starts.begin());
    rows.items.reserve(rows.starts.back());
    for (const std::vector<Resource>& chunk : chunks)
        rows.items.insert(rows.items.end(), chunk.begin(), chunk.end());
}

void sprayFlows(Routes& routes, Sprayer& sprayer, const std::stop_token& stop) {
    WeightedRows& rows = routes.usage.streams;
    for (const Flow& flow : routes.traffic->flows) {
        throwIfCancelled(stop);
        const Access access = routes.router->access(flow.source, flow.destination, flow.pxn);
        addNvlinkHop(routes.fabric(), flow, access, [&](Resource resource) { rows.add(resource, 1); });
        if (access.status == FlowStatus::Ok) {
            const SprayedPaths& spread = sprayer.spread(access.sender, flow.destination);
            for (const auto& [arc, share] : spread.entry)
                rows.add(arc.value, share);
            for (const std::uint32_t bundle : spread.hops)
                rows.add(bundle, 1);
            for (const auto& [arc, share] : spread.exit)
                rows.add(arc.value, share);
        }
        rows.endRow();
        routes.status.push_back(access.status);
    }
}

} // namespace

const Aggregate& Routes::aggregateOf(std::size_t stream) const {
    return *std::ranges::upper_bound(aggregates, stream, {},
                                     [](const Aggregate& aggregate) { return std::size_t{aggregate.lastStream}; });
}

TorPair Routes::torPair(std::size_t index) const {
    const std::size_t place =
        torPairEnds.empty() ? index : std::ranges::upper_bound(torPairEnds, index) - torPairEnds.begin();
    const Aggregate& aggregate = aggregates[place];
    if (!aggregate.sourceTors.valid())
        return {&aggregate, aggregate.sourceTor, aggregate.destinationTor};
    const std::vector<NodeId>& sources = torSets[aggregate.sourceTors];
    const std::vector<NodeId>& destinations = torSets[aggregate.destinationTors];
    const std::size_t pairs = sources.size() * destinations.size();
    const std::size_t own = index + pairs - torPairEnds[place];
    return {&aggregate, sources[own / destinations.size()], destinations[own % destinations.size()],
            1 / static_cast<double>(pairs)};
}

Flow Routes::flowOf(std::size_t stream) const {
    if (!isListed(stream)) {
        const Aggregate& aggregate = aggregateOf(stream);
        const DenseTraffic& dense = traffic->dense[aggregate.part];
        return {aggregate.sourceTor, aggregate.destinationTor, dense.demandGbps, dense.bytes, dense.startUs, dense.pxn};
    }
    if (queuePairs == 1)
        return traffic->flows[stream];
    Flow flow = traffic->flows[stream / queuePairs];
    flow.demandGbps /= static_cast<double>(queuePairs);
    flow.bytes /= static_cast<double>(queuePairs);
    return flow;
}

std::vector<ArcId> Routes::path(std::size_t stream) const {
    std::vector<ArcId> arcs;
    if (!router->routing().keepsOnePath || !isListed(stream))
        return arcs;
    for (const Resource resource : usage.streams.itemsOf(stream)) {
        if (resource < fabric().arcCount())
            arcs.emplace_back(resource);
    }
    return arcs;
}

RoutesPtr routeTraffic(RouterPtr router, TrafficPtr traffic, const std::stop_token& stop, const Routes* before) {
    const auto routes = std::make_shared<Routes>();
    routes->router = std::move(router);
    routes->traffic = std::move(traffic);
    const Routing& routing = routes->router->routing();
    routes->queuePairs = streamsPerFlow(routes->router->settings());
    routes->usage.resourceCount = resourceCount(routes->fabric());
    requireListable(static_cast<double>(routes->listedStreamCount()));
    if (routing.keepsOnePath)
        findPaths(*routes, routing.movesOnlyBrokenPaths ? before : nullptr, stop);
    if (routing.keepsOnePath && routes->traffic->dense.empty())
        return routes;
    Sprayer sprayer(*routes->router, routes->usage);
    if (!routing.keepsOnePath)
        sprayFlows(*routes, sprayer, stop);
    routeDenseTraffic(sprayer, *routes, stop);
    return routes;
}

std::vector<double> streamDemandsGbps(const Routes& routes) {
    std::vector<double> demands;
    demands.reserve(routes.streamCount());
    for (const Flow& flow : routes.traffic->flows)
        demands.insert(demands.end(), routes.queuePairs, flow.demandGbps / static_cast<double>(routes.queuePairs));
    for (const Aggregate& aggregate : routes.aggregates)
        demands.resize(aggregate.lastStream, routes.traffic->dense[aggregate.part].demandGbps);
    return demands;
}

std::vector<std::uint32_t> repeatNumbers(const Fabric& fabric, const std::vector<Flow>& flows) {
    // Sort the flows by source, keeping their order, then count along each source's run.
    std::vector<std::uint32_t> runEnds(fabric.endpointCount() + 1);
    for (const Flow& flow : flows)
        ++runEnds[flow.source.value + 1];
    std::partial_sum(runEnds.begin(), runEnds.end(), runEnds.begin());
    std::vector<std::uint32_t> repeats(flows.size());
    std::vector<std::pair<std::uint32_t, NodeId>> bySource(flows.size());
    for (std::uint32_t index = 0; index < flows.size(); ++index) {
        const Flow& flow = flows[index];
        std::uint32_t& runEnd = runEnds[flow.source.value];
        bySource[runEnd] = {index, flow.connection == 0 ? flow.destination : NodeId()};
        ++runEnd;
        repeats[index] = flow.connection == 0 ? 0 : UINT32_MAX - flow.connection;
    }
    IdVector<NodeId, std::pair<NodeId, std::uint32_t>> seen(fabric.endpointCount());
    std::uint32_t place = 0;
    for (const NodeId source : fabric.endpoints()) {
        for (; place < runEnds[source.value]; ++place) {
            const auto [index, destination] = bySource[place];
            if (!destination.valid())
                continue;
            auto& [lastSource, count] = seen[destination];
            count = lastSource == source ? count + 1 : 0;
            lastSource = source;
            if (count > 0)
                repeats[index] = count;
        }
    }
    return repeats;
}

} // namespace closeup
