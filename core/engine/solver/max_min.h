#pragma once

#include "core/engine/routing/usage.h"

#include <stop_token>

namespace closeup {

/// Whether a load is above a capacity by more than rounding.
inline bool exceeds(double load, double capacity) {
    constexpr double rounding = 1e-12;
    return load > capacity * (1 + rounding);
}

/// Exact max-min fair rates with demand caps, by progressive filling.
///
/// Stream s at rate x[s] takes w[s,r] * x[s] of resource r. The rates satisfy
///     sum over s of w[s,r] * x[s] <= capacity[r]      and      x[s] <= demand[s],
/// and every stream either meets its demand or uses a full resource on which no stream has a higher rate.
///
/// This is the steady state under ideal congestion control. It leaves out queues, pauses, round-trip times and
/// packet headers. A stream that uses nothing gets rate 0.
class MaxMinSolver {
public:
    /// Keeps a reference to `usage`. A capacity or a demand may be infinite.
    MaxMinSolver(const Usage& usage, std::vector<double> capacities, std::span<const double> demands);
    ~MaxMinSolver();

    /// The rate of each stream when it has the fabric to itself, or a little more where it uses a resource twice.
    const std::vector<double>& bounds() const { return bounds_; }
    /// How many uses of a resource all the solves so far have gone through: a measure of time that is the same
    /// everywhere.
    double work() const;
    /// Writes the rates of `streams` as if there were no others, in time that depends only on their size.
    void solve(std::span<const std::uint32_t> streams, std::span<double> rates, const std::stop_token& stop = {});

private:
    class Filling;

    std::vector<double> capacities_;
    std::vector<double> bounds_;
    std::unique_ptr<Filling> filling_;
};

/// The rates of all the streams together.
std::vector<double> maxMinRates(const Usage& usage, std::vector<double> capacities, std::span<const double> demands,
                                const std::stop_token& stop = {});

} // namespace closeup
