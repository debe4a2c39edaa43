// What a scenario's file holds of the real cluster. Tables and counters are objects and not lists, so that on another
// fabric they are kept whole or not at all.

#include "core/analysis/evidence/collective_runs.h"
#include "core/io/json/fields.h"
#include "core/io/scenario/sections.h"
#include "core/model/base/error.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/name_index.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"

#include <cmath>

namespace closeup {
namespace {

constexpr double largestReading = 1e30;

/// A Shared value under a key that is left out if there is none.
template <class Value, class Describe>
void describeShared(Fields& parent, const QString& key, Shared<Value>& shared, const Value& blank,
                    const Describe& describe) {
    const auto write = [&] {
        Value value = *shared;
        return Fields::write([&](Fields& fields) { describe(fields, value); });
    };
    parent.custom(
        key, [&] { return shared ? write() : Json(); },
        [&](const Json& json) {
            Value value = blank;
            if (!json.isNull())
                Fields::read(json, [&](Fields& fields) { describe(fields, value); });
            shared = json.isNull() ? Shared<Value>() : Shared<Value>(std::move(value));
        });
}

void describeDestinations(Fields& fields, ForwardingTables& tables) {
    const auto write = [&] {
        Json::Object places;
        for (const auto& [node, port] : tables.destinations)
            places.emplace_back(node + u':' + port, places.size());
        return Json(std::move(places));
    };
    fields.custom("destinations", write, [&](const Json& json) {
        tables.destinations.resize(json.members().size());
        for (const auto& [name, place] : json.members())
            tables.destinations[place.whole(0, std::ssize(tables.destinations) - 1)] = {name.section(u':', 0, -2),
                                                                                        name.section(u':', -1)};
    });
}

void describeSwitchTables(Fields& fields, const Fabric& fabric, ForwardingTables& tables) {
    const auto write = [&] {
        Json::Object switches;
        for (const auto& [node, ports] : tables.switches)
            switches.emplace_back(node, QString::fromLatin1(ports.toHex()));
        return Json(std::move(switches));
    };
    fields.custom("switches", write, [&](const Json& json) {
        for (const auto& [node, hex] : json.members()) {
            const QByteArray ports = QByteArray::fromHex(hex.text().toLatin1());
            if (fabric.nameIndex().nodes(node).empty())
                throw InputError(hex.where(),
                                 Text::tr("the fabric lacks \"%1\", which has a forwarding table").arg(node));
            if (ports.size() != std::ssize(tables.destinations) || hex.text().size() != 2 * ports.size())
                throw InputError(hex.where(), Text::tr("a table needs two hex digits for each destination"));
            tables.switches.push_back({node, ports});
        }
    });
}

Json readingsOfLink(const PortReadings& readings, LinkId link) {
    Json::Array values;
    for (std::size_t what = 0; what < measuredCount; ++what) {
        for (const ArcId arc : {upArc(link), downArc(link)}) {
            const double value = readings[static_cast<Measured>(what)][arc];
            values.push_back(std::isnan(value) ? Json() : Json(value));
        }
    }
    while (values.back().isNull())
        values.pop_back();
    return values;
}

void describeLinkReadings(Fields& fields, const Fabric& fabric, PortReadings& readings) {
    const auto write = [&] {
        Json::Object links;
        for (const LinkId link : fabric.links()) {
            if (readings.hasAny(upArc(link)) || readings.hasAny(downArc(link)))
                links.emplace_back(nameOf(fabric, link), readingsOfLink(readings, link));
        }
        return Json(std::move(links));
    };
    fields.custom("links", write, [&](const Json& json) {
        for (const auto& member : json.members()) {
            const LinkId link = atLocation(member.second.where(), [&] { return resolveOneLink(fabric, member.first); });
            const Json::Array& values = member.second.items();
            if (values.size() > 2 * measuredCount)
                throw InputError(member.second.where(),
                                 Text::tr("a link has at most %1 readings").arg(2 * measuredCount));
            for (std::size_t place = 0; place < values.size(); ++place) {
                if (!values[place].isNull())
                    readings[static_cast<Measured>(place / 2)][place % 2 == 0 ? upArc(link) : downArc(link)] =
                        values[place].number(0, largestReading);
            }
        }
    });
}

void describeRun(Fields& fields, CollectiveRun& run) {
    constexpr auto firstKind = static_cast<int>(JobKind::AllReduce);
    fields.text("name", run.name);
    fields.custom(
        "test", [&] { return Json(collectiveKey(run.kind)); },
        [&](const Json& json) { run.kind = static_cast<JobKind>(firstKind + json.choice(collectiveKeys())); });
    fields.require("hosts");
    fields.texts("hosts", run.hosts);
    fields.whole("gpus_per_host", run.gpusPerHost, 1, UINT16_MAX);
    fields.list("sizes", run.points, [](Fields& item, CollectiveRun::Point& point) {
        item.require("bytes");
        item.number("bytes", point.bytes, 1, largestReading);
        item.number("busbw_gb_per_s", point.busGBps, 0, largestReading);
    });
}

} // namespace

void describeTables(Fields& routing, const Fabric& fabric, Shared<ForwardingTables>& tables) {
    describeShared(routing, "tables", tables, {}, [&](Fields& fields, ForwardingTables& value) {
        fields.text("source", value.source);
        fields.optionalText("faults", value.faults);
        describeDestinations(fields, value);
        describeSwitchTables(fields, fabric, value);
    });
}

void describeCountersSection(Fields& root, const QString& key, Scenario& scenario) {
    const Fabric& fabric = *scenario.fabric;
    describeShared(root, key, scenario.observed.ports, PortReadings(), [&](Fields& fields, PortReadings& readings) {
        if (fields.isReading())
            readings = PortReadings(fabric.arcCount());
        fields.text("source", readings.source);
        fields.optionalNumber("time_s", readings.timeS, 0, latestMomentS);
        QString notes = readings.notes.join(u'\n');
        fields.optionalText("notes", notes);
        readings.notes = notes.split(u'\n', Qt::SkipEmptyParts);
        describeLinkReadings(fields, fabric, readings);
    });
}

void describeServerSection(Fields& root, const QString& key, Scenario& scenario) {
    CounterServer& server = scenario.observed.server;
    if (root.isReading() || server != CounterServer())
        root.object(key, [&](Fields& fields) {
            fields.text("url", server.url);
            fields.texts("queries", server.queries);
        });
}

void describeProbesSection(Fields& root, const QString& key, Scenario& scenario) {
    const Fabric& fabric = *scenario.fabric;
    Shared<std::vector<Probe>>& probes = scenario.observed.probes;
    const auto write = [&] {
        Json::Array rows;
        for (const auto& [source, destination, gbps] : *probes)
            rows.emplace_back(Json::Array{uniqueName(fabric, source), uniqueName(fabric, destination), gbps});
        return Json(std::move(rows));
    };
    const auto readRow = [&](const Json::Array& row) -> Probe {
        if (row.size() != 3)
            throw InputError(Text::tr("a probe is [src, dst, gbps]"));
        return {resolveEndpoint(fabric, row[0].text()), resolveEndpoint(fabric, row[1].text()),
                row[2].number(0, limits::linkGbps)};
    };
    root.custom(
        key, [&] { return probes ? write() : Json(); },
        [&](const Json& json) {
            std::vector<Probe> read;
            for (const Json& row : json.items())
                read.push_back(atLocation(row.where(), [&] { return readRow(row.items()); }));
            probes = read.empty() ? Shared<std::vector<Probe>>() : std::move(read);
        });
}

void describeRunsSection(Fields& root, const QString& key, Scenario& scenario) {
    Shared<std::vector<CollectiveRun>>& shared = scenario.observed.runs;
    std::vector<CollectiveRun> runs = shared ? *shared : std::vector<CollectiveRun>();
    if (root.isReading() || shared)
        root.list(key, runs, describeRun);
    if (root.isReading())
        shared = runs.empty() ? Shared<std::vector<CollectiveRun>>() : std::move(runs);
}

} // namespace closeup
