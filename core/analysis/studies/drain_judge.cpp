#include "core/analysis/studies/drain_judge.h"

#include "core/analysis/studies/statistics.h"
#include "core/engine/evaluate/draws.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>

namespace closeup {
namespace {

constexpr int drawsFactorWhenClose = 4;
constexpr std::size_t maxHardDraws = 4;
constexpr std::size_t hardDrawsOfEachCase = 2;

int drawsToJudgeBy(const Scenario& scenario, const std::stop_token& stop) {
    return drawCountOf(*evaluate(withDraw(scenario, 0), {.stages = loadOnly, .stop = stop, .explainJobs = false}));
}

Scenario withSpareDraws(Scenario scenario, int usualCount) {
    scenario.draws.count = scenario.draws.count.value_or(drawsFactorWhenClose * usualCount);
    return scenario;
}

Elements allOut(const DrainTrial& trial) {
    Elements failed = trial.takenOut;
    failed.insert(failed.end(), trial.further.begin(), trial.further.end());
    return failed;
}

} // namespace

DrainJudge::DrainJudge(const Scenario& scenario, DrainLimits limits, StudyRunner& runner, const std::stop_token& stop)
    : limits_(std::move(limits)), runner_(runner), draws_(drawsToJudgeBy(scenario, stop)),
      scorers_(withSpareDraws(scenario, draws_), stop) {}

bool DrainJudge::dependsOnDraw() const {
    return closeup::dependsOnDraw(present());
}

std::optional<TorUplinks> DrainJudge::weakestTorWith(const Elements& failed) const {
    FabricState state = *present().state;
    for (const Element& element : failed)
        state.fail(element);
    return weakestTor(state);
}

Impact DrainJudge::impactOf(const Elements& failed, int draw, std::shared_ptr<const Scorer>& held) {
    std::unique_lock lock(mutex_);
    if (const auto known = impacts_.find({draw, failed}); known != impacts_.end())
        return known->second;
    const auto inFirstDraw = impacts_.find({0, failed});
    const Impact* other = inFirstDraw != impacts_.end() ? &inFirstDraw->second : nullptr;
    lock.unlock();

    held = held ? held : scorers_.at(draw);
    Impact impact = failed.empty()     ? held->baseline().present
                    : other != nullptr ? held->withMore(failed, *other)
                                       : held->withMore(failed);
    lock.lock();
    impacts_.emplace(std::pair(draw, failed), impact);
    return impact;
}

DrainJudge::Outcome DrainJudge::judge(const DrainTrial& trial, int draw, const std::optional<Impact>& known) {
    std::shared_ptr<const Scorer> held;
    // The limits are measured from the present, so the rest of a baseline is the same in every draw.
    Baseline baseline = scorers_.first().baseline();
    baseline.present = impactOf({}, draw, held);
    const DrainCase together{known ? *known : impactOf(allOut(trial), draw, held), trial.weakestTor};

    const Fabric& fabric = present().fabric();
    Breaches breaches = breachesOf(fabric, limits_, baseline, together, baseline.present);
    if (!breaches.empty() && !trial.further.empty()) {
        const DrainCase alone{impactOf(trial.further, draw, held), weakestTorWith(trial.further)};
        breaches = breachesBeyond(fabric, limits_, baseline, together, alone);
    }
    Impact byHashes = together.impact;
    byHashes.bisectionGbps = baseline.present.bisectionGbps;
    return {together.impact, std::move(breaches), narrowestMargin(limits_, baseline, together.impact),
            narrowestMargin(limits_, baseline, byHashes).usedShare};
}

void DrainJudge::record(DrainTrial& trial, Outcome outcome) const {
    if (!outcome.breaches.empty()) {
        if (trial.failedDraws.empty() || isWorse(outcome.impact, trial.impacts[trial.gravestDraw])) {
            trial.breaches = std::move(outcome.breaches);
            trial.gravestDraw = trial.draws();
        }
        trial.failedDraws.push_back(trial.draws());
    }
    if (outcome.margin.usedShare > trial.margin.usedShare)
        trial.margin = std::move(outcome.margin);
    trial.hashMarginUsed = std::max(trial.hashMarginUsed, outcome.hashMarginUsed);
    trial.impacts.push_back(std::move(outcome.impact));
    trial.passes = limits_.isEnough(trial.tally().passShare());
    trial.isSettled = trial.draws() == maxDrawsSpent() || breaksInEveryDraw(trial.breaches);
}

DrainTrial DrainJudge::begin(const Elements& takenOut, const Elements& further) {
    DrainTrial trial{takenOut, further};
    trial.weakestTor = weakestTorWith(allOut(trial));
    record(trial, judge(trial, 0));
    return trial;
}

void DrainJudge::extend(DrainTrial& trial, int count) {
    const int first = trial.draws();
    {
        // The other draws take the bisection from this one.
        const std::scoped_lock lock(mutex_);
        impacts_.emplace(std::pair(0, allOut(trial)), trial.impacts.front());
    }
    std::vector<Outcome> outcomes(std::max(0, count - first));
    runner_.run(outcomes.size(),
                [&](std::size_t index) { outcomes[index] = judge(trial, first + static_cast<int>(index)); });
    for (Outcome& outcome : outcomes)
        record(trial, std::move(outcome));
}

bool DrainJudge::isClose(const DrainTrial& trial) const {
    const auto [draws, failed] = trial.tally();
    const Estimate share = estimateShare(draws - failed, draws);
    return failed > 0 && share.low < limits_.confidence && share.high > limits_.confidence;
}

void DrainJudge::settle(DrainTrial& trial) {
    if (!trial.isSettled)
        extend(trial, draws_);
    while (!trial.isSettled && isClose(trial))
        extend(trial, std::min(2 * trial.draws(), maxDrawsSpent()));
    trial.isSettled = true;
    if (trial.passes || breaksInEveryDraw(trial.breaches))
        return;
    for (std::size_t place = 0; place < std::min(hardDrawsOfEachCase, trial.failedDraws.size()); ++place) {
        std::erase(hardDraws_, trial.failedDraws[place]);
        hardDraws_.insert(hardDraws_.begin(), trial.failedDraws[place]);
    }
    hardDraws_.resize(std::min(hardDraws_.size(), maxHardDraws));
}

bool DrainJudge::seemsToPass(const Elements& takenOut, const Elements& further) {
    DrainTrial trial = begin(takenOut, further);
    if (trial.isSettled)
        return trial.passes;
    const auto passesIn = [&](int draw) { return judge(trial, draw).breaches.empty(); };
    if (trial.passes && passesIn(1) && std::ranges::all_of(hardDraws_, passesIn))
        return true;
    const auto mayPass = [&] { return limits_.isEnough(DrawTally{draws_, trial.tally().failed}.passShare()); };
    while (trial.draws() < draws_ && mayPass())
        record(trial, judge(trial, trial.draws()));
    return mayPass();
}

void DrainJudge::extendAll(std::span<DrainTrial> trials, int count, const DrawScorer& drained) {
    const double aim = runner_.aim();
    if (trials.front().impacts.empty()) {
        runner_.aimAt(runner_.reached() + (aim - runner_.reached()) / count);
        runner_.run(trials.size(), [&](std::size_t place) {
            DrainTrial& trial = trials[place];
            trial.weakestTor = weakestTorWith(allOut(trial));
            record(trial, judge(trial, 0, drained.first().withMore(trial.further)));
        });
        runner_.aimAt(aim);
    }
    std::vector<DrainTrial*> trialOfTask;
    std::vector<int> drawOfTask;
    for (DrainTrial& trial : trials) {
        for (int draw = trial.draws(); draw < count && !trial.isSettled; ++draw) {
            trialOfTask.push_back(&trial);
            drawOfTask.push_back(draw);
        }
    }
    std::vector<Outcome> outcomes(drawOfTask.size());
    drained.run(runner_, drawOfTask, [&](std::size_t task, const Scorer& scorer) {
        const DrainTrial& trial = *trialOfTask[task];
        outcomes[task] = judge(trial, drawOfTask[task], scorer.withMore(trial.further, trial.impacts.front()));
    });
    for (std::size_t task = 0; task < outcomes.size(); ++task)
        record(*trialOfTask[task], std::move(outcomes[task]));
}

} // namespace closeup
