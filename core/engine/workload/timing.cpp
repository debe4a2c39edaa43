#include "core/engine/workload/timing.h"

#include "core/engine/solver/max_min.h"
#include "core/engine/workload/diagnosis.h"
#include "core/engine/workload/fitted_nics.h"
#include "core/engine/workload/split_nics.h"

#include <algorithm>
#include <iterator>

namespace closeup {
namespace {

/// A step must grow by more than this factor for its job to count as slowed.
constexpr double noticeableSlowdown = 1.0001;

using PhaseTimes = std::array<double, phaseCount>;

/// The cable's delay of each item that a stream can use. That of a bundle is the mean over the arcs that it sprays
/// over.
std::vector<double> delaysOfItemsUs(const Routes& routes) {
    const Usage& usage = routes.usage;
    std::vector<double> delaysUs(usage.itemCount());
    for (const ArcId arc : routes.fabric().arcs())
        delaysUs[arc.value] = routes.fabric().link(linkOf(arc)).delayUs;
    for (std::size_t bundle = 0; bundle < usage.bundles.size(); ++bundle) {
        usage.bundles.forEach(bundle, [&](Resource resource, double share) {
            delaysUs[usage.resourceCount + bundle] += share * delaysUs[resource];
        });
    }
    return delaysUs;
}

/// At worst such a job does nothing but wait for whichever of its patterns suffers more, and its step says so.
void boundUnknownJob(const Job& job, const StepTime& healthy, JobReport& report) {
    std::vector<double> ratios;
    for (std::size_t phase = 0; phase < phaseCount; ++phase) {
        if (healthy.communicationS[phase] > 0)
            ratios.push_back(report.step.communicationS[phase] / healthy.communicationS[phase]);
    }
    if (ratios.empty())
        return;
    const double worstS = healthy.totalS * std::ranges::max(ratios);
    report.aloneStepS *= worstS / report.step.totalS;
    report.step.totalS = worstS;
    report.leastSlowdown = 1 + job.leastExposedShare * std::max(0.0, std::ranges::min(ratios) - 1);
}

/// The solver's streams are the transfers, in order, then the streams of the background and of the dense transfers.
class JobTimer {
public:
    JobTimer(JobsResult& result, const JobTimingOptions& options)
        : result_(result), layout_(*result.layout), routes_(*result.routes), state_(routes_.router->state()),
          options_(options), capacities_(jobCapacitiesGbps(layout_, state_)), communicationS_(layout_.jobs.size()),
          slowest_(layout_.jobs.size()) {
        result.reports.resize(layout_.jobs.size());
        gatherStreams();
        chains_.resize(owners_.size());
        findChains();
        solver_ = std::make_unique<MaxMinSolver>(usage_, capacities_, demands_);
    }

    void run() {
        timeTogether();
        const std::vector<std::optional<JobReport>> fitted = timeWithFittedNics(layout_, *routes_.router, options_);
        for (std::uint32_t job = 0; job < layout_.jobs.size(); ++job) {
            JobReport& report = result_.reports[job];
            if (report.status != JobStatus::Stopped && fitted[job]) {
                report.step = fitted[job]->step;
                report.aloneStepS = fitted[job]->aloneStepS;
            } else if (report.status != JobStatus::Stopped) {
                report.step = stepOf(job, communicationS_[job]);
                report.aloneStepS = options_.explain ? aloneStepS(job) : 0;
            }
            judge(job, report);
        }
        if (options_.explain)
            diagnoseJobs(result_, slowest_);
    }

private:
    void addStream(std::size_t first, std::size_t last, const auto& weightOf, const Transfer* owner,
                   double demandGbps) {
        for (std::size_t stream = first; stream < last; ++stream) {
            const double share = weightOf(stream);
            if (share > 0)
                routes_.usage.streams.forEach(
                    stream, [&](std::uint32_t item, double weight) { usage_.streams.add(item, share * weight); });
            if (owner == nullptr)
                continue;
            if (routes_.status[stream] == FlowStatus::Unroutable)
                result_.reports[owner->job].status = JobStatus::Stopped;
            crossesFabric_[indexOf(owner->phase)] |= routes_.status[stream] == FlowStatus::Ok;
        }
        usage_.streams.endRow();
        owners_.push_back(owner);
        demands_.push_back(demandGbps);
    }

