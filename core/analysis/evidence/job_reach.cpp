#include "core/analysis/evidence/job_reach.h"

#include "core/engine/evaluate/result.h"
#include "core/engine/workload/timing.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>

namespace closeup {

JobReach::JobReach(const Result& result, const QString& job)
    : fabric_(result.fabric()), crossed_(contentsOf({Lens::Kind::Job, {}, job}, result.scenario->fabric, &result)) {
    const JobLayout& layout = *result.jobs->layout;
    const Routes& routes = *result.jobs->routes;
    if (!routes.router->routing().hasKnownPaths() || !layout.denseTransfers.empty())
        return;
    for (const NodeId node : fabric_.switches())
        crossed_.nodes[node] = false;
    crossed_.links.assign(fabric_.linkCount(), false);
    for (const Transfer& transfer : layout.transfers) {
        for (std::size_t flow = transfer.firstFlow; layout.jobs[transfer.job].name == job && flow < transfer.lastFlow;
             ++flow) {
            for (const ArcId arc : routes.path(flow)) {
                crossed_.links[linkOf(arc)] = true;
                crossed_.nodes[fabric_.to(arc)] = true;
            }
        }
    }
}

bool JobReach::touches(const Element& element) const {
    if (const auto* link = std::get_if<LinkId>(&element))
        return crossed_.links[*link];
    return std::ranges::any_of(nodesOf(fabric_, element), [&](NodeId node) { return crossed_.nodes[node]; });
}

} // namespace closeup
