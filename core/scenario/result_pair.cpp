#include "core/scenario/result_pair.h"

#include "core/scenario/scenario.h"

namespace closeup {

ResultPair evaluatePair(const Scenario& scenario, EvaluateOptions options) {
    const ResultPtr result = evaluate(scenario, options);
    const Scenario twin = healthyTwin(scenario);
    if (twin == scenario)
        return {result, result};
    options.earlier.push_back(result);
    options.observer = {};
    return {result, evaluate(twin, options)};
}

} // namespace closeup
