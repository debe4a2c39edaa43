#include "core/engine/routing/dense_routing.h"

#include "core/engine/routing/sprayer.h"
#include "core/engine/routing/twin_tors.h"
#include "core/model/base/cancel.h"
#include "core/model/base/limits.h"
#include "core/model/jobs/servers.h"
#include "core/model/scenario/faults.h"

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <set>

namespace closeup {
namespace {

/// In a group's key, where no id or capacity is negative.
constexpr double aliveMark = -1;
constexpr double downMark = -2;
constexpr int selfMark = -3;

/// The ordered pairs from one group to another that never enter the fabric.
struct Overlap {
    double sameEndpoint = 0;
    double onNvlink = 0;
};

struct EndpointGroup {
    std::vector<NodeId> members;
    /// By the group of destinations.
    std::map<std::size_t, Overlap> overlaps{};
    /// Bundles of one resource of each member, by that resource of the first member.
    std::map<Resource, std::uint32_t> bundles{};
    /// Of a group that joins those of several ToRs.
    std::optional<TwinBundles> twins{};
};

/// The sources or the destinations of dense traffic.
struct DenseSide {
    std::vector<EndpointGroup> groups;
    /// For each endpoint, in their order.
    std::vector<std::size_t> groupOf;
    std::map<NodeId, std::vector<std::size_t>> groupsByTor;
    /// Sorted. An endpoint with no NVLink is a domain of its own.
    std::vector<std::uint64_t> domains;
};

/// ToRs that an all-to-all cannot tell apart, as those of one block.
struct TwinSet {
    std::vector<NodeId> tors{};
    /// All their endpoints. It is empty for a ToR that has no like or has several groups.
    EndpointGroup whole{};
    TorSetId id{};
    /// The sets that hold an endpoint of its NVLink domains.
    std::set<std::size_t> overlapping{};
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

class DenseRouting {
public:
    DenseRouting(Sprayer& sprayer, Routes& routes)
        : router_(*routes.router), fabric_(routes.fabric()), sprayer_(sprayer), routes_(routes) {}

    void route(const std::stop_token& stop) {
        std::vector<std::pair<DenseSide*, DenseSide*>> sides;
        std::size_t groupPairs = 0;
        for (const DenseTraffic& dense : routes_.traffic->dense) {
            throwIfCancelled(stop);
            const auto [sources, destinations] = sides.emplace_back(sidesOf(dense));
            groupPairs += sources->groups.size() * destinations->groups.size();
            if (groupPairs > limits::listedFlows)
                throw faults::tooManyTorPairs(static_cast<double>(groupPairs));
        }
        // Other traffic would load the twins unequally, and few pairs are not worth the trouble.
        constexpr std::size_t fewGroupPairs = 65'536;
        const Traffic& traffic = *routes_.traffic;
        if (traffic.flows.empty() && sides.size() == 1 && sides.front().first == sides.front().second &&
            groupPairs > fewGroupPairs && !usesNeighbours(traffic.dense.front().pxn)) {
            routeBetweenTwins(*sides.front().first, stop);
            return;
        }
        makeRoom(groupPairs);
        for (std::uint32_t part = 0; part < sides.size(); ++part)
            routePart(part, *sides[part].first, *sides[part].second, stop);
    }

private:
    void routePart(std::uint32_t part, DenseSide& sources, DenseSide& destinations, const std::stop_token& stop) {
        for (const auto& [sourceTor, fromGroups] : sources.groupsByTor) {
            throwIfCancelled(stop);
            for (const auto& [destinationTor, toGroups] : destinations.groupsByTor)
                routeTorPair({sourceTor, destinationTor, part}, sources, fromGroups, destinations, toGroups);
        }
    }

    void routeTorPair(Aggregate aggregate, DenseSide& sources, const std::vector<std::size_t>& fromGroups,
                      DenseSide& destinations, const std::vector<std::size_t>& toGroups) {
        pairs_.clear();
        for (const std::size_t from : fromGroups) {
            for (const std::size_t to : toGroups)
                classify(sources.groups[from], destinations.groups[to], to, routes_.traffic->dense[aggregate.part].pxn);
        }
        addAggregates(aggregate);
    }

