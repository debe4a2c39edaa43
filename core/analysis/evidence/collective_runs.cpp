#include "core/analysis/evidence/collective_runs.h"

#include "core/engine/workload/placement.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/error.h"
#include "core/model/fabric/names.h"

#include <cmath>

namespace closeup {
namespace {

/// Returns whether the endpoints have so many GPUs.
bool appendRanks(const Fabric& fabric, const std::vector<NodeId>& endpoints, int gpus, std::vector<NodeId>& ranks) {
    for (const NodeId endpoint : endpoints) {
        const int count = fabric.isEndpoint(endpoint) ? std::min(gpus, fabric.gpus().countAt(endpoint)) : 0;
        ranks.insert(ranks.end(), count, endpoint);
        gpus -= count;
    }
    return gpus == 0;
}

} // namespace

std::vector<NodeId> ranksOfRun(const Fabric& fabric, const CollectiveRun& run) {
    std::vector<NodeId> ranks;
    try {
        for (const QString& name : run.hosts) {
            const std::optional<Element> host = findNamed(fabric, name);
            if (!host || !appendRanks(fabric, nodesOf(fabric, *host), run.gpusPerHost, ranks))
                return {};
        }
    } catch (const InputError&) {
        return {};
    }
    return ranks;
}

RunModel::RunModel(const Scenario& scenario, std::stop_token stop) : fabric_(scenario.fabric), stop_(std::move(stop)) {
    constexpr int usualDraws = 8;
    const int draws = routingOf(scenario.routing).dependsOnSeed ? scenario.draws.count.value_or(usualDraws) : 1;
    for (int draw = 0; draw < draws; ++draw)
        routers_.push_back(
            std::make_shared<Router>(FabricState(fabric_), scenario.routing, hashSeedOf(withDraw(scenario, draw))));
}

std::vector<NodeId> RunModel::ranksFor(const CollectiveRun& run) const {
    std::vector<NodeId> ranks = ranksOfRun(*fabric_, run);
    if (!ranks.empty())
        return ranks;
    const auto wanted = static_cast<std::size_t>(run.hosts.size() * run.gpusPerHost);
    const Hosts hosts(*fabric_);
    for (std::size_t host = 0; host < hosts.size() && ranks.size() < wanted; ++host) {
        if (std::ssize(hosts[host].gpus) >= run.gpusPerHost)
            appendRanks(*fabric_, hosts[host].endpoints, run.gpusPerHost, ranks);
    }
    return ranks.size() == wanted ? ranks : std::vector<NodeId>();
}

double RunModel::busGBps(const CollectiveRun& run, const std::vector<NodeId>& ranks, double bytes) const {
    if (ranks.size() < 2)
        return std::nan("");
    const Job job{
        .name = run.name, .preset = {}, .kind = run.kind, .gpus = static_cast<int>(ranks.size()), .bytes = bytes};
    const JobLayoutPtr layout = layOutRanks(*fabric_, {job}, {ranks}, nullptr, 0);
    double sum = 0;
    for (const RouterPtr& router : routers_) {
        const JobReport report = timeJobs(layout, router, {.explain = false, .stop = stop_})->reports.front();
        sum += report.status == JobStatus::Stopped ? std::nan("") : report.step.busGBps;
    }
    return sum / static_cast<double>(routers_.size());
}

QStringList collectiveKeys() {
    return {"all_reduce", "all_gather", "reduce_scatter", "alltoall", "sendrecv"};
}

QString collectiveKey(JobKind kind) {
    return collectiveKeys().value(static_cast<int>(kind) - static_cast<int>(JobKind::AllReduce));
}

} // namespace closeup
