#include "core/model/fabric/inference/clusters.h"

#include "core/model/base/disjoint_sets.h"

#include <unordered_map>

namespace closeup {

std::vector<int> clusterBySharedNeighbours(std::vector<std::vector<int>> neighbours) {
    // Each item is compared with this many others per neighbour at most, which keeps the work linear.
    constexpr std::size_t maxCompared = 64;
    const int count = static_cast<int>(neighbours.size());
    DisjointSets sets(neighbours.size());
    std::map<std::vector<int>, int> firstWithSet;
    std::unordered_map<int, std::vector<int>> itemsOfNeighbour;
    std::vector<std::size_t> shared(neighbours.size());
    for (int item = 0; item < count; ++item) {
        std::vector<int>& own = neighbours[item];
        sortUnique(own);
        if (own.empty())
            continue;
        if (const auto [first, isNew] = firstWithSet.try_emplace(own, item); !isNew) {
            sets.join(item, first->second);
            continue;
        }
        std::vector<int> others;
        for (const int neighbour : own) {
            std::vector<int>& items = itemsOfNeighbour[neighbour];
            for (const int other : items) {
                if (shared[other]++ == 0)
                    others.push_back(other);
            }
            if (items.size() < maxCompared)
                items.push_back(item);
        }
        for (const int other : others) {
            if (shared[other] * 2 > std::min(own.size(), neighbours[other].size()))
                sets.join(item, other);
            shared[other] = 0;
        }
    }
    std::vector<int> clusters(neighbours.size());
    for (int item = 0; item < count; ++item)
        clusters[item] = static_cast<int>(sets.find(item));
    return clusters;
}

} // namespace closeup
