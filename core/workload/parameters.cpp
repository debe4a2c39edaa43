#include "core/workload/parameters.h"

#include "core/base/language.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace closeup {
namespace {

using Applies = bool (*)(const Job&);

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
    return !job.isCollective();
}
bool isCollectiveJob(const Job& job) {
    return job.isCollective();
}
bool isAllReduce(const Job& job) {
    return job.kind == JobKind::AllReduce;
}
bool mayCrossRails(const Job& job) {
    return trains(job) || job.kind == JobKind::AllToAll || job.kind == JobKind::SendReceive;
}

template <class Whole, class Value>
auto& fieldOf(Whole& job, Value Job::* member) {
    return job.*member;
}
template <class Whole, class Value>
auto& fieldOf(Whole& job, Value ModelShape::* member) {
    return job.model.*member;
}

class ParameterTable {
public:
    void begin(JobParameter::Group group) { group_ = group; }

    template <class Value, class Owner>
    JobParameter& add(const char* key, const QString& title, Value Owner::* member, Applies applies, double least = 0,
                      double most = 1) {
        using Type = JobParameter::Type;
        const Type type = std::is_same_v<Value, bool>  ? Type::Flag
                          : std::is_same_v<Value, int> ? Type::Whole
                                                       : Type::Real;
        return rows_.emplace_back(
            JobParameter{key, title, group_, type, least, most, applies,
                         [member](const Job& job) { return static_cast<double>(fieldOf(job, member)); },
                         [member](Job& job, double value) { fieldOf(job, member) = static_cast<Value>(value); }});
    }

    template <class Value>
    void addChoice(const char* key, const QString& title, Value Job::* member, Applies applies,
                   const QStringList& choices) {
        JobParameter& row = add(key, title, member, applies, 0, static_cast<double>(choices.size() - 1));
        row.type = JobParameter::Type::Choice;
        row.choices = choices;
    }

    std::vector<JobParameter> take() { return std::move(rows_); }

private:
    JobParameter::Group group_ = JobParameter::Group::Size;
    std::vector<JobParameter> rows_;
};

void addSizes(ParameterTable& table) {
    table.add("gpus", Text::tr("GPUs"), &Job::gpus, always, 1, limits::endpoints);
    table.addChoice("gpu", Text::tr("GPU model"), &Job::gpu, always, {"auto", "a100", "a800", "h100", "h800"});
    table.add("tp", Text::tr("Tensor parallel (TP)"), &Job::tensorParallel, hasModel, 1, 1024);
    table.add("pp", Text::tr("Pipeline parallel (PP)"), &Job::pipelineParallel, trains, 1, 1024);
    table.add("ep", Text::tr("Expert parallel (EP)"), &Job::expertParallel, trains, 1, 4096);
    table.add("interleave", Text::tr("Chunks per stage"), &Job::interleave, trains, 1, 1024);
    table.add("batch", Text::tr("Batch, sequences"), &Job::batch, hasModel, 0, 1e8).zeroMeans = Text::tr("One per GPU");
    table.add("micro_batch", Text::tr("Micro-batch"), &Job::microBatch, trains, 1, 1024);
    table.add("prefill_share", Text::tr("Share of GPUs in prefill"), &Job::prefillShare, infers, 0.001, 0.999);
    table.add("bytes", Text::tr("Buffer"), &Job::bytes, isCollectiveJob, 1, 1e15).type = JobParameter::Type::Bytes;
    table.addChoice("algorithm", Text::tr("Algorithm"), &Job::tree, isAllReduce, {"ring", "tree"});
    table.add("pxn", Text::tr("PXN across rails"), &Job::pxn, mayCrossRails);
}

void addShape(ParameterTable& table) {
    constexpr double widest = 1e7;
    table.begin(JobParameter::Group::Model);
    table.add("layers", Text::tr("Layers"), &ModelShape::layers, hasModel, 1, 10000);
    table.add("padding_layers", Text::tr("Padding layers"), &ModelShape::paddingLayers, trains, 0, 1000);
    table.add("hidden", Text::tr("Hidden size"), &ModelShape::hidden, hasModel, 1, widest);
    table.add("ffn", Text::tr("Feed-forward size"), &ModelShape::feedForward, hasModel, 1, widest);
    table.add("heads", Text::tr("Attention heads"), &ModelShape::heads, hasModel, 1, 10000);
    table.add("kv_heads", Text::tr("Key-value heads"), &ModelShape::kvHeads, hasModel, 1, 10000);
    table.add("vocabulary", Text::tr("Vocabulary"), &ModelShape::vocabulary, hasModel, 1, widest);
    table.add("sequence", Text::tr("Sequence, tokens"), &ModelShape::sequence, hasModel, 1, widest);
    table.add("gated", Text::tr("Gated feed-forward"), &ModelShape::gated, hasModel);
    table.add("parallel_block", Text::tr("Parallel block"), &ModelShape::parallelBlock, hasModel);
    table.add("experts", Text::tr("Routed experts"), &ModelShape::experts, hasModel, 0, 100000).zeroMeans =
        Text::tr("None");
    table.add("shared_experts", Text::tr("Shared experts"), &ModelShape::sharedExperts, hasModel, 0, 1000);
    table.add("top_k", Text::tr("Experts per token"), &ModelShape::expertsPerToken, hasModel, 0, 1000);
    table.add("expert_ffn", Text::tr("Expert size"), &ModelShape::expertFeedForward, hasModel, 0, widest);
    table.add("dense_layers", Text::tr("Layers without experts"), &ModelShape::denseLayers, hasModel, 0, 10000);
}

void addAssumptions(ParameterTable& table) {
    table.begin(JobParameter::Group::Assumptions);
    table.add("efficiency", Text::tr("Compute efficiency"), &Job::efficiency, hasModel).zeroMeans =
        Text::tr("The preset's");
    table.add("tp_overlap", Text::tr("TP overlap"), &Job::tensorOverlap, hasModel);
    table.add("dp_overlap", Text::tr("DP overlap"), &Job::dataOverlap, trains);
    table.add("pp_overlap", Text::tr("PP overlap"), &Job::pipelineOverlap, trains);
    table.add("ep_overlap", Text::tr("EP overlap"), &Job::expertOverlap, trains);
    table.add("kv_overlap", Text::tr("KV-cache overlap"), &Job::kvOverlap, infers);
    table.add("zero", Text::tr("ZeRO stage"), &Job::zeroStage, trains, 0, 3);
    table.add("gradient_bytes", Text::tr("Bytes per gradient"), &Job::gradientBytes, trains, 1, 8);
    table.add("latency_us", Text::tr("Latency per hop, µs"), &Job::latencyUs, always, 0, 1e6);
}

std::vector<JobParameter> describeJobParameters() {
    ParameterTable table;
    addSizes(table);
    addShape(table);
    addAssumptions(table);
    return table.take();
}

} // namespace

const std::vector<JobParameter>& jobParameters() {
    return cachedByLanguage<describeJobParameters>();
}

} // namespace closeup
