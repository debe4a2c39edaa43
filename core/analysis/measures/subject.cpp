#include "core/analysis/measures/subject.h"

#include "core/analysis/metrics/metric.h"
#include "core/engine/congestion/result.h"
#include "core/engine/routing/routing.h"
#include "core/model/base/limits.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>

namespace closeup {
namespace {

ArcDelays arcDelaysOf(const Result& result) {
    const Fabric& fabric = result.fabric();
    const CongestionParameters& parameters = result.scenario->congestion.parameters;
    ArcDelays delays{IdVector<ArcId, double>(fabric.arcCount()), IdVector<ArcId, double>(fabric.arcCount())};
    const MetricValues queueBytes = metrics::settledQueue.soFar(result);
    const MetricValues gbps = metrics::settledLoad.soFar(result);
    for (const ArcId arc : fabric.arcs()) {
        if (!result.state->isAlive(arc))
            continue;
        delays.emptyUs[arc] = (parameters.linkDelayUs > 0 ? parameters.linkDelayUs : fabric.link(linkOf(arc)).delayUs) +
                              parameters.packetBytes / (result.state->capacityGbps(arc) * bytesPerGbpsUs) +
                              (fabric.isEndpoint(fabric.to(arc)) ? 0 : result.scenario->parts.switchLatencyUs);
        // Little's law. A queue that does not drain has been waited in for the whole run at most.
        if (queueBytes[arc] > 0) {
            const double runUs = result.congestion->durationUs;
            delays.queueUs[arc] =
                gbps[arc] > 0 ? std::min(queueBytes[arc] / (gbps[arc] * bytesPerGbpsUs), runUs) : runUs;
        }
    }
    return delays;
}

FabricPtr aroundOneSwitch(const FabricState& healthy) {
    const Fabric& fabric = healthy.fabric();
    FabricDraft draft;
    draft.traits = fabric.traits();
    draft.units = fabric.draft().units;
    const NodeId hub(fabric.endpointCount());
    for (const NodeId endpoint : fabric.endpoints()) {
        const Node& node = fabric.node(endpoint);
        draft.nodes.add({.name = QString::number(endpoint.value), .unit = node.unit, .rail = node.rail});
        if (const double gbps = healthy.outCapacityGbps(endpoint); gbps > 0)
            draft.links.add({endpoint, hub, std::min(gbps, limits::linkGbps)});
    }
    draft.nodes.add({.name = "hub", .tier = torTier});
    return std::make_shared<Fabric>(std::move(draft));
}

} // namespace

int measureDrawsOf(const Scenario& scenario) {
    // Many flows average their luck out.
    constexpr std::size_t endpointsInAllDraws = 8192;
    constexpr std::size_t fewestDraws = 4;
    constexpr std::size_t usualDraws = 32;
    const std::size_t affordable = endpointsInAllDraws / std::max<std::size_t>(1, scenario.fabric->endpointCount());
    return routingOf(scenario.routing).dependsOnSeed
               ? scenario.draws.count.value_or(static_cast<int>(std::clamp(affordable, fewestDraws, usualDraws)))
               : 1;
}

Figure overDraws(Figure figure, const std::vector<std::optional<double>>& values) {
    figure.value = values.front();
    std::vector<double> samples;
    for (const std::optional<double>& value : values) {
        if (!value)
            return figure;
        samples.push_back(*value);
    }
    return samples.size() > 1 ? atItsMean(withSamples(std::move(figure), std::move(samples))) : figure;
}

const PairCensus& Subject::pairs() {
    if (!pairs_)
        pairs_ = takePairCensus(state(), arcDelaysOf(result()), stop_);
    return *pairs_;
}

const TorConnectivity& Subject::torConnectivity() {
    if (!torConnectivity_)
        torConnectivity_ = findTorConnectivity(state(), stop_);
    return *torConnectivity_;
}

const FabricPtr& Subject::idealFabric() {
    if (!idealFabric_)
        idealFabric_ = aroundOneSwitch(FabricState(scenario().fabric));
    return idealFabric_;
}

} // namespace closeup
