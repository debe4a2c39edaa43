#include "core/model/scenario/scenario.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"

#include <algorithm>
#include <tuple>

namespace closeup {
namespace {

RoutingMode routingBuiltFor(const Fabric& design) {
    const FabricTraits& traits = design.traits();
    return traits.splitNicGbps > 0 ? RoutingMode::Spray
           : traits.isInfiniBand   ? RoutingMode::Adaptive
                                   : RoutingMode::Ecmp;
}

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

bool Rival::operator==(const Rival& other) const {
    return name == other.name && kind == other.kind && routing == other.routing &&
           (scenario == other.scenario || (scenario && other.scenario && *scenario == *other.scenario));
}

Scenario scenarioOfDesign(FabricPtr fabric) {
    Scenario scenario{.fabric = std::move(fabric)};
    scenario.routing.mode = routingBuiltFor(*scenario.fabric);
    return scenario;
}

RoutingMode routingOnDesign(const Scenario& scenario, const Fabric& design) {
    return routingBuiltFor(design) == routingBuiltFor(*scenario.fabric) && scenario.routing.mode != RoutingMode::Tables
               ? scenario.routing.mode
               : routingBuiltFor(design);
}

QString addRival(Scenario& scenario, Rival rival) {
    std::vector<Rival>& list = scenario.rivals.list;
    if (list.size() + 1 >= maxCompared)
        throw InputError(Text::tr("at most %1 scenarios can be compared").arg(maxCompared));
    const QString wanted = rival.name;
    for (int copy = 2; std::ranges::count(list, rival.name, &Rival::name) > 0; ++copy)
        rival.name = wanted + u' ' + QString::number(copy);
    if (rival.scenario && rival.scenario->rivals != Rivals()) {
        const auto alone = std::make_shared<Scenario>(*rival.scenario);
        alone->rivals = {};
        rival.scenario = alone;
    }
    return list.emplace_back(std::move(rival)).name;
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
    scenario.rivals = {};
    scenario.draws.shown = 0;
    return scenario;
}

QString displayTitle(const Scenario& scenario) {
    return shownText(scenario.title.isEmpty() ? scenario.fabric->traits().name : scenario.title);
}

} // namespace closeup
