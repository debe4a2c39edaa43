#include "core/studies/measures/subject.h"

#include "core/base/limits.h"
#include "core/congestion/result.h"
#include "core/fabric/endpoint_words.h"
#include "core/scenario/scenario.h"

#include <algorithm>

namespace closeup {
namespace {

ArcDelays arcDelaysOf(const Result& result) {
    const Fabric& fabric = result.fabric();
    const CongestionParameters& parameters = result.scenario->congestion.parameters;
    ArcDelays delays{IdVector<ArcId, double>(fabric.arcCount()), IdVector<ArcId, double>(fabric.arcCount())};
    for (const ArcId arc : fabric.arcs()) {
        if (!result.state->isAlive(arc))
            continue;
        delays.emptyUs[arc] = (parameters.linkDelayUs > 0 ? parameters.linkDelayUs : fabric.link(linkOf(arc)).delayUs) +
                              parameters.packetBytes / (result.state->capacityGbps(arc) * bytesPerGbpsUs) +
                              (fabric.isEndpoint(fabric.to(arc)) ? 0 : result.scenario->parts.switchLatencyUs);
        // Little's law. A queue that does not drain has been waited in for the whole run at most.
        if (const CongestionResult* run = result.congestion.get(); run != nullptr && run->settledQueueBytes[arc] > 0)
            delays.queueUs[arc] =
                run->settledGbps[arc] > 0
                    ? std::min(run->settledQueueBytes[arc] / (run->settledGbps[arc] * bytesPerGbpsUs), run->durationUs)
                    : run->durationUs;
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

QString Subject::endpointWord() const {
    return endpointNoun(fabric());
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