    void gatherStreams() {
        usage_ = {routes_.usage.resourceCount, {}, routes_.usage.bundles};
        usage_.streams.items.reserve(routes_.usage.streams.items.size());
        usage_.streams.weights.reserve(routes_.usage.streams.items.size());
        const std::size_t pairs = routes_.queuePairs;
        const std::size_t backgroundFlows = layout_.background->flows.size();
        const auto shareOf = [&](std::size_t stream) {
            return result_.flowShares()[stream / pairs - backgroundFlows] / static_cast<double>(pairs);
        };
        const auto whole = [](std::size_t) { return 1.0; };
        for (const Transfer& transfer : layout_.transfers)
            addStream(transfer.firstFlow * pairs, transfer.lastFlow * pairs, shareOf, &transfer, transfer.maxGbps);
        for (std::size_t stream = 0; stream < backgroundFlows * pairs; ++stream) {
            if (const double demandGbps = routes_.flowOf(stream).demandGbps; demandGbps > 0)
                addStream(stream, stream + 1, whole, nullptr, demandGbps);
        }
        const std::size_t backgroundParts = layout_.background->dense.size();
        for (const Aggregate& aggregate : routes_.aggregates) {
            const Transfer* owner =
                aggregate.part < backgroundParts ? nullptr : &layout_.denseTransfers[aggregate.part - backgroundParts];
            for (std::size_t stream = aggregate.firstStream; stream < aggregate.lastStream; ++stream)
                addStream(stream, stream + 1, whole, owner, routes_.traffic->dense[aggregate.part].demandGbps);
        }
        for (std::size_t job = 0; job < layout_.jobs.size(); ++job) {
            if (std::ranges::any_of(layout_.ranks[job],
                                    [&](NodeId rank) { return isLost(state_, layout_.jobs[job], rank); }))
                result_.reports[job].status = JobStatus::Stopped;
        }
        streamsOfJob_.resize(layout_.jobs.size());
        for (std::uint32_t stream = 0; stream < owners_.size(); ++stream) {
            const Transfer* owner = owners_[stream];
            if (owner != nullptr && result_.reports[owner->job].status == JobStatus::Stopped)
                continue;
            streamsOfPhase_[indexOf(owner == nullptr || goesOnAlways(owner->phase) ? JobPhase::Collective
                                                                                   : owner->phase)]
                .push_back(stream);
            if (owner != nullptr)
                streamsOfJob_[owner->job][indexOf(owner->phase)].push_back(stream);
        }
    }

    /// A hop lasts until its slowest queue pair has arrived. The aggregates are the last of the solver's streams.
    void findChains() {
        const std::vector<double> itemUs = delaysOfItemsUs(routes_);
        const auto hopUs = [&](const Transfer& transfer, std::size_t stream) {
            if (routes_.status[stream] != FlowStatus::Ok)
                return 0.0;
            double us = 0;
            routes_.usage.streams.forEach(stream,
                                          [&](std::uint32_t item, double share) { us += share * itemUs[item]; });
            return transfer.pace->hopUs + us / routes_.multiplicity(stream);
        };
        ChainFinder finder(state_.fabric().endpointCount());
        for (std::size_t index = 0; index < layout_.transfers.size(); ++index) {
            const Transfer& transfer = layout_.transfers[index];
            chains_[index] = finder.longest(transfer.flowsIn(layout_.traffic->flows), [&](std::size_t flow) {
                double slowestUs = 0;
                for (std::size_t pair = 0; pair < routes_.queuePairs; ++pair)
                    slowestUs =
                        std::max(slowestUs, hopUs(transfer, (transfer.firstFlow + flow) * routes_.queuePairs + pair));
                return slowestUs;
            });
        }
        for (std::size_t stream = routes_.listedStreamCount(); stream < routes_.streamCount(); ++stream) {
            const std::size_t index = owners_.size() - (routes_.streamCount() - stream);
            if (owners_[index] != nullptr)
                chains_[index].totalUs = hopUs(*owners_[index], stream);
        }
    }

    double secondsAt(std::uint32_t stream, const std::vector<double>& rates) const {
        const Transfer& transfer = *owners_[stream];
        const bool usesNothing = usage_.streams.itemsOf(stream).empty();
        return secondsOf(transfer, usesNothing ? transfer.maxGbps : rates[stream], chains_[stream]);
    }

    /// The highest rate of any stream on each resource.
    std::vector<double> fastestRates(const std::vector<std::uint32_t>& streams,
                                     const std::vector<double>& rates) const {
        std::vector<double> fastest(usage_.itemCount());
        for (const std::uint32_t stream : streams) {
            for (const std::uint32_t item : usage_.streams.itemsOf(stream))
                fastest[item] = std::max(fastest[item], rates[stream]);
        }
        for (std::size_t bundle = 0; bundle < usage_.bundles.size(); ++bundle) {
            for (const Resource resource : usage_.bundles.itemsOf(bundle))
                fastest[resource] = std::max(fastest[resource], fastest[usage_.resourceCount + bundle]);
        }
        return fastest;
    }

