#pragma once

#include "core/analysis/measures/measure.h"
#include "core/engine/evaluate/result.h"

#include <functional>
#include <stop_token>

namespace closeup {

/// A figure's key in summaries, such as "measures.latency.mean_us".
QString measureKey(const Measure& measure, const QString& figureKey);

/// The ten measures of one scenario.
struct Scorecard {
    /// What they were taken from. A scenario with no traffic is given a permutation, and a caveat says so.
    ResultPtr result{};
    std::vector<Measure> measures{};
    QStringList caveats{};

    /// Every figure, under its measureKey.
    Summary summary() const;
    /// The share of the measures that are done.
    double progress() const;
};

/// The ten with their titles and definitions, and no figures yet.
Scorecard blankScorecard();

struct ScoreOptions {
    /// As in EvaluateOptions.
    std::vector<ResultPtr> earlier{};
    /// Called on the scoring thread after each measure.
    std::function<void(const Scorecard&)> observer{};
    std::stop_token stop{};
};

/// Simulates only if the scenario asks. Throws InputError and Cancelled.
Scorecard scoreScenario(const Scenario& scenario, const ScoreOptions& options = {});
/// Its two halves: the result and the caveats, and then the measures.
Scorecard startScorecard(const Scenario& scenario, const ScoreOptions& options);
Scorecard withMeasuresTaken(Scorecard card, const ScoreOptions& options);

} // namespace closeup
