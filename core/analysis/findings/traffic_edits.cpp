#include "core/analysis/findings/traffic_edits.h"

#include "core/engine/evaluate/evaluate.h"
#include "core/engine/solver/solution.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"
#include "core/model/traffic/flow_limits.h"

#include <map>
#include <set>

namespace closeup {
namespace {

std::size_t firstFlowOf(const Traffic& traffic, std::size_t part) {
    return part == 0 ? 0 : traffic.partEnds[part - 1];
}

std::size_t editablePartOf(const Scenario& scenario, const Traffic& traffic, std::size_t flow) {
    const std::size_t parts = scenario.traffic.parts.size();
    if (parts == 0 || traffic.partEnds.size() < parts || flow >= traffic.partEnds[parts - 1])
        throw InputError(Text::tr("this flow is made by a job: edit the job instead"));
    return traffic.partOf(flow);
}

/// A part's flows as the user gave them, before the load scale.
FlowList listedFlows(const Scenario& scenario, const Traffic& traffic, std::size_t part) {
    if (const auto* list = std::get_if<FlowList>(&scenario.traffic.parts[part].source))
        return *list;
    TrafficPtr unscaled;
    if (scenario.traffic.scale != 1) {
        Scenario plain{.fabric = scenario.fabric, .traffic = {scenario.traffic.parts}, .seed = scenario.seed};
        unscaled = evaluate(plain, {.stages = loadOnly})->solution->routes->traffic;
    }
    const Traffic& source = unscaled ? *unscaled : traffic;
    const auto flows = std::span(source.flows).first(source.partEnds[part]).subspan(firstFlowOf(source, part));
    return makeFlowList({flows.begin(), flows.end()});
}

void checkFlow(const Flow& flow) {
    if (flow.source == flow.destination)
        throw InputError(Text::tr("a flow needs two different endpoints"));
    if (!(flow.demandGbps > 0) || !(flow.bytes > 0))
        throw InputError(Text::tr("a flow's demand and size must be above 0; leave one blank for no limit"));
    requireWithinLimits(flow);
}

void replaceFlows(Scenario& scenario, std::size_t index, FlowList list) {
    TrafficPart& part = scenario.traffic.parts[index];
    if (std::holds_alternative<Pattern>(part.source))
        part.label = Text::tr("%1, edited").arg(partTitle(*scenario.fabric, part));
    part.source = std::move(list);
}

} // namespace

bool hasTraffic(const Scenario& scenario) {
    return !scenario.traffic.parts.empty() || !scenario.workload.jobs.empty();
}

void clearTraffic(Scenario& scenario) {
    scenario.traffic = {};
    scenario.workload = {};
    scenario.instantUs.reset();
}

QString trafficTitle(const Scenario& scenario) {
    const std::vector<TrafficPart>& parts = scenario.traffic.parts;
    if (const Workload& workload = scenario.workload; !workload.jobs.empty()) {
        const QString jobs =
            formatCount(static_cast<double>(workload.jobs.size()), Text::tr("%1 job"), Text::tr("%1 jobs"));
        return workload.phase == ShownPhase::Average
                   ? jobs
                   : jobs + ", " + shownPhaseKeys().at(static_cast<int>(workload.phase)).toUpper();
    }
    if (parts.size() != 1)
        return parts.empty() ? Text::tr("No traffic") : Text::tr("%1 parts").arg(parts.size());
    const auto* pattern = std::get_if<Pattern>(&parts.front().source);
    return pattern != nullptr ? patternKind(pattern->name).title : partTitle(*scenario.fabric, parts.front());
}

void changeFlow(Scenario& scenario, const Traffic& traffic, std::size_t flow,
                const std::function<void(Flow&)>& change) {
    const std::size_t part = editablePartOf(scenario, traffic, flow);
    const FlowList list = listedFlows(scenario, traffic, part);
    std::vector<Flow> flows = *list.flows;
    Flow& changed = flows[flow - firstFlowOf(traffic, part)];
    change(changed);
    checkFlow(changed);
    replaceFlows(scenario, part,
                 makeFlowList(std::move(flows), list.triggers ? *list.triggers : std::vector<Trigger>()));
}

void removeFlows(Scenario& scenario, const Traffic& traffic, const std::vector<std::size_t>& flows) {
    std::map<std::size_t, std::set<std::size_t>> removedByPart;
    for (const std::size_t flow : flows) {
        const std::size_t part = editablePartOf(scenario, traffic, flow);
        removedByPart[part].insert(flow - firstFlowOf(traffic, part));
    }
    Scenario edited = scenario;
    for (const auto& [part, removed] : removedByPart) {
        const FlowList list = listedFlows(scenario, traffic, part);
        if (list.triggers)
            throw InputError(Text::tr("other flows of this file wait for these; remove them in the file instead"));
        std::vector<Flow> kept;
        for (std::size_t index = 0; index < list.flows->size(); ++index) {
            if (!removed.contains(index))
                kept.push_back((*list.flows)[index]);
        }
        replaceFlows(edited, part, makeFlowList(std::move(kept)));
    }
    scenario = std::move(edited);
}

void appendFlow(Scenario& scenario, const Flow& flow) {
    checkFlow(flow);
    std::vector<TrafficPart>& parts = scenario.traffic.parts;
    const FlowList* last =
        parts.empty() || !parts.back().label.isEmpty() ? nullptr : std::get_if<FlowList>(&parts.back().source);
    std::vector<Flow> flows;
    if (last != nullptr && !last->triggers) {
        flows = *last->flows;
        parts.pop_back();
    }
    flows.push_back(flow);
    parts.push_back({makeFlowList(std::move(flows))});
}

} // namespace closeup
