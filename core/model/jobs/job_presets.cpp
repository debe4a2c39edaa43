#include "core/model/base/error.h"
#include "core/model/base/language.h"
#include "core/model/base/text.h"
#include "core/model/jobs/job_parameters.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

constexpr double assumedEfficiency = 0.5;

Job namedJob(const char* name, JobKind kind, int gpus) {
    return {.name = name, .preset = name, .kind = kind, .gpus = gpus};
}

/// MegaScale (arXiv 2402.15627) overlaps each model chunk's data-parallel traffic but the first and the last.
JobPreset megaScalePreset(const char* name, const QString& description, int gpus, const ModelShape& model, int stages,
                          int interleave, int batch) {
    Job job = namedJob(name, JobKind::Training, gpus);
    job.model = model;
    job.model.parallelBlock = true;
    job.tensorParallel = 8;
    job.pipelineParallel = stages;
    job.interleave = interleave;
    job.batch = batch;
    job.dataOverlap = std::round(100 - 100.0 / interleave) / 100;
    // Fitted to the paper's step times for the 175B model on 256 and on 3,072 GPUs.
    return {description, job, {{768, 0.691}, {6144, 0.625}}};
}

JobPreset llamaPreset() {
    Job job = namedJob("llama3-405b", JobKind::Training, 4096);
    job.model = {.layers = 126,
                 .paddingLayers = 2,
                 .hidden = 16384,
                 .feedForward = 53248,
                 .kvHeads = 8,
                 .gated = true,
                 .vocabulary = 128000,
                 .sequence = 8192};
    job.tensorParallel = 8;
    job.pipelineParallel = 16;
    job.interleave = 8;
    job.batch = 2048;
    job.gradientBytes = 4;
    return {Text::tr("Training a model like Llama 3 405B: TP 8, PP 16"), job};
}

JobPreset expertsPreset() {
    Job job = namedJob("moe", JobKind::Training, 2048);
    job.model = {.layers = 61,
                 .paddingLayers = 3,
                 .hidden = 7168,
                 .feedForward = 18432,
                 .gated = true,
                 .vocabulary = 128000,
                 .sequence = 4096,
                 .experts = 256,
                 .sharedExperts = 1,
                 .expertsPerToken = 8,
                 .expertFeedForward = 2048,
                 .denseLayers = 3,
                 .expertServers = 4};
    job.pipelineParallel = 16;
    job.expertParallel = 64;
    job.interleave = 2;
    job.batch = 15360;
    return {Text::tr("Training a mixture of experts like DeepSeek-V3: PP 16, EP 64"), job};
}

JobPreset inferencePreset() {
    Job job = namedJob("inference", JobKind::Inference, 512);
    job.model = {.layers = 80,
                 .hidden = 8192,
                 .feedForward = 28672,
                 .heads = 64,
                 .kvHeads = 8,
                 .gated = true,
                 .vocabulary = 128000,
                 .sequence = 8192};
    job.tensorParallel = 8;
    return {Text::tr("Serving a 70B model, with KV caches sent from prefill to decode servers"), job};
}

std::vector<JobPreset> describeJobPresets() {
    const ModelShape large{.layers = 105, .hidden = 20480, .feedForward = 81920, .heads = 160, .kvHeads = 160};
    constexpr int collectiveGpus = 512;
    return {
        megaScalePreset("gpt-175b", Text::tr("Training MegaScale's 175B model: TP 8, PP 8"), 3072, {}, 8, 6, 6144),
        megaScalePreset("gpt-530b", Text::tr("Training MegaScale's 530B model: TP 8, PP 35"), 2240, large, 35, 3, 0),
        llamaPreset(),
        expertsPreset(),
        inferencePreset(),
        {Text::tr("One collective, by ring, tree or NVLS"), namedJob("all-reduce", JobKind::AllReduce, collectiveGpus)},
        {Text::tr("One collective, by ring"), namedJob("all-gather", JobKind::AllGather, collectiveGpus)},
        {Text::tr("One collective, by ring"), namedJob("reduce-scatter", JobKind::ReduceScatter, collectiveGpus)},
        {Text::tr("One collective, with PXN on or off"), namedJob("all-to-all", JobKind::AllToAll, collectiveGpus)},
        {Text::tr("Each rank sends its buffer to the next"),
         namedJob("send-receive", JobKind::SendReceive, collectiveGpus)},
        {Text::tr("A job of unknown shape, whose slowdown is a range"),
         namedJob("unknown", JobKind::Unknown, collectiveGpus)}};
}

} // namespace

const std::vector<JobPreset>& jobPresets() {
    return cachedByLanguage<describeJobPresets>();
}

const JobPreset& jobPreset(const QString& name) {
    QStringList names;
    for (const JobPreset& preset : jobPresets()) {
        if (preset.job.preset == name)
            return preset;
        names << preset.job.preset;
    }
    throw InputError(
        Text::tr("there is no job preset \"%1\"; the nearest is \"%2\"").arg(name, nearestText(name, names)));
}

double efficiencyOf(const Job& job) {
    if (job.efficiency > 0)
        return job.efficiency;
    const auto& fits = jobPreset(job.preset).efficiencyByBatch;
    if (fits.empty())
        return assumedEfficiency;
    const auto above = std::ranges::upper_bound(fits, job.batchSize(), {}, &std::pair<int, double>::first);
    if (above == fits.begin() || above == fits.end())
        return (above == fits.begin() ? fits.front() : fits.back()).second;
    const auto [lowBatch, lowEfficiency] = *std::prev(above);
    const auto [highBatch, highEfficiency] = *above;
    const double share = std::log(1.0 * job.batchSize() / lowBatch) / std::log(1.0 * highBatch / lowBatch);
    return std::lerp(lowEfficiency, highEfficiency, share);
}

} // namespace closeup
