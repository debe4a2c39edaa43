// Trying every further failure in every hash draw on every trial batch would take many sweeps. So batches are made
// against the few failures and draws known to be dangerous, then checked in full; what that finds joins the known ones.
#include "core/analysis/studies/drain.h"

#include "core/analysis/studies/batching.h"
#include "core/model/base/cancel.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>

namespace closeup {
namespace {

/// After this many rounds, a batch that still fails is halved until it is safe.
constexpr int maxBatchingRounds = 5;
/// Of the progress bar, for the draws of the whole drain, and then its further failures. Most drains need no more.
constexpr double firstDrawsShare = 0.1;
constexpr double firstCheckShare = 0.7;

Elements drainItems(const Fabric& fabric, const Elements& takenOut) {
    Elements items;
    std::set<Element> listed;
    const auto add = [&](const Element& item) {
        if (listed.insert(item).second)
            items.push_back(item);
    };
    for (const Element& element : takenOut) {
        std::vector<NodeId> switches = nodesOf(fabric, element);
        std::erase_if(switches, [&](NodeId node) { return fabric.isEndpoint(node); });
        if (switches.empty())
            add(element);
        std::ranges::for_each(switches, add);
    }
    if (items.empty())
        throw InputError(Text::tr("name something to take out"));
    return items;
}

class DrainPlanner {
public:
    DrainPlanner(const Scenario& scenario, const DrainSettings& settings, const RunControl& control)
        : scenario_(scenario), stop_(control.stop), items_(drainItems(*scenario.fabric, settings.takenOut)),
          runner_(control), judge_(scenario, settings.limits, runner_, control.stop),
          drain_{.present = judge_.present(),
                 .oneMore = settings.oneMore,
                 .limits = settings.limits,
                 .dependsOnDraw = judge_.dependsOnDraw()} {}

    DrainResult run() {
        Batch all(items_.size());
        std::iota(all.begin(), all.end(), 0);
        drain_.allAtOnce.alone = judge_.begin(items_);
        drain_.baselines = judge_.baselines(1);
        try {
            offerReport();
            runner_.aimAt(firstDrawsShare);
            drain_.allAtOnce.alone = tryInAllDraws();
            offerReport();
            runner_.aimAt(firstCheckShare);
            drain_.allAtOnce = checkInFull(all, drain_.allAtOnce.alone);
            drain_.hasVerdict = true;
            offerReport();
            if (drain_.allAtOnce.isSafe()) {
                drain_.batches = {drain_.allAtOnce};
                drain_.isFewest = true;
            } else {
                plan(all);
                tryBatchesInFreshDraws();
            }
            drain_.isComplete = true;
        } catch (const Cancelled&) {
            drain_.isFewest = false;
        }
        return drain_;
    }

private:
    void offerReport() {
        runner_.offer([&] { return drainReport(drain_); });
    }

    Elements elementsOf(const Batch& batch) const {
        Elements elements;
        for (const std::uint32_t item : batch)
            elements.push_back(items_[item]);
        return elements;
    }

    /// The whole drain gets its draws even if the first one settles it, since its figures are shown with their range.
    DrainTrial tryInAllDraws() {
        DrainTrial trial = drain_.allAtOnce.alone;
        judge_.extend(trial, judge_.draws());
        judge_.settle(trial);
        drain_.baselines = judge_.baselines(trial.draws());
        return trial;
    }

    /// Any thread may call it.
    bool seemsSafe(const Batch& batch) {
        if (const auto known = checked_.find(batch); known != checked_.end())
            return known->second.isSafe();
        const Elements takenOut = elementsOf(batch);
        return judge_.seemsToPass(takenOut) &&
               std::all_of(dangers_.rbegin(), dangers_.rend(),
                           [&](const Element& danger) { return judge_.seemsToPass(takenOut, {danger}); });
    }

    void tryFurtherFailures(DrainCheck& check) {
        const Elements& takenOut = check.alone.takenOut;
        for (const Element& danger : std::views::reverse(dangers_)) {
            if (judge_.seemsToPass(takenOut, {danger}))
                continue;
            DrainTrial trial = judge_.begin(takenOut, {danger});
            judge_.settle(trial);
            if (!trial.passes) {
                check.further = std::move(trial);
                return;
            }
        }
        check.further = findWorstFurtherFailure(judge_, check.alone, drain_.oneMore);
        if (check.further && !check.further->passes &&
            std::ranges::count(dangers_, check.further->further.front()) == 0)
            dangers_.push_back(check.further->further.front());
    }

