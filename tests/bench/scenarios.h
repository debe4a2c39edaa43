#pragma once

#include "core/engine/evaluate/evaluate.h"
#include "core/engine/solver/solution.h"
#include "core/io/presets/presets.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"

namespace closeup::bench {

/// `size` is "12k" or "131k".
inline Scenario megascaleWith(const QString& size, const QString& pattern) {
    Scenario scenario{.fabric = loadPreset("megascale-" + size)};
    scenario.traffic.parts.push_back({parsePattern(*scenario.fabric, pattern)});
    return scenario;
}

inline void failSpine(Scenario& scenario) {
    scenario.failures = withFailed({}, resolveName(*scenario.fabric, "p0.b1.spine07"));
}

inline RoutesPtr routesOf(const Scenario& scenario) {
    return evaluate(scenario, {.stages = loadOnly})->solution->routes;
}

} // namespace closeup::bench
