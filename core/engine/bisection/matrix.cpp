#include "core/engine/bisection/matrix.h"

#include "core/engine/bisection/flow_network.h"
#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"

#include <algorithm>
#include <map>

namespace closeup {
namespace {

/// More rows than this cannot be read on a screen.
constexpr std::size_t maxParts = 64;

/// One way to divide the endpoints: those under each container of a kind, or under each ToR.
struct Division {
    std::optional<UnitKind> kind{};
    std::map<Element, std::vector<NodeId>> endpointsUnder{};
};

Division divideByContainer(const Fabric& fabric, UnitKind kind) {
    Division division{kind};
    for (const NodeId endpoint : fabric.endpoints()) {
        if (const UnitId unit = fabric.enclosing(endpoint, kind); unit.valid())
            division.endpointsUnder[unit].push_back(endpoint);
    }
    return division;
}

/// An endpoint with several links counts under the first.
Division divideByTor(const Fabric& fabric) {
    Division division;
    for (const NodeId endpoint : fabric.endpoints()) {
        const auto arcs = fabric.arcsFrom(endpoint);
        const auto up = std::ranges::find_if(arcs, [&](ArcId arc) { return !fabric.isEndpoint(fabric.to(arc)); });
        if (up != arcs.end())
            division.endpointsUnder[fabric.to(*up)].push_back(endpoint);
    }
    return division;
}

/// The first division with a readable number of parts; failing that, the one with the fewest.
Division chooseDivision(const Fabric& fabric) {
    Division fewest;
    const auto settles = [&](Division division) {
        const std::size_t count = division.endpointsUnder.size();
        if (count >= 2 && (fewest.endpointsUnder.empty() || count < fewest.endpointsUnder.size()))
            fewest = std::move(division);
        return count >= 2 && count <= maxParts;
    };
    for (const UnitKind kind : {UnitKind::Block, UnitKind::Pod, UnitKind::Group}) {
        if (settles(divideByContainer(fabric, kind)))
            return fewest;
    }
    settles(divideByTor(fabric));
    return fewest;
}

} // namespace

BisectionMatrix bisectionMatrix(const FabricState& state, std::stop_token stop) {
    const Fabric& fabric = state.fabric();
    const Division division = chooseDivision(fabric);
    const std::size_t run = std::max<std::size_t>(1, (division.endpointsUnder.size() + maxParts - 1) / maxParts);
    const std::size_t count = (division.endpointsUnder.size() + run - 1) / run;
    BisectionMatrix matrix{division.kind, std::vector<Elements>(count), std::vector<double>(count * count)};

    // The last terminal holds the endpoints of no part, which stay idle.
    cuts::Terminals terminals{std::vector<cuts::Vertex>(count + 1),
                              std::vector<std::uint32_t>(fabric.endpointCount(), count), false};
    std::size_t index = 0;
    for (const auto& [element, endpoints] : division.endpointsUnder) {
        const std::size_t part = index / run;
        ++index;
        matrix.parts[part].push_back(element);
        for (const NodeId endpoint : endpoints)
            terminals.ofEndpoint[endpoint.value] = part;
    }

    const cuts::Graph graph = cuts::reduce(state, terminals).graph;
    const bool symmetric = graph.isSymmetric();
    parallelFor(count, [&](std::size_t from) {
        cuts::TerminalFlows flows(graph);
        cuts::Split senders(count + 1);
        senders[from] = 1;
        for (std::size_t to = symmetric ? from + 1 : 0; to < count; ++to) {
            throwIfCancelled(stop);
            cuts::Split receivers(count + 1);
            receivers[to] = 1;
            const double gbps = to == from ? 0 : cuts::toGbps(flows.between(senders, receivers));
            matrix.flowsGbps[from * count + to] = gbps;
            if (symmetric)
                matrix.flowsGbps[to * count + from] = gbps;
        }
    });
    return matrix;
}

} // namespace closeup
