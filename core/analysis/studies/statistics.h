#pragma once

#include <optional>
#include <vector>

namespace closeup {

/// Nothing where the divisor is 0.
inline std::optional<double> ratioOf(double dividend, double divisor) {
    return divisor > 0 ? std::optional(dividend / divisor) : std::nullopt;
}

/// A figure estimated from samples, with its 95 % confidence interval. An end that the samples cannot bound is
/// infinite.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// With Student's t interval. There must be at least one value, here and below.
Estimate estimateMean(const std::vector<double>& values);

/// The least value that at least `fraction` of the samples do not exceed. The interval is between two of the
/// samples, chosen by the binomial distribution, and assumes nothing about their own.
Estimate estimateQuantile(const std::vector<double>& sortedValues, double fraction);

/// With the Clopper–Pearson interval, which is honest even where nothing was hit.
Estimate estimateShare(double hits, double trials);

/// A figure over hash draws. The percentiles are values that occurred: the ranks nearest 5 % from either end.
struct Spread {
    int draws = 0;
    double mean = 0;
    double min = 0;
    double p5 = 0;
    double p95 = 0;
    double max = 0;

    bool varies() const { return min != max; }
    bool operator==(const Spread&) const = default;
};

Spread spreadOf(std::vector<double> values);

/// The mean of `after` less `before`, which are of the same draws.
Estimate estimateDifference(const std::vector<double>& before, const std::vector<double>& after);

/// Whether a difference could be the luck of the draws: it is not nothing, but its interval holds 0.
bool isWithinNoise(const Estimate& difference);

} // namespace closeup
