#include "core/analysis/metrics/job_spread.h"

#include "core/engine/evaluate/draws.h"
#include "core/model/base/text.h"

#include <algorithm>

namespace closeup {
namespace {

JobSpread jobSpreadOf(const std::vector<DrawSample>& samples, const JobsResult& jobs, std::size_t job) {
    const auto valuesOf = [&](double JobSample::* member) {
        std::vector<double> values;
        values.reserve(samples.size());
        for (const DrawSample& sample : samples)
            values.push_back(sample.jobs[job].*member);
        return values;
    };
    const std::vector<double> stepsS = valuesOf(&JobSample::stepS);
    const std::vector<double> healthyStepsS = valuesOf(&JobSample::healthyStepS);
    JobSpread spread{.status = jobs.reports[job].status,
                     .stepS = spreadOf(stepsS),
                     .healthyStepS = spreadOf(healthyStepsS),
                     .slowdown = spreadOf(valuesOf(&JobSample::slowdown)),
                     .gpuHoursLostPerDay = spreadOf(valuesOf(&JobSample::gpuHoursLostPerDay))};
    std::ranges::transform(stepsS, healthyStepsS, std::back_inserter(spread.addedS), std::minus());
    if (jobs.layout->jobs[job].kind == JobKind::Unknown)
        spread.leastSlowdown = std::max(1.0, std::min(jobs.reports[job].leastSlowdown, spread.slowdown.min));
    if (!spread.slowdown.varies())
        return spread;
    spread.slowdown.mean = spread.stepS.mean / spread.healthyStepS.mean;
    if (spread.gpuHoursLostPerDay.max > 0) {
        constexpr double hoursPerDay = 24;
        spread.gpuHoursLostPerDay.mean =
            hoursPerDay * jobs.layout->jobs[job].gpus * std::max(0.0, 1 - 1 / spread.slowdown.mean);
        spread.isNoise = estimateMean(spread.addedS).low <= 0;
        spread.status = JobStatus::Slowed;
    }
    return spread;
}

} // namespace

QString JobSpread::slowdownText() const {
    if (leastSlowdown && status == JobStatus::Slowed && !isNoise)
        return Text::tr("%1 to %2").arg(formatSlowdown(*leastSlowdown), formatSlowdown(std::max(1.0, slowdown.mean)));
    return isNoise ? Text::tr("within noise") : formatQuantity(Quantity::Slowdown, std::max(1.0, slowdown.mean));
}

std::vector<JobSpread> jobSpreadsOf(const Result& result) {
    if (!result.jobs)
        return {};
    const std::vector<DrawSample> samples = samplesOf(result);
    std::vector<JobSpread> spreads;
    spreads.reserve(result.jobs->reports.size());
    for (std::size_t job = 0; job < result.jobs->reports.size(); ++job)
        spreads.push_back(jobSpreadOf(samples, *result.jobs, job));
    return spreads;
}

} // namespace closeup
