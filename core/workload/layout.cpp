#include "core/workload/layout.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/traffic/generators.h"
#include "core/workload/collectives.h"
#include "core/workload/placement.h"
#include "core/workload/step_time.h"

#include <algorithm>
#include <set>

namespace closeup {
namespace {

/// Ranks that work together lie `stride` apart, `size` to a group.
struct RankGroups {
    int stride = 1;
    int size = 1;

    int placeOf(int rank) const { return rank / stride % size; }
    std::vector<NodeId> around(int rank, const std::vector<NodeId>& ranks) const {
        std::vector<NodeId> group;
        group.reserve(size);
        for (int place = 0; place < size; ++place)
            group.push_back(ranks[rank + (place - placeOf(rank)) * stride]);
        return group;
    }
    template <class Visit>
    void forEach(const std::vector<NodeId>& ranks, const Visit& visit) const {
        for (int rank = 0; size > 1 && rank < std::ssize(ranks); ++rank) {
            if (placeOf(rank) == 0)
                visit(around(rank, ranks));
        }
    }
};

RankGroups groupsOf(const Job& job, JobPhase phase) {
    if (phase == JobPhase::Collective)
        return {1, job.isCollective() ? job.gpus : 1};
    if (phase == JobPhase::Tensor)
        return {1, job.tensorParallel};
    if (job.kind != JobKind::Training || phase == JobPhase::KvCache)
        return {};
    if (phase == JobPhase::Pipeline)
        return {job.gpus / job.pipelineParallel, job.pipelineParallel};
    return {job.tensorParallel, phase == JobPhase::Data ? job.dataParallel() : job.expertParallel};
}

/// Calls `visit(prefill rank, decode rank, share of the prefill rank's cache)`. Replicas are paired off in turn until
/// each has a partner.
template <class Visit>
void forEachKvPair(const Job& job, const Visit& visit) {
    const int prefill = prefillReplicas(job);
    const int decode = job.gpus / job.tensorParallel - prefill;
    const int pairs = std::max(prefill, decode);
    for (int pair = 0; pair < pairs; ++pair) {
        const int partners = (pairs - pair % prefill + prefill - 1) / prefill;
        for (int shard = 0; shard < job.tensorParallel; ++shard)
            visit(pair % prefill * job.tensorParallel + shard, (prefill + pair % decode) * job.tensorParallel + shard,
                  1.0 / partners);
    }
}

void writeCollective(const Job& job, const std::vector<NodeId>& ranks, CollectiveWriter& writer) {
    const double othersShare = (job.gpus - 1.0) / job.gpus;
    if (job.kind == JobKind::AllToAll) {
        writer.allToAll(ranks, job.bytes / job.gpus, 1);
    } else if (job.kind == JobKind::SendReceive) {
        for (std::size_t rank = 0; rank < ranks.size(); ++rank)
            writer.send(ranks[rank], ranks[(rank + 1) % ranks.size()], job.bytes, 1);
    } else if (job.kind == JobKind::AllReduce && job.tree) {
        writer.doubleTree(ranks, job.bytes);
    } else {
        const double laps = job.kind == JobKind::AllReduce ? 2 : 1;
        writer.ring(ranks, laps * othersShare * job.bytes, laps);
    }
}

/// Each chunk hands its activations on and its gradients back. The last stage wraps to the first between chunks.
void writePipeline(const Job& job, const std::vector<NodeId>& stages, const StepVolumes& volumes,
                   CollectiveWriter& writer) {
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        const bool wraps = stage + 1 == stages.size();
        const double messages = volumes.microBatches * (job.interleave - (wraps ? 1 : 0));
        const NodeId next = stages[wraps ? 0 : stage + 1];
        if (messages > 0) {
            writer.send(stages[stage], next, messages * volumes.pipelineMessageBytes, messages, 0);
            writer.send(next, stages[stage], messages * volumes.pipelineMessageBytes, messages, 1);
        }
    }
}

void writeJob(std::uint32_t index, const JobLayout& layout, CollectiveWriter& writer) {
    const Job& job = layout.jobs[index];
    const std::vector<NodeId>& ranks = layout.ranks[index];
    if (job.isCollective()) {
        writer.begin(index, JobPhase::Collective);
        writeCollective(job, ranks, writer);
        return;
    }
    const StepVolumes volumes = stepVolumes(job);
    const double layerPasses = volumes.microBatches * job.model.layers / job.pipelineParallel;
    const auto inPhase = [&](JobPhase phase, const auto& write) {
        writer.begin(index, phase);
        groupsOf(job, phase).forEach(ranks, write);
    };
    inPhase(JobPhase::Tensor, [&](const auto& group) {
        if (job.kind == JobKind::Training || stageOf(job, layout.rankOf[group.front()]) == 0)
            writer.ring(group, volumes.tensorBytes, 2 * tensorAllReducesPerLayer(job) * layerPasses);
    });
    if (job.kind == JobKind::Inference) {
        writer.begin(index, JobPhase::KvCache);
        forEachKvPair(job, [&](int from, int to, double share) {
            writer.send(ranks[from], ranks[to], share * volumes.kvBytes, 1);
        });
        return;
    }
    inPhase(JobPhase::Data, [&](const auto& group) { writer.ring(group, volumes.dataBytes, 2); });
    if (job.expertParallel > 1) {
        const RankGroups sameExperts{job.tensorParallel * job.expertParallel, job.dataParallel() / job.expertParallel};
        sameExperts.forEach(ranks, [&](const auto& group) { writer.ring(group, volumes.expertDataBytes, 2); });
    }
    inPhase(JobPhase::Pipeline, [&](const auto& group) { writePipeline(job, group, volumes, writer); });
    inPhase(JobPhase::Expert, [&](const auto& group) {
        writer.allToAll(group, volumes.expertBytes / (job.expertParallel - 1), 4 * layerPasses);
    });
}

/// Step time is a steady state, which flows that end have no part in.
Traffic longFlowsOf(const Traffic& background) {
    Traffic traffic{background.flows, background.dense};
    for (Flow& flow : traffic.flows)
        flow.demandGbps = flow.bytes == unlimited ? flow.demandGbps : 0;
    for (DenseTraffic& dense : traffic.dense)
        dense.demandGbps = dense.bytes == unlimited ? dense.demandGbps : 0;
    return traffic;
}

void validateSizes(const std::vector<Job>& jobs) {
    std::set<QString> names;
    double expertFlows = 0;
    for (const Job& job : jobs) {
        try {
            validateJob(job);
        } catch (const InputError& error) {
            throw InputError(Text::tr("job \"%1\": %2").arg(job.name, error.cause()));
        }
        if (!names.insert(job.name).second)
            throw InputError(Text::tr("two jobs are named \"%1\"").arg(job.name));
        const double peers = job.expertParallel - 1;
        expertFlows += peers * job.expertParallel > mostListedPairs ? 0 : peers * job.gpus;
    }
    requireListable(expertFlows);
}

} // namespace

