#include "core/congestion/fluid/storms.h"

#include <map>

namespace closeup::fluid {
namespace {

/// The unbroken storms on each arc, in order.
std::map<ArcId, std::vector<Stall>> stormsByArc(const Model& model) {
    const std::vector<SimulationPhase>& phases = model.input.phases;
    std::map<ArcId, std::vector<Stall>> storms;
    for (std::size_t phase = 0; phase < phases.size(); ++phase) {
        const std::uint32_t first = model.stepAt(phases[phase].startUs);
        const std::uint32_t end = phase + 1 < phases.size() ? model.stepAt(phases[phase + 1].startUs) : model.stepCount;
        for (const ArcId arc : model.stormedArcs(phases[phase])) {
            std::vector<Stall>& onArc = storms[arc];
            if (!onArc.empty() && onArc.back().endStep >= first)
                onArc.back().endStep = end;
            else
                onArc.push_back({arc, first, end});
        }
    }
    return storms;
}

} // namespace

std::vector<Stall> stallsOfStorms(const Model& model) {
    const WatchdogSettings& watchdog = model.settings.parameters.watchdog;
    const std::uint32_t detectSteps = watchdog.enabled ? model.stepAt(watchdog.detectMs * 1000) : model.stepCount;
    const std::uint32_t restoreSteps = model.stepAt(watchdog.restoreMs * 1000);
    std::vector<Stall> stalls;
    for (const auto& [arc, storms] : stormsByArc(model)) {
        for (const Stall& storm : storms) {
            const std::uint32_t detected = storm.firstStep + detectSteps;
            if (!stalls.empty() && stalls.back().arc == arc && stalls.back().covers(storm.firstStep)) {
                stalls.back().endStep = storm.endStep + restoreSteps;
            } else if (detected < storm.endStep) {
                stalls.push_back({arc, storm.firstStep, detected});
                stalls.push_back({arc, detected, storm.endStep + restoreSteps, true});
            } else {
                stalls.push_back(storm);
            }
        }
    }
    return stalls;
}

} // namespace closeup::fluid
