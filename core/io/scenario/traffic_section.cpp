#include "core/io/scenario/sections.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario_parameters.h"
#include "core/model/traffic/flow_limits.h"

#include <QHash>

#include <limits>

namespace closeup {
namespace {

/// [src, dst, gbps, bytes, start_us, pxn], as far as the last that is not the default. Null is unlimited.
Json flowRow(const QString& source, const QString& destination, const Flow& flow) {
    Json::Array row{source, destination};
    const bool hasStart = flow.pxn || flow.startUs != 0;
    const bool hasBytes = hasStart || flow.bytes != unlimited;
    if (hasBytes || flow.demandGbps != unlimited)
        row.emplace_back(flow.demandGbps);
    if (hasBytes)
        row.emplace_back(flow.bytes);
    if (hasStart)
        row.emplace_back(flow.startUs);
    if (flow.pxn)
        row.emplace_back(true);
    return row;
}

double amountIn(const Json::Array& row, std::size_t cell, double max, double otherwise) {
    const bool isBlank =
        cell >= row.size() || row[cell].isNull() || (row[cell].isNumber() && row[cell].number() == unlimited);
    return isBlank ? otherwise : row[cell].number(0, max);
}

/// `endpoints` holds the names that have been looked up so far.
Flow readFlowRow(const Fabric& fabric, const Json& json, QHash<QString, NodeId>& endpoints) {
    constexpr std::size_t maxCells = 6;
    const Json::Array& row = json.items();
    if (row.size() < 2 || row.size() > maxCells)
        throw InputError(Text::tr("a flow is [src, dst], optionally followed by gbps, bytes, start_us and pxn"));
    const auto endpoint = [&](const Json& cell) {
        const QString name = cell.isNumber() ? formatExact(cell.number()) : cell.text();
        NodeId& known = endpoints[name];
        if (!known.valid())
            known = resolveEndpoint(fabric, name);
        return known;
    };
    const Flow flow{.source = endpoint(row[0]),
                    .destination = endpoint(row[1]),
                    .demandGbps = amountIn(row, 2, limits::linkGbps, unlimited),
                    .bytes = amountIn(row, 3, limits::flowBytes, unlimited),
                    .startUs = amountIn(row, 4, limits::flowStartUs, 0),
                    .pxn = row.size() == maxCells && row.back().flag()};
    if (flow.source == flow.destination)
        throw InputError(Text::tr("a flow goes from %1 to itself").arg(uniqueName(fabric, flow.source)));
    return flow;
}

void describeFlows(Fields& fields, const Fabric& fabric, std::shared_ptr<const std::vector<Flow>>& flows) {
    const auto write = [&] {
        Json::Array rows;
        rows.reserve(flows->size());
        for (const Flow& flow : *flows)
            rows.push_back(flowRow(uniqueName(fabric, flow.source), uniqueName(fabric, flow.destination), flow));
        return Json(std::move(rows));
    };
    fields.custom("flows", write, [&](const Json& json) {
        auto list = std::make_shared<std::vector<Flow>>();
        QHash<QString, NodeId> endpoints;
        for (const Json& row : json.items())
            list->push_back(atLocation(row.where(), [&] { return readFlowRow(fabric, row, endpoints); }));
        flows = std::move(list);
    });
}

/// `places` holds the names that have been looked up so far.
void readDemandRow(const Fabric& fabric, const Json::Array& row, QHash<QString, std::uint32_t>& places,
                   DemandList& list) {
    constexpr std::size_t maxCells = 5;
    constexpr double maxPairs = limits::endpoints * limits::endpoints;
    if (row.size() < 2 || row.size() > maxCells)
        throw InputError(Text::tr("a demand is [src, dst], optionally followed by gbps, bytes and start_us"));
    const auto place = [&](const Json& cell) {
        if (!places.contains(cell.text()))
            places.insert(cell.text(), list.indexOf(resolveTrafficPlace(fabric, cell.text())));
        return places.value(cell.text());
    };
    list.demands.push_back({place(row[0]), place(row[1]), amountIn(row, 2, limits::linkGbps * maxPairs, unlimited),
                            amountIn(row, 3, limits::flowBytes * maxPairs, unlimited),
                            amountIn(row, 4, limits::flowStartUs, 0)});
}

void describeDemands(Fields& fields, const Fabric& fabric, std::shared_ptr<const DemandList>& list) {
    const auto write = [&] {
        if (!list)
            return Json();
        QStringList names;
        for (const Elements& place : list->places())
            names << nameOf(fabric, place);
        Json::Array rows;
        for (const Demand& demand : list->demands)
            rows.push_back(
                flowRow(names[demand.from], names[demand.to], {{}, {}, demand.gbps, demand.bytes, demand.startUs}));
        return Json(std::move(rows));
    };
    bool isSpread = list && list->isSpread;
    if (fields.isReading() || isSpread)
        fields.flag("spread", isSpread);
    fields.custom("demands", write, [&](const Json& json) {
        auto read = std::make_shared<DemandList>();
        read->isSpread = isSpread;
        QHash<QString, std::uint32_t> places;
        for (const Json& row : json.items())
            atLocation(row.where(), [&] { readDemandRow(fabric, row.items(), places, *read); });
        list = read->demands.empty() ? nullptr : std::move(read);
    });
}

void describeTrigger(Fields& fields, Trigger& trigger, qint64 flowCount) {
    fields.custom(
        "after", [&] { return Json(Json::Array(trigger.after.begin(), trigger.after.end())); },
        [&](const Json& json) {
            for (const Json& flow : json.items())
                trigger.after.push_back(static_cast<std::uint32_t>(flow.whole(0, flowCount - 1)));
        });
    fields.list("start", trigger.waiters, [&](Fields& item, Trigger::Waiter& waiter) {
        item.require("flow");
        item.whole("flow", waiter.flow, 0, flowCount - 1);
        item.whole("needed", waiter.needed, 0, std::numeric_limits<std::uint32_t>::max());
    });
}

void describeListedPart(Fields& fields, const Fabric& fabric, FlowList& list) {
    describeFlows(fields, fabric, list.flows);
    describeDemands(fields, fabric, list.demands);
    if (list.demands && !list.flows)
        list.flows = std::make_shared<std::vector<Flow>>();
    if (!list.flows || (!fields.isReading() && !list.triggers))
        return;
    std::vector<Trigger> triggers = list.triggers ? *list.triggers : std::vector<Trigger>();
    fields.list("triggers", triggers,
                [&](Fields& item, Trigger& trigger) { describeTrigger(item, trigger, std::ssize(*list.flows)); });
    if (!triggers.empty())
        list.triggers = std::make_shared<std::vector<Trigger>>(std::move(triggers));
}

void describePart(Fields& fields, const Fabric& fabric, TrafficPart& part) {
    fields.optionalText("label", part.label);
    if (fields.isReading() || !part.assumptions.isEmpty())
        fields.texts("assumptions", part.assumptions);
    const auto* pattern = std::get_if<Pattern>(&part.source);
    bool readPattern = false;
    fields.custom(
        "pattern", [&] { return pattern != nullptr ? Json(patternText(fabric, *pattern)) : Json(); },
        [&](const Json& json) {
            part.source = parsePattern(fabric, json.text());
            readPattern = true;
        });
    if (!fields.isReading()) {
        if (pattern == nullptr)
            describeListedPart(fields, fabric, std::get<FlowList>(part.source));
        return;
    }
    FlowList list;
    describeListedPart(fields, fabric, list);
    if (readPattern == (list.flows != nullptr))
        throw InputError(Text::tr("a part of the traffic has either \"pattern\" or \"flows\""));
    if (!readPattern)
        part.source = std::move(list);
}

} // namespace

void describeTrafficSection(Fields& root, const QString& key, Scenario& scenario) {
    root.object(key, [&](Fields& fields) {
        fields.setting(trafficScaleParameter(), scenario.traffic);
        fields.list("parts", scenario.traffic.parts,
                    [&](Fields& item, TrafficPart& part) { describePart(item, *scenario.fabric, part); });
    });
}

} // namespace closeup
