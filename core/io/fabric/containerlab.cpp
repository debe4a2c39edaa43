#include "core/io/fabric/attributes.h"
#include "core/io/fabric/document.h"
#include "core/io/fabric/foreign_formats.h"
#include "core/io/fabric/formats.h"
#include "core/io/json/yaml.h"
#include "core/model/base/text.h"
#include "core/model/fabric/inference/name_hints.h"

#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

/// What a node, a group, a kind or the defaults say.
struct LabDefinition {
    QString kind{};
    QString group{};
    QString image{};
    QStringList roles{};
    /// The picture in containerlab's viewer. It tells a switch from a host, but labs draw spines as leaves too.
    QString icon{};
};

class LabReader {
public:
    explicit LabReader(FileWiring& wiring) : wiring_(wiring) {}

    void read(const Json& lab) {
        const Json& topology = memberOf(lab, "topology");
        const Json& nodes = memberOf(topology, "nodes");
        if (!nodes.isObject())
            throw InputError(topology.where(), Text::tr("the topology has no \"nodes\""));
        unused_.addKeysOf(lab, {u"name", u"topology"});
        unused_.addKeysOf(topology, {u"defaults", u"kinds", u"groups", u"nodes", u"links"});
        defaults_ = readDefinition(memberOf(topology, "defaults"));
        kinds_ = readDefinitions(memberOf(topology, "kinds"));
        groups_ = readDefinitions(memberOf(topology, "groups"));
        for (const auto& entry : nodes.members())
            atLocation(placeOf(entry.second), [&] { readNode(entry.first, readDefinition(entry.second)); });
        int outsideLinks = 0;
        for (const Json& link : itemsOf(memberOf(topology, "links")))
            outsideLinks += atLocation(placeOf(link), [&] { return readLink(link); }) ? 0 : 1;
        if (outsideLinks > 0)
            wiring_.summary.leftOut
                << Text::tr("Links to the lab's host or its management network: %1").arg(outsideLinks);
        wiring_.summary.skipNamed(wiring_.file.at(), Text::tr("Keys"), unused_.names());
    }

private:
    Location placeOf(const Json& value) const { return wiring_.file.at(value.where().line); }

    LabDefinition readDefinition(const Json& definition) {
        const Json& labels = memberOf(definition, "labels");
        unused_.addKeysOf(definition, {u"kind", u"group", u"image", u"labels"});
        unused_.addKeysOf(labels, {u"role", u"node-role", u"graph-icon", u"topoViewer-role"});
        const auto label = [&](const char* key) { return scalarOf(memberOf(labels, key)); };
        return {scalarOf(memberOf(definition, "kind")),
                scalarOf(memberOf(definition, "group")),
                scalarOf(memberOf(definition, "image")),
                {label("role"), label("node-role"), label("graph-icon")},
                label("topoViewer-role")};
    }

    QHash<QString, LabDefinition> readDefinitions(const Json& section) {
        QHash<QString, LabDefinition> definitions;
        if (!section.isNull()) {
            for (const auto& [name, definition] : section.members())
                definitions.insert(name, readDefinition(definition));
        }
        return definitions;
    }

    static QString firstStated(std::initializer_list<QString> values) {
        const auto found = std::ranges::find_if_not(values, &QString::isEmpty);
        return found == values.end() ? QString() : *found;
    }

    /// As containerlab's types/topology.go: a node's own setting, or else its group's, its kind's or the default.
    LabDefinition resolved(const LabDefinition& own) const {
        const QString kindName =
            firstStated({own.kind, groups_.value(own.group).kind, groups_.value(defaults_.group).kind, defaults_.kind});
        const LabDefinition kind = kinds_.value(kindName);
        const QString groupName = firstStated({own.group, kind.group, defaults_.group});
        const LabDefinition group = groups_.value(groupName);
        return {kindName, groupName, firstStated({own.image, group.image, kind.image, defaults_.image}),
                own.roles + group.roles + kind.roles + defaults_.roles,
                firstStated({own.icon, group.icon, kind.icon, defaults_.icon})};
    }

    void readNode(const QString& name, const LabDefinition& own) {
        static const QRegularExpression networkSystem(
            "srl|sros|srsim|eos|sonic|cvx|cumulus|frr|juniper|crpd|cisco|xrd|nokia|arista|vyos|bridge|^vr-|aruba|"
            "dell_|huawei|mikrotik|ocnos|arrcus|6wind|^ovs");
        const LabDefinition node = resolved(own);
        Device& device = wiring_.devices[wiring_.device(name)];
        for (const QString& role : node.roles) {
            if (!role.isEmpty() && applyRole(device, role))
                return;
        }
        const NameReading reading = readName(name);
        if (reading.isOutOfBand)
            return;
        NodeRole& role = device.hints.role;
        role = reading.role;
        if (role == NodeRole::Unknown)
            applyRole(device, node.group);
        if (role == NodeRole::Unknown)
            role = readName(node.icon).role;
        // Switches and hosts may all be of the kind "linux", so it decides nothing.
        if (role == NodeRole::Unknown && (node.kind.contains(networkSystem) || node.image.contains(networkSystem)))
            role = NodeRole::Switch;
    }

