#include "core/report/hottest_links.h"

#include "core/solver/solution.h"

#include <algorithm>

namespace closeup {

std::vector<ArcId> hottestArcs(const Solution& solution, std::size_t most) {
    std::vector<ArcId> arcs;
    for (const ArcId arc : solution.state().fabric().arcs()) {
        if (solution.utilization(arc) > 0)
            arcs.push_back(arc);
    }
    const auto coolness = [&](ArcId arc) {
        return std::tuple(-std::min(solution.utilization(arc), saturatedUtilization),
                          -solution.offeredGbps[arc] / solution.state().capacityGbps(arc), arc);
    };
    const std::size_t kept = std::min(most, arcs.size());
    std::ranges::partial_sort(arcs, arcs.begin() + static_cast<std::ptrdiff_t>(kept), {}, coolness);
    arcs.resize(kept);
    return arcs;
}

} // namespace closeup
