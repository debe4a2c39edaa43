#include "core/analysis/studies/case_ranking.h"

#include "core/analysis/studies/draw_scorer.h"
#include "core/analysis/studies/effect.h"
#include "core/analysis/studies/likeness.h"
#include "core/analysis/studies/study_runner.h"
#include "core/model/base/parallel.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

namespace closeup {
namespace {

constexpr std::size_t screeningDraws = 4;
/// Enough to tell a large difference from luck.
constexpr std::size_t screeningDrawsOfCertainLoss = 3;
/// The worst pools get every draw before any other gets more.
constexpr std::size_t leadingPools = 20;

/// The figures that are the same in every draw, and that rank a case before any that is not.
auto certainLosses(const Impact& impact) {
    return std::tuple(impact.endpointsCutOff, impact.jobsStopped(), impact.unroutableFlows);
}

/// Like cases, and what has been learnt of them.
struct Pool {
    std::vector<std::size_t> cases{};
    /// Of the cases tried in each draw: the mean, and how many they are.
    std::vector<Impact> byDraw{};
    std::vector<double> triedByDraw{};
    /// Scores after draw 0.
    std::size_t tried = 0;
    std::size_t wanted = 0;
    bool changesAnything = false;
    CaseEstimate estimate{};
};

class CaseEstimator {
public:
    CaseEstimator(const DrawScorer& scorers, StudyRunner& runner, std::span<const Impact> inFirstDraw,
                  const std::function<Elements(std::size_t)>& failedIn)
        : scorers_(scorers), runner_(runner), inFirstDraw_(inFirstDraw), failedIn_(failedIn),
          laterDraws_(scorers.draws() - 1) {}

    CaseEstimates run() {
        formPools();
        const double aim = runner_.aim();
        runner_.aimAt(std::midpoint(runner_.reached(), aim));
        planScreening();
        tryWanted();
        runner_.aimAt(aim);
        planDeciding();
        tryWanted();
        rankPools();
        CaseEstimates estimates{baselines_.mean, std::vector<CaseEstimate>(inFirstDraw_.size())};
        for (const Pool& pool : pools_) {
            for (const std::size_t index : pool.cases)
                estimates.cases[index] = pool.estimate;
        }
        return estimates;
    }

private:
    void formPools() {
        const Likeness likeness(scorers_.first().present());
        std::vector<std::uint64_t> keys(inFirstDraw_.size());
        parallelFor(keys.size(), [&](std::size_t index) { keys[index] = likeness.keyOf(failedIn_(index)); });
        std::map<std::tuple<std::uint64_t, double, double, double, double>, std::size_t> poolOfKey;
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const Impact& impact = inFirstDraw_[index];
            const auto key = std::tuple_cat(std::tuple(keys[index], impact.bisectionGbps), certainLosses(impact));
            const auto [entry, isNew] = poolOfKey.try_emplace(key, pools_.size());
            if (isNew)
                pools_.emplace_back();
            pools_[entry->second].cases.push_back(index);
            record(pools_[entry->second], 0, impact, scorers_.first().baseline().present);
        }
    }

    static void record(Pool& pool, std::size_t draw, const Impact& impact, const Impact& present) {
        pool.changesAnything = pool.changesAnything || impact.deliveredGbps != present.deliveredGbps ||
                               impact.jobSlowdowns != present.jobSlowdowns;
        pool.estimate.maxSlowdown = std::max(pool.estimate.maxSlowdown, impact.worstRunningSlowdown());
        if (draw == pool.byDraw.size()) {
            pool.byDraw.push_back(impact);
            pool.triedByDraw.push_back(1);
            return;
        }
        Impact& mean = pool.byDraw[draw];
        const double count = ++pool.triedByDraw[draw];
        mean.deliveredGbps += (impact.deliveredGbps - mean.deliveredGbps) / count;
        for (std::size_t job = 0; job < mean.jobSlowdowns.size(); ++job) {
            if (std::isfinite(mean.jobSlowdowns[job]))
                mean.jobSlowdowns[job] += (impact.jobSlowdowns[job] - mean.jobSlowdowns[job]) / count;
        }
    }

    /// Such a case ranks above all others in any draw.
    bool losesForCertain(const Pool& pool) const {
        return certainLosses(pool.byDraw.front()) != certainLosses(scorers_.first().baseline().present);
    }

    void planScreening() {
        const bool isCountStated = scorers_.first().present().scenario->draws.count.has_value();
        for (Pool& pool : pools_) {
            const std::size_t draws =
                std::max(pool.cases.size(), losesForCertain(pool) ? screeningDrawsOfCertainLoss : screeningDraws);
            pool.wanted = isCountStated ? laterDraws_ : std::min(draws - 1, laterDraws_);
        }
    }

    void planDeciding() {
        std::size_t spent = inFirstDraw_.size();
        for (const Pool& pool : pools_)
            spent += pool.tried;
        std::size_t spare = std::max(spent, scorers_.usualBudgetFor(inFirstDraw_.size())) - spent;
        const auto raise = [&](Pool& pool, std::size_t scores) {
            const std::size_t target = std::clamp(scores, pool.wanted, pool.cases.size() * laterDraws_);
            const std::size_t more = std::min(spare, target - pool.wanted);
            pool.wanted += more;
            spare -= more;
        };
        const std::span<Pool> leaders = std::span(pools_).first(std::min(leadingPools, pools_.size()));
        // Doubling shares the effort out evenly, whenever it runs out.
        for (std::size_t scores = 1; scores < 2 * laterDraws_; scores *= 2) {
            for (Pool& pool : leaders)
                raise(pool, std::min(scores, laterDraws_));
        }
        for (std::size_t scores = 1; scores < 2 * inFirstDraw_.size() * laterDraws_; scores *= 2) {
            for (Pool& pool : pools_) {
                // No change in a few draws does not show that there is none in the others.
                if (!losesForCertain(pool))
                    raise(pool, pool.changesAnything ? scores : std::min(scores, laterDraws_));
            }
        }
        // Where it costs little, every case gets every draw.
        std::size_t lacking = 0;
        for (const Pool& pool : pools_)
            lacking += pool.cases.size() * laterDraws_ - pool.wanted;
        for (Pool& pool : pools_)
            pool.wanted = lacking <= spare ? pool.cases.size() * laterDraws_ : pool.wanted;
    }

