#include "core/analysis/studies/impact.h"

#include "core/analysis/findings/job_findings.h"
#include "core/analysis/studies/statistics.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace closeup {
namespace {

double gpusAtWork(const Baseline& baseline, const Impact& impact) {
    return std::inner_product(baseline.jobGpus.begin(), baseline.jobGpus.end(), impact.jobSlowdowns.begin(), 0.0,
                              std::plus(), std::divides());
}

} // namespace

double roundedGbps(double gbps) {
    constexpr double kbpsPerGbps = 1e6;
    return std::max(0.0, std::round(gbps * kbpsPerGbps) / kbpsPerGbps);
}

double Impact::jobsStopped() const {
    return static_cast<double>(std::ranges::count_if(jobSlowdowns, [](double ratio) { return std::isinf(ratio); }));
}

double Impact::worstRunningSlowdown() const {
    double worst = 0;
    for (const double ratio : jobSlowdowns)
        worst = std::isinf(ratio) ? worst : std::max(worst, ratio);
    return worst > 0 ? worst : 1;
}

Impact meanImpact(std::span<const Impact> impacts) {
    // Adding offsets to the first keeps the mean of equal values exact.
    const Impact& first = impacts.front();
    const auto count = static_cast<double>(impacts.size());
    Impact mean = first;
    double deliveredOffset = 0;
    for (const Impact& impact : impacts)
        deliveredOffset += impact.deliveredGbps - first.deliveredGbps;
    mean.deliveredGbps = roundedGbps(first.deliveredGbps + deliveredOffset / count);
    for (std::size_t job = 0; job < first.healthyStepsS.size(); ++job) {
        double healthyOffsetS = 0;
        double stepOffsetS = 0;
        for (const Impact& impact : impacts) {
            healthyOffsetS += impact.healthyStepsS[job] - first.healthyStepsS[job];
            stepOffsetS += (impact.jobSlowdowns[job] - first.jobSlowdowns[job]) * impact.healthyStepsS[job];
        }
        mean.healthyStepsS[job] += healthyOffsetS / count;
        if (std::isfinite(first.jobSlowdowns[job]) && mean.healthyStepsS[job] > 0)
            mean.jobSlowdowns[job] += stepOffsetS / count / mean.healthyStepsS[job];
    }
    return mean;
}

bool isWorse(const Impact& left, const Impact& right) {
    const auto gravity = [](const Impact& impact) {
        return std::tuple(impact.endpointsCutOff, impact.jobsStopped(), impact.unroutableFlows,
                          impact.worstRunningSlowdown(), -impact.deliveredGbps, -impact.bisectionGbps);
    };
    return gravity(left) > gravity(right);
}

std::optional<double> shareLeft(const Baseline& baseline, const Impact& impact, Aspect aspect) {
    const Impact& healthy = baseline.healthy;
    switch (aspect) {
    case Aspect::Endpoints:
        return ratioOf(baseline.endpoints - impact.endpointsCutOff, baseline.endpoints - healthy.endpointsCutOff);
    case Aspect::Bisection:
        return ratioOf(impact.bisectionGbps, healthy.bisectionGbps);
    case Aspect::Delivered:
        return ratioOf(impact.deliveredGbps, healthy.deliveredGbps);
    case Aspect::Jobs:
        break;
    }
    return ratioOf(gpusAtWork(baseline, impact), gpusAtWork(baseline, healthy));
}

double harmOf(const Baseline& baseline, const Impact& impact) {
    double largest = 0;
    for (const Aspect aspect : allAspects) {
        if (const std::optional<double> left = shareLeft(baseline, impact, aspect))
            largest = std::max(largest, *shareLeft(baseline, baseline.present, aspect) - *left);
    }
    return largest;
}

Summary impactFigures(const Baseline& baseline, const Impact& impact) {
    const auto ifJobs = [&](double value) { return baseline.hasJobs() ? std::optional(value) : std::nullopt; };
    const QString jobsNote = baseline.hasJobs() ? QString() : Text::tr("no jobs");
    const double slowdown = impact.jobsStopped() > 0 ? INFINITY : impact.worstRunningSlowdown();
    return {
        {"endpoints_cut_off", Text::tr("%1 cut off").arg(wordTitle(baseline.endpointsTitle)), Quantity::Count,
         impact.endpointsCutOff, Better::Lower},
        {"unroutable_flows", Text::tr("Unroutable"), Quantity::Count, impact.unroutableFlows, Better::Lower},
        {"delivered_gbps", Text::tr("Delivered"), Quantity::Gbps, impact.deliveredGbps, Better::Higher},
        {"bisection_gbps", Text::tr("Bisection"), Quantity::Gbps, impact.bisectionGbps, Better::Higher},
        {"worst_job_slowdown", Text::tr("Job slowdown"), Quantity::Ratio, ifJobs(slowdown), Better::Lower, jobsNote},
        {"jobs_stopped", Text::tr("Jobs stopped"), Quantity::Count, ifJobs(impact.jobsStopped()), Better::Lower,
         jobsNote}};
}

JobSlowdown maxSlowedJob(const Baseline& baseline, const Impact& impact) {
    JobSlowdown max;
    for (std::size_t job = 0; job < impact.jobSlowdowns.size(); ++job) {
        const double ratio = impact.jobSlowdowns[job] / baseline.present.jobSlowdowns[job];
        if (std::isfinite(ratio) && ratio > max.ratio)
            max = {baseline.jobNames.value(static_cast<qsizetype>(job)), ratio};
    }
    return max;
}

QString describeChange(const Baseline& baseline, const Impact& impact) {
    const Summary before = impactFigures(baseline, baseline.present);
    const Summary after = impactFigures(baseline, impact);
    QStringList changes;
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (after[index].key == "worst_job_slowdown") {
            const JobSlowdown slowed = maxSlowedJob(baseline, impact);
            if (const QString change = formatSlowdown(slowed.ratio); change != formatSlowdown(1))
                changes << Text::tr("step time of %1 %2").arg(slowed.job, change);
            continue;
        }
        if (const QString change = changeOf(after[index], before[index]).text; !change.isEmpty())
            changes << (index == 0 ? after[index].title : after[index].title.toLower()) + ' ' + change;
    }
    return changes.isEmpty() ? Text::tr("no change") : changes.join(", ");
}

} // namespace closeup
