#include "core/analysis/findings/traffic_edits.h"

#include "core/engine/evaluate/evaluate.h"
#include "core/engine/solver/solution.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"
#include "core/model/traffic/flow_limits.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace closeup {
namespace {

std::size_t firstFlowOf(const Traffic& traffic, std::size_t part) {
    return part == 0 ? 0 : traffic.partEnds[part - 1];
}

std::size_t editablePartOf(const Scenario& scenario, const Traffic& traffic, std::size_t flow) {
    const std::size_t parts = scenario.traffic.parts.size();
    if (parts == 0 || traffic.partEnds.size() < parts || flow >= traffic.partEnds[parts - 1])
        throw InputError(Text::tr("this flow is made by a job: edit the job instead"));
    const std::size_t part = traffic.partOf(flow);
    const auto* list = std::get_if<FlowList>(&scenario.traffic.parts[part].source);
    if (list != nullptr && flow - firstFlowOf(traffic, part) >= list->flows->size())
        throw InputError(Text::tr("this flow is a share of a larger demand: edit its cell in the traffic matrix"));
    return part;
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
    DemandList demands;
    for (const DenseTraffic& dense : source.dense) {
        if (dense.planPart != part)
            continue;
        const std::uint32_t all = demands.indexOf(inFewestElements(*scenario.fabric, *dense.sources));
        demands.demands.push_back({all, all, dense.demandGbps * dense.flowCount(), dense.bytes * dense.flowCount()});
    }
    return makeFlowList({flows.begin(), flows.end()}, {}, std::move(demands));
}

FlowList withFlows(FlowList list, std::vector<Flow> flows) {
    list.flows = std::make_shared<std::vector<Flow>>(std::move(flows));
    return list;
}

/// The pairs from some endpoints to others. Both lists are sorted.
struct MatrixCell {
    std::vector<NodeId> sources;
    std::vector<NodeId> destinations;

    bool holds(const Flow& flow) const {
        return std::ranges::binary_search(sources, flow.source) &&
               std::ranges::binary_search(destinations, flow.destination);
    }
};

std::vector<NodeId> among(const std::vector<NodeId>& endpoints, const std::vector<NodeId>& others) {
    std::vector<NodeId> both;
    std::ranges::set_intersection(endpoints, others, std::back_inserter(both));
    return both;
}

std::vector<NodeId> besides(const std::vector<NodeId>& endpoints, const std::vector<NodeId>& others) {
    std::vector<NodeId> rest;
    std::ranges::set_difference(endpoints, others, std::back_inserter(rest));
    return rest;
}

/// A demand that overlaps the cell is cut in two around it, and each of its other pairs keeps its share.
DemandList withoutCell(const Fabric& fabric, DemandList list, const MatrixCell& cell) {
    std::vector<std::vector<NodeId>> ends;
    std::vector<MatrixCell> inCell;
    for (const Elements& place : list.places()) {
        ends.push_back(endpointsOf(fabric, place));
        inCell.push_back({among(ends.back(), cell.sources), among(ends.back(), cell.destinations)});
    }
    for (const Demand& demand : std::exchange(list.demands, {})) {
        const std::vector<NodeId>& sources = ends[demand.from];
        const std::vector<NodeId>& destinations = ends[demand.to];
        if (pairCount(inCell[demand.from].sources, inCell[demand.to].destinations) == 0) {
            list.demands.push_back(demand);
            continue;
        }
        const auto keep = [&](const std::vector<NodeId>& from, const std::vector<NodeId>& to) {
            if (const double share = pairCount(from, to) / pairCount(sources, destinations); share > 0)
                list.demands.push_back({from == sources ? demand.from : list.indexOf(inFewestElements(fabric, from)),
                                        to == destinations ? demand.to : list.indexOf(inFewestElements(fabric, to)),
                                        demand.gbps * share, demand.bytes * share, demand.startUs});
        };
        keep(besides(sources, cell.sources), destinations);
        keep(inCell[demand.from].sources, besides(destinations, cell.destinations));
    }
    return list;
}

FlowList withoutCell(const Fabric& fabric, const FlowList& list, const MatrixCell& cell) {
    std::vector<Flow> flows = *list.flows;
    if (std::erase_if(flows, [&](const Flow& flow) { return cell.holds(flow); }) > 0 && list.triggers)
        throw InputError(Text::tr("other flows of this file wait for these; remove them in the file instead"));
    return makeFlowList(std::move(flows), list.triggers ? *list.triggers : std::vector<Trigger>(),
                        list.demands ? withoutCell(fabric, *list.demands, cell) : DemandList());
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
    replaceFlows(scenario, part, withFlows(list, std::move(flows)));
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
        replaceFlows(edited, part, withFlows(list, std::move(kept)));
    }
    scenario = std::move(edited);
}

