#include "core/analysis/studies/ecmp_spread.h"

#include "core/engine/workload/shown_phase.h"
#include "core/model/base/limits.h"
#include "core/model/base/parallel.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <atomic>
#include <map>

namespace closeup {
namespace {

constexpr int maxStudiedQueuePairs = 16;

/// What runs at once, and so may collide.
struct BusyMoment {
    ShownPhase phase = ShownPhase::Average;
    Solution solution;
};

std::vector<BusyMoment> busyMomentsOf(const JobsResult& jobs, double instantUs, const std::stop_token& stop) {
    const JobLayout& layout = *jobs.layout;
    std::vector<BusyMoment> moments;
    for (const auto& [phase, shown] : {std::pair(JobPhase::Data, ShownPhase::Data),
                                       {JobPhase::Pipeline, ShownPhase::Pipeline},
                                       {JobPhase::Expert, ShownPhase::Expert},
                                       {JobPhase::Context, ShownPhase::Context}}) {
        if (std::ranges::count(layout.transfers, phase, &Transfer::phase) > 0 ||
            std::ranges::count(layout.denseTransfers, phase, &Transfer::phase) > 0)
            moments.push_back({shown, solveShownPhase(jobs, shown, instantUs, stop)});
    }
    // Collectives and KV transfers run, at full demand, in any phase.
    if (moments.empty())
        moments.push_back({ShownPhase::Average, solveShownPhase(jobs, ShownPhase::Data, instantUs, stop)});
    return moments;
}

double overloadOf(const Collision& collision) {
    return collision.offeredGbps / collision.capacityGbps;
}

/// Each link once, in the moment at which it is most overloaded.
std::vector<Collision> collisionsOver(const std::vector<BusyMoment>& moments) {
    std::map<ArcId, Collision> worst;
    for (const BusyMoment& moment : moments) {
        for (Collision& collision : findCollisions(moment.solution)) {
            collision.phase = moment.phase;
            if (Collision& known = worst[collision.arc]; known.offeredGbps < collision.offeredGbps)
                known = collision;
        }
    }
    std::vector<Collision> collisions;
    collisions.reserve(worst.size());
    for (const auto& [arc, collision] : worst)
        collisions.push_back(collision);
    return collisions;
}

struct Trial {
    double share = 1;
    double collisions = 0;
    std::vector<std::optional<double>> partShares{};
    std::vector<double> stepsS{};
};

struct Delivery {
    double deliveredGbps = 0;
    double offeredGbps = 0;

