#include "core/engine/routing/routes.h"

#include "core/engine/routing/sprayer.h"
#include "core/model/base/cancel.h"
#include "core/model/base/limits.h"
#include "core/model/base/parallel.h"
#include "core/model/jobs/servers.h"
#include "core/model/scenario/faults.h"
#include "core/model/scenario/validation.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace closeup {
namespace {

constexpr std::size_t streamsPerChunk = 1024;

/// In a group's key, where no id or capacity is negative.
constexpr double aliveMark = -1;
constexpr double downMark = -2;
constexpr int selfMark = -3;

struct EndpointGroup {
    std::vector<NodeId> members;
    /// How many ordered pairs it shares a server with, by the other group.
    std::map<std::size_t, double> localPairs{};
    /// Bundles of one resource of each member, by that resource of the first member.
    std::map<Resource, std::uint32_t> bundles{};
};

/// The flows from one group to another that share a status.
struct GroupPair {
    Access access;
    EndpointGroup* from = nullptr;
    EndpointGroup* to = nullptr;
    double flows = 0;
    /// One of them, which stands for all.
    NodeId source;
    NodeId destination;
};

/// Appends the aggregates of one dense part, and their streams, to `routes`.
///
/// Endpoints that are cabled alike and damaged alike form a group, and the flows from one group to another move at one
/// rate. If each keeps one path, they are taken to be so many that they spread evenly.
class DenseRouting {
public:
    DenseRouting(std::uint32_t part, Sprayer& sprayer, Routes& routes)
        : part_(part), dense_(routes.traffic->dense[part]), router_(*routes.router), fabric_(routes.fabric()),
          sprayer_(sprayer), routes_(routes) {
        formGroups();
    }

    void route(const std::stop_token& stop) {
        const auto groupCount = static_cast<double>(groups_.size());
        if (groupCount * groupCount > limits::listedFlows)
            throw faults::tooManyTorPairs(groupCount * groupCount);
        makeRoom();
        const std::vector<std::pair<NodeId, std::vector<std::size_t>>> tors(groupsByTor_.begin(), groupsByTor_.end());
        std::vector<GroupPair> pairs;
        for (const auto& [sourceTor, sources] : tors) {
            throwIfCancelled(stop);
            for (const auto& [destinationTor, destinations] : tors) {
                pairs.clear();
                for (const std::size_t from : sources) {
                    for (const std::size_t to : destinations)
                        classify(from, to, pairs);
                }
                for (const FlowStatus status : {FlowStatus::Ok, FlowStatus::Nvlink, FlowStatus::Unroutable})
                    addAggregate({sourceTor, destinationTor, part_, status}, pairs);
            }
        }
    }

private:
    /// For millions of pairs, growing by doubling would cost more in fresh memory than the routing does.
    void makeRoom() {
        const auto reserve = [](auto& list, std::size_t more) {
            if (more > list.size())
                list.reserve(list.size() + more);
        };
        std::size_t streams = groups_.size() * groups_.size();
        for (const EndpointGroup& group : groups_)
            streams += group.localPairs.size();
        constexpr std::size_t hopsOfThreeTiers = 6;
        const std::size_t items = streams * hopsOfThreeTiers;
        WeightedRows& rows = routes_.usage.streams;
        reserve(rows.starts, streams);
        reserve(rows.items, items);
        reserve(rows.weights, items);
        reserve(routes_.status, streams);
        reserve(routes_.aggregatedFlows, streams);
        reserve(routes_.aggregates, streams);
    }

    std::span<const NodeId> relaysOf(NodeId endpoint) const { return fabric_.gpus().relaysOf(endpoint); }

    void describeCabling(NodeId endpoint, std::vector<double>& key) const {
        key.push_back(router_.state().isAlive(endpoint) ? aliveMark : downMark);
        for (const ArcId arc : fabric_.arcsFrom(endpoint)) {
            // A link between two endpoints serves no other.
            key.push_back(fabric_.isEndpoint(fabric_.to(arc)) ? endpoint.value : fabric_.to(arc).value);
            key.push_back(router_.state().capacityGbps(arc));
            key.push_back(router_.state().capacityGbps(reversed(arc)));
        }
    }

