#include "core/routing/aggregation.h"

#include "core/base/cancel.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace closeup {
namespace {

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
            throw InputError(Text::tr("this all-to-all has %1 pairs even between ToRs; the limit is %2")
                                 .arg(formatNumber(groupCount * groupCount), formatNumber(limits::listedFlows)));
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

    bool sharesNvlink(NodeId left, NodeId right) const {
        return fabric_.traits().nvlinkGbps > 0 && fabric_.serverOf(left).valid() &&
               fabric_.serverOf(left) == fabric_.serverOf(right);
    }

    std::span<const NodeId> serverMates(NodeId endpoint) const {
        return sharesNvlink(endpoint, endpoint) ? fabric_.members(fabric_.serverOf(endpoint))
                                                : std::span<const NodeId>();
    }

    void describeCabling(NodeId endpoint, std::vector<double>& key) const {
        key.push_back(router_.state().isAlive(endpoint) ? -1 : -2);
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
                for (const NodeId mate : serverMates(endpoint)) {
                    key.push_back(mate == endpoint ? -3 : fabric_.node(mate).rail);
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
            for (const NodeId mate : serverMates(endpoint)) {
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
            return [this, near](NodeId far) { return near != far && !sharesNvlink(near, far); };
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

    void addSpread(const GroupPair& pair, const Spread& spread) {
        const auto placeIn = [](const auto& list, const auto& item) {
            return std::ranges::find(list, item) - list.begin();
        };
        const bool isRelayed = pair.access.sender != pair.source;
        const std::ptrdiff_t senderPlace = isRelayed ? placeIn(serverMates(pair.source), pair.access.sender) : 0;
        const auto senderOf = [&](NodeId member) { return isRelayed ? serverMates(member)[senderPlace] : member; };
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
        } else if (router_.settings().mode == RoutingMode::Ecmp) {
            for (const Spread& lane : sprayer_.lanes(pair.access.sender, pair.destination))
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

} // namespace

void routeDenseTraffic(std::uint32_t part, Sprayer& sprayer, Routes& routes, const std::stop_token& stop) {
    DenseRouting(part, sprayer, routes).route(stop);
}

} // namespace closeup