    std::optional<double> share() const { return ratioOf(deliveredGbps, offeredGbps); }
};

Trial trialOf(const std::vector<BusyMoment>& moments) {
    const std::vector<std::size_t>& partEnds = moments.front().solution.routes->traffic->partEnds;
    Delivery whole;
    std::vector<Delivery> parts(partEnds.size());
    for (const auto& [phase, solution] : moments) {
        whole.deliveredGbps += solution.totals.deliveredGbps;
        whole.offeredGbps += solution.totals.offeredGbps;
        std::size_t stream = 0;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            for (; stream < partEnds[part] * solution.routes->queuePairs; ++stream) {
                if (solution.routes->status[stream] == FlowStatus::Ok) {
                    parts[part].deliveredGbps += solution.rateGbps[stream];
                    parts[part].offeredGbps += solution.offeredRateGbps[stream];
                }
            }
        }
    }
    Trial trial{whole.share().value_or(1), static_cast<double>(collisionsOver(moments).size())};
    std::ranges::transform(parts, std::back_inserter(trial.partShares), &Delivery::share);
    return trial;
}

Trial runTrial(const Result& base, const RoutingSettings& routing, std::uint64_t seed, const std::stop_token& stop) {
    const auto router = std::make_shared<Router>(*base.state, routing, seed);
    const double instantUs = base.solution->instantUs;
    if (!base.jobs) {
        std::vector<BusyMoment> only(1);
        only.front().solution =
            solveRates(routeTraffic(router, base.solution->routes->traffic, stop), {.instantUs = instantUs}, stop);
        return trialOf(only);
    }
    const JobsResultPtr jobs = timeJobs(base.jobs->layout, router, {.explain = false, .stop = stop});
    Trial trial = trialOf(busyMomentsOf(*jobs, instantUs, stop));
    for (const JobReport& report : jobs->reports)
        trial.stepsS.push_back(report.status == JobStatus::Stopped ? unlimited : report.step.totalS);
    return trial;
}

/// Those of all the jobs' phases too.
const Traffic& routedTrafficOf(const Result& result) {
    return result.jobs ? *result.jobs->layout->traffic : *result.solution->routes->traffic;
}

RoutingSpread routingSpreadOf(const RoutingSettings& routing, const std::vector<Trial>& trials) {
    RoutingSpread spread{routing};
    spread.partShares.resize(trials.front().partShares.size());
    spread.meanStepsS.resize(trials.front().stepsS.size());
    const double weight = 1 / static_cast<double>(trials.size());
    for (const Trial& trial : trials) {
        spread.deliveredShares.push_back(trial.share);
        spread.meanCollisions += weight * trial.collisions;
        for (std::size_t job = 0; job < trial.stepsS.size(); ++job)
            spread.meanStepsS[job] += weight * trial.stepsS[job];
        for (std::size_t part = 0; part < trial.partShares.size(); ++part) {
            if (trial.partShares[part])
                spread.partShares[part] = spread.partShares[part].value_or(0) + weight * *trial.partShares[part];
        }
    }
    spread.deliveredShare = spreadOf(spread.deliveredShares);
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
    std::ranges::stable_sort(collisions, std::greater(), overloadOf);
    return collisions;
}

std::vector<Collision> findCollisions(const Result& result, const std::stop_token& stop) {
    if (!result.jobs)
        return findCollisions(*result.solution);
    const JobsResult& jobs = *result.jobs;
    std::vector<Collision> collisions = collisionsOver(busyMomentsOf(jobs, result.solution->instantUs, stop));
    for (Collision& collision : collisions) {
        for (std::size_t job = 0; job < jobs.reports.size(); ++job) {
            if (std::ranges::count(jobs.reports[job].bottlenecks, collision.arc) > 0)
                collision.jobsHeldBack << jobs.layout->jobs[job].name;
        }
    }
    std::ranges::stable_sort(collisions, std::greater(), [](const Collision& collision) {
        return std::pair(!collision.jobsHeldBack.isEmpty(), overloadOf(collision));
    });
    return collisions;
}

QString routingSpreadTitle(const RoutingSettings& routing) {
    if (!routingOf(routing).usesQueuePairs)
        return routingModeTitle(routing.mode);
    return formatCount(routing.queuePairs, Text::tr("ECMP, %1 QP"), Text::tr("ECMP, %1 QPs"));
}

int routingDrawCount(const Result& result) {
    constexpr std::size_t flowsInAll = 100'000;
    const Routes& routes = result.jobs ? *result.jobs->routes : *result.solution->routes;
    const std::size_t flows = routes.streamCount() / routes.queuePairs + 1;
    return result.scenario->draws.count.value_or(static_cast<int>(std::clamp<std::size_t>(flowsInAll / flows, 3, 256)));
}

std::vector<RoutingSpread> studyRoutingSpread(const Result& result, int drawCount,
                                              const std::function<void(double)>& progress,
                                              const std::stop_token& stop) {
    std::vector<RoutingSettings> routings;
    for (const RoutingMode mode : routingModes()) {
        RoutingSettings routing = result.scenario->routing;
        routing.mode = mode;
        // Ethernet switches cannot route so.
        if (routingOf(routing).hasKnownPaths() && !result.fabric().traits().isInfiniBand)
            continue;
        const int maxPairs = routingOf(routing).usesQueuePairs ? maxStudiedQueuePairs : 1;
        for (routing.queuePairs = 1; routing.queuePairs <= maxPairs; routing.queuePairs *= 2) {
            if (std::ssize(routedTrafficOf(result).flows) * routing.queuePairs <= limits::listedFlows)
                routings.push_back(routing);
        }
    }

    const auto trialCount = [&](const RoutingSettings& routing) {
        return routingOf(routing).dependsOnSeed ? drawCount : 1;
    };
    double work = 0;
    for (const RoutingSettings& routing : routings)
        work += trialCount(routing) * routing.queuePairs;
    std::atomic<int> done = 0;
    std::vector<RoutingSpread> spreads;
    for (const RoutingSettings& routing : routings) {
        std::vector<Trial> trials(trialCount(routing));
        parallelFor(trials.size(), [&](std::size_t index) {
            trials[index] =
                runTrial(result, routing, hashSeedOf(withDraw(*result.scenario, static_cast<int>(index))), stop);
            if (progress)
                progress((done += routing.queuePairs) / work);
        });
        spreads.push_back(routingSpreadOf(routing, trials));
    }
    return spreads;
}

} // namespace closeup
