#include "core/engine/evidence/traffic_estimate.h"

#include "core/engine/evidence/least_squares.h"
#include "core/engine/routing/distances.h"
#include "core/engine/routing/routes.h"
#include "core/model/jobs/servers.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace closeup {
namespace {

/// With more pairs of a ToR and an endpoint than this, the fit is between ToRs whatever the routing.
constexpr std::size_t mostUnknowns = 600'000;
/// A rate under this share of its ToR's traffic is rounding.
constexpr double negligibleShare = 1e-6;

/// Endpoints whose traffic in one direction is one unknown of the fit.
struct EndpointPool {
    std::vector<NodeId> members{};
    /// What each sends or receives, or NaN if it has no reading.
    std::vector<double> measuredGbps{};
    /// What the fit starts from for each that has none.
    double guessedGbps = 0;

    double unreadCount() const {
        return static_cast<double>(std::ranges::count_if(measuredGbps, [](double gbps) { return std::isnan(gbps); }));
    }
    double readGbps() const {
        return std::accumulate(measuredGbps.begin(), measuredGbps.end(), 0.0,
                               [](double sum, double gbps) { return sum + std::fmax(0, gbps); });
    }
    double totalGbps() const { return readGbps() + unreadCount() * guessedGbps; }
};

/// Hands a total out to a pool's members, each in turn: as they were read, and the rest evenly to those that were not.
class Quotas {
public:
    Quotas(const EndpointPool& pool, double totalGbps) : pool_(pool) {
        const double readGbps = pool.readGbps();
        if (pool.unreadCount() > 0 && totalGbps >= readGbps)
            unreadGbps_ = (totalGbps - readGbps) / pool.unreadCount();
        else
            scale_ = totalGbps / readGbps;
    }

    template <class Take>
    void share(double gbps, const Take& take) {
        while (gbps > 0) {
            const bool isLast = member_ + 1 == pool_.members.size();
            const double readGbps = pool_.measuredGbps[member_];
            const double left = (std::isnan(readGbps) ? unreadGbps_ : readGbps * scale_) - used_;
            if (isLast || gbps < left) {
                take(pool_.members[member_], gbps);
                used_ += gbps;
                return;
            }
            take(pool_.members[member_], left);
            gbps -= left;
            used_ = 0;
            ++member_;
        }
    }

private:
    const EndpointPool& pool_;
    double scale_ = 1;
    double unreadGbps_ = 0;
    std::size_t member_ = 0;
    double used_ = 0;
};

class TrafficEstimator {
public:
    TrafficEstimator(const FabricState& state, const IdVector<ArcId, double>& measuredGbps)
        : state_(state), fabric_(state.fabric()), measuredGbps_(measuredGbps) {}

    TrafficEstimate run(RoutingSettings routing, const std::stop_token& stop) {
        sources_ = poolsOf(true, false);
        sinks_ = poolsOf(false, true);
        const bool isSpread = !routingOf(routing).hasKnownPaths() || sources_.size() * sinks_.size() > mostUnknowns;
        if (isSpread) {
            sinks_ = poolsOf(false, false);
            if (routingOf(routing).keepsOnePath)
                routing.mode = RoutingMode::Spray;
        }
        const RoutesPtr routes = routeTraffic(std::make_shared<Router>(state_, routing, 0),
                                              std::make_shared<Traffic>(Traffic{samplePairs()}), stop);
        return {flowsOf(fit(*routes, stop)), isSpread};
    }

private:
    bool areApart(NodeId source, NodeId destination) const {
        return source != destination && !sharesNvlink(fabric_, source, destination);
    }

    double measuredAt(NodeId endpoint, bool isSent) const {
        double gbps = 0;
        for (const ArcId arc : fabric_.arcsFrom(endpoint))
            gbps += state_.isAlive(arc) ? measuredGbps_[isSent ? arc : reversed(arc)] : 0;
        return gbps;
    }

