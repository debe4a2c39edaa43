#include "core/analysis/studies/monte_carlo.h"

#include "core/analysis/analyses/monte_carlo_parameters.h"
#include "core/analysis/report/analysis.h"
#include "core/analysis/studies/statistics.h"
#include "core/analysis/studies/study_report.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace closeup {
namespace {

using MonteCarloPtr = std::shared_ptr<const MonteCarloResult>;

/// Something that every sample has a value of.
struct Sampled {
    QString key;
    QString title;
    Quantity quantity = Quantity::Count;
    Better better = Better::Lower;
    /// Of MonteCarloResult::effectOf.
    std::function<double(const Impact&)> of;
    /// For a measure that the hashes move: a sample's value with its luck left in, so that good and bad luck cancel
    /// in a mean.
    std::function<double(const MonteCarloResult&, const Sample&)> withLuck{};
};

struct Statistic {
    QString measureKey;
    QString key;
    QString title;
    Quantity quantity = Quantity::Count;
    Estimate estimate;
};

/// A job's healthy step in a sample's draw, over the mean one.
double luckOfDraw(const MonteCarloResult& result, const Sample& sample, std::size_t job) {
    return result.presentByDraw.size() > 1
               ? ratioOf(result.presentFor(sample).healthyStepsS[job], result.baseline.present.healthyStepsS[job])
                     .value_or(1)
               : 1;
}

double deliveredWithLuck(const MonteCarloResult& result, const Sample& sample) {
    return sample.impact.deliveredGbps +
           (result.baseline.present.deliveredGbps - result.presentFor(sample).deliveredGbps);
}

double worstSlowdownWithLuck(const MonteCarloResult& result, const Sample& sample) {
    Impact impact = sample.impact;
    for (std::size_t job = 0; job < impact.jobSlowdowns.size(); ++job) {
        const double change = impact.jobSlowdowns[job] - result.presentFor(sample).jobSlowdowns[job];
        if (std::isfinite(change))
            impact.jobSlowdowns[job] =
                result.baseline.present.jobSlowdowns[job] + change * luckOfDraw(result, sample, job);
    }
    return impact.worstRunningSlowdown();
}

/// GPUs that are cut off, the share of running jobs' time that slowdown takes, and restarts. A stopped job is taken
/// to restart on spares.
double gpuHoursLostPerMonth(const MonteCarloResult& result, const Sample& sample) {
    const Impact& present = result.presentFor(sample);
    double idleGpus = sample.impact.endpointsCutOff - present.endpointsCutOff;
    for (std::size_t job = 0; job < present.jobSlowdowns.size(); ++job) {
        if (const double slowdown = sample.impact.jobSlowdowns[job]; !std::isinf(slowdown))
            idleGpus += result.baseline.jobGpus[job] * (1 / present.jobSlowdowns[job] - 1 / slowdown) /
                        luckOfDraw(result, sample, job);
    }
    return idleGpus * hoursPerMonth + sample.gpuRestartsPerMonth * result.settings.restartMinutes / 60;
}

std::vector<Sampled> distributedMeasures(const Baseline& baseline) {
    std::vector<Sampled> measures{
        {"bisection_gbps", Text::tr("Bisection"), Quantity::Gbps, Better::Higher, &Impact::bisectionGbps}};
    if (baseline.hasTraffic)
        measures.push_back({"delivered_gbps", Text::tr("Delivered"), Quantity::Gbps, Better::Higher,
                            &Impact::deliveredGbps, deliveredWithLuck});
    if (baseline.hasJobs())
        measures.push_back({"job_slowdown", Text::tr("Slowdown of running jobs"), Quantity::Slowdown, Better::Lower,
                            &Impact::worstRunningSlowdown, worstSlowdownWithLuck});
    measures.push_back({"endpoints_cut_off", Text::tr("%1 cut off").arg(wordTitle(baseline.endpointsTitle)),
                        Quantity::Count, Better::Lower, &Impact::endpointsCutOff});
    return measures;
}

/// Of all the samples, or of those at one step of a curve.
std::vector<double> valuesOf(const MonteCarloResult& result, const std::function<double(const Sample&)>& of,
                             std::optional<int> step = {}) {
    std::vector<double> values;
    for (const Sample& sample : result.samples) {
        if (!step || result.settings.stepOf(sample.index) == *step)
            values.push_back(of(sample));
    }
    return values;
}

std::vector<double> effectsOf(const MonteCarloResult& result, const Sampled& measure, std::optional<int> step = {}) {
    return valuesOf(result, [&](const Sample& sample) { return measure.of(result.effectOf(sample)); }, step);
}

Estimate clamped(const Estimate& estimate, double min, double max) {
    return {std::clamp(estimate.value, min, max), std::clamp(estimate.low, min, max),
            std::clamp(estimate.high, min, max)};
}

/// None of these measures can be negative.
Estimate meanOf(const std::vector<double>& values) {
    return clamped(estimateMean(values), 0, INFINITY);
}

/// Good and bad luck cancel, and a gain that is left over counts as no change.
Estimate meanEffectOf(const MonteCarloResult& result, const Sampled& measure, std::optional<int> step = {}) {
    if (!measure.withLuck || result.presentByDraw.size() < 2)
        return meanOf(effectsOf(result, measure, step));
    const Estimate mean =
        meanOf(valuesOf(result, [&](const Sample& sample) { return measure.withLuck(result, sample); }, step));
    const std::vector<double> effects = effectsOf(result, measure, step);
    const auto [min, max] = std::ranges::minmax(effects);
    const double present = measure.of(result.baseline.present);
    return measure.better == Better::Higher ? clamped(mean, 0, std::max(present, max))
                                            : clamped(mean, std::min(present, min), INFINITY);
}

std::vector<Statistic> statisticsOf(const MonteCarloResult& result) {
    const auto expected = [&](const QString& key, const QString& title,
                              const std::function<double(const Sample&)>& of) {
        return Statistic{key, "mean", title, Quantity::Count, meanOf(valuesOf(result, of))};
    };
    std::vector<Statistic> statistics{
        expected("interruptions_per_month", Text::tr("Interruptions a month"), &Sample::interruptionsPerMonth),
        expected("gpu_hours_lost_per_month", Text::tr("GPU-hours lost a month"),
                 [&](const Sample& sample) { return gpuHoursLostPerMonth(result, sample); })};
    if (result.baseline.hasJobs()) {
        const auto stopped = std::ranges::count_if(result.samples, [&](const Sample& sample) {
            return sample.impact.jobsStopped() > result.baseline.present.jobsStopped();
        });
        statistics.push_back({"job_stopped_share", "mean", Text::tr("Time with a job in need of a spare"),
                              Quantity::Fraction,
                              estimateShare(static_cast<double>(stopped), static_cast<double>(result.samples.size()))});
    }
    for (const Sampled& measure : distributedMeasures(result.baseline)) {
        std::vector<double> values = effectsOf(result, measure);
        const auto add = [&](const QString& key, const QString& title, const Estimate& estimate) {
            statistics.push_back({measure.key, key, measure.title + ", " + title, measure.quantity, estimate});
        };
        add("mean", Text::tr("mean"), meanEffectOf(result, measure));
        std::ranges::sort(values);
        add("median", Text::tr("median"), estimateQuantile(values, 0.5));
        for (const int tail : {5, 1}) {
            const int percentile = measure.better == Better::Higher ? tail : 100 - tail;
            add('p' + QString::number(percentile), Text::tr("worst %1 %").arg(tail),
                estimateQuantile(values, percentile / 100.0));
        }
    }
    return statistics;
}

Cell finiteCell(double value) {
    return std::isfinite(value) ? Cell(value) : Cell();
}

void addEstimateFigures(Summary& figures, const QString& key, const QString& title, Quantity quantity,
                        const Estimate& estimate) {
    const auto add = [&](const QString& suffix, const QString& form, double value) {
        figures.push_back({key + suffix, form.arg(title), quantity,
                           std::isfinite(value) ? std::optional(value) : std::nullopt, Better::Neither,
                           std::isfinite(value) ? Text::tr("estimate") : Text::tr("too few samples")});
    };
    add({}, "%1", estimate.value);
    add("_low", Text::tr("%1, at least"), estimate.low);
    add("_high", Text::tr("%1, at most"), estimate.high);
}

Table statisticsTable(const std::vector<Statistic>& statistics) {
    Table table{"statistics",
                Text::tr("Estimates"),
                {{"key"},
                 {"measure", Text::tr("Measure")},
                 {"estimate", Text::tr("Estimate"), Quantity::Count},
                 {"low_95", Text::tr("95 % from"), Quantity::Count},
                 {"high_95", Text::tr("to"), Quantity::Count}}};
    std::vector<Row> rows;
    for (const Statistic& one : statistics) {
        const auto inItsUnit = [&](double value) {
            return std::isfinite(value) ? Cell(value, formatQuantity(one.quantity, value)) : Cell();
        };
        rows.push_back({one.measureKey + '.' + one.key, one.title, inItsUnit(one.estimate.value),
                        inItsUnit(one.estimate.low), inItsUnit(one.estimate.high)});
    }
    table.setRows(std::move(rows));
    return table;
}

Table samplesTable(const MonteCarloPtr& result, const Scenario* scenario) {
    const auto order = std::make_shared<std::vector<std::size_t>>(result->samples.size());
    std::iota(order->begin(), order->end(), 0);
    std::vector<Impact> effects(order->size());
    std::ranges::transform(result->samples, effects.begin(),
                           [&](const Sample& sample) { return result->effectOf(sample); });
    std::ranges::stable_sort(*order, isWorse, [&](std::size_t place) -> const Impact& { return effects[place]; });
    Table table{"samples",
                Text::tr("Samples"),
                {{"sample", Text::tr("Sample"), Quantity::Count}, {"parts_down", Text::tr("Down"), Quantity::Count}},
                order->size()};
    addImpactColumns(table.columns, result->baseline);
    table.columns.push_back({"failed"});
    table.columns.push_back({"draw", titleIf(result->presentByDraw.size() > 1, Text::tr("Draw")), Quantity::Count});
    table.makeRow = [result, order](std::size_t row) {
        const Sample& sample = result->samples[(*order)[row]];
        Row cells{sample.index, sample.partsDown};
        addImpactCells(cells, result->baseline, result->effectOf(sample));
        cells.emplace_back(sample.failed);
        cells.emplace_back(result->drawOf(sample));
        return cells;
    };
    if (scenario != nullptr) {
        table.applyCase = [result, order, fabric = scenario->fabric, present = scenario->failures](std::size_t row,
                                                                                                   Scenario& edited) {
            const Sample& sample = result->samples[(*order)[row]];
            const Sampler sampler(applyFailures(fabric, present), result->settings);
            edited.failures = withFailed(present, sampler.failedIn(sample.index));
            edited.draws.shown = result->drawOf(sample);
        };
    }
    return table;
}

Chart histogramOf(const MonteCarloResult& result, const Sampled& measure) {
    constexpr std::size_t bins = 24;
    const std::vector<double> values = effectsOf(result, measure);
    const auto [min, max] = std::ranges::minmax(values);
    const double width = (max - min) / (bins - 1);
    const double scale = measure.quantity == Quantity::Gbps ? 1e-3 : 1;
    Series series{{}, Series::Mark::Bars, std::vector<Series::Point>(width > 0 ? bins : 1)};
    for (std::size_t bin = 0; bin < series.points.size(); ++bin)
        series.points[bin].x = (min + static_cast<double>(bin) * width) * scale;
    for (const double value : values)
        series.points[width > 0 ? std::lround((value - min) / width) : 0].y +=
            100.0 / static_cast<double>(values.size());
    return {measure.title,
            {measure.title + (measure.quantity == Quantity::Gbps ? ", Tb/s" : "")},
            {Text::tr("Share of the time, %")},
            {series}};
}

void addRatesFindings(Report& report, const MonteCarloResult& result) {
    const std::vector<Statistic> statistics = statisticsOf(result);
    for (const Statistic& one : statistics)
        addEstimateFigures(report.figures, one.measureKey + '.' + one.key, one.title, one.quantity, one.estimate);
    report.tables.push_back(statisticsTable(statistics));
    for (const Sampled& measure : distributedMeasures(result.baseline))
        report.charts.push_back(histogramOf(result, measure));
    report.headline =
        Text::tr("Expect %1 interruptions and %2 GPU-hours lost a month. For 99 % of the time, the "
                 "bisection is at least %3.")
            .arg(formatTrimmed(statistics[0].estimate.value, 1), formatNumber(statistics[1].estimate.value),
                 formatValue(*findFigure(report.figures, "bisection_gbps.p1")));
    report.caveats << Text::tr("Parts fail independently. The default rates are other operators' published figures "
                               "and the default repair times are assumptions: put in your own. The intervals cover "
                               "sampling error only.")
                   << (result.baseline.hasJobs()
                           ? Text::tr(
                                 "An interruption is a failure that cuts off a GPU of a job, which restarts on spares.")
                           : Text::tr("With no jobs, an interruption is any failure that cuts off an endpoint."));
}

/// One step of a curve, with a mean and a worst value for each measure.
struct CurveStep {
    double share = 0;
    double samples = 0;
    std::vector<Estimate> means{};
    std::vector<double> worsts{};
};

std::vector<CurveStep> curveOf(const MonteCarloResult& result, const std::vector<Sampled>& measures) {
    std::vector<CurveStep> curve(1);
    for (const Sampled& measure : measures) {
        const double present = measure.of(result.baseline.present);
        curve[0].means.push_back({present, present, present});
        curve[0].worsts.push_back(present);
    }
    for (int step = 1; step <= result.settings.curveSteps; ++step) {
        CurveStep point{result.settings.shareAt(step)};
        for (const Sampled& measure : measures) {
            const std::vector<double> values = effectsOf(result, measure, step);
            if (values.empty())
                break;
            point.samples = static_cast<double>(values.size());
            point.means.push_back(meanEffectOf(result, measure, step));
            point.worsts.push_back(measure.better == Better::Higher ? std::ranges::min(values)
                                                                    : std::ranges::max(values));
        }
        if (point.samples > 0)
            curve.push_back(std::move(point));
    }
    return curve;
}

Table curveTable(const std::vector<CurveStep>& curve, const std::vector<Sampled>& measures) {
    Table table{"curve",
                Text::tr("Curve"),
                {{"failed_share", Text::tr("Failed"), Quantity::Fraction}, {"samples"}},
                curve.size()};
    for (const Sampled& measure : measures) {
        const bool isRate = measure.quantity == Quantity::Gbps;
        table.columns.push_back({"mean_" + measure.key, measure.title, measure.quantity});
        table.columns.push_back({"low_95_" + measure.key});
        table.columns.push_back({"high_95_" + measure.key});
        table.columns.push_back({"worst_" + measure.key, titleIf(isRate, Text::tr("at worst")), measure.quantity});
    }
    table.makeRow = [curve](std::size_t row) {
        const CurveStep& point = curve[row];
        Row cells{point.share, point.samples};
        for (std::size_t measure = 0; measure < point.means.size(); ++measure) {
            const Estimate& mean = point.means[measure];
            cells.insert(cells.end(), {mean.value, finiteCell(mean.low), finiteCell(mean.high), point.worsts[measure]});
        }
        return cells;
    };
    return table;
}

void addCurveFindings(Report& report, const MonteCarloResult& result) {
    const std::vector<Sampled> measures = distributedMeasures(result.baseline);
    const std::vector<CurveStep> curve = curveOf(result, measures);
    const QStringList partNames{{}, Text::tr("links"), Text::tr("links between switches"), Text::tr("switches")};
    const QString& parts = partNames[static_cast<int>(result.settings.sampling)];
    Chart chart{Text::tr("Failure curve"), {Text::tr("Failed %1, %").arg(parts)}, {Text::tr("Left, % of now")}};
    QStringList left;
    for (std::size_t index = 0; index < measures.size(); ++index) {
        const Sampled& measure = measures[index];
        addEstimateFigures(report.figures, measure.key + ".mean", measure.title, measure.quantity,
                           curve.back().means[index]);
        report.figures.push_back({measure.key + ".worst", Text::tr("%1, at worst").arg(measure.title), measure.quantity,
                                  curve.back().worsts[index]});
        const double now = curve.front().means[index].value;
        if (measure.quantity != Quantity::Gbps || now == 0)
            continue;
        left << measure.title.toLower() + ' ' + formatPercent(curve.back().means[index].value / now);
        Series& series = chart.series.emplace_back(measure.title);
        for (const CurveStep& point : curve) {
            const Estimate& mean = point.means[index];
            const bool isBounded = std::isfinite(mean.high);
            series.points.push_back({100 * point.share, 100 * mean.value / now,
                                     100 * (isBounded ? mean.low : mean.value) / now,
                                     100 * (isBounded ? mean.high : mean.value) / now});
        }
    }
    report.tables.push_back(curveTable(curve, measures));
    report.charts.push_back(std::move(chart));
    report.headline = left.isEmpty() ? Text::tr("There is no bandwidth left to lose.")
                                     : Text::tr("With %1 of the %2 down at random, this is left on average: %3.")
                                           .arg(formatPercent(curve.back().share), parts, left.join(", "));
}

Report replayReport(const Scenario& scenario, const MonteCarloResult& result) {
    const Sample& sample = result.samples.front();
    const Elements failed =
        Sampler(applyFailures(scenario.fabric, scenario.failures), result.settings).failedIn(sample.index);
    const QString names = nameOf(*scenario.fabric, failed);
    Report report{.headline = Text::tr("Down in sample %1: %2")
                                  .arg(QString::number(sample.index), failed.empty() ? Text::tr("nothing") : names),
                  .figures = impactFigures(result.baseline, result.effectOf(sample)),
                  .caveats = {bisectionCaveat()},
                  .baseline = impactFigures(result.baseline, result.baseline.present),
                  .facts = {{"failed", names}, {"draw", static_cast<double>(result.drawOf(sample))}}};
    if (result.presentByDraw.size() > 1)
        report.caveats.prepend(Text::tr("The change is that in hash draw %1, applied to the mean of %2 draws.")
                                   .arg(result.drawOf(sample))
                                   .arg(result.presentByDraw.size()));
    return report;
}

} // namespace

