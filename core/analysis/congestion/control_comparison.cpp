#include "core/analysis/congestion/control_comparison.h"

#include "core/analysis/wording/wording.h"

#include <algorithm>

namespace closeup {
namespace {

ControlOutcome outcomeOf(const CongestionResult& result) {
    ControlOutcome outcome{.control = result.control,
                           .deliveredGbps = result.deliveredGbps,
                           .pausedLinks = result.pausedLinks,
                           .pausedUs = result.pausedUs,
                           .victimFlows = result.victimFlows,
                           .peakQueueBytes = result.largestQueueBytes,
                           .tailRttUs = result.tailRttUs,
                           .notes = simulationNotes(result)};
    double slowestGbps = unlimited;
    double lastFinishUs = 0;
    for (std::size_t index = 0; index < result.flows.size(); ++index) {
        const Sender& sender = result.input->senders[index];
        const SimulatedFlow& flow = result.flows[index];
        if (!sender.paths.empty() && sender.flow.startUs < result.simulatedUs)
            slowestGbps = std::min(slowestGbps, flow.gbps);
        if (!sender.paths.empty() && sender.flow.bytes != unlimited)
            lastFinishUs = std::max(lastFinishUs, sender.flow.startUs + flow.completionUs.value_or(unlimited));
    }
    outcome.slowestFlowGbps = slowestGbps == unlimited ? 0 : slowestGbps;
    if (lastFinishUs > 0 && lastFinishUs != unlimited)
        outcome.lastFinishUs = lastFinishUs;
    return outcome;
}

} // namespace

std::vector<ControlOutcome> compareControls(const Routes& routes, const Failures& failures, CongestionSettings settings,
                                            const std::function<void(double)>& progress, const std::stop_token& stop) {
    validate(settings);
    const SimulationInput input = makeSimulationInput(routes, failures, settings.events, stop);
    std::vector<ControlOutcome> outcomes;
    EngineOptions options{.stop = stop};
    if (progress) {
        options.observer = [&](const CongestionResultPtr& partial) {
            progress((static_cast<double>(outcomes.size()) + partial->progress()) / congestionControls.size());
        };
    }
    for (const CongestionControl control : congestionControls) {
        settings.control = control;
        outcomes.push_back(outcomeOf(*runFluidSimulation(input, settings, options)));
    }
    return outcomes;
}

} // namespace closeup
