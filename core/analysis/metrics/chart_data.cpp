#include "core/analysis/metrics/chart_data.h"

#include "core/analysis/findings/flow_owner.h"
#include "core/analysis/metrics/metric.h"
#include "core/engine/solver/solution.h"
#include "core/model/base/text.h"
#include "core/model/fabric/brief_text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace closeup {
namespace {

constexpr std::size_t maxLoadParts = 128;
constexpr std::size_t maxTrafficParts = 64;
constexpr std::size_t maxChosenTrafficParts = 512;

/// The rows of a matrix, and the row that each node counts towards.
struct Axis {
    static constexpr int outside = -1;

    std::vector<ChartPart> parts;
    IdVector<NodeId, int> partOf;
};

/// Gives each node the part of its owner. If there are more than `max` owners, neighbours share a part.
Axis axisOf(const Fabric& fabric, const std::vector<NodeId>& nodes, const std::vector<Element>& owners,
            std::size_t max) {
    std::map<Element, std::size_t> places;
    for (const Element& owner : owners)
        places.emplace(owner, 0);
    const std::size_t run = std::max<std::size_t>(1, (places.size() + max - 1) / max);
    Axis axis{std::vector<ChartPart>((places.size() + run - 1) / run),
              IdVector<NodeId, int>(fabric.nodeCount(), Axis::outside)};
    std::size_t index = 0;
    for (auto& [owner, place] : places) {
        place = index / run;
        ++index;
        axis.parts[place].elements.push_back(owner);
    }
    const auto plainName = [&](const Element& element) {
        const auto* unit = std::get_if<UnitId>(&element);
        return unit != nullptr ? fabric.unit(*unit).name : briefNameOf(fabric, element);
    };
    for (ChartPart& part : axis.parts) {
        part.name = plainName(part.elements.front());
        if (part.elements.size() > 1)
            part.name += QStringLiteral(" … ") + plainName(part.elements.back());
    }
    for (std::size_t node = 0; node < nodes.size(); ++node)
        axis.partOf[nodes[node]] = static_cast<int>(places[owners[node]]);
    return axis;
}

std::vector<NodeId> nodesOfTier(const Fabric& fabric, UnitId container, int tier) {
    std::vector<NodeId> nodes;
    const auto takeFrom = [&](const auto& candidates) {
        for (const NodeId node : candidates) {
            if (fabric.node(node).tier == tier)
                nodes.push_back(node);
        }
    };
    if (container.valid())
        takeFrom(fabric.members(container));
    else
        takeFrom(fabric.nodes());
    return nodes;
}

QString titleInside(const Fabric& fabric, const QString& title, UnitId container) {
    return container.valid() ? title + ", " + fabric.unit(container).name : title;
}

NodeId firstSwitchOf(const Fabric& fabric, NodeId endpoint) {
    const auto arcs = fabric.arcsFrom(endpoint);
    const auto found = std::ranges::find_if(arcs, [&](ArcId arc) { return !fabric.isEndpoint(fabric.to(arc)); });
    return found == arcs.end() ? endpoint : fabric.to(*found);
}

/// A way to divide endpoints: by a kind of container, or else by ToR or one by one.
struct Division {
    std::optional<UnitKind> kind{};
    int tier = endpointTier;

    QString title(const Fabric& fabric) const { return kind ? unitKindTitle(*kind) : tierTitle(fabric, tier); }

