#include "core/analysis/search/design_search.h"

#include "core/analysis/fabric/bill.h"
#include "core/engine/workload/diagnosis.h"
#include "core/engine/workload/split_nics.h"
#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"
#include "core/model/design/designer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace closeup {
namespace {

/// Times one design's jobs as `solve` does, without the loads on the links.
class DesignTrial {
public:
    DesignTrial(const Scenario& scenario, std::stop_token stop)
        : scenario_(scenario), fabric_(*scenario.fabric), stop_(std::move(stop)),
          layout_(layOutJobs(fabric_, scenario.workload.jobs, nullptr, scenario.seed,
                             portUseOf(fabric_, scenario.routing))) {
        for (const Job& job : layout_->jobs)
            jobGpus_ += job.gpus;
        healthyStepsS_ = stepsS(FabricState(scenario.fabric));
    }

    std::vector<double> combinedStepsS() const {
        std::vector<double> combined;
        for (const std::vector<double>& draw : healthyStepsS_) {
            double product = 1;
            for (std::size_t job = 0; job < draw.size(); ++job)
                product *= std::pow(draw[job], layout_->jobs[job].gpus / jobGpus_);
            combined.push_back(product);
        }
        return combined;
    }

    SwitchLoss worstLoss() const {
        SwitchLoss worst;
        for (NodeId node = above(layout_->ranks.front().front()); node.valid() && worst.workLost < 1;
             node = above(node)) {
            if (const SwitchLoss loss = lossOf(node); worst.name.isEmpty() || loss.workLost > worst.workLost)
                worst = loss;
        }
        return worst;
    }

private:
    NodeId above(NodeId node) const {
        const std::span<const ArcId> arcs = fabric_.arcsFrom(node);
        const auto up = std::ranges::find_if(
            arcs, [&](ArcId arc) { return fabric_.node(fabric_.to(arc)).tier > fabric_.node(node).tier; });
        return up == arcs.end() ? NodeId() : fabric_.to(*up);
    }

    /// Fewer than one scenario gets, since there are dozens of designs.
    std::size_t drawCount() const {
        constexpr std::size_t flowsInAllDraws = 1'000'000;
        if (!routingOf(scenario_.routing).dependsOnSeed)
            return 1;
        const std::size_t affordable =
            std::clamp<std::size_t>(flowsInAllDraws / (layout_->traffic->flows.size() + 1), 4, 32);
        return scenario_.draws.count ? *scenario_.draws.count : affordable;
    }

    /// By draw and job; 0 for a job that is stopped.
    std::vector<std::vector<double>> stepsS(const FabricState& state) const {
        std::vector<std::vector<double>> steps(drawCount());
        for (std::size_t draw = 0; draw < steps.size(); ++draw) {
            const JobsResultPtr timed =
                timeJobs(layout_, std::make_shared<Router>(state, scenario_.routing, hashSeedOf(scenario_) + draw),
                         {.explain = false, .compareWithHealthy = false, .stop = stop_});
            for (const JobReport& report : timed->reports)
                steps[draw].push_back(report.step.totalS);
        }
        return steps;
    }

    SwitchLoss lossOf(NodeId failed) const {
        FabricState state(scenario_.fabric);
        state.fail(failed);
        SwitchLoss loss{fabric_.node(failed).name, fabric_.node(failed).tier};
        for (const NodeId endpoint : endpointsOf(fabric_, {failed}))
            loss.gpusCutOff += state.outCapacityGbps(endpoint) == 0 ? 1 : 0;
        const auto losesARank = [&](std::size_t job) {
            return std::ranges::any_of(layout_->ranks[job],
                                       [&](NodeId rank) { return isLost(state, layout_->jobs[job], rank); });
        };
        const bool stopsAll = layout_->jobs.size() == 1 && losesARank(0);
        const std::vector<std::vector<double>> after = stopsAll ? std::vector<std::vector<double>>() : stepsS(state);
        for (std::size_t job = 0; job < layout_->jobs.size(); ++job) {
            double healthyS = 0;
            double afterS = 0;
            for (std::size_t draw = 0; draw < after.size(); ++draw) {
                healthyS += healthyStepsS_[draw][job];
                afterS += after[draw][job];
            }
            loss.stopsAJob |= afterS == 0;
            loss.workLost +=
                layout_->jobs[job].gpus / jobGpus_ * (afterS == 0 ? 1 : std::max(0.0, 1 - healthyS / afterS));
        }
        return loss;
    }

