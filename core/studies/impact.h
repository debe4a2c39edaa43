#pragma once

#include "core/scenario/figure.h"

#include <QStringList>

#include <array>

namespace closeup {

/// How a fabric does with some failures, in GPUs, bandwidth and jobs. Every study scores its cases with this.
struct Impact {
    double endpointsCutOff = 0;
    double unroutableFlows = 0;
    /// To the nearest kb/s, so that cases which differ only by rounding tie.
    double deliveredGbps = 0;
    double bisectionGbps = 0;
    /// Each job's step time over that on the healthy fabric; infinite for one that is stopped.
    std::vector<double> jobSlowdowns{};

    double jobsStopped() const;
    /// 1 if no job runs.
    double worstRunningSlowdown() const;
    bool operator==(const Impact&) const = default;
};

/// Orders by GPUs cut off, jobs stopped, flows without a path, slowdown, delivered bandwidth and bisection.
bool isWorse(const Impact& left, const Impact& right);

/// What the cases of a study are held against.
struct Yardstick {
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
    bool operator==(const Yardstick&) const = default;
};

enum class Aspect { Endpoints, Bisection, Delivered, Jobs };
constexpr std::array<Aspect, 4> allAspects{Aspect::Endpoints, Aspect::Bisection, Aspect::Delivered, Aspect::Jobs};

/// What remains of the healthy fabric's connected endpoints, bisection, delivered bandwidth or job throughput
/// (weighted by GPUs). Missing where the healthy fabric has none.
std::optional<double> shareLeft(const Yardstick& yardstick, const Impact& impact, Aspect aspect);

/// The largest of those shares that a case takes away, beyond the present failures.
double harmOf(const Yardstick& yardstick, const Impact& impact);

/// endpoints_cut_off, unroutable_flows, delivered_gbps, bisection_gbps, worst_job_slowdown and jobs_stopped.
Summary impactFigures(const Yardstick& yardstick, const Impact& impact);

/// A running job's step time in a case, over that at present.
struct JobSlowdown {
    QString job{};
    double ratio = 1;
};
/// That of the job which a case slows most; nameless if it slows none.
JobSlowdown mostSlowedJob(const Yardstick& yardstick, const Impact& impact);

/// "64 GPUs cut off, −1 % bisection": how a case differs from the present.
QString describeChange(const Yardstick& yardstick, const Impact& impact);

} // namespace closeup