void appendFlow(Scenario& scenario, const Flow& flow) {
    checkFlow(flow);
    std::vector<TrafficPart>& parts = scenario.traffic.parts;
    const FlowList* last =
        parts.empty() || !parts.back().label.isEmpty() ? nullptr : std::get_if<FlowList>(&parts.back().source);
    std::vector<Flow> flows;
    if (last != nullptr && !last->triggers && !last->demands) {
        flows = *last->flows;
        parts.pop_back();
    }
    flows.push_back(flow);
    parts.emplace_back().source = makeFlowList(std::move(flows));
}

double demandBetween(const Traffic& traffic, const std::vector<NodeId>& sources,
                     const std::vector<NodeId>& destinations) {
    const MatrixCell cell{sources, destinations};
    double gbps = 0;
    for (const Flow& flow : traffic.flows)
        gbps += cell.holds(flow) ? flow.demandGbps : 0;
    for (const DenseTraffic& dense : traffic.dense) {
        if (const double pairs = pairCount(among(*dense.sources, sources), among(*dense.destinations, destinations));
            pairs > 0)
            gbps += pairs * dense.demandGbps;
    }
    return gbps;
}

void setDemand(Scenario& scenario, const Traffic& traffic, const Elements& from, const Elements& to, double gbps) {
    const Fabric& fabric = *scenario.fabric;
    const MatrixCell cell{endpointsOf(fabric, from), endpointsOf(fabric, to)};
    const double pairs = pairCount(cell.sources, cell.destinations);
    if (pairs == 0)
        throw InputError(Text::tr("a flow needs two different endpoints"));
    if (!(gbps >= 0))
        throw InputError(Text::tr("a flow's demand, size and start must not be negative"));
    const double givenGbps = scenario.traffic.scale > 0 ? gbps / scenario.traffic.scale : gbps;
    requireWithinLimits({.source = {}, .destination = {}, .demandGbps = givenGbps / pairs});
    Scenario edited = scenario;
    std::vector<TrafficPart>& parts = edited.traffic.parts;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const FlowList list = listedFlows(scenario, traffic, part);
        if (FlowList rest = withoutCell(fabric, list, cell); rest != list)
            replaceFlows(edited, part, std::move(rest));
    }
    const auto listOf = [](TrafficPart& part) { return std::get_if<FlowList>(&part.source); };
    if (gbps > 0) {
        auto holder =
            std::ranges::find_if(parts, [&](TrafficPart& part) { return listOf(part) && listOf(part)->demands; });
        if (holder == parts.end())
            holder = parts.insert(holder, {makeFlowList({})});
        FlowList& list = *listOf(*holder);
        auto demands = list.demands ? std::make_shared<DemandList>(*list.demands) : std::make_shared<DemandList>();
        demands->demands.push_back({demands->indexOf(from), demands->indexOf(to), givenGbps});
        list.demands = std::move(demands);
    }
    std::erase_if(parts, [&](TrafficPart& part) {
        return listOf(part) && listOf(part)->flows->empty() && !listOf(part)->demands;
    });
    scenario = std::move(edited);
}

} // namespace closeup
