#pragma once

#include "core/model/fabric/gpu_catalogue.h"
#include "core/model/jobs/job.h"

#include <optional>

namespace closeup {

/// The share of a RoCEv2 frame on the wire that is payload, at an MTU of 4,096: the rest is preamble and gap (20),
/// Ethernet (18), IP (20), UDP (8), the transport header (12) and its checksum (4).
constexpr double payloadShare = 4096.0 / (4096 + 82);

double parameterCount(const ModelShape& model);
/// Of the forward and the backward pass together.
double flopsPerToken(const ModelShape& model);
double kvBytesPerToken(const ModelShape& model);
/// What one layer dispatches and combines for one copy of a token in one pass.
double bytesPerTokenCopy(const ModelShape& model);

/// How many places a token goes to on average, its own included. It takes its experts at random, from among those of as
/// many domains as the model allows.
struct ExpertReach {
    double domains = 0;
    double gpus = 0;
};

/// `domains` is the number of NVLink domains over which the experts are spread.
ExpertReach expertReachOf(const Job& job, int domains);

/// What one GPU sends in one step.
struct StepVolumes {
    double tensorBytes = 0;
    /// Keys and values in both passes, and their gradients.
    double contextBytes = 0;
    /// Around the data-parallel ring, and around the ring of those that hold the same experts.
    double dataBytes = 0;
    double expertDataBytes = 0;
    /// From a stage in the middle of the pipeline, both ways together.
    double pipelineBytes = 0;
    double pipelineMessageBytes = 0;
    /// If each token went to one place; experts get a copy each.
    double tokenCopyBytes = 0;
    /// From a prefill GPU.
    double kvBytes = 0;
    double microBatches = 0;
};

StepVolumes stepVolumes(const Job& job);
int prefillReplicas(const Job& job);
int tensorAllReducesPerLayer(const Job& job);
int expertLayers(const ModelShape& model);
/// Keys and values go around in the forward and the backward pass, and their gradients once.
constexpr int contextGathersPerLayer = 3;

/// step = compute + bubble + the exposed part of each phase, where
///     compute = FLOPs / (GPUs * peak * efficiency),
///     exposed = time - min(overlap * time, the computation that it can hide behind),
///     bubble  = (compute + exposed tensor, context and expert time) * (PP - 1) / (interleave * micro-batches).
/// It leaves out stragglers, recomputation, data loading, the optimiser and checkpoints. For inference a step is
/// prefill and the transfer of its KV cache; decoding is left out. For a collective it is one call.
struct StepTime {
    double computeS = 0;
    double bubbleS = 0;
    /// By JobPhase.
    std::array<double, phaseCount> communicationS{};
    std::array<double, phaseCount> exposedS{};
    double totalS = 0;

    double tokensPerS = 0;
    /// Model FLOPs over the GPUs' peak; for inference, of the prefill GPUs.
    double mfu = 0;
    /// For a collective, in GB/s as nccl-tests defines them.
    double algorithmGBps = 0;
    double busGBps = 0;

    double totalExposedS() const;
};

StepTime stepTime(const Job& job, const GpuFigures& gpu, const std::array<double, phaseCount>& communicationS);

} // namespace closeup
