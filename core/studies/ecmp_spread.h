#pragma once

#include "core/scenario/result.h"
#include "core/solver/solution.h"
#include "core/workload/job.h"

namespace closeup {

/// A link between switches that several flows together offer more than it can carry.
struct Collision {
    ArcId arc;
    double flows = 0;
    double offeredGbps = 0;
    double capacityGbps = 0;
    /// The phase of the jobs in which it is worst; the average if they have no phases, or there are none.
    ShownPhase phase = ShownPhase::Average;
    /// The jobs whose slowest transfer of some phase waits for this link.
    QStringList jobsHeldBack{};
};

/// Most overloaded first.
std::vector<Collision> findCollisions(const Solution& solution);
/// With jobs, those of all their phases, whichever is shown: in a step's average a job asks only for what it gets, and
/// no link is overloaded. Links that hold a job back come first.
std::vector<Collision> findCollisions(const Result& result, const std::stop_token& stop = {});

/// How one way of routing fares over hash seeds, at fair-share rates.
struct RoutingSpread {
    RoutingSettings routing;
    /// Delivered over offered, for each seed, rising; with jobs, over all their phases. Spraying has one seed.
    std::vector<double> deliveredShares{};
    /// Means over the seeds.
    double meanShare = 0;
    double meanCollisions = 0;
    /// The same share for each listed part of the traffic; missing for one that offers nothing.
    std::vector<std::optional<double>> partShares{};
    /// Of each job; infinite for one that is stopped.
    std::vector<double> meanStepsS{};
};

/// "ECMP, 4 QPs", "Spray".
QString routingSpreadTitle(const RoutingSettings& routing);

/// As many seeds as take a few seconds for this traffic.
int defaultSeedCount(const Result& result);

/// Routes the same flows under ECMP with 1, 2, 4, 8 and 16 queue pairs, for `seedCount` hash seeds from the scenario's
/// own onwards, and then by even and adaptive spraying. Numbers of queue pairs that would make too many streams are
/// left out. `progress` gets the share done, from any thread.
std::vector<RoutingSpread> studyRoutingSpread(const Result& result, int seedCount,
                                              const std::function<void(double)>& progress = {},
                                              const std::stop_token& stop = {});

} // namespace closeup