    bool usesNeighbours(bool pxn) const { return pxn || router_.settings().pxn || router_.isPartedByDesign(); }

    /// Empty for a ToR that must stand alone.
    std::vector<double> twinKey(NodeId tor, const DenseSide& side, const std::vector<std::size_t>& setOfGroup) const {
        const std::vector<std::size_t>& groups = side.groupsByTor.at(tor);
        const EndpointGroup& group = side.groups[groups.front()];
        const std::span<const ArcId> own = fabric_.arcsFrom(group.members.front());
        std::vector<double> key = trunkSignature(router_.state(), tor);
        if (key.empty() || groups.size() > 1 || own.size() > 1)
            return {};
        std::map<std::size_t, double> onNvlink;
        for (const auto& [other, overlap] : group.overlaps)
            onNvlink[setOfGroup[other]] += overlap.onNvlink;
        for (const auto& [set, pairs] : onNvlink)
            key.insert(key.end(), {static_cast<double>(set), pairs});
        key.insert(key.end(),
                   {static_cast<double>(group.members.size()), static_cast<double>(setOfGroup[groups.front()]),
                    router_.state().capacityGbps(own.front()), router_.state().capacityGbps(reversed(own.front()))});
        return key;
    }

    /// Parts the ToRs that `setOfGroup` has together, by their cables and by the sets that they share NVLink with.
    std::vector<TwinSet> refinedTwins(const DenseSide& side, std::vector<std::size_t>& setOfGroup) const {
        std::vector<TwinSet> sets;
        std::map<std::vector<double>, std::size_t> byKey;
        const std::vector<std::size_t> before = setOfGroup;
        for (const auto& [tor, groups] : side.groupsByTor) {
            const std::vector<double> key = twinKey(tor, side, before);
            const std::size_t place = key.empty() ? sets.size() : byKey.try_emplace(key, sets.size()).first->second;
            TwinSet& set = place == sets.size() ? sets.emplace_back() : sets[place];
            set.tors.push_back(tor);
            for (const std::size_t group : groups)
                setOfGroup[group] = place;
            if (!key.empty())
                std::ranges::copy(side.groups[groups.front()].members, std::back_inserter(set.whole.members));
        }
        return sets;
    }

    std::vector<TwinSet> findTwins(const DenseSide& side) {
        std::vector<std::size_t> setOfGroup(side.groups.size());
        std::vector<TwinSet> sets = refinedTwins(side, setOfGroup);
        for (std::size_t known = 0; known < sets.size();) {
            known = sets.size();
            sets = refinedTwins(side, setOfGroup);
        }
        for (std::size_t group = 0; group < side.groups.size(); ++group) {
            for (const auto& [other, overlap] : side.groups[group].overlaps)
                sets[setOfGroup[group]].overlapping.insert(setOfGroup[other]);
        }
        for (TwinSet& set : sets) {
            set.id = routes_.torSets.add(set.tors);
            if (set.tors.size() > 1)
                set.whole.twins.emplace(fabric_, set.tors);
        }
        return sets;
    }

    /// By symmetry all the flows from one set to another get one rate, so one aggregate stands for them.
    void routeBetweenTwins(DenseSide& side, const std::stop_token& stop) {
        std::vector<TwinSet> sets = findTwins(side);
        for (TwinSet& from : sets) {
            throwIfCancelled(stop);
            for (std::size_t place = 0; place < sets.size(); ++place) {
                TwinSet& to = sets[place];
                if (!from.whole.members.empty() && !to.whole.members.empty() && !from.overlapping.contains(place)) {
                    pairs_.clear();
                    classify(from.whole, to.whole, 0, false);
                    addAggregates({.sourceTor = from.tors.front(),
                                   .destinationTor = to.tors.front(),
                                   .sourceTors = from.id,
                                   .destinationTors = to.id});
                    continue;
                }
                for (const NodeId source : from.tors) {
                    for (const NodeId destination : to.tors)
                        routeTorPair({source, destination}, side, side.groupsByTor[source], side,
                                     side.groupsByTor[destination]);
                }
            }
        }
        std::size_t pairs = 0;
        for (const Aggregate& aggregate : routes_.aggregates) {
            pairs += aggregate.sourceTors.valid() ? routes_.torSets[aggregate.sourceTors].size() *
                                                        routes_.torSets[aggregate.destinationTors].size()
                                                  : 1;
            routes_.torPairEnds.push_back(pairs);
        }
    }

