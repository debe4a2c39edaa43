#include "core/analysis/findings/flow_owner.h"

#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>

namespace closeup {
namespace {

QString jobRunningOn(const JobLayout& layout, NodeId endpoint) {
    return layout.jobOf[endpoint] < 0 ? QString() : layout.jobs[layout.jobOf[endpoint]].name;
}

} // namespace

QString jobOfFlow(const Result& result, std::size_t flow) {
    if (!result.jobs || flow < result.jobs->layout->background->flows.size())
        return {};
    return jobRunningOn(*result.jobs->layout, result.solution->routes->traffic->flows[flow].source);
}

QString jobOfAggregate(const Result& result, const Aggregate& aggregate) {
    if (!result.jobs || aggregate.part < result.jobs->layout->background->dense.size())
        return {};
    return jobRunningOn(*result.jobs->layout,
                        result.solution->routes->traffic->dense[aggregate.part].endpoints.front());
}

QString jobOfSender(const Result& result, std::size_t row, const Flow& flow) {
    const Routes& routes = *result.solution->routes;
    if (routes.isListed(row))
        return jobOfFlow(result, row / routes.queuePairs);
    if (!result.jobs)
        return {};
    const JobLayout& layout = *result.jobs->layout;
    const auto holdsFlow = [&](const DenseTraffic& part) {
        return std::ranges::binary_search(part.endpoints, flow.source) &&
               std::ranges::binary_search(part.endpoints, flow.destination);
    };
    const auto jobsParts = std::span(routes.traffic->dense).subspan(layout.background->dense.size());
    return std::ranges::any_of(jobsParts, holdsFlow) ? jobRunningOn(layout, flow.source) : QString();
}

QString ownerOfSender(const Result& result, std::size_t row, const Flow& flow) {
    if (QString job = jobOfSender(result, row, flow); !job.isEmpty())
        return job;
    const Routes& routes = *result.solution->routes;
    if (!routes.isListed(row))
        return Text::tr("all-to-all traffic");
    return partTitle(result.fabric(), result.scenario->traffic.parts[routes.traffic->partOf(row / routes.queuePairs)]);
}

} // namespace closeup
