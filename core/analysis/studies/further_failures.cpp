// Every further failure is tried in a few hash draws, those nearest to a limit in four times as many, and the very
// nearest in all. One that breaks a limit in any draw gets as many as its verdict needs.
#include "core/analysis/studies/further_failures.h"

#include "core/analysis/studies/likeness.h"
#include "core/analysis/studies/sweep_cases.h"
#include "core/engine/routing/routing.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace closeup {
namespace {

constexpr int fewestScreeningDraws = 2;
/// Where there are few further failures, the first round has this many cases to spend on more draws for each.
constexpr int casesInFirstRound = 256;
constexpr std::size_t secondRoundDivisor = 8;
constexpr int secondRoundDrawsFactor = 4;
constexpr std::size_t finalists = 3;

bool isMoreSuspect(const DrainTrial& left, const DrainTrial& right) {
    const auto suspicion = [](const DrainTrial& trial) {
        return std::tuple(breaksInEveryDraw(trial.breaches), -trial.tally().passShare());
    };
    if (suspicion(left) != suspicion(right))
        return suspicion(left) > suspicion(right);
    if (left.failedDraws.empty())
        return left.hashMarginUsed > right.hashMarginUsed;
    return isWorse(left.impacts[left.gravestDraw], right.impacts[right.gravestDraw]);
}

std::vector<DrainTrial> untriedFurtherFailures(const Result& result, const Elements& takenOut, OneMore oneMore) {
    const FabricState& drained = *result.state;
    RiskGroups candidates = sweepCandidates(drained, SweepKind::Switch);
    if (oneMore == OneMore::SwitchOrLink)
        std::ranges::move(sweepCandidates(drained, SweepKind::Link), std::back_inserter(candidates));
    if (triesAlikeOnce(result)) {
        const Likeness likeness(result);
        std::set<std::uint64_t> met;
        RiskGroups unlike;
        std::ranges::copy_if(candidates, std::back_inserter(unlike), [&](const RiskGroup& candidate) {
            return met.insert(likeness.roleOf(candidate.elements)).second;
        });
        candidates = std::move(unlike);
    }
    std::vector<DrainTrial> trials;
    trials.reserve(candidates.size());
    for (const RiskGroup& candidate : candidates)
        trials.push_back({takenOut, candidate.elements});
    return trials;
}

std::optional<DrainTrial> closestCall(std::vector<DrainTrial> trials, const Impact& drained) {
    // A dead ToR would always be the closest, by a harm that it does on any night.
    std::erase_if(trials, [&](const DrainTrial& trial) {
        const Impact& impact = trial.impacts.front();
        return impact.endpointsCutOff > drained.endpointsCutOff || impact.jobsStopped() > drained.jobsStopped();
    });
    const auto closest = std::ranges::max_element(trials, {}, [](const DrainTrial& trial) {
        return std::pair(1 - trial.tally().passShare(), trial.margin.usedShare);
    });
    if (closest == trials.end() || (closest->failedDraws.empty() && closest->margin.usedShare <= 0))
        return std::nullopt;
    return *closest;
}

} // namespace

QStringList oneMoreKeys() {
    return {"none", "switch", "link"};
}

bool triesAlikeOnce(const Result& present) {
    constexpr std::size_t fewSwitches = 128;
    const Fabric& fabric = present.fabric();
    const auto isLevel = [&](const Link& link) { return fabric.node(link.lower).tier == fabric.node(link.upper).tier; };
    return fabric.switchCount() > fewSwitches && !routingOf(present.scenario->routing).hasKnownPaths() &&
           std::ranges::none_of(fabric.draft().links, isLevel);
}

std::optional<DrainTrial> findWorstFurtherFailure(DrainJudge& judge, const DrainTrial& drain, OneMore oneMore) {
    const DrawScorer drained(judge.scorers(), drain.takenOut);
    std::vector<DrainTrial> trials = untriedFurtherFailures(drained.first().present(), drain.takenOut, oneMore);
    if (trials.empty())
        return std::nullopt;

    const int firstDraws = std::max(fewestScreeningDraws, casesInFirstRound / static_cast<int>(trials.size()));
    const std::array<std::pair<std::size_t, int>, 3> rounds{
        {{trials.size(), firstDraws},
         {trials.size() / secondRoundDivisor + 1, secondRoundDrawsFactor * firstDraws},
         {std::min(finalists, trials.size()), judge.draws()}}};
    for (const auto& [count, draws] : rounds) {
        judge.extendAll(std::span(trials).first(count), std::min(draws, judge.draws()), drained);
        std::ranges::stable_sort(trials, isMoreSuspect);
        for (DrainTrial& trial : trials) {
            if (trial.failedDraws.empty())
                break;
            judge.settle(trial);
            if (!trial.passes)
                return trial;
        }
    }
    std::optional<DrainTrial> closest = closestCall(std::move(trials), drain.impacts.front());
    if (closest)
        judge.settle(*closest);
    return closest;
}

} // namespace closeup
