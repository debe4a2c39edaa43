#include "core/congestion/ecmp_spread.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"

#include <algorithm>
#include <atomic>

namespace closeup {
namespace {

constexpr int mostStudiedQueuePairs = 16;

struct Trial {
    double share = 1;
    double collisions = 0;
    std::vector<std::optional<double>> partShares;
};

Trial runTrial(const Solution& base, const RoutingSettings& routing, std::uint64_t seed, const std::stop_token& stop) {
    const TrafficPtr& traffic = base.routes->traffic;
    const RoutesPtr routes = routeTraffic(std::make_shared<Router>(base.state(), routing, seed), traffic, stop);
    const Solution solution = solveRates(routes, {.instantUs = base.instantUs}, stop);
    Trial trial;
    if (solution.totals.offeredGbps > 0)
        trial.share = solution.totals.deliveredGbps / solution.totals.offeredGbps;
    trial.collisions = static_cast<double>(findCollisions(solution).size());
    std::size_t stream = 0;
    for (const std::size_t partEnd : traffic->partEnds) {
        double deliveredGbps = 0;
        double offeredGbps = 0;
        for (; stream < partEnd * routes->queuePairs; ++stream) {
            if (routes->status[stream] == FlowStatus::Ok) {
                deliveredGbps += solution.rateGbps[stream];
                offeredGbps += solution.offeredRateGbps[stream];
            }
        }
        trial.partShares.push_back(offeredGbps > 0 ? std::optional(deliveredGbps / offeredGbps) : std::nullopt);
    }
    return trial;
}

RoutingSpread spreadOf(const RoutingSettings& routing, const std::vector<Trial>& trials) {
    RoutingSpread spread{routing};
    spread.partShares.resize(trials.front().partShares.size());
    const double weight = 1 / static_cast<double>(trials.size());
    for (const Trial& trial : trials) {
        spread.deliveredShares.push_back(trial.share);
        spread.meanShare += weight * trial.share;
        spread.meanCollisions += weight * trial.collisions;
        for (std::size_t part = 0; part < trial.partShares.size(); ++part) {
            if (trial.partShares[part])
                spread.partShares[part] = spread.partShares[part].value_or(0) + weight * *trial.partShares[part];
        }
    }
    std::ranges::sort(spread.deliveredShares);
    return spread;
}

} // namespace

std::vector<Collision> findCollisions(const Solution& solution) {
    const FabricState& state = solution.state();
    std::vector<Collision> collisions;
    for (const ArcId arc : state.fabric().arcs()) {
        const bool isOverloaded = solution.offeredGbps[arc] * saturatedUtilization > state.capacityGbps(arc);
        if (isOverloaded && solution.flowCount[arc] > 1 && state.fabric().linkTier(linkOf(arc)) > endpointTier)
            collisions.push_back({arc, solution.flowCount[arc], solution.offeredGbps[arc], state.capacityGbps(arc)});
    }
    std::ranges::stable_sort(collisions, std::greater(),
                             [](const Collision& collision) { return collision.offeredGbps / collision.capacityGbps; });
    return collisions;
}

QString routingSpreadTitle(const RoutingSettings& routing) {
    if (routing.mode != RoutingMode::Ecmp)
        return routingModeTitle(routing.mode);
    return formatCount(routing.queuePairs, Text::tr("ECMP, %1 QP"), Text::tr("ECMP, %1 QPs"));
}

int defaultSeedCount(const Solution& solution) {
    constexpr std::size_t flowsInAll = 100'000;
    const std::size_t flows = solution.routes->streamCount() / solution.routes->queuePairs + 1;
    return static_cast<int>(std::clamp<std::size_t>(flowsInAll / flows, 3, 256));
}

std::vector<RoutingSpread> studyRoutingSpread(const Solution& solution, int seedCount,
                                              const std::function<void(double)>& progress,
                                              const std::stop_token& stop) {
    const Router& router = *solution.routes->router;
    std::vector<RoutingSettings> routings;
    const auto addRouting = [&](RoutingMode mode, int queuePairs) {
        routings.push_back(router.settings());
        routings.back().mode = mode;
        routings.back().queuePairs = queuePairs;
    };
    for (int queuePairs = 1; queuePairs <= mostStudiedQueuePairs; queuePairs *= 2) {
        if (std::ssize(solution.routes->traffic->flows) * queuePairs <= limits::listedFlows)
            addRouting(RoutingMode::Ecmp, queuePairs);
    }
    addRouting(RoutingMode::Spray, 1);
    addRouting(RoutingMode::Adaptive, 1);

    const auto trialCount = [&](const RoutingSettings& routing) {
        return routing.mode == RoutingMode::Ecmp ? seedCount : 1;
    };
    double work = 0;
    for (const RoutingSettings& routing : routings)
        work += trialCount(routing) * routing.queuePairs;
    std::atomic<int> done = 0;
    std::vector<RoutingSpread> spreads;
    for (const RoutingSettings& routing : routings) {
        std::vector<Trial> trials(trialCount(routing));
        parallelFor(trials.size(), [&](std::size_t index) {
            trials[index] = runTrial(solution, routing, router.seed() + index, stop);
            if (progress)
                progress((done += routing.queuePairs) / work);
        });
        spreads.push_back(spreadOf(routing, trials));
    }
    return spreads;
}

} // namespace closeup
