// Volumes and FLOPs follow Narayanan et al., SC'21 (arXiv 2104.04473), widened to grouped-query attention, gated
// feed-forward networks and experts. Experts' traffic follows Zhao et al., ISCA'25 (arXiv 2505.09343).

#include "core/engine/workload/step_time.h"

#include "core/model/base/unit_factors.h"
#include "core/model/jobs/job_parameters.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace closeup {
namespace {

/// BF16 activations and parameters; experts' inputs are dispatched in FP8.
constexpr double valueBytes = 2;
constexpr double dispatchBytes = 1;

double feedForwardWeights(const ModelShape& model, double width) {
    return (model.gated ? 3.0 : 2.0) * model.hidden * width;
}

/// The matrices of all the layers, counting this many routed experts in each layer that has them.
double layerWeights(const ModelShape& model, int routedExperts) {
    const double attention = 2.0 * model.hidden * model.hidden * (1 + 1.0 * model.kvHeads / model.heads);
    return model.layers * attention +
           (model.layers - expertLayers(model)) * feedForwardWeights(model, model.feedForward) +
           expertLayers(model) * feedForwardWeights(model, model.expertFeedForward) *
               (routedExperts + model.sharedExperts);
}

double othersShare(double ranks) {
    return (ranks - 1) / ranks;
}

double bytesPerParameter(const Job& job) {
    if (job.zeroStage == 0)
        return 2.0 * job.gradientBytes;
    return job.gradientBytes + (job.zeroStage == 3 ? 2 : 1) * valueBytes;
}

/// The chance that some of `picks` experts, drawn from `pool`, are among `held` of them.
double chanceOfAny(double held, double pool, int picks) {
    double none = 1;
    for (int pick = 0; pick < picks; ++pick)
        none *= std::max(0.0, pool - held - pick) / (pool - pick);
    return 1 - none;
}

double busFactor(const Job& job) {
    return job.kind == JobKind::SendReceive ? 1 : (job.kind == JobKind::AllReduce ? 2 : 1) * othersShare(job.gpus);
}

} // namespace

int expertLayers(const ModelShape& model) {
    return model.experts > 0 ? model.layers - model.denseLayers : 0;
}

double parameterCount(const ModelShape& model) {
    return layerWeights(model, model.experts) +
           (13.0 * model.layers + model.vocabulary + model.sequence) * model.hidden;
}

double flopsPerToken(const ModelShape& model) {
    return 6 * layerWeights(model, model.expertsPerToken) + 12.0 * model.layers * model.sequence * model.hidden +
           6.0 * model.vocabulary * model.hidden;
}

double kvBytesPerToken(const ModelShape& model) {
    return 2 * valueBytes * model.layers * model.kvHeads * model.hidden / model.heads;
}

double bytesPerTokenCopy(const ModelShape& model) {
    return (dispatchBytes + valueBytes) * model.hidden;
}

ExpertReach expertReachOf(const Job& job, int domains) {
    const ModelShape& model = job.model;
    const double perDomain = 1.0 * model.experts / domains;
    const double perGpu = 1.0 * model.experts / job.expertParallel;
    const double needed = std::ceil(model.expertsPerToken / perDomain);
    const double allowed =
        model.expertServers > 0 ? std::min<double>(domains, std::max<double>(model.expertServers, needed)) : domains;
    const double pool = allowed * perDomain;
    return {.domains = allowed * chanceOfAny(perDomain, pool, model.expertsPerToken),
            .gpus = pool / perGpu * chanceOfAny(perGpu, pool, model.expertsPerToken)};
}

int tensorAllReducesPerLayer(const Job& job) {
    return (job.model.parallelBlock ? 1 : 2) * (job.kind == JobKind::Training ? 2 : 1);
}

int prefillReplicas(const Job& job) {
    const int replicas = job.gpus / job.tensorParallel;
    return std::clamp(static_cast<int>(std::lround(job.prefillShare * replicas)), 1, replicas - 1);
}

