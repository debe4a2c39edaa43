#pragma once

#include "core/solver/solution.h"

namespace closeup {

/// A link between switches that several flows together offer more than it can carry.
struct Collision {
    ArcId arc;
    double flows = 0;
    double offeredGbps = 0;
    double capacityGbps = 0;
};

/// Most overloaded first.
std::vector<Collision> findCollisions(const Solution& solution);

/// How one way of routing fares over hash seeds, at fair-share rates.
struct RoutingSpread {
    RoutingSettings routing;
    /// Delivered over offered, for each seed, rising. Spraying hashes nothing, and has one.
    std::vector<double> deliveredShares{};
    /// Means over the seeds.
    double meanShare = 0;
    double meanCollisions = 0;
    /// The same share for each listed part of the traffic; missing for one that offers nothing.
    std::vector<std::optional<double>> partShares{};
};

/// "ECMP, 4 QPs", "Spray".
QString routingSpreadTitle(const RoutingSettings& routing);

/// As many seeds as take a few seconds for this traffic.
int defaultSeedCount(const Solution& solution);

/// Routes the same flows under ECMP with 1, 2, 4, 8 and 16 queue pairs, for `seedCount` hash seeds from the solution's
/// own onwards, and then by even and adaptive spraying. Numbers of queue pairs that would make too many streams are
/// left out. `progress` gets the share done, from any thread.
std::vector<RoutingSpread> studyRoutingSpread(const Solution& solution, int seedCount,
                                              const std::function<void(double)>& progress = {},
                                              const std::stop_token& stop = {});

} // namespace closeup
