#include "core/bisection/grown_halves.h"

#include "core/base/cancel.h"

#include <algorithm>

namespace closeup::cuts {

std::vector<GrownHalf> growHalves(const Graph& graph, const Balance& balance, std::int64_t target,
                                  const std::stop_token& stop) {
    constexpr std::size_t edgesForStarts = 8'000;
    constexpr std::size_t mostStarts = 12;
    const std::size_t starts = std::clamp<std::size_t>(edgesForStarts / (graph.edges.size() + 1), 1,
                                                       std::min(mostStarts, graph.terminalCount));
    TerminalFlows flows(graph);
    std::vector<GrownHalf> halves;
    for (std::size_t start = 0; start < starts; ++start) {
        throwIfCancelled(stop);
        const Ranking byDistance = rankByDistance(graph, start * graph.terminalCount / starts);
        const Split split = balance.cheapest(byDistance, target);
        if (std::ranges::find(halves, split, &GrownHalf::split) != halves.end())
            continue;
        const Kbps flow = flows.across(split);
        const Sides moved = moveSwitches(graph, flows.lastCut(split, Half::B), target);
        halves.push_back({byDistance, split, flow, balance.cheapest(rankByCut(graph, moved), target)});
    }
    return halves;
}

} // namespace closeup::cuts