StepVolumes stepVolumes(const Job& job) {
    const ModelShape& model = job.model;
    const bool isTraining = job.kind == JobKind::Training;
    const double tensor = job.tensorParallel;
    const double stages = job.pipelineParallel;
    const double replicas = job.dataParallel();
    const double context = job.contextParallel;
    const double tokens = 1.0 * job.batchSize() * model.sequence / (isTraining ? replicas * context : 1);
    StepVolumes volumes;
    volumes.microBatches = isTraining ? job.batchSize() / (replicas * job.microBatch) : 1;
    volumes.tensorBytes = model.layers / stages * tensorAllReducesPerLayer(job) * 2 * othersShare(tensor) * tokens *
                          model.hidden * valueBytes;
    if (!isTraining) {
        volumes.kvBytes = tokens * kvBytesPerToken(model) / tensor;
        return volumes;
    }
    // Key-value heads that are fewer than the tensor-parallel ranks are repeated on them.
    volumes.contextBytes = contextGathersPerLayer * (context - 1) * tokens * kvBytesPerToken(model) /
                           (stages * std::min<double>(tensor, model.kvHeads));
    const double spreadExperts =
        job.expertParallel > 1 ? layerWeights(model, model.experts) - layerWeights(model, 0) : 0;
    const double bytesPerGpu = bytesPerParameter(job) / (tensor * stages);
    volumes.dataBytes = (parameterCount(model) - spreadExperts) * bytesPerGpu * othersShare(replicas * context);
    volumes.expertDataBytes =
        spreadExperts / job.expertParallel * bytesPerGpu * othersShare(replicas * context / job.expertParallel);
    volumes.pipelineMessageBytes = valueBytes * job.microBatch * model.sequence * model.hidden / (tensor * context);
    volumes.pipelineBytes = stages > 1 ? 2 * volumes.microBatches * job.interleave * volumes.pipelineMessageBytes : 0;
    volumes.tokenCopyBytes = 2 * expertLayers(model) / stages * tokens / tensor * bytesPerTokenCopy(model);
    return volumes;
}

double StepTime::totalExposedS() const {
    return std::accumulate(exposedS.begin(), exposedS.end(), 0.0);
}

StepTime stepTime(const Job& job, const GpuFigures& gpu, const std::array<double, phaseCount>& communicationS) {
    StepTime step{.communicationS = communicationS, .exposedS = communicationS};
    if (job.kind == JobKind::Unknown) {
        // A step of no time would mean that it is stopped.
        constexpr double leastS = 1e-6;
        step.totalS = std::max(leastS, step.totalExposedS());
        return step;
    }
    if (job.isCollective()) {
        step.totalS = step.totalExposedS();
        step.algorithmGBps = job.bytes / step.totalS / factors::giga;
        step.busGBps = step.algorithmGBps * busFactor(job);
        return step;
    }
    const bool isTraining = job.kind == JobKind::Training;
    const double copies = isTraining ? 1 : prefillReplicas(job);
    const double tokens = copies * job.batchSize() * job.model.sequence;
    const double gpus = isTraining ? job.gpus : copies * job.tensorParallel;
    // The forward pass is a third of the work.
    const double atPeakS =
        tokens * flopsPerToken(job.model) / (isTraining ? 1 : 3) / (gpus * gpu.peakTflops * factors::tera);
    step.computeS = atPeakS / efficiencyOf(job);

    const double microBatches = stepVolumes(job).microBatches;
    const auto hide = [&](JobPhase phase, double overlap, double windowS) {
        double& exposedS = step.exposedS[indexOf(phase)];
        return exposedS -= std::min(overlap * exposedS, windowS);
    };
    const double inLayersS = hide(JobPhase::Tensor, job.tensorOverlap, step.computeS) +
                             hide(JobPhase::Context, job.contextOverlap, step.computeS) +
                             hide(JobPhase::Expert, job.expertOverlap, step.computeS);
    hide(JobPhase::Pipeline, job.pipelineOverlap, step.computeS);
    hide(JobPhase::KvCache, job.kvOverlap, step.computeS);
    // Parameters are gathered during the first round of micro-batches, and gradients reduced during the last.
    hide(JobPhase::Data, job.dataOverlap, step.computeS * std::min(1.0, job.pipelineParallel / microBatches));
    step.bubbleS = (step.computeS + inLayersS) * (job.pipelineParallel - 1) / (job.interleave * microBatches);
    step.totalS = step.computeS + step.bubbleS + step.totalExposedS();
    step.tokensPerS = tokens / step.totalS;
    step.mfu = atPeakS / step.totalS;
    return step;
}

} // namespace closeup