    NodeId torOf(NodeId endpoint) const {
        for (const ArcId arc : fabric_.arcsFrom(endpoint)) {
            if (!fabric_.isEndpoint(fabric_.to(arc)))
                return fabric_.to(arc);
        }
        return endpoint;
    }

    void formGroups() {
        const bool usesNeighbours = dense_.pxn || router_.settings().pxn || router_.isPartedByDesign();
        std::map<std::vector<double>, std::size_t> groupsByKey;
        IdVector<NodeId, std::size_t> groupOf(fabric_.nodeCount(), SIZE_MAX);
        for (const NodeId endpoint : dense_.endpoints) {
            std::vector<double> key{static_cast<double>(torOf(endpoint).value)};
            describeCabling(endpoint, key);
            if (usesNeighbours) {
                key.push_back(fabric_.node(endpoint).rail);
                for (const NodeId mate : relaysOf(endpoint)) {
                    key.push_back(mate == endpoint ? selfMark : fabric_.node(mate).rail);
                    describeCabling(mate, key);
                }
            }
            const auto [entry, isNew] = groupsByKey.try_emplace(std::move(key), groups_.size());
            if (isNew) {
                groupsByTor_[torOf(endpoint)].push_back(groups_.size());
                groups_.emplace_back();
            }
            groupOf[endpoint] = entry->second;
            groups_[entry->second].members.push_back(endpoint);
        }
        for (const NodeId endpoint : dense_.endpoints) {
            for (const NodeId mate : fabric_.gpus().nvlinkPeersOf(endpoint)) {
                if (mate != endpoint && groupOf[mate] != SIZE_MAX)
                    ++groups_[groupOf[endpoint]].localPairs[groupOf[mate]];
            }
        }
    }

    void classify(std::size_t fromIndex, std::size_t toIndex, std::vector<GroupPair>& pairs) {
        EndpointGroup& from = groups_[fromIndex];
        EndpointGroup& to = groups_[toIndex];
        auto flows = static_cast<double>(from.members.size() * (to.members.size() - (fromIndex == toIndex ? 1 : 0)));
        NodeId source = from.members.front();
        NodeId destination = to.members.front();
        if (const auto local = from.localPairs.find(toIndex); local != from.localPairs.end()) {
            const bool isAlive = router_.state().isAlive(source) && router_.state().isAlive(destination);
            pairs.push_back({{isAlive ? FlowStatus::Nvlink : FlowStatus::Unroutable},
                             &from,
                             &to,
                             local->second,
                             source,
                             destination});
            flows -= local->second;
        }
        if (flows == 0)
            return;
        const auto remoteFrom = [&](NodeId near) {
            return [this, near](NodeId far) { return near != far && !sharesNvlink(fabric_, near, far); };
        };
        if (const auto remote = std::ranges::find_if(to.members, remoteFrom(source)); remote != to.members.end())
            destination = *remote;
        else
            source = *std::ranges::find_if(from.members, remoteFrom(destination));
        pairs.push_back({router_.access(source, destination, dense_.pxn), &from, &to, flows, source, destination});
    }

    /// Adds an even share of `resourceOf(member)` for every member of a group.
    template <class ResourceOf>
    void addAcross(EndpointGroup& group, double flows, const ResourceOf& resourceOf) {
        Usage& usage = routes_.usage;
        const auto [entry, isNew] =
            group.bundles.try_emplace(resourceOf(group.members.front()), static_cast<std::uint32_t>(usage.itemCount()));
        if (isNew) {
            for (const NodeId member : group.members)
                usage.bundles.add(resourceOf(member), 1 / static_cast<double>(group.members.size()));
            usage.bundles.endRow();
        }
        usage.streams.add(entry->second, flows);
    }