    const Scenario& scenario_;
    const Fabric& fabric_;
    std::stop_token stop_;
    JobLayoutPtr layout_;
    double jobGpus_ = 0;
    std::vector<std::vector<double>> healthyStepsS_;
};

std::optional<TriedDesign> tryDesign(const DesignSearch& search, const DesignBrief& brief,
                                     const std::stop_token& stop) {
    throwIfCancelled(stop);
    const Scenario scenario = search.scenarioOf(brief);
    const Bill bill = billOfMaterials(FabricState(scenario.fabric), scenario.parts);
    if (bill.cost() > search.maxCost || bill.kilowatts() > search.maxPowerKw)
        return std::nullopt;
    const DesignTrial trial(scenario, stop);
    return TriedDesign{brief,
                       static_cast<double>(scenario.fabric->endpointCount()),
                       static_cast<double>(scenario.fabric->switchCount()),
                       bill.cost(),
                       bill.kilowatts(),
                       scenario.routing.mode,
                       trial.combinedStepsS(),
                       trial.worstLoss()};
}

/// Step times that differ only by rounding are equal.
bool dominates(const TriedDesign& one, const TriedDesign& other, bool countsLoss) {
    constexpr double rounding = 1e-9;
    const auto aims = [&](const TriedDesign& design) {
        return std::array{design.cost, design.powerKw, design.stepS(), countsLoss ? 1 + design.worstLoss.workLost : 0,
                          countsLoss ? design.worstLoss.gpusCutOff : 0};
    };
    const auto isNoWorse = [](double left, double right) { return left <= right * (1 + rounding); };
    return std::ranges::equal(aims(one), aims(other), isNoWorse) &&
           !std::ranges::equal(aims(other), aims(one), isNoWorse);
}

} // namespace

double TriedDesign::stepS() const {
    return std::accumulate(stepsS.begin(), stepsS.end(), 0.0) / static_cast<double>(stepsS.size());
}

Scenario DesignSearch::scenarioOf(const DesignBrief& brief) const {
    Scenario scenario = workload;
    const Scenario built = scenarioOfDesign(buildDesign(brief));
    scenario.fabric = built.fabric;
    scenario.routing = built.routing;
    return scenario;
}

void markParetoFront(std::vector<TriedDesign>& designs) {
    for (TriedDesign& design : designs) {
        design.isPareto =
            std::ranges::none_of(designs, [&](const TriedDesign& other) { return dominates(other, design, false); });
        design.isParetoWithLoss =
            std::ranges::none_of(designs, [&](const TriedDesign& other) { return dominates(other, design, true); });
    }
}

DesignSearch runDesignSearch(DesignSearch search, const RunControl& control,
                             const std::function<void(const DesignSearch&)>& onPartial) {
    // This bounds the memory in use, and the wait for a partial result.
    constexpr std::size_t gpusInBatch = 200'000;
    while (search.tried < search.candidates.size()) {
        const std::size_t batch = std::clamp<std::size_t>(gpusInBatch / search.candidates[search.tried].gpus, 1, 8);
        std::vector<std::optional<TriedDesign>> found(std::min(batch, search.candidates.size() - search.tried));
        try {
            parallelFor(found.size(), [&](std::size_t index) {
                found[index] = tryDesign(search, search.candidates[search.tried + index], control.stop);
            });
        } catch (const Cancelled&) {
            if (search.designs.empty())
                throw;
            break;
        }
        search.tried += found.size();
        for (std::optional<TriedDesign>& design : found) {
            if (design)
                search.designs.push_back(std::move(*design));
        }
        markParetoFront(search.designs);
        std::ranges::stable_sort(search.designs, {}, [](const TriedDesign& design) {
            return std::tuple(!design.isPareto, !design.isParetoWithLoss, design.cost);
        });
        control.onProgress(static_cast<double>(search.tried) / static_cast<double>(search.candidates.size()));
        onPartial(search);
    }
    return search;
}

} // namespace closeup
