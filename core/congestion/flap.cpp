#include "core/congestion/flap.h"

#include "core/base/text.h"
#include "core/congestion/parameters.h"
#include "core/solver/solution.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

constexpr double timeoutUnitS = 4.096e-6;
constexpr int leastRecommendedExponent = 14;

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

FlapOutcome flapOutcome(const FlapSettings& settings, double lengthS) {
    const double timeoutS = retransmissionTimeoutS(settings.timeoutExponent);
    const double deadlineS = longestSurvivedS(settings);
    if (lengthS > deadlineS)
        return {timeoutS == unlimited ? FlapFate::Hangs : FlapFate::Dies, std::max(deadlineS, timeoutS)};
    double triedS = 0;
    if (settings.adaptive) {
        for (double timerS = settings.adaptiveFirstTimerUs * 1e-6; timerS < timeoutS && triedS < lengthS; timerS *= 2)
            triedS += timerS;
    }
    if (triedS < lengthS)
        triedS += std::ceil((lengthS - triedS) / timeoutS) * timeoutS;
    return {FlapFate::Recovers, std::min(triedS, deadlineS)};
}

FlapSettings recommendedFor(FlapSettings settings) {
    settings.adaptive = true;
    settings.retryCount = mostRetryCount;
    settings.timeoutExponent = leastRecommendedExponent;
    const double longestS = std::max(settings.longestS, settings.lengthS);
    while (longestSurvivedS(settings) < longestS && settings.timeoutExponent < mostTimeoutExponent)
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

QString describeFlapOutcome(const FlapSettings& settings) {
    const FlapOutcome outcome = flapOutcome(settings, settings.lengthS);
    const QString length = formatDuration(settings.lengthS);
    if (outcome.fate == FlapFate::Hangs)
        return Text::tr("After a flap of %1 the connection hangs: a timeout of 0 never retransmits.").arg(length);
    if (outcome.fate == FlapFate::Dies) {
        return Text::tr("A flap of %1 kills the connection: it gives up after %2, and NCCL reports an error.")
            .arg(length, formatDuration(outcome.stallS));
    }
    return Text::tr("The connection survives a flap of %1, and stalls for %2.")
        .arg(length, formatDuration(outcome.stallS));
}

QString describeFlapAdvice(const FlapSettings& settings) {
    const FlapSettings advised = recommendedFor(settings);
    return Text::tr("For flaps of up to %1, set NCCL_IB_TIMEOUT=%2 and NCCL_IB_RETRY_CNT=%3, and turn adaptive "
                    "retransmission on. That survives %4, and the flap of %5 then stalls for %6.")
        .arg(formatDuration(std::max(settings.longestS, settings.lengthS)), QString::number(advised.timeoutExponent),
             QString::number(advised.retryCount), formatDuration(longestSurvivedS(advised)),
             formatDuration(settings.lengthS), formatDuration(flapOutcome(advised, settings.lengthS).stallS));
}

QString flapCaveat() {
    return Text::tr("Stalls are estimates from the documented timers, with no rerouting during the flap. Real NICs may "
                    "fire late, and the first adaptive timer is an assumption.");
}

} // namespace closeup
