#include "core/analysis/studies/statistics.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

constexpr double tailProbability = 0.025;

/// Offsets from the first value keep the mean of equal values exact.
double meanOf(const std::vector<double>& values) {
    const double origin = std::isfinite(values.front()) ? values.front() : 0;
    double offsets = 0;
    for (const double value : values)
        offsets += value - origin;
    return origin + offsets / static_cast<double>(values.size());
}

} // namespace

Estimate estimateMean(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = meanOf(values);
    if (values.size() < 2)
        return {mean, -INFINITY, INFINITY};
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    const double margin =
        quantile(boost::math::students_t(count - 1), 1 - tailProbability) * std::sqrt(squares / (count - 1) / count);
    return {mean, mean - margin, mean + margin};
}

Estimate estimateQuantile(const std::vector<double>& sortedValues, double fraction) {
    const auto count = static_cast<double>(sortedValues.size());
    const auto ranked = [&](double rank) -> double {
        if (rank < 1 || rank > count)
            return rank < 1 ? -INFINITY : INFINITY;
        return sortedValues[static_cast<std::size_t>(rank) - 1];
    };
    // The number of samples below the true quantile is binomial.
    const boost::math::binomial below(count, fraction);
    const double lowRank = quantile(below, tailProbability);
    constexpr double rankRounding = 1e-9;
    return {ranked(std::max(1.0, std::ceil(fraction * count - rankRounding))),
            ranked(cdf(below, lowRank) <= tailProbability ? lowRank + 1 : lowRank),
            ranked(quantile(below, 1 - tailProbability) + 1)};
}

Estimate estimateShare(double hits, double trials) {
    return {hits / trials, boost::math::binomial::find_lower_bound_on_p(trials, hits, tailProbability),
            boost::math::binomial::find_upper_bound_on_p(trials, hits, tailProbability)};
}

Spread spreadOf(std::vector<double> values) {
    const double mean = meanOf(values);
    std::ranges::sort(values);
    const std::size_t beyond = values.size() / 20;
    return {.draws = static_cast<int>(values.size()),
            .mean = mean,
            .min = values.front(),
            .p5 = values[beyond],
            .p95 = values[values.size() - 1 - beyond],
            .max = values.back()};
}

Estimate estimateDifference(const std::vector<double>& before, const std::vector<double>& after) {
    std::vector<double> differences(after.size());
    std::ranges::transform(after, before, differences.begin(), std::minus());
    return estimateMean(differences);
}

bool isWithinNoise(const Estimate& difference) {
    return difference.low < 0 && difference.high > 0;
}

} // namespace closeup
