#include "core/studies/repairs.h"

#include "core/base/cancel.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/scenario/scenario.h"
#include "core/studies/repair_order.h"
#include "core/studies/scorer.h"

#include <map>

namespace closeup {
namespace {

bool isBetterShut(const Yardstick& yardstick, const Impact& ifShut) {
    const Impact& now = yardstick.present;
    if (ifShut.endpointsCutOff > now.endpointsCutOff || ifShut.unroutableFlows > now.unroutableFlows ||
        ifShut.jobsStopped() > now.jobsStopped())
        return false;
    const auto merit = [&](const Impact& impact) {
        return std::pair(shareLeft(yardstick, impact, Aspect::Jobs).value_or(0), impact.deliveredGbps);
    };
    return merit(ifShut) > merit(now);
}

class RepairRanker {
public:
    RepairRanker(const Scenario& scenario, const RepairSettings& settings, const StudyControl& control)
        : runner_(control), scorer_(scenario, control.stop),
          repairs_{scenario.fabric, scenario.failures, scorer_.yardstick(), settings} {
        if (settings.goal && !shareLeft(repairs_.yardstick, repairs_.yardstick.present, *settings.goal))
            throw InputError(Text::tr("repairs cannot be ranked by %1: even when healthy, this scenario has none")
                                 .arg(repairGoalKeys()[static_cast<int>(*settings.goal) + 1]));
    }

    RepairResult run() {
        adviseOnDegradedLinks();
        const RepairSearch search{repairs_.presentFailures.size(),
                                  [&](const Repaired& repaired) { return repairs_.worthOf(impactWith(repaired)); },
                                  [&](const RepairOrder& beginning) {
                                      setSteps(beginning);
                                      runner_.offer([&] { return repairsReport(repairs_); });
                                  }};
        try {
            const OrderedRepairs ordered = orderRepairs(search, runner_);
            setSteps(ordered.order);
            for (std::size_t step = 0; step < repairs_.steps.size(); ++step)
                repairs_.steps[step].waitsForLater = ordered.waitsForLater[step];
            repairs_.isBest = ordered.isBest;
            repairs_.isComplete = true;
        } catch (const Cancelled&) {
            if (repairs_.steps.empty())
                throw;
        }
        return repairs_;
    }

private:
    void adviseOnDegradedLinks() {
        for (const Failure& failure : repairs_.presentFailures) {
            if (failure.isDegradation())
                repairs_.degraded.push_back({std::get<LinkId>(failure.element), failure.degradedGbps});
        }
        runner_.aimAt(0.01);
        runner_.run(repairs_.degraded.size(), [&](std::size_t index) {
            ShutAdvice& advice = repairs_.degraded[index];
            advice.ifShut = scorer_.withMore({advice.link});
            advice.isBetterShut = isBetterShut(repairs_.yardstick, advice.ifShut);
        });
    }

    Impact impactWith(const Repaired& repaired) {
        {
            const std::scoped_lock lock(mutex_);
            if (const auto known = impacts_.find(repaired); known != impacts_.end())
                return known->second;
        }
        Failures left;
        for (std::size_t item = 0; item < repaired.size(); ++item) {
            if (!repaired[item])
                left.push_back(repairs_.presentFailures[item]);
        }
        const Impact impact = scorer_.withOnly(left);
        const std::scoped_lock lock(mutex_);
        return impacts_.emplace(repaired, impact).first->second;
    }

    void setSteps(const RepairOrder& order) {
        std::vector<RepairStep> steps;
        Repaired repaired(repairs_.presentFailures.size());
        for (const std::uint32_t item : order) {
            repaired[item] = true;
            steps.push_back({repairs_.presentFailures[item], impactWith(repaired)});
        }
        repairs_.steps = std::move(steps);
    }

    StudyRunner runner_;
    Scorer scorer_;
    RepairResult repairs_;
    std::mutex mutex_;
    std::map<Repaired, Impact> impacts_;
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
        const std::optional<double> share = shareLeft(yardstick, impact, aspect);
        if (share && settings.goal.value_or(aspect) == aspect) {
            sum += *share;
            ++count;
        }
    }
    return count > 0 ? sum / count : 1;
}

RepairResult runRepairs(const Scenario& scenario, const RepairSettings& settings, const StudyControl& control) {
    return RepairRanker(scenario, settings, control).run();
}

} // namespace closeup
