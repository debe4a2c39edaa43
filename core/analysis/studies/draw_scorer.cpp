#include "core/analysis/studies/draw_scorer.h"

#include "core/analysis/studies/study_runner.h"
#include "core/engine/evaluate/draws.h"
#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/parallel.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <limits>
#include <map>

namespace closeup {
namespace {

// These three count streams and arcs, on which both the memory and the time of a Scorer depend.
constexpr std::size_t sizeOfKeptScorers = 2'000'000;
constexpr std::size_t sizeOfScorersInUse = 500'000;
constexpr std::size_t sizeAlwaysAffordable = 8'000'000;
/// What a Scorer takes however small its scenario is.
constexpr std::size_t sizeOfOverhead = 2'000;

constexpr std::size_t scoresForEachCase = 3;

} // namespace

DrawScorer::DrawScorer(const Scenario& scenario, std::stop_token stop)
    : first_(std::make_shared<Scorer>(withDraw(scenario, 0), std::move(stop))), slots_(drawCountOf(first_->present())) {
}

DrawScorer::DrawScorer(const DrawScorer& other, const Elements& failed)
    : parent_(&other), first_(std::make_shared<Scorer>(other.first(), failed)), slots_(other.draws()) {}

std::size_t DrawScorer::scorersIn(std::size_t size) const {
    const Result& result = first_->present();
    const Routes& routes = result.jobs ? *result.jobs->routes : *result.solution->routes;
    return std::max<std::size_t>(1, size / (sizeOfOverhead + routes.usage.streams.size() + result.fabric().arcCount()));
}

std::size_t DrawScorer::usualBudgetFor(std::size_t cases) const {
    return std::max(scoresForEachCase * cases, scorersIn(sizeAlwaysAffordable));
}

std::size_t DrawScorer::budgetFor(std::size_t cases) const {
    return first_->present().scenario->draws.count ? std::numeric_limits<std::size_t>::max() : usualBudgetFor(cases);
}

std::shared_ptr<const Scorer> DrawScorer::at(int draw) const {
    if (draw == 0)
        return first_;
    Slot& slot = slots_[draw];
    const std::scoped_lock lock(slot.mutex);
    if (std::shared_ptr<const Scorer> held = slot.scorer.lock())
        return held;
    const std::shared_ptr<const Scorer> ofSameDraw = parent_ != nullptr ? parent_->at(draw) : nullptr;
    auto scorer = std::make_shared<const Scorer>(*first_, draw, ofSameDraw.get());
    slot.scorer = scorer;
    slot.baseline = scorer->baseline();
    if (static_cast<std::size_t>(draw) < scorersIn(sizeOfKeptScorers))
        slot.kept = scorer;
    return scorer;
}

std::vector<Baseline> DrawScorer::baselines(int count) const {
    std::vector<Baseline> found(count);
    parallelFor(found.size(), [&](std::size_t draw) {
        std::unique_lock lock(slots_[draw].mutex);
        const std::optional<Baseline> known = slots_[draw].baseline;
        lock.unlock();
        found[draw] = known ? *known : at(static_cast<int>(draw))->baseline();
    });
    return found;
}

std::vector<Impact> DrawScorer::withMore(const Elements& failed, int count) const {
    std::vector<Impact> impacts(count);
    impacts.front() = first_->withMore(failed);
    parallelFor(impacts.size() - 1, [&](std::size_t index) {
        impacts[index + 1] = at(static_cast<int>(index) + 1)->withMore(failed, impacts.front());
    });
    return impacts;
}

void DrawScorer::run(StudyRunner& runner, const std::vector<int>& drawOfTask,
                     const std::function<void(std::size_t, const Scorer&)>& work) const {
    const std::size_t drawsInBlock = scorersIn(sizeOfScorersInUse) + 1;
    std::map<std::size_t, std::vector<std::size_t>> tasksOfBlock;
    for (std::size_t task = 0; task < drawOfTask.size(); ++task)
        tasksOfBlock[drawOfTask[task] / drawsInBlock].push_back(task);
    const double from = runner.reached();
    const double aim = runner.aim();
    double done = 0;
    for (const auto& block : tasksOfBlock) {
        const std::vector<std::size_t>& tasks = block.second;
        std::vector<int> needed(tasks.size());
        std::ranges::transform(tasks, needed.begin(), [&](std::size_t task) { return drawOfTask[task]; });
        std::ranges::sort(needed);
        needed.erase(std::unique(needed.begin(), needed.end()), needed.end());
        std::vector<std::shared_ptr<const Scorer>> held(needed.size());
        parallelFor(needed.size(), [&](std::size_t index) { held[index] = at(needed[index]); });

        done += static_cast<double>(tasks.size());
        runner.aimAt(from + (aim - from) * done / static_cast<double>(drawOfTask.size()));
        runner.run(tasks.size(), [&](std::size_t index) { work(tasks[index], *at(drawOfTask[tasks[index]])); });
    }
    runner.aimAt(aim);
}

Baseline meanBaseline(std::span<const Baseline> baselines) {
    Baseline mean = baselines.front();
    for (const auto member : {&Baseline::healthy, &Baseline::present}) {
        std::vector<Impact> impacts(baselines.size());
        std::ranges::transform(baselines, impacts.begin(), member);
        mean.*member = meanImpact(impacts);
    }
    return mean;
}

} // namespace closeup