    /// The endpoints that are not idle, by their ToRs or each by itself.
    std::vector<EndpointPool> poolsOf(bool isSent, bool isEachAlone) const {
        const DistanceTable table(state_);
        std::map<std::uint32_t, std::vector<NodeId>> byKey;
        for (const NodeId endpoint : fabric_.endpoints()) {
            if (table.destinationOf(endpoint) != DistanceTable::noDestination)
                byKey[isEachAlone ? endpoint.value : table.destinationOf(endpoint)].push_back(endpoint);
        }
        std::vector<EndpointPool> pools;
        for (const auto& [key, endpoints] : byKey) {
            EndpointPool pool{.guessedGbps = guessedGbps(endpoints.front(), isSent)};
            for (const NodeId endpoint : endpoints) {
                if (const double gbps = measuredAt(endpoint, isSent); gbps != 0) {
                    pool.members.push_back(endpoint);
                    pool.measuredGbps.push_back(gbps);
                }
            }
            if (pool.totalGbps() > 0)
                pools.push_back(std::move(pool));
        }
        return pools;
    }

    /// For an endpoint with no reading: its even share of what its ToR's uplinks carry, taking one that has no reading
    /// for half full. Only the start depends on it.
    double guessedGbps(NodeId endpoint, bool isSent) const {
        double trunkGbps = 0;
        double hostLinks = 0;
        for (const ArcId arc : fabric_.arcsFrom(fabric_.to(fabric_.arcsFrom(endpoint).front()))) {
            const double gbps = measuredGbps_[isSent ? arc : reversed(arc)];
            if (fabric_.isEndpoint(fabric_.to(arc)))
                ++hostLinks;
            else
                trunkGbps += std::isnan(gbps) ? fabric_.link(linkOf(arc)).gbps / 2 : gbps;
        }
        return trunkGbps / std::max(1.0, hostLinks);
    }

    /// A flow for each unknown, whose path stands for those of all its flows.
    std::vector<Flow> samplePairs() {
        std::vector<Flow> flows;
        for (std::uint32_t source = 0; source < sources_.size(); ++source) {
            for (std::uint32_t sink = 0; sink < sinks_.size(); ++sink) {
                for (const NodeId to : sinks_[sink].members) {
                    const std::vector<NodeId>& senders = sources_[source].members;
                    if (const auto from =
                            std::ranges::find_if(senders, [&](NodeId each) { return areApart(each, to); });
                        from != senders.end()) {
                        flows.push_back({*from, to});
                        pairs_.emplace_back(source, sink);
                        break;
                    }
                }
            }
        }
        return flows;
    }

    /// The rows are the arcs between switches, and each pool's total in place of its first member's NVLink.
    std::vector<double> fit(const Routes& routes, const std::stop_token& stop) const {
        Usage usage{routes.usage.resourceCount, {}, routes.usage.bundles};
        std::vector<double> targets(usage.resourceCount);
        std::vector<double> weights(usage.resourceCount);
        for (const ArcId arc : fabric_.arcs()) {
            if (fabric_.linkTier(linkOf(arc)) != endpointTier && !std::isnan(measuredGbps_[arc])) {
                targets[arc.value] = measuredGbps_[arc];
                weights[arc.value] = 1;
            }
        }
        const auto addTotals = [&](const std::vector<EndpointPool>& pools, const auto& rowOf) {
            std::vector<double> totalsGbps;
            for (const EndpointPool& pool : pools) {
                const Resource row = rowOf(fabric_, pool.members.front());
                targets[row] = totalsGbps.emplace_back(pool.totalGbps());
                weights[row] = pool.unreadCount() == 0 ? 1.0 / static_cast<double>(pool.members.size()) : 0;
            }
            return totalsGbps;
        };
        const std::vector<double> sentGbps = addTotals(sources_, nvlinkOut);
        const std::vector<double> receivedGbps = addTotals(sinks_, nvlinkIn);
        const double allGbps = std::accumulate(receivedGbps.begin(), receivedGbps.end(), 0.0);

        std::vector<double> gravity(pairs_.size());
        for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
            const auto [source, sink] = pairs_[pair];
            routes.usage.streams.forEach(pair, [&](std::uint32_t item, double share) {
                if (item < fabric_.arcCount() ? weights[item] > 0 : usage.isBundle(item))
                    usage.streams.add(item, share);
            });
            usage.streams.add(nvlinkOut(fabric_, sources_[source].members.front()), 1);
            usage.streams.add(nvlinkIn(fabric_, sinks_[sink].members.front()), 1);
            usage.streams.endRow();
            if (routes.status[pair] == FlowStatus::Ok)
                gravity[pair] = sentGbps[source] * receivedGbps[sink] / allGbps;
        }
        return fitRates(usage, targets, weights, std::move(gravity), stop);
    }