    /// An endpoint outside every container of the kind goes with its ToR.
    std::vector<Element> ownersOf(const Fabric& fabric, const std::vector<NodeId>& endpoints) const {
        std::vector<Element> owners;
        owners.reserve(endpoints.size());
        for (const NodeId endpoint : endpoints) {
            const UnitId unit = kind ? fabric.enclosing(endpoint, *kind) : UnitId();
            if (unit.valid())
                owners.emplace_back(unit);
            else
                owners.emplace_back(tier == endpointTier ? endpoint : firstSwitchOf(fabric, endpoint));
        }
        return owners;
    }
};

std::size_t distinctCount(std::vector<Element> elements) {
    elements.erase(std::unique(elements.begin(), elements.end()), elements.end());
    std::ranges::sort(elements);
    return std::unique(elements.begin(), elements.end()) - elements.begin();
}

Division divisionAt(MatrixLevel level) {
    const std::array<Division, 6> finestFirst{{{},
                                               {UnitKind::Server},
                                               {{}, torTier},
                                               {UnitKind::Group, torTier},
                                               {UnitKind::Block, torTier},
                                               {UnitKind::Pod, torTier}}};
    return finestFirst[static_cast<int>(level) - static_cast<int>(MatrixLevel::Endpoint)];
}

/// The finest level that the demands name by itself; Endpoint if there are none.
MatrixLevel levelOfDemands(const Scenario& scenario) {
    const auto levelOf = [&](const Element& element) {
        const auto* node = std::get_if<NodeId>(&element);
        const auto* unit = std::get_if<UnitId>(&element);
        if (unit == nullptr || scenario.fabric->unit(*unit).standsApart())
            return node != nullptr && scenario.fabric->isEndpoint(*node) ? MatrixLevel::Endpoint : MatrixLevel::Tor;
        const std::array levels{MatrixLevel::Pod, MatrixLevel::Block, MatrixLevel::Group, MatrixLevel::Server};
        return levels[static_cast<int>(scenario.fabric->unit(*unit).kind)];
    };
    std::optional<MatrixLevel> finest;
    for (const TrafficPart& part : scenario.traffic.parts) {
        const auto* list = std::get_if<FlowList>(&part.source);
        for (const Elements& place :
             list != nullptr && list->demands ? std::span(list->demands->places()) : std::span<const Elements>()) {
            if (place.size() == 1)
                finest = std::min(finest.value_or(MatrixLevel::Pod), levelOf(place.front()));
        }
    }
    return finest.value_or(MatrixLevel::Endpoint);
}

/// The finest from `finest` on that has few enough parts, and more than one.
Division divisionFor(const Fabric& fabric, const std::vector<NodeId>& endpoints, MatrixLevel finest) {
    std::optional<Division> chosen;
    for (int level = static_cast<int>(finest); level <= static_cast<int>(MatrixLevel::Pod); ++level) {
        const Division division = divisionAt(static_cast<MatrixLevel>(level));
        if (division.kind && fabric.unitsOfKind(*division.kind).empty())
            continue;
        const std::size_t count = distinctCount(division.ownersOf(fabric, endpoints));
        if (count > 1 || !chosen)
            chosen = division;
        if (count <= maxTrafficParts)
            break;
    }
    return chosen.value_or(divisionAt(MatrixLevel::Tor));
}

/// Whether a listed flow is one of those that a demand is spread over.
bool isOfDemand(const TrafficPlan& plan, const Traffic& traffic, std::size_t flow) {
    const std::size_t part = traffic.partOf(flow);
    const auto* list = part < plan.parts.size() ? std::get_if<FlowList>(&plan.parts[part].source) : nullptr;
    return list != nullptr && flow >= (part == 0 ? 0 : traffic.partEnds[part - 1]) + list->flows->size();
}

} // namespace

UnitId blockShowing(const Fabric& fabric, const Element& element) {
    if (const auto* link = std::get_if<LinkId>(&element))
        return fabric.enclosing(fabric.link(*link).lower, UnitKind::Block);
    const std::vector<NodeId> nodes = nodesOf(fabric, element);
    return nodes.empty() ? UnitId() : fabric.enclosing(nodes.front(), UnitKind::Block);
}

UnitId blockOfInterest(const Result& result) {
    for (const auto& failure : result.scenario->failures | std::views::reverse) {
        if (const UnitId block = blockShowing(result.fabric(), failure.element); block.valid())
            return block;
    }
    const std::vector<UnitId> blocks = result.fabric().unitsOfKind(UnitKind::Block);
    return blocks.empty() ? UnitId() : blocks.front();
}

