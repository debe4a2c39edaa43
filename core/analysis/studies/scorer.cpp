#include "core/analysis/studies/scorer.h"

#include "core/analysis/metrics/metric.h"
#include "core/analysis/studies/load_shortcut.h"
#include "core/engine/bisection/bisection.h"
#include "core/engine/bisection/single_failures.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/engine/evaluate/reach.h"
#include "core/engine/workload/timing.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>

namespace closeup {

Scorer::Scorer(const Scenario& scenario, std::stop_token stop)
    : stop_(std::move(stop)),
      healthy_(evaluate(healthyTwin(scenario), {.stages = {.completion = false, .simulation = false}, .stop = stop_})) {
    const Fabric& fabric = *scenario.fabric;
    baseline_.endpoints = static_cast<double>(fabric.endpointCount());
    baseline_.endpointsTitle = fabric.traits().nvlinkGbps > 0 ? "GPUs" : "Hosts";
    if (fabric.gpus().total() != fabric.endpointCount())
        baseline_.endpointsTitle = "Endpoints";
    baseline_.hasTraffic = healthy_->solution->totals.flows > 0;
    for (const std::vector<NodeId>& endpoints : jobEndpoints())
        baseline_.jobGpus.push_back(static_cast<double>(endpoints.size()));
    for (const Job& job : scenario.workload.jobs)
        baseline_.jobNames << job.name;
    baseline_.healthy = impactOf(*healthy_, healthy_->bisection->gbps);
    setPresent(scenario.failures);
}

Scorer::Scorer(const Scorer& other, const Elements& failed)
    : stop_(other.stop_), healthy_(other.healthy_), present_(other.present_), baseline_(other.baseline_) {
    setPresent(withFailed(other.presentFailures(), failed));
}

Scorer::Scorer(const Scorer& other, int draw, const Scorer* ofSameDraw)
    : stop_(other.stop_),
      healthy_(ofSameDraw != nullptr ? ofSameDraw->healthy_
                                     : evaluate(withDraw(*other.healthy_->scenario, draw),
                                                {.stages = {.completion = false, .simulation = false},
                                                 .earlier = {other.healthy_},
                                                 .stop = stop_,
                                                 .explainJobs = false})),
      present_(ofSameDraw != nullptr ? ofSameDraw->present_ : nullptr), baseline_(other.baseline_),
      bisection_(other.bisection_) {
    present_ = evaluateWith(other.presentFailures(), Purpose::Case);
    baseline_.healthy = impactOf(*healthy_, other.baseline_.healthy.bisectionGbps);
    baseline_.present = impactOf(*present_, other.baseline_.present.bisectionGbps);
    prepareShortcuts();
}

Scorer::~Scorer() = default;

void Scorer::setPresent(const Failures& failures) {
    present_ = evaluateWith(failures, Purpose::Present);
    baseline_.present = impactOf(*present_, bisectionGbps(*present_->state, stop_, healthy_->bisection.get()));
    bisection_ = std::make_shared<BisectionAfterFailure>(*present_->state, healthy_->bisection);
    prepareShortcuts();
}

void Scorer::prepareShortcuts() {
    if (!LoadShortcut::suits(*present_->solution))
        return;
    if (!present_->jobs) {
        shortcut_ = std::make_unique<LoadShortcut>(present_->solution);
    } else if (const Routes& routes = *present_->jobs->routes; routes.traffic->dense.empty()) {
        const Fabric& fabric = present_->fabric();
        for (const LinkId link : fabric.links())
            isIdleTrunk_.add(fabric.linkTier(link) != endpointTier);
        for (const Resource resource : routes.usage.streams.items) {
            if (resource < fabric.arcCount())
                isIdleTrunk_[linkOf(ArcId(resource))] = false;
        }
    }
}

const Failures& Scorer::presentFailures() const {
    return present_->scenario->failures;
}

std::vector<std::vector<NodeId>> Scorer::jobEndpoints() const {
    return healthy_->jobs ? healthy_->jobs->layout->ranks : std::vector<std::vector<NodeId>>();
}

ResultPtr Scorer::evaluateWith(const Failures& failures, Purpose purpose) const {
    Scenario scenario = *healthy_->scenario;
    scenario.failures = failures;
    return evaluate(scenario, {.stages = loadOnly,
                               .earlier = {present_, healthy_},
                               .stop = stop_,
                               .explainJobs = purpose == Purpose::Present,
                               .findsOffered = purpose == Purpose::Present});
}

bool Scorer::areIdleTrunks(const Elements& failed) const {
    return !isIdleTrunk_.empty() && std::ranges::all_of(failed, [&](const Element& element) {
        const auto* link = std::get_if<LinkId>(&element);
        return link != nullptr && isIdleTrunk_[*link];
    });
}

Impact Scorer::impactOf(const Result& result, double bisectionGbps) const {
    const SolutionTotals& totals = result.solution->totals;
    Impact impact{static_cast<double>(result.reach->cutOffCount()), totals.unroutableFlows,
                  roundedGbps(totals.deliveredGbps), bisectionGbps};
    for (std::size_t job = 0; job < baseline_.jobGpus.size(); ++job) {
        impact.jobSlowdowns.push_back(result.jobs->reports[job].slowdown);
        impact.healthyStepsS.push_back(result.jobs->reports[job].healthyStepS);
    }
    return impact;
}

Impact Scorer::withMore(const Elements& failed, std::vector<ArcLoad>* loads) const {
    return scoreMore(failed, bisection_->gbps(failed, stop_), loads);
}

Impact Scorer::withMore(const Elements& failed, const Impact& inOtherDraw) const {
    return scoreMore(failed, inOtherDraw.bisectionGbps, nullptr);
}

Impact Scorer::scoreMore(const Elements& failed, double bisectionGbps, std::vector<ArcLoad>* loads) const {
    if (shortcut_ || areIdleTrunks(failed)) {
        FabricState state = *present_->state;
        for (const Element& element : failed)
            state.fail(element);
        const Impact& now = baseline_.present;
        std::optional<LoadAfterFailure> load =
            shortcut_ ? shortcut_->after(state, failed) : LoadAfterFailure{now.unroutableFlows, now.deliveredGbps};
        if (load) {
            if (loads != nullptr)
                *loads = std::move(load->loads);
            return {static_cast<double>(findReach(state).cutOffCount()),
                    load->unroutableFlows,
                    roundedGbps(load->deliveredGbps),
                    bisectionGbps,
                    now.jobSlowdowns,
                    now.healthyStepsS};
        }
    }
    const ResultPtr result = evaluateWith(withFailed(presentFailures(), failed), Purpose::Case);
    if (loads != nullptr) {
        const MetricValues before = metrics::load.of(*present_);
        const MetricValues after = metrics::load.of(*result);
        for (const ArcId arc : present_->fabric().arcs()) {
            if (after[arc] > before[arc])
                loads->push_back({arc, after[arc]});
        }
    }
    return impactOf(*result, bisectionGbps);
}

Impact Scorer::withOnly(const Failures& failures) const {
    const ResultPtr result = evaluateWith(failures, Purpose::Case);
    return impactOf(*result, bisectionGbps(*result->state, stop_, healthy_->bisection.get()));
}

Impact Scorer::withOnly(const Failures& failures, const Impact& inOtherDraw) const {
    return impactOf(*evaluateWith(failures, Purpose::Case), inOtherDraw.bisectionGbps);
}

} // namespace closeup
