#include "core/engine/workload/split_nics.h"

#include <algorithm>

namespace closeup {
namespace {

bool hasLeftItsPlane(const Routes& routes, std::size_t index) {
    const Flow& flow = routes.traffic->flows[index];
    if (flow.firstLink == anyLink)
        return false;
    const Fabric& fabric = routes.fabric();
    const Connection connection{.source = flow.source, .destination = flow.destination, .firstLink = flow.firstLink};
    const std::vector<ArcId> path = routes.path(index * routes.queuePairs);
    return !path.empty() && (path.front() != pinnedArc(fabric, fabric.from(path.front()), connection) ||
                             path.back() != reversed(pinnedArc(fabric, flow.destination, connection)));
}

} // namespace

PortUse portUseOf(const Fabric& fabric, const RoutingSettings& routing) {
    return fabric.traits().splitNicGbps > 0 && !routingOf(routing).keepsOnePath ? PortUse::Sprayed
                                                                                : PortUse::FlowForEach;
}

std::vector<double> sharesOfLivePorts(const JobLayout& layout, const Routes& routes) {
    if (routes.fabric().traits().splitNicGbps == 0 || layout.portUse == PortUse::Sprayed ||
        routes.router->state().isHealthy())
        return {};
    std::vector<double> shares = layout.flowShares;
    const std::vector<Flow>& flows = layout.traffic->flows;
    const std::size_t offset = layout.background->flows.size();
    for (const Transfer& transfer : layout.transfers) {
        for (std::size_t first = transfer.firstFlow, last = first; first < transfer.lastFlow; first = last) {
            std::vector<std::size_t> staying;
            for (; last < transfer.lastFlow && flows[last].source == flows[first].source &&
                   flows[last].destination == flows[first].destination;
                 ++last) {
                if (!hasLeftItsPlane(routes, last))
                    staying.push_back(last);
            }
            if (staying.empty())
                continue;
            const double gain = static_cast<double>(last - first) / static_cast<double>(staying.size());
            for (std::size_t flow = first; flow < last; ++flow)
                shares[flow - offset] *= std::ranges::binary_search(staying, flow) ? gain : 0;
        }
    }
    return shares;
}

} // namespace closeup
