#include "core/studies/measures/distribution.h"

namespace closeup {

double Distribution::total() const {
    double sum = 0;
    for (const auto& [value, count] : counts)
        sum += count;
    return sum;
}

std::optional<double> Distribution::quantile(double share) const {
    const double wanted = share * total();
    double sum = 0;
    for (const auto& [value, count] : counts) {
        sum += count;
        if (sum >= wanted)
            return value;
    }
    return std::nullopt;
}

} // namespace closeup