    /// A pool goes through the draws with another case in each, and then again with the next ones.
    void tryWanted() {
        std::vector<int> draws;
        std::vector<std::pair<Pool*, std::size_t>> tasks;
        for (Pool& pool : pools_) {
            for (; pool.tried < pool.wanted; ++pool.tried) {
                const std::size_t draw = 1 + pool.tried % laterDraws_;
                draws.push_back(static_cast<int>(draw));
                tasks.emplace_back(&pool, pool.cases[(draw + pool.tried / laterDraws_) % pool.cases.size()]);
            }
        }
        std::vector<Impact> impacts(tasks.size());
        scorers_.run(runner_, draws, [&](std::size_t task, const Scorer& scorer) {
            const std::size_t index = tasks[task].second;
            impacts[task] = scorer.withMore(failedIn_(index), inFirstDraw_[index]);
        });
        baselines_ = gatherBaselines(scorers_.baselines(scorers_.draws()));
        for (std::size_t task = 0; task < tasks.size(); ++task)
            record(*tasks[task].first, draws[task], impacts[task], baselines_.present[draws[task]]);
        for (Pool& pool : pools_)
            pool.estimate.impact = withoutLuck(baselines_.mean.present, baselines_.present, pool.byDraw);
        std::ranges::stable_sort(pools_, isWorse,
                                 [](const Pool& pool) -> const Impact& { return pool.estimate.impact; });
    }

    static bool areTied(const Pool& one, const Pool& other) {
        const Impact& left = one.estimate.impact;
        const Impact& right = other.estimate.impact;
        return !isWorse(left, right) ||
               (certainLosses(left) == certainLosses(right) && left.bisectionGbps == right.bisectionGbps &&
                !reallyDiffer(one.byDraw, other.byDraw));
    }

    /// A pool without a rank, and those after it that tie with it and have none either.
    std::vector<Pool*> tiedWith(std::size_t leader) {
        // A slowdown that is mere noise can put a pool among others, some way from its equals.
        constexpr std::size_t maxGap = 50;
        std::vector<Pool*> tied{&pools_[leader]};
        for (std::size_t next = leader + 1, last = leader; next < pools_.size() && next <= last + maxGap; ++next) {
            if (pools_[next].estimate.rank == 0 && areTied(pools_[leader], pools_[next])) {
                tied.push_back(&pools_[next]);
                last = next;
            }
        }
        return tied;
    }

    void rankPools() {
        const auto harmToTraffic = [&](const Pool* pool) {
            Impact impact = pool->estimate.impact;
            impact.bisectionGbps = baselines_.mean.present.bisectionGbps;
            return harmOf(baselines_.mean, impact);
        };
        std::uint32_t casesBefore = 0;
        for (std::size_t leader = 0; leader < pools_.size(); ++leader) {
            if (pools_[leader].estimate.rank > 0)
                continue;
            const std::vector<Pool*> tied = tiedWith(leader);
            const double maxHarm = harmToTraffic(std::ranges::max(tied, {}, harmToTraffic));
            const std::uint32_t rank = casesBefore + 1;
            for (Pool* pool : tied) {
                CaseEstimate& estimate = pool->estimate;
                estimate.rank = rank;
                estimate.precedence = harmToTraffic(pool) >= maxHarm / 2 ? 0 : casesBefore + 1;
                estimate.draws = static_cast<int>(pool->byDraw.size());
                estimate.likeCases = pool->cases.size();
                estimate.isNoise =
                    pool->changesAnything && !losesForCertain(*pool) && !reallyDiffer(baselines_.present, pool->byDraw);
                casesBefore += estimate.likeCases;
            }
        }
    }

    const DrawScorer& scorers_;
    StudyRunner& runner_;
    std::span<const Impact> inFirstDraw_;
    const std::function<Elements(std::size_t)>& failedIn_;
    std::size_t laterDraws_;
    /// Worst first, once they have been tried.
    std::vector<Pool> pools_;
    DrawBaselines baselines_;
};

/// With one draw, each case stands for itself.
CaseEstimates asTheyAre(const Baseline& baseline, std::span<const Impact> impacts) {
    std::vector<std::size_t> order(impacts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, isWorse, [&](std::size_t index) -> const Impact& { return impacts[index]; });
    CaseEstimates estimates{baseline, std::vector<CaseEstimate>(impacts.size())};
    std::uint32_t rank = 1;
    for (std::uint32_t place = 0; place < order.size(); ++place) {
        const Impact& impact = impacts[order[place]];
        if (place > 0 && isWorse(impacts[order[place - 1]], impact))
            rank = place + 1;
        estimates.cases[order[place]] = {.impact = impact, .rank = rank, .maxSlowdown = impact.worstRunningSlowdown()};
    }
    return estimates;
}

} // namespace

CaseEstimates estimateCases(const DrawScorer& scorers, StudyRunner& runner, std::span<const Impact> inFirstDraw,
                            const std::function<Elements(std::size_t)>& failedIn) {
    return scorers.draws() == 1 ? asTheyAre(scorers.first().baseline(), inFirstDraw)
                                : CaseEstimator(scorers, runner, inFirstDraw, failedIn).run();
}

} // namespace closeup
