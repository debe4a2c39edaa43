#pragma once

#include "core/analysis/studies/statistics.h"
#include "core/engine/evaluate/result.h"
#include "core/engine/solver/solution.h"
#include "core/model/jobs/job.h"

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

/// How one way of routing fares over hash draws, at fair-share rates.
struct RoutingSpread {
    RoutingSettings routing;
    /// Delivered over offered, in each draw; with jobs, over all their phases. Spraying has one draw.
    std::vector<double> deliveredShares{};
    Spread deliveredShare{};
    /// The rest are means.
    double meanCollisions = 0;
    /// The same share for each listed part of the traffic; missing for one that offers nothing.
    std::vector<std::optional<double>> partShares{};
    /// Of each job; infinite for one that is stopped.
    std::vector<double> meanStepsS{};
};

/// "ECMP, 4 QPs", "Spray".
QString routingSpreadTitle(const RoutingSettings& routing);

/// As many draws as the scenario asks for, or else as take a few seconds for this traffic under all the routings.
int routingDrawCount(const Result& result);

/// Routes the same flows under ECMP with 1, 2, 4, 8 and 16 queue pairs, in the scenario's first `drawCount`
/// draws, and then by even and adaptive spraying. Numbers of queue pairs that would make too many streams are
/// left out. `progress` gets the share done, from any thread.
std::vector<RoutingSpread> studyRoutingSpread(const Result& result, int drawCount,
                                              const std::function<void(double)>& progress = {},
                                              const std::stop_token& stop = {});

} // namespace closeup
