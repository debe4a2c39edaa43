#include "core/analysis/studies/repairs.h"

#include "core/analysis/studies/draw_scorer.h"
#include "core/analysis/studies/effect.h"
#include "core/analysis/studies/likeness.h"
#include "core/analysis/studies/repair_order.h"
#include "core/engine/evaluate/draws.h"
#include "core/model/base/cancel.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace closeup {
namespace {

/// The order that is advised is checked in at least so many draws, if the scenario has them.
constexpr std::size_t minCheckingDraws = 16;
constexpr int maxSwapPasses = 8;
/// A long list has so many neighbours to exchange that it gets one pass, in fewer draws.
constexpr std::size_t minCheckingDrawsOfLongList = 4;

using ImpactsByDraw = std::span<const Impact>;

double sumOf(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

bool isAnyNonzero(const std::vector<double>& values) {
    return std::ranges::any_of(values, [](double value) { return value != 0; });
}

/// What would come of making a repair before the one that it follows.
struct Swap {
    double gain = 0;
    /// It changes something, but luck could explain that.
    bool isNoise = false;
    /// The two are not told apart, and do much the same good. A large difference is heeded even if it is uncertain.
    bool isTie = false;
};

/// Searches for an order on a few draws, and then checks it on more.
class RepairRanker {
public:
    RepairRanker(const Scenario& scenario, const RepairSettings& settings, const RunControl& control)
        : runner_(control), scorers_(scenario, control.stop),
          repairs_{scenario.fabric, scenario.failures, scorers_.first().baseline(), settings},
          count_(scenario.failures.size()) {
        if (settings.goal && !shareLeft(repairs_.baseline, repairs_.baseline.present, *settings.goal))
            throw InputError(Text::tr("repairs cannot be ranked by %1: even when healthy, this scenario has none")
                                 .arg(repairGoalKeys()[static_cast<int>(*settings.goal) + 1]));
        const std::size_t draws = count_ > 0 ? scorers_.draws() : 1;
        const std::size_t sets = setsScoredFor(count_);
        const std::size_t budget = scorers_.budgetFor(sets);
        checkingDraws_ =
            std::min(draws, std::max(isLongRepairList(count_) ? minCheckingDrawsOfLongList : minCheckingDraws,
                                     budget / (2 * count_ + 1)));
        searchDraws_ = std::min(checkingDraws_, budget / sets);
    }

    RepairResult run() {
        baselines_ = gatherBaselines(scorers_.baselines(static_cast<int>(checkingDraws_)));
        repairs_.baseline = baselines_.mean;
        impacts_[Repaired(count_)] = baselines_.present;
        impacts_[Repaired(count_, true)] = baselines_.healthy;
        RepairSearch search{count_,
                            [&](const Repaired& repaired) { return repairs_.worthOf(meanImpact(searched(repaired))); },
                            [&](const RepairOrder& beginning) {
                                setSteps(beginning, searchDraws_);
                                runner_.offer([&] { return repairsReport(repairs_); });
                            }};
        if (checkingDraws_ > 1)
            search.revise = [&](const RepairOrder& order) { return withTiesInTurn(withGainfulSwaps(order)); };
        try {
            adviseOnDegradedLinks();
            const OrderedRepairs ordered = orderRepairs(search, runner_);
            setSteps(ordered.order, checkingDraws_);
            annotateSteps(ordered);
            repairs_.isBest = ordered.isBest;
            repairs_.isComplete = true;
        } catch (const Cancelled&) {
            repairs_.isBest = false;
        }
        return repairs_;
    }

private:
    void adviseOnDegradedLinks() {
        std::vector<ShutAdvice> degraded;
        for (const Failure& failure : repairs_.presentFailures) {
            if (failure.isDegradation())
                degraded.push_back({std::get<LinkId>(failure.element), failure.degradedGbps});
        }
        std::vector<int> draws(degraded.size() * checkingDraws_);
        for (std::size_t task = 0; task < draws.size(); ++task)
            draws[task] = static_cast<int>(task % checkingDraws_);
        std::vector<Impact> ifShut(draws.size());
        constexpr double progressAfterAdvice = 0.005;
        runner_.aimAt(progressAfterAdvice);
        scorers_.run(runner_, draws, [&](std::size_t task, const Scorer& scorer) {
            ifShut[task] = scorer.withMore({degraded[task / checkingDraws_].link});
        });
        for (std::size_t index = 0; index < degraded.size(); ++index)
            advise(degraded[index], ImpactsByDraw(ifShut).subspan(index * checkingDraws_, checkingDraws_));
        repairs_.degraded = std::move(degraded);
    }

    void advise(ShutAdvice& advice, ImpactsByDraw ifShut) const {
        const Impact& now = repairs_.baseline.present;
        advice.ifShut = ifShut.size() > 1 ? withoutLuck(now, baselines_.present, ifShut) : ifShut.front();
        if (advice.ifShut.endpointsCutOff > now.endpointsCutOff ||
            advice.ifShut.unroutableFlows > now.unroutableFlows || advice.ifShut.jobsStopped() > now.jobsStopped())
            return;
        const auto jobThroughput = [&](const Impact& impact) {
            return shareLeft(repairs_.baseline, inMeanSteps(impact), Aspect::Jobs).value_or(0);
        };
        for (const std::vector<double>& gains : {differencesOf(jobThroughput, baselines_.present, ifShut),
                                                 differencesOf(&Impact::deliveredGbps, baselines_.present, ifShut)}) {
            advice.isNoise = advice.isNoise || isAnyNonzero(gains);
            if (gains.size() > 1 ? !isRealDifference(gains) : gains.front() == 0)
                continue;
            advice.isNoise = false;
            advice.isBetterShut = sumOf(gains) > 0;
            if (advice.isBetterShut)
                advice.ifShut = meanImpact(ifShut);
            return;
        }
    }

    /// With each step over the mean healthy one, so that a draw that is kind to the healthy fabric weighs no more.
    Impact inMeanSteps(Impact impact) const {
        for (std::size_t job = 0; job < impact.jobSlowdowns.size(); ++job) {
            if (const double meanS = repairs_.baseline.healthy.healthyStepsS[job]; meanS > 0)
                impact.jobSlowdowns[job] *= impact.healthyStepsS[job] / meanS;
        }
        return impact;
    }

    Failures leftAfter(const Repaired& repaired) const {
        Failures left;
        for (std::size_t item = 0; item < repaired.size(); ++item) {
            if (!repaired[item])
                left.push_back(repairs_.presentFailures[item]);
        }
        return left;
    }

    /// In the draws of the search. Any thread may call it, each for another set.
    ImpactsByDraw searched(const Repaired& repaired) {
        std::unique_lock lock(mutex_);
        std::vector<Impact>& impacts = impacts_[repaired];
        lock.unlock();
        const Failures left = leftAfter(repaired);
        if (impacts.empty())
            impacts.push_back(scorers_.first().withOnly(left));
        while (impacts.size() < searchDraws_)
            impacts.push_back(scorers_.at(static_cast<int>(impacts.size()))->withOnly(left, impacts.front()));
        return ImpactsByDraw(impacts).first(searchDraws_);
    }

    /// Scores these in all the draws of the check.
    void check(std::vector<Repaired> sets) {
        std::ranges::sort(sets);
        sets.erase(std::unique(sets.begin(), sets.end()), sets.end());
        runner_.run(sets.size(), [&](std::size_t index) { searched(sets[index]); });
        // How many checks are still to come is not known.
        runner_.aimAt(std::midpoint(runner_.reached(), 1.0));
        std::vector<int> draws;
        std::vector<const Repaired*> setOfTask;
        for (const Repaired& set : sets) {
            for (std::size_t draw = impacts_[set].size(); draw < checkingDraws_; ++draw) {
                draws.push_back(static_cast<int>(draw));
                setOfTask.push_back(&set);
            }
        }
        std::vector<Impact> scored(draws.size());
        scorers_.run(runner_, draws, [&](std::size_t task, const Scorer& scorer) {
            scored[task] = scorer.withOnly(leftAfter(*setOfTask[task]), impacts_.at(*setOfTask[task]).front());
        });
        for (std::size_t task = 0; task < scored.size(); ++task)
            impacts_[*setOfTask[task]].push_back(std::move(scored[task]));
    }

    /// In each draw, between two sets that have been checked.
    std::vector<double> worthGains(const Repaired& before, const Repaired& after) const {
        return differencesOf([&](const Impact& impact) { return repairs_.worthOf(inMeanSteps(impact)); },
                             impacts_.at(before), impacts_.at(after));
    }

    double meanWorthOf(const Repaired& checked) const { return repairs_.worthOf(meanImpact(impacts_.at(checked))); }

    bool areAlike(std::uint32_t item, std::uint32_t other) const {
        const Failure& left = repairs_.presentFailures[item];
        const Failure& right = repairs_.presentFailures[other];
        return left.degradedGbps == right.degradedGbps && left.isDown() == right.isDown() &&
               likeness_.keyOf({left.element}) == likeness_.keyOf({right.element});
    }

    /// For each step but the last, with the next.
    std::vector<Swap> swapsOf(const RepairOrder& order) {
        const std::vector<Repaired> chain = chainOf(order, count_);
        std::vector<Repaired> sets = chain;
        for (std::size_t step = 0; step + 1 < count_; ++step) {
            sets.push_back(chain[step]);
            sets.back()[order[step + 1]] = true;
        }
        check(sets);
        std::vector<Swap> swaps;
        for (std::size_t step = 0; step + 1 < count_; ++step) {
            const Repaired& swapped = sets[chain.size() + step];
            const std::vector<double> gains = worthGains(chain[step + 1], swapped);
            const bool isReal = isRealDifference(gains);
            const double wonNow = meanWorthOf(chain[step + 1]) - meanWorthOf(chain[step]);
            const double wonIfSwapped = meanWorthOf(swapped) - meanWorthOf(chain[step]);
            const double gain = wonIfSwapped - wonNow;
            const bool isSmall = std::abs(gain) <= std::max(std::abs(wonNow), std::abs(wonIfSwapped)) / 2;
            swaps.push_back({.gain = gain,
                             .isNoise = !isReal && isAnyNonzero(gains),
                             .isTie = !isReal && (isSmall || areAlike(order[step], order[step + 1]))});
        }
        return swaps;
    }

    RepairOrder withGainfulSwaps(RepairOrder order) {
        for (int pass = 0; pass < (isLongRepairList(count_) ? 1 : maxSwapPasses); ++pass) {
            const RepairOrder before = order;
            const std::vector<Swap> swaps = swapsOf(order);
            for (std::size_t step = 0; step < swaps.size(); ++step) {
                if (order[step] == before[step] && swaps[step].gain > 0 && !swaps[step].isTie)
                    std::swap(order[step], order[step + 1]);
            }
            if (order == before)
                break;
        }
        return order;
    }

    /// What a failure takes from a healthy fabric's endpoints and bisection, in which luck has no part.
    std::pair<double, double> certainHarmOf(std::uint32_t item) {
        Repaired others(count_, true);
        others[item] = false;
        const Impact& impact = searched(others).front();
        return {impact.endpointsCutOff, -impact.bisectionGbps};
    }

    /// Puts each run of repairs that cannot be told apart in an order that no draw changes: by their certain harm, and
    /// then as the scenario lists them.
    RepairOrder withTiesInTurn(RepairOrder order) {
        const std::vector<Swap> swaps = swapsOf(order);
        for (std::size_t first = 0, last = 0; last < count_; ++last) {
            if (last < swaps.size() && swaps[last].isTie)
                continue;
            RepairOrder sorted = order;
            const std::span<std::uint32_t> tied = std::span(sorted).subspan(first, last + 1 - first);
            std::ranges::sort(tied);
            std::ranges::stable_sort(tied, std::greater(), [&](std::uint32_t item) { return certainHarmOf(item); });
            if (!isReallyWorse(sorted, order))
                order = sorted;
            first = last + 1;
        }
        return order;
    }

    bool isReallyWorse(const RepairOrder& order, const RepairOrder& checked) {
        const std::vector<Repaired> chain = chainOf(order, count_);
        const std::vector<Repaired> checkedChain = chainOf(checked, count_);
        check(chain);
        std::vector<double> gains(checkingDraws_);
        for (std::size_t step = 1; step < count_; ++step)
            std::ranges::transform(gains, worthGains(checkedChain[step], chain[step]), gains.begin(), std::plus());
        return sumOf(gains) < 0 && isRealDifference(gains);
    }

    void setSteps(const RepairOrder& order, std::size_t draws) {
        const std::vector<Repaired> chain = chainOf(order, count_);
        if (draws > searchDraws_)
            check(chain);
        const auto impactsOf = [&](const Repaired& set) {
            searched(set);
            return ImpactsByDraw(impacts_.at(set)).first(draws);
        };
        // Backwards from the healthy fabric, so that no repair seems to do harm by luck.
        std::vector<RepairStep> steps(order.size());
        Impact later = baselines_.mean.healthy;
        ImpactsByDraw laterByDraw = baselines_.healthy;
        for (std::size_t step = order.size(); step-- > 0;) {
            const ImpactsByDraw byDraw = impactsOf(chain[step + 1]);
            later = checkingDraws_ > 1 ? noBetterThan(later, laterByDraw, byDraw) : byDraw.front();
            laterByDraw = byDraw;
            steps[step] = {repairs_.presentFailures[order[step]], later};
        }
        if (checkingDraws_ > 1)
            repairs_.baseline.present = noBetterThan(later, laterByDraw, impactsOf(chain.front()));
        repairs_.steps = std::move(steps);
        repairs_.draws = dependsOnDraw(scorers_.first().present()) ? static_cast<int>(draws) : 0;
    }

    Impact noBetterThan(const Impact& later, ImpactsByDraw laterByDraw, ImpactsByDraw byDraw) const {
        return withoutLuckyGain(rebasedMean(baselines_.mean.healthy, baselines_.healthy, byDraw), later, laterByDraw,
                                byDraw);
    }

    void annotateSteps(const OrderedRepairs& ordered) {
        for (std::size_t step = 0; step < count_; ++step)
            repairs_.steps[step].waitsForLater = ordered.waitsForLater[step];
        if (checkingDraws_ == 1)
            return;
        const std::vector<Swap> swaps = swapsOf(ordered.order);
        const std::vector<Repaired> chain = chainOf(ordered.order, count_);
        for (std::size_t step = 0; step < count_; ++step) {
            RepairStep& one = repairs_.steps[step];
            one.tiesWithNext = step < swaps.size() && swaps[step].isNoise;
            if (!one.waitsForLater)
                continue;
            Repaired others = chain.back();
            others[ordered.order[step]] = false;
            check({others});
            std::vector<double> heldBack = worthGains(others, chain.back());
            std::ranges::transform(heldBack, worthGains(chain[step], chain[step + 1]), heldBack.begin(), std::minus());
            one.waitsForLater = sumOf(heldBack) > 0 && isRealDifference(heldBack);
        }
    }

    StudyRunner runner_;
    DrawScorer scorers_;
    /// On the healthy fabric.
    Likeness likeness_{scorers_.first().healthy()};
    RepairResult repairs_;
    std::size_t count_;
    std::size_t searchDraws_ = 1;
    std::size_t checkingDraws_ = 1;
    DrawBaselines baselines_;
    std::mutex mutex_;
    /// In as many of the first draws as have been needed.
    std::map<Repaired, std::vector<Impact>> impacts_;
};

} // namespace

QStringList repairGoalKeys() {
    return {"all", "gpus", "bisection", "delivered", "jobs"};
}

std::optional<Aspect> repairGoalAt(qsizetype place) {
    return place > 0 ? std::optional(allAspects[place - 1]) : std::nullopt;
}

double RepairResult::worthOf(const Impact& impact) const {
    double sum = 0;
    int count = 0;
    for (const Aspect aspect : allAspects) {
        const std::optional<double> share = shareLeft(baseline, impact, aspect);
        if (share && settings.goal.value_or(aspect) == aspect) {
            sum += *share;
            ++count;
        }
    }
    return count > 0 ? sum / count : 1;
}

RepairResult runRepairs(const Scenario& scenario, const RepairSettings& settings, const RunControl& control) {
    return RepairRanker(scenario, settings, control).run();
}

} // namespace closeup
