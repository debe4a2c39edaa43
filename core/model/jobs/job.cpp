#include "core/model/jobs/job.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/jobs/job_parameters.h"

#include <algorithm>

namespace closeup {
namespace {

constexpr double minEfficiency = 0.001;

QString wholeText(qint64 number) {
    return QString::number(number);
}

/// The nearest values on either side of `near` that fit, as "key=6 or key=8".
QString nearestFitting(const QString& key, qint64 near, qint64 max, const std::function<bool(qint64)>& fits) {
    QStringList found;
    for (const int direction : {-1, 1}) {
        qint64 value = direction < 0 ? std::min(near - 1, max) : near + 1;
        while (value >= 1 && value <= max && !fits(value))
            value += direction;
        if (value >= 1 && value <= max)
            found << key + '=' + wholeText(value);
    }
    return found.join(Text::tr(" or "));
}

[[noreturn]] void refuseSizes(const QString& problem, QStringList remedies) {
    remedies.removeAll(QString());
    throw InputError(Text::tr("%1; %2 would fit").arg(problem, remedies.join(Text::tr(" or "))));
}

void requireMultiple(const QString& key, qint64 value, qint64 unit, const QString& unitName) {
    if (value % unit == 0)
        return;
    const qint64 below = value / unit * unit;
    refuseSizes(Text::tr("%1=%2 is not a multiple of %3 = %4").arg(key, wholeText(value), unitName, wholeText(unit)),
                {below > 0 ? key + '=' + wholeText(below) : QString(), key + '=' + wholeText(below + unit)});
}

void requireDivisor(const QString& key, qint64 value, qint64 whole, const QString& wholeName) {
    if (whole % value != 0)
        refuseSizes(Text::tr("%1=%2 does not divide the %3 %4").arg(key, wholeText(value), wholeText(whole), wholeName),
                    {nearestFitting(key, value, whole, [&](qint64 size) { return whole % size == 0; })});
}

void validateModel(const Job& job) {
    const ModelShape& model = job.model;
    requireDivisor("tp", job.tensorParallel, model.heads, Text::tr("attention heads"));
    requireDivisor("kv_heads", model.kvHeads, model.heads, Text::tr("attention heads"));
    if (model.experts == 0)
        return;
    checkNamed({"top_k", {}, Parameter::Type::Whole, 1, 1.0 * model.experts}, model.expertsPerToken);
    checkNamed({"dense_layers", {}, Parameter::Type::Whole, 0, model.layers - 1.0}, model.denseLayers);
    if (model.expertFeedForward == 0)
        throw InputError(Text::tr("a model with experts needs their size, expert_ffn"));
}

void validatePipeline(const Job& job) {
    const int layers = job.model.layers;
    const int padded = layers + job.model.paddingLayers;
    const auto fits = [&](qint64 chunks) { return layers % chunks == 0 || padded % chunks == 0; };
    const qint64 stages = job.pipelineParallel;
    if (stages == 1 || fits(stages * job.interleave))
        return;
    const QString padding =
        padded > layers ? Text::tr(", nor do the %1 with padding").arg(wholeText(padded)) : QString();
    const QString problem = Text::tr("%1 layers do not divide into pp × interleave = %2 chunks%3")
                                .arg(wholeText(layers), wholeText(stages * job.interleave), padding);
    refuseSizes(
        problem,
        {nearestFitting("interleave", job.interleave, padded, [&](qint64 size) { return fits(size * stages); }),
         nearestFitting("pp", stages, padded, [&](qint64 size) { return size == 1 || fits(size * job.interleave); })});
}

void validateAlgorithm(const Job& job) {
    const bool isRing = job.kind == JobKind::AllGather || job.kind == JobKind::ReduceScatter;
    const bool hasChoice = !job.isCollective() || job.kind == JobKind::AllReduce;
    if (!hasChoice && job.algorithm != Algorithm::Auto && !(isRing && job.algorithm == Algorithm::Ring))
        refuseSizes(Text::tr("only an all-reduce has a choice of algorithm"), {"algorithm=auto"});
}

void validateTraining(const Job& job) {
    if (job.expertParallel > 1 && job.model.experts == 0)
        refuseSizes(Text::tr("this model has no experts to spread"), {"ep=1"});
    if (job.model.experts > 0)
        requireDivisor("ep", job.expertParallel, job.model.experts, Text::tr("experts"));
    validatePipeline(job);
    requireDivisor("cp", job.contextParallel, job.model.sequence, Text::tr("tokens of a sequence"));
    requireMultiple("gpus", job.gpus, job.replicaGpus() * job.expertParallel,
                    replicaFactorsText(job) + (job.expertParallel > 1 ? " × ep" : ""));
    requireMultiple("batch", job.batchSize(), qint64{job.dataParallel()} * job.microBatch, "dp × micro_batch");
}

} // namespace

QString replicaFactorsText(const Job& job) {
    return job.contextParallel > 1 ? "tp × cp × pp" : "tp × pp";
}

QStringList algorithmKeys() {
    return {"auto", "ring", "tree", "nvls"};
}

QString phaseKey(JobPhase phase) {
    return QStringList{"tp", "dp", "pp", "ep", "kv", "collective", "cp"}.at(static_cast<int>(phase));
}

QString phaseTitle(JobPhase phase) {
    return QStringList{Text::tr("TP"),       Text::tr("DP"),         Text::tr("PP"), Text::tr("EP"),
                       Text::tr("KV cache"), Text::tr("Collective"), Text::tr("CP")}
        .at(static_cast<int>(phase));
}

QStringList shownPhaseKeys() {
    return {"average", "dp", "pp", "ep", "cp"};
}

QString shownPhaseTitle(ShownPhase phase) {
    return QStringList{Text::tr("Step average"), Text::tr("Data parallel (DP)"), Text::tr("Pipeline (PP)"),
                       Text::tr("Experts (EP)"), Text::tr("Context (CP)")}
        .at(static_cast<int>(phase));
}

void validateJob(const Job& job) {
    if (job.name.trimmed().isEmpty())
        throw InputError(Text::tr("a job needs a name"));
    checkSettings(jobParameters(), job);
    validateAlgorithm(job);
    if (job.efficiency > 0)
        checkNamed({"efficiency", {}, Parameter::Type::Real, minEfficiency, 1}, job.efficiency);
    if (job.kind == JobKind::Training) {
        validateModel(job);
        validateTraining(job);
        return;
    }
    if (job.kind != JobKind::Unknown && job.gpus < 2 * job.tensorParallel)
        refuseSizes(Text::tr("gpus=%1 leaves nobody to send to").arg(job.gpus),
                    {"gpus=" + wholeText(2 * job.tensorParallel)});
    if (job.kind == JobKind::Inference) {
        validateModel(job);
        requireMultiple("gpus", job.gpus, job.tensorParallel, "tp");
    }
}

Workload withJob(Workload workload, Job job) {
    const QString stem = job.name;
    for (int number = 2; std::ranges::find(workload.jobs, job.name, &Job::name) != workload.jobs.end(); ++number)
        job.name = stem + '-' + wholeText(number);
    workload.jobs.push_back(std::move(job));
    return workload;
}

} // namespace closeup
