#pragma once

#include <vector>

namespace closeup {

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

} // namespace closeup
