#pragma once

#include <algorithm>
#include <map>
#include <vector>

namespace closeup {

/// Joins two items when more than half the neighbours of the one with fewer are also the other's, so that a stray
/// cable does not merge two racks. Returns, for each item, the lowest item of its cluster.
std::vector<int> clusterBySharedNeighbours(std::vector<std::vector<int>> neighbours);

/// The value that occurs most often, the least of them on a tie, and how often; `fallback` for no values.
template <class Value>
std::pair<Value, int> commonest(const std::vector<Value>& values, Value fallback = {}) {
    std::map<Value, int> counts;
    for (const Value& value : values)
        ++counts[value];
    std::pair<Value, int> best{std::move(fallback), 0};
    for (const auto& entry : counts) {
        if (entry.second > best.second)
            best = entry;
    }
    return best;
}

template <class Value>
void sortUnique(std::vector<Value>& values) {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

} // namespace closeup
