#include "core/studies/statistics.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

constexpr double tailProbability = 0.025;

} // namespace

Estimate estimateMean(const std::vector<double>& values) {
    // Offsets from the first value keep the mean of equal values exact.
    const auto count = static_cast<double>(values.size());
    double offsets = 0;
    for (const double value : values)
        offsets += value - values.front();
    const double mean = values.front() + offsets / count;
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
    return {ranked(std::max(1.0, std::ceil(fraction * count - 1e-9))),
            ranked(cdf(below, lowRank) <= tailProbability ? lowRank + 1 : lowRank),
            ranked(quantile(below, 1 - tailProbability) + 1)};
}

Estimate estimateShare(double hits, double trials) {
    return {hits / trials, boost::math::binomial::find_lower_bound_on_p(trials, hits, tailProbability),
            boost::math::binomial::find_upper_bound_on_p(trials, hits, tailProbability)};
}

} // namespace closeup
