#include "core/io/presets/presets.h"
#include "core/io/scenario/sections.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/design/designer.h"
#include "core/model/fabric/gpu_catalogue.h"
#include "core/model/fabric/hardware.h"
#include "core/model/fabric/kinds.h"
#include "core/model/fabric/racks.h"

#include <QHash>

#include <limits>

namespace closeup {
namespace {

/// A whole fabric with its labels, so that nothing is inferred again when the scenario is opened. Nodes and
/// containers refer to each other by name, and a value is left out where it is the default.
class EmbeddedFabric {
public:
    explicit EmbeddedFabric(FabricDraft draft = {}) : draft_(std::move(draft)) { removeRacks(draft_); }

    void describe(Fields& fields) {
        FabricTraits& traits = draft_.traits;
        fields.text("name", traits.name);
        fields.text("description", traits.description);
        fields.text("switch_model", traits.switchModel);
        fields.number("nvlink_gbps", traits.nvlinkGbps, 0, limits::linkGbps);
        fields.choice("gpu", traits.gpu, gpuParameter({}).choices);
        fields.flag("gpu_assumed", traits.isGpuAssumed);
        optionalWhole(fields, "gpus_per_server", traits.gpusPerServer, 0, maxGpusPerServer);
        optionalWhole(fields, "nvlink_domain", traits.nvlinkDomain, 0, maxNvlinkDomain);
        fields.texts("assumptions", traits.assumptions);
        if (fields.isReading() || traits.isInfiniBand)
            fields.flag("infiniband", traits.isInfiniBand);
        if (fields.isReading() || traits.splitNicGbps > 0)
            fields.number("split_nic_gbps", traits.splitNicGbps, 0, maxNicPorts * limits::linkGbps);
        optionalWhole(fields, "edits", traits.edits, 0, limits::links);
        fields.list("containers", draft_.units, [&](Fields& item, Unit& unit) { describeUnit(item, unit); });
        fields.require("nodes");
        fields.list("nodes", draft_.nodes, [&](Fields& item, Node& node) { describeNode(item, node); });
        fields.list("links", draft_.links, [&](Fields& item, Link& link) { describeLink(item, link); });
        if (fields.isReading() || !draft_.missingNics.empty())
            fields.list("missing_nics", draft_.missingNics,
                        [&](Fields& item, MissingNic& nic) { describeMissingNic(item, nic); });
    }

    FabricPtr build() { return std::make_shared<Fabric>(std::move(draft_)); }

private:
    template <class IdType>
    static void remember(QHash<QString, IdType>& ids, const QString& name) {
        if (ids.contains(name))
            throw InputError(Text::tr("\"%1\" is listed twice").arg(name));
        ids.insert(name, IdType(ids.size()));
    }

    template <class IdType>
    static IdType lookUp(const QHash<QString, IdType>& ids, const QString& name) {
        const IdType id = ids.value(name);
        if (!id.valid())
            throw InputError(
                Text::tr("\"%1\" is not listed above; the nearest is \"%2\"").arg(name, nearestText(name, ids.keys())));
        return id;
    }

    static void optionalWhole(Fields& fields, const QString& key, int& value, int usual, qint64 max) {
        if (fields.isReading() || value != usual)
            fields.whole(key, value, usual, max);
    }

    void unitReference(Fields& fields, const QString& key, UnitId& unit) {
        fields.custom(
            key, [&] { return unit.valid() ? Json(draft_.units[unit].name) : Json(); },
            [&](const Json& json) { unit = lookUp(unitIds_, json.text()); });
    }

    void nodeReference(Fields& fields, const QString& key, NodeId& node) {
        fields.require(key);
        fields.custom(
            key, [&] { return Json(draft_.nodes[node].id); },
            [&](const Json& json) { node = lookUp(nodeIds_, json.text()); });
    }

    void describeUnit(Fields& fields, Unit& unit) {
        fields.require("name");
        fields.text("name", unit.name);
        fields.require("kind");
        fields.choice("kind", unit.kind, {"pod", "block", "group", "server", "plane", "chassis"});
        unitReference(fields, "in", unit.parent);
        if (fields.isReading())
            remember(unitIds_, unit.name);
    }

    static void describeAddress(Fields& fields, IbAddress& address) {
        optionalWhole(fields, "port", address.port, 0, UINT16_MAX);
        optionalWhole(fields, "lid", address.lid, 0, UINT16_MAX);
        fields.custom(
            "guid",
            [&] {
                return address.portGuid == 0 ? Json() : Json(QString("0x" + QString::number(address.portGuid, 16)));
            },
            [&](const Json& json) {
                address.portGuid = json.text().toULongLong(nullptr, 16);
                if (address.portGuid == 0)
                    throw InputError(Text::tr("\"%1\" is no GUID").arg(json.text()));
            });
    }

