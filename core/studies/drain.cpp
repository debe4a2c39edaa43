// Trying every further failure on every trial batch would take a sweep each time. So batches are made against the
// few failures known to be dangerous, then checked against all; what that finds joins the known ones.
#include "core/studies/drain.h"

#include "core/base/cancel.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/scenario/scenario.h"
#include "core/studies/batching.h"
#include "core/studies/scorer.h"
#include "core/studies/sweep_cases.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace closeup {
namespace {

/// After this many rounds, a batch that still fails is halved until it is safe.
constexpr int mostBatchingRounds = 5;
/// Of the progress bar, for trying further failures on the whole drain. Most drains need no more than that.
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
    DrainPlanner(const Scenario& scenario, const DrainSettings& settings, const StudyControl& control)
        : settings_(settings), items_(drainItems(*scenario.fabric, settings.takenOut)), runner_(control),
          scorer_(scenario, control.stop),
          drain_{scenario.fabric, scenario.failures, scorer_.yardstick(), settings.oneMore, settings.limits} {}

    DrainResult run() {
        Batch all(items_.size());
        std::iota(all.begin(), all.end(), 0);
        drain_.allAtOnce = checkAlone(all);
        try {
            runner_.offer([&] { return drainReport(drain_); });
            runner_.aimAt(firstCheckShare);
            drain_.allAtOnce = checkInFull(all);
            drain_.hasVerdict = true;
            runner_.offer([&] { return drainReport(drain_); });
            if (drain_.allAtOnce.isSafe()) {
                drain_.batches = {drain_.allAtOnce};
                drain_.isFewest = true;
            } else {
                plan(all);
            }
            drain_.isComplete = true;
        } catch (const Cancelled&) {
            drain_.isFewest = false;
        }
        return drain_;
    }

private:
    Elements elementsOf(const Batch& batch) const {
        Elements elements;
        for (const std::uint32_t item : batch)
            elements.push_back(items_[item]);
        return elements;
    }

    Impact impactOf(const Elements& failed) {
        {
            const std::scoped_lock lock(mutex_);
            if (const auto known = impacts_.find(failed); known != impacts_.end())
                return known->second;
        }
        const Impact impact = scorer_.withMore(failed);
        const std::scoped_lock lock(mutex_);
        return impacts_.emplace(failed, impact).first->second;
    }

    DrainCheck checkAlone(const Batch& batch) {
        DrainCheck check{elementsOf(batch)};
        check.impact = impactOf(check.takenOut);
        check.breaches = breachesOf(settings_.limits, drain_.yardstick, check.impact, drain_.yardstick.present);
        return check;
    }

    DrainCheck::Further judge(const Element& failed, const Impact& together) {
        Breaches breaches = breachesOf(settings_.limits, drain_.yardstick, together, drain_.yardstick.present);
        if (!breaches.empty())
            breaches = breachesBeyond(settings_.limits, drain_.yardstick, together, impactOf({failed}));
        return {failed, together, std::move(breaches), narrowestMargin(settings_.limits, drain_.yardstick, together)};
    }

    DrainCheck checkAgainstKnownDangers(const Batch& batch) {
        DrainCheck check = checkAlone(batch);
        for (auto danger = dangers_.rbegin(); danger != dangers_.rend() && check.isSafe(); ++danger) {
            Elements failed = check.takenOut;
            failed.push_back(*danger);
            if (DrainCheck::Further further = judge(*danger, impactOf(failed)); !further.breaches.empty())
                check.further = std::move(further);
        }
        return check;
    }

