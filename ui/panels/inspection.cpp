#include "ui/panels/inspection.h"

#include "core/base/text.h"
#include "core/bisection/bisection.h"
#include "core/congestion/result.h"
#include "core/solver/solution.h"
#include "ui/map/layout/map_layout.h"
#include "ui/map/read_out.h"

#include <set>

namespace closeup {
namespace {

constexpr std::size_t mostMembers = 200;

QString stateTitle(LinkState state) {
    return state == LinkState::Up ? Text::tr("up") : state == LinkState::Down ? Text::tr("down") : Text::tr("degraded");
}

QString utilizationText(const Solution& solution, ArcId arc) {
    return solution.state().isAlive(arc) ? formatPercent(solution.utilization(arc), 0) : Text::tr("down");
}

void addRemainder(std::vector<RowList::Row>& rows, std::size_t all) {
    if (all > rows.size())
        rows.push_back({{Text::tr("and %1 more").arg(formatNumber(static_cast<double>(all - rows.size())))}});
}

void addFlowsOn(Inspection& inspection, const Result& result, LinkId link) {
    const Fabric& fabric = result.fabric();
    const Routes& routes = *result.solution->routes;
    inspection.memberHeadings = {Text::tr("Flows on it"), Text::tr("Gb/s")};
    std::size_t all = 0;
    for (const ArcId arc : {upArc(link), downArc(link)}) {
        const std::vector<StreamOnArc> streams = streamsOnArc(*result.solution, arc);
        all += streams.size();
        for (const StreamOnArc& use : std::span(streams).first(std::min(streams.size(), mostMembers / 2))) {
            const Flow flow = routes.flowOf(use.stream);
            Elements path{flow.source, flow.destination};
            std::ranges::transform(routes.path(use.stream), std::back_inserter(path), linkOf);
            inspection.members.push_back({{(isUpArc(arc) ? "↑ " : "↓ ") + fabric.node(flow.source).name + " → " +
                                               fabric.node(flow.destination).name,
                                           formatTrimmed(use.gbps)},
                                          path});
        }
    }
    addRemainder(inspection.members, all);
}

Inspection inspectLink(const Result& result, LinkId link) {
    const Fabric& fabric = result.fabric();
    const Solution& solution = *result.solution;
    const auto toward = [&](ArcId arc) {
        const Node& node = fabric.node(fabric.to(arc));
        constexpr qsizetype mostShown = 12;
        const QString name = localName(fabric, node.name, node.unit.valid() ? node.unit : node.plane);
        return (isUpArc(arc) ? "↑ " : "↓ ") + (name.size() > mostShown ? "…" + name.right(mostShown - 1) : name);
    };
    Inspection inspection{.factHeadings = {Text::tr("Toward"), toward(upArc(link)), toward(downArc(link))}};
    const auto add = [&](const QString& title, const std::function<QString(ArcId)>& value) {
        inspection.facts.push_back({{title, value(upArc(link)), value(downArc(link))}});
    };
    add(Text::tr("State"), [&](ArcId arc) { return stateTitle(result.state->stateOf(arc)); });
    add(Text::tr("Capacity"), [&](ArcId arc) { return formatRate(result.state->capacityGbps(arc)); });
    add(Text::tr("Offered"), [&](ArcId arc) { return formatRate(solution.offeredGbps[arc]); });
    add(Text::tr("Load, fair share"), [&](ArcId arc) { return formatRate(solution.loadGbps[arc]); });
    add(Text::tr("Utilisation"), [&](ArcId arc) { return utilizationText(solution, arc); });
    add(Text::tr("Flows"), [&](ArcId arc) { return formatNumber(solution.flowCount[arc]); });
    if (const CongestionResult* congestion = result.congestion.get()) {
        add(Text::tr("Load, simulated"), [&](ArcId arc) { return formatRate(congestion->settledGbps[arc]); });
        add(Text::tr("Paused, simulated"), [&](ArcId arc) { return formatPercent(congestion->pausedFraction[arc]); });
        add(Text::tr("Peak queue, simulated"), [&](ArcId arc) { return formatBytes(congestion->peakQueueBytes[arc]); });
    }
    addFlowsOn(inspection, result, link);
    return inspection;
}

/// The state and the load of some links, taken together.
void addLinkTotals(Inspection& inspection, const Result& result, const std::set<LinkId>& links) {
    const Solution& solution = *result.solution;
    double down = 0;
    double degraded = 0;
    Elements saturated;
    Elements paused;
    for (const LinkId link : links) {
        down += result.state->stateOf(link) == LinkState::Down ? 1 : 0;
        degraded += result.state->stateOf(link) == LinkState::Degraded ? 1 : 0;
        if (std::max(solution.utilization(upArc(link)), solution.utilization(downArc(link))) >= saturatedUtilization)
            saturated.emplace_back(link);
        if (result.congestion &&
            result.congestion->pausedFraction[upArc(link)] + result.congestion->pausedFraction[downArc(link)] > 0)
            paused.emplace_back(link);
    }
    const auto all = static_cast<double>(links.size());
    inspection.facts.push_back(
        {{Text::tr("Links up"), Text::tr("%1 of %2").arg(formatNumber(all - down), formatNumber(all))}});
    if (degraded > 0)
        inspection.facts.push_back({{Text::tr("Degraded"), formatNumber(degraded)}});
    inspection.facts.push_back(
        {{Text::tr("Saturated, fair share"), formatNumber(static_cast<double>(saturated.size()))}, saturated});
    if (result.congestion)
        inspection.facts.push_back(
            {{Text::tr("Paused, simulated"), formatNumber(static_cast<double>(paused.size()))}, paused});
}

void addPorts(Inspection& inspection, const Result& result, NodeId node) {
    const Fabric& fabric = result.fabric();
    inspection.memberHeadings = {Text::tr("Port and peer"), Text::tr("Out"), Text::tr("In")};
    for (const std::vector<ArcId>& port : physicalPorts(fabric, node)) {
        for (const ArcId arc : port)
            inspection.members.push_back(
                {{(fabric.fromPort(arc) + "  " + fabric.node(fabric.to(arc)).name).trimmed(),
                  utilizationText(*result.solution, arc), utilizationText(*result.solution, reversed(arc))},
                 {linkOf(arc)}});
    }
}

void addGpus(Inspection& inspection, const Result& result, UnitId server) {
    const Fabric& fabric = result.fabric();
    const Solution& solution = *result.solution;
    inspection.memberHeadings = {Text::tr("Gb/s"), Text::tr("Sends"), Text::tr("Receives"), Text::tr("NVLink out")};
    for (const NodeId gpu : fabric.members(server)) {
        double sentGbps = 0;
        double receivedGbps = 0;
        for (const ArcId arc : fabric.arcsFrom(gpu)) {
            sentGbps += solution.loadGbps[arc];
            receivedGbps += solution.loadGbps[reversed(arc)];
        }
        const bool isCutOff = result.state->outCapacityGbps(gpu) == 0;
        inspection.members.push_back(
            {{localName(fabric, fabric.node(gpu).name, server),
              isCutOff ? Text::tr("no link") : formatTrimmed(sentGbps),
              isCutOff ? QString() : formatTrimmed(receivedGbps), formatTrimmed(solution.nvlinkOutGbps[gpu])},
             {gpu}});
    }
}

void addSelected(Inspection& inspection, const Result& result, const Elements& selection) {
    const auto busiest = [&](const Element& element) {
        const auto* link = std::get_if<LinkId>(&element);
        return link == nullptr
                   ? -1
                   : std::max(result.solution->utilization(upArc(*link)), result.solution->utilization(downArc(*link)));
    };
    Elements sorted = selection;
    std::stable_sort(sorted.begin(), sorted.end(),
                     [&](const Element& left, const Element& right) { return busiest(left) > busiest(right); });
    sorted.resize(std::min(sorted.size(), mostMembers));
    inspection.memberHeadings = {Text::tr("Selected"), busiest(sorted.front()) < 0 ? QString() : Text::tr("Load")};
    for (const Element& element : sorted)
        inspection.members.push_back({{titleOf(result.fabric(), {element}),
                                       busiest(element) < 0 ? QString() : formatPercent(busiest(element), 0)},
                                      {element}});
    addRemainder(inspection.members, selection.size());
}

} // namespace

Inspection inspect(const Result& result, const Elements& selection) {
    const Fabric& fabric = result.fabric();
    const Element* only = selection.size() == 1 ? &selection.front() : nullptr;
    const auto* node = std::get_if<NodeId>(only);
    const auto* unit = std::get_if<UnitId>(only);
    if (const auto* link = std::get_if<LinkId>(only))
        return inspectLink(result, *link);
    if (node != nullptr && fabric.isEndpoint(*node) && fabric.arcsFrom(*node).size() == 1)
        return inspectLink(result, linkOf(fabric.arcsFrom(*node).front()));

    std::set<LinkId> links;
    for (const Element& element : selection) {
        if (const auto* link = std::get_if<LinkId>(&element))
            links.insert(*link);
        for (const NodeId member : nodesOf(fabric, element))
            std::ranges::transform(fabric.arcsFrom(member), std::inserter(links, links.end()), linkOf);
    }
    Inspection inspection;
    addLinkTotals(inspection, result, links);
    if (unit != nullptr && result.bisection && result.bisection->uplinks[*unit].healthyGbps > 0) {
        const UplinkCapacity& uplinks = result.bisection->uplinks[*unit];
        inspection.facts.push_back(
            {{Text::tr("Uplink capacity"),
              Text::tr("%1 of %2").arg(formatRate(uplinks.remainingGbps), formatRate(uplinks.healthyGbps))}});
    }
    if (node != nullptr)
        addPorts(inspection, result, *node);
    else if (unit != nullptr && fabric.unit(*unit).kind == UnitKind::Server)
        addGpus(inspection, result, *unit);
    else if (only == nullptr)
        addSelected(inspection, result, selection);
    return inspection;
}

} // namespace closeup