ChartMatrix loadMatrix(const Result& result, UnitId container) {
    const Fabric& fabric = result.fabric();
    ChartMatrix matrix{.rowTitle = tierTitle(fabric, torTier), .columnTitle = tierTitle(fabric, spineTier)};
    matrix.title =
        titleInside(fabric, Text::tr("Link load: %1 × %2").arg(matrix.rowTitle, matrix.columnTitle), container);
    const std::vector<NodeId> tors = nodesOfTier(fabric, container, torTier);
    std::vector<LinkId> uplinks;
    std::vector<NodeId> spines;
    for (const NodeId tor : tors) {
        for (const ArcId arc : fabric.arcsFrom(tor)) {
            if (fabric.node(fabric.to(arc)).tier > torTier) {
                uplinks.push_back(linkOf(arc));
                spines.push_back(fabric.to(arc));
            }
        }
    }
    if (uplinks.empty())
        return matrix;
    const Axis rows = axisOf(fabric, tors, {tors.begin(), tors.end()}, maxLoadParts);
    const Axis columns = axisOf(fabric, spines, {spines.begin(), spines.end()}, maxLoadParts);
    matrix.rows = rows.parts;
    matrix.columns = columns.parts;
    matrix.cells.resize(rows.parts.size() * columns.parts.size());
    const MetricValues utilization = metrics::utilization.of(result);
    for (const LinkId id : uplinks) {
        const Link& link = fabric.link(id);
        ChartCell& cell = matrix.cells[rows.partOf[link.lower] * columns.parts.size() + columns.partOf[link.upper]];
        cell.value = std::max(cell.value.value_or(0), utilization[id]);
        cell.hasFailure |= result.state->stateOf(id) == LinkState::Down;
        cell.elements.emplace_back(id);
    }
    return matrix;
}

QStringList matrixLevelKeys() {
    return {"auto", "endpoint", "server", "tor", "group", "block", "pod"};
}

QStringList matrixLevelTitles() {
    return {Text::tr("Automatic"), Text::tr("Endpoints"), Text::tr("Servers"), Text::tr("ToRs"),
            Text::tr("Groups"),    Text::tr("Blocks"),    Text::tr("Pods")};
}

ChartMatrix trafficMatrix(const Result& result, UnitId container, MatrixLevel level) {
    const Fabric& fabric = result.fabric();
    const Solution& solution = *result.solution;
    const Routes& routes = *solution.routes;
    const std::vector<NodeId> endpoints = nodesOfTier(fabric, container, endpointTier);
    // Aggregated traffic is known only between ToRs, so it allows no finer division.
    const MatrixLevel finest = routes.aggregates.empty() ? MatrixLevel::Endpoint : MatrixLevel::Tor;
    const bool isChosen = level != MatrixLevel::Auto;
    const MatrixLevel named = container.valid() ? finest : std::max(finest, levelOfDemands(*result.scenario));
    Division division = isChosen ? divisionAt(std::max(level, finest)) : divisionFor(fabric, endpoints, named);
    if (division.kind && fabric.unitsOfKind(*division.kind).empty())
        division.kind.reset();
    Axis axis = axisOf(fabric, endpoints, division.ownersOf(fabric, endpoints),
                       isChosen ? maxChosenTrafficParts : maxTrafficParts);
    for (const NodeId endpoint : endpoints)
        axis.partOf[firstSwitchOf(fabric, endpoint)] = axis.partOf[endpoint];

    const QString part = division.title(fabric);
    ChartMatrix matrix{.title = titleInside(fabric, Text::tr("Traffic: %1 × %1").arg(part), container),
                       .rowTitle = Text::tr("From"),
                       .columnTitle = Text::tr("To"),
                       .quantity = Quantity::Gbps,
                       .rows = axis.parts,
                       .columns = axis.parts};
    for (const ChartPart& from : axis.parts) {
        for (const ChartPart& to : axis.parts) {
            Elements& elements = matrix.cells.emplace_back().elements;
            elements = from.elements;
            if (&from != &to)
                elements.insert(elements.end(), to.elements.begin(), to.elements.end());
        }
    }
    const auto add = [&](NodeId from, NodeId to, FlowStatus status, double gbps) {
        if (axis.partOf[from] == Axis::outside || axis.partOf[to] == Axis::outside)
            return;
        ChartCell& cell = matrix.cells[axis.partOf[from] * axis.parts.size() + axis.partOf[to]];
        cell.value = cell.value.value_or(0) + gbps;
        cell.hasFailure |= status == FlowStatus::Unroutable;
    };
    const std::vector<Flow>& flows = routes.traffic->flows;
    const TrafficPlan& plan = result.scenario->traffic;
    for (std::size_t flow = 0; flow < flows.size(); ++flow) {
        if (routes.flowStatus(flow) != FlowStatus::Nvlink || isOfDemand(plan, *routes.traffic, flow))
            add(flows[flow].source, flows[flow].destination, routes.flowStatus(flow), solution.flowRateGbps(flow));
    }
    for (std::size_t index = 0; index < routes.torPairCount(); ++index) {
        const TorPair pair = routes.torPair(index);
        const Aggregate& aggregate = *pair.aggregate;
        if (aggregate.status != FlowStatus::Nvlink ||
            (jobOfAggregate(result, aggregate).isEmpty() &&
             std::holds_alternative<FlowList>(plan.parts[routes.traffic->dense[aggregate.part].planPart].source)))
            add(pair.source, pair.destination, aggregate.status, solution.aggregateRateGbps(aggregate) * pair.share);
    }
    return matrix;
}

