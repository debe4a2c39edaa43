#include "core/model/jobs/job_parameters.h"

#include "core/model/base/language.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/gpu_catalogue.h"

#include <functional>
#include <set>

namespace closeup {
namespace {

using Applies = std::function<bool(const Job&)>;

bool always(const Job& /*job*/) {
    return true;
}
bool trains(const Job& job) {
    return job.kind == JobKind::Training;
}
bool infers(const Job& job) {
    return job.kind == JobKind::Inference;
}
bool hasModel(const Job& job) {
    return job.hasModel();
}
bool mayCrossRails(const Job& job) {
    return trains(job) || job.kind == JobKind::AllToAll || job.kind == JobKind::SendReceive;
}

/// Every job starts from a preset, so there is a default only where the presets agree.
template <class Field>
Setting<Job> jobSetting(Parameter parameter, Field field, const Applies& applies) {
    Setting<Job> setting = settingOf<Job>(std::move(parameter), field);
    setting.appliesTo = applies;
    std::set<double> values;
    for (const JobPreset& preset : jobPresets()) {
        if (applies(preset.job))
            values.insert(setting.get(preset.job));
    }
    setting.defaultValue = values.size() == 1 ? std::optional(*values.begin()) : std::nullopt;
    setting.blankMeans = Text::tr("The preset's");
    return setting;
}

Parameter withZeroAs(const QString& meaning, Parameter parameter) {
    parameter.zeroMeans = meaning;
    return parameter;
}

SettingList<Job> sizeParameters() {
    using enum Parameter::Type;
    return {
        jobSetting({"gpus", Text::tr("GPUs"), Whole, 1, limits::endpoints}, &Job::gpus, always),
        jobSetting(gpuParameter(Text::tr("The fabric's")), &Job::gpu, always),
        jobSetting({"tp", Text::tr("Tensor parallel (TP)"), Whole, 1, 1024}, &Job::tensorParallel, hasModel),
        jobSetting({"cp", Text::tr("Context parallel (CP)"), Whole, 1, 1024}, &Job::contextParallel, trains),
        jobSetting({"pp", Text::tr("Pipeline parallel (PP)"), Whole, 1, 1024}, &Job::pipelineParallel, trains),
        jobSetting({"ep", Text::tr("Expert parallel (EP)"), Whole, 1, 4096}, &Job::expertParallel, trains),
        jobSetting({"interleave", Text::tr("Chunks per stage"), Whole, 1, 1024}, &Job::interleave, trains),
        jobSetting(withZeroAs(Text::tr("One per GPU"), {"batch", Text::tr("Batch, sequences"), Whole, 0, 1e8}),
                   &Job::batch, hasModel),
        jobSetting({"micro_batch", Text::tr("Micro-batch"), Whole, 1, 1024}, &Job::microBatch, trains),
        jobSetting({"prefill_share", Text::tr("Share of GPUs in prefill"), Real, 0.001, 0.999}, &Job::prefillShare,
                   infers),
        jobSetting({"bytes", Text::tr("Buffer"), Bytes, 1, 1e15}, &Job::bytes, &Job::isCollective),
    };
}

SettingList<Job> shapeParameters() {
    using enum Parameter::Type;
    constexpr double widest = 1e7;
    const auto shape = [](const Parameter& parameter, auto member, const Applies& applies = hasModel) {
        return jobSetting(parameter, nested(&Job::model, member), applies);
    };
    return {
        shape({"layers", Text::tr("Layers"), Whole, 1, 10000}, &ModelShape::layers),
        shape({"padding_layers", Text::tr("Padding layers"), Whole, 0, 1000}, &ModelShape::paddingLayers, trains),
        shape({"hidden", Text::tr("Hidden size"), Whole, 1, widest}, &ModelShape::hidden),
        shape({"ffn", Text::tr("Feed-forward size"), Whole, 1, widest}, &ModelShape::feedForward),
        shape({"heads", Text::tr("Attention heads"), Whole, 1, 10000}, &ModelShape::heads),
        shape({"kv_heads", Text::tr("Key-value heads"), Whole, 1, 10000}, &ModelShape::kvHeads),
        shape({"vocabulary", Text::tr("Vocabulary"), Whole, 1, widest}, &ModelShape::vocabulary),
        shape({"sequence", Text::tr("Sequence, tokens"), Whole, 1, widest}, &ModelShape::sequence),
        shape({"gated", Text::tr("Gated feed-forward"), Flag}, &ModelShape::gated),
        shape({"parallel_block", Text::tr("Parallel block"), Flag}, &ModelShape::parallelBlock),
        shape(withZeroAs(Text::tr("None"), {"experts", Text::tr("Routed experts"), Whole, 0, 100000}),
              &ModelShape::experts),
        shape({"shared_experts", Text::tr("Shared experts"), Whole, 0, 1000}, &ModelShape::sharedExperts),
        shape({"top_k", Text::tr("Experts per token"), Whole, 0, 1000}, &ModelShape::expertsPerToken),
        shape({"expert_ffn", Text::tr("Expert size"), Whole, 0, widest}, &ModelShape::expertFeedForward),
        shape({"dense_layers", Text::tr("Layers without experts"), Whole, 0, 10000}, &ModelShape::denseLayers),
        shape(withZeroAs(Text::tr("No limit"),
                         {"expert_servers", Text::tr("Servers per token, at most"), Whole, 0, 4096}),
              &ModelShape::expertServers, trains),
    };
}

SettingList<Job> communicationParameters() {
    using enum Parameter::Type;
    return {
        jobSetting({.key = "algorithm",
                    .title = Text::tr("All-reduce algorithm"),
                    .type = Choice,
                    .choices = algorithmKeys(),
                    .choiceTitles = {Text::tr("The quickest"), Text::tr("Ring"), Text::tr("Tree"), "NVLS"}},
                   &Job::algorithm, always),
        jobSetting({"connections", Text::tr("Connections per NIC"), Whole, 1, 16}, &Job::connections, always),
        jobSetting({"latency_us", Text::tr("NIC latency per hop"), Real, 0, 1e6, {}, "µs"}, &Job::latencyUs, always),
        jobSetting({"pxn", Text::tr("PXN across rails"), Flag}, &Job::pxn, mayCrossRails),
        jobSetting({"port_failover", Text::tr("NIC ports fail over"), Flag}, &Job::portFailover, always),
        jobSetting({"ep_forwarding", Text::tr("One token copy per server"), Flag}, &Job::expertForwarding, trains),
    };
}

SettingList<Job> assumptionParameters() {
    using enum Parameter::Type;
    return {
        jobSetting(withZeroAs(Text::tr("The preset's"), {"efficiency", Text::tr("Compute efficiency"), Real, 0, 1}),
                   &Job::efficiency, hasModel),
        jobSetting({"tp_overlap", Text::tr("TP overlap"), Real, 0, 1}, &Job::tensorOverlap, hasModel),
        jobSetting({"cp_overlap", Text::tr("CP overlap"), Real, 0, 1}, &Job::contextOverlap, trains),
        jobSetting({"dp_overlap", Text::tr("DP overlap"), Real, 0, 1}, &Job::dataOverlap, trains),
        jobSetting({"pp_overlap", Text::tr("PP overlap"), Real, 0, 1}, &Job::pipelineOverlap, trains),
        jobSetting({"ep_overlap", Text::tr("EP overlap"), Real, 0, 1}, &Job::expertOverlap, trains),
        jobSetting({"kv_overlap", Text::tr("KV-cache overlap"), Real, 0, 1}, &Job::kvOverlap, infers),
        jobSetting({"zero", Text::tr("ZeRO stage"), Whole, 0, 3}, &Job::zeroStage, trains),
        jobSetting({"gradient_bytes", Text::tr("Bytes per gradient"), Whole, 1, 8}, &Job::gradientBytes, trains),
        jobSetting({"least_exposed", Text::tr("Least share of time waiting"), Real, 0, 1}, &Job::leastExposedShare,
                   [](const Job& job) { return job.kind == JobKind::Unknown; }),
    };
}

std::vector<SettingGroup<Job>> describeJobGroups() {
    return {{Text::tr("Sizes"), sizeParameters()},
            {Text::tr("Model"), shapeParameters()},
            {Text::tr("Communication"), communicationParameters()},
            {Text::tr("Assumptions"), assumptionParameters()}};
}

SettingList<Job> joinJobGroups() {
    SettingList<Job> all;
    for (const SettingGroup<Job>& group : jobParameterGroups())
        all.insert(all.end(), group.settings.begin(), group.settings.end());
    return all;
}

} // namespace

const std::vector<SettingGroup<Job>>& jobParameterGroups() {
    return cachedByLanguage<describeJobGroups>();
}

const SettingList<Job>& jobParameters() {
    return cachedByLanguage<joinJobGroups>();
}

Parameter dataParallelParameter(const Job& job) {
    const qint64 maxReplicas = limits::endpoints / job.replicaGpus();
    return {"dp", Text::tr("Data parallel (DP)"), Parameter::Type::Whole, 1, static_cast<double>(maxReplicas)};
}

} // namespace closeup
