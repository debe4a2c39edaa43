#include "core/studies/scorer.h"

#include "core/base/text.h"
#include "core/bisection/bisection.h"
#include "core/bisection/single_failures.h"
#include "core/scenario/evaluate.h"
#include "core/scenario/reach.h"
#include "core/scenario/scenario.h"
#include "core/studies/load_shortcut.h"
#include "core/workload/shown_phase.h"

#include <algorithm>
#include <cmath>

namespace closeup {

double roundedGbps(double gbps) {
    return std::max(0.0, std::round(gbps * 1e6) / 1e6);
}

Scorer::Scorer(const Scenario& scenario, std::stop_token stop)
    : stop_(std::move(stop)),
      healthy_(evaluate(healthyTwin(scenario), {.stages = {.completion = false, .simulation = false}, .stop = stop_})) {
    const Fabric& fabric = *scenario.fabric;
    yardstick_.endpoints = static_cast<double>(fabric.endpointCount());
    yardstick_.endpointsTitle = fabric.traits().nvlinkGbps > 0 ? "GPUs" : "Hosts";
    yardstick_.hasTraffic = healthy_->solution->totals.flows > 0;
    for (const std::vector<NodeId>& endpoints : jobEndpoints())
        yardstick_.jobGpus.push_back(static_cast<double>(endpoints.size()));
    for (const Job& job : scenario.workload.jobs)
        yardstick_.jobNames << job.name;
    yardstick_.healthy = impactOf(*healthy_, healthy_->bisection->gbps);
    setPresent(scenario.failures);
}

Scorer::Scorer(const Scorer& other, const Elements& failed)
    : stop_(other.stop_), healthy_(other.healthy_), present_(other.present_), yardstick_(other.yardstick_) {
    setPresent(withFailed(other.presentFailures(), failed));
}

Scorer::~Scorer() = default;

void Scorer::setPresent(const Failures& failures) {
    present_ = evaluateWith(failures);
    yardstick_.present = impactOf(*present_, bisectionGbps(*present_->state, stop_, healthy_->bisection.get()));
    bisection_ = std::make_unique<BisectionAfterFailure>(*present_->state, healthy_->bisection);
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

ResultPtr Scorer::evaluateWith(const Failures& failures) const {
    Scenario scenario = *healthy_->scenario;
    scenario.failures = failures;
    return evaluate(scenario, {.stages = loadOnly, .earlier = {present_, healthy_}, .stop = stop_});
}

Result Scorer::solveCase(const Failures& failures) const {
    if (!healthy_->jobs)
        return *evaluateWith(failures);
    const Scenario& scenario = *healthy_->scenario;
    Result result;
    result.state = std::make_shared<FabricState>(applyFailures(scenario.fabric, failures));
    result.reach = std::make_shared<Reach>(findReach(*result.state));
    result.jobs =
        timeJobs(healthy_->jobs->layout, std::make_shared<Router>(*result.state, scenario.routing, scenario.seed),
                 {.earlier = healthy_->jobs, .explain = false, .stop = stop_});
    result.solution =
        std::make_shared<Solution>(solveShownPhase(*result.jobs, scenario.workload.phase, scenario.instantUs, stop_));
    return result;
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
    for (std::size_t job = 0; job < yardstick_.jobGpus.size(); ++job)
        impact.jobSlowdowns.push_back(result.jobs->reports[job].slowdown);
    return impact;
}

Impact Scorer::withMore(const Elements& failed, std::vector<ArcLoad>* loads) const {
    const double bisection = bisection_->gbps(failed, stop_);
    if (shortcut_ || areIdleTrunks(failed)) {
        FabricState state = *present_->state;
        for (const Element& element : failed)
            state.fail(element);
        const Impact& now = yardstick_.present;
        std::optional<LoadAfterFailure> load =
            shortcut_ ? shortcut_->after(state, failed) : LoadAfterFailure{now.unroutableFlows, now.deliveredGbps};
        if (load) {
            if (loads != nullptr)
                *loads = std::move(load->loads);
            return {static_cast<double>(findReach(state).cutOffCount()), load->unroutableFlows,
                    roundedGbps(load->deliveredGbps), bisection, now.jobSlowdowns};
        }
    }
    const Result result = solveCase(withFailed(presentFailures(), failed));
    if (loads != nullptr) {
        for (const ArcId arc : present_->fabric().arcs()) {
            if (result.solution->loadGbps[arc] > present_->solution->loadGbps[arc])
                loads->push_back({arc, result.solution->loadGbps[arc]});
        }
    }
    return impactOf(result, bisection);
}

Impact Scorer::withOnly(const Failures& failures) const {
    const Result result = solveCase(failures);
    return impactOf(result, bisectionGbps(*result.state, stop_, healthy_->bisection.get()));
}

} // namespace closeup
