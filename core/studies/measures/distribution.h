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
    double total() const;
    /// The least value that at least this share of the pairs do not exceed; nothing if there are none.
    std::optional<double> quantile(double share) const;
};

} // namespace closeup
