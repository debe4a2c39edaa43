#include "core/scenario/evaluate.h"

#include "core/base/cancel.h"
#include "core/bisection/bisection.h"
#include "core/congestion/simulate.h"
#include "core/scenario/reach.h"
#include "core/scenario/scenario.h"
#include "core/solver/solution.h"
#include "core/workload/shown_phase.h"

#include <algorithm>

namespace closeup {
namespace {

/// One run through the stages. Each stage first looks for an earlier result that had the same inputs.
class Evaluation {
public:
    Evaluation(const Scenario& scenario, const EvaluateOptions& options) : scenario_(scenario), options_(options) {
        result_.scenario = std::make_shared<Scenario>(scenario);
    }

    ResultPtr run() {
        applyState();
        solveLoad();
        takeOverLaterStages();
        publish();
        if (result_.pending.bisection) {
            result_.bisection = result_.state->isHealthy()
                                    ? healthyBisection()
                                    : std::make_shared<Bisection>(
                                          findBisection(*result_.state, options_.stop, healthyBisection().get()));
            result_.pending.bisection = false;
            publish();
        }
        if (result_.pending.completion) {
            result_.timeline = timelineOf(*result_.solution, options_.stop);
            result_.pending.completion = false;
            publish();
        }
        if (result_.pending.simulation) {
            result_.congestion = simulate();
            result_.pending.simulation = false;
            publish();
        }
        return published_;
    }

private:
    template <class Predicate>
    const Result* earlierWith(const Predicate& fits) const {
        for (const ResultPtr& earlier : options_.earlier) {
            if (earlier && earlier->scenario->fabric == scenario_.fabric && fits(*earlier))
                return earlier.get();
        }
        return nullptr;
    }

    bool hasSameState(const Result& other) const { return *other.state == *result_.state; }
    bool hasSameTraffic(const Result& other) const {
        return other.scenario->seed == scenario_.seed && other.scenario->traffic == scenario_.traffic;
    }
    bool hasSameRouting(const Result& other) const {
        return other.scenario->seed == scenario_.seed && other.scenario->routing == scenario_.routing;
    }
    bool hasSameJobs(const Result& other) const {
        return other.jobs && hasSameTraffic(other) && other.scenario->workload.jobs == scenario_.workload.jobs;
    }
    bool hasSameRoutes(const Result& other) const {
        return hasSameRouting(other) && hasSameState(other) && hasSameTraffic(other) &&
               other.scenario->workload == scenario_.workload;
    }

    void publish() {
        throwIfCancelled(options_.stop);
        published_ = std::make_shared<Result>(result_);
        if (options_.observer)
            options_.observer(published_);
    }

    void applyState() {
        result_.state = std::make_shared<FabricState>(applyFailures(scenario_.fabric, scenario_.failures));
        const Result* same = earlierWith([&](const Result& other) { return hasSameState(other); });
        if (same != nullptr)
            result_.state = same->state;
        result_.reach = same != nullptr ? same->reach : std::make_shared<Reach>(findReach(*result_.state));
    }

    const std::shared_ptr<const Bisection>& healthyBisection() {
        if (!healthyBisection_) {
            const Result* known =
                earlierWith([](const Result& other) { return other.bisection && other.state->isHealthy(); });
            healthyBisection_ =
                known != nullptr
                    ? known->bisection
                    : std::make_shared<Bisection>(findBisection(FabricState(scenario_.fabric), options_.stop));
        }
        return healthyBisection_;
    }

    std::array<std::vector<NodeId>, 2> healthyHalves() {
        const Bisection& healthy = *healthyBisection();
        std::array<std::vector<NodeId>, 2> halves;
        for (const NodeId endpoint : scenario_.fabric->endpoints())
            halves[healthy.half[endpoint] == Half::A ? 0 : 1].push_back(endpoint);
        return halves;
    }

    TrafficPtr traffic() {
        if (const Result* same = earlierWith([&](const Result& other) { return hasSameTraffic(other); }))
            return same->jobs ? same->jobs->layout->background : same->solution->routes->traffic;
        return std::make_shared<Traffic>(
            expandTraffic(*scenario_.fabric, scenario_.traffic, scenario_.seed, [&] { return healthyHalves(); }));
    }

    RouterPtr router() const {
        const Result* same =
            earlierWith([&](const Result& other) { return hasSameRouting(other) && hasSameState(other); });
        return same != nullptr ? same->solution->routes->router
                               : std::make_shared<Router>(*result_.state, scenario_.routing, scenario_.seed);
    }

