#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace closeup {

/// Union-find. Each set is known by its lowest item, which Boost's does not promise and inference relies on.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parent_(count) { std::iota(parent_.begin(), parent_.end(), 0); }

    std::size_t find(std::size_t item) {
        while (parent_[item] != item) {
            parent_[item] = parent_[parent_[item]];
            item = parent_[item];
        }
        return item;
    }
    void join(std::size_t left, std::size_t right) {
        left = find(left);
        right = find(right);
        parent_[std::max(left, right)] = std::min(left, right);
    }

private:
    std::vector<std::size_t> parent_;
};

} // namespace closeup
