#include "core/engine/workload/collision.h"

#include <algorithm>

namespace closeup {
namespace {

/// A phase that adds less than this share to the step is not worth a sentence.
constexpr double minShareOfStep = 0.05;
/// Below this many times the usual number of flows, the links are simply all busy.
constexpr double minCrowding = 1.5;

IdVector<ArcId, double> flowsOnArcs(const JobsResult& jobs, JobPhase phase) {
    const Routes& routes = *jobs.routes;
    const std::size_t arcCount = routes.fabric().arcCount();
    IdVector<ArcId, double> flows(arcCount);
    const auto count = [&](std::size_t firstFlow, std::size_t lastFlow) {
        for (std::size_t stream = firstFlow * routes.queuePairs; stream < lastFlow * routes.queuePairs; ++stream) {
            for (const std::uint32_t item : routes.usage.streams.itemsOf(stream)) {
                if (item < arcCount)
                    ++flows[ArcId(item)];
            }
        }
    };
    for (std::size_t flow = 0; flow < jobs.layout->background->flows.size(); ++flow) {
        if (routes.traffic->flows[flow].demandGbps > 0)
            count(flow, flow + 1);
    }
    for (const Transfer& transfer : jobs.layout->transfers) {
        if ((transfer.phase == phase || goesOnAlways(transfer.phase)) &&
            jobs.reports[transfer.job].status != JobStatus::Stopped)
            count(transfer.firstFlow, transfer.lastFlow);
    }
    return flows;
}

double usualFlowsBeside(const FabricState& state, const IdVector<ArcId, double>& flows, ArcId arc) {
    const Fabric& fabric = state.fabric();
    const NodeId lower = fabric.link(linkOf(arc)).lower;
    double total = 0;
    double links = 0;
    for (const ArcId up : fabric.arcsFrom(lower)) {
        if (state.isAlive(up) && fabric.node(fabric.to(up)).tier >= fabric.node(lower).tier) {
            total += flows[fabric.from(arc) == lower ? up : reversed(up)];
            ++links;
        }
    }
    return links > 0 ? total / links : 0;
}

} // namespace

std::optional<JobCollision> collisionOfJob(const JobsResult& jobs, std::size_t job) {
    const JobReport& report = jobs.reports[job];
    const Router& router = *jobs.routes->router;
    if (report.status == JobStatus::Stopped || !router.routing().keepsOnePath)
        return std::nullopt;
    std::array<JobPhase, phaseCount> phases = allPhases;
    std::ranges::stable_sort(phases, std::greater(),
                             [&](JobPhase phase) { return report.step.exposedS[indexOf(phase)]; });
    for (const JobPhase phase : phases) {
        const ArcId arc = report.bottlenecks[indexOf(phase)];
        if (report.step.exposedS[indexOf(phase)] < minShareOfStep * report.step.totalS || !arc.valid() ||
            router.fabric().linkTier(linkOf(arc)) == endpointTier)
            continue;
        const IdVector<ArcId, double> flows = flowsOnArcs(jobs, phase);
        const double usual = usualFlowsBeside(router.state(), flows, arc);
        if (flows[arc] > 1 && flows[arc] >= minCrowding * usual)
            return JobCollision{phase, arc, flows[arc], usual};
    }
    return std::nullopt;
}

} // namespace closeup
