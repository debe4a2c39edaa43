#include "core/congestion/deadlock.h"

#include "core/base/text.h"

#include <algorithm>

namespace closeup {
namespace {

using Successors = IdVector<ArcId, std::vector<ArcId>>;

Successors successorsInPhase(const SimulationInput& input, std::size_t phase) {
    Successors successors(input.fabric().arcCount());
    for (const Sender& sender : input.senders) {
        for (const SenderPath& path : sender.paths) {
            // The links of NICs lie on no ring, since endpoints never relay.
            for (std::size_t hop = 1; path.isUsedIn(phase) && hop + 2 < path.arcs.size(); ++hop)
                successors[path.arcs[hop]].push_back(path.arcs[hop + 1]);
        }
    }
    return successors;
}

/// A depth-first search, which uses up the lists.
std::vector<ArcId> cycleAmong(Successors successors) {
    IdVector<ArcId, std::uint8_t> onTrail(successors.size());
    for (const ArcId start : successors.ids()) {
        for (std::vector<ArcId> trail(successors[start].empty() ? 0 : 1, start); !trail.empty();) {
            std::vector<ArcId>& untried = successors[trail.back()];
            onTrail[trail.back()] = untried.empty() ? 0 : 1;
            if (untried.empty()) {
                trail.pop_back();
                continue;
            }
            const ArcId next = untried.back();
            untried.pop_back();
            if (onTrail[next] != 0)
                return {std::ranges::find(trail, next), trail.end()};
            trail.push_back(next);
        }
    }
    return {};
}

} // namespace

std::vector<ArcId> findBufferCycle(const SimulationInput& input) {
    for (std::size_t phase = 0; phase < input.phases.size(); ++phase) {
        if (std::vector<ArcId> cycle = cycleAmong(successorsInPhase(input, phase)); !cycle.empty())
            return cycle;
    }
    return {};
}

QString describeBufferCycle(const Fabric& fabric, const std::vector<ArcId>& cycle) {
    QStringList switches;
    for (const ArcId arc : cycle)
        switches << fabric.node(fabric.from(arc)).name;
    return Text::tr("Risk of PFC deadlock: the routes make a cycle of buffer dependencies through %1.")
        .arg(formatList(switches, 8));
}

} // namespace closeup
