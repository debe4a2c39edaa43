#pragma once

#include "core/workload/job.h"

#include <optional>

namespace closeup {

/// The share of a RoCEv2 frame on the wire that is payload, at an MTU of 4,096: the rest is preamble and gap (20),
/// Ethernet (18), IP (20), UDP (8), the transport header (12) and its checksum (4).
constexpr double payloadShare = 4096.0 / (4096 + 82);

struct GpuFigures {
    QString name;
    /// Dense BF16.
    double peakTflops = 0;
    /// Achieved by a ring inside one server, per GPU and direction.
    double nvlinkGbps = 0;
};

GpuFigures gpuFigures(const Fabric& fabric, GpuModel model);

double parameterCount(const ModelShape& model);
/// Of the forward and the backward pass together.
double flopsPerToken(const ModelShape& model);
double kvBytesPerToken(const ModelShape& model);
/// What one layer dispatches and combines for one token in one pass, before the share that stays on its GPU.
double expertBytesPerToken(const ModelShape& model);

/// What one GPU sends in one step.
struct StepVolumes {
    double tensorBytes = 0;
    /// Around the data-parallel ring, and around the ring of those that hold the same experts.
    double dataBytes = 0;
    double expertDataBytes = 0;
    /// From a stage in the middle of the pipeline, both ways together.
    double pipelineBytes = 0;
    double pipelineMessageBytes = 0;
    double expertBytes = 0;
    /// From a prefill GPU.
    double kvBytes = 0;
    double microBatches = 0;
};

StepVolumes stepVolumes(const Job& job);
int prefillReplicas(const Job& job);
int tensorAllReducesPerLayer(const Job& job);

/// step = compute + bubble + the exposed part of each phase, where
///     compute = FLOPs / (GPUs * peak * efficiency),
///     exposed = time - min(overlap * time, the computation that it can hide behind),
///     bubble  = (compute + exposed tensor and expert time) * (PP - 1) / (interleave * micro-batches).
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

/// One line of a step's breakdown.
struct StepPart {
    QString title;
    /// What it adds to the step, and how long it takes with the part that is hidden.
    double exposedS = 0;
    double wholeS = 0;
    /// Of communication.
    std::optional<JobPhase> phase{};
};

/// Computation, the bubble and the phases, less those that take no time.
std::vector<StepPart> stepParts(const StepTime& step);
/// Tokens per second and MFU, or bus and algorithm bandwidth.
QString speedText(const Job& job, const StepTime& step);

} // namespace closeup
