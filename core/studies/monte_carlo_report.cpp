#include "core/base/text.h"
#include "core/base/words.h"
#include "core/scenario/scenario.h"
#include "core/studies/monte_carlo.h"
#include "core/studies/statistics.h"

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
    std::function<double(const Sample&)> of;
};

struct Statistic {
    QString measureKey;
    QString key;
    QString title;
    Quantity quantity = Quantity::Count;
    Estimate estimate;
};

/// GPUs that are cut off, the share of running jobs' time that slowdown takes, and restarts. A stopped job is taken
/// to restart on spares.
double gpuHoursLostPerMonth(const MonteCarloResult& result, const Sample& sample) {
    const Impact& present = result.yardstick.present;
    double idleGpus = sample.impact.endpointsCutOff - present.endpointsCutOff;
    for (std::size_t job = 0; job < present.jobSlowdowns.size(); ++job) {
        if (const double slowdown = sample.impact.jobSlowdowns[job]; !std::isinf(slowdown))
            idleGpus += result.yardstick.jobGpus[job] * (1 / present.jobSlowdowns[job] - 1 / slowdown);
    }
    return idleGpus * hoursPerMonth + sample.gpuRestartsPerMonth * result.settings.restartMinutes / 60;
}

std::vector<Sampled> distributedMeasures(const Yardstick& yardstick) {
    std::vector<Sampled> measures{{"bisection_gbps", Text::tr("Bisection"), Quantity::Gbps, Better::Higher,
                                   [](const Sample& sample) { return sample.impact.bisectionGbps; }}};
    if (yardstick.hasTraffic)
        measures.push_back({"delivered_gbps", Text::tr("Delivered"), Quantity::Gbps, Better::Higher,
                            [](const Sample& sample) { return sample.impact.deliveredGbps; }});
    if (yardstick.hasJobs())
        measures.push_back({"job_slowdown", Text::tr("Slowdown of running jobs"), Quantity::Ratio, Better::Lower,
                            [](const Sample& sample) { return sample.impact.worstRunningSlowdown(); }});
    measures.push_back({"endpoints_cut_off", Text::tr("%1 cut off").arg(wordTitle(yardstick.endpointsTitle)),
                        Quantity::Count, Better::Lower,
                        [](const Sample& sample) { return sample.impact.endpointsCutOff; }});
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

/// None of these measures can be negative.
Estimate meanOf(const std::vector<double>& values) {
    Estimate mean = estimateMean(values);
    mean.low = std::max(mean.low, 0.0);
    return mean;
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
    if (result.yardstick.hasJobs()) {
        const auto stopped = std::ranges::count_if(result.samples, [&](const Sample& sample) {
            return sample.impact.jobsStopped() > result.yardstick.present.jobsStopped();
        });
        statistics.push_back({"job_stopped_share", "mean", Text::tr("Time with a job in need of a spare"),
                              Quantity::Fraction,
                              estimateShare(static_cast<double>(stopped), static_cast<double>(result.samples.size()))});
    }
    for (const Sampled& measure : distributedMeasures(result.yardstick)) {
        std::vector<double> values = valuesOf(result, measure.of);
        const auto add = [&](const QString& key, const QString& title, const Estimate& estimate) {
            statistics.push_back({measure.key, key, measure.title + ", " + title, measure.quantity, estimate});
        };
        add("mean", Text::tr("mean"), meanOf(values));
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

StudyCell finiteCell(double value) {
    return std::isfinite(value) ? StudyCell(value) : StudyCell();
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

StudyTable statisticsTable(const std::vector<Statistic>& statistics) {
    return {.name = "statistics",
            .title = Text::tr("Estimates"),
            .columns = {{"key", Text::tr("Key"), {}, false},
                        {"measure", Text::tr("Measure")},
                        {"estimate", Text::tr("Estimate"), Quantity::Count},
                        {"low_95", Text::tr("95 % from"), Quantity::Count},
                        {"high_95", Text::tr("to"), Quantity::Count}},
            .rowCount = statistics.size(),
            .row =
                [statistics](std::size_t row) {
                    const Statistic& one = statistics[row];
                    return StudyRow{one.measureKey + '.' + one.key, one.title, one.estimate.value,
                                    finiteCell(one.estimate.low), finiteCell(one.estimate.high)};
                },
            .quantityOf = [statistics](std::size_t row) { return statistics[row].quantity; }};
}

StudyTable samplesTable(const MonteCarloPtr& result, const Scenario* scenario) {
    const auto order = std::make_shared<std::vector<std::size_t>>(result->samples.size());
    std::iota(order->begin(), order->end(), 0);
    std::ranges::stable_sort(*order, isWorse,
                             [&](std::size_t place) -> const Impact& { return result->samples[place].impact; });
    StudyTable table{
        "samples",
        Text::tr("Samples"),
        {{"sample", Text::tr("Sample"), Quantity::Count}, {"parts_down", Text::tr("Down"), Quantity::Count}},
        order->size()};
    addImpactColumns(table.columns, result->yardstick);
    table.columns.push_back({"failed", Text::tr("Failed"), {}, false});
    table.row = [result, order](std::size_t row) {
        const Sample& sample = result->samples[(*order)[row]];
        StudyRow cells{static_cast<double>(sample.index), sample.partsDown};
        addImpactCells(cells, result->yardstick, sample.impact);
        cells.emplace_back(sample.failed);
        return cells;
    };
    if (scenario != nullptr) {
        table.failuresOf = [result, order, fabric = scenario->fabric, present = scenario->failures](std::size_t row) {
            const Sampler sampler(applyFailures(fabric, present), result->settings);
            return withFailed(present, sampler.failedIn(result->samples[(*order)[row]].index));
        };
    }
    return table;
}

StudyChart histogramOf(const MonteCarloResult& result, const Sampled& measure) {
    constexpr std::size_t bins = 24;
    const std::vector<double> values = valuesOf(result, measure.of);
    const auto [least, most] = std::ranges::minmax(values);
    const double width = (most - least) / (bins - 1);
    const double scale = measure.quantity == Quantity::Gbps ? 1e-3 : 1;
    StudySeries series{measure.title, std::vector<StudySeries::Point>(width > 0 ? bins : 1)};
    for (std::size_t bin = 0; bin < series.points.size(); ++bin)
        series.points[bin].x = (least + static_cast<double>(bin) * width) * scale;
    for (const double value : values)
        series.points[width > 0 ? std::lround((value - least) / width) : 0].y +=
            100.0 / static_cast<double>(values.size());
    return {measure.title,
            measure.title + (measure.quantity == Quantity::Gbps ? ", Tb/s" : ""),
            Text::tr("Share of the time, %"),
            StudyChart::Shape::Bars,
            {series}};
}

void addRatesFindings(StudyReport& report, const MonteCarloResult& result) {
    const std::vector<Statistic> statistics = statisticsOf(result);
    for (const Statistic& one : statistics)
        addEstimateFigures(report.figures, one.measureKey + '.' + one.key, one.title, one.quantity, one.estimate);
    report.tables.push_back(statisticsTable(statistics));
    for (const Sampled& measure : distributedMeasures(result.yardstick))
        report.charts.push_back(histogramOf(result, measure));
    report.headline =
        Text::tr("Expect %1 interruptions and %2 GPU-hours lost a month. For 99 % of the time, the "
                 "bisection is at least %3.")
            .arg(formatTrimmed(statistics[0].estimate.value, 1), formatNumber(statistics[1].estimate.value),
                 formatValue(*findFigure(report.figures, "bisection_gbps.p1")));
    report.caveats << Text::tr("Parts fail independently. The default rates are other operators' published figures "
                               "and the default repair times are assumptions: put in your own. The intervals cover "
                               "sampling error only.")
                   << (result.yardstick.hasJobs()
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
        const double present = measure.of({.impact = result.yardstick.present});
        curve[0].means.push_back({present, present, present});
        curve[0].worsts.push_back(present);
    }
    for (int step = 1; step <= result.settings.curveSteps; ++step) {
        CurveStep point{result.settings.shareAt(step)};
        for (const Sampled& measure : measures) {
            const std::vector<double> values = valuesOf(result, measure.of, step);
            if (values.empty())
                break;
            point.samples = static_cast<double>(values.size());
            point.means.push_back(meanOf(values));
            point.worsts.push_back(measure.better == Better::Higher ? std::ranges::min(values)
                                                                    : std::ranges::max(values));
        }
        if (point.samples > 0)
            curve.push_back(std::move(point));
    }
    return curve;
}

StudyTable curveTable(const std::vector<CurveStep>& curve, const std::vector<Sampled>& measures) {
    StudyTable table{"curve",
                     Text::tr("Curve"),
                     {{"failed_share", Text::tr("Failed"), Quantity::Fraction},
                      {"samples", Text::tr("Samples"), Quantity::Count, false}},
                     curve.size()};
    for (const Sampled& measure : measures) {
        const bool isRate = measure.quantity == Quantity::Gbps;
        table.columns.push_back({"mean_" + measure.key, measure.title, measure.quantity});
        table.columns.push_back({"low_95_" + measure.key, Text::tr("95 % from"), measure.quantity, false});
        table.columns.push_back({"high_95_" + measure.key, Text::tr("to"), measure.quantity, false});
        table.columns.push_back({"worst_" + measure.key, Text::tr("at worst"), measure.quantity, isRate});
    }
    table.row = [curve](std::size_t row) {
        const CurveStep& point = curve[row];
        StudyRow cells{point.share, point.samples};
        for (std::size_t measure = 0; measure < point.means.size(); ++measure) {
            const Estimate& mean = point.means[measure];
            cells.insert(cells.end(), {mean.value, finiteCell(mean.low), finiteCell(mean.high), point.worsts[measure]});
        }
        return cells;
    };
    return table;
}

void addCurveFindings(StudyReport& report, const MonteCarloResult& result) {
    const std::vector<Sampled> measures = distributedMeasures(result.yardstick);
    const std::vector<CurveStep> curve = curveOf(result, measures);
    const QStringList partNames{{}, Text::tr("links"), Text::tr("links between switches"), Text::tr("switches")};
    const QString& parts = partNames[static_cast<int>(result.settings.sampling)];
    StudyChart chart{Text::tr("Failure curve"), Text::tr("Failed %1, %").arg(parts), Text::tr("Left, % of now")};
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
        StudySeries& series = chart.series.emplace_back(measure.title);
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

} // namespace

StudyReport monteCarloReport(MonteCarloResult result, const Scenario* scenario) {
    const auto shared = std::make_shared<const MonteCarloResult>(std::move(result));
    StudyReport report{.figures = {{"samples", Text::tr("Samples"), Quantity::Count, shared->samples.size()}},
                       .isComplete = shared->isComplete};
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

} // namespace closeup
