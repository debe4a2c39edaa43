#include "core/engine/evaluate/draws.h"

#include "core/engine/workload/timing.h"
#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace closeup {
namespace {

constexpr std::size_t usualDraws = 32;
/// Many flows average their luck out, so a few draws show the range.
constexpr std::size_t fewestDraws = 4;
constexpr std::size_t streamsInAllDraws = 8'000'000;
/// These two bound the memory in use, and the wait for a partial result.
constexpr std::size_t streamsInBatch = 1'000'000;
constexpr std::size_t maxDrawsInBatch = 8;
/// Following flows to their ends takes a solution for each one that finishes.
constexpr std::size_t maxStreamsToFinish = 4'096;

/// All-to-all traffic that is not listed flow by flow is taken to spread evenly, and does not count.
std::size_t hashedStreamCount(const Result& result) {
    const Routes& routes = result.jobs ? *result.jobs->routes : *result.solution->routes;
    return routingOf(result.scenario->routing).dependsOnSeed ? routes.listedStreamCount() : 0;
}

Scenario drawInputsOf(const Scenario& scenario) {
    Scenario inputs = inputsOf(scenario);
    inputs.draws = {.seed = hashSeedOf(withDraw(scenario, 0))};
    inputs.congestion = {};
    inputs.parts = {};
    return inputs;
}

/// Of the earlier draws with these inputs, those that have come furthest.
DrawsPtr furthestDraws(const Scenario& inputs, int count, const std::vector<ResultPtr>& earlier) {
    DrawsPtr furthest;
    for (const ResultPtr& result : earlier) {
        if (!result || !result->draws)
            continue;
        for (const DrawsPtr& draws : {result->draws, result->draws->healthy}) {
            const bool fits = draws && draws->count == count && *draws->inputs == inputs;
            if (fits && (!furthest || draws->samples.size() > furthest->samples.size()))
                furthest = draws;
        }
    }
    return furthest;
}

DrawSample sampleOf(const Result& result) {
    DrawSample sample{.totals = result.solution->totals, .demand = result.demand->totals()};
    if (result.timeline)
        sample.lastFinishUs = result.timeline->lastFinishUs();
    if (result.jobs) {
        for (const JobReport& report : result.jobs->reports)
            sample.jobs.push_back({report.step.totalS, report.healthyStepS, report.slowdown, report.gpuHoursLostPerDay,
                                   report.status == JobStatus::Slowed});
    }
    return sample;
}

/// The other draws are not explained, to save time, and the shown one may be a lucky one with nothing to explain.
std::vector<LinkId> causesInWorstDraw(const Scenario& scenario, const Draws& draws, const EvaluateOptions& options) {
    const ResultPtr worst = evaluate(withDraw(scenario, worstDrawOf(draws)), options);
    std::vector<LinkId> causes;
    std::ranges::transform(worst->jobs->reports, std::back_inserter(causes), &JobReport::cause);
    return causes;
}

/// Collects the draws of one scenario, from where earlier ones left off.
class DrawCollector {
public:
    DrawCollector(const Scenario& scenario, int count, const std::vector<ResultPtr>& earlier)
        : scenario_(scenario), draws_{std::make_shared<Scenario>(drawInputsOf(scenario)), count} {
        if (const DrawsPtr known = furthestDraws(*draws_.inputs, count, earlier))
            draws_ = *known;
        draws_.fullShare.resize(scenario.fabric->arcCount());
        for (const double share : draws_.fullShare)
            timesFull_.push_back(std::round(share * static_cast<double>(done())));
        pending_.resize(count);
    }

    std::size_t done() const { return draws_.samples.size(); }

    /// Gives null for a draw that is known. Any thread may call it, each for another draw.
    ResultPtr solve(std::size_t draw, const EvaluateOptions& options) {
        if (draw < done())
            return nullptr;
        ResultPtr result = evaluate(withDraw(scenario_, static_cast<int>(draw)), options);
        pending_[draw].sample = sampleOf(*result);
        for (const ArcId arc : scenario_.fabric->arcs()) {
            if (result->solution->utilization(arc) >= saturatedUtilization)
                pending_[draw].fullArcs.push_back(arc);
        }
        return result;
    }

    /// Takes in the solved draws before `last`.
    std::shared_ptr<Draws> collect(std::size_t last, DrawsPtr healthy) {
        while (done() < last) {
            Solved solved = std::move(pending_[done()]);
            for (const ArcId arc : solved.fullArcs)
                ++timesFull_[arc];
            draws_.samples.push_back(std::move(solved.sample));
        }
        for (const ArcId arc : scenario_.fabric->arcs())
            draws_.fullShare[arc] = timesFull_[arc] / static_cast<double>(done());
        draws_.healthy = std::move(healthy);
        return std::make_shared<Draws>(draws_);
    }

private:
    struct Solved {
        DrawSample sample;
        std::vector<ArcId> fullArcs;
    };