    std::vector<Flow> flowsOf(const std::vector<double>& ratesGbps) const {
        std::vector<double> sentGbps(sources_.size());
        std::vector<double> receivedGbps(sinks_.size());
        for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
            sentGbps[pairs_[pair].first] += ratesGbps[pair];
            receivedGbps[pairs_[pair].second] += ratesGbps[pair];
        }
        std::vector<Quotas> receivers;
        receivers.reserve(sinks_.size());
        for (std::size_t sink = 0; sink < sinks_.size(); ++sink)
            receivers.emplace_back(sinks_[sink], receivedGbps[sink]);

        std::vector<Flow> all;
        std::size_t pair = 0;
        for (std::size_t source = 0; source < sources_.size(); ++source) {
            Quotas senders(sources_[source], sentGbps[source]);
            std::vector<Flow> flows;
            for (; pair < pairs_.size() && pairs_[pair].first == source; ++pair)
                receivers[pairs_[pair].second].share(ratesGbps[pair], [&](NodeId to, double partGbps) {
                    senders.share(partGbps, [&](NodeId from, double gbps) { flows.push_back({from, to, gbps}); });
                });
            swapAwayLocalFlows(flows);
            std::ranges::copy_if(flows, std::back_inserter(all), [&](const Flow& flow) {
                return areApart(flow.source, flow.destination) && flow.demandGbps > negligibleShare * sentGbps[source];
            });
        }
        return all;
    }

    /// A flow that would stay inside its server trades senders with others of the same ToR, which changes no total.
    void swapAwayLocalFlows(std::vector<Flow>& flows) const {
        for (std::size_t local = 0, count = flows.size(); local < count; ++local) {
            if (areApart(flows[local].source, flows[local].destination))
                continue;
            for (std::size_t other = 0; other < flows.size() && flows[local].demandGbps > 0; ++other) {
                const Flow one = flows[local];
                const Flow another = flows[other];
                const double gbps = std::min(one.demandGbps, another.demandGbps);
                if (gbps <= 0 || !areApart(one.source, another.destination) ||
                    !areApart(another.source, one.destination))
                    continue;
                flows[local].demandGbps -= gbps;
                flows[other].demandGbps -= gbps;
                flows.push_back({one.source, another.destination, gbps});
                flows.push_back({another.source, one.destination, gbps});
            }
        }
    }

    const FabricState& state_;
    const Fabric& fabric_;
    const IdVector<ArcId, double>& measuredGbps_;
    std::vector<EndpointPool> sources_;
    std::vector<EndpointPool> sinks_;
    /// The unknowns, as places in those two, by rising source.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs_;
};

} // namespace

TrafficEstimate estimateTraffic(const FabricState& state, RoutingSettings routing,
                                const IdVector<ArcId, double>& measuredGbps, const std::stop_token& stop) {
    return TrafficEstimator(state, measuredGbps).run(std::move(routing), stop);
}

} // namespace closeup
