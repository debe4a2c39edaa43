#pragma once

#include "core/engine/evaluate/result.h"

#include <functional>
#include <stop_token>
#include <vector>

namespace closeup {

struct EvaluateOptions {
    Stages stages{};
    /// Results, finished or not, from which any stage whose inputs are the same is taken over: usually the one
    /// before an edit and the healthy twin's. They only save time. Null entries are skipped.
    std::vector<ResultPtr> earlier{};
    /// Called on the evaluating thread: with the load, after each later stage, and as the simulation advances. The
    /// last call has nothing pending, and is what evaluate returns.
    std::function<void(const ResultPtr&)> observer{};
    std::stop_token stop{};
    /// See JobTimingOptions::explain. Without it the headroom is not searched for either; see DemandTotals.
    bool explainJobs = true;
    /// See SolveOptions.
    bool findsOffered = true;
};

/// Throws InputError if the scenario's parts do not fit together, and Cancelled when asked to stop.
ResultPtr evaluate(const Scenario& scenario, const EvaluateOptions& options = {});

/// A result beside that of its healthy twin, which is the same one if nothing has failed.
struct ResultPair {
    ResultPtr result;
    ResultPtr healthy;
};

/// Evaluates both through the same stages. The observer follows only the first.
ResultPair evaluatePair(const Scenario& scenario, EvaluateOptions options = {});

} // namespace closeup