    void tryFurtherFailures(DrainCheck& check) {
        const Scorer drained(scorer_, check.takenOut);
        RiskGroups candidates = sweepCandidates(*drained.present().state, SweepKind::Switch);
        if (settings_.oneMore == OneMore::SwitchOrLink)
            std::ranges::move(sweepCandidates(*drained.present().state, SweepKind::Link),
                              std::back_inserter(candidates));
        std::vector<DrainCheck::Further> outcomes(candidates.size());
        runner_.run(candidates.size(), [&](std::size_t index) {
            outcomes[index] = judge(candidates[index].elements.front(), drained.withMore(candidates[index].elements));
        });
        const auto keepsLimits = [](const DrainCheck::Further& further) { return further.breaches.empty(); };
        if (!std::ranges::all_of(outcomes, keepsLimits)) {
            std::erase_if(outcomes, keepsLimits);
            check.further = *std::ranges::min_element(outcomes, isWorse, &DrainCheck::Further::impact);
            return;
        }
        // A dead ToR would always be the closest, by a harm that it does on any night.
        std::erase_if(outcomes, [&](const DrainCheck::Further& further) {
            return further.impact.endpointsCutOff > check.impact.endpointsCutOff ||
                   further.impact.jobsStopped() > check.impact.jobsStopped();
        });
        const auto closest = std::ranges::max_element(
            outcomes, {}, [](const DrainCheck::Further& further) { return further.margin.usedShare; });
        if (closest != outcomes.end() && closest->margin.usedShare > 0)
            check.closest = *closest;
    }

    const DrainCheck& checkInFull(const Batch& batch) {
        if (const auto known = checked_.find(batch); known != checked_.end())
            return known->second;
        DrainCheck check = checkAlone(batch);
        if (check.passes() && settings_.oneMore != OneMore::Nothing)
            tryFurtherFailures(check);
        if (check.further && std::ranges::count(dangers_, check.further->failed) == 0)
            dangers_.push_back(check.further->failed);
        return checked_.emplace(batch, std::move(check)).first->second;
    }

    void keepOrHalve(const Batch& batch) {
        const DrainCheck& check = checkInFull(batch);
        if (check.isSafe() || batch.size() == 1) {
            (check.isSafe() ? drain_.batches : drain_.unsafe).push_back(check);
            runner_.offer([&] { return drainReport(drain_); });
            return;
        }
        drain_.isFewest = false;
        const auto middle = batch.begin() + std::ssize(batch) / 2;
        keepOrHalve({batch.begin(), middle});
        keepOrHalve({middle, batch.end()});
    }

    /// Moves the items that fail even alone to the result's list of those.
    void setAsideUnsafe(Batch& items) {
        std::vector<DrainCheck> alone(items.size());
        runner_.run(items.size(), [&](std::size_t place) { alone[place] = checkAgainstKnownDangers({items[place]}); });
        Batch kept;
        for (std::size_t place = 0; place < items.size(); ++place) {
            if (alone[place].isSafe())
                kept.push_back(items[place]);
            else
                drain_.unsafe.push_back(std::move(alone[place]));
        }
        items = std::move(kept);
    }

    void plan(Batch items) {
        Batching batching;
        double aim = drain_.allAtOnce.passes() ? firstCheckShare : 0;
        // The number of rounds is not known, so each step takes a share of what remains.
        const auto advance = [&](double share) { runner_.aimAt(aim += (1 - aim) * share); };
        bool allSafe = false;
        for (int round = 0; round < mostBatchingRounds && !allSafe; ++round) {
            advance(0.05);
            setAsideUnsafe(items);
            advance(0.2);
            batching = splitIntoBatches(
                items, [&](const Batch& batch) { return checkAgainstKnownDangers(batch).isSafe(); }, runner_);
            allSafe = true;
            for (const Batch& batch : batching.batches) {
                advance(0.5 / static_cast<double>(batching.batches.size()));
                allSafe = checkAgainstKnownDangers(batch).isSafe() && checkInFull(batch).isSafe() && allSafe;
            }
        }
        drain_.isFewest = batching.isFewest;
        for (const Batch& batch : batching.batches)
            keepOrHalve(batch);
    }

    const DrainSettings& settings_;
    Elements items_;
    StudyRunner runner_;
    Scorer scorer_;
    DrainResult drain_;
    /// Further failures that have broken a limit for some batch.
    Elements dangers_;
    std::map<Batch, DrainCheck> checked_;
    std::mutex mutex_;
    std::map<Elements, Impact> impacts_;
};

} // namespace

QStringList oneMoreKeys() {
    return {"none", "switch", "link"};
}

DrainResult runDrain(const Scenario& scenario, const DrainSettings& settings, const StudyControl& control) {
    return DrainPlanner(scenario, settings, control).run();
}

} // namespace closeup
