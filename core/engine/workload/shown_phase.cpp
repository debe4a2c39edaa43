#include "core/engine/workload/shown_phase.h"

#include "core/model/base/unit_factors.h"

namespace closeup {
namespace {

JobPhase phaseShownBy(ShownPhase shown) {
    return shown == ShownPhase::Data       ? JobPhase::Data
           : shown == ShownPhase::Pipeline ? JobPhase::Pipeline
           : shown == ShownPhase::Context  ? JobPhase::Context
                                           : JobPhase::Expert;
}

/// The traffic of a phase, with where each of the jobs' flows came from. The average has them all, in order.
struct ShownTraffic {
    Traffic traffic;
    std::vector<std::uint32_t> layoutFlows{};
    std::vector<double> timedGbps{};
};

ShownTraffic shownTraffic(const JobsResult& jobs, ShownPhase shown) {
    const JobLayout& layout = *jobs.layout;
    const bool isAverage = shown == ShownPhase::Average;
    const auto isShown = [&](const Transfer& transfer) {
        return isAverage || transfer.phase == phaseShownBy(shown) || goesOnAlways(transfer.phase);
    };
    const auto demandOf = [&](const Transfer& transfer) {
        const JobReport& report = jobs.reports[transfer.job];
        if (report.status == JobStatus::Stopped)
            return 0.0;
        return isAverage ? transfer.bytes * factors::bitsPerByte / (factors::giga * payloadShare * report.step.totalS)
                         : unlimited;
    };
    ShownTraffic result{*layout.background};
    if (isAverage) {
        result.traffic.flows.reserve(layout.traffic->flows.size());
    }
    for (std::size_t index = 0; index < layout.transfers.size(); ++index) {
        const Transfer& transfer = layout.transfers[index];
        for (std::uint32_t flow = transfer.firstFlow; flow < transfer.lastFlow && isShown(transfer); ++flow) {
            const double share = jobs.flowShares()[flow - layout.background->flows.size()];
            result.traffic.flows.push_back(layout.traffic->flows[flow]);
            result.traffic.flows.back().demandGbps = share * demandOf(transfer);
            if (!isAverage) {
                result.layoutFlows.push_back(flow);
                result.timedGbps.push_back(share * jobs.transferGbpsIn(phaseShownBy(shown), index));
            }
        }
    }
    for (std::size_t index = 0; index < layout.denseTransfers.size(); ++index) {
        if (!isShown(layout.denseTransfers[index]))
            continue;
        result.traffic.dense.push_back(layout.traffic->dense[layout.background->dense.size() + index]);
        result.traffic.dense.back().demandGbps = demandOf(layout.denseTransfers[index]);
    }
    return result;
}

/// The listed flows have been routed already, to time the jobs: this picks their rows.
RoutesPtr shownRoutes(const JobsResult& jobs, ShownTraffic& shown, const std::stop_token& stop) {
    const Routes& all = *jobs.routes;
    const TrafficPtr traffic = std::make_shared<Traffic>(std::move(shown.traffic));
    if (!all.traffic->dense.empty())
        return routeTraffic(all.router, traffic, stop);
    if (traffic->flows.size() == all.traffic->flows.size()) {
        const auto routes = std::make_shared<Routes>(all);
        routes->traffic = traffic;
        return routes;
    }
    const auto routes = std::make_shared<Routes>(
        Routes{all.router, traffic, all.queuePairs, {all.usage.resourceCount, {}, all.usage.bundles}, {}, {}, {}});
    WeightedRows& rows = routes->usage.streams;
    const auto pick = [&](std::size_t flow) {
        for (std::size_t stream = flow * all.queuePairs; stream < (flow + 1) * all.queuePairs; ++stream) {
            all.usage.streams.forEach(stream, [&](std::uint32_t item, double weight) { rows.add(item, weight); });
            rows.endRow();
            routes->status.push_back(all.status[stream]);
        }
    };
    for (std::size_t flow = 0; flow < jobs.layout->background->flows.size(); ++flow)
        pick(flow);
    for (const std::uint32_t flow : shown.layoutFlows)
        pick(flow);
    return routes;
}

} // namespace

RoutedFlows flowsOfShownPhase(const JobsResult& jobs, ShownPhase phase, const std::stop_token& stop) {
    ShownTraffic shown = shownTraffic(jobs, phase);
    RoutedFlows flows{shownRoutes(jobs, shown, stop)};
    flows.limits.capacitiesGbps = jobCapacitiesGbps(*jobs.layout, flows.routes->router->state());
    if (phase != ShownPhase::Average) {
        std::vector<double>& limitsGbps = flows.limits.rateLimitsGbps;
        limitsGbps.assign(jobs.layout->background->flows.size(), unlimited);
        limitsGbps.insert(limitsGbps.end(), shown.timedGbps.begin(), shown.timedGbps.end());
    }
    return flows;
}

Solution solveShownPhase(const JobsResult& jobs, ShownPhase phase, std::optional<double> instantUs,
                         const std::stop_token& stop) {
    RoutedFlows flows = flowsOfShownPhase(jobs, phase, stop);
    flows.limits.instantUs = instantUs;
    return solveRates(flows.routes, flows.limits, stop);
}

} // namespace closeup