Table matrixTable(const Fabric& fabric, const ChartMatrix& matrix) {
    // The corner states the unit, which a reader would otherwise have to assume.
    Table table{.name = "matrix", .title = matrix.title, .columns = {{"Gb/s", matrix.rowTitle}}};
    for (const ChartPart& part : matrix.columns)
        table.columns.push_back({nameOf(fabric, part.elements), part.name, Quantity::Gbps});
    std::vector<Row> rows;
    for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
        Row& cells = rows.emplace_back(Row{Cell(nameOf(fabric, matrix.rows[row].elements), matrix.rows[row].name)});
        for (std::size_t column = 0; column < matrix.columns.size(); ++column)
            cells.emplace_back(matrix.at(row, column).value.value_or(0));
    }
    table.setRows(std::move(rows));
    return table;
}

std::vector<UtilizationHistogram> utilizationHistograms(const Result& result) {
    const Fabric& fabric = result.fabric();
    std::vector<UtilizationHistogram> histograms(fabric.topTier() + 1);
    std::vector<int> highestEnd(histograms.size(), -1);
    const MetricValues utilization = metrics::utilization.of(result);
    for (const LinkId link : fabric.links()) {
        const int tier = fabric.linkTier(link);
        highestEnd[tier] = std::max(highestEnd[tier], fabric.node(fabric.link(link).upper).tier);
        // A link at 30 % must not fall into the bin below through rounding.
        constexpr double rounding = 1e-9;
        constexpr int binCount = UtilizationHistogram::binCount;
        const int bin = static_cast<int>(utilization[link] * binCount + rounding);
        const bool isDown = result.state->stateOf(link) == LinkState::Down;
        (isDown ? histograms[tier].down : histograms[tier].bins[std::min(bin, binCount - 1)]).emplace_back(link);
    }
    for (int tier = 0; tier <= fabric.topTier(); ++tier) {
        histograms[tier].tier = tier;
        if (highestEnd[tier] >= 0)
            histograms[tier].title = tierTitle(fabric, tier) + QStringLiteral(" – ") +
                                     tierTitle(fabric, std::min(tier + 1, highestEnd[tier]));
    }
    std::erase_if(histograms, [](const UtilizationHistogram& histogram) { return histogram.title.isEmpty(); });
    return histograms;
}

} // namespace closeup
