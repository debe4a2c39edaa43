#include "core/analysis/shape/networks.h"

#include "core/model/base/disjoint_sets.h"

#include <map>

namespace closeup {

SeparateNetworks findSeparateNetworks(const Fabric& fabric) {
    DisjointSets sets(fabric.nodeCount());
    for (const Link& link : fabric.draft().links) {
        if (!fabric.isEndpoint(link.lower))
            sets.join(link.lower.value, link.upper.value);
    }
    std::map<std::size_t, int> numbers;
    for (const NodeId node : fabric.switches())
        numbers.try_emplace(sets.find(node.value), static_cast<int>(numbers.size()));
    SeparateNetworks networks{1, IdVector<NodeId, int>(fabric.nodeCount())};
    if (numbers.size() < 2 || numbers.size() > SeparateNetworks::maxCount)
        return networks;
    networks.count = static_cast<int>(numbers.size());
    for (const NodeId node : fabric.switches())
        networks.of[node] = numbers[sets.find(node.value)];
    for (const NodeId endpoint : fabric.endpoints()) {
        if (const auto arcs = fabric.arcsFrom(endpoint); !arcs.empty())
            networks.of[endpoint] = networks.of[fabric.to(arcs.front())];
    }
    return networks;
}

} // namespace closeup
