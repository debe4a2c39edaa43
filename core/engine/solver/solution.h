#pragma once

#include "core/engine/solver/timeline.h"

#include <optional>

namespace closeup {

/// An arc counts as saturated from this utilisation on.
constexpr double saturatedUtilization = 0.999;

struct SolutionTotals {
    /// Flows, not queue pairs; dense ones included.
    double flows = 0;
    double unroutableFlows = 0;
    double nvlinkFlows = 0;
    /// Across the fabric, NVLink left out.
    double deliveredGbps = 0;
    double offeredGbps = 0;
    /// Over the flows that cross the fabric at the instant, each with its queue pairs added up; 0 if there is none.
    double minRateGbps = 0;
    double meanRateGbps = 0;
    double maxRateGbps = 0;
    /// Cables that are saturated in either direction.
    std::size_t saturatedLinks = 0;
};

/// Rates and loads at one instant.
struct Solution {
    RoutesPtr routes;
    double instantUs = 0;
    /// Set only if it had to be found to tell which flows run at the instant.
    TimelinePtr timeline;

    /// Of each stream; for an aggregate's, of each flow that it stands for. 0 for one that is not running.
    std::vector<double> rateGbps;
    /// What each stream would send if only its demand and its source's link limited it.
    std::vector<double> offeredRateGbps;
    std::vector<bool> running;

    IdVector<ArcId, double> loadGbps;
    IdVector<ArcId, double> offeredGbps;
    /// Running streams that use the arc; aggregated flows count by the share of them that it carries, rounded.
    IdVector<ArcId, double> flowCount;
    /// By endpoint.
    IdVector<NodeId, double> nvlinkOutGbps;
    IdVector<NodeId, double> nvlinkInGbps;

    SolutionTotals totals;

    const FabricState& state() const { return routes->router->state(); }
    /// 0 for an arc that is down.
    double utilization(ArcId arc) const { return state().isAlive(arc) ? loadGbps[arc] / state().capacityGbps(arc) : 0; }
    /// A listed flow's queue pairs together.
    double flowRateGbps(std::size_t flow) const;
    /// All the flows of an aggregate together.
    double aggregateRateGbps(const Aggregate& aggregate) const;
};

using SolutionPtr = std::shared_ptr<const Solution>;

struct SolveOptions {
    /// If not given, the start at which the most flows run.
    std::optional<double> instantUs{};
    /// The timeline of the same routes, if it is known already.
    TimelinePtr timeline{};
    /// By listed flow: a rate that something outside it holds it to, which leaves its offered load as it is.
    std::vector<double> rateLimitsGbps{};
    /// Of every resource, in place of the state's own.
    std::vector<double> capacitiesGbps{};
    /// Off, the offered rates and loads and the flow counts are all 0.
    bool findsOffered = true;
};

/// The demands of streams, held to the options' rate limits.
std::vector<double> limitedDemandsGbps(std::vector<double> demands, const SolveOptions& options,
                                       std::size_t queuePairs);

Solution solveRates(RoutesPtr routes, const SolveOptions& options = {}, const std::stop_token& stop = {});

struct StreamOnArc {
    std::size_t stream = 0;
    /// What it puts on this arc, which is less than its rate if it is sprayed.
    double gbps = 0;
};

/// The running streams that use an arc, heaviest first. Routes::flowOf gives their ends.
std::vector<StreamOnArc> streamsOnArc(const Solution& solution, ArcId arc);

} // namespace closeup
