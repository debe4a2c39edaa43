#include "core/model/scenario/scenario.h"

#include "core/model/base/words.h"

#include <tuple>

namespace closeup {
namespace {

/// The one list of the members that a Scenario and Conditions have in common.
auto conditionMembers(auto& holder) {
    return std::tie(holder.traffic, holder.workload, holder.routing, holder.congestion, holder.seed, holder.draws,
                    holder.instantUs);
}

} // namespace

Conditions conditionsOf(const Scenario& scenario) {
    Conditions conditions;
    // The binding must name every member, so one that the list lacks does not compile.
    auto& [traffic, workload, routing, congestion, seed, draws, instantUs] = conditions;
    std::tie(traffic, workload, routing, congestion, seed, draws, instantUs) = conditionMembers(scenario);
    return conditions;
}

Scenario withConditions(Scenario scenario, const Conditions& conditions) {
    conditionMembers(scenario) = conditionMembers(conditions);
    return scenario;
}

std::uint64_t hashSeedOf(const Scenario& scenario) {
    return scenario.draws.seed.value_or(scenario.seed) + static_cast<std::uint64_t>(scenario.draws.shown);
}

Scenario withDraw(Scenario scenario, int draw) {
    scenario.draws.shown = draw;
    return scenario;
}

Scenario healthyTwin(Scenario scenario) {
    scenario.failures.clear();
    scenario.congestion.events.clear();
    return scenario;
}

Scenario inputsOf(Scenario scenario) {
    scenario.title.clear();
    scenario.explanation.clear();
    scenario.view = {};
    scenario.presentation = {};
    scenario.observed = {};
    scenario.draws.shown = 0;
    return scenario;
}

QString displayTitle(const Scenario& scenario) {
    return shownText(scenario.title.isEmpty() ? scenario.fabric->traits().name : scenario.title);
}

} // namespace closeup