    RoutesPtr routes() {
        if (const Result* same = earlierWith([&](const Result& other) { return hasSameRoutes(other); }))
            return same->solution->routes;
        const Result* lessDamaged = earlierWith([&](const Result& other) {
            return !other.jobs && hasSameRouting(other) && hasSameTraffic(other) && hasNothingMoreDown(*other.state);
        });
        if (lessDamaged == nullptr)
            return routeTraffic(router(), traffic(), options_.stop);
        const Routes& before = *lessDamaged->solution->routes;
        return routeTraffic(router(), before.traffic, options_.stop, &before);
    }

    bool hasNothingMoreDown(const FabricState& other) const {
        const auto keepsAlive = [&](auto ids) {
            for (const auto id : ids) {
                if (result_.state->isAlive(id) && !other.isAlive(id))
                    return false;
            }
            return true;
        };
        return keepsAlive(scenario_.fabric->nodes()) && keepsAlive(scenario_.fabric->arcs());
    }

    TimelinePtr knownTimeline() const {
        const Result* timed = earlierWith(
            [&](const Result& other) { return (other.timeline || other.solution->timeline) && hasSameRoutes(other); });
        if (timed == nullptr)
            return nullptr;
        return timed->timeline ? timed->timeline : timed->solution->timeline;
    }

    JobsResultPtr jobs() {
        const auto isAlike = [&](const Result& other) { return hasSameJobs(other) && hasSameRouting(other); };
        if (const Result* same =
                earlierWith([&](const Result& other) { return isAlike(other) && hasSameState(other); }))
            return same->jobs;
        if (const Result* alike = earlierWith(isAlike))
            return timeJobs(alike->jobs->layout, router(), {.earlier = alike->jobs, .stop = options_.stop});
        return timeJobs(layOutJobs(*scenario_.fabric, scenario_.workload.jobs, traffic(), scenario_.seed), router(),
                        {.stop = options_.stop});
    }

    void solveLoad() {
        if (!scenario_.workload.jobs.empty())
            result_.jobs = jobs();
        const Result* same = earlierWith([&](const Result& other) {
            return other.scenario->instantUs == scenario_.instantUs && hasSameRoutes(other);
        });
        if (same != nullptr)
            result_.solution = same->solution;
        else if (result_.jobs)
            result_.solution = std::make_shared<Solution>(
                solveShownPhase(*result_.jobs, scenario_.workload.phase, scenario_.instantUs, options_.stop));
        else
            result_.solution =
                std::make_shared<Solution>(solveRates(routes(), {scenario_.instantUs, knownTimeline()}, options_.stop));
    }

    /// Done before the load is published, so that what an edit leaves alone never looks out of date.
    void takeOverLaterStages() {
        const Stages& wanted = options_.stages;
        if (wanted.bisection) {
            const Result* same =
                earlierWith([&](const Result& other) { return other.bisection && hasSameState(other); });
            if (same != nullptr)
                result_.bisection = same->bisection;
            else if (result_.state->isHealthy())
                result_.bisection = healthyBisection_;
            result_.pending.bisection = !result_.bisection;
        }
        if (wanted.completion && result_.solution->routes->traffic->hasByteFlows()) {
            result_.timeline = result_.solution->timeline ? result_.solution->timeline : knownTimeline();
            result_.pending.completion = !result_.timeline;
        }
        if (wanted.simulation && scenario_.congestion.enabled) {
            const Result* same = earlierWith([&](const Result& other) {
                CongestionSettings settings = other.scenario->congestion;
                settings.flap = scenario_.congestion.flap; // It has no part in the simulation.
                return other.congestion && !other.pending.simulation && settings == scenario_.congestion &&
                       other.scenario->failures == scenario_.failures && hasSameRoutes(other);
            });
            result_.congestion = same != nullptr ? same->congestion : nullptr;
            result_.pending.simulation = !result_.congestion;
        }
    }

    CongestionResultPtr simulate() {
        EngineOptions engine{.stop = options_.stop};
        if (options_.observer) {
            engine.observer = [&](const CongestionResultPtr& partial) {
                result_.congestion = partial;
                publish();
            };
        }
        return simulateCongestion(*result_.solution->routes, scenario_.failures, scenario_.congestion, engine);
    }

    const Scenario& scenario_;
    const EvaluateOptions& options_;
    Result result_;
    ResultPtr published_;
    std::shared_ptr<const Bisection> healthyBisection_;
};

} // namespace

ResultPtr evaluate(const Scenario& scenario, const EvaluateOptions& options) {
    return Evaluation(scenario, options).run();
}

} // namespace closeup
