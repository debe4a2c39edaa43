#include "tests/support/flows.h"

#include "core/model/fabric/names.h"

#include <algorithm>

namespace closeup::test {

std::vector<Flow> sketchFlows(const Fabric& fabric, const QString& flows) {
    std::vector<Flow> list;
    for (const QString& flow : flows.simplified().split(' ')) {
        const QStringList ends = flow.section(':', 0, 0).split('>');
        list.push_back({nodeNamed(fabric, ends[0]), nodeNamed(fabric, ends[1]),
                        flow.contains(':') ? flow.section(':', 1).toDouble() : unlimited});
    }
    return list;
}

std::vector<Flow> randomFlows(Random& random, const Fabric& fabric, int count) {
    std::vector<Flow> flows;
    const std::size_t endpoints = fabric.endpointCount();
    for (int index = 0; index < count; ++index) {
        const NodeId source(random.below(endpoints));
        const NodeId destination((source.value + 1 + random.below(endpoints - 1)) % endpoints);
        flows.push_back({source, destination, random.below(3) == 0 ? 1 + 80 * random.uniform() : unlimited});
    }
    return flows;
}

Traffic patternTraffic(const Fabric& fabric, const QString& pattern, std::uint64_t seed) {
    return expandTraffic(fabric, {{{parsePattern(fabric, pattern)}}}, seed, {});
}

RoutesPtr routesOf(const FabricState& state, Traffic traffic, const RoutingSettings& settings, std::uint64_t seed) {
    return routeTraffic(std::make_shared<Router>(state, settings, seed), std::make_shared<Traffic>(std::move(traffic)));
}

Solution solutionOf(const FabricState& state, Traffic traffic, const RoutingSettings& settings) {
    return solveRates(routesOf(state, std::move(traffic), settings));
}

FabricState stateWithout(const FabricPtr& fabric, const QString& names) {
    return applyFailures(fabric, withFailed({}, resolveName(*fabric, names)));
}

std::vector<double> plainMaxMinRates(const Usage& usage, std::vector<double> capacities,
                                     const std::vector<double>& demands) {
    std::vector<double> rates(demands.size());
    std::vector<std::size_t> rising;
    for (std::size_t stream = 0; stream < demands.size(); ++stream) {
        if (!usage.streams.itemsOf(stream).empty())
            rising.push_back(stream);
    }
    while (!rising.empty()) {
        std::vector<double> weights(capacities.size());
        double rise = unlimited;
        for (const std::size_t stream : rising) {
            usage.forEachResource(stream, [&](Resource resource, double weight) { weights[resource] += weight; });
            rise = std::min(rise, demands[stream] - rates[stream]);
        }
        for (Resource resource = 0; resource < weights.size(); ++resource)
            rise = weights[resource] > 0 ? std::min(rise, capacities[resource] / weights[resource]) : rise;
        for (Resource resource = 0; resource < weights.size(); ++resource)
            capacities[resource] -= rise * weights[resource];
        std::erase_if(rising, [&](std::size_t stream) {
            rates[stream] += rise;
            bool isStuck = rates[stream] > demands[stream] - 1e-10;
            usage.forEachResource(stream, [&](Resource resource, double) { isStuck |= capacities[resource] < 1e-10; });
            return isStuck;
        });
    }
    return rates;
}

IdVector<NodeId, int> plainDistances(const FabricState& state, NodeId destination) {
    const Fabric& fabric = state.fabric();
    IdVector<NodeId, int> links(fabric.nodeCount(), -1);
    links[destination] = 0;
    std::vector<NodeId> queue{destination};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const ArcId back : fabric.arcsFrom(queue[next])) {
            const NodeId before = fabric.to(back);
            if (!state.isAlive(reversed(back)) || links[before] >= 0)
                continue;
            links[before] = links[queue[next]] + 1;
            if (!fabric.isEndpoint(before))
                queue.push_back(before);
        }
    }
    return links;
}

} // namespace closeup::test