    void addSpread(const GroupPair& pair, const SprayedPaths& spread) {
        const auto placeIn = [](const auto& list, const auto& item) {
            return std::ranges::find(list, item) - list.begin();
        };
        const bool isRelayed = pair.access.sender != pair.source;
        const std::ptrdiff_t senderPlace = isRelayed ? placeIn(relaysOf(pair.source), pair.access.sender) : 0;
        const auto senderOf = [&](NodeId member) { return isRelayed ? relaysOf(member)[senderPlace] : member; };
        if (isRelayed) {
            const double flows = pair.flows * spread.share;
            addAcross(*pair.from, flows, [&](NodeId member) { return nvlinkOut(fabric_, member); });
            addAcross(*pair.from, flows, [&](NodeId member) { return nvlinkIn(fabric_, senderOf(member)); });
        }
        for (const auto& [arc, share] : spread.entry) {
            const std::ptrdiff_t port = placeIn(fabric_.arcsFrom(pair.access.sender), arc);
            addAcross(*pair.from, pair.flows * share,
                      [&](NodeId member) { return fabric_.arcsFrom(senderOf(member))[port].value; });
        }
        for (const std::uint32_t bundle : spread.hops)
            routes_.usage.streams.add(bundle, pair.flows);
        for (const auto& [arc, share] : spread.exit) {
            const std::ptrdiff_t port = placeIn(fabric_.arcsFrom(pair.destination), reversed(arc));
            addAcross(*pair.to, pair.flows * share,
                      [&](NodeId member) { return reversed(fabric_.arcsFrom(member)[port]).value; });
        }
        endStream(FlowStatus::Ok, pair.flows * spread.share);
    }

    void endStream(FlowStatus status, double flows) {
        routes_.usage.streams.endRow();
        routes_.status.push_back(status);
        routes_.aggregatedFlows.push_back(flows);
    }

    void addStreams(const GroupPair& pair) {
        if (pair.access.status == FlowStatus::Nvlink) {
            addAcross(*pair.from, pair.flows, [&](NodeId member) { return nvlinkOut(fabric_, member); });
            addAcross(*pair.to, pair.flows, [&](NodeId member) { return nvlinkIn(fabric_, member); });
        }
        if (pair.access.status != FlowStatus::Ok) {
            endStream(pair.access.status, pair.flows);
        } else if (router_.routing().keepsOnePath) {
            for (const SprayedPaths& lane : sprayer_.lanes(pair.access.sender, pair.destination))
                addSpread(pair, lane);
        } else {
            addSpread(pair, sprayer_.spread(pair.access.sender, pair.destination));
        }
    }

    void addAggregate(Aggregate aggregate, const std::vector<GroupPair>& pairs) {
        aggregate.firstStream = static_cast<std::uint32_t>(routes_.streamCount());
        for (const GroupPair& pair : pairs) {
            if (pair.access.status == aggregate.status) {
                aggregate.flowCount += pair.flows;
                addStreams(pair);
            }
        }
        aggregate.lastStream = static_cast<std::uint32_t>(routes_.streamCount());
        if (aggregate.flowCount > 0)
            routes_.aggregates.push_back(aggregate);
    }

    std::uint32_t part_;
    const DenseTraffic& dense_;
    const Router& router_;
    const Fabric& fabric_;
    Sprayer& sprayer_;
    Routes& routes_;
    std::vector<EndpointGroup> groups_;
    std::map<NodeId, std::vector<std::size_t>> groupsByTor_;
};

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

Flow Routes::flowOf(std::size_t stream) const {
    if (!isListed(stream)) {
        const Aggregate& aggregate = aggregateOf(stream);
        const DenseTraffic& dense = traffic->dense[aggregate.part];
        return {aggregate.sourceTor, aggregate.destinationTor, dense.demandGbps, dense.bytes, 0, dense.pxn};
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
    for (std::uint32_t part = 0; part < routes->traffic->dense.size(); ++part)
        DenseRouting(part, sprayer, *routes).route(stop);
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
