#include "core/analysis/studies/sweep.h"

#include "core/analysis/metrics/metric.h"
#include "core/analysis/studies/draw_scorer.h"
#include "core/analysis/studies/effect.h"
#include "core/analysis/studies/load_shortcut.h"
#include "core/engine/evaluate/draws.h"
#include "core/model/base/cancel.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/brief_text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace closeup {
namespace {

constexpr double maxSweepCases = 5'000'000;

std::vector<CandidatePair> everyPair(std::uint32_t count) {
    std::vector<CandidatePair> pairs;
    for (std::uint32_t first = 0; first < count; ++first) {
        for (std::uint32_t second = first + 1; second < count; ++second)
            pairs.emplace_back(first, second);
    }
    return pairs;
}

class Sweeper {
public:
    Sweeper(const Scenario& scenario, const SweepSettings& settings, const RunControl& control)
        : settings_(settings), runner_(control), scorers_(scenario, control.stop), scorer_(scorers_.first()) {
        sweep_.presentState = scorer_.present().state;
        sweep_.presentFailures = scenario.failures;
        sweep_.baseline = scorer_.baseline();
        sweep_.draws = dependsOnDraw(scorer_.present()) ? 1 : 0;
        sweep_.candidates = std::make_shared<RiskGroups>(
            sweepCandidates(*sweep_.presentState, settings.each, settings.groups, settings.within));
        const auto count = static_cast<double>(sweep_.candidates->size());
        sweep_.possibleCases = settings.pairs ? count * (count - 1) / 2 : count;
        sweep_.isGuided = settings.pairs && settings.within.empty() &&
                          sweep_.possibleCases > static_cast<double>(settings.maxGuidedPairs);
        checkSize();
        for (const double gbps : metrics::load.array(scorer_.present()))
            sweep_.worstLoads.add({roundedGbps(gbps)});
    }

    SweepResultPtr run() {
        const auto count = static_cast<std::uint32_t>(sweep_.candidates->size());
        try {
            if (!settings_.pairs)
                score(singles());
            else
                score(sweep_.isGuided ? guidedPairs() : everyPair(count));
            sweep_.isComplete = true;
        } catch (const Cancelled&) {
            if (sweep_.cases.empty())
                throw;
        }
        return snapshot();
    }

private:
    void checkSize() const {
        const QString kind = sweepKindKeys()[static_cast<int>(settings_.each)];
        if (sweep_.possibleCases < 1) {
            const QString place = settings_.within.empty() ? Text::tr("this fabric") : Text::tr("the selection");
            throw InputError((sweep_.candidates->empty() ? Text::tr("there is no working %1 in %2")
                                                         : Text::tr("a pair needs more than the one %1 in %2"))
                                 .arg(kind, place));
        }
        if (!sweep_.isGuided && sweep_.possibleCases > maxSweepCases)
            throw InputError(Text::tr("that makes %1 cases, and the limit is %2: select less")
                                 .arg(formatNumber(sweep_.possibleCases), formatNumber(maxSweepCases)));
    }

    std::vector<CandidatePair> singles() const {
        std::vector<CandidatePair> cases(sweep_.candidates->size());
        for (std::uint32_t index = 0; index < cases.size(); ++index)
            cases[index] = {index, index};
        return cases;
    }

    std::vector<CandidatePair> guidedPairs() {
        const RiskGroups& candidates = *sweep_.candidates;
        std::vector<Impact> alone(candidates.size());
        const double aim =
            static_cast<double>(alone.size()) / static_cast<double>(alone.size() + 4 * settings_.maxGuidedPairs);
        runner_.aimAt(aim * shareOfFirstDraw());
        runner_.run(alone.size(),
                    [&](std::size_t index) { alone[index] = scorer_.withMore(candidates[index].elements); });
        runner_.aimAt(aim);
        const CaseEstimates estimates =
            estimateCases(scorers_, runner_, alone, [&](std::size_t index) { return candidates[index].elements; });
        std::vector<std::uint32_t> worstFirst(candidates.size());
        std::iota(worstFirst.begin(), worstFirst.end(), 0);
        std::ranges::stable_sort(worstFirst, {}, [&](std::uint32_t index) { return estimates.cases[index].rank; });
        return promisingPairs(*sweep_.presentState, candidates, worstFirst, settings_.maxGuidedPairs);
    }

    /// Of the work, roughly.
    double shareOfFirstDraw() const { return scorers_.draws() > 1 ? 1.0 / 3 : 1; }

