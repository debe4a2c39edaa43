#include "tests/support/senders.h"

#include <algorithm>

namespace closeup::test {

std::vector<ArcId> searchPath(const FabricState& state, NodeId source, NodeId destination) {
    const Fabric& fabric = state.fabric();
    IdVector<NodeId, ArcId> reachedBy(fabric.nodeCount());
    std::vector<NodeId> queue{source};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const ArcId arc : fabric.arcsFrom(queue[next])) {
            const NodeId node = fabric.to(arc);
            if (!state.isAlive(arc) || node == source || reachedBy[node].valid())
                continue;
            reachedBy[node] = arc;
            if (!fabric.isEndpoint(node))
                queue.push_back(node);
        }
    }
    std::vector<ArcId> path;
    for (ArcId arc = reachedBy[destination]; arc.valid(); arc = reachedBy[fabric.from(arc)])
        path.push_back(arc);
    std::ranges::reverse(path);
    return path;
}

SimulationInput plainInput(const FabricState& state, const std::vector<Flow>& flows) {
    SimulationInput input{.phases = {{0, state}}, .senders = {}};
    for (const Flow& flow : flows) {
        input.senders.push_back({.row = input.senders.size(), .flow = flow, .paths = {}});
        if (std::vector<ArcId> path = searchPath(state, flow.source, flow.destination); !path.empty())
            input.senders.back().paths.push_back({std::move(path)});
    }
    return input;
}

} // namespace closeup::test
