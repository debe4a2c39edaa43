#include "core/engine/congestion/flap.h"

#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/disjoint_sets.h"
#include "core/model/base/unit_factors.h"
#include "core/model/scenario/congestion_parameters.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace closeup {
namespace {

constexpr double timeoutUnitS = 4.096e-6;
constexpr int minRecommendedExponent = 14;

} // namespace

QString flapFateKey(FlapFate fate) {
    constexpr std::array keys{"recovers", "dies", "hangs"};
    return keys[static_cast<std::size_t>(fate)];
}

double retransmissionTimeoutS(int exponent) {
    return exponent == 0 ? unlimited : std::ldexp(timeoutUnitS, exponent);
}

double longestSurvivedS(const FlapSettings& settings) {
    if (settings.timeoutExponent == 0)
        return settings.adaptive ? unlimited : 0;
    return settings.retryCount * retransmissionTimeoutS(settings.timeoutExponent);
}

bool canRouteRound(const FabricState& state, LinkId link) {
    const Fabric& fabric = state.fabric();
    const auto joinsSwitches = [&](LinkId each) {
        return !fabric.isEndpoint(fabric.link(each).lower) && !fabric.isEndpoint(fabric.link(each).upper);
    };
    DisjointSets joined(fabric.nodeCount());
    for (const LinkId other : fabric.links()) {
        if (other != link && joinsSwitches(other) && state.isAlive(upArc(other)))
            joined.join(fabric.link(other).lower.value, fabric.link(other).upper.value);
    }
    return joined.find(fabric.link(link).lower.value) == joined.find(fabric.link(link).upper.value);
}

Flap flapOn(const FabricState& state, const FlapSettings& settings) {
    return {settings, settings.link && canRouteRound(state, *settings.link)};
}

FlapOutcome Flap::outcome(double lengthS) const {
    const double outageS = hasDetour ? std::min(lengthS, settings.rerouteS) : lengthS;
    const double timeoutS = retransmissionTimeoutS(settings.timeoutExponent);
    const double deadlineS = longestSurvivedS(settings);
    if (outageS > deadlineS)
        return {timeoutS == unlimited ? FlapFate::Hangs : FlapFate::Dies, std::max(deadlineS, timeoutS)};
    double triedS = 0;
    if (settings.adaptive) {
        for (double timerS = settings.adaptiveFirstTimerUs * factors::secondsPerUs;
             timerS < timeoutS && triedS < outageS; timerS *= 2)
            triedS += timerS;
    }
    if (triedS < outageS)
        triedS += std::ceil((outageS - triedS) / timeoutS) * timeoutS;
    return {FlapFate::Recovers, std::min(triedS, deadlineS)};
}

Flap Flap::recommended() const {
    return {recommendedFor(settings), hasDetour};
}

FlapSettings recommendedFor(FlapSettings settings) {
    if (longestSurvivedS(settings) == unlimited)
        return settings;
    settings.adaptive = true;
    settings.retryCount = maxRetryCount;
    settings.timeoutExponent = std::max(settings.timeoutExponent, minRecommendedExponent);
    const double longestS = std::max(settings.longestS, settings.lengthS);
    while (longestSurvivedS(settings) < longestS && settings.timeoutExponent < maxTimeoutExponent)
        ++settings.timeoutExponent;
    return settings;
}

std::vector<double> flapLengthsS(const FlapSettings& settings, int pointsPerDecade) {
    constexpr int firstDecade = -3;
    const int lastDecade =
        static_cast<int>(std::ceil(std::log10(5 * std::max({settings.lengthS, settings.longestS, 1.0}))));
    std::vector<double> lengths;
    for (int point = firstDecade * pointsPerDecade; point <= lastDecade * pointsPerDecade; ++point)
        lengths.push_back(std::pow(10, static_cast<double>(point) / pointsPerDecade));
    return lengths;
}

FlowsHit flowsHitBy(const Solution& solution, LinkId link) {
    const Routes& routes = *solution.routes;
    FlowsHit hit;
    for (const ArcId arc : {upArc(link), downArc(link)}) {
        for (const auto [stream, gbps] : streamsOnArc(solution, arc)) {
            if (routes.isListed(stream)) {
                hit.listed.push_back(stream / routes.queuePairs);
            } else if (gbps > 0) {
                hit.count += gbps / solution.rateGbps[stream];
                hit.gbps += gbps;
            }
        }
    }
    std::ranges::sort(hit.listed);
    hit.listed.erase(std::ranges::unique(hit.listed).begin(), hit.listed.end());
    hit.count = std::round(hit.count) + static_cast<double>(hit.listed.size());
    for (const std::size_t flow : hit.listed)
        hit.gbps += solution.flowRateGbps(flow);
    return hit;
}

std::vector<std::size_t> jobsHitBy(const JobsResult& jobs, LinkId link) {
    const JobLayout& layout = *jobs.layout;
    const Routes& routes = *jobs.routes;
    const auto jobOfStream = [&](std::size_t stream) {
        if (routes.isListed(stream)) {
            const bool isBackground = stream / routes.queuePairs < layout.background->flows.size();
            return isBackground ? -1 : layout.jobOf[routes.flowOf(stream).source];
        }
        const std::size_t part = routes.aggregateOf(stream).part;
        return part < layout.background->dense.size() ? -1 : layout.jobOf[routes.traffic->dense[part].sources->front()];
    };
    const Usage& usage = routes.usage;
    std::vector<bool> holdsLink(usage.itemCount());
    holdsLink[upArc(link).value] = true;
    holdsLink[downArc(link).value] = true;
    const auto crosses = [&](const WeightedRows& rows, std::size_t row) {
        return std::ranges::any_of(rows.itemsOf(row), [&](std::uint32_t item) -> bool { return holdsLink[item]; });
    };
    for (std::size_t bundle = 0; bundle < usage.bundles.size(); ++bundle)
        holdsLink[usage.resourceCount + bundle] = crosses(usage.bundles, bundle);
    std::set<std::size_t> hit;
    for (std::size_t stream = 0; stream < routes.streamCount(); ++stream) {
        const int job = crosses(usage.streams, stream) ? jobOfStream(stream) : -1;
        if (job >= 0 && jobs.reports[job].status != JobStatus::Stopped)
            hit.insert(job);
    }
    return {hit.begin(), hit.end()};
}

} // namespace closeup