    const DrainCheck& checkInFull(const Batch& batch, DrainTrial alone) {
        DrainCheck check{std::move(alone)};
        judge_.settle(check.alone);
        if (check.passes() && drain_.oneMore != OneMore::Nothing)
            tryFurtherFailures(check);
        return checked_.emplace(batch, std::move(check)).first->second;
    }

    const DrainCheck& checkInFull(const Batch& batch) {
        const auto known = checked_.find(batch);
        return known != checked_.end() ? known->second : checkInFull(batch, judge_.begin(elementsOf(batch)));
    }

    void keepOrHalve(const Batch& batch) {
        const DrainCheck& check = checkInFull(batch);
        if (check.isSafe() || batch.size() == 1) {
            (check.isSafe() ? drain_.batches : drain_.unsafe).push_back(check);
            offerReport();
            return;
        }
        drain_.isFewest = false;
        const auto middle = batch.begin() + std::ssize(batch) / 2;
        keepOrHalve({batch.begin(), middle});
        keepOrHalve({middle, batch.end()});
    }

    /// Moves the items that fail even alone to the result's list of those.
    void setAsideUnsafe(Batch& items) {
        std::vector<std::uint8_t> isSuspect(items.size());
        runner_.run(items.size(), [&](std::size_t place) { isSuspect[place] = seemsSafe({items[place]}) ? 0 : 1; });
        Batch kept;
        for (std::size_t place = 0; place < items.size(); ++place) {
            const Batch alone{items[place]};
            if (isSuspect[place] != 0 && !checkInFull(alone).isSafe())
                drain_.unsafe.push_back(checkInFull(alone));
            else
                kept.push_back(items[place]);
        }
        items = std::move(kept);
    }

    void plan(Batch items) {
        Batching batching;
        double aim = drain_.allAtOnce.passes() ? firstCheckShare : firstDrawsShare;
        // The number of rounds is not known, so each step takes a share of what remains.
        const auto advance = [&](double share) {
            aim += (1 - aim) * share;
            runner_.aimAt(aim);
        };
        constexpr double settingAsideShare = 0.05;
        constexpr double splittingShare = 0.2;
        constexpr double checkingShare = 0.5;
        bool allSafe = false;
        for (int round = 0; round < maxBatchingRounds && !allSafe; ++round) {
            advance(settingAsideShare);
            setAsideUnsafe(items);
            advance(splittingShare);
            batching = splitIntoBatches(
                items, [&](const Batch& batch) { return batch.size() == 1 || seemsSafe(batch); }, runner_);
            allSafe = true;
            for (const Batch& batch : batching.batches) {
                advance(checkingShare / static_cast<double>(batching.batches.size()));
                allSafe = checkInFull(batch).isSafe() && allSafe;
            }
        }
        drain_.isFewest = batching.isFewest;
        for (const Batch& batch : batching.batches)
            keepOrHalve(batch);
    }

    /// The batches were chosen for passing their draws, so only other draws can tell how often they fail.
    void tryBatchesInFreshDraws() {
        if (!drain_.dependsOnDraw || !drain_.unsafe.empty())
            return;
        Scenario fresh = scenario_;
        const std::uint64_t firstUnused = hashSeedOf(withDraw(scenario_, 0)) + judge_.maxDrawsSpent();
        fresh.draws = {.seed = firstUnused % maxSeed, .count = judge_.draws()};
        DrainJudge judge(fresh, drain_.limits, runner_, stop_);
        std::set<int> failedDraws;
        for (const DrainCheck& batch : drain_.batches) {
            DrainTrial trial = judge.begin(batch.alone.takenOut);
            judge.extend(trial, judge.draws());
            failedDraws.insert(trial.failedDraws.begin(), trial.failedDraws.end());
        }
        drain_.freshDraws = {.draws = judge.draws(), .failed = static_cast<int>(failedDraws.size())};
    }

    const Scenario& scenario_;
    std::stop_token stop_;
    Elements items_;
    StudyRunner runner_;
    DrainJudge judge_;
    DrainResult drain_;
    /// Further failures that have broken a limit for some batch.
    Elements dangers_;
    std::map<Batch, DrainCheck> checked_;
};

} // namespace

DrainResult runDrain(const Scenario& scenario, const DrainSettings& settings, const RunControl& control) {
    return DrainPlanner(scenario, settings, control).run();
}

} // namespace closeup
