#include "core/engine/workload/layout.h"

#include "core/engine/workload/placement.h"
#include "core/engine/workload/step_time.h"
#include "core/engine/workload/tuner.h"
#include "core/model/scenario/validation.h"

#include <algorithm>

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
    /// None if each rank is alone.
    std::vector<std::vector<NodeId>> all(const std::vector<NodeId>& ranks) const {
        std::vector<std::vector<NodeId>> groups;
        for (int rank = 0; size > 1 && rank < std::ssize(ranks); ++rank) {
            if (placeOf(rank) == 0)
                groups.push_back(around(rank, ranks));
        }
        return groups;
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
    if (phase == JobPhase::Expert)
        return {job.tensorParallel * job.contextParallel, job.expertParallel};
    // Ranks that share a sequence hold the same weights, so they too reduce their gradients together.
    return {job.tensorParallel, job.contextParallel * (phase == JobPhase::Data ? job.dataParallel() : 1)};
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

/// The collective in which each of so many ranks would send `ringBytes` around a ring, over all its calls.
Collective collectiveSending(double ringBytes, std::size_t ranks, bool isAllReduce, double calls) {
    const auto count = static_cast<double>(ranks);
    return {isAllReduce, ringBytes / (calls * (isAllReduce ? 2 : 1) * (count - 1) / count), calls};
}

/// Adds the transfers of one job to a layout.
class JobWriter {
public:
    JobWriter(const Fabric& fabric, std::uint32_t index, JobLayout& layout, Traffic& traffic, Tuner& tuner)
        : job_(layout.jobs[index]), ranks_(layout.ranks[index]), algorithms_(layout.algorithms[index]), tuner_(tuner),
          writer_(fabric, index, layout, traffic), gpusPerServer_(std::max(1, fabric.gpus().perServer())) {}

    void write() {
        if (job_.isCollective())
            writeCollective();
        else if (job_.kind == JobKind::Inference)
            writeInference(stepVolumes(job_));
        else if (job_.kind == JobKind::Unknown)
            writeUnknown();
        else
            writeTraining(stepVolumes(job_));
    }

private:
    using Group = std::vector<NodeId>;

    std::vector<Group> groupsIn(JobPhase phase) const { return groupsOf(job_, phase).all(ranks_); }

    /// The groups of a phase are alike, so the first chooses the method for all.
    void inEachGroup(JobPhase phase, const std::vector<Group>& groups, const Collective& collective) {
        const Method method = tuner_.choose(job_, groups.front(), collective);
        if (algorithms_[indexOf(phase)] == Algorithm::Auto)
            algorithms_[indexOf(phase)] = method.algorithm;
        writer_.begin(phase);
        for (const Group& group : groups)
            writer_.collective(group, collective, method);
    }

    void inEachGroup(JobPhase phase, const std::vector<Group>& groups, double ringBytes, bool isAllReduce,
                     double calls) {
        if (!groups.empty() && groups.front().size() > 1)
            inEachGroup(phase, groups, collectiveSending(ringBytes, groups.front().size(), isAllReduce, calls));
    }

    void writeCollective() {
        writer_.begin(JobPhase::Collective);
        if (job_.kind == JobKind::AllToAll) {
            writer_.allToAll(ranks_, job_.bytes / job_.gpus, 1);
        } else if (job_.kind == JobKind::SendReceive) {
            for (std::size_t rank = 0; rank < ranks_.size(); ++rank)
                writer_.send(ranks_[rank], ranks_[(rank + 1) % ranks_.size()], job_.bytes, 1);
        } else {
            inEachGroup(JobPhase::Collective, {ranks_}, {job_.kind == JobKind::AllReduce, job_.bytes});
        }
    }

    /// The two extremes: a ring, which mostly keeps to its ToRs, and an exchange between the job's halves, which
    /// crosses as much of the fabric as it can.
    void writeUnknown() {
        if (ranks_.size() < 2)
            return;
        inEachGroup(JobPhase::Data, {ranks_}, {false, job_.bytes});
        const auto perServer = static_cast<std::size_t>(gpusPerServer_);
        const std::size_t offset = ranks_.size() / perServer / 2 * perServer;
        writer_.begin(JobPhase::Pipeline);
        for (std::size_t rank = 0; offset > 0 && rank < ranks_.size(); ++rank)
            writer_.send(ranks_[rank], ranks_[(rank + offset) % ranks_.size()], job_.bytes / gpusPerServer_, 1);
    }

    void writeInference(const StepVolumes& volumes) {
        std::vector<Group> prefill = groupsIn(JobPhase::Tensor);
        prefill.resize(std::min<std::size_t>(prefill.size(), prefillReplicas(job_)));
        inEachGroup(JobPhase::Tensor, prefill, volumes.tensorBytes, true,
                    tensorAllReducesPerLayer(job_) * job_.model.layers);
        writer_.begin(JobPhase::KvCache);
        forEachKvPair(job_, [&](int from, int to, double share) {
            writer_.send(ranks_[from], ranks_[to], share * volumes.kvBytes, 1);
        });
    }

    void writeTraining(const StepVolumes& volumes) {
        const double layerPasses = volumes.microBatches * job_.model.layers / job_.pipelineParallel;
        inEachGroup(JobPhase::Tensor, groupsIn(JobPhase::Tensor), volumes.tensorBytes, true,
                    tensorAllReducesPerLayer(job_) * layerPasses);
        inEachGroup(JobPhase::Context, groupsIn(JobPhase::Context), volumes.contextBytes, false,
                    contextGathersPerLayer * layerPasses);
        // ZeRO has a reduce-scatter and an all-gather in place of the all-reduce, and its stage 3 gathers twice.
        const bool isAllReduce = job_.zeroStage == 0;
        const double calls = isAllReduce ? 1 : job_.zeroStage == 3 ? 3 : 2;
        inEachGroup(JobPhase::Data, groupsIn(JobPhase::Data), volumes.dataBytes, isAllReduce, calls);
        if (job_.expertParallel > 1)
            inEachGroup(JobPhase::Data, holdersOfSameExperts(), volumes.expertDataBytes, isAllReduce, calls);
        writePipeline(volumes);
        writeExperts(volumes);
    }

    std::vector<Group> holdersOfSameExperts() const {
        std::vector<Group> holders;
        for (const Group& replicas : groupsIn(JobPhase::Data)) {
            const std::size_t first = holders.size();
            holders.resize(first + job_.expertParallel);
            for (std::size_t place = 0; place < replicas.size(); ++place)
                holders[first + place / job_.contextParallel % job_.expertParallel].push_back(replicas[place]);
        }
        return holders;
    }

    /// Each chunk hands its activations on and its gradients back. The last stage wraps to the first between chunks.
    void writePipeline(const StepVolumes& volumes) {
        writer_.begin(JobPhase::Pipeline);
        for (const Group& stages : groupsIn(JobPhase::Pipeline)) {
            for (std::size_t stage = 0; stage < stages.size(); ++stage) {
                const bool wraps = stage + 1 == stages.size();
                const double messages = volumes.microBatches * (job_.interleave - (wraps ? 1 : 0));
                const NodeId next = stages[wraps ? 0 : stage + 1];
                if (messages > 0) {
                    writer_.send(stages[stage], next, messages * volumes.pipelineMessageBytes, messages, 0);
                    writer_.send(next, stages[stage], messages * volumes.pipelineMessageBytes, messages, 1);
                }
            }
        }
    }

    void writeExperts(const StepVolumes& volumes) {
        // Each pass dispatches and combines.
        const double calls = 4 * volumes.microBatches * expertLayers(job_.model) / job_.pipelineParallel;
        writer_.begin(JobPhase::Expert);
        for (const Group& group : groupsIn(JobPhase::Expert)) {
            if (job_.expertForwarding)
                writer_.forwardToExperts(group, volumes.tokenCopyBytes, calls);
            else
                writer_.allToAll(group, volumes.tokenCopyBytes * job_.model.expertsPerToken / job_.expertParallel,
                                 calls);
        }
    }

    const Job& job_;
    const Group& ranks_;
    PhaseAlgorithms& algorithms_;
    Tuner& tuner_;
    CollectiveWriter writer_;
    int gpusPerServer_;
};

/// Step time is a steady state, which flows that end have no part in.
Traffic longFlowsOf(const Traffic& background) {
    Traffic traffic{background.flows, background.dense};
    for (Flow& flow : traffic.flows)
        flow.demandGbps = flow.bytes == unlimited ? flow.demandGbps : 0;
    for (DenseTraffic& dense : traffic.dense)
        dense.demandGbps = dense.bytes == unlimited ? dense.demandGbps : 0;
    return traffic;
}

void validateSizes(const Fabric& fabric, const std::vector<Job>& jobs) {
    validateJobList(jobs);
    validateAlgorithms(fabric, jobs);
    double expertFlows = 0;
    for (const Job& job : jobs) {
        const double peers = job.expertParallel - 1;
        expertFlows += peers * job.expertParallel > maxListedPairs ? 0 : peers * job.gpus;
    }
    requireListable(expertFlows);
}

} // namespace

