#include "core/scenario/scenario.h"

#include "core/base/stored_text.h"
namespace closeup {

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
    return scenario;
}

QString displayTitle(const Scenario& scenario) {
    return shownText(scenario.title.isEmpty() ? scenario.fabric->traits().name : scenario.title);
}

} // namespace closeup