    /// For millions of pairs, growing by doubling would cost more in fresh memory than the routing does.
    void makeRoom(std::size_t streams) {
        const auto reserve = [](auto& list, std::size_t more) { list.reserve(list.size() + more); };
        for (const DenseSide& side : sides_) {
            for (const EndpointGroup& group : side.groups)
                streams += group.overlaps.size();
        }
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

    /// Calls `visit` with the place among `others` of the endpoint itself, and of each that shares its NVLink.
    template <class Visit>
    void forEachNeighbourAmong(NodeId endpoint, std::span<const NodeId> others, const Visit& visit) const {
        const std::span<const NodeId> peers = fabric_.gpus().nvlinkPeersOf(endpoint);
        for (const NodeId peer : peers.empty() ? std::span<const NodeId>(&endpoint, 1) : peers) {
            if (const auto found = std::ranges::lower_bound(others, peer); found != others.end() && *found == peer)
                visit(static_cast<std::size_t>(found - others.begin()));
        }
    }

    /// Endpoints that have unlike neighbours among `others` have unlike numbers of flows, and so are kept apart.
    DenseSide& formSide(std::span<const NodeId> endpoints, bool pxn, std::span<const NodeId> others = {}) {
        const bool isRelayed = usesNeighbours(pxn);
        DenseSide& side = sides_.emplace_back();
        std::map<std::vector<double>, std::size_t> groupsByKey;
        for (const NodeId endpoint : endpoints) {
            Overlap overlap;
            forEachNeighbourAmong(endpoint, others, [&](std::size_t place) {
                ++(others[place] == endpoint ? overlap.sameEndpoint : overlap.onNvlink);
            });
            std::vector<double> key{static_cast<double>(torOf(endpoint).value), overlap.sameEndpoint, overlap.onNvlink};
            describeCabling(endpoint, key);
            if (isRelayed) {
                key.push_back(fabric_.node(endpoint).rail);
                for (const NodeId mate : relaysOf(endpoint)) {
                    key.push_back(mate == endpoint ? selfMark : fabric_.node(mate).rail);
                    describeCabling(mate, key);
                }
            }
            const auto [entry, isNew] = groupsByKey.try_emplace(std::move(key), side.groups.size());
            if (isNew) {
                side.groupsByTor[torOf(endpoint)].push_back(side.groups.size());
                side.groups.emplace_back();
            }
            side.groupOf.push_back(entry->second);
            side.groups[entry->second].members.push_back(endpoint);
            const NvlinkDomainId domain = fabric_.gpus().domainOf(endpoint);
            side.domains.push_back(domain.valid() ? domain.value : std::uint64_t{NodeId::none} + endpoint.value);
        }
        std::ranges::sort(side.domains);
        return side;
    }

    DenseSide* sharedSide(const EndpointSet& endpoints, bool pxn) {
        DenseSide*& side = sharedSides_[{endpoints.get(), pxn}];
        if (side == nullptr)
            side = &formSide(*endpoints, pxn);
        return side;
    }

    static bool shareADomain(const DenseSide& left, const DenseSide& right) {
        return left.domains.back() >= right.domains.front() && right.domains.back() >= left.domains.front() &&
               std::ranges::any_of(left.domains, [&](std::uint64_t domain) {
                   return std::ranges::binary_search(right.domains, domain);
               });
    }

    /// A side serves every part that names it, unless it overlaps the part's other side.
    std::pair<DenseSide*, DenseSide*> sidesOf(const DenseTraffic& dense) {
        const std::vector<NodeId>& from = *dense.sources;
        const std::vector<NodeId>& to = *dense.destinations;
        const bool isAllToAll = dense.sources == dense.destinations;
        if (!isAllToAll) {
            const std::pair shared(sharedSide(dense.sources, dense.pxn), sharedSide(dense.destinations, dense.pxn));
            if (!shareADomain(*shared.first, *shared.second))
                return shared;
        }
        DenseSide& sources = isAllToAll ? formSide(from, dense.pxn) : formSide(from, dense.pxn, to);
        DenseSide& destinations = isAllToAll ? sources : formSide(to, dense.pxn, from);
        for (std::size_t index = 0; index < from.size(); ++index) {
            forEachNeighbourAmong(from[index], to, [&](std::size_t place) {
                Overlap& overlap = sources.groups[sources.groupOf[index]].overlaps[destinations.groupOf[place]];
                ++(to[place] == from[index] ? overlap.sameEndpoint : overlap.onNvlink);
            });
        }
        return {&sources, &destinations};
    }

    void classify(EndpointGroup& from, EndpointGroup& to, std::size_t toIndex, bool pxn) {
        const auto found = from.overlaps.find(toIndex);
        const Overlap overlap = found == from.overlaps.end() ? Overlap() : found->second;
        const double flows =
            static_cast<double>(from.members.size() * to.members.size()) - overlap.sameEndpoint - overlap.onNvlink;
        NodeId source = from.members.front();
        NodeId destination = to.members.front();
        if (overlap.onNvlink > 0) {
            const bool isAlive = router_.state().isAlive(source) && router_.state().isAlive(destination);
            pairs_.push_back({{isAlive ? FlowStatus::Nvlink : FlowStatus::Unroutable},
                              &from,
                              &to,
                              overlap.onNvlink,
                              source,
                              destination});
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
        pairs_.push_back({router_.access(source, destination, pxn), &from, &to, flows, source, destination});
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
        for (std::size_t hop = 0; hop < spread.hops.size(); ++hop) {
            std::uint32_t bundle = spread.hops[hop];
            if (hop == 0 && pair.from->twins)
                bundle = pair.from->twins->acrossTwins(bundle, routes_.usage);
            else if (hop + 1 == spread.hops.size() && pair.to->twins)
                bundle = pair.to->twins->acrossTwins(bundle, routes_.usage);
            routes_.usage.streams.add(bundle, pair.flows);
        }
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

    void addAggregate(Aggregate aggregate) {
        aggregate.firstStream = static_cast<std::uint32_t>(routes_.streamCount());
        for (const GroupPair& pair : pairs_) {
            if (pair.access.status == aggregate.status) {
                aggregate.flowCount += pair.flows;
                addStreams(pair);
            }
        }
        aggregate.lastStream = static_cast<std::uint32_t>(routes_.streamCount());
        if (aggregate.flowCount > 0)
            routes_.aggregates.push_back(aggregate);
    }

    void addAggregates(Aggregate aggregate) {
        for (const FlowStatus status : {FlowStatus::Ok, FlowStatus::Nvlink, FlowStatus::Unroutable}) {
            aggregate.status = status;
            addAggregate(aggregate);
        }
    }

    const Router& router_;
    const Fabric& fabric_;
    Sprayer& sprayer_;
    Routes& routes_;
    std::deque<DenseSide> sides_;
    std::map<std::pair<const void*, bool>, DenseSide*> sharedSides_;
    /// Those of the two ToRs in hand.
    std::vector<GroupPair> pairs_;
};

} // namespace

void routeDenseTraffic(Sprayer& sprayer, Routes& routes, const std::stop_token& stop) {
    DenseRouting(sprayer, routes).route(stop);
}

} // namespace closeup
