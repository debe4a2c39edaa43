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

const DenseTraffic* partHolding(std::span<const DenseTraffic> parts, const Flow& flow) {
    const auto found = std::ranges::find_if(parts, [&](const DenseTraffic& part) {
        return std::ranges::binary_search(*part.sources, flow.source) &&
               std::ranges::binary_search(*part.destinations, flow.destination);
    });
    return found == parts.end() ? nullptr : &*found;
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
    return jobRunningOn(*result.jobs->layout, result.solution->routes->traffic->dense[aggregate.part].sources->front());
}

QString jobOfSender(const Result& result, std::size_t row, const Flow& flow) {
    const Routes& routes = *result.solution->routes;
    if (routes.isListed(row))
        return jobOfFlow(result, row / routes.queuePairs);
    if (!result.jobs)
        return {};
    const JobLayout& layout = *result.jobs->layout;
    const auto jobsParts = std::span(routes.traffic->dense).subspan(layout.background->dense.size());
    return partHolding(jobsParts, flow) != nullptr ? jobRunningOn(layout, flow.source) : QString();
}

QString ownerOfSender(const Result& result, std::size_t row, const Flow& flow) {
    if (QString job = jobOfSender(result, row, flow); !job.isEmpty())
        return job;
    const Routes& routes = *result.solution->routes;
    const std::vector<TrafficPart>& parts = result.scenario->traffic.parts;
    if (routes.isListed(row))
        return partTitle(result.fabric(), parts[routes.traffic->partOf(row / routes.queuePairs)]);
    const DenseTraffic* dense = partHolding(routes.traffic->dense, flow);
    return dense != nullptr && std::holds_alternative<FlowList>(parts[dense->planPart].source)
               ? partTitle(result.fabric(), parts[dense->planPart])
               : Text::tr("all-to-all traffic");
}

} // namespace closeup
