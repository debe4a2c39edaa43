#pragma once

#include "core/model/fabric/element.h"

#include <array>

namespace closeup {

/// Of an Unknown job only the servers are known.
enum class JobKind { Training, Inference, AllReduce, AllGather, ReduceScatter, AllToAll, SendReceive, Unknown };
enum class Algorithm { Auto, Ring, Tree, Nvls };
enum class Placement { Packed, Scattered, Listed };

/// What a job's traffic is for. KV caches and collectives go on all the time, beside every other phase.
enum class JobPhase { Tensor, Data, Pipeline, Expert, KvCache, Collective, Context };
constexpr std::size_t phaseCount = 7;
inline constexpr std::array<JobPhase, phaseCount> allPhases{JobPhase::Tensor,    JobPhase::Context, JobPhase::Data,
                                                            JobPhase::Pipeline,  JobPhase::Expert,  JobPhase::KvCache,
                                                            JobPhase::Collective};

constexpr std::size_t indexOf(JobPhase phase) {
    return static_cast<std::size_t>(phase);
}
constexpr bool goesOnAlways(JobPhase phase) {
    return phase == JobPhase::KvCache || phase == JobPhase::Collective;
}

/// What the heatmaps show of the jobs.
enum class ShownPhase { Average, Data, Pipeline, Expert, Context };

/// A transformer, with experts in place of the feed-forward network of some layers if `experts` is above 0.
struct ModelShape {
    int layers = 96;
    /// Places in the pipeline that the embedding and the output take up, if the layers alone do not divide.
    int paddingLayers = 0;
    int hidden = 12288;
    int feedForward = 49152;
    int heads = 128;
    int kvHeads = 128;
    /// Three matrices in a feed-forward network rather than two.
    bool gated = false;
    /// Attention and feed-forward side by side, which halves the tensor-parallel traffic.
    bool parallelBlock = false;
    int vocabulary = 64000;
    int sequence = 2048;
    int experts = 0;
    int sharedExperts = 0;
    int expertsPerToken = 0;
    int expertFeedForward = 0;
    int denseLayers = 0;
    /// The most servers, or larger NVLink domains, among which a token finds its experts. 0: any number.
    int expertServers = 0;

    bool operator==(const ModelShape&) const = default;
};

/// A training run, an inference service, or one collective repeated as nccl-tests does. Ranks count through tensor,
/// then context, then expert, then data, then pipeline parallelism.
struct Job {
    QString name;
    /// The preset that it started from.
    QString preset;
    JobKind kind = JobKind::Training;
    int gpus = 0;
    /// Auto is the fabric's. NVLink is the fabric's in any case.
    GpuModel gpu = GpuModel::Auto;
    Placement placement = Placement::Packed;
    /// For Placement::Listed: servers, or endpoints that are in none, in the order of the ranks.
    Elements servers{};

    ModelShape model{};
    int tensorParallel = 1;
    /// Each sequence is split over this many GPUs.
    int contextParallel = 1;
    int pipelineParallel = 1;
    /// Divides the data-parallel size.
    int expertParallel = 1;
    int interleave = 1;
    /// Sequences in a step; for inference, prompts that a prefill replica takes at once. 0: one for each GPU.
    int batch = 1;
    int microBatch = 1;
    int zeroStage = 2;
    int gradientBytes = 2;
    /// Of `gpus`, the share that do prefill; the rest decode.
    double prefillShare = 0.5;
    /// The share of the GPU's peak that computation reaches. 0: the preset's own.
    double efficiency = 0;
    /// The most of each phase that can hide behind computation.
    double tensorOverlap = 0.5;
    double contextOverlap = 0.9;
    double dataOverlap = 0.8;
    double pipelineOverlap = 0.9;
    double expertOverlap = 0.5;
    double kvOverlap = 0.5;

    /// A collective's whole buffer.
    double bytes = 8e9;
    /// Of its all-reduces. Auto takes the quickest for each size.
    Algorithm algorithm = Algorithm::Auto;
    /// For all-to-all, expert traffic and send/receive.
    bool pxn = true;
    /// A token crosses the fabric once for each server that it goes to. Otherwise, once for each expert.
    bool expertForwarding = true;
    /// The fewest connections on each link of a NIC. Each is hashed on its own.
    int connections = 2;
    /// A rank that loses a link goes on over its others. Otherwise the job stops.
    bool portFailover = true;
    /// What the NICs and their software add to the cables' delays, for each hop across the fabric.
    double latencyUs = 5;
    /// Of an Unknown job: the least share of its time that it is taken to wait for the network.
    double leastExposedShare = 0.02;

    bool hasModel() const { return kind == JobKind::Training || kind == JobKind::Inference; }
    bool isCollective() const { return !hasModel() && kind != JobKind::Unknown; }
    int batchSize() const { return batch > 0 ? batch : gpus; }
    /// The GPUs that hold one copy of the model.
    qint64 replicaGpus() const { return qint64{tensorParallel} * contextParallel * pipelineParallel; }
    int dataParallel() const { return static_cast<int>(gpus / replicaGpus()); }
    bool operator==(const Job&) const = default;
};

/// The jobs of a scenario.
struct Workload {
    std::vector<Job> jobs;
    ShownPhase phase = ShownPhase::Average;

    bool operator==(const Workload&) const = default;
};

/// The parameters that Job::replicaGpus multiplies, for a message.
QString replicaFactorsText(const Job& job);
/// "auto", "ring", "tree" and "nvls", in the order of the enumeration.
QStringList algorithmKeys();
/// "tp", "cp", "dp", "pp", "ep", "kv" or "collective".
QString phaseKey(JobPhase phase);
QString phaseTitle(JobPhase phase);
/// "average", "dp", "pp", "ep" and "cp", in the order of the enumeration.
QStringList shownPhaseKeys();
QString shownPhaseTitle(ShownPhase phase);

/// Throws InputError for a value out of range, or sizes that do not divide, saying what would.
void validateJob(const Job& job);
/// Adds a job, numbering its name if another has it.
Workload withJob(Workload workload, Job job);

} // namespace closeup
