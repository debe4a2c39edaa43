#pragma once

#include <map>
#include <optional>

namespace closeup {

/// How many pairs have each value.
struct Distribution {
    std::map<double, double> counts;

    void add(double value, double count) {
        if (count > 0)
            counts[value] += count;
    }

    double total() const {
        double sum = 0;
        for (const auto& [value, count] : counts)
            sum += count;
        return sum;
    }

    /// The least value that at least this share of the pairs do not exceed; nothing if there are none.
    std::optional<double> quantile(double share) const {
        const double wanted = share * total();
        double sum = 0;
        for (const auto& [value, count] : counts) {
            sum += count;
            if (sum >= wanted)
                return value;
        }
        return std::nullopt;
    }
};

} // namespace closeup