    void describeNode(Fields& fields, Node& node) {
        fields.require("name");
        fields.text("name", node.name);
        fields.optionalText("id", node.id, node.name);
        optionalWhole(fields, "tier", node.tier, endpointTier, limits::nestingDepth);
        unitReference(fields, "in", node.unit);
        unitReference(fields, "plane", node.plane);
        optionalWhole(fields, "rail", node.rail, noRail, limits::endpoints);
        optionalWhole(fields, "ports", node.portCount, 0, limits::endpoints);
        unitReference(fields, "chassis", node.chassis);
        if (fields.isReading() || node.hostClass != HostClass::Compute)
            fields.choice("class", node.hostClass, hostClassKeys());
        if (fields.isReading() || node.network != NetworkClass::BackEnd)
            fields.choice("network", node.network, networkKeys());
        if (fields.isReading() || !node.loops.empty())
            fields.list("loops", node.loops, [](Fields& item, LoopedCable& loop) {
                item.optionalText("from_port", loop.fromPort);
                item.optionalText("to_port", loop.toPort);
            });
        if (fields.isReading() || !node.ibAddresses.empty())
            fields.list("addresses", node.ibAddresses, describeAddress);
        if (fields.isReading())
            remember(nodeIds_, node.id.isEmpty() ? node.name : node.id);
    }

    void describeLink(Fields& fields, Link& link) {
        nodeReference(fields, "from", link.lower);
        fields.optionalText("from_port", link.lowerPort);
        nodeReference(fields, "to", link.upper);
        fields.optionalText("to_port", link.upperPort);
        fields.require("gbps");
        fields.number("gbps", link.gbps, 0, limits::linkGbps);
        if (fields.isReading() || link.delayUs != Link().delayUs)
            fields.number("delay_us", link.delayUs, 0, limits::linkDelayUs);
        optionalWhole(fields, "breakout", link.breakout, noBreakout, std::numeric_limits<int>::max());
        if (fields.isReading() || link.foundGbps > 0)
            fields.number("found_gbps", link.foundGbps, 0, link.gbps);
        if (fields.isReading() || link.lengthM > 0)
            fields.number("length_m", link.lengthM, 0, limits::linkLengthM);
        if (link.gbps == 0 || link.lower == link.upper)
            throw InputError(Text::tr("a link needs two different ends and a speed above 0"));
    }

    void describeMissingNic(Fields& fields, MissingNic& nic) {
        nodeReference(fields, "beside", nic.beside);
        fields.optionalText("name", nic.name);
        fields.flag("is_port", nic.isPort);
        optionalWhole(fields, "rail", nic.rail, noRail, limits::endpoints);
        const auto writeSwitches = [&] {
            Json::Array ids;
            for (const NodeId node : nic.switches)
                ids.emplace_back(draft_.nodes[node].id);
            return Json(std::move(ids));
        };
        fields.require("to");
        fields.custom("to", writeSwitches, [&](const Json& json) {
            for (const Json& id : json.items())
                nic.switches.push_back(lookUp(nodeIds_, id.text()));
        });
        fields.require("gbps");
        fields.number("gbps", nic.gbps, 0, limits::linkGbps);
        fields.flag("accepted", nic.isAccepted);
    }

    FabricDraft draft_;
    QHash<QString, UnitId> unitIds_;
    QHash<QString, NodeId> nodeIds_;
};

/// Before the nodes are read one by one, which takes far longer.
void refuseTooManyNodes(const Json& fabric) {
    const Json* nodes = fabric.isObject() ? fabric.find("nodes") : nullptr;
    if (nodes == nullptr || !nodes->isArray())
        return;
    const QString tier = "tier";
    const auto isEndpoint = [&](const Json& node) { return !node.isObject() || node.find(tier) == nullptr; };
    if (std::ssize(nodes->items()) > limits::endpoints + limits::switches ||
        std::ranges::count_if(nodes->items(), isEndpoint) > limits::endpoints)
        throw InputError(Text::tr("the file has more than the limit of %1 endpoints and %2 switches")
                             .arg(formatNumber(limits::endpoints), formatNumber(limits::switches)));
}

/// Every choice is written, so that no default has a part in what it builds.
void describeDesignChoices(Fields& root, DesignBrief& brief) {
    root.object("design", [&](Fields& fields) {
        QString name = brief.name;
        fields.optionalText("name", name);
        DesignChoices choices = fields.isReading() ? DesignChoices() : choicesOf(brief);
        for (const Parameter& parameter : designParameters())
            fields.setting(
                Setting<DesignChoices>{parameter, [&](const DesignChoices& all) { return all.at(parameter.key); },
                                       [&](DesignChoices& all, double value) { all[parameter.key] = value; }},
                choices);
        brief = briefWith(choices);
        brief.name = name;
    });
}

} // namespace

void describeFabricSection(Fields& root, const QString& key, Scenario& scenario) {
    const auto write = [&] {
        if (!scenario.preset.isEmpty())
            return Json(scenario.preset);
        if (scenario.fabric->brief() != nullptr) {
            DesignBrief brief = *scenario.fabric->brief();
            return Fields::write([&](Fields& fields) { describeDesignChoices(fields, brief); });
        }
        EmbeddedFabric embedded(scenario.fabric->draft());
        return Fields::write([&](Fields& fields) { embedded.describe(fields); });
    };
    root.require(key);
    root.custom(key, write, [&](const Json& json) {
        if (json.isText()) {
            scenario.fabric = loadPreset(json.text());
            scenario.preset = json.text();
            return;
        }
        scenario.preset.clear();
        if (json.isObject() && json.find("design") != nullptr) {
            DesignBrief brief;
            Fields::read(json, [&](Fields& fields) { describeDesignChoices(fields, brief); });
            scenario.fabric = buildDesign(brief);
            return;
        }
        refuseTooManyNodes(json);
        EmbeddedFabric embedded;
        Fields::read(json, [&](Fields& fields) { embedded.describe(fields); });
        scenario.fabric = embedded.build();
    });
}

} // namespace closeup
