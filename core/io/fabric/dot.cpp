// What the nodes and edges of a DOT graph mean as a fabric.

#include "core/io/fabric/attributes.h"
#include "core/io/fabric/document.h"
#include "core/io/fabric/dot_graph.h"
#include "core/io/fabric/formats.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>

namespace closeup {
namespace {

QString dotUnescaped(QString text) {
    return text.replace("\\\\", "\\");
}

/// A compass point says where on a shape the line is drawn.
QString withoutCompassPoint(QString port) {
    static const QRegularExpression point(R"((?:^|:)(?:[ns][ew]?|[ewc_])\z)");
    return port.remove(point);
}

/// A label as Graphviz shows it. One of several lines or fields is a drawing, not a name or a speed: it gives nothing.
QString dotLabel(const DotAttribute& label, const QString& nodeName) {
    static const QRegularExpression tag("<[^<>]*>");
    static const QRegularExpression lineTag(R"(<\s*(?:br|table)\b)", QRegularExpression::CaseInsensitiveOption);
    if (label.isMarkup)
        return label.value.contains(lineTag) || label.value.contains(u'&') ? QString()
                                                                           : QString(label.value).remove(tag);
    QString shown;
    bool isNamed = false;
    for (qsizetype at = 0; at < label.value.size(); ++at) {
        const bool isEscape = label.value[at] == u'\\' && at + 1 < label.value.size();
        const QChar letter = label.value[isEscape ? ++at : at];
        if (isEscape ? QStringView(u"nlr").contains(letter) : letter == u'\n' || letter == u'|')
            return {};
        if (!isEscape || letter != u'N')
            shown += letter;
        else if (!std::exchange(isNamed, true))
            shown += nodeName;
    }
    return shown;
}

class DotReader {
public:
    explicit DotReader(FileWiring& wiring)
        : wiring_(wiring), graph_(parseDot(withoutPrompts(wiring.file, &wiring.summary), wiring.summary)) {}

    void read() {
        for (const DotAttribute& each : std::as_const(graph_.attributes))
            apply(each, [&] { return applyFabricAttribute(wiring_, each.key, dotUnescaped(each.value)); });
        QSet<QString> names;
        for (const DotNode& node : graph_.nodes)
            names << node.name;
        devices_.reserve(graph_.nodes.size());
        for (const DotNode& node : graph_.nodes) {
            // "a\\b" is how a\b is written, unless the graph has both.
            const QString plain = dotUnescaped(node.name);
            devices_.push_back(atLocation(wiring_.file.at(node.line),
                                          [&] { return wiring_.device(names.contains(plain) ? node.name : plain); }));
            describeDevice(wiring_.devices[devices_.back()], node);
        }
        for (const DotEdge& edge : graph_.edges)
            addCable(edge);
        wiring_.summary.skipNamed(wiring_.file.at(), Text::tr("Attributes"), unused_.names());
    }

private:
    template <class Use>
    void apply(const DotAttribute& attribute, const Use& use) {
        if (!attribute.value.isEmpty() && !atLocation(wiring_.file.at(attribute.line), use))
            unused_.add(attribute.key);
    }

    void describeDevice(Device& device, const DotNode& node) {
        const auto saysRole = [](const DotAttribute& each) { return each.key == "role" || each.key == "function"; };
        const auto isOwn = [&](const DotAttribute& each) {
            return std::ranges::find(node.own, each.key, &DotAttribute::key) != node.own.end();
        };
        const bool hasOwnRole = std::ranges::any_of(node.own, saysRole);
        for (const DotAttribute& each : node.attributes()) {
            if (hasOwnRole && isRoleKey(each.key) && !isOwn(each))
                continue;
            apply(each, [&] {
                if (each.key != "label")
                    return applyDeviceAttribute(device, each.key, dotUnescaped(each.value));
                // A default label would give every node one name.
                const QString label = isOwn(each) || each.value.contains("\\N") ? dotLabel(each, device.id) : QString();
                return !label.isEmpty() && applyDeviceAttribute(device, each.key, label);
            });
        }
    }

    void addCable(const DotEdge& edge) {
        Cable cable{.from = devices_[edge.tail],
                    .to = devices_[edge.head],
                    .fromPort = dotUnescaped(withoutCompassPoint(edge.tailPort)),
                    .toPort = dotUnescaped(withoutCompassPoint(edge.headPort)),
                    .line = edge.line};
        DotAttributes attributes = edge.attributes();
        if (std::ranges::any_of(std::as_const(attributes), [](const DotAttribute& each) {
                return each.key == "style" && each.value.contains("invis");
            })) {
            wiring_.summary.skip(wiring_.file.at(edge.line), Text::tr("Invisible edges, which only arrange a drawing"));
            return;
        }
        // A label counts only where no speed is stated, and an edge's own comes before the default.
        const auto labels = std::ranges::stable_partition(attributes, std::not_fn(isLabelKey), &DotAttribute::key);
        std::ranges::reverse(labels);
        for (const DotAttribute& each : std::as_const(attributes)) {
            if (each.key == "tailport" || each.key == "headport" || each.key == "key")
                continue;
            apply(each, [&] {
                const QString value = isLabelKey(each.key) ? dotLabel(each, {}) : dotUnescaped(each.value);
                return !value.isEmpty() && applyCableAttribute(cable, each.key, value);
            });
        }
        wiring_.addCable(std::move(cable));
    }

    FileWiring& wiring_;
    DotGraph graph_;
    std::vector<NodeId> devices_;
    UnusedNames unused_;
};

QString dotQuoted(QString text) {
    return '"' + text.replace(u'\\', "\\\\").replace(u'"', "\\\"") + '"';
}

QString dotAttributes(const Attributes& attributes) {
    QStringList written;
    for (const auto& [key, value] : attributes) {
        if (!value.isEmpty())
            written << key + '=' + dotQuoted(value);
    }
    return " [" + written.join(", ") + "];\n";
}

} // namespace

bool isDot(const TextFile& file) {
    return startsDotGraph(frontOf(file));
}

void readDot(FileWiring& wiring) {
    wiring.summary.format = QT_TRANSLATE_NOOP("stored", "Graphviz DOT");
    wiring.mayListBothEnds = true;
    DotReader(wiring).read();
    takeRolesFromPorts(wiring);
}

QByteArray writeDot(const Fabric& fabric) {
    QString text = "graph " + dotQuoted(fabric.traits().name) + " {\n  graph" + dotAttributes(attributesOf(fabric));
    for (const NodeId node : fabric.nodes())
        text += "  " + dotQuoted(fabric.node(node).id) + dotAttributes(attributesOf(fabric, node));
    const auto end = [&](NodeId node, const QString& port) {
        return dotQuoted(fabric.node(node).id) + (port.isEmpty() ? QString() : ':' + dotQuoted(port)) +
               (withoutCompassPoint(port) == port ? "" : ":_");
    };
    for (const Link& link : fabric.draft().links)
        text += "  " + end(link.lower, link.lowerPort) + " -- " + end(link.upper, link.upperPort) +
                dotAttributes({{"gbps", formatExact(link.gbps)}, {"delay_us", formatExact(link.delayUs)}});
    return (text + "}\n").toUtf8();
}

} // namespace closeup