    void score(const std::vector<CandidatePair>& cases) {
        std::vector<Impact> impacts(cases.size());
        const auto scoreOne = [&](std::size_t index) {
            std::vector<ArcLoad> loads;
            impacts[index] = scorer_.withMore(sweep_.failedIn(cases[index]), &loads);
            noteLoads(loads, cases[index]);
        };
        runner_.aimAt(std::lerp(runner_.reached(), 1, shareOfFirstDraw()));
        runner_.run(cases.size(), scoreOne, [&](std::size_t done) {
            for (std::size_t index = sweep_.cases.size(); index < done; ++index)
                sweep_.cases.push_back({{.impact = withoutGain(impacts[index])}, cases[index]});
            runner_.offer([&] { return sweepReport(snapshot()); });
        });
        runner_.aimAt(1);
        CaseEstimates estimates =
            estimateCases(scorers_, runner_, impacts, [&](std::size_t index) { return sweep_.failedIn(cases[index]); });
        sweep_.baseline = estimates.baseline;
        for (std::size_t index = 0; index < cases.size(); ++index) {
            sweep_.draws = sweep_.draws > 0 ? std::max(sweep_.draws, estimates.cases[index].draws) : 0;
            sweep_.cases[index] = {std::move(estimates.cases[index]), cases[index]};
        }
    }

    /// For a partial report, which has only draw 0.
    Impact withoutGain(const Impact& impact) const {
        const Impact& present = sweep_.baseline.present;
        return scorers_.draws() > 1 ? withoutLuck(present, {&present, 1}, {&impact, 1}) : impact;
    }

    /// Of equal loads the earliest case stands, whichever thread comes first.
    void noteLoads(const std::vector<ArcLoad>& loads, const CandidatePair& cause) {
        const std::scoped_lock lock(loadsMutex_);
        for (const ArcLoad& load : loads) {
            WorstLoad& worst = sweep_.worstLoads[load.arc];
            const double gbps = roundedGbps(load.gbps);
            if (gbps > worst.gbps || (gbps == worst.gbps && worst.cause && cause < *worst.cause))
                worst = {gbps, cause};
        }
    }

    SweepResultPtr snapshot() const {
        const auto copy = std::make_shared<SweepResult>(sweep_);
        if (copy->isComplete)
            std::ranges::stable_sort(copy->cases, {},
                                     [](const SweepCase& one) { return std::pair(one.rank, one.precedence); });
        else
            std::ranges::stable_sort(copy->cases, isWorse, &SweepCase::impact);
        return copy;
    }

    const SweepSettings& settings_;
    StudyRunner runner_;
    DrawScorer scorers_;
    const Scorer& scorer_;
    SweepResult sweep_;
    std::mutex loadsMutex_;
};

} // namespace

double SweepResult::worstUtilization(ArcId arc) const {
    return presentState->isAlive(arc) ? std::min(1.0, worstLoads[arc].gbps / presentState->capacityGbps(arc)) : 0;
}

Elements SweepResult::failedIn(const CandidatePair& pair) const {
    Elements failed = (*candidates)[pair.first].elements;
    if (pair.second != pair.first)
        std::ranges::copy((*candidates)[pair.second].elements, std::back_inserter(failed));
    return failed;
}

QString SweepResult::titleOf(const CandidatePair& pair) const {
    const QString& first = (*candidates)[pair.first].name;
    if (first.isEmpty())
        return briefNameOf(presentState->fabric(), failedIn(pair));
    return pair.second == pair.first ? first : first + " + " + (*candidates)[pair.second].name;
}

SweepResultPtr runSweep(const Scenario& scenario, const SweepSettings& settings, const RunControl& control) {
    return Sweeper(scenario, settings, control).run();
}

WorstCases worstCasesOf(const SweepResult& sweep) {
    const Fabric& fabric = sweep.presentState->fabric();
    WorstCases worst;
    worst.ofNode.resize(fabric.nodeCount());
    worst.ofLink.resize(fabric.linkCount());
    for (std::size_t index = sweep.cases.size(); index-- > 0;) {
        for (const Element& element : sweep.failedIn(sweep.cases[index].candidates)) {
            if (const auto* link = std::get_if<LinkId>(&element))
                worst.ofLink[*link] = index;
            for (const NodeId node : nodesOf(fabric, element))
                worst.ofNode[node] = index;
        }
    }
    return worst;
}

} // namespace closeup
