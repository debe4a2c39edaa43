#include "core/analysis/studies/effect.h"

#include "core/analysis/studies/draw_scorer.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace closeup {
namespace {

constexpr double chanceOfFalseDifference = 0.01;
/// With fewer, draws agree by chance too often for that to show anything.
constexpr std::size_t convincingDraws = 16;

using ImpactValue = std::function<double(const Impact&)>;

bool isNearlyAllOneWay(const std::vector<double>& differences, double direction) {
    constexpr int minDrawsInFavour = 5;
    constexpr double minOdds = 10;
    int drawsInFavour = 0;
    double inFavour = 0;
    double against = 0;
    for (const double difference : differences) {
        const bool agrees = difference * direction > 0;
        drawsInFavour += agrees ? 1 : 0;
        (agrees ? inFavour : against) += std::abs(difference);
    }
    return differences.size() >= convincingDraws && drawsInFavour >= minDrawsInFavour && inFavour > minOdds * against;
}

/// 0 if the job is stopped.
ImpactValue runningStepS(std::size_t job) {
    return [job](const Impact& impact) {
        return std::isinf(impact.jobSlowdowns[job]) ? 0 : impact.jobSlowdowns[job] * impact.healthyStepsS[job];
    };
}

/// A failure can help, as when it takes a slow link out of use. But a study tries thousands, and some are lucky.
bool isRealGain(const std::vector<double>& gains) {
    constexpr int casesTried = 1000;
    const auto changed = std::ranges::count_if(gains, [](double gain) { return gain != 0; });
    return std::cmp_greater_equal(changed, convincingDraws) && std::accumulate(gains.begin(), gains.end(), 0.0) > 0 &&
           isRealDifference(gains, casesTried);
}

/// Moves a mean as far as `before` is from `reference`.
double rebased(double after, double before, double reference) {
    if (after == before)
        return reference;
    return before > 0 && std::isfinite(before) ? after * (reference / before) : after;
}

} // namespace

bool isRealDifference(const std::vector<double>& differences, int comparisons) {
    if (differences.size() < 2)
        return false;
    const auto count = static_cast<double>(differences.size());
    const double mean = std::accumulate(differences.begin(), differences.end(), 0.0) / count;
    if (mean == 0)
        return false;
    double squares = 0;
    for (const double difference : differences)
        squares += (difference - mean) * (difference - mean);
    const double standardError = std::sqrt(squares / (count - 1) / count);
    const double tail = chanceOfFalseDifference / 2 / comparisons;
    return std::abs(mean) > quantile(boost::math::students_t(count - 1), 1 - tail) * standardError ||
           isNearlyAllOneWay(differences, mean);
}

std::vector<double> differencesOf(const ImpactValue& valueOf, std::span<const Impact> before,
                                  std::span<const Impact> after) {
    // The same figure, reached by another road, differs in its last digits.
    constexpr double rounding = 1e-12;
    std::vector<double> differences(std::min(before.size(), after.size()));
    for (std::size_t draw = 0; draw < differences.size(); ++draw) {
        const double was = valueOf(before[draw]);
        const double difference = valueOf(after[draw]) - was;
        differences[draw] = std::abs(difference) > rounding * std::abs(was) ? difference : 0;
    }
    return differences;
}

bool reallyDiffer(std::span<const Impact> before, std::span<const Impact> after) {
    std::vector<ImpactValue> values{&Impact::deliveredGbps};
    for (std::size_t job = 0; job < after.front().jobSlowdowns.size(); ++job)
        values.push_back(runningStepS(job));
    return std::ranges::any_of(values, [&](const ImpactValue& valueOf) {
        return isRealDifference(differencesOf(valueOf, before, after), static_cast<int>(values.size()));
    });
}

Impact rebasedMean(const Impact& reference, std::span<const Impact> before, std::span<const Impact> after) {
    const Impact was = meanImpact(before.first(after.size()));
    Impact mean = meanImpact(after);
    mean.deliveredGbps = roundedGbps(rebased(mean.deliveredGbps, was.deliveredGbps, reference.deliveredGbps));
    for (std::size_t job = 0; job < mean.jobSlowdowns.size(); ++job)
        mean.jobSlowdowns[job] = rebased(mean.jobSlowdowns[job], was.jobSlowdowns[job], reference.jobSlowdowns[job]);
    mean.healthyStepsS = reference.healthyStepsS;
    return mean;
}

Impact withoutLuckyGain(Impact mean, const Impact& reference, std::span<const Impact> before,
                        std::span<const Impact> after) {
    if (mean.deliveredGbps > reference.deliveredGbps &&
        !isRealGain(differencesOf(&Impact::deliveredGbps, before, after)))
        mean.deliveredGbps = reference.deliveredGbps;
    for (std::size_t job = 0; job < mean.jobSlowdowns.size(); ++job) {
        if (mean.jobSlowdowns[job] < reference.jobSlowdowns[job] &&
            !isRealGain(differencesOf(runningStepS(job), after, before)))
            mean.jobSlowdowns[job] = reference.jobSlowdowns[job];
    }
    return mean;
}

Impact withoutLuck(const Impact& reference, std::span<const Impact> before, std::span<const Impact> after) {
    return withoutLuckyGain(rebasedMean(reference, before, after), reference, before, after);
}

DrawBaselines gatherBaselines(std::span<const Baseline> baselines) {
    DrawBaselines gathered{.mean = meanBaseline(baselines)};
    for (const Baseline& baseline : baselines) {
        gathered.healthy.push_back(baseline.healthy);
        gathered.present.push_back(baseline.present);
    }
    if (baselines.size() > 1)
        gathered.mean.present = withoutLuck(gathered.mean.healthy, gathered.healthy, gathered.present);
    return gathered;
}

} // namespace closeup