    /// A full arc on which no stream is faster than this one; a degraded one if there is a choice.
    ArcId bottleneckOf(std::uint32_t stream, double rate, const std::vector<double>& loads,
                       const std::vector<double>& fastest) const {
        constexpr double nearly = 1 - 1e-9;
        ArcId found;
        usage_.forEachResource(stream, [&](Resource resource, double) {
            const bool holds = resource < state_.fabric().arcCount() &&
                               loads[resource] > capacities_[resource] * nearly && rate > fastest[resource] * nearly;
            if (holds && (!found.valid() || state_.stateOf(ArcId(resource)) == LinkState::Degraded))
                found = ArcId(resource);
        });
        return found;
    }

    /// Keeps the longest time that each job's phase has had in any company.
    void record(const std::vector<std::uint32_t>& streams, const std::vector<double>& rates) {
        std::vector<std::uint32_t> slowest;
        for (const std::uint32_t stream : streams) {
            const Transfer* owner = owners_[stream];
            const double seconds = owner != nullptr ? secondsAt(stream, rates) : 0;
            if (owner != nullptr && seconds > communicationS_[owner->job][indexOf(owner->phase)]) {
                communicationS_[owner->job][indexOf(owner->phase)] = seconds;
                slowest_[owner->job][indexOf(owner->phase)] = owner;
                slowest.push_back(stream);
            }
        }
        if (!options_.explain || slowest.empty())
            return;
        const std::vector<double> loads = usage_.loads(rates);
        const std::vector<double> fastest = fastestRates(streams, rates);
        for (const std::uint32_t stream : slowest) {
            const Transfer* owner = owners_[stream];
            if (slowest_[owner->job][indexOf(owner->phase)] == owner)
                result_.reports[owner->job].bottlenecks[indexOf(owner->phase)] =
                    bottleneckOf(stream, rates[stream], loads, fastest);
        }
    }

    void timeTogether() {
        result_.transferGbps.resize(layout_.transfers.size());
        std::vector<double> rates(owners_.size());
        const std::vector<std::uint32_t>& always = streamsOfPhase_[indexOf(JobPhase::Collective)];
        for (const JobPhase phase : {JobPhase::Collective, JobPhase::Tensor, JobPhase::Context, JobPhase::Data,
                                     JobPhase::Pipeline, JobPhase::Expert}) {
            std::vector<std::uint32_t> streams = streamsOfPhase_[indexOf(phase)];
            if (std::ranges::none_of(streams, [&](std::uint32_t stream) { return owners_[stream] != nullptr; }))
                continue;
            if (phase != JobPhase::Collective && (phase != JobPhase::Tensor || crossesFabric_[indexOf(phase)]))
                std::ranges::copy(always, std::back_inserter(streams));
            solver_->solve(streams, rates, options_.stop);
            record(streams, rates);
            for (const std::uint32_t stream : streams) {
                const double gbps = std::exchange(rates[stream], 0);
                if (stream >= layout_.transfers.size())
                    continue;
                if (phase != JobPhase::Collective && goesOnAlways(owners_[stream]->phase))
                    result_.besideGbps[indexOf(phase)].emplace_back(stream, gbps);
                else
                    result_.transferGbps[stream] = gbps;
            }
        }
    }

    StepTime stepOf(std::uint32_t job, const PhaseTimes& seconds) const {
        return stepTime(layout_.jobs[job], gpuFigures(state_.fabric(), layout_.jobs[job].gpu), seconds);
    }

    double aloneStepS(std::uint32_t job) {
        if (layout_.jobs.size() == 1 && layout_.background->isEmpty())
            return result_.reports[job].step.totalS;
        PhaseTimes seconds{};
        scratchRates_.resize(owners_.size());
        for (std::size_t phase = 0; phase < phaseCount; ++phase) {
            solver_->solve(streamsOfJob_[job][phase], scratchRates_, options_.stop);
            for (const std::uint32_t stream : streamsOfJob_[job][phase])
                seconds[phase] = std::max(seconds[phase], secondsAt(stream, scratchRates_));
        }
        return stepOf(job, seconds).totalS;
    }

    bool hasLostALink(std::uint32_t job) const {
        return std::ranges::any_of(layout_.ranks[job], [&](NodeId rank) {
            return std::ranges::any_of(state_.fabric().arcsFrom(rank), [&](ArcId arc) { return !state_.isAlive(arc); });
        });
    }

