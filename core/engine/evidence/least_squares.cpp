#include "core/engine/evidence/least_squares.h"

#include "core/model/base/cancel.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

/// For each stream, the sum over its resources of its share of each, times that one's value.
std::vector<double> sumsByStream(const Usage& usage, std::vector<double> values) {
    values.resize(usage.itemCount());
    for (std::size_t bundle = 0; bundle < usage.bundles.size(); ++bundle)
        usage.bundles.forEach(
            bundle, [&](Resource each, double share) { values[usage.resourceCount + bundle] += share * values[each]; });
    std::vector<double> sums(usage.streams.size());
    for (std::size_t stream = 0; stream < sums.size(); ++stream)
        usage.streams.forEach(stream, [&](std::uint32_t item, double share) { sums[stream] += share * values[item]; });
    return sums;
}

} // namespace

// Projected gradient descent with Nesterov's momentum (Beck and Teboulle's FISTA), restarted whenever it overshoots.
std::vector<double> fitRates(const Usage& usage, const std::vector<double>& targets, const std::vector<double>& weights,
                             std::vector<double> start, const std::stop_token& stop) {
    constexpr double mostVisits = 2e9;
    constexpr double settledShare = 1e-7;
    const auto visits = static_cast<double>(1 + usage.streams.items.size() + usage.bundles.items.size());
    const int rounds = static_cast<int>(std::clamp(mostVisits / (2 * visits), 100.0, 3000.0));

    // Since no share is negative, this step is never too long (Lee and Seung, NIPS 2000).
    std::vector<double> weighted = usage.loads(start);
    std::ranges::transform(weighted, weights, weighted.begin(), std::multiplies());
    std::vector<double> steps = sumsByStream(usage, std::move(weighted));
    std::ranges::transform(start, steps, steps.begin(),
                           [](double rate, double sum) { return sum > 0 ? rate / sum : 0; });

    std::vector<double> rates = std::move(start);
    std::ranges::transform(rates, steps, rates.begin(), [](double rate, double step) { return step > 0 ? rate : 0; });
    std::vector<double> ahead = rates;
    int momentumRounds = 0;
    for (int round = 0; round < rounds; ++round) {
        throwIfCancelled(stop);
        std::vector<double> errors = usage.loads(ahead);
        for (std::size_t resource = 0; resource < errors.size(); ++resource)
            errors[resource] = weights[resource] * (errors[resource] - targets[resource]);
        const std::vector<double> slopes = sumsByStream(usage, std::move(errors));
        const double momentum = momentumRounds / (momentumRounds + 3.0);
        double uphill = 0;
        double moved = 0;
        double total = 0;
        for (std::size_t stream = 0; stream < rates.size(); ++stream) {
            const double next = std::max(0.0, ahead[stream] - steps[stream] * slopes[stream]);
            const double change = next - rates[stream];
            uphill += slopes[stream] * change;
            moved += std::abs(change);
            total += next;
            ahead[stream] = next + momentum * change;
            rates[stream] = next;
        }
        if (moved <= settledShare * total)
            break;
        momentumRounds = uphill > 0 ? 0 : momentumRounds + 1;
    }
    return rates;
}

} // namespace closeup