    /// An invalid node for an end outside the lab.
    std::pair<NodeId, QString> readEnd(const Json& end) const {
        const QString brief = scalarOf(end);
        const QString name = end.isObject() ? scalarOf(memberOf(end, "node")) : brief.section(u':', 0, 0);
        const NodeId node = wiring_.find(name);
        if (!node.valid() && name != "host" && name != "mgmt-net" && name != "macvlan")
            throw InputError(Text::tr("a link ends at %1, which is not among the nodes").arg(quoted(name)));
        const QString port = end.isObject() ? scalarOf(memberOf(end, "interface")) : brief.section(u':', 1);
        if (port.isEmpty())
            throw InputError(Text::tr("a link ends at %1 but names no interface").arg(quoted(name)));
        return {node, port};
    }

    void readLinkValues(Cable& cable, const Json& owner) {
        for (const char* section : {"labels", "vars"}) {
            if (const Json& values = memberOf(owner, section); !values.isNull()) {
                for (const auto& [key, value] : values.members()) {
                    if (!value.isText() || !applyCableAttribute(cable, key, value.text()))
                        unused_.add(key);
                }
            }
        }
    }

    /// False for a link that leaves the lab.
    bool readLink(const Json& link) {
        const Json& ends = memberOf(link, "endpoints");
        if (ends.isNull() && memberOf(link, "endpoint").isObject())
            return false;
        if (!ends.isArray() || ends.items().size() != 2)
            throw InputError(Text::tr("a link needs two \"endpoints\""));
        unused_.addKeysOf(link, {u"type", u"endpoints", u"labels", u"vars"});
        Cable cable{.line = link.where().line};
        readLinkValues(cable, link);
        for (const Json& end : ends.items()) {
            unused_.addKeysOf(end, {u"node", u"interface", u"vars"});
            Cable own;
            readLinkValues(own, end);
            if (own.gbps > 0 && (cable.gbps == 0 || own.gbps < cable.gbps))
                std::tie(cable.gbps, cable.speedLacksUnit) = std::pair(own.gbps, own.speedLacksUnit);
        }
        std::tie(cable.from, cable.fromPort) = readEnd(ends.items()[0]);
        std::tie(cable.to, cable.toPort) = readEnd(ends.items()[1]);
        if (!cable.from.valid() || !cable.to.valid())
            return false;
        wiring_.addCable(std::move(cable));
        return true;
    }

    FileWiring& wiring_;
    LabDefinition defaults_;
    QHash<QString, LabDefinition> kinds_;
    QHash<QString, LabDefinition> groups_;
    UnusedNames unused_;
};

/// containerlab runs the file through Go's templates and then through the environment, before it parses it.
Json parseLab(FileWiring& wiring) {
    static const QRegularExpression variable(R"(\$\{\w{1,200}:?[-=]([^{}\n]*)\})");
    static const QRegularExpression action(R"(^(?:\{\{|[^#{]*\{\{[^{}]*\}\}[^"']*$))");
    TextFile file = withoutPrompts(wiring.file, &wiring.summary);
    if (file.text.contains(variable)) {
        file.text.replace(variable, "\\1");
        wiring.summary.read << Text::tr("Environment variables were given their defaults.");
    }
    try {
        return parseYaml(file, wiring.summary);
    } catch (const InputError& error) {
        if (!hasLineMatching(file, action))
            throw;
        throw InputError(error.where(), Text::tr("this is a template of a containerlab topology; open the file that "
                                                 "containerlab renders from it"));
    }
}

} // namespace

bool isContainerlab(const TextFile& file) {
    static const QRegularExpression section(R"(^["']?topology["']?\s*:\s*(?:$|[#{\[&*!]))");
    static const QRegularExpression oneLine(R"([{,]\s*"?topology"?\s*:\s*\{)");
    return hasLineMatching(file, section) || (frontOf(file).startsWith(u'{') && hasLineMatching(file, oneLine));
}

void readContainerlab(FileWiring& wiring) {
    wiring.summary.format = QT_TRANSLATE_NOOP("stored", "containerlab topology");
    const Json lab = parseLab(wiring);
    if (!memberOf(lab, "topology").isObject())
        refuseForeignFormat(wiring.file);
    atLocation(wiring.file.at(), [&] { LabReader(wiring).read(lab); });
}

} // namespace closeup
