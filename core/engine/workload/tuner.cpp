#include "core/engine/workload/tuner.h"

#include "core/model/jobs/servers.h"

#include <algorithm>

namespace closeup {
namespace {

std::vector<Method> allowedMethods(const Fabric& fabric, const Job& job, const std::vector<NodeId>& ranks,
                                   const Collective& collective) {
    const auto areMates = [&](NodeId left, NodeId right) { return sharesNvlink(fabric, left, right); };
    const bool canUseNvls =
        gpuFigures(fabric, job.gpu).nvlsShare > 0 && std::ranges::adjacent_find(ranks, areMates) != ranks.end();
    Algorithm wanted = collective.isAllReduce ? job.algorithm : Algorithm::Ring;
    // With nothing to reduce inside a domain, only the trees between domains are left of NVLS.
    if (wanted == Algorithm::Nvls && !canUseNvls)
        wanted = Algorithm::Tree;
    std::vector<Method> methods{
        {Algorithm::Ring, false}, {Algorithm::Ring, true}, {Algorithm::Tree, false}, {Algorithm::Tree, true}};
    if (canUseNvls)
        methods.push_back({Algorithm::Nvls, false});
    std::erase_if(methods,
                  [&](const Method& method) { return wanted != Algorithm::Auto && method.algorithm != wanted; });
    return methods;
}

double nicGbpsOf(const Fabric& fabric, NodeId endpoint) {
    double gbps = 0;
    for (const ArcId arc : fabric.arcsFrom(endpoint))
        gbps += fabric.link(linkOf(arc)).gbps;
    return gbps > 0 ? gbps : unlimited;
}

} // namespace

Method Tuner::choose(const Job& job, const std::vector<NodeId>& ranks, const Collective& collective) {
    Method quickest;
    double minSeconds = unlimited;
    for (const Method& method : allowedMethods(*fabric_, job, ranks, collective)) {
        if (const double seconds = secondsAlone(job, ranks, collective, method); seconds < minSeconds) {
            quickest = method;
            minSeconds = seconds;
        }
    }
    return quickest;
}

double Tuner::cablesUs(const Flow& flow) {
    if (!router_)
        router_.emplace(FabricState(fabric_), RoutingSettings(), 0);
    path_.clear();
    router_->appendPath({.source = flow.source, .destination = flow.destination, .pxn = flow.pxn}, path_);
    double us = 0;
    for (const ArcId arc : path_)
        us += fabric_->link(linkOf(arc)).delayUs;
    return us;
}

double Tuner::secondsAlone(const Job& job, const std::vector<NodeId>& ranks, const Collective& collective,
                           const Method& method) {
    JobLayout trial;
    trial.jobs = {job};
    trial.jobs.front().connections = 1;
    Traffic traffic;
    CollectiveWriter(*fabric_, 0, trial, traffic).collective(ranks, collective, method);
    const auto crossesFabric = [&](const Flow& flow) { return !sharesNvlink(*fabric_, flow.source, flow.destination); };

    IdVector<NodeId, double> hopsOut(fabric_->endpointCount());
    for (std::size_t flow = 0; flow < traffic.flows.size(); ++flow)
        hopsOut[traffic.flows[flow].source] += crossesFabric(traffic.flows[flow]) ? trial.flowShares[flow] : 0;
    ChainFinder chains(fabric_->endpointCount());
    double seconds = 0;
    for (const Transfer& transfer : trial.transfers) {
        std::span<const Flow> flows = transfer.flowsIn(traffic.flows);
        if (!flows.empty() && !crossesFabric(flows.front()))
            flows = {};
        double gbps = transfer.maxGbps;
        for (const Flow& flow : flows)
            gbps = std::min(gbps, nicGbpsOf(*fabric_, flow.source) / hopsOut[flow.source]);
        const ChainLatency chain =
            chains.longest(flows, [&](std::size_t flow) { return transfer.pace->hopUs + cablesUs(flows[flow]); });
        seconds = std::max(seconds, secondsOf(transfer, gbps, chain));
    }
    return seconds;
}

} // namespace closeup
