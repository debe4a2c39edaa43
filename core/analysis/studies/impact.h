#pragma once

#include "core/analysis/report/figure.h"

#include <QStringList>

#include <array>
#include <span>

namespace closeup {

/// To the nearest kb/s.
double roundedGbps(double gbps);

/// How a fabric does with some failures, in GPUs, bandwidth and jobs. Every study scores its cases with this.
struct Impact {
    double endpointsCutOff = 0;
    double unroutableFlows = 0;
    /// To the nearest kb/s, so that cases which differ only by rounding tie.
    double deliveredGbps = 0;
    double bisectionGbps = 0;
    /// Each job's step time over that on the healthy fabric; infinite for one that is stopped.
    std::vector<double> jobSlowdowns{};
    /// Each job's step time on the healthy fabric, which differs from one hash draw to the next.
    std::vector<double> healthyStepsS{};

    double jobsStopped() const;
    /// 1 if no job runs.
    double worstRunningSlowdown() const;
    bool operator==(const Impact&) const = default;
};

/// Of one case in several hash draws, or of like cases. A job's slowdown is its mean step time over its mean healthy
/// one, so that good and bad luck cancel. There must be at least one.
Impact meanImpact(std::span<const Impact> impacts);

/// Orders by GPUs cut off, jobs stopped, flows without a path, slowdown, delivered bandwidth and bisection.
bool isWorse(const Impact& left, const Impact& right);

/// What the cases of a study are held against.
struct Baseline {
    Impact healthy{};
    /// With the scenario's own failures.
    Impact present{};
    double endpoints = 0;
    /// "GPUs" or "Hosts".
    /// In English, since shard files hold it: see wordTitle.
    QString endpointsTitle{};
    bool hasTraffic = false;
    std::vector<double> jobGpus{};
    QStringList jobNames{};

    bool hasJobs() const { return !jobGpus.empty(); }
    bool operator==(const Baseline&) const = default;
};

enum class Aspect { Endpoints, Bisection, Delivered, Jobs };
constexpr std::array<Aspect, 4> allAspects{Aspect::Endpoints, Aspect::Bisection, Aspect::Delivered, Aspect::Jobs};

/// What remains of the healthy fabric's connected endpoints, bisection, delivered bandwidth or job throughput
/// (weighted by GPUs). Missing where the healthy fabric has none.
std::optional<double> shareLeft(const Baseline& baseline, const Impact& impact, Aspect aspect);

/// The largest of those shares that a case takes away, beyond the present failures.
double harmOf(const Baseline& baseline, const Impact& impact);

/// endpoints_cut_off, unroutable_flows, delivered_gbps, bisection_gbps, worst_job_slowdown and jobs_stopped.
Summary impactFigures(const Baseline& baseline, const Impact& impact);

/// A running job's step time in a case, over that at present.
struct JobSlowdown {
    QString job{};
    double ratio = 1;
};
/// That of the job which a case slows most; nameless if it slows none.
JobSlowdown maxSlowedJob(const Baseline& baseline, const Impact& impact);

/// "64 GPUs cut off, −1 % bisection": how a case differs from the present.
QString describeChange(const Baseline& baseline, const Impact& impact);

} // namespace closeup
