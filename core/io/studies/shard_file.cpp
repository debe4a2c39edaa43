#include "core/io/studies/shard_file.h"

#include "core/io/json/fields.h"
#include "core/io/scenario/scenario_file.h"
#include "core/model/base/text.h"

#include <QCryptographicHash>

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

constexpr double largestFigure = 1e18;

/// A stopped job's infinite slowdown is written as null.
void describeNumbers(Fields& fields, const QString& key, std::vector<double>& numbers) {
    fields.custom(
        key, [&] { return numbers.empty() ? Json() : Json(Json::Array(numbers.begin(), numbers.end())); },
        [&](const Json& json) {
            for (const Json& item : json.items())
                numbers.push_back(item.isNull() ? INFINITY : item.number(0, largestFigure));
        });
}

void describeImpact(Fields& fields, Impact& impact) {
    fields.number("endpoints_cut_off", impact.endpointsCutOff, 0, largestFigure);
    fields.number("unroutable_flows", impact.unroutableFlows, 0, largestFigure);
    fields.number("delivered_gbps", impact.deliveredGbps, 0, largestFigure);
    fields.number("bisection_gbps", impact.bisectionGbps, 0, largestFigure);
    describeNumbers(fields, "job_slowdowns", impact.jobSlowdowns);
    describeNumbers(fields, "healthy_steps_s", impact.healthyStepsS);
}

void describeSampling(Fields& fields, MonteCarloSettings& settings) {
    fields.choice("sampling", settings.sampling, samplingKeys());
    fields.whole("samples", settings.samples, 1, maxSamples);
    fields.whole("seed", settings.seed, 0, maxSeed);
    for (std::size_t kind = 0; kind < failingPartCount; ++kind) {
        fields.object(failingParts()[kind].key, [&](Fields& rate) {
            rate.number("percent_per_year", settings.rates[kind].percentPerYear, 0, maxPercentPerYear);
            rate.number("repair_hours", settings.rates[kind].repairHours, 0, maxRepairHours);
        });
    }
    fields.number("restart_minutes", settings.restartMinutes, 0, maxRestartMinutes);
    fields.number("largest_share", settings.largestShare, 0, 1);
    fields.whole("curve_steps", settings.curveSteps, 1, maxCurveSteps);
}

void describeShard(Fields& fields, MonteCarloResult& result, QString& scenarioHash) {
    int version = 1;
    fields.require("closeup_shard");
    fields.whole("closeup_shard", version, 1, 1);
    fields.text("scenario_sha256", scenarioHash);
    fields.whole("shard", result.shard.index, 0, maxSamples);
    fields.whole("shards", result.shard.count, 1, maxSamples);
    fields.flag("complete", result.isComplete);
    fields.object("settings", [&](Fields& inner) { describeSampling(inner, result.settings); });
    Baseline& baseline = result.baseline;
    fields.number("endpoints", baseline.endpoints, 0, largestFigure);
    fields.text("endpoints_title", baseline.endpointsTitle);
    fields.flag("has_traffic", baseline.hasTraffic);
    describeNumbers(fields, "job_gpus", baseline.jobGpus);
    fields.texts("job_names", baseline.jobNames);
    fields.object("healthy", [&](Fields& inner) { describeImpact(inner, baseline.healthy); });
    fields.object("present", [&](Fields& inner) { describeImpact(inner, baseline.present); });
    fields.list("present_by_draw", result.presentByDraw, describeImpact);
    fields.list("samples", result.samples, [](Fields& inner, Sample& sample) {
        inner.whole("sample", sample.index, 0, maxSamples);
        inner.number("parts_down", sample.partsDown, 0, largestFigure);
        inner.text("failed", sample.failed);
        describeImpact(inner, sample.impact);
        inner.number("interruptions_per_month", sample.interruptionsPerMonth, 0, largestFigure);
        inner.number("gpu_restarts_per_month", sample.gpuRestartsPerMonth, 0, largestFigure);
    });
}

void checkShard(const MonteCarloResult& result) {
    const std::size_t jobs = result.baseline.jobGpus.size();
    bool isWhole = result.shard.index < result.shard.count && !result.samples.empty() &&
                   result.baseline.healthy.jobSlowdowns.size() == jobs &&
                   result.baseline.present.jobSlowdowns.size() == jobs;
    const auto hasEveryJob = [&](const Impact& impact) {
        return impact.jobSlowdowns.size() == jobs && impact.healthyStepsS.size() == jobs;
    };
    const bool hasDraws = !result.presentByDraw.empty();
    isWhole = isWhole && std::ranges::all_of(result.presentByDraw, hasEveryJob) &&
              (!hasDraws || hasEveryJob(result.baseline.present));
    std::int64_t next = result.shard.index;
    for (const Sample& sample : result.samples) {
        isWhole = isWhole && sample.index == next && next < result.settings.totalSamples() &&
                  sample.impact.jobSlowdowns.size() == jobs && (!hasDraws || hasEveryJob(sample.impact));
        next += result.shard.count;
    }
    if (!isWhole || (result.isComplete && next < result.settings.totalSamples()))
        throw InputError(Text::tr("its samples are not those of its shard"));
}

/// Leaves out what is worded in the language of the run, so that shards made in different languages merge.
QString scenarioHashOf(Scenario scenario) {
    if (scenario.preset.isEmpty()) {
        FabricDraft draft = scenario.fabric->draft();
        draft.traits.description.clear();
        draft.traits.assumptions.clear();
        scenario.fabric = std::make_shared<Fabric>(std::move(draft));
    }
    for (TrafficPart& part : scenario.traffic.parts)
        part.assumptions.clear();
    return QCryptographicHash::hash(scenarioText(scenario), QCryptographicHash::Sha256).toHex();
}

} // namespace

QByteArray shardText(const MonteCarloResult& shard, const Scenario& scenario) {
    MonteCarloResult result = shard;
    QString hash = scenarioHashOf(scenario);
    return formatJson(Fields::write([&](Fields& fields) { describeShard(fields, result, hash); }));
}

MonteCarloResult mergeShardFiles(const std::vector<TextFile>& files) {
    std::vector<MonteCarloResult> shards;
    QStringList hashes;
    for (const TextFile& file : files) {
        MonteCarloResult& result = shards.emplace_back();
        QString& hash = hashes.emplace_back();
        atLocation(file.at(), [&] {
            Fields::read(parseJson(file.text.toUtf8()), [&](Fields& fields) { describeShard(fields, result, hash); });
            checkShard(result);
            if (hash != hashes.front())
                throw InputError(Text::tr("it comes from another scenario than %1").arg(files.front().name));
        });
    }
    return mergeShards(shards);
}

} // namespace closeup
