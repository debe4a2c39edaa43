#include "core/studies/impact.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/scenario/job_findings.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace closeup {
namespace {

std::optional<double> ratioIfAny(double part, double whole) {
    return whole > 0 ? std::optional(part / whole) : std::nullopt;
}

double gpusAtWork(const Yardstick& yardstick, const Impact& impact) {
    return std::inner_product(yardstick.jobGpus.begin(), yardstick.jobGpus.end(), impact.jobSlowdowns.begin(), 0.0,
                              std::plus(), std::divides());
}

} // namespace

double Impact::jobsStopped() const {
    return static_cast<double>(std::ranges::count_if(jobSlowdowns, [](double ratio) { return std::isinf(ratio); }));
}

double Impact::worstRunningSlowdown() const {
    double worst = 0;
    for (const double ratio : jobSlowdowns)
        worst = std::isinf(ratio) ? worst : std::max(worst, ratio);
    return worst > 0 ? worst : 1;
}

bool isWorse(const Impact& left, const Impact& right) {
    const auto gravity = [](const Impact& impact) {
        return std::tuple(impact.endpointsCutOff, impact.jobsStopped(), impact.unroutableFlows,
                          impact.worstRunningSlowdown(), -impact.deliveredGbps, -impact.bisectionGbps);
    };
    return gravity(left) > gravity(right);
}

std::optional<double> shareLeft(const Yardstick& yardstick, const Impact& impact, Aspect aspect) {
    const Impact& healthy = yardstick.healthy;
    switch (aspect) {
    case Aspect::Endpoints:
        return ratioIfAny(yardstick.endpoints - impact.endpointsCutOff, yardstick.endpoints - healthy.endpointsCutOff);
    case Aspect::Bisection:
        return ratioIfAny(impact.bisectionGbps, healthy.bisectionGbps);
    case Aspect::Delivered:
        return ratioIfAny(impact.deliveredGbps, healthy.deliveredGbps);
    case Aspect::Jobs:
        break;
    }
    return ratioIfAny(gpusAtWork(yardstick, impact), gpusAtWork(yardstick, healthy));
}

double harmOf(const Yardstick& yardstick, const Impact& impact) {
    double largest = 0;
    for (const Aspect aspect : allAspects) {
        if (const std::optional<double> left = shareLeft(yardstick, impact, aspect))
            largest = std::max(largest, *shareLeft(yardstick, yardstick.present, aspect) - *left);
    }
    return largest;
}

Summary impactFigures(const Yardstick& yardstick, const Impact& impact) {
    const auto ifJobs = [&](double value) { return yardstick.hasJobs() ? std::optional(value) : std::nullopt; };
    const QString jobsNote = yardstick.hasJobs() ? QString() : Text::tr("no jobs");
    const double slowdown = impact.jobsStopped() > 0 ? INFINITY : impact.worstRunningSlowdown();
    return {
        {"endpoints_cut_off", Text::tr("%1 cut off").arg(wordTitle(yardstick.endpointsTitle)), Quantity::Count,
         impact.endpointsCutOff, Better::Lower},
        {"unroutable_flows", Text::tr("Unroutable"), Quantity::Count, impact.unroutableFlows, Better::Lower},
        {"delivered_gbps", Text::tr("Delivered"), Quantity::Gbps, impact.deliveredGbps, Better::Higher},
        {"bisection_gbps", Text::tr("Bisection"), Quantity::Gbps, impact.bisectionGbps, Better::Higher},
        {"worst_job_slowdown", Text::tr("Job slowdown"), Quantity::Ratio, ifJobs(slowdown), Better::Lower, jobsNote},
        {"jobs_stopped", Text::tr("Jobs stopped"), Quantity::Count, ifJobs(impact.jobsStopped()), Better::Lower,
         jobsNote}};
}

JobSlowdown mostSlowedJob(const Yardstick& yardstick, const Impact& impact) {
    JobSlowdown most;
    for (std::size_t job = 0; job < impact.jobSlowdowns.size(); ++job) {
        const double ratio = impact.jobSlowdowns[job] / yardstick.present.jobSlowdowns[job];
        if (std::isfinite(ratio) && ratio > most.ratio)
            most = {yardstick.jobNames.value(static_cast<qsizetype>(job)), ratio};
    }
    return most;
}

QString describeChange(const Yardstick& yardstick, const Impact& impact) {
    const Summary before = impactFigures(yardstick, yardstick.present);
    const Summary after = impactFigures(yardstick, impact);
    QStringList changes;
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (after[index].key == "worst_job_slowdown") {
            const JobSlowdown slowed = mostSlowedJob(yardstick, impact);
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