void validateJobs(const Fabric& fabric, const std::vector<Job>& jobs, std::uint64_t seed) {
    validateSizes(fabric, jobs);
    placeJobs(fabric, jobs, seed);
}

JobLayoutPtr layOutJobs(const Fabric& fabric, const std::vector<Job>& jobs, TrafficPtr background, std::uint64_t seed,
                        PortUse portUse) {
    validateSizes(fabric, jobs);
    return layOutRanks(fabric, jobs, placeJobs(fabric, jobs, seed), std::move(background), seed, portUse);
}

JobLayoutPtr layOutRanks(const Fabric& fabric, const std::vector<Job>& jobs, std::vector<std::vector<NodeId>> ranks,
                         TrafficPtr background, std::uint64_t seed, PortUse portUse) {
    const auto layout = std::make_shared<JobLayout>();
    layout->jobs = jobs;
    layout->seed = seed;
    layout->portUse = portUse;
    layout->ranks = std::move(ranks);
    layout->jobOf.assign(fabric.endpointCount(), -1);
    layout->rankOf.assign(fabric.endpointCount(), -1);
    layout->background = background ? std::move(background) : std::make_shared<Traffic>();
    Traffic traffic = longFlowsOf(*layout->background);
    layout->algorithms.resize(jobs.size());
    Tuner tuner(fabric);
    for (std::uint32_t job = 0; job < jobs.size(); ++job) {
        // Backwards, so that an endpoint with several GPUs keeps its first rank.
        for (int rank = jobs[job].gpus - 1; rank >= 0; --rank) {
            layout->jobOf[layout->ranks[job][rank]] = static_cast<int>(job);
            layout->rankOf[layout->ranks[job][rank]] = rank;
        }
        JobWriter(fabric, job, *layout, traffic, tuner).write();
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
    peers.erase(std::unique(peers.begin(), peers.end()), peers.end());
    if (phase == JobPhase::KvCache && job.kind == JobKind::Inference) {
        forEachKvPair(job, [&](int from, int to, double) {
            if (from == rank || to == rank)
                peers.push_back(ranks[from + to - rank]);
        });
    }
    return peers;
}

Algorithm mainAlgorithmOf(const PhaseAlgorithms& algorithms) {
    for (const JobPhase phase : {JobPhase::Collective, JobPhase::Tensor, JobPhase::Data}) {
        if (const Algorithm algorithm = algorithms[indexOf(phase)]; algorithm != Algorithm::Auto)
            return algorithm;
    }
    return Algorithm::Auto;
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