void validateJobs(const Fabric& fabric, const std::vector<Job>& jobs, std::uint64_t seed) {
    validateSizes(jobs);
    placeJobs(fabric, jobs, seed);
}

JobLayoutPtr layOutJobs(const Fabric& fabric, const std::vector<Job>& jobs, TrafficPtr background, std::uint64_t seed) {
    validateSizes(jobs);
    const auto layout = std::make_shared<JobLayout>();
    layout->jobs = jobs;
    layout->ranks = placeJobs(fabric, jobs, seed);
    layout->jobOf.assign(fabric.endpointCount(), -1);
    layout->rankOf.assign(fabric.endpointCount(), -1);
    layout->background = background ? std::move(background) : std::make_shared<Traffic>();
    Traffic traffic = longFlowsOf(*layout->background);
    CollectiveWriter writer(fabric, *layout, traffic);
    for (std::uint32_t job = 0; job < jobs.size(); ++job) {
        for (int rank = 0; rank < jobs[job].gpus; ++rank) {
            layout->jobOf[layout->ranks[job][rank]] = static_cast<int>(job);
            layout->rankOf[layout->ranks[job][rank]] = rank;
        }
        writeJob(job, *layout, writer);
    }
    layout->traffic = std::make_shared<Traffic>(std::move(traffic));
    return layout;
}

std::vector<NodeId> peersOf(const JobLayout& layout, NodeId endpoint, JobPhase phase) {
    if (layout.jobOf[endpoint] < 0)
        return {};
    const Job& job = layout.jobs[layout.jobOf[endpoint]];
    const std::vector<NodeId>& ranks = layout.ranks[layout.jobOf[endpoint]];
    const int rank = layout.rankOf[endpoint];
    std::vector<NodeId> peers = groupsOf(job, phase).around(rank, ranks);
    std::erase(peers, endpoint);
    if (phase == JobPhase::KvCache && job.kind == JobKind::Inference) {
        forEachKvPair(job, [&](int from, int to, double) {
            if (from == rank || to == rank)
                peers.push_back(ranks[from + to - rank]);
        });
    }
    return peers;
}

int stageOf(const Job& job, int rank) {
    if (job.kind == JobKind::Inference)
        return rank < prefillReplicas(job) * job.tensorParallel ? 0 : 1;
    return groupsOf(job, JobPhase::Pipeline).placeOf(rank);
}

int stageCount(const Job& job) {
    return job.kind == JobKind::Inference ? 2 : job.pipelineParallel;
}

} // namespace closeup
