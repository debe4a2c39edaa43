#pragma once

#include "core/engine/routing/routes.h"
#include "core/engine/workload/layout.h"
#include "core/engine/workload/step_time.h"

#include <optional>

namespace closeup {

enum class JobStatus { Ok, Slowed, Stopped };

/// "ok", "slowed" or "stopped".
QString jobStatusKey(JobStatus status);

/// A server that keeps a job from running.
struct Replacement {
    Element server;
    /// The nearest idle and healthy server that the rest of the job can reach, if one is left.
    std::optional<Element> spare;
};

struct JobReport {
    /// Against the same jobs on the healthy fabric.
    JobStatus status = JobStatus::Ok;
    /// All zero if the job is stopped.
    StepTime step;
    /// 0 if it cannot run even on the healthy fabric.
    double healthyStepS = 0;
    /// With no other job and no other traffic on the fabric as it stands; 0 if stopped or not asked for.
    double aloneStepS = 0;
    /// Step time over healthy step time: 1 if unharmed, infinite if stopped.
    double slowdown = 1;
    /// Of a job of unknown shape, for which `slowdown` is the other end of the range.
    double leastSlowdown = 1;
    double gpuHoursLostPerDay = 0;
    /// For each phase, the arc that holds back its slowest transfer; none where that is NVLink or latency.
    std::array<ArcId, phaseCount> bottlenecks{};
    /// Unless the status is Ok, the failed or degraded link that is to blame.
    LinkId cause;
    /// The phase that lost the most time, if the job is slowed.
    JobPhase worstPhase = JobPhase::Collective;
    std::vector<Replacement> replacements;

    /// Step time over the step time alone.
    double neighbourSlowdown() const { return aloneStepS > 0 ? step.totalS / aloneStepS : 1; }
};

struct JobsResult {
    JobLayoutPtr layout;
    /// Of JobLayout::traffic.
    RoutesPtr routes;
    /// In the order of the jobs.
    std::vector<JobReport> reports;
    /// The wire rate of each transfer in its own phase.
    std::vector<double> transferGbps;
    /// For each phase that has transfers, the rates beside them of those that always go on, by rising transfer.
    std::array<std::vector<std::pair<std::uint32_t, double>>, phaseCount> besideGbps;
    /// See sharesOfLivePorts.
    std::vector<double> changedShares;
    /// The same jobs on the healthy fabric; null if this is that.
    std::shared_ptr<const JobsResult> healthy;

    const std::vector<double>& flowShares() const { return changedShares.empty() ? layout->flowShares : changedShares; }
    double transferGbpsIn(JobPhase phase, std::size_t transfer) const;
    /// The largest JobReport::slowdown; 1 if there are no jobs.
    double worstSlowdown() const;
    double gpuHoursLostPerDay() const;
};

using JobsResultPtr = std::shared_ptr<const JobsResult>;

/// Of every resource, with each job's own NVLink. That carries no frames, so it counts for a little more on the wire.
std::vector<double> jobCapacitiesGbps(const JobLayout& layout, const FabricState& state);

struct JobTimingOptions {
    /// Any result for the same layout, routing settings and seed, which spares timing the healthy fabric again.
    JobsResultPtr earlier{};
    /// Off, the times alone, the causes and the spares are left out, as a study of many cases can afford to.
    bool explain = true;
    /// Off, the healthy fabric is not timed, and the figures that compare with it mean nothing.
    bool compareWithHealthy = true;
    std::stop_token stop{};
};

/// Times every phase of every job on the router's state of the fabric.
///
/// All jobs are taken to be in the same phase at once, beside the collectives, the KV-cache transfers and the
/// scenario's long flows. Transfers share the links by max-min fairness, and a phase ends with its slowest. A stopped
/// job sends nothing.
JobsResultPtr timeJobs(JobLayoutPtr layout, RouterPtr router, const JobTimingOptions& options = {});

} // namespace closeup