Report monteCarloReport(MonteCarloResult result, const Scenario* scenario) {
    const auto shared = std::make_shared<const MonteCarloResult>(std::move(result));
    Report report{.figures = {{"samples", Text::tr("Samples"), Quantity::Count, shared->samples.size()}},
                  .isComplete = shared->isComplete,
                  .showsFigures = false,
                  .outcome = shared};
    noteDraws(report, static_cast<int>(shared->presentByDraw.size()),
              Text::tr("The samples take %1 hash draws in turn, and each is set against the present fabric in its own "
                       "draw. A gain by luck counts as no change."));
    if (shared->shard.count > 1)
        report.caveats << Text::tr("This is one shard of %1: merge them for the whole study.").arg(shared->shard.count);
    if (shared->settings.isCurve())
        addCurveFindings(report, *shared);
    else
        addRatesFindings(report, *shared);
    report.tables.push_back(samplesTable(shared, scenario));
    report.caveats << bisectionCaveat();
    return report;
}

Analysis monteCarloAnalysis() {
    const auto run = [](const Scenario& scenario, const Arguments& arguments, const RunControl& control) {
        const MonteCarloSettings settings = monteCarloSettingsFrom(arguments, scenario);
        if (arguments.has("replay"))
            return replayReport(scenario, replaySample(scenario, settings, arguments.as<qint64>("replay"), control));
        return monteCarloReport(runMonteCarlo(scenario, settings, shardFrom(arguments), control), &scenario);
    };
    return {.key = "montecarlo",
            .title = Text::tr("Monte Carlo"),
            .summary = Text::tr("Estimate the odds and the cost of random failures"),
            .introduction =
                Text::tr("What will random failures cost? Each sample is the fabric at a random moment, with parts "
                         "down at their failure rates. A curve fails a growing share of the links or switches "
                         "instead. Click a row of the Samples table to replay it on the map."),
            .parameters = monteCarloParameters(),
            .run = run,
            .disregard = disregardSimulation};
}

} // namespace closeup
