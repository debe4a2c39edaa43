#include "core/engine/routing/usage.h"

namespace closeup {

std::vector<double> resourceCapacitiesGbps(const FabricState& state) {
    const Fabric& fabric = state.fabric();
    std::vector<double> capacities;
    capacities.reserve(resourceCount(fabric));
    capacities.assign(state.capacitiesGbps().begin(), state.capacitiesGbps().end());
    capacities.resize(resourceCount(fabric));
    for (const NodeId endpoint : fabric.endpoints()) {
        // An adapter with no GPU of its own is fed by a neighbour's.
        const double gbps = fabric.traits().nvlinkGbps * std::max(1, fabric.gpus().countAt(endpoint));
        capacities[nvlinkOut(fabric, endpoint)] = gbps;
        capacities[nvlinkIn(fabric, endpoint)] = gbps;
    }
    return capacities;
}

std::vector<double> Usage::loads(std::span<const double> rates) const {
    std::vector<double> load(itemCount());
    for (std::size_t stream = 0; stream < streams.size(); ++stream)
        streams.forEach(stream,
                        [&, rate = rates[stream]](std::uint32_t item, double weight) { load[item] += weight * rate; });
    for (std::size_t bundle = 0; bundle < bundles.size(); ++bundle) {
        const double carried = load[resourceCount + bundle];
        bundles.forEach(bundle, [&](Resource resource, double share) { load[resource] += share * carried; });
    }
    load.resize(resourceCount);
    return load;
}

} // namespace closeup
