#include "core/routing/usage.h"

namespace closeup {

std::vector<double> resourceCapacitiesGbps(const FabricState& state) {
    std::vector<double> capacities;
    capacities.reserve(resourceCount(state.fabric()));
    capacities.assign(state.capacitiesGbps().begin(), state.capacitiesGbps().end());
    capacities.resize(resourceCount(state.fabric()), state.fabric().traits().nvlinkGbps);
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
