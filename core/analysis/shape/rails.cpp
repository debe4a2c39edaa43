#include "core/analysis/shape/rails.h"

#include "core/analysis/metrics/metric.h"
#include "core/model/base/text.h"
#include "core/model/fabric/brief_text.h"
#include "core/model/fabric/names.h"

#include <set>

namespace closeup {

Elements railsOf(const Fabric& fabric, UnitId container) {
    std::set<Element> rails;
    for (const NodeId id : fabric.switches()) {
        if (fabric.node(id).rail != noRail &&
            (!container.valid() || fabric.enclosing(id, fabric.unit(container).kind) == container))
            rails.insert(Rail{container, fabric.node(id).rail});
    }
    return {rails.begin(), rails.end()};
}

Elements planesOf(const Fabric& fabric) {
    const std::vector<UnitId> planes = fabric.unitsOfKind(UnitKind::Plane);
    return {planes.begin(), planes.end()};
}

QString railOrPlaneTitle(const Fabric& fabric, const Element& element) {
    const auto* rail = std::get_if<Rail>(&element);
    if (const auto* unit = std::get_if<UnitId>(&element))
        return planeLabel(fabric, *unit);
    if (rail == nullptr)
        return briefNameOf(fabric, element);
    return rail->container.valid()
               ? Text::tr("rail %1 of %2").arg(QString::number(rail->index), fabric.unit(rail->container).name)
               : Text::tr("rail %1").arg(rail->index);
}

std::vector<NodeId> switchesAndMembers(const Fabric& fabric, const Element& element) {
    const auto* unit = std::get_if<UnitId>(&element);
    if (unit == nullptr || fabric.unit(*unit).kind != UnitKind::Plane)
        return nodesOf(fabric, element);
    std::vector<NodeId> switches;
    for (const NodeId id : fabric.switches()) {
        if (fabric.node(id).plane == *unit)
            switches.push_back(id);
    }
    return switches;
}

std::vector<LinkId> linksOfRailOrPlane(const Fabric& fabric, const Element& element) {
    std::vector<LinkId> links;
    const std::vector<NodeId> switches = switchesAndMembers(fabric, element);
    for (const NodeId node : switches) {
        for (const ArcId arc : fabric.arcsFrom(node)) {
            if (isUpArc(arc) || !std::ranges::binary_search(switches, fabric.to(arc)))
                links.push_back(linkOf(arc));
        }
    }
    return links;
}

Table railsTable(const Result& result, const Elements& railsAndPlanes) {
    const Fabric& fabric = result.fabric();
    const MetricValues utilization = metrics::utilization.of(result);
    const MetricValues pausedFraction = metrics::paused.of(result);
    Table table{
        .name = "rails",
        .title = Text::tr("Rails and planes"),
        .columns = {{"name", Text::tr("Name")},
                    {"links", Text::tr("Links"), Quantity::Count},
                    {.key = "mean_utilization",
                     .title = Text::tr("Load"),
                     .quantity = Quantity::Fraction,
                     .help = Text::tr("The mean of its live links, each in its busier direction")},
                    {"saturated_links", Text::tr("Full"), Quantity::Count},
                    {"paused_links", titleIf(static_cast<bool>(pausedFraction), Text::tr("Paused")), Quantity::Count},
                    {"links_down", Text::tr("Down"), Quantity::Count}},
        .subjectOf = [railsAndPlanes](std::size_t row) { return Elements{railsAndPlanes[row]}; },
        .jsonKey = "rails",
        .isWhole = true};
    std::vector<Row> rows;
    for (const Element& element : railsAndPlanes) {
        const std::vector<LinkId> links = linksOfRailOrPlane(fabric, element);
        double load = 0;
        double full = 0;
        double paused = 0;
        double down = 0;
        for (const LinkId link : links) {
            load += utilization[link];
            full += isSaturated(result, link) ? 1 : 0;
            paused += pausedFraction[link] > 0 ? 1 : 0;
            down += result.state->stateOf(link) == LinkState::Down ? 1 : 0;
        }
        const double live = static_cast<double>(links.size()) - down;
        rows.push_back({nameOf(fabric, element), links.size(), live > 0 ? Cell(load / live) : Cell(), full,
                        pausedFraction ? Cell(paused) : Cell(), Cell(down, {}, down > 0 ? Tone::Worse : Tone::Plain)});
    }
    table.setRows(std::move(rows));
    return table;
}

} // namespace closeup
