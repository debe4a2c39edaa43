#include "core/analysis/report/analysis.h"

#include "core/engine/congestion/result.h"
#include "core/engine/evaluate/evaluate.h"

namespace closeup {

ResultPtr evaluateFor(const RunControl& control, const Scenario& scenario, Stages stages) {
    const auto showProgress = [&](const ResultPtr& partial) {
        if (partial->congestion && partial->pending.simulation)
            control.onProgress(partial->congestion->progress());
    };
    return evaluate(scenario, {stages, control.earlier, showProgress, control.stop});
}

Scenario Analysis::inputsOf(const Scenario& scenario) const {
    Scenario inputs = closeup::inputsOf(scenario);
    if (readsObserved)
        inputs.observed = scenario.observed;
    if (disregard != nullptr)
        disregard(inputs);
    return inputs;
}

const Analysis& analysisNamed(const QString& key) {
    QStringList keys;
    for (const Analysis& analysis : analyses())
        keys << analysis.key;
    const Parameter choice{.key = {}, .type = Parameter::Type::Choice, .choices = keys};
    return analyses()[static_cast<std::size_t>(choice.parse(key))];
}

} // namespace closeup
