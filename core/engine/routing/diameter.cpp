#include "core/engine/routing/diameter.h"

#include "core/engine/routing/distances.h"
#include "core/model/base/cancel.h"

#include <algorithm>
#include <map>
#include <set>

namespace closeup {
namespace {

/// The switches that an endpoint can send to.
std::vector<SwitchIndex> switchesAbove(const FabricState& state, const DistanceTable& table, NodeId endpoint) {
    std::vector<SwitchIndex> above;
    for (const ArcId arc : state.fabric().arcsFrom(endpoint)) {
        if (state.isAlive(arc) && !state.fabric().isEndpoint(state.fabric().to(arc)))
            above.push_back(table.indexOf(state.fabric().to(arc)));
    }
    return above;
}

/// 0 if there is no path.
std::size_t linksThroughSwitches(const std::vector<SwitchIndex>& above, const Distances& distances) {
    for (int hops = 0; hops < distances.depth; ++hops) {
        if (std::ranges::any_of(above, [&](SwitchIndex node) { return distances.isAt(node, hops); }))
            return hops + 2;
    }
    return 0;
}

} // namespace

DistanceCensus countDistances(const FabricState& state, const std::stop_token& stop) {
    const Fabric& fabric = state.fabric();
    const DistanceTable table(state);
    std::vector<double> pairs;
    const auto count = [&](std::size_t links, double more) {
        pairs.resize(std::max(pairs.size(), links + 1));
        pairs[links] += more;
    };
    // Whole classes of endpoints are counted against each other, so first take out the pairs that are special.
    std::map<std::vector<SwitchIndex>, double> senders;
    std::vector<double> receivers(table.destinationCount());
    for (const NodeId endpoint : fabric.endpoints()) {
        const std::vector<SwitchIndex> above = switchesAbove(state, table, endpoint);
        ++senders[above];
        if (table.destinationOf(endpoint) != DistanceTable::noDestination)
            ++receivers[table.destinationOf(endpoint)];
        std::set<NodeId> special{endpoint};
        for (const ArcId arc : fabric.arcsFrom(endpoint)) {
            if (state.isAlive(arc) && fabric.isEndpoint(fabric.to(arc)) && special.insert(fabric.to(arc)).second)
                count(1, 1);
        }
        for (const NodeId other : special)
            count(linksThroughSwitches(above, table.to(other)), -1);
    }
    const std::vector<std::pair<std::vector<SwitchIndex>, double>> senderList(senders.begin(), senders.end());
    for (std::uint32_t destination = 0; destination < receivers.size(); ++destination) {
        throwIfCancelled(stop);
        if (receivers[destination] == 0)
            continue;
        const Distances distances = table.toDestination(destination);
        for (const auto& [above, endpoints] : senderList)
            count(linksThroughSwitches(above, distances), endpoints * receivers[destination]);
    }
    if (!pairs.empty())
        pairs.front() = 0;
    while (!pairs.empty() && pairs.back() == 0)
        pairs.pop_back();
    const auto endpoints = static_cast<double>(fabric.endpointCount());
    DistanceCensus census{pairs, endpoints * std::max(0.0, endpoints - 1)};
    for (const double joined : pairs)
        census.unreachablePairs -= joined;
    return census;
}

} // namespace closeup
