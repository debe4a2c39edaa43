#pragma once

#include "core/scenario/evaluate.h"

namespace closeup {

/// A result beside that of its healthy twin, which is the same one if nothing has failed.
struct ResultPair {
    ResultPtr result;
    ResultPtr healthy;
};

/// Evaluates both through the same stages. The observer follows only the first.
ResultPair evaluatePair(const Scenario& scenario, EvaluateOptions options = {});

} // namespace closeup