    Scenario scenario_;
    Draws draws_;
    IdVector<ArcId, double> timesFull_;
    std::vector<Solved> pending_;
};

} // namespace

bool dependsOnDraw(const Result& result) {
    return hashedStreamCount(result) > 0;
}

int drawCountOf(const Result& result) {
    const std::size_t streams = hashedStreamCount(result);
    if (streams == 0)
        return 1;
    const std::size_t affordable = std::clamp(streamsInAllDraws / streams, fewestDraws, usualDraws);
    return result.scenario->draws.count.value_or(static_cast<int>(affordable));
}

double DrawSample::gpuHoursLostPerDay() const {
    double hours = 0;
    for (const JobSample& job : jobs)
        hours += job.gpuHoursLostPerDay;
    return hours;
}

DrawsPtr evaluateDraws(const ResultPtr& result, const DrawOptions& options) {
    const Scenario& scenario = *result->scenario;
    const int count = drawCountOf(*result);
    const std::size_t streams = hashedStreamCount(*result);
    std::vector<ResultPtr> earlier = options.earlier;
    earlier.push_back(result);

    DrawCollector own(scenario, count, earlier);
    std::optional<DrawCollector> healthy;
    if (!scenario.failures.empty())
        healthy.emplace(healthyTwin(scenario), count, earlier);

    const auto solveDraw = [&](std::size_t draw) {
        throwIfCancelled(options.stop);
        // Asked for as it was before, the shown draw is taken over whole.
        EvaluateOptions drawOptions{.stages = loadOnly,
                                    .earlier = earlier,
                                    .stop = options.stop,
                                    .explainJobs = std::cmp_equal(draw, scenario.draws.shown)};
        drawOptions.stages.completion = count > 1 && streams <= maxStreamsToFinish;
        if (healthy)
            drawOptions.earlier.push_back(healthy->solve(draw, drawOptions));
        own.solve(draw, drawOptions);
    };

    const std::size_t batch = std::clamp<std::size_t>(streamsInBatch / (streams + 1), 1, maxDrawsInBatch);
    std::size_t first = own.done();
    std::shared_ptr<Draws> draws;
    do {
        const std::size_t last = std::min<std::size_t>(first + batch, count);
        parallelFor(last - first, [&](std::size_t index) { solveDraw(first + index); });
        draws = own.collect(last, healthy ? healthy->collect(last, nullptr) : nullptr);
        if (draws->isComplete() && healthy && result->jobs && draws->causes.empty())
            draws->causes =
                causesInWorstDraw(scenario, *draws, {.stages = loadOnly, .earlier = earlier, .stop = options.stop});
        if (options.observer)
            options.observer(draws);
        first = last;
    } while (!draws->isComplete());
    return draws;
}

DrawsPtr findDraws(const Result& result, const std::vector<ResultPtr>& earlier) {
    return furthestDraws(drawInputsOf(*result.scenario), drawCountOf(result), earlier);
}

ResultPtr attachDraws(const ResultPtr& result, DrawsPtr draws) {
    if (result->draws == draws)
        return result;
    auto copy = std::make_shared<Result>(*result);
    copy->draws = std::move(draws);
    return copy;
}

ResultPair withAllDraws(const ResultPair& results, DrawOptions options) {
    options.earlier.push_back(results.healthy);
    const DrawsPtr draws = evaluateDraws(results.result, options);
    const ResultPtr result = attachDraws(results.result, draws);
    if (results.healthy == results.result)
        return {result, result};
    return {result, results.healthy ? attachDraws(results.healthy, draws->healthy ? draws->healthy : draws) : nullptr};
}

int worstDrawOf(const Draws& draws) {
    const auto harmOf = [](const DrawSample& sample) {
        // With logarithms, a tenth more counts alike on a short step and on a long one.
        double logSteps = 0;
        for (const JobSample& job : sample.jobs)
            logSteps += job.stepS > 0 ? std::log(job.stepS) : 0;
        return std::tuple(sample.gpuHoursLostPerDay(), logSteps, -sample.totals.deliveredGbps);
    };
    return static_cast<int>(std::ranges::max_element(draws.samples, {}, harmOf) - draws.samples.begin());
}

std::vector<DrawSample> samplesOf(const Result& result) {
    return result.draws ? result.draws->samples : std::vector{sampleOf(result)};
}

} // namespace closeup