    void judge(std::uint32_t job, JobReport& report) const {
        const StepTime& healthy = result_.healthy ? result_.healthy->reports[job].step : report.step;
        const double gpuHoursPerDay = 24.0 * layout_.jobs[job].gpus;
        report.healthyStepS = healthy.totalS;
        if (report.status == JobStatus::Stopped) {
            report.slowdown = unlimited;
            report.gpuHoursLostPerDay = gpuHoursPerDay;
            return;
        }
        if (layout_.jobs[job].kind == JobKind::Unknown)
            boundUnknownJob(layout_.jobs[job], healthy, report);
        report.slowdown = healthy.totalS > 0 ? report.step.totalS / healthy.totalS : 1;
        if (report.slowdown <= noticeableSlowdown && !hasLostALink(job))
            return;
        report.status = JobStatus::Slowed;
        report.gpuHoursLostPerDay = gpuHoursPerDay * std::max(0.0, 1 - 1 / report.slowdown);
        double maxLostS = 0;
        for (const JobPhase phase : allPhases) {
            if (const double lostS = report.step.exposedS[indexOf(phase)] - healthy.exposedS[indexOf(phase)];
                lostS > maxLostS) {
                maxLostS = lostS;
                report.worstPhase = phase;
            }
        }
    }

    JobsResult& result_;
    const JobLayout& layout_;
    const Routes& routes_;
    const FabricState& state_;
    const JobTimingOptions& options_;
    std::vector<double> capacities_;
    Usage usage_;
    /// By stream; null for the background.
    std::vector<const Transfer*> owners_;
    std::vector<double> demands_;
    std::vector<ChainLatency> chains_;
    std::array<bool, phaseCount> crossesFabric_{};
    /// All that goes on always is filed under JobPhase::Collective.
    std::array<std::vector<std::uint32_t>, phaseCount> streamsOfPhase_;
    std::vector<std::array<std::vector<std::uint32_t>, phaseCount>> streamsOfJob_;
    std::unique_ptr<MaxMinSolver> solver_;
    std::vector<double> scratchRates_;
    std::vector<PhaseTimes> communicationS_;
    std::vector<std::array<const Transfer*, phaseCount>> slowest_;
};

JobsResultPtr healthyTiming(const JobLayoutPtr& layout, const Router& router, const JobTimingOptions& options) {
    if (options.earlier)
        return options.earlier->healthy ? options.earlier->healthy : options.earlier;
    const FabricState healthy(router.state().sharedFabric());
    return timeJobs(layout, std::make_shared<Router>(healthy, router.settings(), router.seed()), options);
}

} // namespace

QString jobStatusKey(JobStatus status) {
    return status == JobStatus::Ok ? "ok" : status == JobStatus::Slowed ? "slowed" : "stopped";
}

double JobsResult::transferGbpsIn(JobPhase phase, std::size_t transfer) const {
    const auto& beside = besideGbps[indexOf(phase)];
    const auto found =
        std::ranges::lower_bound(beside, transfer, {}, [](const auto& entry) { return std::size_t{entry.first}; });
    return found != beside.end() && found->first == transfer ? found->second : transferGbps[transfer];
}

double JobsResult::worstSlowdown() const {
    return reports.empty() ? 1 : std::ranges::max_element(reports, {}, &JobReport::slowdown)->slowdown;
}

double JobsResult::gpuHoursLostPerDay() const {
    double hours = 0;
    for (const JobReport& report : reports)
        hours += report.gpuHoursLostPerDay;
    return hours;
}

std::vector<double> jobCapacitiesGbps(const JobLayout& layout, const FabricState& state) {
    const Fabric& fabric = state.fabric();
    std::vector<double> capacities = resourceCapacitiesGbps(state);
    for (std::size_t job = 0; job < layout.jobs.size(); ++job) {
        const double wireGbps = gpuFigures(fabric, layout.jobs[job].gpu).nvlinkGbps / payloadShare;
        for (const NodeId rank : layout.ranks[job]) {
            capacities[nvlinkOut(fabric, rank)] = wireGbps * fabric.gpus().countAt(rank);
            capacities[nvlinkIn(fabric, rank)] = wireGbps * fabric.gpus().countAt(rank);
        }
    }
    return capacities;
}

JobsResultPtr timeJobs(JobLayoutPtr layout, RouterPtr router, const JobTimingOptions& options) {
    const auto result = std::make_shared<JobsResult>();
    if (options.compareWithHealthy && !router->state().isHealthy())
        result->healthy = healthyTiming(layout, *router, options);
    result->routes = routeTraffic(std::move(router), layout->traffic, options.stop,
                                  result->healthy ? result->healthy->routes.get() : nullptr);
    result->layout = std::move(layout);
    result->changedShares = sharesOfLivePorts(*result->layout, *result->routes);
    JobTimer(*result, options).run();
    return result;
}

} // namespace closeup
